// What a line hits: against geometry worked out by hand, and against the renderer's depth buffer.
#include "world/trace.h"

#include <math.h>
#include <stdlib.h>

#include "support/memory_fs.h"
#include "support/random_world.h"
#include "support/test.h"
#include "support/test_frame.h"
#include "world/door_geometry.h"

#define TILES                                                                                      \
    "TILE s door secret|TILE r door opens=rise|TILE p door opens=split|"                           \
    "TILE T sprite texture=north.xpm solid|TILE t sprite texture=north.xpm|"
#define CORRIDOR(cell) TILES "111111|1E0" cell "01|111111"

static cub_scene *load(const char *lines) {
    memory_fs d = {0};
    cub_scene *scene = memory_fs_load(&d, lines);
    memory_fs_clear(&d);
    return scene;
}

static vec2 at(double x, double y) {
    return (vec2){llround(x * CELL), llround(y * CELL)};
}

static void assert_hit(trace_hit hit, hit_kind kind, cell c, face side, vec2 point) {
    assert_int_equal(hit.kind, kind);
    assert_true(cell_equals(hit.cell, c));
    assert_int_equal(hit.face, side);
    assert_int_equal(hit.point.x, point.x);
    assert_int_equal(hit.point.y, point.y);
}

static void a_wall_is_hit_on_the_side_that_faces_the_line(void **state) {
    (void)state;
    cub_scene *scene = load("11111|10001|10N01|10001|11111");
    const world w = {.scene = scene};
    const vec2 from = at(2.5, 2.5);
    const trace_hit hit = world_trace(&w, from, at(6.5, 5.5), TRACE_DOORS);
    assert_hit(hit, HIT_WALL, (cell){4, 3}, FACE_WEST, at(4, 3.625));
    assert_int_equal(hit.distance, 1875000);
    assert_hit(world_trace(&w, from, at(-9, 2.5), 0), HIT_WALL, (cell){0, 2}, FACE_EAST,
               at(1, 2.5));
    assert_hit(world_trace(&w, from, at(2.5, -9), 0), HIT_WALL, (cell){2, 0}, FACE_SOUTH,
               at(2.5, 1));
    assert_hit(world_trace(&w, from, at(2.5, 9), 0), HIT_WALL, (cell){2, 4}, FACE_NORTH,
               at(2.5, 4));
    assert_hit(world_trace(&w, from, at(3.2, 1.1), 0), HIT_NOTHING, (cell){3, 1}, FACE_COUNT,
               at(3.2, 1.1));
    assert_hit(world_trace(&w, from, from, 0), HIT_NOTHING, (cell){2, 2}, FACE_COUNT, from);
    assert_hit(world_trace(&w, at(0.5, 2), from, 0), HIT_WALL, (cell){0, 2}, FACE_COUNT,
               at(0.5, 2));
    cub_scene_destroy(scene);
}

