// The HUD, drawn from views that are put together by hand over a flat grey frame.
#include "ui/hud/hud.h"

#include <stdlib.h>

#include "game/step.h"
#include "render/kernels/kernel.h"
#include "support/memory_fs.h"
#include "support/test.h"
#include "ui/draw/blit.h"
#include "ui/draw/door_key_color.h"
#include "ui/hud/level_stats.h"
#include "ui/hud/message_text.h"

enum { WIDTH = 640, HEIGHT = 400, GREY = 0x606060, GUARD = 0x5A };
enum {
    REST_COLOR = 0x00C8C8,
    FIRST_COLOR = 0xC800C8,
    SECOND_COLOR = 0x00C800,
    KEY_COLOR = 0x123456
};

typedef struct fixture {
    memory_fs memory_fs;
    cub_scene *scene;
    cub_game *game;
    view view;
    inventory has;
    uint32_t pixels[HEIGHT][WIDTH];
} fixture;

static int fixture_open(void **state) {
    fixture *s = calloc(1, sizeof *s);
    assert_non_null(s);
    memory_fs_put_xpm(&s->memory_fs, "rod.xpm", 3, 1,
                      (uint32_t[]){REST_COLOR, FIRST_COLOR, SECOND_COLOR});
    memory_fs_put_xpm(&s->memory_fs, "key.xpm", 2, 1, (uint32_t[]){TEXEL_TRANSPARENT, KEY_COLOR});
    s->scene = memory_fs_load(&s->memory_fs, "TILE k item texture=key.xpm key=red|"
                                             "TILE r item texture=key.xpm weapon=rod held reload=1 "
                                             "view=rod.xpm view-frames=3|"
                                             "TILE p item texture=key.xpm weapon=plain|"
                                             "111111|1Nkrp1|111111");
    assert_int_equal(cub_game_create(s->scene, &s->game), CUB_OK);
    s->view = game_view(s->game, 0);
    s->has = *s->view.hud.inventory;
    s->view.hud.inventory = &s->has;
    s->view.hud.progress_age = LONG_AGO;
    *state = s;
    return 0;
}

static int fixture_close(void **state) {
    fixture *s = *state;
    cub_game_destroy(s->game);
    cub_scene_destroy(s->scene);
    memory_fs_clear(&s->memory_fs);
    free(s);
    return 0;
}

static clipped_canvas wipe(fixture *s) {
    const clipped_canvas e = {
        {(uint8_t *)s->pixels, sizeof s->pixels[0]}, {0, 0, WIDTH, HEIGHT}, kernel_at(0)};
    paint_fill(&e, e.clip, GREY);
    return e;
}

static void draw(fixture *s) {
    const clipped_canvas e = wipe(s);
    hud_draw(&e, &s->view);
}

static int32_t count_in(const fixture *s, rect r, uint32_t color) {
    int32_t count = 0;
    for (int32_t i = 0; i < r.width * r.height; i++) {
        count += s->pixels[r.y + i / r.width][r.x + i % r.width] == color;
    }
    return count;
}

static int32_t count_of(const fixture *s, uint32_t color) {
    return count_in(s, (rect){0, 0, WIDTH, HEIGHT}, color);
}

static void a_scene_that_is_no_game_gets_nothing(void **state) {
    fixture *s = *state;
    s->view.hud = (hud){0};
    draw(s);
    assert_int_equal(count_of(s, GREY), WIDTH * HEIGHT);
}

static void the_weapon_is_half_the_height_and_its_frames_share_the_reload(void **state) {
    fixture *s = *state;
    const rect square = {220, 200, 200, 200};
    const uint32_t ages[] = {29, 30, 59, 60};
    const uint32_t colors[] = {FIRST_COLOR, SECOND_COLOR, SECOND_COLOR, REST_COLOR};
    for (size_t i = 0; i < COUNT_OF(ages); i++) {
        s->view.hud.shot_age = ages[i];
        draw(s);
        assert_int_equal(count_in(s, square, colors[i]), count_of(s, colors[i]));
        assert_in_range(count_of(s, colors[i]), 200 * 199, 200 * 200); // less the crosshair
    }
}

static void the_weapon_rises_between_ticks_and_falls_in_death(void **state) {
    fixture *s = *state;
    s->view.hud.raise_age = 7;
    draw(s);
    const int32_t at_the_tick = count_of(s, REST_COLOR);
    s->view.lag = CELL / 2;
    draw(s);
    assert_in_range(count_of(s, REST_COLOR), 1, at_the_tick - 1);

    s->view.hud.progress = PROGRESS_DEAD;
    draw(s);
    assert_int_equal(s->pixels[HEIGHT - 1][WIDTH / 2], s->pixels[0][0]);
}

