// The options of every command that reads a scene. They fill in a `scene_choices`.
#pragma once

#include "common/cli/option.h"
#include "common/cli/scene_settings.h"
#include "cub3d_internal.h"

extern const option scene_options[];
extern const option guess_options[];

// The rule with this code. If there is none it fails, and suggests the nearest.
const cub_rule *rule_require(const char *code);