// A line goes east along y from x = 1.5, through the cell (3, 1).
static void doors_and_sprites_stop_a_line_where_they_are(void **state) {
    (void)state;
    static const struct {
        const char *lines;
        double opening, y;
        trace_mask mask;
        hit_kind kind;
        double x;
    } cases[] = {
        {CORRIDOR("D"), 0, 1.9, TRACE_DOORS, HIT_DOOR, 3.5},
        {CORRIDOR("D"), 0, 1.9, TRACE_SPRITES, HIT_WALL, 5},
        {CORRIDOR("D"), 0.3, 1.69, TRACE_DOORS, HIT_DOOR, 3.5},
        {CORRIDOR("D"), 0.3, 1.71, TRACE_DOORS, HIT_WALL, 5},
        {CORRIDOR("p"), 0.4, 1.29, TRACE_DOORS, HIT_DOOR, 3.5},
        {CORRIDOR("p"), 0.4, 1.31, TRACE_DOORS, HIT_WALL, 5},
        {CORRIDOR("p"), 0.4, 1.71, TRACE_DOORS, HIT_DOOR, 3.5},
        {CORRIDOR("r"), 0.5, 1.5, TRACE_DOORS, HIT_DOOR, 3.5},
        {CORRIDOR("r"), 0.51, 1.5, TRACE_DOORS, HIT_WALL, 5},
        {CORRIDOR("s"), 0.79, 1.9, TRACE_DOORS, HIT_DOOR, 3},
        {CORRIDOR("s"), 0.8, 1.1, TRACE_DOORS, HIT_WALL, 5},
        {CORRIDOR("T"), 0, 1.1, TRACE_SPRITES, HIT_SPRITE, 3},
        {CORRIDOR("T"), 0, 1.5, TRACE_DOORS, HIT_WALL, 5},
        {CORRIDOR("t"), 0, 1.5, TRACE_SPRITES, HIT_WALL, 5},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cub_scene *scene = load(cases[i].lines);
        const world w = {scene,
                         .doors = &(door_opening){.now = (int32_t)lround(cases[i].opening * CELL)}};
        const double y = cases[i].y;
        assert_hit(world_trace(&w, at(1.5, y), at(9, y), cases[i].mask), cases[i].kind,
                   (cell){(int32_t)cases[i].x, 1}, FACE_WEST, at(cases[i].x, y));
        cub_scene_destroy(scene);
    }
}

static void between_ticks_a_door_is_where_the_frame_shows_it(void **state) {
    (void)state;
    cub_scene *scene = load(CORRIDOR("r"));
    const world w = {scene, .doors = &(door_opening){.now = 600000, .before = 400000}};
    assert_int_equal(trace_fraction_with_lag(&w, at(1.5, 1.5), at(4, 0), 400000), 875000);
    assert_int_equal(trace_fraction_with_lag(&w, at(1.5, 1.5), at(4, 0), 600000), 500000);
    cub_scene_destroy(scene);
}

static void the_nearest_point_of_a_door_is_on_its_panel_or_its_cell(void **state) {
    (void)state;
    cub_scene *scene = load(TILES "1111111|1E0D0s1|1111111");
    const door_geometry plain = door_geometry_at(scene, (cell){3, 1});
    const door_geometry secret = door_geometry_at(scene, (cell){5, 1});
    const vec2 got[] = {door_nearest_point(&plain, at(1, 1.2)),
                        door_nearest_point(&plain, at(9, 9)),
                        door_nearest_point(&secret, at(1, 1.2))};
    const vec2 want[] = {at(3.5, 1.2), at(3.5, 2), at(5, 1.2)};
    assert_memory_equal(got, want, sizeof want);
    cub_scene_destroy(scene);
}

// An empty room inside walls. Its inside begins at (1, 1).
static cub_scene *load_room(int width, int height) {
    char *lines = calloc((size_t)width + 1, (size_t)height + 1);
    assert_non_null(lines);
    char *next = lines;
    for (int y = 0; y < height; y++, *next++ = '|') {
        for (int x = 0; x < width; x++) {
            *next++ = x == 0 || y == 0 || x == width - 1 || y == height - 1 ? '1' : '0';
        }
    }
    lines[width + 2] = 'N';
    cub_scene *scene = load(lines);
    free(lines);
    return scene;
}

static void a_line_across_the_widest_map_stays_accurate(void **state) {
    (void)state;
    cub_scene *scene = load_room(LIMIT_MAP_SIDE, 4);
    const world w = {.scene = scene};
    const trace_hit hit = world_trace(&w, at(1.25, 1.5), at(100001.25, 2.5), TRACE_DOORS);
    assert_true(hit.kind == HIT_WALL && cell_equals(hit.cell, (cell){65535, 2}));
    assert_int_equal(hit.point.x, at(65535, 0).x);
    assert_in_range(hit.point.y, 2155335, 2155340);
    assert_in_range(hit.distance, at(65533.749, 0).x, at(65533.751, 0).x);
    cub_scene_destroy(scene);
}

