// What only the picture shows of a game: phantoms, crowds, bosses, the maps and the ending.
#include <stdio.h>
#include <stdlib.h>

#include "game/enemies/crowd_dimming.h"
#include "game/step.h"
#include "support/game_fixture.h"
#include "support/test.h"
#include "ui/draw/door_key_color.h"
#include "ui/hud/icons.h"
#include "ui/hud/story_pages.h"

enum { WIDTH = 320, HEIGHT = 200, PIXELS = WIDTH * HEIGHT };
enum { ENEMY_COLOR = 0x00E0E0, BOSS_HEALTH_COLOR = 0xD8342A, STORY_COLOR = 0xFFF1CF };

typedef struct picture {
    uint32_t pixels[PIXELS];
} picture;

typedef struct drawing {
    uint32_t flags;
    cub_filter filter;
    cub_overlay overlay;
    uint32_t width, height; // no more than the usual ones, which are the default
} drawing;

static picture draw(const game_fixture *p, drawing how) {
    const cub_renderer_options options = {.width = how.width ? how.width : WIDTH,
                                          .height = how.height ? how.height : HEIGHT,
                                          .filter = how.filter,
                                          .threads = 1};
    cub_renderer *renderer;
    assert_int_equal(cub_renderer_create(&options, &renderer), CUB_OK);
    picture made = {0};
    const cub_frame frame = {.pixels = made.pixels};
    assert_int_equal(
        cub_renderer_draw_with(renderer, p->game, &frame, &(cub_draw_options){.flags = how.flags}),
        CUB_OK);
    cub_renderer_draw_overlay(renderer, p->game, &frame, &how.overlay);
    cub_renderer_destroy(renderer);
    return made;
}

static int32_t count_of(const game_fixture *p, drawing how, uint32_t color) {
    const picture made = draw(p, how);
    int32_t count = 0;
    for (size_t i = 0; i < PIXELS; i++) {
        count += made.pixels[i] == color;
    }
    return count;
}

static int32_t differences(const game_fixture *a, const game_fixture *b, drawing how) {
    const picture first = draw(a, how);
    const picture second = draw(b, how);
    int32_t count = 0;
    for (size_t i = 0; i < PIXELS; i++) {
        count += first.pixels[i] != second.pixels[i];
    }
    return count;
}

static void start(game_fixture *p, const char *scene) {
    *p = (game_fixture){0};
    memory_fs_put_xpm(&p->memory_fs, "enemy.xpm", 1, 4,
                      (const uint32_t[]){ENEMY_COLOR, ENEMY_COLOR, ENEMY_COLOR, ENEMY_COLOR});
    play_start(p, scene);
}

#define ENEMY "TILE g enemy texture=enemy.xpm speed=0 "
#define WORLD_ALONE ((drawing){.flags = CUB_DRAW_NO_HUD})

static int32_t enemy_pixels_in(const char *scene) {
    game_fixture p;
    start(&p, scene);
    const int32_t count = count_of(&p, WORLD_ALONE, ENEMY_COLOR);
    play_end(&p);
    return count;
}

// ---- Phantoms -----------------------------------------------------------------------------------

static void only_a_mirror_shows_a_phantom(void **state) {
    (void)state;
    assert_int_equal(enemy_pixels_in(ENEMY "phantom|1111111|1E000g1|1111111"), 0);
    assert_int_equal(
        enemy_pixels_in(ENEMY "phantom|TILE P portal link=a|11111111|1EP1P0g1|11111111"), 0);
    // It is behind the player.
#define MIRRORED "|TILE M wall mirror|111111|1g0001|100E0M|111111"
    const int32_t plain = enemy_pixels_in(ENEMY MIRRORED);
    assert_true(plain > 0);
    assert_int_equal(enemy_pixels_in(ENEMY "phantom" MIRRORED), plain);
}

static void a_phantom_shimmers_from_close_by_and_shows_as_it_attacks(void **state) {
    (void)state;
    game_fixture empty, haunted;
    start(&empty, "11111|1E001|11111");
    start(&haunted, ENEMY "phantom range=3 windup=2 reload=0.1|11111|1E0g1|11111");
    const picture without = draw(&empty, WORLD_ALONE);
    const picture with = draw(&haunted, WORLD_ALONE);
    int most = 0;
    for (size_t i = 0; i < sizeof with.pixels; i++) {
        const int change = ((const uint8_t *)with.pixels)[i] - ((const uint8_t *)without.pixels)[i];
        most = MAX(most, abs(change));
    }
    assert_in_range(most, 10, 42);
    play_hold(&haunted, 30, 0);
    assert_true(count_of(&haunted, WORLD_ALONE, ENEMY_COLOR) > 1000);
    play_end(&empty);
    play_end(&haunted);
}

