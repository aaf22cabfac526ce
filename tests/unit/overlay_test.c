// Overlays as a caller sees them, and what the minimap's cone reaches.
#include <stdlib.h>
#include <string.h>

#include "cub3d_internal.h"
#include "game/step.h"
#include "support/memory_fs.h"
#include "support/test.h"
#include "ui/overlay/view_cone.h"

enum { GUARD = 0x5A, WIDTH = 640, HEIGHT = 400, BYTES = WIDTH * HEIGHT * 4 };

typedef struct fixture {
    memory_fs memory_fs;
    cub_scene *scene;
    cub_game *game;
} fixture;

static void fixture_open(fixture *w, const char *lines) {
    *w = (fixture){0};
    w->scene = memory_fs_load(&w->memory_fs, lines);
    assert_int_equal(cub_game_create(w->scene, &w->game), CUB_OK);
}

static void fixture_close(fixture *w) {
    cub_game_destroy(w->game);
    cub_scene_destroy(w->scene);
    memory_fs_clear(&w->memory_fs);
}

static void fixture_use(fixture *w) {
    cub_game_step(w->game, &(cub_input){.buttons = CUB_USE});
    for (int tick = 0; tick < 65; tick++) {
        cub_game_step(w->game, NULL);
    }
}

static void draw(const fixture *w, uint32_t width, uint32_t height, cub_frame frame,
                 cub_overlay o) {
    const cub_renderer_options options = {.width = width, .height = height, .threads = 1};
    cub_renderer *renderer;
    assert_int_equal(cub_renderer_create(&options, &renderer), CUB_OK);
    cub_renderer_draw_overlay(renderer, w->game, &frame, &o);
    cub_renderer_destroy(renderer);
}

static uint8_t *guarded(size_t size) {
    uint8_t *bytes = malloc(size);
    assert_non_null(bytes);
    return memset(bytes, GUARD, size);
}

// The second frame is upside down and misaligned, and has gaps that must stay as they are.
static void compare_layouts(const fixture *w, uint32_t width, uint32_t height, cub_overlay o) {
    const size_t row = (size_t)width * 4;
    const size_t stride = row + 5;
    const size_t size = 1 + stride * height;
    uint8_t *plain = guarded(row * height);
    uint8_t *want = guarded(size);
    uint8_t *got = guarded(size);
    draw(w, width, height, (cub_frame){.pixels = plain}, o);
    draw(w, width, height, (cub_frame){.pixels = got + size - stride, .stride = -(ptrdiff_t)stride},
         o);
    for (size_t y = 0; y < height; y++) {
        memcpy(want + size - (y + 1) * stride, plain + y * row, row);
    }
    assert_memory_equal(got, want, size);
    free(plain);
    free(want);
    free(got);
}

static void any_frame_is_safe(void **state) {
    (void)state;
    static const uint32_t sizes[][2] = {{1, 1},   {2, 7},     {9, 9},     {17, 30},   {64, 21},
                                        {99, 99}, {320, 200}, {16384, 3}, {3, 16384}, {700, 500}};
    char words[4000] = "";
    for (size_t i = 0; i + 1 < sizeof words; i++) {
        words[i] = (char)(1 + i * i % 251);
    }
    fixture w;
    fixture_open(&w, "11111|1ED01|11111");
    for (int i = 0; i < (int)(sizeof sizes / sizeof *sizes); i++) {
        compare_layouts(&w, sizes[i][0], sizes[i][1],
                        (cub_overlay){true, i - 5, words, words, .notice = words});
    }
    fixture_close(&w);
}

static void an_empty_overlay_draws_nothing(void **state) {
    (void)state;
    fixture w;
    fixture_open(&w, "111|1N1|111");
    uint8_t *want = guarded(BYTES);
    uint8_t *got = guarded(BYTES);
    draw(&w, WIDTH, HEIGHT, (cub_frame){.pixels = got}, (cub_overlay){.notice = ""});
    assert_memory_equal(got, want, BYTES);
    free(want);
    free(got);
    fixture_close(&w);
}

static uint8_t *minimap_of(const char *lines, bool uses) {
    fixture w;
    fixture_open(&w, lines);
    if (uses) {
        fixture_use(&w);
    }
    uint8_t *pixels = guarded(BYTES);
    draw(&w, WIDTH, HEIGHT, (cub_frame){.pixels = pixels}, (cub_overlay){.minimap = true});
    fixture_close(&w);
    return pixels;
}

static bool are_alike(uint8_t *a, uint8_t *b) {
    const bool alike = memcmp(a, b, BYTES) == 0;
    free(a);
    free(b);
    return alike;
}

#define TILES                                                                                      \
    "TILE s door secret texture=north.xpm|TILE t sprite texture=north.xpm|"                        \
    "TILE T sprite texture=north.xpm solid|TILE r door opens=rise|TILE p door opens=split|"
#define HALL(cell) TILES "1111111|1E" cell "0001|1111111"

static void the_minimap_tells_what_it_should_and_no_more(void **state) {
    (void)state;
    assert_true(are_alike(minimap_of(HALL("s"), false), minimap_of(HALL("1"), false)));
    assert_false(are_alike(minimap_of(HALL("s"), true), minimap_of(HALL("s"), false)));
    assert_false(are_alike(minimap_of(HALL("D"), true), minimap_of(HALL("D"), false)));
    assert_false(are_alike(minimap_of(HALL("D"), true), minimap_of(HALL("0"), false)));
    assert_false(are_alike(minimap_of(HALL("T"), false), minimap_of(HALL("0"), false)));
    assert_true(are_alike(minimap_of(HALL("t"), false), minimap_of(HALL("0"), false)));
}

static bool sees(const fixture *w, float x, float y) {
    const view v = game_view(w->game, 0);
    view_cone s;
    view_cone_cast(&s, &v, 1, 20);
    return view_cone_brightness(&s, x, y, 0.01F) > 0;
}

static void walls_and_the_field_of_view_cut_the_cone(void **state) {
    (void)state;
    fixture w;
    fixture_open(&w, "1111111|1000001|1000101|1000001|1000001|100N001|1111111");
    assert_true(sees(&w, 0, -4.4F) && sees(&w, -1.9F, -2) && sees(&w, 1, -2.4F));
    assert_false(sees(&w, 0, -4.6F) || sees(&w, -2.1F, -2) || sees(&w, 1.3F, -4));
    assert_false(sees(&w, 0, 0.3F));
    fixture_close(&w);
}

static void a_door_cuts_the_cone_until_it_opens(void **state) {
    (void)state;
    static const char *const halls[] = {HALL("D"), HALL("r"), HALL("p")};
    for (size_t i = 0; i < sizeof halls / sizeof *halls; i++) {
        fixture w;
        fixture_open(&w, halls[i]);
        assert_true(sees(&w, 0.9F, 0.1F));
        assert_false(sees(&w, 1.1F, 0.1F));
        fixture_use(&w);
        assert_true(sees(&w, 4.4F, 0.1F));
        fixture_close(&w);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_frame_is_safe),
        cmocka_unit_test(an_empty_overlay_draws_nothing),
        cmocka_unit_test(the_minimap_tells_what_it_should_and_no_more),
        cmocka_unit_test(walls_and_the_field_of_view_cut_the_cone),
        cmocka_unit_test(a_door_cuts_the_cone_until_it_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
