// Random worlds with heights and mechanisms, against the ray tracer of support/ray_tracer.c.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/macros.h"
#include "render/heights/wedge.h"
#include "render/renderer.h"
#include "support/random_heights.h"
#include "support/random_world.h"
#include "support/ray_tracer.h"
#include "support/test.h"
#include "support/test_frame.h"
#include "world/heights.h"

enum { SIDE = 8, CELLS = SIDE * SIDE, SPRITES = 4, VIEWS = 4 };
enum { WITH_ALL_BUT_LAMPS = (WITH_ITEMS - 1) & ~WITH_LAMPS };

// An edge this near a pixel's centre, in pixels, may fall on either side of it.
#define ROUNDING (1.0 / 32)

// A scene and its moving parts, which a view borrows.
typedef struct fixture {
    rng r;
    uint32_t features;
    cub_scene *scene;
    door_opening doors[CELLS];
    lift_rise lifts[CELLS];
    bool switches[CELLS];
    sprite_instance sprites[SPRITES];
} fixture;

static uint64_t seed_count(uint64_t usual) {
    return getenv("CUB3D_FULL") ? 10 * usual : usual;
}

static void fixture_load(fixture *f, uint64_t seed, uint32_t features) {
    *f = (fixture){{seed * 7919 + features}, features, .scene = NULL};
    f->scene = random_heights_load(&f->r, features, SIDE);
}

// Often one end or the other.
static int32_t random_part(rng *r, fixed whole) {
    return (int32_t)((double)whole * fmax(fmin(rng_between(r, -0.4, 1.2), 1), 0));
}

static void move_mechanisms(fixture *f) {
    const mechanisms *m = &f->scene->mechanisms;
    for (size_t i = 0; i < CELLS; i++) {
        f->doors[i].now = random_part(&f->r, CELL);
        f->doors[i].before = rng_below(&f->r, 2) ? random_part(&f->r, CELL) : f->doors[i].now;
        f->switches[i] = rng_below(&f->r, 2);
    }
    for (uint32_t i = 0; i < m->lift_cells.count; i++) {
        const cell c = m->lift_cells.cells[i];
        const fixed travel = scene_tile(f->scene, c.x, c.y)->platform.rises;
        f->lifts[m->lift_of[i]].now = random_part(&f->r, travel);
        f->lifts[m->lift_of[i]].before = random_part(&f->r, travel);
    }
}

static cell random_floor(fixture *f) {
    for (;;) {
        const uint32_t i = rng_below(&f->r, CELLS);
        const cell c = {(int32_t)(i % SIDE), (int32_t)(i / SIDE)};
        const tile *t = scene_tile(f->scene, c.x, c.y);
        if (tile_is_walkable(t) && !t->secret) {
            return c;
        }
    }
}

static fixed random_within(rng *r, int32_t whole) {
    return (fixed)whole * CELL + 1 + rng_below(r, CELL - 1);
}

static sprite_instance random_sprite(fixture *f, cell in) {
    sprite_instance s = {.picture = f->scene->tiles['t'].picture.frames[0]};
    s.size = CELL / 10 + (int32_t)rng_below(&f->r, CELL);
    s.lift = (int32_t)rng_below(&f->r, CELL / 2);
    s.glows = rng_below(&f->r, 2);
    s.x = random_within(&f->r, in.x);
    s.y = random_within(&f->r, in.y);
    s.x_before = random_within(&f->r, in.x);
    s.y_before = random_within(&f->r, in.y);
    s.z_before = scene_heights(f->scene, in).floor;
    s.z = s.z_before + (int32_t)rng_below(&f->r, CELL / 2);
    return s;
}

// From the middle of a cell, square to the map, many edges fall right between two pixels.
static void place_camera(fixture *f, view *v, cell in, bool is_aligned) {
    const world w = view_world(v);
    const fixed feet = world_floor_with_lag(&w, in, v->lag);
    const fixed headroom = MIN(world_ceiling(&w, in) - feet, (fixed)3 * CELL);
    if (is_aligned) {
        v->camera = (pose){(fixed)in.x * CELL + CELL / 2, (fixed)in.y * CELL + CELL / 2,
                           (fixed)rng_below(&f->r, 4) * QUARTER_TURN};
        v->eye_height = feet + MIN(headroom, CELL) / 2;
        return;
    }
    v->camera.x = random_within(&f->r, in.x);
    v->camera.y = random_within(&f->r, in.y);
    v->camera.heading = rng_below(&f->r, FULL_TURN);
    v->eye_height = feet + headroom / 10 + rng_below(&f->r, (uint32_t)headroom * 8 / 10);
    v->pitch = (fixed)rng_below(&f->r, QUARTER_TURN) - QUARTER_TURN / 2;
}

