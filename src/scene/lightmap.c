#include "scene/lightmap.h"

#include <string.h>

#include "base/macros.h"
#include "scene/light_medium.h"

enum {
    DOOR_LIGHTS_AT_ONCE = 64,
    HEADROOM = 2 * CELL, // for sprites on the highest floor; anything higher is lit as that is
};

static fixed highest_surface(const cub_scene *scene, cell c) {
    const tile *t = scene_tile(scene, c.x, c.y);
    const cell_heights h = scene_heights(scene, c);
    return h.top < HEIGHT_SKY ? h.top : h.floor + (tile_is_lift(t) ? t->platform.rises : 0);
}

int32_t lightmap_count_levels(const cub_scene *scene) {
    if (!scene->heights) {
        return 1;
    }
    fixed highest = 0;
    for (int32_t y = 0; y < scene->grid.height; y++) {
        for (int32_t x = 0; x < scene->grid.width; x++) {
            highest = MAX(highest, highest_surface(scene, (cell){x, y}));
        }
    }
    return light_level_from(highest + HEADROOM);
}

static void *take(const lightmap_builder *b, size_t count, size_t size) {
    return arena_alloc_zeroed(&b->scene->memory, count, size);
}

lightmap_builder lightmap_begin(cub_scene *scene) {
    lightmap_builder b = {.scene = scene};
    lightmap *m = &scene->lightmap;
    const size_t rows = (size_t)scene->grid.height / BLOCK_SIDE + 1;
    m->stride = (size_t)scene->grid.width / BLOCK_SIDE + 1;
    m->level_count = lightmap_count_levels(scene);
    m->blocks = take(&b, rows * m->stride, sizeof(light_block **));
    return b;
}

static cell_light *cell_light_at(const lightmap_builder *b, cell c, int32_t level) {
    const lightmap *m = &b->scene->lightmap;
    light_block ***stack = &m->blocks[lightmap_block_index(m, c)];
    *stack = *stack ? *stack : take(b, (size_t)m->level_count, sizeof(light_block *));
    if (!*stack) {
        return NULL;
    }
    light_block **block = &(*stack)[level];
    *block = *block ? *block : take(b, 1, sizeof **block);
    return *block ? &(*block)->cells[light_block_index(c)] : NULL;
}

static door_light *new_door_light(lightmap_builder *b, const door_path *path) {
    if (b->spare_count == 0) {
        b->spare = take(b, DOOR_LIGHTS_AT_ONCE, sizeof *b->spare);
        if (!b->spare) {
            return NULL;
        }
        b->spare_count = DOOR_LIGHTS_AT_ONCE;
    }
    door_light *made = &b->spare[--b->spare_count];
    made->path = *path;
    return made;
}

static light_square *square_for_path(lightmap_builder *b, cell_light *light,
                                     const door_path *path) {
    door_light **link = &light->through_doors;
    for (int i = 0; i < LIMIT_LIGHT_PATHS; i++) {
        *link = *link ? *link : new_door_light(b, path);
        if (!*link) {
            return NULL;
        }
        if (memcmp(&(*link)->path, path, sizeof *path) == 0) {
            return &(*link)->square;
        }
        link = &(*link)->next;
    }
    return NULL;
}

light_square *lightmap_square(lightmap_builder *b, cell c, int32_t level, const door_path *path) {
    cell_light *light = cell_light_at(b, c, level);
    if (!light) {
        return NULL;
    }
    if (!light->is_lit) {
        const light_medium medium = light_medium_at(b->scene, c, level);
        light->is_lit = true;
        light->panel = medium.panel & 3U;
        light->panel_is_door = medium.has_door;
        light->varies = medium.panel != PANEL_NONE || tile_is_lift(scene_tile(b->scene, c.x, c.y));
    }
    if (path->count == 0) {
        return &light->direct;
    }
    light->varies = true;
    return square_for_path(b, light, path);
}
