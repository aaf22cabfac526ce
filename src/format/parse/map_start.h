// Tells the first row of a map from a line among the elements.
//
// A line of only map characters is a row. Any other line is faulty, or skipped, either way. The
// lines after it show what its author meant, so that the findings can name the real mistake.
#pragma once

#include "format/loader.h"

// The result of looking ahead, kept so that a file is searched only once.
typedef struct map_start {
    uint32_t number;       // of the next element or sure row, or UINT32_MAX if there is neither
    uint32_t blank_before; // the last blank line before that one
    bool is_element;
    bool has_player;         // in the lines from that one on
    const char *players_end; // no N, S, E or W comes after this; NULL until it is needed
} map_start;

bool map_start_has_only_cells(const cub_scene *scene, span s);

// Whether the line looks like a top row whose first wall is mistyped, as in X1111.
bool map_start_lacks_first_wall(const cub_scene *scene, span s);

// For a line that is neither blank nor an element. `after` stands just after it.
bool map_start_is_at(const loader *l, map_start *ahead, place whole, lines after);
