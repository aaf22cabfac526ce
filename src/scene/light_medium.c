#include "scene/light_medium.h"

static bool is_opaque(const animation *picture) {
    for (uint32_t i = 0; i < picture->count; i++) {
        if (!picture->frames[i]->is_opaque) {
            return false;
        }
    }
    return true;
}

static light_medium medium_in_room(const cub_scene *scene, cell c, bool is_above_opening) {
    const tile *t = scene_tile(scene, c.x, c.y);
    const bool is_under_sky = scene_heights(scene, c).ceiling == HEIGHT_SKY;
    if (!tile_has_panel(t)) {
        return (light_medium){.space = SPACE_ROOM};
    }
    if (is_above_opening && is_under_sky) {
        return (light_medium){.space = t->secret ? SPACE_ABOVE : SPACE_ROOM};
    }
    if (t->secret) {
        return (light_medium){.space = SPACE_ROOM, .is_secret = true, .has_door = true};
    }
    if (!is_above_opening && (t->kind == TILE_WINDOW || t->bars || !is_opaque(&t->picture))) {
        return (light_medium){.space = SPACE_ROOM};
    }
    const bool runs_east = door_runs_east(&scene->grid, scene->tiles, c.x, c.y);
    return (light_medium){.space = SPACE_ROOM,
                          .panel = runs_east ? PANEL_RUNS_EAST : PANEL_RUNS_SOUTH,
                          .has_door = !is_above_opening};
}

light_medium light_medium_at(const cub_scene *scene, cell c, int32_t level) {
    if (!grid_contains(&scene->grid, c.x, c.y)) {
        return (light_medium){.space = SPACE_SOLID};
    }
    const cell_heights h = scene_heights(scene, c);
    if (tile_is_walkable(scene_tile(scene, c.x, c.y)) && level >= light_level_from(h.floor) &&
        level < light_level_from(h.ceiling)) {
        return medium_in_room(scene, c, level >= light_level_from(h.floor + OPENING_HEIGHT));
    }
    return (light_medium){.space = level >= light_level_from(h.top) ? SPACE_ABOVE : SPACE_SOLID};
}