// ---- Crowds and flashes -------------------------------------------------------------------------

// At half a cell it would be twice as high as the frame, and 95 pixels wide.
static void an_enemy_at_arms_length_is_whole_unless_the_filter_is_nearest(void **state) {
    (void)state;
    game_fixture p;
    start(&p, ENEMY "|1111|1Eg1|1111");
    assert_int_equal(cub_game_place(p.game, (cub_pose){2, 1.5, 90}), CUB_OK);
    const picture near = draw(&p, WORLD_ALONE);
    assert_int_equal(near.pixels[PIXELS / 2 + WIDTH / 2], ENEMY_COLOR);
    assert_int_not_equal(near.pixels[WIDTH / 2], ENEMY_COLOR);
    assert_int_not_equal(near.pixels[PIXELS - WIDTH / 2], ENEMY_COLOR);
    assert_in_range(
        count_of(&p, (drawing){CUB_DRAW_NO_HUD, .filter = CUB_FILTER_NEAREST}, ENEMY_COLOR),
        94 * HEIGHT, 96 * HEIGHT);
    play_end(&p);
}

static void only_an_enemy_behind_another_is_dimmed(void **state) {
    (void)state;
    game_fixture p;
    start(&p, ENEMY "|TILE h enemy texture=enemy.xpm phantom|"
                    "11111111111|1000g000001|1000h000001|1000Egg00g1|1000g000001|11111111111");
    const uint8_t expected[] = {0, 0, 0, 128, 0, 0};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(crowd_dimming(p.game, &p.game->enemies[i]), expected[i]);
    }
    play_end(&p);
}

// At the middle of the left edge.
static uint32_t redness(const game_fixture *p) {
    return draw(p, (drawing){0}).pixels[WIDTH * HEIGHT / 2] >> 16;
}

static void only_the_first_blow_of_a_series_flashes_in_full(void **state) {
    (void)state;
    game_fixture p;
    start(&p, ENEMY "damage=1 range=3 windup=0.1 reload=0.1|11111|1g0N1|11111");
    uint32_t flashes[8];
    for (size_t count = 0; count < COUNT_OF(flashes);) {
        play_hold(&p, 1, 0);
        if (p.game->state->hurt_age == 0) {
            flashes[count++] = redness(&p);
        }
    }
    const uint32_t calm = draw(&p, WORLD_ALONE).pixels[WIDTH * HEIGHT / 2] >> 16;
    assert_true(flashes[7] > calm && 10 * (flashes[7] - calm) < 6 * (flashes[0] - calm));
    play_end(&p);
}

static void with_less_flashing_nothing_lights_up(void **state) {
    (void)state;
    game_fixture calm, busy;
#define DARK "AMBIENT 60,60,60|" ENEMY "health=99|11111|1E0g1|11111"
    start(&calm, DARK);
    start(&busy, DARK);
    const drawing less = {.flags = CUB_DRAW_LESS_FLASHING};
    game_state *s = busy.game->state;
    s->message = MESSAGE_SECRET; // a pickup's glow, and its caption
    s->message_age = 0;
    assert_true(differences(&calm, &busy, (drawing){0}) > PIXELS / 8);
    assert_true(differences(&calm, &busy, less) < PIXELS / 25);
    s->message = MESSAGE_NONE;
    s->hurt_age = 0;
    assert_true(differences(&calm, &busy, (drawing){0}) > PIXELS / 8);
    assert_in_range(differences(&calm, &busy, less), 1, PIXELS / 200);
    play_hold(&busy, 1, CUB_FIRE);
    assert_true(count_of(&busy, WORLD_ALONE, ENEMY_COLOR) > 0);
    assert_int_equal(
        count_of(&busy, (drawing){.flags = CUB_DRAW_NO_HUD | CUB_DRAW_LESS_FLASHING}, ENEMY_COLOR),
        0);
    play_end(&calm);
    play_end(&busy);
}

static void with_less_bobbing_the_weapon_is_still(void **state) {
    (void)state;
    game_fixture standing, walking;
    start(&standing, DARK);
    start(&walking, DARK);
    walking.game->state->pace = walking.game->state->stride = CELL;
    assert_true(differences(&standing, &walking, (drawing){0}) > 0);
    assert_int_equal(differences(&standing, &walking, (drawing){.flags = CUB_DRAW_LESS_BOBBING}),
                     0);
    play_end(&standing);
    play_end(&walking);
}

