#include "tester/checks/in_game.h"

#include "tester/checks/evidence.h"
#include "tester/trial/describe_outcome.h"

bool check_begins_in_game(suite *s, const char *name, requirement n) {
    if (!check_begins(s, name, n)) {
        return false;
    }
    if (s->profile.controls.stuck_in_menu) {
        suite_record(s, name, SKIP, STUCK_IN_MENU);
    }
    return !s->profile.controls.stuck_in_menu;
}

bool record_end_of_play(const trial *t, const char *name, const char *when, verdict quiet) {
    if (t->outcome == OUTCOME_PLAYED) {
        return false;
    }
    if (t->outcome == OUTCOME_CRASHED) {
        record_verdict(t, name, FAIL, "%s %s", describe_outcome(t).text, when);
    } else if (!t->child.ended) {
        record_verdict(t, name, NOTE, "was stopped for printing too much, %s", when);
    } else {
        result *r = record_verdict(t, name, quiet, "ended by itself, with exit status %d, %s",
                                   t->child.status, when);
        if (quiet == FAIL) {
            result_blame(r, GRAVITY_WRONG, "the program ends %s", when);
        }
    }
    return true;
}
