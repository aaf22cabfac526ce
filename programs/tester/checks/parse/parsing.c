// Each case is played or rejected, and judged by what our checker says of it.
#include "tester/checks/baseline.h"
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/checks/oracle.h"
#include "tester/checks/parse/parse_cases.h"
#include "tester/checks/parse/parse_causes.h"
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

static bool user_has_ruled(const suite *s, const parse_case *c) {
    for (size_t i = 0; c->code && i < s->rules->override_count; i++) {
        if (strcmp(s->rules->overrides[i].code, c->code) == 0) {
            return true;
        }
    }
    return s->rules->rules != CUB_RULES_SUBJECT;
}

// CUB_WARNING means that either answer will do. In an open case the usual answer still passes.
static cub_level level_of(suite *s, const parse_case *c, const trial *t) {
    if (c->special_case == CASE_UNCLEAR || (c->special_case == CASE_BONUS && s->options->bonus)) {
        return CUB_WARNING;
    }
    const cub_level level = oracle_level(s, &t->scene, s->rules);
    const bool usual = level == CUB_ERROR ? t->outcome == OUTCOME_REJECTED && program_explains(t)
                                          : t->outcome == OUTCOME_PLAYED;
    return c->open && !usual && !user_has_ruled(s, c) ? CUB_WARNING : level;
}

// The assignment gives the words of an error only for a fault inside the file.
static bool is_about_the_file(const parse_case *c) {
    return strcmp(c->code, "scene-name") == 0 || strcmp(c->code, "scene-unreadable") == 0;
}

static result *judge_rejection(const parse_case *c, const char *name, const trial *t) {
    const sentence did = sentence_of("%s: a scene with %s", describe_outcome(t).text, c->what);
    const bool explained = program_explains(t), proper = t->outcome == OUTCOME_REJECTED;
    if (proper && explained) {
        return record_verdict(t, name, PASS, "%s", did.text);
    }
    if ((proper || explained) && is_about_the_file(c)) {
        return record_verdict(t, name, NOTE, "%s; 'Error', a newline and a message are usual",
                              did.text);
    }
    result *r;
    if (proper) {
        r = record_verdict(t, name, FAIL,
                           "rejected with 'Error' alone: a scene with %s needs a message too",
                           c->what);
        result_blame(r, GRAVITY_WORDING, "no message follows 'Error'");
    } else {
        r = record_verdict(
            t, name, FAIL, "%s must be rejected with 'Error' and a newline%s", did.text,
            cub_rule_find(c->code)->disputed ? ", though the rule itself is disputed" : "");
        result_blame(r, GRAVITY_WORDING, "a rejection does not print 'Error' and a newline");
    }
    return r;
}

// It played a scene that it must reject, or the reverse.
static result *judge_wrong_answer(const parse_case *c, const char *name, const trial *t) {
    const bool played = t->outcome == OUTCOME_PLAYED;
    sentence remark = {""};
    if (c->code && cub_rule_find(c->code)->disputed) {
        remark = sentence_of(". This rule is disputed: %s %s changes it",
                             played ? "--allow" : "--deny", c->code);
    } else if (c->special_case == CASE_BONUS && played) {
        remark = sentence_of(", unless you give --bonus");
    }
    result *r =
        record_verdict(t, name, FAIL, "%s: a scene with %s must %s%s", describe_refusal(t).text,
                       c->what, played ? "be rejected" : "play", remark.text);
    result_blame(r, GRAVITY_WRONG, "%s", parse_cause(c, played).text);
    return r;
}

static result *judge(const parse_case *c, const char *name, const trial *t, cub_level level) {
    const bool played = t->outcome == OUTCOME_PLAYED;
    if (level == CUB_WARNING) {
        return record_verdict(t, name, NOTE, "%s: a scene with %s may be played or rejected",
                              describe_outcome(t).text, c->what);
    }
    if (played == (level == CUB_ERROR)) {
        return judge_wrong_answer(c, name, t);
    }
    return played ? record_verdict(t, name, PASS, "played: a scene with %s", c->what)
                  : judge_rejection(c, name, t);
}

// A program that calls strlen for each cell takes minutes over a huge row, which is no hang.
static bool is_only_slow(const parse_case *c, const trial *t) {
    return t->outcome == OUTCOME_HUNG && c->code && strcmp(c->code, "limit") == 0;
}

static void try_case(suite *s, const parse_case *c, const char *name, const path *scene) {
    const bool plays = s->profile.outcome == OUTCOME_PLAYED;
    trial t;
    trial_begin(&t, s, scene, (launch_options){0});
    const cub_level level = level_of(s, c, &t);
    const bool rejected = was_rejected(t.outcome);
    result *r = NULL;
    if (is_only_slow(c, &t)) {
        const sentence slow =
            sentence_of("still busy after %u seconds: a scene with %s", t.limit_ms / 1000, c->what);
        suite_record(s, name, NOTE, slow.text);
    } else if (t.outcome == OUTCOME_HUNG ||
               (t.outcome == OUTCOME_CRASHED && s->profile.outcome != OUTCOME_CRASHED)) {
        r = record_verdict(&t, name, FAIL, "%s: a scene with %s", describe_outcome(&t).text,
                           c->what);
    } else if (!plays && (t.outcome == OUTCOME_CRASHED || (rejected && level != CUB_ERROR))) {
        record_verdict(&t, name, SKIP, "%s",
                       s->x11.display ? "the program does not play the plain scene"
                                      : s->no_display.text);
    } else if (rejected && level == CUB_ERROR && !twin_fares_better(s, c, &t)) {
        record_verdict(&t, name, SKIP, "rejected, but its valid twin fares no better%s%s",
                       s->x11.display ? "" : "; ", s->no_display.text);
    } else {
        r = judge(c, name, &t, level);
        if (plays && c->code && (rejected || t.outcome == OUTCOME_PLAYED)) {
            oracle_compare(s, scene, !rejected);
        }
    }
    if (r && r->verdict != PASS) {
        r->scene_line = oracle_faulty_line(s, scene, c->code);
    }
    trial_end(&t);
}

void check_parsing(suite *s) {
    const parse_case *c;
    for (size_t i = 0; (c = parse_case_at(i)); i++) {
        const sentence name = parse_case_name(c, "parse");
        if (!check_begins(s, name.text, REQUIRES_ENDING) ||
            form_rules_out(s, name.text, c->contradicts)) {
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
