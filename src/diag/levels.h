// The severity of each rule in one run: allowed, a warning or an error.
#pragma once

#include "diag/rules.h"

typedef struct levels {
    cub_level of[RULE_COUNT];
} levels;

// RULE_COUNT if there is no such code.
rule rule_named(const char *code);

// Applies the options' overrides to their rule set. False if the options make no sense.
bool levels_choose(levels *chosen, const cub_scene_options *options);
