// Lamps in scenes with heights: what shadows them, and how they fade upwards.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "render/light_slice.h"
#include "support/assert_findings.h"
#include "support/random_heights.h"
#include "support/test.h"

#define DARK "AMBIENT 0,0,0|TILE * floor light=255,255,255 radius=6|"
#define OUTDOORS DARK "SKY north.xpm|TILE , floor ceiling=9,9,9|"

enum { SIDE = 10, MAX_DOORS = SIDE * SIDE };

typedef struct fixture {
    cub_scene *scene;
    door_opening doors[MAX_DOORS];
    lift_rise lifts[MAX_DOORS];
    view view;
    camera camera;
} fixture;

static void fixture_start(fixture *f, cub_scene *scene) {
    *f = (fixture){scene, .view = {.scene = scene, .doors = f->doors, .lifts = f->lifts}};
}

static void fixture_load(fixture *f, const char *rest) {
    memory_fs d = {0};
    fixture_start(f, memory_fs_load(&d, rest));
    memory_fs_clear(&d);
}

static void assert_near(double got, double want, double margin) {
    if (fabs(got - want) > margin) {
        fail_msg("%g is not within %g of %g", got, margin, want);
    }
}

static double brightness(light_rgb light) {
    return (double)light.of[0] / LIGHT_ONE;
}

static double in_middle(const fixture *f, light_slice s) {
    const light_square sum = light_slice_sum(&s, &f->view, f->camera.eye);
    return brightness(add_square((light_rgb){{0}}, &sum, 0.5, 0.5));
}

// In the middle of a cell of row 1.
static double light_of(const char *rest, light_slice (*plane)(const view *, cell), int32_t x) {
    fixture f;
    fixture_load(&f, rest);
    const double light = in_middle(&f, plane(&f.view, (cell){x, 1}));
    cub_scene_destroy(f.scene);
    return light;
}

static double unshadowed(double distance) {
    const double share = fmin(distance / 6, 1);
    return 1.5 * pow(1 - share * share, 2) / (1 + 3 * share * share);
}

// The lamp's level has its middle at 0.625.
static void light_fades_with_distance_in_height_too(void **state) {
    (void)state;
    fixture f;
    fixture_load(&f, DARK "11111|1*0N1|11111||CEILINGS 1|.....|.555.");
    for (int n = 4; n < 156; n++) {
        const double z = n / 32.0;
        const double distance = hypot(2.5, z - 0.625);
        const double facing = 0.5 + 0.5 * pow(2.5 / distance, 2);
        assert_near(brightness(light_on_sprite(&f.view, (point){3.5, 1.5}, z)),
                    unshadowed(hypot(2, z - 0.625)), 0.015);
        const light_line side = light_on_face(&f.view, f.camera.eye, (cell){3, 1}, FACE_EAST, z);
        assert_near(brightness(add_line((light_rgb){{0}}, &side, 0.5)),
                    unshadowed(distance) * facing, 0.015);
    }
    assert_near(in_middle(&f, light_slice_of_ceiling(&f.view, (cell){1, 1})), unshadowed(4.25),
                0.01);
    cub_scene_destroy(f.scene);
}

static void a_lamp_is_at_its_floor_plus_its_lift(void **state) {
    (void)state;
#define HANGING(lift)                                                                              \
    DARK "TILE c sprite texture=north.xpm light=255,255,255 radius=6 lift=" lift                   \
         "|1111|1cN1|1111||FLOORS 1|....|.20.||CEILINGS 1|....|.66."
    assert_near(light_of(HANGING("1"), light_slice_of_floor, 1), unshadowed(1), 0.01);
    assert_near(light_of(HANGING("3"), light_slice_of_floor, 1), unshadowed(3), 0.01);
    assert_near(light_of(HANGING("3"), light_slice_of_ceiling, 1), unshadowed(0.75), 0.01);
}

static void light_passes_a_low_wall_and_not_a_high_one(void **state) {
    (void)state;
#define GARDEN(top) OUTDOORS "1111111|1*100N1|1111111||CEILINGS 0.25|.......|.." top
    assert_true(light_of(GARDEN("1"), light_slice_of_top, 2) > 0.9 * unshadowed(1.1));
    assert_true(light_of(GARDEN("1"), light_slice_of_floor, 4) > 0.1);
    assert_true(light_of(GARDEN("4"), light_slice_of_floor, 4) == 0);
}

static void a_balcony_is_not_lit_through_its_floor(void **state) {
    (void)state;
#define BALCONY DARK "111111|1*00N1|111111||FLOORS 1|......|...22.||CEILINGS 1|......|.4444."
    assert_true(light_of(BALCONY, light_slice_of_floor, 3) < 0.05);
    assert_true(light_of(BALCONY, light_slice_of_floor, 4) == 0);
    assert_true(light_of(BALCONY, light_slice_of_ceiling, 3) > 0.1);
}

