// Wedges, fixed point and skips only save time: they must find what a plain search finds.
#include <math.h>
#include <stdlib.h>

#include "render/visibility/frustum.h"
#include "render/visibility/wedge_cast.h"
#include "support/random_scene.h"
#include "support/test.h"

static double depth_of_line(int32_t line, double eye, double ray) {
    return ray == 0 ? INFINITY : (line - eye) * (1 / ray);
}

static hit step_plainly(const random_scene *s, point eye, point ray) {
    hit h = {.x = (int32_t)eye.x, .y = (int32_t)eye.y};
    while (!random_scene_is_wall(s, h.x, h.y)) {
        const double by_x = depth_of_line(h.x + (ray.x > 0), eye.x, ray.x);
        const double by_y = depth_of_line(h.y + (ray.y > 0), eye.y, ray.y);
        if (by_x < by_y) {
            h = (hit){by_x, h.x + (ray.x > 0 ? 1 : -1), h.y, ray.x > 0 ? FACE_EAST : FACE_WEST};
        } else {
            h = (hit){by_y, h.x, h.y + (ray.y > 0 ? 1 : -1), ray.y > 0 ? FACE_SOUTH : FACE_NORTH};
        }
    }
    return h;
}

// Half are on the lattice of half cells and eighths of a turn, where rays meet corners exactly.
static pose awkward_pose(const random_scene *s, rng *r) {
    const cub_pose at = random_scene_pose(s, r);
    pose p = {fixed_from_double(at.x), fixed_from_double(at.y), fixed_from_double(at.heading)};
    if (rng_below(r, 2)) {
        p.x -= p.x % (CELL / 2);
        p.y -= p.y % (CELL / 2);
        p.heading -= p.heading % (QUARTER_TURN / 2);
    }
    return p;
}

static void check_cast(const random_scene *s, const camera *c) {
    face_run runs[CAST_MAX_COLUMNS];
    const int32_t run_count = cast_columns(s->scene, c, 0, c->projection.width, runs);
    int32_t x = 0;
    for (const face_run *run = runs; run < runs + run_count; run++) {
        assert_true(x < run->right);
        for (; x < run->right; x++) {
            const point ray = camera_ray(c, x);
            const hit want = step_plainly(s, c->eye, ray);
            assert_true(hits_share_face(&run->hit, &want));
            assert_true(hit_depth(&run->hit, c->eye, ray) == want.depth);
        }
    }
    assert_int_equal(x, c->projection.width);
}

static void shortcuts_change_no_hit(void **state) {
    (void)state;
    rng r = {6};
    for (int round = 0; round < 40; round++) {
        random_scene s = random_scene_make(&r, 300, 4U << rng_below(&r, 14));
        for (int frame = 0; frame < 100; frame++) {
            const int32_t count = 1 + (int32_t)rng_below(&r, CAST_MAX_COLUMNS);
            const projection l = {.width = count, .focal = 4 << rng_below(&r, 10)};
            const camera c = camera_at(&l, awkward_pose(&s, &r));
            check_cast(&s, &c);
        }
        random_scene_release(&s);
    }
}

// The map's edge is all wall, so a block beyond it is never the nearest.
static int blocks_to_nearest_wall(const random_scene *s, int x, int y) {
    int nearest = INT32_MAX;
    for (int at = 0; at < s->width * s->height; at++) {
        if (random_scene_is_wall(s, at % s->width, at / s->width)) {
            const int across = abs(at % s->width / BLOCK_SIDE - x / BLOCK_SIDE);
            const int down = abs(at / s->width / BLOCK_SIDE - y / BLOCK_SIDE);
            nearest = MIN(nearest, MAX(across, down));
        }
    }
    return nearest;
}

static void distance_field_is_the_distance_to_the_nearest_wall(void **state) {
    (void)state;
    rng r = {7};
    for (int round = 0; round < 10; round++) {
        random_scene s = random_scene_make(&r, 150, 3000);
        for (int y = 0; y < s.height; y += BLOCK_SIDE) {
            for (int x = 0; x < s.width; x += BLOCK_SIDE) {
                assert_int_equal(distance_field_at(&s.scene->distance_field, x, y),
                                 blocks_to_nearest_wall(&s, x, y));
            }
        }
        random_scene_release(&s);
    }
}

static void mark_visited(void *visits, const sprite_instance_list *list, uint32_t index) {
    (void)list;
    ((uint8_t *)visits)[index]++;
}

// A list of one cell has no row to skip.
static void skipping_along_a_row_misses_no_sprite(void **state) {
    (void)state;
    enum { SIDE = 40 };
    rng r = {8};
    for (uint32_t round = 0; round < 100; round++) {
        cell cells[SIDE * SIDE];
        sprite_instance_list all = {.places.cells = cells};
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            cells[all.places.count] = (cell){i % SIDE, i / SIDE};
            all.places.count += rng_below(&r, 1 + round % 5) == 0;
        }
        const pose at = {rng_below(&r, SIDE * CELL), rng_below(&r, SIDE * CELL),
                         round % 2 ? rng_below(&r, FULL_TURN) : round * QUARTER_TURN / 2};
        const camera c = camera_at(&(projection){.width = 100, .focal = 60}, at);
        const frustum f = frustum_between(&c, 0, 100, (cell_box){{5, 5}, {30, 30}}, 2, 20, 0.7);
        uint8_t want[SIDE * SIDE] = {0};
        uint8_t got[SIDE * SIDE] = {0};
        frustum_visit(&f, &all, mark_visited, got);
        for (uint32_t i = 0; i < all.places.count; i++) {
            frustum_visit(&f, &(sprite_instance_list){.places = {&cells[i], 1}}, mark_visited,
                          &want[i]);
        }
        assert_memory_equal(want, got, sizeof want);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shortcuts_change_no_hit),
        cmocka_unit_test(skipping_along_a_row_misses_no_sprite),
        cmocka_unit_test(distance_field_is_the_distance_to_the_nearest_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
