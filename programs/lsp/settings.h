// The user's settings, which are in the section "cub3d" of the editor's configuration.
#pragma once

#include "cub3d.h"
#include "lsp/rpc/outbox.h"

#define SETTINGS_SECTION "cub3d"

typedef struct settings {
    cub_rules rules;
    bool pictures; // in hovers; a terminal would show their data as text
} settings;

// `given` is the section, or an object that holds it. What it lacks or has wrong stays as in
// `defaults`, and the user is told of the latter.
settings settings_read(const json_t *given, settings defaults, outbox *out);
