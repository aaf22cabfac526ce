// Each case is played or rejected, and judged by what our checker says of it.
#include "tester/checks/baseline.h"
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/checks/oracle.h"
#include "tester/checks/parse_cases.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/launch.h"

#include <string.h>

static bool was_rejected(outcome o) {
    return o == OUTCOME_REJECTED || o == OUTCOME_SILENT;
}

// A rejection shows that the fault was seen only if the valid twin plays. With no display the
// twin cannot play, but it should at least fail in other words.
static bool twin_fares_better(suite *s, const parse_case *c, const trial *bad) {
    outcome twin_outcome = s->profile.outcome;
    sentence twin_words = s->profile.words;
    if (c->twin) {
        const path twin = parse_case_write(s, c, true);
        trial t;
        trial_begin(&t, s, &twin, (launch_options){0});
        twin_outcome = t.outcome;
        twin_words = program_output(&t);
        trial_end(&t);
    }
    if (s->x11.display) {
        return twin_outcome == OUTCOME_PLAYED;
    }
    return !was_rejected(twin_outcome) || strcmp(twin_words.text, program_output(bad).text) != 0;
}

// CUB_WARNING means that either answer will do.
static cub_level level_of(suite *s, const parse_case *c, const path *scene) {
    const bool open =
        c->special_case == CASE_UNCLEAR || (c->special_case == CASE_BONUS && s->options->bonus);
    return open ? CUB_WARNING : oracle_level(s, scene, s->rules);
}

static void judge(const parse_case *c, const char *name, const trial *t, cub_level level) {
    const sentence description = level == CUB_ALLOW ? describe_refusal(t) : describe_outcome(t);
    const sentence did = sentence_of("%s: a scene with %s", description.text, c->what);
    const outcome right = level == CUB_ERROR ? OUTCOME_REJECTED : OUTCOME_PLAYED;
    const char *expected_action = level == CUB_ERROR ? "must be rejected" : "must play";
    const bool disputed = c->code && cub_rule_find(c->code)->disputed;
    if (level == CUB_WARNING) {
        record_verdict(t, name, NOTE, "%s may be played or rejected", did.text);
    } else if (t->outcome == right) {
        record_verdict(t, name, PASS, "%s", did.text);
    } else if (level == CUB_ERROR && t->outcome == OUTCOME_SILENT) {
        result *r =
            record_verdict(t, name, FAIL, "%s must be rejected with 'Error' and a newline%s",
                           did.text, disputed ? ", though the rule itself is disputed" : "");
        result_blame(r, GRAVITY_WORDING, "a rejection does not print 'Error' and a newline");
    } else if (disputed) {
        record_verdict(t, name, FAIL, "%s %s. This rule is disputed: %s %s changes it", did.text,
                       expected_action, level == CUB_ERROR ? "--allow" : "--deny", c->code);
    } else {
        const bool bonus = c->special_case == CASE_BONUS && t->outcome == OUTCOME_PLAYED;
        record_verdict(t, name, FAIL, "%s %s%s", did.text, expected_action,
                       bonus ? ", unless you give --bonus" : "");
    }
}

static void try_case(suite *s, const parse_case *c, const char *name, const path *scene) {
    const cub_level level = level_of(s, c, scene);
    const bool plays = s->profile.outcome == OUTCOME_PLAYED;
    trial t;
    trial_begin(&t, s, scene, (launch_options){0});
    const bool rejected = was_rejected(t.outcome);
    if (t.outcome == OUTCOME_CRASHED && s->profile.outcome != OUTCOME_CRASHED) {
        record_verdict(&t, name, FAIL, "%s: a scene with %s", describe_outcome(&t).text, c->what);
    } else if (!plays && (t.outcome == OUTCOME_CRASHED || (rejected && level != CUB_ERROR))) {
        record_verdict(&t, name, SKIP, "%s",
                       s->x11.display ? "the program does not play the plain scene"
                                      : s->no_display.text);
    } else if (rejected && level == CUB_ERROR && !twin_fares_better(s, c, &t)) {
        record_verdict(&t, name, SKIP, "rejected, but its valid twin fares no better%s%s",
                       s->x11.display ? "" : "; ", s->no_display.text);
    } else {
        judge(c, name, &t, level);
        if (plays && c->code && (rejected || t.outcome == OUTCOME_PLAYED)) {
            oracle_compare(s, scene, !rejected);
        }
    }
    trial_end(&t);
}

void check_parsing(suite *s) {
    const parse_case *c;
    for (size_t i = 0; (c = parse_case_at(i)); i++) {
        const sentence name = parse_case_name(c, "parse");
        if (!check_begins(s, name.text, REQUIRES_ENDING)) {
            continue;
        }
        const path scene = parse_case_write(s, c, false), twin = parse_case_write(s, c, true);
        // The twin of a scene that is open out of reach has floor out of reach, too.
        if (oracle_confirms(s, &scene, c->code) &&
            (oracle_confirms(s, &twin, NULL) || oracle_confirms(s, &twin, "floor-unreachable"))) {
            try_case(s, c, name.text, &scene);
        } else {
            // As for root, who may read any file, or on a disk that ignores letter case.
            const sentence why = sentence_of("a scene with %s cannot be made here", c->what);
            suite_record(s, name.text, SKIP, why.text);
        }
    }
}
