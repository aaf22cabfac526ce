// The severity of each rule in one run: allowed, a warning or an error.
#pragma once

#include "diag/rules.h"

typedef struct levels {
    cub_level of[RULE_COUNT];
    cub_level of_guesses; // of an error that guessing mends: that of any other warning
} levels;

// RULE_COUNT if there is no such code.
rule rule_named(const char *code);

// Whether guessing can make a world of a scene that breaks this rule.
bool rule_can_be_guessed(rule r);

// Applies the options' overrides to their rule set. False if the options make no sense.
bool levels_choose(levels *chosen, const cub_scene_options *options);