static void a_roof_stops_light_from_above_and_from_below(void **state) {
    (void)state;
#define LAMP_INSIDE OUTDOORS "TILE o floor ceiling=9,9,9 light=255,255,255|1111|1oN1|1111||FLOORS 1"
#define LAMP_ABOVE OUTDOORS "111111|1*1,N1|111111||FLOORS 1|......|.3"
    assert_true(light_of(LAMP_INSIDE, light_slice_of_ceiling, 1) > 1);
    assert_true(light_of(LAMP_INSIDE, light_slice_of_top, 1) == 0);
    assert_true(light_of(LAMP_ABOVE, light_slice_of_top, 3) > 0.1);
    assert_true(light_of(LAMP_ABOVE, light_slice_of_ceiling, 3) == 0);
    assert_true(light_of(LAMP_ABOVE, light_slice_of_floor, 3) == 0);
}

static void the_wall_above_a_window_casts_a_shadow(void **state) {
    (void)state;
#define HALLS(c)                                                                                   \
    DARK "TILE w window texture=north.xpm|111111|1*0" c "N1|111111||CEILINGS 1|......|.4444."
    assert_true(light_of(HALLS("w"), light_slice_of_floor, 4) ==
                light_of(HALLS("0"), light_slice_of_floor, 4));
    assert_true(light_of(HALLS("0"), light_slice_of_ceiling, 4) > 0.1);
    assert_true(light_of(HALLS("w"), light_slice_of_ceiling, 4) < 0.01);
}

static void a_lift_has_the_light_of_its_present_height(void **state) {
    (void)state;
    fixture f;
    fixture_load(&f, DARK "TILE L floor rises=3|11111|1*LN1|11111||CEILINGS 1|.....|.555.");
    for (int32_t rise = CELL / 4; rise <= 3 * CELL; rise += CELL / 10) {
        f.lifts[0] = (lift_rise){rise, rise};
        assert_near(in_middle(&f, light_slice_of_floor(&f.view, (cell){2, 1})),
                    unshadowed(hypot(1, (double)rise / CELL - 0.625)), 0.015);
    }
    cub_scene_destroy(f.scene);
}

static double light_at_random(const fixture *f, rng r) {
    const point at = {rng_between(&r, 0, SIDE), rng_between(&r, 0, SIDE)};
    return brightness(light_on_sprite(&f->view, at, rng_between(&r, 0, 4)));
}

static void set_doors(fixture *f, int32_t opening) {
    for (size_t i = 0; i < MAX_DOORS; i++) {
        f->doors[i] = (door_opening){opening, opening};
    }
}

// AMBIENT is the last line before the map.
static void turn_doors_into_bars(char *text) {
    char *c = strchr(strstr(text, "AMBIENT"), '|');
    for (int i = 0; i < SIDE * (SIDE + 1); i++, c++) {
        *c = strchr("abc", *c) ? 'd' : *c;
    }
}

// Bars stop no light, so nothing of it is kept apart. Each share is rounded, hence the margin.
static void open_doors_pass_what_bars_do(void **state) {
    (void)state;
    size_t dimmed = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        rng r = {seed};
        memory_fs d = {0};
        random_heights_put_images(&d, &r);
        const uint32_t features = WITH_DOORS | WITH_LAMPS | (seed % 2 ? WITH_LAYERS : 0);
        random_heights made = random_heights_text(&r, features, SIDE);
        fixture doors, bars;
        fixture_start(&doors, memory_fs_load(&d, made.text));
        turn_doors_into_bars(made.text);
        fixture_start(&bars, memory_fs_load(&d, made.text));
        for (int i = 0; i < 500; i++, rng_next(&r)) {
            set_doors(&doors, 0);
            const double shut = light_at_random(&doors, r);
            set_doors(&doors, CELL);
            assert_near(light_at_random(&doors, r), light_at_random(&bars, r), 0.03);
            dimmed += shut < light_at_random(&doors, r) - 0.05;
        }
        cub_scene_destroy(doors.scene);
        cub_scene_destroy(bars.scene);
        memory_fs_clear(&d);
    }
    assert_true(dimmed > 20);
}

static void too_much_light_is_refused(void **state) {
    (void)state;
    char stars[101] = {0}, walls[104] = {0}, text[512];
    memset(stars, '*', sizeof stars - 1);
    memset(walls, '1', sizeof walls - 1);
    (void)snprintf(text, sizeof text,
                   MEMORY_FS_HEADER "TILE * floor light=9,9,9 radius=16|%s|1N%s1|%s||CEILINGS 1|z",
                   walls, stars, walls);
    assert_scene(CUB_RULES_DEFAULT, text, "8:1 limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_fades_with_distance_in_height_too),
        cmocka_unit_test(a_lamp_is_at_its_floor_plus_its_lift),
        cmocka_unit_test(light_passes_a_low_wall_and_not_a_high_one),
        cmocka_unit_test(a_balcony_is_not_lit_through_its_floor),
        cmocka_unit_test(a_roof_stops_light_from_above_and_from_below),
        cmocka_unit_test(the_wall_above_a_window_casts_a_shadow),
        cmocka_unit_test(a_lift_has_the_light_of_its_present_height),
        cmocka_unit_test(open_doors_pass_what_bars_do),
        cmocka_unit_test(too_much_light_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