static view random_view(fixture *f, bool is_aligned) {
    view v = {.scene = f->scene, .doors = f->doors, .lifts = f->lifts, .switches = f->switches};
    v.tick = rng_below(&f->r, 1000);
    v.lag = rng_below(&f->r, CELL);
    move_mechanisms(f);
    cell in = random_floor(f);
    while (is_aligned && tile_has_panel(scene_tile(f->scene, in.x, in.y))) {
        in = random_floor(f);
    }
    place_camera(f, &v, in, is_aligned);
    if (f->features & WITH_SPRITES) {
        for (size_t i = 0; i < SPRITES; i++) {
            f->sprites[i] = random_sprite(f, random_floor(f));
        }
        v.sprite_instances[0] = sprite_instance_list_of(f->sprites, SPRITES);
        v.reflection = random_sprite(f, in);
        v.reflection.id = LIMIT_OBJECTS + SPRITES;
    }
    return v;
}

static cub_renderer_options random_options(rng *r, uint32_t most_side) {
    cub_renderer_options o = {.threads = 1, .filter = CUB_FILTER_NEAREST};
    o.width = 17 + rng_below(r, most_side);
    o.height = 17 + rng_below(r, most_side);
    o.fov = 30 + rng_below(r, 110);
    return o;
}

static traced_pixel trace_at(const view *v, const cub_renderer_options *o, double x, double y) {
    const double pixel = 2 * tan(o->fov * M_PI / 360) / o->width;
    return ray_trace(v, (x + 0.5 - o->width / 2.0) * pixel, (o->height / 2.0 - y - 0.5) * pixel);
}

static bool has_color(const view *v, const traced_pixel *want, uint32_t color) {
    const double tolerance = v->scene->fog.distance ? 1.1 : 0;
    bool agrees = color >> 24 == 0;
    for (int c = 0; c < 3; c++) {
        agrees &= fabs((color >> 8 * c & 0xFF) - want->color[c]) <= tolerance;
    }
    return agrees;
}

static bool has_depth(const traced_pixel *want, float depth) {
    return fabs(depth - want->depth) <= 1e-4 * (1 + want->depth);
}

// Counts of pixels.
typedef struct comparison {
    uint32_t compared;
    uint32_t wrong;       // unlike the ray through its centre
    uint32_t unexplained; // with a colour that no ray near its centre has
    uint32_t cracks;      // behind the closed surfaces that those rays end on
} comparison;

static void compare_with_near_rays(comparison *sum, const view *v, const cub_renderer_options *o,
                                   const test_frame *got, uint32_t x, uint32_t y) {
    static const double offsets[] = {-ROUNDING, -1e-5, 0, 1e-5, ROUNDING};
    bool has_its_color = false;
    double deepest = 0;
    for (size_t i = 0; i < COUNT_OF(offsets) * COUNT_OF(offsets); i++) {
        const traced_pixel near =
            trace_at(v, o, x + offsets[i % COUNT_OF(offsets)], y + offsets[i / COUNT_OF(offsets)]);
        if (near.hops > TRACER_MAX_HOPS) {
            return;
        }
        has_its_color |= has_color(v, &near, test_frame_pixel(got, x, y));
        deepest = near.has_holes ? INFINITY : fmax(deepest, near.depth);
    }
    sum->unexplained += !has_its_color;
    sum->cracks += test_frame_depth(got, x, y) > deepest * 1.001;
}

static comparison compare_frame(const view *v, const cub_renderer_options *o) {
    test_frame got = test_frame_of_view(v, *o);
    comparison sum = {0};
    for (uint32_t i = 0; i < o->width * o->height; i++) {
        const uint32_t x = i % o->width, y = i / o->width;
        const traced_pixel want = trace_at(v, o, x, y);
        assert_true(got.pixels[i] != TEST_FRAME_UNWRITTEN && got.depths[i] >= 0);
        if (want.hops > TRACER_MAX_HOPS) {
            continue;
        }
        sum.compared++;
        if (!has_color(v, &want, got.pixels[i]) || !has_depth(&want, got.depths[i])) {
            sum.wrong++;
            compare_with_near_rays(&sum, v, o, &got, x, y);
        }
    }
    test_frame_release(&got);
    return sum;
}

