// Where a teleporter leads.
#pragma once

#include "scene/scene.h"

// The cell of its pair. For any cell that is not one of a pair of teleporters, the cell itself.
static inline cell teleporter_pair(const cub_scene *scene, cell c) {
    if (!tile_is_teleporter(scene_tile(scene, c.x, c.y))) {
        return c;
    }
    const mechanisms *m = &scene->mechanisms;
    const uint32_t i = cell_list_seek(&m->teleporters, c);
    const bool is_paired = i < m->teleporters.count && cell_equals(m->teleporters.cells[i], c);
    return is_paired ? m->teleporters.cells[m->destinations[i]] : c;
}
