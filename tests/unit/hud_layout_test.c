// What the HUD and the overlays say, and the room that they take in frames of every size.
#include <stdlib.h>

#include "base/macros.h"
#include "cub3d_internal.h"
#include "game/state.h"
#include "game/step.h"
#include "render/kernels/kernel.h"
#include "support/memory_fs.h"
#include "support/test.h"
#include "ui/hud/hud.h"
#include "ui/hud/message_text.h"
#include "ui/text/text_line.h"

enum { GREY = 0x606060, MANY_KEYS = 1000 };

#define KEY_ROWS "\nE, right click\topen or shut a door\nF11\tfull screen\nM\tmap; + and - zoom it"
#define PANEL "Keys" KEY_ROWS KEY_ROWS KEY_ROWS KEY_ROWS KEY_ROWS KEY_ROWS
#define FAULT "\nmaze.cub:6:7: green is 256, but the largest value is 255; use a number up to 255"
#define NOTICE "Saved cub3D-0001.png\nNot reloaded: 3 errors" FAULT FAULT FAULT
#define WORDS_32 "Walk down the long hall, and go "
#define WORDS_256 WORDS_32 WORDS_32 WORDS_32 WORDS_32 WORDS_32 WORDS_32 WORDS_32 WORDS_32

static const cell usual_sizes[] = {{640, 480},  {800, 600},  {854, 480},   {1024, 768},
                                   {1280, 720}, {1366, 768}, {1280, 1024}, {1920, 1080}};

typedef struct fixture {
    memory_fs memory_fs;
    cub_scene *scene;
    cub_game *game;
    tally before;
    label keys[MANY_KEYS];
} fixture;

static int fixture_open(void **state) {
    fixture *f = calloc(1, sizeof *f);
    assert_non_null(f);
    f->scene = memory_fs_load(&f->memory_fs,
                              "TITLE The Observatory|"
                              "HINT The master of the citadel holds the last key. Keep moving.|"
                              "TILE p item texture=north.xpm health=35|"
                              "TILE a item texture=north.xpm ammo=5 weapon=pistol|"
                              "1111111111|1Epppp0a01|1111111111");
    assert_int_equal(cub_game_create(f->scene, &f->game), CUB_OK);
    f->before = (tally){"The Forge", {3, 7}, {12, 12}, {0, 2}, 7777};
    *state = f;
    return 0;
}

static int fixture_close(void **state) {
    fixture *f = *state;
    cub_game_destroy(f->game);
    cub_scene_destroy(f->scene);
    memory_fs_clear(&f->memory_fs);
    free(f);
    return 0;
}

// A second into a later level, with a title card, statistics, a message and keys.
static void make_busy(fixture *f) {
    game_state *h = f->game->state;
    h->level = 2;
    h->phase_age = h->message_age = 60;
    h->has_just_arrived = true;
    f->game->shown_tally = f->before;
    h->message = MESSAGE_SECRET;
    f->game->shown_inventory.keys = (label_set){f->keys, 3};
}

// ---- Frames -------------------------------------------------------------------------------------

typedef struct picture {
    uint32_t *pixels;
    int32_t count;
    clipped_canvas target;
} picture;

static picture picture_blank(cell size) {
    picture p = {.count = size.x * size.y};
    p.pixels = malloc((size_t)p.count * PIXEL_BYTES);
    assert_non_null(p.pixels);
    p.target = (clipped_canvas){
        {(uint8_t *)p.pixels, size.x * PIXEL_BYTES}, {0, 0, size.x, size.y}, kernel_at(0)};
    paint_fill(&p.target, p.target.clip, GREY);
    return p;
}

static picture hud_picture(const fixture *f, cell size) {
    const picture p = picture_blank(size);
    const view v = game_view(f->game, 0);
    hud_draw(&p.target, &v);
    return p;
}

