// Under valgrind: a game that is quit in each way, and every scene that must be rejected.
#include "tester/checks/baseline.h"
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/checks/oracle.h"
#include "tester/checks/parse_cases.h"
#include "tester/checks/valgrind_log.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"

#include <stdlib.h>
#include <string.h>

enum { STROLL_MS = 500 };

static void judge(const trial *t, const char *name, const memory_faults *f, bool ended) {
    result *r = NULL;
    if (f->invalid + f->lost > 0) {
        r = record_verdict(t, name, FAIL, "%s: %s", f->invalid ? "an invalid access" : "a leak",
                           f->first.text);
    } else if (f->logs == 0 || child_printed(&t->child, "ASan") ||
               child_printed(&t->child, "valgrind:")) {
        record_verdict(t, name, SKIP,
                       "valgrind cannot run it, as when it is built with a sanitizer");
    } else if (t->outcome == OUTCOME_CRASHED) {
        record_verdict(t, name, FAIL, "%s under valgrind", describe_outcome(t).text);
    } else if (!ended) {
        record_verdict(t, name, SKIP, "it did not end, so its leaks are unknown");
    } else if (f->reachable > 0) {
        r = record_verdict(t, name, NOTE, "not freed, which many evaluators count as a leak: %s",
                           f->first.text);
    } else {
        record_verdict(t, name, PASS, "no leak and no invalid access%s",
                       f->foreign ? ", apart from the graphics libraries' own" : "");
    }
    if (r) {
        free(r->output);
        r->output = strdup(f->excerpt);
    }
}

static void examine(suite *s, const char *name, const path *scene, launch_options how,
                    quit_method way_out) {
    const path logs = workspace_path(&s->workspace, "valgrind-%zu-", s->results.count);
    how.valgrind_logs = &logs;
    trial t;
    trial_begin(&t, s, scene, how);
    bool ended = t.outcome != OUTCOME_HUNG;
    if (t.outcome == OUTCOME_PLAYED) {
        ended = !trial_hold(&t, XK_w, XK_Right, STROLL_MS) || trial_quit(&t, way_out);
    }
    child_stop(&t.child);
    memory_faults faults;
    valgrind_log_read(&logs, &faults);
    judge(&t, name, &faults, ended);
    trial_end(&t);
}

static void examine_plain(suite *s, const char *name, launch_options how, quit_method way_out) {
    if (check_begins(s, name, how.no_scene ? REQUIRES_ENDING : REQUIRES_PLAY)) {
        const path scene = scene_of_map(s, name, PLAIN_MAP);
        examine(s, name, &scene, how, way_out);
    }
}

void check_memory(suite *s) {
    if (!s->options->valgrind) {
        return;
    }
    examine_plain(s, "memory/exit/escape", (launch_options){0}, QUIT_ESCAPE);
    examine_plain(s, "memory/exit/close", (launch_options){0}, QUIT_CLOSE);
    examine_plain(s, "memory/call/no-argument", (launch_options){.no_scene = true}, QUIT_ESCAPE);
    const parse_case *c;
    for (size_t i = 0; (c = parse_case_at(i)); i++) {
        const sentence name = parse_case_name(c, "memory");
        const bool bad = c->code && c->special_case != CASE_UNCLEAR &&
                         cub_rule_find(c->code)->levels[s->rules->rules] == CUB_ERROR;
        if (!bad || !check_begins(s, name.text, REQUIRES_ENDING)) {
            continue;
        }
        const path scene = parse_case_write(s, c, false);
        if (oracle_confirms(s, &scene, c->code)) {
            examine(s, name.text, &scene, (launch_options){0}, QUIT_ESCAPE);
        } else {
            suite_record(s, name.text, SKIP, "the scene cannot be made here");
        }
    }
}
