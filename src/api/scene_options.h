// What the calls that take a cub_scene_options share.
#pragma once

#include "diag/diag.h"

// Empties the report, and sets up `d` for these options, which may be NULL. False if they make no
// sense.
bool options_begin(const cub_scene_options *options, cub_report *report, diag *d);

// A copy that keeps all that it points to in `storage`, and always names a reader and an allocator.
// If memory runs out, the arena knows.
cub_scene_options options_copy(arena *storage, const cub_scene_options *options);

// Finishes the report, and gives the status that goes with it.
cub_status diag_verdict(const diag *d);