// An aligned view has whole rows of pixels right on an edge, which may go either way. A few show
// the texel at the other end of the texture, or a surface that lies between two such edges.
static bool is_good(comparison sum, bool is_aligned) {
    return sum.cracks == 0 &&
           (is_aligned ? sum.unexplained * 50 <= sum.compared
                       : sum.unexplained == 0 && sum.wrong * 100 <= sum.compared);
}

static void assert_frames_agree(uint32_t features) {
    uint32_t failures = 0;
    for (uint64_t seed = 0; seed < seed_count(10); seed++) {
        fixture f;
        fixture_load(&f, seed, features | (seed % 2 ? WITH_SKY : 0));
        for (int n = 0; n < VIEWS; n++) {
            const view v = random_view(&f, n == 0);
            const cub_renderer_options o = random_options(&f.r, 32);
            const comparison sum = compare_frame(&v, &o);
            if (!is_good(sum, n == 0)) {
                print_error("seed %u, view %d: of %u pixels, %u wrong, %u unexplained, %u cracks\n",
                            (unsigned)seed, n, sum.compared, sum.wrong, sum.unexplained,
                            sum.cracks);
                failures++;
            }
        }
        cub_scene_destroy(f.scene);
    }
    assert_int_equal(failures, 0);
}

static void heights_and_lifts_agree(void **state) {
    (void)state;
    assert_frames_agree(WITH_LAYERS | WITH_LIFTS);
}

static void doors_windows_and_switches_agree(void **state) {
    (void)state;
    assert_frames_agree(WITH_LAYERS | WITH_LIFTS | WITH_DOORS | WITH_WINDOWS | WITH_CHANNELS);
}

// Rays that miss it on its left and on its right end on the same wall.
static void a_panel_with_no_jamb_shows_from_nearly_edge_on(void **state) {
    (void)state;
    memory_fs d = {0};
    cub_scene *scene =
        memory_fs_load(&d, "TILE w window texture=east.xpm|111111|100001|1w00N1|100001|111111");
    const cub_renderer_options o = {
        .width = 64, .height = 8, .fov = 60, .threads = 1, .filter = CUB_FILTER_NEAREST};
    for (fixed y = CELL * 21 / 10; y < 3 * CELL; y += CELL / 7) {
        const view v = {scene, {CELL * 13 / 4, y, 3 * QUARTER_TURN}, .eye_height = CELL / 2};
        assert_true(is_good(compare_frame(&v, &o), false));
    }
    cub_scene_destroy(scene);
    memory_fs_clear(&d);
}

static void secret_doors_agree(void **state) {
    (void)state;
    assert_frames_agree(WITH_LAYERS | WITH_SECRETS);
}

static void sprites_and_fog_agree(void **state) {
    (void)state;
    assert_frames_agree(WITH_LAYERS | WITH_SPRITES | WITH_FOG);
}

static void portals_and_mirrors_agree(void **state) {
    (void)state;
    assert_frames_agree(WITH_LAYERS | WITH_PORTALS | WITH_MIRRORS);
}

static void everything_together_agrees(void **state) {
    (void)state;
    assert_frames_agree(WITH_ALL_BUT_LAMPS);
    assert_frames_agree(WITH_ALL_BUT_LAMPS & ~(WITH_LAYERS | WITH_FOG));
}

enum { FIELD_SIDE = 44 };

// Writes a layer in which about one cell in `rarity` differs from `usual`.
static char *put_field_layer(char *to, rng *r, const char *heading, char usual, uint32_t rarity) {
    to += snprintf(to, FIELD_SIDE, "||%s", heading);
    for (int i = 0; i < FIELD_SIDE * FIELD_SIDE; i++) {
        if (i % FIELD_SIDE == 0) {
            *to++ = '|';
        }
        *to++ = (char)(usual + (rng_below(r, rarity) ? 0 : (int)rng_below(r, 6)));
    }
    return to;
}

// A plain scene of many blocks, with few walls. Its floor, or its ceiling, or both, are uneven.
static cub_scene *load_field(rng *r, memory_fs *d) {
    static const uint32_t rarities[] = {1, 30, 300};
    char text[4 * FIELD_SIDE * FIELD_SIDE] = "";
    char *to = text;
    for (int y = 0; y < FIELD_SIDE; y++) {
        *to++ = '|';
        for (int x = 0; x < FIELD_SIDE; x++) {
            const bool is_wall =
                MIN(x, y) == 0 || MAX(x, y) == FIELD_SIDE - 1 || rng_below(r, 300) == 0;
            *to++ = (char)(x == 1 && y == 1 ? 'N' : is_wall ? '1' : '0');
        }
    }
    to = put_field_layer(to, r, "FLOORS 0.1", '0', rarities[rng_below(r, COUNT_OF(rarities))]);
    put_field_layer(to, r, "CEILINGS 0.1", 'k', rarities[rng_below(r, COUNT_OF(rarities))]);
    return memory_fs_load(d, text);
}

