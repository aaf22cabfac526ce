#include "support/random_world.h"

#include <stdio.h>

#include "support/memory_fs.h"
#include "support/test.h"

enum { MAX_SIDE = 24, FRAMES = 3 };

#define TILES                                                                                      \
    "TILE 2 wall texture=strip.xpm frames=3 fps=7|"                                                \
    "TILE , floor floor=strip.xpm ceiling=tiles.xpm frames=3 fps=5|"                               \
    "TILE . floor floor=tiles.xpm ceiling=9,99,199 glow|"                                          \
    "TILE a door texture=bars.xpm jamb=tiles.xpm frames=3|"                                        \
    "TILE b door texture=bars.xpm opens=rise|"                                                     \
    "TILE c door texture=strip.xpm opens=split jamb=tiles.xpm glow|"                               \
    "TILE d door texture=tiles.xpm opens=rise|"                                                    \
    "TILE e door secret|"                                                                          \
    "TILE f door secret opens=rise|"                                                               \
    "TILE t sprite texture=bars.xpm frames=3 size=0.7 lift=0.1|"                                   \
    "TILE u sprite texture=bars.xpm size=2.3 lift=0.2 glow|"

static void put_image(memory_fs *d, rng *r, const char *path, bool has_holes) {
    const uint32_t width = FRAMES * (1 + rng_below(r, MAX_SIDE / FRAMES));
    const uint32_t height = 1 + rng_below(r, MAX_SIDE);
    uint32_t pixels[MAX_SIDE * MAX_SIDE];
    for (uint32_t i = 0; i < width * height; i++) {
        pixels[i] =
            has_holes && rng_below(r, 2) ? 0xFF000000 : rng_below(r, 64) * 0x251307 & 0xFFFFFF;
    }
    memory_fs_put_xpm(d, path, width, height, pixels);
}

random_world random_world_make(rng *r, const char *elements) {
    static const char *const paths[] = {"bars.xpm", "north.xpm", "south.xpm", "west.xpm",
                                        "east.xpm", "strip.xpm", "tiles.xpm", "sky.xpm"};
    static const char alphabet[] = "000000000000000,,,,,,,,....11122abcdefttu*";
    memory_fs d = {0};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        put_image(&d, r, paths[i], i == 0);
    }
    char map[WORLD_SIDE * (WORLD_SIDE + 1) + 1] = {0};
    char *next = map;
    for (int y = 0; y < WORLD_SIDE; y++, *next++ = '|') {
        for (int x = 0; x < WORLD_SIDE; x++) {
            const bool is_edge = x == 0 || y == 0 || x == WORLD_SIDE - 1 || y == WORLD_SIDE - 1;
            *next++ = *(is_edge ? "1" : &alphabet[rng_below(r, sizeof alphabet - 1)]);
        }
    }
    map[WORLD_SIDE + 2] = 'N';
    char text[2048];
    assert_in_range(snprintf(text, sizeof text, TILES "%s%s", elements, map), 1, sizeof text - 1);
    const random_world w = {.scene = memory_fs_load(&d, text)};
    memory_fs_clear(&d);
    return w;
}

static fixed random_coordinate(rng *r) {
    return CELL + (fixed)rng_below(r, (WORLD_SIDE - 2) * CELL);
}

static int32_t random_opening(rng *r) {
    const double open = rng_between(r, -0.3, 1.2);
    return open < 0 ? 0 : (int32_t)(CELL * (open > 1 ? 1 : open));
}

static sprite_instance sprite_instance_in_array(const void *sprite_instances, uint32_t index) {
    sprite_instance f = ((const sprite_instance *)sprite_instances)[index];
    f.id = LIMIT_OBJECTS + index;
    return f;
}

sprite_instance_list sprite_instance_list_of(const sprite_instance *sprite_instances,
                                             uint32_t count) {
    return (sprite_instance_list){sprite_instance_in_array, sprite_instances,
                                  .places = {NULL, count}};
}

view random_world_view(random_world *w, rng *r) {
    view v = {
        .scene = w->scene,
        .doors = w->doors,
        .sprite_instances = {sprite_instance_list_of(w->sprite_instances, WORLD_SPRITE_INSTANCES)}};
    do {
        v.camera.x = random_coordinate(r);
        v.camera.y = random_coordinate(r);
    } while (!tile_is_walkable(
        scene_tile(w->scene, (int32_t)(v.camera.x / CELL), (int32_t)(v.camera.y / CELL))));
    v.camera.heading = rng_below(r, FULL_TURN);
    v.eye_height = CELL / 10 + rng_below(r, CELL * 8 / 10);
    v.pitch = rng_below(r, 4) ? (fixed)rng_below(r, QUARTER_TURN) - QUARTER_TURN / 2 : 0;
    v.tick = rng_below(r, 1000);
    v.lag = rng_below(r, CELL);
    for (uint32_t i = 0; i < w->scene->doors.count; i++) {
        w->doors[i].now = random_opening(r);
        w->doors[i].before = rng_below(r, 2) ? random_opening(r) : w->doors[i].now;
    }
    for (sprite_instance *f = w->sprite_instances; f < w->sprite_instances + WORLD_SPRITE_INSTANCES;
         f++) {
        f->picture = rng_below(r, 6) ? w->scene->tiles['t'].picture.frames[0] : NULL;
        f->size = CELL / 10 + (int32_t)rng_below(r, CELL);
        f->lift = (int32_t)rng_below(r, CELL / 2);
        f->x = random_coordinate(r);
        f->y = random_coordinate(r);
        f->x_before = random_coordinate(r);
        f->y_before = random_coordinate(r);
        f->glows = rng_below(r, 2);
    }
    return v;
}
