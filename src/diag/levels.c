#include "diag/levels.h"

#include <string.h>

rule rule_named(const char *code) {
    rule r = 0;
    while (r < RULE_COUNT && strcmp(rule_table[r].code, code) != 0) {
        r++;
    }
    return r;
}

bool rule_can_be_guessed(rule r) {
    return r != RULE_SCENE_UNREADABLE && r != RULE_SCENE_EMPTY && r != RULE_SCENE_NOT_TEXT &&
           r != RULE_MAP_MISSING && r != RULE_LIMIT && r < RULE_KEY_MISSING;
}

bool levels_choose(levels *chosen, const cub_scene_options *options) {
    if ((unsigned)options->rules >= CUB_RULE_SET_COUNT ||
        (options->override_count > 0 && !options->overrides)) {
        return false;
    }
    for (rule r = 0; r < RULE_COUNT; r++) {
        chosen->of[r] = rule_table[r].levels[options->rules];
    }
    cub_level warnings = CUB_WARNING;
    for (size_t i = 0; i < options->override_count; i++) {
        const cub_override change = options->overrides[i];
        if (!change.code || (unsigned)change.level > CUB_ERROR) {
            return false;
        }
        const rule r = rule_named(change.code);
        if (strcmp(change.code, "warnings") == 0) {
            warnings = change.level;
        } else if (r < RULE_COUNT && (rule_table[r].disputed || change.level == CUB_ERROR)) {
            chosen->of[r] = change.level;
        } else {
            return false;
        }
    }
    chosen->of_guesses = warnings;
    for (rule r = 0; r < RULE_COUNT; r++) {
        chosen->of[r] = chosen->of[r] == CUB_WARNING ? warnings : chosen->of[r];
    }
    return true;
}