static void a_boss_has_a_bar_while_it_is_awake(void **state) {
    (void)state;
    game_fixture p;
    start(&p, ENEMY "boss=Warden sight=0 health=60|11111|1E0g1|11111");
    const int32_t quarters[] = {0, 3, 2, 1, 0};
    int32_t quarter = 0;
    for (size_t i = 0; i < COUNT_OF(quarters); i++) {
        const int32_t count = count_of(&p, (drawing){0}, BOSS_HEALTH_COLOR);
        quarter = i == 1 ? count / 3 : quarter;
        assert_true(count == quarters[i] * quarter && (i == 0 || quarter > 0));
        play_hold(&p, 1, CUB_FIRE);
        play_hold(&p, 30, 0);
    }
    play_end(&p);
}

// ---- Maps ---------------------------------------------------------------------------------------

static void a_map_tells_nothing_of_what_is_unseen(void **state) {
    (void)state;
#define TILES "TILE s door secret|TILE X exit|TILE k item texture=enemy.xpm key=red|"
    game_fixture a, b;
    start(&a, TILES "11111111|1E00D0X1|11s11111|10k00001|11111111");
    start(&b, TILES "11111111|1E00D0k1|111111s1|111111X1|11111111");
    cub_game_explore(a.game);
    cub_game_explore(b.game);
    for (int zoom = CUB_ZOOM_MIN; zoom <= CUB_ZOOM_MAX; zoom++) {
        for (int is_full = 0; is_full < 2; is_full++) {
            drawing how = {.overlay = {.minimap = true, .zoom = zoom, .full_map = is_full}};
            assert_true(differences(&a, &b, how) > 0);
            how.overlay.only_seen = true;
            assert_int_equal(differences(&a, &b, how), 0);
        }
    }
    play_end(&a);
    play_end(&b);
}

static void a_key_is_on_the_map_until_it_is_taken(void **state) {
    (void)state;
    game_fixture p;
    start(&p, "TILE k item texture=enemy.xpm key=red|" ENEMY "health=1 drops=k|"
              "11111111|1E00g001|11111111");
    cub_game_explore(p.game);
    const drawing how = {.overlay = {.full_map = true, .only_seen = true}};
    const uint32_t color = paint_lighten(door_key_color(&(label){"red"}), 48);
    assert_int_equal(count_of(&p, how, color), 0);
    play_hold(&p, 1, CUB_FIRE);
    assert_true(count_of(&p, how, color) > 0);
    play_hold(&p, 100, CUB_FORWARD);
    assert_int_equal(count_of(&p, how, color), 0);
    play_end(&p);
}

static void a_notice_keeps_clear_of_the_tally_under_the_full_map(void **state) {
    (void)state;
    game_fixture p;
    start(&p, "TILE X exit|1111|1EX1|1111");
    const picture plain = draw(&p, (drawing){.overlay.full_map = true});
    const picture noted = draw(&p, (drawing){.overlay = {.full_map = true, .notice = "Saved."}});
    const size_t tally_start = (size_t)WIDTH * (HEIGHT - 24);
    assert_memory_not_equal(plain.pixels, noted.pixels, sizeof plain.pixels);
    assert_memory_equal(plain.pixels + tally_start, noted.pixels + tally_start,
                        (PIXELS - tally_start) * sizeof *plain.pixels);
    play_end(&p);
}

static void the_full_map_and_the_ending_draw_in_any_frame(void **state) {
    (void)state;
    game_fixture p;
    game_fixture playing;
    start(&playing, "TILE X exit|1111|1EX1|1111");
    start(&p, "ENDING The end.|TILE X exit|1111|1EX1|1111");
    play_hold(&p, 60, CUB_FORWARD);
    for (uint32_t width = 1; width <= WIDTH; width = width * 2 + 1) {
        for (uint32_t height = 1; height <= HEIGHT; height = height * 2 + 1) {
            drawing how = {.width = width, .height = height};
            const int32_t shown = count_of(&p, how, STORY_COLOR);
            assert_true(shown > 0 || MIN(width, height) < 15);
            how.overlay = (cub_overlay){.full_map = true, .zoom = (int)(width % 5) - 2};
            assert_int_equal(count_of(&p, how, STORY_COLOR), shown);
            draw(&playing, how);
        }
    }
    play_end(&playing);
    play_end(&p);
}

static void the_full_map_shows_blows_and_health_and_gives_way_to_death(void **state) {
    (void)state;
    game_fixture p;
    start(&p, "TILE X exit|TILE ~ floor damage=25|11111|1E~~1|1X111|11111");
    const drawing map = {.overlay.full_map = true};
    const uint32_t calm = draw(&p, map).pixels[0];
    while (p.game->state->inventory.health == 100) {
        play_hold(&p, 1, CUB_FORWARD);
    }
    assert_int_not_equal(draw(&p, map).pixels[0], calm);
    assert_true(count_of(&p, map, icon_color(ICON_HEART)) > 0);
    while (cub_game_progress(p.game).phase != CUB_PHASE_DEAD) {
        play_hold(&p, 1, CUB_FORWARD);
    }
    const picture with = draw(&p, map);
    const picture without = draw(&p, (drawing){0});
    assert_memory_equal(with.pixels, without.pixels, sizeof with.pixels);
    play_end(&p);
}

