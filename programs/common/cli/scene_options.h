// The options of every command that reads a scene. They fill in a `scene_choices`.
#pragma once

#include "common/cli/option.h"
#include "cub3d_internal.h"

typedef struct scene_choices {
    cub_scene_options options; // ready for the library
    cub_override *overrides;   // owns what `options` points to
    const char **legends;      // likewise
} scene_choices;

extern const option scene_options[];

// In the order of `cub_rules`.
extern const char *const rule_set_names[CUB_RULE_SET_COUNT];

// The rule with this code. If there is none it fails, and suggests the nearest.
const cub_rule *rule_require(const char *code);