// The longer line is cut in two exactly at that corner.
static void no_line_slips_between_two_walls_that_meet_at_a_corner(void **state) {
    (void)state;
    cub_scene *scene = load_room(140, 140);
    scene->grid.cells[grid_index(&scene->grid, 101, 100)] = CELL_WALL;
    scene->grid.cells[grid_index(&scene->grid, 100, 101)] = CELL_WALL;
    const world w = {.scene = scene};
    for (int end = 110; end <= 200; end += 90) {
        assert_hit(world_trace(&w, at(2, 2), at(end, end), 0), HIT_WALL, (cell){100, 101},
                   FACE_NORTH, at(101, 101));
    }
    cub_scene_destroy(scene);
}

// Sprites and holes in a panel would show in the depths. A secret door is drawn as faces that move,
// but stops a line with its whole cell, so the two agree only when it is shut or fully open.
static void keep_what_stops_a_line(random_world *w, view *v) {
    cub_scene *scene = w->scene;
    scene->sprites.count = 0;
    v->sprite_instances[0] = (sprite_instance_list){0};
    v->eye_height = CELL / 2;
    v->pitch = v->lag = 0;
    for (uint32_t i = 0; i < scene->doors.count; i++) {
        const cell c = scene->doors.cells[i];
        tile *door = &scene->tiles[grid_at(&scene->grid, c.x, c.y)];
        door->picture = scene->tiles[CELL_WALL].faces[FACE_NORTH];
        if (door->secret) {
            const bool is_inside = cell_equals(c, vec2_cell((vec2){v->camera.x, v->camera.y}));
            w->doors[i].now = is_inside || w->doors[i].now > CELL / 2 ? CELL : 0;
        }
    }
}

static void the_renderer_finds_the_same_depths(void **state) {
    (void)state;
    enum { WIDTH = 64, HEIGHT = 3, SCENES = 40, VIEWS = 10 };
    rng r = {5};
    uint32_t wrong = 0;
    uint32_t doors_hit = 0;
    for (int round = 0; round < SCENES; round++) {
        random_world made = random_world_make(&r, "TILE * floor|");
        for (int n = 0; n < VIEWS; n++) {
            view v = random_world_view(&made, &r);
            keep_what_stops_a_line(&made, &v);
            test_frame frame =
                test_frame_of_view(&v, (cub_renderer_options){WIDTH, HEIGHT, 90, .threads = 1});
            const double heading = (double)v.camera.heading / DEGREE * M_PI / 180;
            const vec2 eye = {v.camera.x, v.camera.y};
            for (uint32_t x = 0; x < WIDTH; x++) {
                const double angle = atan((2.0 * x + 1) / WIDTH - 1);
                const vec2 line = at(15 * sin(heading + angle), -15 * cos(heading + angle));
                const trace_hit hit = world_trace(&(world){made.scene, .doors = made.doors}, eye,
                                                  vec2_add(eye, line), TRACE_DOORS);
                const double depth = (double)hit.distance / CELL * cos(angle);
                wrong += fabs(test_frame_depth(&frame, x, HEIGHT / 2) - depth) > 1e-3;
                doors_hit += hit.kind == HIT_DOOR;
            }
            test_frame_release(&frame);
        }
        cub_scene_destroy(made.scene);
    }
    assert_in_range(wrong, 0, 2); // a ray that grazes a corner may go either way
    assert_true(doors_hit > SCENES * VIEWS * WIDTH / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_is_hit_on_the_side_that_faces_the_line),
        cmocka_unit_test(doors_and_sprites_stop_a_line_where_they_are),
        cmocka_unit_test(between_ticks_a_door_is_where_the_frame_shows_it),
        cmocka_unit_test(the_nearest_point_of_a_door_is_on_its_panel_or_its_cell),
        cmocka_unit_test(a_line_across_the_widest_map_stays_accurate),
        cmocka_unit_test(no_line_slips_between_two_walls_that_meet_at_a_corner),
        cmocka_unit_test(the_renderer_finds_the_same_depths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
