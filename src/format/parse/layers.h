// The layers of heights that may follow the map, and lie over it cell for cell.
#pragma once

#include "format/parse/layer_heading.h"
#include "format/parse/rows.h"

typedef struct layer {
    place name; // `source` is NULL if the scene has no such layer
    fixed step;
    rows rows;      // with the map's spacing
    bool is_faulty; // it is given twice, or a row has a finding
} layer;

// Reads the rest of `cursor`, which is empty or starts with a heading. False past a limit.
bool layers_gather(loader *l, header *h, lines *cursor, layer layers[LAYER_COUNT]);

// Takes off the map, and reports, any comments that stand between it and the first layer.
void layers_take_comments(loader *l, rows *map);

// Gives the layer the map's spacing, and drops the blank lines that only set it off.
void layer_align(layer *over, const rows *map);

// From 0 to 35, or -1 if the character is no digit in base 36.
static inline int32_t layer_steps_of(char c) {
    return is_digit(c) ? c - '0' : c >= 'a' && c <= 'z' ? c - 'a' + 10 : -1;
}

// False if the layer leaves this cell at its default. Cells are quickest in the order of the map.
bool layer_height_at(layer *over, cell c, fixed *height);