static void the_weapon_is_dim_in_the_dark_until_it_fires(void **state) {
    fixture *s = *state;
    s->scene->ambient = 0;
    draw(s);
    assert_int_equal(s->pixels[300][320], 0x006464);
    s->view.hud.shot_age = 0;
    draw(s);
    assert_true((s->pixels[300][320] & 0xFF) > 0xC8);
}

static void a_weapon_without_a_picture_is_a_pistol(void **state) {
    fixture *s = *state;
    s->view.hud.weapon = &s->scene->tiles['p'];
    draw(s);
    assert_int_equal(count_in(s, (rect){318, 260, 4, 140}, GREY), 0);
    assert_int_equal(count_in(s, (rect){220, 220, 30, 100}, GREY), 30 * 100);
}

static void a_key_is_shown_as_its_item_or_in_its_colour(void **state) {
    fixture *s = *state;
    s->has.keys = (label_set){(label[]){{"red"}, {"blue"}}, 2};
    draw(s);
    assert_int_equal(count_of(s, KEY_COLOR), 30 * 30); // trimmed, so it fills its square
    assert_true(count_of(s, door_key_color(&(label){"blue"})) > 0);
    assert_int_equal(door_key_color(&(label){"blue"}), 0x3F3FFF);
}

static void a_wound_is_reddest_on_its_own_side(void **state) {
    fixture *s = *state;
    s->view.hud.weapon = NULL;
    s->view.hud.hurt_age = 0;
    s->view.camera.heading = QUARTER_TURN;
    const uint32_t *const edges[] = {&s->pixels[5][320], &s->pixels[200][634], &s->pixels[394][320],
                                     &s->pixels[200][5]};
    for (int side = 0; side < 4; side++) {
        s->view.hud.hurt_from = (fixed)(side + 1) % 4 * QUARTER_TURN;
        draw(s);
        for (int other = 1; other < 4; other++) {
            assert_true(*edges[side] >> 16 > *edges[(side + other) % 4] >> 16);
        }
        assert_int_equal(s->pixels[200][320], GREY);
    }
}

static void every_level_but_the_first_fades_in(void **state) {
    fixture *s = *state;
    s->view.hud.progress_age = 0;
    draw(s);
    assert_int_equal(s->pixels[200][600], GREY);
    s->view.hud.level = 2;
    draw(s);
    assert_in_range(s->pixels[200][600], 0x010101, 0x202020);
}

static void the_way_to_restart_shows_once_it_works(void **state) {
    fixture *s = *state;
    const rect words = {0, 220, WIDTH, 40};
    s->view.hud.progress = PROGRESS_DEAD;
    s->view.hud.progress_age = RESTART_TICKS - 1;
    draw(s);
    assert_int_equal(count_in(s, words, s->pixels[0][0]), WIDTH * 40);
    s->view.hud.progress_age = RESTART_TICKS + 1;
    draw(s);
    assert_true(count_in(s, words, s->pixels[0][0]) < WIDTH * 40);
}

// The second frame is upside down and misaligned, and the byte after each row is not ours.
static void check_any_layout(const view *v, int32_t width, int32_t height) {
    const ptrdiff_t row = (ptrdiff_t)width * PIXEL_BYTES;
    uint8_t *plain = calloc((size_t)height, (size_t)row);
    uint8_t *odd = calloc((size_t)height, (size_t)row + 1);
    assert_true(plain && odd);
    const canvas flipped = {odd + (height - 1) * (row + 1), -(row + 1)};
    for (int32_t y = 0; y < height; y++) {
        *canvas_at(flipped, width, y) = GUARD;
    }
    hud_draw(&(clipped_canvas){{plain, row}, {0, 0, width, height}, kernel_at(0)}, v);
    hud_draw(&(clipped_canvas){flipped, {0, 0, width, height}, kernel_at(0)}, v);
    for (int32_t y = 0; y < height; y++) {
        assert_int_equal(memcmp(canvas_at(flipped, 0, y), plain + y * row, (size_t)row), 0);
        assert_int_equal(*canvas_at(flipped, width, y), GUARD);
    }
    free(plain);
    free(odd);
}

