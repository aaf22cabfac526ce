#include "tester/checks/bonus/verdicts.h"

#include "tester/checks/evidence.h"
#include "tester/trial/describe_outcome.h"

bool record_if_ended(const trial *t, const char *name, const char *doing) {
    if (t->outcome == OUTCOME_CRASHED || t->outcome == OUTCOME_HUNG) {
        record_verdict(t, name, FAIL, "%s %s", describe_outcome(t).text, doing);
    } else if (t->outcome != OUTCOME_PLAYED) {
        record_verdict(t, name, NOTE, "the program ended by itself %s", doing);
    }
    return t->outcome != OUTCOME_PLAYED;
}

void record_broken(const trial *t, const char *name, const char *cause, sentence detail) {
    result_blame(record_verdict(t, name, FAIL, "%s", detail.text), GRAVITY_WRONG, "%s", cause);
}
