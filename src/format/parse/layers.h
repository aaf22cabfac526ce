// The layers of heights that may follow the map, and lie over it cell for cell.
#pragma once

#include "format/parse/rows.h"

typedef enum layer_id { LAYER_FLOORS, LAYER_CEILINGS, LAYER_COUNT } layer_id;

extern const char *const layer_names[LAYER_COUNT];

typedef struct layer {
    place name; // `source` is NULL if the scene has no such layer
    fixed step;
    rows rows; // with the map's spacing
} layer;

// The layer that this line begins, or LAYER_COUNT. No row of a closed map looks like such a line,
// since the S of its first word would be a player beside the void.
layer_id layer_named(span content);

// Reads the rest of the file, which is empty or starts with a layer's name. False past a limit.
bool layers_gather(loader *l, header *h, lines *cursor, layer layers[LAYER_COUNT]);

// Reports what does not fit the map, and the characters that are no heights.
void layer_check(loader *l, layer *over, const rows *map);

// False if the layer leaves this cell at its default. Cells are quickest in the order of the map.
bool layer_height_at(layer *over, cell c, fixed *height);