static picture overlay_picture(const fixture *f, cell size, cub_overlay overlay) {
    const picture p = picture_blank(size);
    const cub_renderer_options options = {
        .width = (uint32_t)size.x, .height = (uint32_t)size.y, .threads = 1};
    cub_renderer *renderer;
    assert_int_equal(cub_renderer_create(&options, &renderer), CUB_OK);
    cub_renderer_draw_overlay(renderer, f->game, &(cub_frame){.pixels = p.pixels}, &overlay);
    cub_renderer_destroy(renderer);
    return p;
}

static int32_t count_of(const picture *p, uint32_t color) {
    int32_t count = 0;
    for (int32_t i = 0; i < p->count; i++) {
        count += p->pixels[i] == color;
    }
    return count;
}

// Frees both.
static bool are_alike(picture a, picture b) {
    const bool alike = memcmp(a.pixels, b.pixels, (size_t)a.count * PIXEL_BYTES) == 0;
    free(a.pixels);
    free(b.pixels);
    return alike;
}

// The pixels that the letters of `text` have at scale 1.
static int32_t ink_of(const char *text) {
    int32_t count = 0;
    for (span rest = span_of(text); rest.length > 0;) {
        const bool is_newline = rest.start[0] == '\n';
        const glyph g = font_take_glyph(&rest);
        for (int32_t y = g.box.top; y < g.box.bottom && !is_newline; y++) {
            count += __builtin_popcount(glyph_row(&g, y));
        }
    }
    return count;
}

// Whether `count` is all the ink of two texts, each at some scale.
static bool is_ink_of(int32_t count, int32_t first, int32_t second) {
    for (int32_t i = 0; i < 8 * 8; i++) {
        const int32_t a = 1 + i / 8;
        const int32_t b = 1 + i % 8;
        if (count == first * a * a + second * b * b) {
            return true;
        }
    }
    return false;
}

// ---- Messages-----------------------------------------------------------------------------------

static void assert_message(const hud *h, const char *expected) {
    assert_string_equal(message_describe(h).text, expected);
}

static void walk_to_item(cub_game *game) {
    const uint32_t found = game->state->tally.items.found;
    for (int tick = 0; tick < 100 && game->state->tally.items.found == found; tick++) {
        cub_game_step(game, &(cub_input){.buttons = CUB_FORWARD});
    }
}

static void the_message_tells_what_was_really_gained(void **state) {
    fixture *f = *state;
    // From 100 health to the most, which is 200. The player has the pistol already.
    const char *const message[] = {"+35 health", "+35 health", "+30 health", "Health is full",
                                   "+5 ammunition"};
    for (size_t i = 0; i < COUNT_OF(message); i++) {
        walk_to_item(f->game);
        const view v = game_view(f->game, 0);
        assert_message(&v.hud, message[i]);
    }
}

static void the_message_says_why_nothing_was_gained(void **state) {
    (void)state;
    const struct {
        pickup offered;
        const char *message;
    } cases[] = {{{.armour = 5}, "Armour is full"},
                 {{.ammo = 5}, "Ammunition is full"},
                 {{.score = 5}, "Score is at its highest"},
                 {{.key = {"red"}}, "You already have the red key"},
                 {{.ammo = 5, .weapon = {"hand-cannon"}}, "You already have the hand cannon"},
                 {{0}, ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_message(&(hud){.message = MESSAGE_TAKEN,
                              .message_tile = &(tile){.item.gives = cases[i].offered}},
                       cases[i].message);
    }
}

static void the_longest_message_is_whole(void **state) {
    fixture *f = *state;
    const char *message = "Wwwwwwwwwwwwwwwwwwwwwww, mmmmmmmmmmmmmmmmmmmmmmm key, +199 health, "
                          "+200 armour, +999 ammunition, +1000000 points";
    game_state *h = f->game->state;
    h->phase_age = LONG_AGO;
    h->message = MESSAGE_TAKEN;
    h->message_tile = 'p';
    h->message_age = 60;
    h->gained =
        (pickup){199, 200, 999, 1000000, {"mmmmmmmmmmmmmmmmmmmmmmm"}, {"wwwwwwwwwwwwwwwwwwwwwww"}};
    const view v = game_view(f->game, 0);
    assert_message(&v.hud, message);
    const picture p = hud_picture(f, (cell){320, 200});
    assert_int_equal(count_of(&p, ACCENT_COLOR), ink_of(message));
    free(p.pixels);
}

// ---- Small frames -------------------------------------------------------------------------------

static void the_hud_leaves_most_of_a_small_frame_in_view(void **state) {
    fixture *f = *state;
    const cell sizes[] = {{84, 84},   {160, 120}, {64, 64}, {320, 40}, {100, 400}, {128, 128},
                          {224, 224}, {32, 32},   {48, 20}, {12, 12},  {1, 1},     {2000, 60}};
    make_busy(f);
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        f->game->state->message = i % 2 ? MESSAGE_SECRET : MESSAGE_NONE;
        const picture p = hud_picture(f, sizes[i / 2]);
        assert_in_range(count_of(&p, GREY), p.count * 2 / 3 + 1, p.count);
        free(p.pixels);
    }
}