// ---- The ending ---------------------------------------------------------------------------------

static void the_ending_hides_the_exit(void **state) {
    (void)state;
    game_fixture p;
    start(&p, "TILE X exit texture=enemy.xpm|1111|1EX1|1111");
    assert_true(count_of(&p, (drawing){0}, ENEMY_COLOR) > 0);
    while (cub_game_progress(p.game).phase != CUB_PHASE_FINISHED) {
        play_hold(&p, 1, CUB_FORWARD);
    }
    assert_int_equal(count_of(&p, (drawing){0}, ENEMY_COLOR), 0);
    play_end(&p);
}

static void pages_hold_every_byte_once_and_then_begin_again(void **state) {
    (void)state;
    char words[2048] = "";
    for (int i = 0, length = 0; i < 300; i++) {
        length += sprintf(words + length, "w%d%c", i, i % 37 == 36 ? '\n' : ' ');
    }
    const paragraph whole = paragraph_wrap(span_of(words), 150);
    for (int32_t height = 1; height < 200; height += 17) {
        const char *next = words;
        uint32_t ticks = 0;
        for (int32_t number = 1; *next; number++) {
            const story_page page = story_page_at(&whole, height, ticks);
            assert_true(page.words.text.start == next && page.number == number);
            assert_true(story_height(&page.words) <= MAX(height, FONT_LINE));
            next = span_end(page.words.text);
            ticks += reading_ticks(page.words.text.length);
        }
        assert_int_equal(story_page_at(&whole, height, ticks).number, 1);
    }
}

// Every letter is the same, so the ink of all the pages counts them.
static void nothing_cuts_off_the_longest_ending(void **state) {
    (void)state;
    enum { WORDS = LIMIT_STORY_BYTES / 8 };
    static char scene[LIMIT_STORY_BYTES + 64];
    int length = sprintf(scene, "ENDING");
    for (int i = 0; i < WORDS; i++) {
        length += sprintf(scene + length, " mmmmmmm");
    }
    sprintf(scene + length, "|TILE X exit|1111|1EX1|1111");
    game_fixture one, all;
    start(&one, "ENDING mmmmmmm|TILE X exit|1111|1EX1|1111");
    start(&all, scene);
    play_hold(&one, 60, CUB_FORWARD);
    play_hold(&all, 60, CUB_FORWARD);
    const drawing ways[] = {{.overlay = {.minimap = true, .status = "60 fps"}},
                            {.width = 160, .height = 100}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const int32_t word = count_of(&one, ways[i], STORY_COLOR);
        int32_t seen = 0;
        for (all.game->state->phase_age = 30; seen < WORDS;) {
            const int32_t ink = count_of(&all, ways[i], STORY_COLOR);
            assert_true(ink > 0 && ink % word == 0);
            seen += ink / word;
            all.game->state->phase_age += reading_ticks(8 * (size_t)(ink / word));
        }
        assert_int_equal(seen, WORDS);
    }
    play_end(&one);
    play_end(&all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_mirror_shows_a_phantom),
        cmocka_unit_test(a_phantom_shimmers_from_close_by_and_shows_as_it_attacks),
        cmocka_unit_test(an_enemy_at_arms_length_is_whole_unless_the_filter_is_nearest),
        cmocka_unit_test(only_an_enemy_behind_another_is_dimmed),
        cmocka_unit_test(only_the_first_blow_of_a_series_flashes_in_full),
        cmocka_unit_test(with_less_flashing_nothing_lights_up),
        cmocka_unit_test(with_less_bobbing_the_weapon_is_still),
        cmocka_unit_test(a_boss_has_a_bar_while_it_is_awake),
        cmocka_unit_test(a_map_tells_nothing_of_what_is_unseen),
        cmocka_unit_test(a_key_is_on_the_map_until_it_is_taken),
        cmocka_unit_test(a_notice_keeps_clear_of_the_tally_under_the_full_map),
        cmocka_unit_test(the_full_map_and_the_ending_draw_in_any_frame),
        cmocka_unit_test(the_full_map_shows_blows_and_health_and_gives_way_to_death),
        cmocka_unit_test(the_ending_hides_the_exit),
        cmocka_unit_test(pages_hold_every_byte_once_and_then_begin_again),
        cmocka_unit_test(nothing_cuts_off_the_longest_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