static view view_of_field(rng *r, const cub_scene *scene) {
    cell in = {0, 0};
    while (!tile_is_walkable(scene_tile(scene, in.x, in.y))) {
        in = (cell){(int32_t)rng_below(r, FIELD_SIDE), (int32_t)rng_below(r, FIELD_SIDE)};
    }
    view v = {.scene = scene};
    v.camera.x = random_within(r, in.x);
    v.camera.y = random_within(r, in.y);
    v.camera.heading = rng_below(r, FULL_TURN);
    v.eye_height = CELL * 6 / 10 + rng_below(r, CELL);
    return v;
}

static void rays_that_skip_uneven_blocks_agree(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < seed_count(30); seed++) {
        rng r = {seed};
        memory_fs d = {0};
        cub_scene *scene = load_field(&r, &d);
        const view v = view_of_field(&r, scene);
        cub_renderer_options o = random_options(&r, 32);
        o.fov = 5 + rng_below(&r, 20); // only rays near the horizon cross several blocks
        assert_true(is_good(compare_frame(&v, &o), false));
        cub_scene_destroy(scene);
        memory_fs_clear(&d);
    }
}

// Only then is a plain scene's frame filled beforehand.
enum { YARD_SIDE = 20 };

// Fills a random rectangle inside the yard's walls.
static void fill_yard(char (*rows)[YARD_SIDE + 1], rng *r, char glyph, uint32_t most_width,
                      uint32_t most_height) {
    const uint32_t left = 2 + rng_below(r, YARD_SIDE - 3);
    const uint32_t top = 2 + rng_below(r, YARD_SIDE - 3);
    const uint32_t right = left + 1 + rng_below(r, most_width);
    const uint32_t bottom = top + 1 + rng_below(r, most_height);
    for (uint32_t y = top; y < MIN(bottom, YARD_SIDE - 1); y++) {
        memset(&rows[y][left], glyph, MIN(right, YARD_SIDE - 1) - left);
    }
}

// Terraces under the sky, crossed by long rows of railings.
static cub_scene *load_yard(rng *r, memory_fs *d) {
    char map[YARD_SIDE][YARD_SIDE + 1];
    char floors[YARD_SIDE][YARD_SIDE + 1];
    for (int y = 0; y < YARD_SIDE; y++) {
        memset(map[y], y % (YARD_SIDE - 1) ? '0' : '1', YARD_SIDE);
        memset(floors[y], '0', YARD_SIDE);
        map[y][0] = map[y][YARD_SIDE - 1] = '1';
        map[y][YARD_SIDE] = floors[y][YARD_SIDE] = '|';
    }
    for (int i = 0; i < 8; i++) {
        fill_yard(map, r, 'w', i % 2 ? 1 : YARD_SIDE, i % 2 ? YARD_SIDE : 1);
        fill_yard(floors, r, (char)('0' + rng_below(r, 10)), 9, 9);
    }
    map[1][1] = 'N';
    const uint32_t hole = TEXEL_TRANSPARENT;
    memory_fs_put_xpm(d, "rail.xpm", 2, 3, (uint32_t[]){hole, hole, 0xFF0000, hole, hole, 0xFF});
    char text[3 * sizeof map];
    snprintf(text, sizeof text, "SKY east.xpm|TILE w window texture=rail.xpm|%.*s|FLOORS 0.3|%.*s",
             (int)sizeof map, (char *)map, (int)sizeof floors, (char *)floors);
    return memory_fs_load(d, text);
}

static void rows_of_windows_on_terraces_agree(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < seed_count(40); seed++) {
        rng r = {seed};
        memory_fs d = {0};
        cub_scene *scene = load_yard(&r, &d);
        const cell in = {1 + (int32_t)rng_below(&r, YARD_SIDE - 2),
                         1 + (int32_t)rng_below(&r, YARD_SIDE - 2)};
        view v = {.scene = scene};
        v.camera.x = random_within(&r, in.x);
        v.camera.y = random_within(&r, in.y);
        v.camera.heading = rng_below(&r, FULL_TURN);
        v.eye_height = scene_heights(scene, in).floor + (fixed)(CELL / 4 + rng_below(&r, 2 * CELL));
        const cub_renderer_options o = random_options(&r, 64);
        assert_true(is_good(compare_frame(&v, &o), false));
        cub_scene_destroy(scene);
        memory_fs_clear(&d);
    }
}

