// Heights and mechanisms on the minimap, and the words of signs on the HUD.
#include <stdlib.h>

#include "game/step.h"
#include "render/kernels/kernel.h"
#include "support/game_fixture.h"
#include "support/test.h"
#include "ui/hud/gauges.h"
#include "ui/hud/hud.h"
#include "ui/overlay/minimap.h"
#include "ui/overlay/view_cone.h"

enum { SIDE = 640, ZOOM = 2, CELL_PIXELS = SIDE * 3 / 10 / 19 };

static clipped_canvas blank_canvas(int32_t width, int32_t height) {
    uint8_t *pixels = calloc((size_t)width * (size_t)height, PIXEL_BYTES);
    assert_non_null(pixels);
    return (clipped_canvas){
        {pixels, (ptrdiff_t)width * PIXEL_BYTES}, {0, 0, width, height}, kernel_at(0)};
}

static uint32_t pixel_at(const clipped_canvas *c, int32_t x, int32_t y) {
    uint32_t pixel;
    memcpy(&pixel, canvas_at(c->canvas, x, y), sizeof pixel);
    return pixel;
}

// The minimap's colour at a point of the map.
static uint32_t minimap_color(const view *v, double x, double y) {
    const clipped_canvas c = blank_canvas(SIDE, SIDE);
    const grid *g = &v->scene->grid;
    const map_knowledge all = {.bounds.last = {g->width - 1, g->height - 1}};
    minimap_draw(&c, v, &all, 0.1F, ZOOM);
    const rect box = minimap_box(c.clip);
    const int32_t middle_x = box.x + box.width / 2;
    const int32_t middle_y = box.y + box.height / 2;
    const uint32_t color =
        pixel_at(&c, (int32_t)(middle_x + (x - fixed_to_cells(v->camera.x)) * CELL_PIXELS),
                 (int32_t)(middle_y + (y - fixed_to_cells(v->camera.y)) * CELL_PIXELS));
    free(canvas_at(c.canvas, 0, 0));
    return color;
}

static uint32_t green(uint32_t color) {
    return color >> 8 & 0xFF;
}

static void the_minimap_shades_heights_and_marks_ledges(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "111111111|1N0000001|111111111||FLOORS 0.25|.|...1.4.8");
    const view v = game_view(p.game, 0);
    assert_true(green(minimap_color(&v, 3.5, 1.5)) > green(minimap_color(&v, 2.5, 1.5)));
    assert_true(green(minimap_color(&v, 5.5, 1.5)) > green(minimap_color(&v, 3.5, 1.5)));
    assert_true(green(minimap_color(&v, 7.5, 1.5)) > green(minimap_color(&v, 5.5, 1.5)));
    assert_true(green(minimap_color(&v, 5.05, 1.5)) > green(minimap_color(&v, 3.05, 1.5)) + 64);
    play_end(&p);
}

static void the_minimap_tells_mechanisms_apart_and_matches_pairs(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE a floor teleport=one|TILE b floor teleport=one|TILE c floor teleport=two|"
                   "TILE L floor rises=1 receives=x|TILE ~ floor damage=1|TILE M wall mirror|"
                   "TILE s switch texture=north.xpm sends=x|TILE w window texture=north.xpm|"
                   "TILE P portal link=three|"
                   "1111111111|1N00000001|1acL~0bcw1|1sMP1P1111");
    view v = game_view(p.game, 0);
    assert_int_equal(minimap_color(&v, 1.55, 2.55), minimap_color(&v, 6.55, 2.55));
    assert_int_equal(minimap_color(&v, 2.55, 2.55), minimap_color(&v, 7.55, 2.55));
    assert_int_equal(minimap_color(&v, 3.55, 3.95), minimap_color(&v, 5.55, 3.95));
    static const double marks[][2] = {{1.55, 2.55}, {2.55, 2.55}, {3.55, 2.35}, {4.55, 2.55},
                                      {5.55, 2.55}, {8.55, 2.55}, {1.55, 3.55}, {2.55, 3.15},
                                      {3.55, 3.95}, {4.55, 3.15}};
    uint32_t colors[COUNT_OF(marks)];
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        colors[i] = minimap_color(&v, marks[i][0], marks[i][1]);
        for (size_t j = 0; j < i; j++) {
            assert_int_not_equal(colors[i], colors[j]);
        }
    }
    v.switches = (const bool[]){true};
    assert_true(green(minimap_color(&v, 1.55, 3.55)) > green(colors[6]));
    play_end(&p);
}