static bool shows_change(fixture *f, cell size, uint32_t *amount, uint32_t from, uint32_t to) {
    *amount = from;
    const picture before = hud_picture(f, size);
    *amount = to;
    return !are_alike(before, hud_picture(f, size));
}

static void a_number_is_whole_or_absent(void **state) {
    fixture *f = *state;
    inventory *has = &f->game->shown_inventory;
    for (int32_t width = 1; width <= 330; width += 1 + width / 40) {
        const cell size = {width, width < 100 ? 84 : width};
        const bool has_health = shows_change(f, size, &has->health, 111, 211);
        assert_int_equal(shows_change(f, size, &has->health, 110, 118), has_health);
        assert_true(has_health || width < 24);
        assert_int_equal(shows_change(f, size, &has->score, 999999999, 899999999),
                         shows_change(f, size, &has->score, 999999999, 999999998));
    }
}

static void a_title_or_a_hint_is_whole_or_absent(void **state) {
    fixture *f = *state;
    const int32_t title = ink_of(f->scene->title);
    const int32_t hint = ink_of(f->scene->hint);
    for (int32_t side = 1; side <= 400; side += 1 + side / 10) {
        const picture p = hud_picture(f, (cell){side, 1 + side * 3 / 4});
        const int32_t style = count_of(&p, TEXT_COLOR);
        assert_true(style == 0 || is_ink_of(style, title, 0) || is_ink_of(style, 0, hint) ||
                    is_ink_of(style, title, hint));
        assert_true(style > 0 || side < 84);
        free(p.pixels);
    }
}

static void every_key_is_shown_or_counted(void **state) {
    fixture *f = *state;
    const cell sizes[] = {{84, 84}, {160, 120}, {640, 480}};
    label_set *keys = &f->game->shown_inventory.keys;
    keys->items = f->keys;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        for (uint32_t count = 0; count < MANY_KEYS; count += 1 + count / 12 * count) {
            assert_true(shows_change(f, sizes[i], &keys->count, count, count + 1));
        }
    }
}

// ---- Usual frames -------------------------------------------------------------------------------

static void the_longest_title_and_hint_are_whole(void **state) {
    fixture *f = *state;
    char wide[LIMIT_TITLE_BYTES + 1] = "Ẩ";
    memset(wide + strlen("Ẩ"), 'W', LIMIT_TITLE_BYTES - strlen("Ẩ"));
    for (size_t i = 0; i < 2 * COUNT_OF(usual_sizes); i++) {
        f->scene->title = i % 2 ? WORDS_256 : wide;
        f->scene->hint = i % 2 ? wide : WORDS_256;
        const picture p = hud_picture(f, usual_sizes[i / 2]);
        assert_true(is_ink_of(count_of(&p, TEXT_COLOR), ink_of(wide), ink_of(WORDS_256)));
        free(p.pixels);
    }
}

