// Where a scene's portals, teleporters, lifts and switches are.
#pragma once

#include "scene/cell_list.h"

typedef struct portal {
    cell at;
    face open;      // the side of `at` that has a walkable cell before it
    uint32_t other; // the index of its pair
} portal;

typedef struct mechanisms {
    // Only whole pairs are listed. Any other portal is a wall, and any other teleporter a floor.
    cell_list portal_cells;
    portal *portals; // one for each of those cells
    cell_list teleporters;
    uint32_t *destinations; // for each teleporter, the index of its pair

    // Cells of one character that share sides are one lift.
    cell_list lift_cells;
    uint32_t *lift_of; // for each of those cells; lifts are numbered in the order of the map
    uint32_t lift_count;

    cell_list switches;
} mechanisms;

// The cell that shares this side with `c`.
static inline cell cell_beside(cell c, face side) {
    return (cell){c.x + (side == FACE_EAST) - (side == FACE_WEST),
                  c.y + (side == FACE_SOUTH) - (side == FACE_NORTH)};
}

// NULL unless the cell has a portal that is one of a pair.
static inline const portal *mechanisms_portal_at(const mechanisms *m, cell c) {
    const uint32_t i = cell_list_seek(&m->portal_cells, c);
    return i < m->portal_cells.count && cell_equals(m->portals[i].at, c) ? &m->portals[i] : NULL;
}

// The cell must have a lift.
static inline uint32_t mechanisms_lift_at(const mechanisms *m, cell c) {
    return m->lift_of[cell_list_find(&m->lift_cells, c.x, c.y)];
}
