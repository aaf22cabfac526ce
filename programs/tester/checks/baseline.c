#include "tester/checks/baseline.h"

#include "tester/checks/form/form_search.h"

bool check_begins(suite *s, const char *name, requirement n) {
    if (!suite_wants(s, name)) {
        return false;
    }
    if (!s->profile.known) {
        form_search(s, NULL);
    }
    const profile *p = &s->profile;
    const bool broken =
        p->outcome == OUTCOME_HUNG || (p->outcome == OUTCOME_CRASHED && s->x11.display);
    if (!s->x11.display && n != REQUIRES_ENDING) {
        suite_record(s, name, SKIP, s->no_display.text);
    } else if (broken || (p->outcome != OUTCOME_PLAYED && n != REQUIRES_ENDING)) {
        suite_record(s, name, SKIP, "the program does not play the plain scene");
    } else if (n == REQUIRES_WALLS && !p->shows_walls) {
        suite_record(s, name, SKIP, "the marked textures could not be found in the window");
    } else {
        return true;
    }
    return false;
}

bool form_rules_out(suite *s, const char *name, uint32_t traits) {
    const sentence needs = form_describe(&s->profile.form, traits);
    if (needs.text[0]) {
        suite_record(
            s, name, SKIP,
            sentence_of("the program plays only with %s, as parse/form reports", needs.text).text);
    }
    return needs.text[0] != '\0';
}
