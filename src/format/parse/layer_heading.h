// Tells the lines that begin a layer of heights from all others.
#pragma once

#include "diag/diag.h"

typedef enum layer_id { LAYER_FLOORS, LAYER_CEILINGS, LAYER_COUNT } layer_id;

extern const char *const layer_names[LAYER_COUNT];

typedef struct layer_heading {
    layer_id id; // LAYER_COUNT if the line is no heading
    span name;   // as written, and so perhaps misspelt
    span step;
} layer_heading;

// It also finds a heading that is misspelt, or that runs into its step. `after` stands just after
// the line.
layer_heading layer_heading_of(span content, const lines *after);

bool layer_heading_is_exact(const layer_heading *heading);

// The same for a line above the map, where it takes a number to tell a heading from an unknown
// element. If it is one, `*after` moves past the layer's rows.
bool layer_heading_skip_misplaced(span content, lines *after);

void layer_heading_reject_misplaced(diag *d, place whole);