static void a_plain_scene_is_the_same_with_no_depth_buffer(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < seed_count(10); seed++) {
        rng r = {seed};
        memory_fs d = {0};
        cub_scene *scene = load_field(&r, &d);
        view v = view_of_field(&r, scene);
        v.pitch = (fixed)rng_below(&r, QUARTER_TURN) - QUARTER_TURN / 2;
        cub_renderer_options o = random_options(&r, 300);
        o.threads = 1 + rng_below(&r, 3);
        test_frame want = test_frame_of_view(&v, o);
        const size_t bytes = sizeof(uint32_t) * o.width * o.height;
        uint8_t *got = calloc(1, bytes);
        cub_renderer *renderer = NULL;
        assert_int_equal(cub_renderer_create(&o, &renderer), CUB_OK);
        renderer_draw(renderer, &v, (canvas){got, (ptrdiff_t)o.width * PIXEL_BYTES}, NULL);
        assert_memory_equal(got, want.pixels, bytes);
        cub_renderer_destroy(renderer);
        free(got);
        test_frame_release(&want);
        cub_scene_destroy(scene);
        memory_fs_clear(&d);
    }
}

static void kernels_and_threads_give_the_same_bytes(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < seed_count(40); seed++) {
        fixture f;
        fixture_load(&f, seed, WITH_EVERYTHING & ~(seed % 3 ? 0U : WITH_SKY | WITH_FOG));
        const view v = random_view(&f, seed % 5 == 0);
        cub_renderer_options o = random_options(&f.r, 300);
        o.filter = seed % 2 ? CUB_FILTER_MIPMAP : CUB_FILTER_NEAREST;
        o.fov = 1 + rng_below(&f.r, 179);
        o.simd = "scalar";
        test_frame want = test_frame_of_view(&v, o);
        for (size_t k = 0; (o.simd = cub_simd_name(k)) != NULL; k++) {
            o.threads = 1 + rng_below(&f.r, 5);
            test_frame got = test_frame_of_view(&v, o);
            assert_memory_equal(got.pixels, want.pixels, sizeof(uint32_t) * o.width * o.height);
            assert_memory_equal(got.depths, want.depths, sizeof(float) * o.width * o.height);
            test_frame_release(&got);
        }
        test_frame_release(&want);
        cub_scene_destroy(f.scene);
    }
}

static void two_threads_may_share_a_slab(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < seed_count(12); seed++) {
        fixture f;
        fixture_load(&f, seed, WITH_EVERYTHING & ~(seed % 3 ? 0U : WITH_SKY));
        const view v = random_view(&f, false);
        cub_renderer_options o = random_options(&f.r, 250);
        o.width = SLAB_COLUMNS / 2 + 1 + rng_below(&f.r, SLAB_COLUMNS);
        test_frame want = test_frame_of_view(&v, o);
        o.threads = 3 + (uint32_t)seed % 2;
        test_frame got = test_frame_of_view(&v, o);
        assert_memory_equal(got.pixels, want.pixels, sizeof(uint32_t) * o.width * o.height);
        assert_memory_equal(got.depths, want.depths, sizeof(float) * o.width * o.height);
        for (uint32_t i = 0; i < o.width * o.height; i++) {
            assert_true(got.pixels[i] != TEST_FRAME_UNWRITTEN);
        }
        test_frame_release(&got);
        test_frame_release(&want);
        cub_scene_destroy(f.scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heights_and_lifts_agree),
        cmocka_unit_test(doors_windows_and_switches_agree),
        cmocka_unit_test(a_panel_with_no_jamb_shows_from_nearly_edge_on),
        cmocka_unit_test(secret_doors_agree),
        cmocka_unit_test(sprites_and_fog_agree),
        cmocka_unit_test(portals_and_mirrors_agree),
        cmocka_unit_test(everything_together_agrees),
        cmocka_unit_test(rays_that_skip_uneven_blocks_agree),
        cmocka_unit_test(rows_of_windows_on_terraces_agree),
        cmocka_unit_test(a_plain_scene_is_the_same_with_no_depth_buffer),
        cmocka_unit_test(kernels_and_threads_give_the_same_bytes),
        cmocka_unit_test(two_threads_may_share_a_slab),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