static void the_busiest_hud_fits_any_frame(void **state) {
    fixture *s = *state;
    char title[LIMIT_TITLE_BYTES + 1] = {0};
    memset(title, 'W', LIMIT_TITLE_BYTES);
    const tally before = {.enemies = {UINT32_MAX, UINT32_MAX}, .ticks = UINT64_MAX, .title = title};
    s->scene->title = s->scene->hint = before.title;
    label keys[300] = {{"red"}};
    s->has = (inventory){.health = 1, .score = UINT32_MAX, .keys = {keys, COUNT_OF(keys)}};
    s->view.hud = (hud){.inventory = &s->has,
                        .progress_age = 9,
                        .level = 2,
                        .tally = &before,
                        .weapon = &s->scene->tiles['p'],
                        .raise_age = 9,
                        .stride = CELL,
                        .pace = CELL,
                        .message = MESSAGE_TAKEN,
                        .message_tile = &s->scene->tiles['k'],
                        .gained = s->scene->tiles['k'].item.gives};
    const cell sizes[] = {{1, 1}, {2, 3}, {17, 9}, {16384, 2}, {3, 16384}, {320, 200}, {391, 845}};
    for (progress p = PROGRESS_PLAYING; p <= PROGRESS_FINISHED; p++) {
        s->view.hud.progress = p;
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            check_any_layout(&s->view, sizes[i].x, sizes[i].y);
        }
    }
}

static void paint_pixel_by_pixel(const clipped_canvas *e, rect r, const image *picture) {
    const rect seen = rect_overlap(r, e->clip);
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
            const uint32_t u = (uint32_t)((x - r.x + 0.5) * picture->width / r.width);
            const uint32_t v = (uint32_t)((y - r.y + 0.5) * picture->height / r.height);
            paint_pixel(canvas_at(e->canvas, x, y), image_column(picture, u)[v]);
        }
    }
}

static void a_blit_takes_the_texel_under_each_pixel(void **state) {
    enum { SIDE = 23, WIDE = 2500, HIGH = 30 };
    (void)state;
    texel texels[SIDE * SIDE + IMAGE_MARGIN];
    for (uint32_t i = 0; i < COUNT_OF(texels); i++) {
        const uint32_t opacity = i % 5 == 0 ? 0 : i % 61 == 0 ? 100 : 255;
        texels[i] = paint_premultiply(i * 0x01F35B & TEXEL_COLOR, opacity);
    }
    const image picture = {SIDE, SIDE, SIDE, texels};
    static uint32_t frames[2][HIGH][WIDE];
    const clipped_canvas want = {
        {(uint8_t *)frames[0], sizeof frames[0][0]}, {0, 0, WIDE, HIGH}, NULL};
    const clipped_canvas got = {
        {(uint8_t *)frames[1], sizeof frames[1][0]}, want.clip, kernel_at(0)};
    for (int32_t width = 1; width < 2 * WIDE; width += 1 + width / 3) {
        const rect r = {3 - width / 7, 2 - width % 9, width, 1 + width % 47};
        paint_pixel_by_pixel(&want, r, &picture);
        blit_image(&got, r, &picture, LIGHT_FULL);
        int difference = 0; // blending rounds in another way
        for (size_t i = 0; i < sizeof frames[0]; i++) {
            difference = MAX(difference, abs(want.canvas.pixels[i] - got.canvas.pixels[i]));
        }
        assert_in_range(difference, 0, 2);
        memcpy(frames[1], frames[0], sizeof frames[0]);
    }
}

static void times_show_hours_only_if_there_are_any(void **state) {
    (void)state;
    const uint64_t seconds[] = {0, 125, 3600, 36610};
    const char *const expected[] = {"0:00", "2:05", "1:00:00", "10:10:10"};
    for (size_t i = 0; i < COUNT_OF(seconds); i++) {
        char text[STAT_VALUE_BYTES];
        level_stats_format_time(text, seconds[i] * 60 + 59);
        assert_string_equal(text, expected[i]);
    }
}

static void names_are_shown_as_words(void **state) {
    (void)state;
    const hud h = {.message = MESSAGE_TAKEN,
                   .gained = {.weapon = {"skull_rod"}, .key = {"sea-green"}}};
    assert_string_equal(message_describe(&h).text, "Skull rod, sea green key");
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, fixture_open, fixture_close)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_scene_that_is_no_game_gets_nothing),
        WITH_FIXTURE(the_weapon_is_half_the_height_and_its_frames_share_the_reload),
        WITH_FIXTURE(the_weapon_rises_between_ticks_and_falls_in_death),
        WITH_FIXTURE(the_weapon_is_dim_in_the_dark_until_it_fires),
        WITH_FIXTURE(a_weapon_without_a_picture_is_a_pistol),
        WITH_FIXTURE(a_key_is_shown_as_its_item_or_in_its_colour),
        WITH_FIXTURE(a_wound_is_reddest_on_its_own_side),
        WITH_FIXTURE(every_level_but_the_first_fades_in),
        WITH_FIXTURE(the_way_to_restart_shows_once_it_works),
        WITH_FIXTURE(the_busiest_hud_fits_any_frame),
        cmocka_unit_test(a_blit_takes_the_texel_under_each_pixel),
        cmocka_unit_test(times_show_hours_only_if_there_are_any),
        cmocka_unit_test(names_are_shown_as_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
