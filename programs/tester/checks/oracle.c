#include "tester/checks/oracle.h"

#include "common/errors.h"
#include "tester/system/interrupt.h"

#include <string.h>

static bool counts(const suite *s, const cub_finding *finding) {
    return strcmp(finding->code, texture_format_code(s->profile.form.format)) != 0;
}

cub_level oracle_level(suite *s, const path *scene, const cub_scene_options *rules) {
    if (cub_checker_check(s->checker, scene->text, rules, s->findings) == CUB_NO_MEMORY) {
        fail_no_memory();
        interrupt_raise();
    }
    cub_level worst = CUB_ALLOW;
    const cub_finding *finding;
    for (size_t i = 0; (finding = cub_report_finding(s->findings, i)); i++) {
        worst = counts(s, finding) && finding->level > worst ? finding->level : worst;
    }
    return worst;
}

// Floor that is open where the player cannot reach it is of course unreachable too.
static bool follows_from(const char *code, const char *found) {
    return strcmp(code, "map-open-unreachable") == 0 && strcmp(found, "floor-unreachable") == 0;
}

bool oracle_confirms(suite *s, const path *scene, const char *code) {
    // `subject` is silent on this rule alone.
    const cub_override also = {"path-not-from-scene", CUB_WARNING};
    const cub_scene_options everything = {
        .rules = CUB_RULES_SUBJECT, .overrides = &also, .override_count = 1};
    oracle_level(s, scene, &everything);
    bool found = !code;
    const cub_finding *finding;
    for (size_t i = 0; (finding = cub_report_finding(s->findings, i)); i++) {
        if (code && strcmp(finding->code, code) == 0) {
            found = true;
        } else if (counts(s, finding) && !(code && follows_from(code, finding->code))) {
            return false;
        }
    }
    return found;
}

void oracle_compare(suite *s, const path *scene, bool played) {
    bool agrees[CUB_RULE_SET_COUNT];
    size_t agreeing = 0;
    for (cub_rules set = CUB_RULES_DEFAULT; set <= CUB_RULES_FLOOD; set++) {
        const cub_level level = oracle_level(s, scene, &(cub_scene_options){.rules = set});
        agrees[set] = played == (level != CUB_ERROR);
        agreeing += agrees[set];
    }
    if (agreeing > 0 && agreeing < CUB_RULE_SET_COUNT) {
        s->results.compared++;
        for (size_t set = 0; set < CUB_RULE_SET_COUNT; set++) {
            s->results.agreed[set] += agrees[set];
        }
    }
}