static void the_cone_passes_a_window_and_a_step_but_not_a_high_ledge(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE w window texture=north.xpm|11111111|1Ew00001|11111111||"
                   "FLOORS 0.25|.|...1133");
    const view v = game_view(p.game, 0);
    view_cone cone;
    view_cone_cast(&cone, &v, 1, 20);
    assert_true(view_cone_brightness(&cone, 3.4F, 0, 0.01F) > 0);
    assert_true(view_cone_brightness(&cone, 3.6F, 0, 0.01F) == 0);
    play_end(&p);
}

// The pixels of letters, which are the only bright ones on a black frame.
static int32_t count_ink(const view *v, int32_t width, int32_t height) {
    const clipped_canvas c = blank_canvas(width, height);
    hud_draw(&c, v);
    int32_t count = 0;
    for (int32_t i = 0; i < width * height; i++) {
        count += green(pixel_at(&c, i % width, i / width)) > 128;
    }
    free(canvas_at(c.canvas, 0, 0));
    return count;
}

static void every_word_of_a_sign_is_shown_in_any_frame(void **state) {
    (void)state;
    enum { WORDS = 51 };
    char words[WORDS * 5 + 1] = "";
    for (size_t i = 0; i < WORDS; i++) {
        memcpy(words + 5 * i, "mind ", sizeof "mind ");
    }
    game_fixture p = {0};
    play_start(&p, "111|1N1|111");
    view v = game_view(p.game, 0);
    v.hud = (hud){.words = "mind", .words_age = 30};
    const int32_t one = count_ink(&v, 160, 100);
    assert_true(one > 0);
    v.hud.words = words;
    static const int32_t frames[][3] = {{160, 120, 1}, {320, 200, 1}, {1280, 720, 3}};
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        assert_true(count_ink(&v, frames[i][0], frames[i][1]) >= WORDS * one * frames[i][2]);
    }
    // Too small for them all at once, so they take turns. The last page is shorter.
    int32_t total = 0;
    int32_t pages = 0;
    for (int32_t shown = 0; v.hud.words_age < words_ticks(v.hud.words) - 30; v.hud.words_age++) {
        const int32_t ink = count_ink(&v, 160, 70);
        total += ink != shown ? ink : 0;
        pages += ink != shown;
        shown = ink;
    }
    assert_true(pages == 2 && total == WORDS * one);
    count_ink(&v, 1, 1);
    play_end(&p);
}

static void a_hidden_pistol_has_no_ammunition_gauge(void **state) {
    (void)state;
    for (int has_enemy = 0; has_enemy <= 1; has_enemy++) {
        game_fixture p = {0};
        play_start(&p, has_enemy ? "TILE e enemy texture=north.xpm|1111|1Ne1|1111"
                                 : "TILE X exit|1111|1NX1|1111");
        const view v = game_view(p.game, 0);
        assert_int_equal(gauges_of(&v.hud).shows_ammo, has_enemy);
        play_end(&p);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_minimap_shades_heights_and_marks_ledges),
        cmocka_unit_test(the_minimap_tells_mechanisms_apart_and_matches_pairs),
        cmocka_unit_test(the_cone_passes_a_window_and_a_step_but_not_a_high_ledge),
        cmocka_unit_test(every_word_of_a_sign_is_shown_in_any_frame),
        cmocka_unit_test(a_hidden_pistol_has_no_ammunition_gauge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