static void the_tally_has_the_whole_title(void **state) {
    fixture *f = *state;
    make_busy(f);
    f->scene->title = f->scene->hint = NULL;
    f->game->shown_tally = (tally){WORDS_256, .items = {3999999, 4000000}};
    for (size_t i = 0; i < 2 * COUNT_OF(usual_sizes); i++) {
        f->game->state->phase = i % 2 ? CUB_PHASE_PLAYING : CUB_PHASE_FINISHED;
        f->game->state->level = i % 2 ? 2 : 1;
        const picture p = hud_picture(f, usual_sizes[i / 2]);
        const int32_t style = ink_of(i % 2 ? WORDS_256 "0/0 3999999/4000000 0/0 0:00"
                                           : WORDS_256 "0/0 0/5 0/0 0:00 1 0 normal");
        assert_true(is_ink_of(count_of(&p, TEXT_COLOR), style, 0));
        free(p.pixels);
    }
}

// The status strip, the minimap, the gauges, the keys, the title card, the statistics and the
// message.
static void no_part_of_the_hud_is_missing_or_over_another(void **state) {
    fixture *f = *state;
    make_busy(f);
    for (size_t i = 0; i < 2 * COUNT_OF(usual_sizes); i++) {
        f->scene->hint = i % 2 ? WORDS_256 : NULL;
        const view v = game_view(f->game, 0);
        const cell size = usual_sizes[i / 2];
        const layout l = hud_layout((rect){0, 0, size.x, size.y}, &v);
        assert_int_equal(l.count, 7);
        for (int32_t a = 0; a < l.count; a++) {
            for (int32_t b = 0; b < a; b++) {
                assert_int_equal(rect_overlap(l.claimed[a], l.claimed[b]).width, 0);
            }
        }
    }
}

static void assert_nothing_is_hidden(const fixture *f, cell size) {
    const cub_overlay corners = {.minimap = true, .status = "12.34 ms at 1280x720"};
    const cub_overlay all = {true, 0, PANEL, corners.status, .notice = NOTICE};
    const picture under = hud_picture(f, size);
    const picture few = overlay_picture(f, size, corners);
    const picture over = overlay_picture(f, size, all);
    int32_t hidden = 0;
    for (int32_t i = 0; i < under.count; i++) {
        const uint32_t ground = under.pixels[i - i % size.x]; // the ending's differs by the row
        hidden += under.pixels[i] != ground && over.pixels[i] != GREY;
        hidden += few.pixels[i] != GREY && over.pixels[i] != few.pixels[i];
    }
    assert_int_equal(hidden, 0);
    const int32_t style =
        count_of(&over, TEXT_COLOR) + count_of(&over, ACCENT_COLOR) - count_of(&few, TEXT_COLOR);
    assert_true(is_ink_of(style, ink_of(PANEL NOTICE), 0));
    free(under.pixels);
    free(few.pixels);
    free(over.pixels);
}

static void no_overlay_hides_another_or_the_hud(void **state) {
    fixture *f = *state;
    make_busy(f);
    f->game->state->weapon = 0; // which is no text, and may be covered
    for (size_t i = 0; i < COUNT_OF(usual_sizes); i++) {
        f->game->state->phase = CUB_PHASE_PLAYING;
        assert_nothing_is_hidden(f, usual_sizes[i]);
        f->game->state->phase = CUB_PHASE_DEAD;
        assert_nothing_is_hidden(f, usual_sizes[i]);
        f->game->state->phase = CUB_PHASE_FINISHED;
        assert_nothing_is_hidden(f, usual_sizes[i]);
    }
}

#define WITH_GAME(test) cmocka_unit_test_setup_teardown(test, fixture_open, fixture_close)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_GAME(the_message_tells_what_was_really_gained),
        cmocka_unit_test(the_message_says_why_nothing_was_gained),
        WITH_GAME(the_longest_message_is_whole),
        WITH_GAME(the_hud_leaves_most_of_a_small_frame_in_view),
        WITH_GAME(a_number_is_whole_or_absent),
        WITH_GAME(a_title_or_a_hint_is_whole_or_absent),
        WITH_GAME(every_key_is_shown_or_counted),
        WITH_GAME(the_longest_title_and_hint_are_whole),
        WITH_GAME(the_tally_has_the_whole_title),
        WITH_GAME(no_part_of_the_hud_is_missing_or_over_another),
        WITH_GAME(no_overlay_hides_another_or_the_hud),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
