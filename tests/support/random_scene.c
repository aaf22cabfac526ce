#include "support/random_scene.h"

#include <stdlib.h>

#include "support/memory_fs.h"
#include "support/test.h"

static wall_texture random_wall_texture(rng *r) {
    const uint32_t most = rng_below(r, 3) == 0 ? 150 : 24;
    wall_texture w = {1 + rng_below(r, most), 0, NULL};
    w.height = 1 + rng_below(r, most);
    w.pixels = malloc(sizeof *w.pixels * w.width * w.height);
    assert_non_null(w.pixels);
    for (uint32_t i = 0; i < w.width * w.height; i++) {
        w.pixels[i] = rng_below(r, 20) == 0 ? 0xFF000000 : rng_below(r, 64) * 0x040301;
    }
    return w;
}

static void fill_map(random_scene *s, rng *r, uint32_t sparseness) {
    char *cell = s->map;
    for (int y = 0; y < s->height; y++) {
        for (int x = 0; x < s->width; x++) {
            const bool edge = x == 0 || y == 0 || x == s->width - 1 || y == s->height - 1;
            *cell++ = edge || rng_below(r, sparseness) == 0 ? '1' : '0';
        }
        *cell++ = '|';
    }
    *cell = '\0';
    s->map[s->width + 2] = 'N';
}

random_scene random_scene_make(rng *r, uint32_t max_side, uint32_t sparseness) {
    static const char *const paths[] = {"north.xpm", "south.xpm", "west.xpm", "east.xpm"};
    random_scene s = {.width = 3 + (int)rng_below(r, max_side - 2)};
    s.height = 3 + (int)rng_below(r, max_side - 2);
    s.map = malloc((size_t)(s.width + 1) * (size_t)s.height + 1);
    assert_non_null(s.map);
    fill_map(&s, r, sparseness);

    memory_fs d = {0};
    for (int i = 0; i < 4; i++) {
        s.wall_textures[i] = random_wall_texture(r);
        memory_fs_put_xpm(&d, paths[i], s.wall_textures[i].width, s.wall_textures[i].height,
                          s.wall_textures[i].pixels);
    }
    s.scene = memory_fs_load(&d, s.map);
    memory_fs_clear(&d);
    return s;
}

void random_scene_release(random_scene *s) {
    cub_scene_destroy(s->scene);
    free(s->map);
    for (int i = 0; i < 4; i++) {
        free(s->wall_textures[i].pixels);
    }
}

bool random_scene_is_wall(const random_scene *s, int x, int y) {
    return s->map[y * (s->width + 1) + x] == '1';
}

cub_pose random_scene_pose(const random_scene *s, rng *r) {
    cub_pose pose = {.heading = rng_below(r, 360000000) / 1e6};
    do {
        pose.x = rng_below(r, (uint32_t)s->width * 1000000) / 1e6;
        pose.y = rng_below(r, (uint32_t)s->height * 1000000) / 1e6;
    } while (random_scene_is_wall(s, (int)pose.x, (int)pose.y));
    return pose;
}
