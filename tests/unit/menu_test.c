// The menu, through the public calls, as a program drives it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internal/count_of.h"
#include "support/counting_allocator.h"
#include "support/memory_fs.h"
#include "support/memory_sink.h"
#include "support/random.h"
#include "support/test.h"

#define STORY                                                                                      \
    "GAME Two Towers|EPISODE maze.cub East|EPISODE west.cub West|TITLE Porch|HINT Go east.|"       \
    "OPENING It was late.|OPENING The door stood open.|"
#define MAP                                                                                        \
    "TILE X exit|TILE s sprite texture=west.xpm says=\"Mind the step.\"|11111|1Es01|100X1|11111"

enum { GUARD = 0x12345678, BACKGROUND = 0x406080 };

typedef struct rig {
    memory_fs disk;
    cub_campaign *campaign;
    cub_game *game;
    cub_menu *menu;
    counting_allocator counted;
    cub_renderer *renderer;
    int32_t width, height;
    uint32_t *pixels; // with a border of GUARD all round
} rig;

static const uint32_t red[4] = {0xFF0000, 0xFF0000, 0xFF0000, 0xFF0000};

static const cub_slot slots[] = {
    {CUB_SLOT_AUTOMATIC, 1, .summary = {"Roof", "3.cub", .level = 3, 9000, .is_finished = true}},
    {CUB_SLOT_MANUAL, .fault = "its checksum does not match", .time = "Friday"},
    {CUB_SLOT_MANUAL, .summary = {"Stairs", "2.cub", .level = 2, 3660, CUB_DIFFICULTY_HARD},
     .time = "Thursday", .picture = {red, .width = 2, .height = 2}},
    {CUB_SLOT_LEVEL_START, 1, .summary = {"Well", "west.cub", .level = 1}},
    {CUB_SLOT_LEVEL_START, .summary = {"Stairs", "2.cub", .level = 2, 600}},
    {CUB_SLOT_LEVEL_START, .summary = {"Porch", "maze.cub", .level = 1}},
    {CUB_SLOT_LEVEL_START, .summary = {"Stairs", "2.cub", .level = 2, 1200}},
    {CUB_SLOT_LEVEL_START, .fault = "its end is missing"},
    {CUB_SLOT_QUICK, .summary = {"Porch", "maze.cub", .level = 1, 60, CUB_DIFFICULTY_EASY}},
};

static void resize(rig *r, int32_t width, int32_t height) {
    cub_renderer_destroy(r->renderer);
    free(r->pixels);
    r->width = width;
    r->height = height;
    r->pixels = malloc((size_t)(width + 2) * (size_t)(height + 2) * sizeof *r->pixels);
    const cub_renderer_options options = {(uint32_t)width, (uint32_t)height, .threads = 1};
    assert_int_equal(cub_renderer_create(&options, &r->renderer), CUB_OK);
}

static uint32_t *pixel_at(const rig *r, int32_t x, int32_t y) {
    return &r->pixels[(y + 1) * (r->width + 2) + x + 1];
}

static bool is_inside(const rig *r, int32_t x, int32_t y) {
    return x >= 0 && x < r->width && y >= 0 && y < r->height;
}

// Returns a hash of the frame.
static uint64_t draw(rig *r) {
    for (int32_t y = -1; y <= r->height; y++) {
        for (int32_t x = -1; x <= r->width; x++) {
            *pixel_at(r, x, y) = is_inside(r, x, y) ? BACKGROUND : GUARD;
        }
    }
    const cub_frame frame = {pixel_at(r, 0, 0), .stride = ((ptrdiff_t)r->width + 2) * 4};
    cub_renderer_draw_menu(r->renderer, r->game, &frame, r->menu);
    uint64_t hash = 0;
    bool is_sound = true;
    for (int32_t y = -1; y <= r->height; y++) {
        for (int32_t x = -1; x <= r->width; x++) {
            const uint32_t pixel = *pixel_at(r, x, y);
            is_sound &= is_inside(r, x, y) ? pixel <= 0xFFFFFF : pixel == GUARD;
            hash = hash * 31 + pixel;
        }
    }
    assert_true(is_sound);
    return hash;
}

static rig *rig_open(const char *lines, uint32_t flags, cub_menu_page page) {
    rig *r = calloc(1, sizeof *r);
    memory_fs_put_lines(&r->disk, "west.cub", MEMORY_FS_HEADER MAP);
    memory_fs_put_scene(&r->disk, lines);
    r->campaign = memory_fs_load_campaign(&r->disk);
    assert_int_equal(cub_campaign_start(r->campaign, &r->game), CUB_OK);
    const cub_allocator allocator = counting_allocator_interface(&r->counted);
    const cub_menu_options options = {.flags = flags, .allocator = &allocator};
    assert_int_equal(cub_menu_create(&options, &r->menu), CUB_OK);
    r->counted.requests = 0;
    resize(r, 320, 200);
    cub_menu_set_slots(r->menu, slots, COUNT_OF(slots));
    cub_menu_open(r->menu, r->game, page);
    draw(r);
    return r;
}

static void rig_close(rig *r) {
    assert_int_equal(r->counted.requests, 0);
    cub_menu_destroy(r->menu);
    assert_int_equal(r->counted.live, 0);
    cub_renderer_destroy(r->renderer);
    cub_game_destroy(r->game);
    cub_campaign_destroy(r->campaign);
    memory_fs_clear(&r->disk);
    free(r->pixels);
    free(r);
}

static cub_control control_called(const char *name) {
    cub_control control = 0;
    while (!cub_control_name(control) || strcmp(cub_control_name(control), name) != 0) {
        assert_true(++control < CUB_CONTROL_LIMIT);
    }
    return control;
}

// Presses the controls that are named, and returns the last command.
static cub_menu_command press(rig *r, const char *names) {
    cub_menu_command command = {0};
    char name[32];
    for (int used; sscanf(names, "%31s%n", name, &used) == 1; names += used) {
        command = cub_menu_press(r->menu, r->game, control_called(name));
    }
    return command;
}

static const char *described(rig *r) {
    return cub_menu_describe(r->menu, r->game);
}

// Going down from the selected item passes these labels, and then comes back to it.
static void assert_items(rig *r, const char *expected) {
    char first[400];
    char labels[400] = "";
    snprintf(first, sizeof first, "%s", described(r));
    do {
        const char *label = strstr(described(r), ": ") + 2;
        const size_t used = strlen(labels);
        assert_true(used < sizeof labels - 1);
        snprintf(labels + used, sizeof labels - used, "%.*s|", (int)strcspn(label, ","), label);
        press(r, "down");
    } while (strcmp(described(r), first) != 0);
    assert_string_equal(labels, expected);
}

static void go_to(rig *r, const char *words) {
    for (int steps = 0; !strstr(described(r), words); steps++) {
        assert_true(steps < 40);
        press(r, "down");
    }
}

static cub_menu_command choose(rig *r, const char *words) {
    go_to(r, words);
    return press(r, "enter");
}

static void point(rig *r, int32_t x, int32_t y) {
    cub_menu_point(r->menu, r->game, x, y, false);
}

// Moves the pointer down the frame until it selects an item. Returns its y.
static int32_t point_at(rig *r, const char *words) {
    assert_null(strstr(described(r), words));
    int32_t y = 0;
    for (; !strstr(described(r), words); y++) {
        assert_true(y < r->height);
        point(r, r->width / 2, y);
    }
    return y - 1;
}

static cub_menu_command click(rig *r, const char *words) {
    point_at(r, words);
    return press(r, "mouse-left");
}

static cub_menu_command click_back(rig *r) {
    point(r, r->width - 3, r->height - 3);
    return press(r, "mouse-left");
}

static void the_title_offers_what_there_is(void **state) {
    (void)state;
    rig *r = rig_open(STORY MAP, 0, CUB_MENU_TITLE);
    assert_string_equal(described(r), "Two Towers: Continue, Stairs, 1:01");
    assert_items(r, "Continue|New game|Levels|Load|Settings|Quit|");
    const cub_menu_command command = press(r, "enter");
    assert_true(command.kind == CUB_MENU_LOAD && command.slot == 2);
    assert_int_equal(press(r, "escape pad-b mouse-right").kind, CUB_MENU_NOTHING);
    assert_true(cub_menu_is_open(r->menu));
    // Continue does not go back into an episode that has been won since.
    cub_menu_set_slots(r->menu, (const cub_slot[]){slots[0], slots[3]}, 2);
    assert_items(r, "New game|Levels|Load|Settings|Quit|");
    cub_menu_set_slots(r->menu, (const cub_slot[]){slots[3], slots[0]}, 2);
    assert_items(r, "Continue|New game|Levels|Load|Settings|Quit|");
    cub_menu_set_slots(r->menu, NULL, 0);
    assert_items(r, "New game|Settings|Quit|");
    assert_int_equal(press(r, "up enter").kind, CUB_MENU_QUIT);
    rig_close(r);
}

static void flags_leave_items_out(void **state) {
    (void)state;
    rig *r = rig_open(MAP, CUB_MENU_NO_QUIT | CUB_MENU_NO_FULL_SCREEN, CUB_MENU_IN_GAME);
    assert_items(r, "Resume|Save|Load|Journal|Settings|New game|Levels|Title|");
    assert_int_equal(choose(r, "Title").kind, CUB_MENU_TO_TITLE);
    choose(r, "Settings");
    assert_items(r, "Keyboard and mouse|Gamepad|Sensitivity|Inverted look|Sound volume|"
                    "Music volume|Field of view|Less flashing|Less bobbing|Reset to defaults|");
    assert_int_equal(press(r, "pad-start").kind, CUB_MENU_RESUME);
    assert_false(cub_menu_is_open(r->menu));
    assert_string_equal(described(r), "");
    rig_close(r);
}

static void every_device_starts_a_game(void **state) {
    (void)state;
    for (int device = 0; device < 3; device++) {
        rig *r = rig_open(STORY MAP, 0, CUB_MENU_TITLE);
        cub_menu_command c;
        if (device == 0) {
            c = press(r, "down enter down enter down enter");
        } else if (device == 1) {
            c = press(r, "pad-down pad-a pad-down pad-a pad-down pad-a");
        } else {
            click(r, "New game");
            click(r, "West");
            c = click(r, "Hard");
        }
        assert_int_equal(c.kind, CUB_MENU_NEW_GAME);
        assert_true(c.episode == 1 && c.difficulty == CUB_DIFFICULTY_HARD);
        rig_close(r);
    }
    rig *r = rig_open(MAP, 0, CUB_MENU_TITLE);
    const cub_menu_command c = press(r, "down enter enter");
    assert_true(c.kind == CUB_MENU_NEW_GAME && c.episode == 0);
    assert_int_equal(c.difficulty, CUB_DIFFICULTY_NORMAL);
    rig_close(r);
}

static void levels_are_in_order_and_each_is_its_newest(void **state) {
    (void)state;
    rig *r = rig_open(STORY MAP, 0, CUB_MENU_TITLE);
    choose(r, "Levels");
    press(r, "home");
    assert_items(r, "Porch|Stairs|Well|");
    assert_int_equal(choose(r, "Stairs").slot, 4);
    assert_int_equal(choose(r, "Well").slot, 3);
    rig_close(r);
}

static void a_damaged_save_says_why_and_is_not_replaced(void **state) {
    (void)state;
    rig *r = rig_open(STORY MAP, 0, CUB_MENU_IN_GAME);
    choose(r, "Load");
    assert_int_equal(press(r, "down enter").kind, CUB_MENU_NOTHING);
    assert_non_null(strstr(described(r), "\nits checksum does not match"));
    press(r, "down");
    assert_string_equal(described(r),
                        "Load: Stairs, Episode 1, Level 2, Hard, 1:01, Saved, Thursday");
    press(r, "escape up enter");
    assert_items(r, "New save|Stairs|");
    rig_close(r);
}

static void replacing_and_deleting_ask_first(void **state) {
    (void)state;
    rig *r = rig_open(STORY MAP, 0, CUB_MENU_IN_GAME);
    cub_menu_command c = press(r, "down enter enter");
    assert_true(c.kind == CUB_MENU_SAVE && c.slot == CUB_NEW_SLOT);
    for (int repeat = 0; repeat < 4; repeat++) {
        assert_int_equal(press(r, "enter").kind, CUB_MENU_NOTHING);
    }
    c = press(r, "enter down enter");
    assert_true(c.kind == CUB_MENU_SAVE && c.slot == 2);
    assert_int_equal(press(r, "pad-x pad-a").kind, CUB_MENU_NOTHING);
    c = press(r, "delete down enter");
    assert_true(c.kind == CUB_MENU_DELETE && c.slot == 2);

    // New slots withdraw the question, since its index is now another save's.
    press(r, "delete down");
    cub_menu_set_slots(r->menu, slots, 1);
    assert_string_equal(described(r), "Save: New save, Porch, Normal");
    rig_close(r);
}

static void no_double_click_loses_a_save(void **state) {
    (void)state;
    rig *r = rig_open(STORY MAP, 0, CUB_MENU_IN_GAME);
    int questions = 0;
    for (int32_t y = 0; y < r->height; y += 3) {
        for (int32_t x = 0; x < r->width; x += 6) {
            cub_menu_open(r->menu, r->game, CUB_MENU_IN_GAME);
            press(r, "down down enter");
            point(r, x, y);
            press(r, "mouse-left");
            questions += strncmp(described(r), "Delete?", 7) == 0;
            point(r, x + 1, y);
            assert_int_not_equal(press(r, "mouse-left").kind, CUB_MENU_DELETE);
        }
    }
    assert_true(questions > 0);
    rig_close(r);
}

static void there_is_no_saving_when_dead_or_finished(void **state) {
    (void)state;
    const char *const maps[] = {"TILE X exit|1111|1EX1|1111",
                                "TILE L floor damage=200|1111|1EL1|1111"};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        rig *r = rig_open(maps[i], 0, CUB_MENU_IN_GAME);
        for (int tick = 0; cub_game_progress(r->game).phase == CUB_PHASE_PLAYING; tick++) {
            assert_true(tick < 600);
            cub_game_step(r->game, &(cub_input){.buttons = CUB_FORWARD});
        }
        assert_items(r, "Resume|Load|Journal|Settings|New game|Levels|Title|Quit|");
        rig_close(r);
    }
}

static void the_opening_and_the_journal_have_the_words(void **state) {
    (void)state;
    rig *r = rig_open(STORY MAP, 0, CUB_MENU_OPENING);
    assert_string_equal(described(r), "East: It was late.\nThe door stood open.");
    assert_int_equal(press(r, "enter").kind, CUB_MENU_RESUME);
    cub_game_step(r->game, &(cub_input){.buttons = CUB_USE});
    cub_menu_open(r->menu, r->game, CUB_MENU_JOURNAL);
    assert_string_equal(described(r),
                        "Journal: Go east.\nMind the step.\nIt was late.\nThe door stood open.");
    assert_int_equal(press(r, "j").kind, CUB_MENU_RESUME);
    rig_close(r);

    r = rig_open(MAP, 0, CUB_MENU_TITLE);
    cub_menu_open(r->menu, r->game, CUB_MENU_OPENING);
    assert_false(cub_menu_is_open(r->menu));
    rig_close(r);
}

static void every_device_scrolls_a_long_opening(void **state) {
    (void)state;
    char lines[2000] = "";
    for (int i = 0; i <= 30; i++) {
        const size_t used = strlen(lines);
        snprintf(lines + used, sizeof lines - used, i < 30 ? "OPENING Verse %d.|" : MAP, i);
    }
    rig *r = rig_open(lines, 0, CUB_MENU_OPENING);
    const char *const ways[][2] = {{"down", "up"},
                                   {"end", "home"},
                                   {"pad-right-bumper", "pad-up"},
                                   {"wheel-down", "wheel-up"}};
    const uint64_t top = draw(r);
    press(r, "end");
    const uint64_t bottom = draw(r);
    assert_true(top != bottom);
    press(r, "home");
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        for (size_t way = 0; way < 2; way++) {
            for (int n = 0; n < 30; n++) {
                press(r, ways[i][way]);
            }
            press(r, "z"); // so that the footer names keys again
            assert_true(draw(r) == (way == 0 ? bottom : top));
        }
    }
    point(r, 160, 150);
    press(r, "mouse-left");
    cub_menu_point(r->menu, r->game, 160, 0, true);
    press(r, "z");
    assert_true(draw(r) != top);
    rig_close(r);
}

static void sliders_and_switches_change_the_settings(void **state) {
    (void)state;
    rig *r = rig_open(MAP, 0, CUB_MENU_TITLE);
    const cub_settings *s = cub_menu_settings(r->menu);
    choose(r, "Settings");
    go_to(r, "Sound volume");
    assert_int_equal(press(r, "right").kind, CUB_MENU_NOTHING);
    assert_int_equal(press(r, "left pad-left").kind, CUB_MENU_APPLY_SETTINGS);
    assert_string_equal(described(r), "Settings: Sound volume, 90%");
    assert_int_equal(choose(r, "Less bobbing").kind, CUB_MENU_APPLY_SETTINGS);
    assert_true(s->less_bobbing && s->sound_volume == 90 && !s->less_flashing);

    // A value from a file stays until the slider moves, and then goes to the next stop.
    cub_settings edited = *s;
    edited.fov = 150;
    cub_menu_set_settings(r->menu, &edited);
    go_to(r, "Field of view, 150°");
    assert_int_equal(press(r, "right").kind, CUB_MENU_NOTHING);
    press(r, "left");
    assert_true(s->fov == 120);

    press(r, "home");
    const int32_t y = point_at(r, "Music volume");
    point(r, 200, y);
    assert_int_equal(press(r, "mouse-left").kind, CUB_MENU_APPLY_SETTINGS);
    assert_in_range(s->music_volume, 5, 95);
    assert_int_equal(cub_menu_point(r->menu, r->game, -50, 0, true).kind, CUB_MENU_APPLY_SETTINGS);
    point(r, 300, y);
    assert_int_equal(s->music_volume, 0);

    choose(r, "Reset");
    assert_int_equal(press(r, "down enter").kind, CUB_MENU_APPLY_SETTINGS);
    assert_true(s->fov == 80 && s->music_volume == 100 && !s->less_bobbing);
    rig_close(r);
}

static void a_conflict_is_said_and_resolved(void **state) {
    (void)state;
    rig *r = rig_open(MAP, 0, CUB_MENU_TITLE);
    choose(r, "Settings");
    choose(r, "Keyboard");
    choose(r, "Fire");
    assert_int_equal(press(r, "a").kind, CUB_MENU_APPLY_SETTINGS);
    assert_string_equal(described(r), "Keyboard and mouse: Fire, Click, A\n"
                                      "A was bound to Step left, which now has F.");
    press(r, "space j");
    assert_string_equal(described(r), "Keyboard and mouse: Fire, Click, A, J\n"
                                      "J was bound to Journal, which now has nothing.");
    assert_int_equal(press(r, "space 5 space 6 space 7").kind, CUB_MENU_NOTHING);
    assert_non_null(strstr(described(r), "Fire has 6 controls already"));
    press(r, "escape delete");
    assert_string_equal(described(r), "Keyboard and mouse: Fire, none");
    press(r, "enter");
    assert_int_equal(click(r, "left button").kind, CUB_MENU_APPLY_SETTINGS);
    assert_string_equal(described(r), "Keyboard and mouse: Fire, Click");

    choose(r, "Reset");
    press(r, "down enter");
    const cub_settings defaults = cub_settings_default();
    assert_memory_equal(cub_menu_settings(r->menu)->bindings, defaults.bindings,
                        sizeof defaults.bindings);
    rig_close(r);
}

static void fixed_controls_cannot_be_bound(void **state) {
    (void)state;
    rig *r = rig_open(MAP, 0, CUB_MENU_TITLE);
    choose(r, "Settings");
    choose(r, "Keyboard");
    press(r, "enter tab f1 f3 f11 pad-a f12");
    assert_non_null(strstr(described(r), "F12 always saves a screenshot"));
    press(r, "escape");
    assert_string_equal(described(r), "Keyboard and mouse: Forward, W, Up");
    press(r, "pad-a pad-b pad-b pad-down pad-a");
    go_to(r, "Pause");
    press(r, "pad-x pad-a pad-b");
    assert_non_null(strstr(described(r), "Gamepad: Pause, Start, B\n"));
    press(r, "pad-down pad-a pad-start");
    assert_string_equal(described(r), "Gamepad: Quick save, none");
    rig_close(r);
}

static void a_message_lasts_until_the_next_press(void **state) {
    (void)state;
    rig *r = rig_open(MAP, 0, CUB_MENU_IN_GAME);
    const uint64_t before = draw(r);
    char words[3001] = "";
    for (size_t i = 0; i < 1000; i++) {
        memcpy(words + 3 * i, "€", sizeof "€");
    }
    cub_menu_show_message(r->menu, words);
    assert_true(draw(r) != before);
    assert_int_equal(strlen(strchr(described(r), '\n') + 1) % 3, 0);
    press(r, "z");
    assert_true(draw(r) == before);
    rig_close(r);
}

static void a_long_list_keeps_its_selection_in_view(void **state) {
    (void)state;
    rig *r = rig_open(MAP, 0, CUB_MENU_TITLE);
    enum { MANY = 3000 };
    cub_slot *many = calloc(MANY, sizeof *many);
    many[700].picture = slots[2].picture;
    cub_menu_set_slots(r->menu, many, MANY);
    choose(r, "Load");
    press(r, "end");
    for (int i = 1023; i > 700; i--) {
        press(r, "up");
    }
    assert_int_equal(press(r, "enter").slot, 700);
    const int32_t sizes[][2] = {{320, 200}, {360, 640}, {1280, 720}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        resize(r, sizes[i][0], sizes[i][1]);
        draw(r);
        int32_t count = 0;
        for (int32_t at = 0; at < r->width * r->height; at++) {
            count += *pixel_at(r, at % r->width, at / r->width) == red[0];
        }
        assert_true(count >= 30 * 30);
    }
    rig_close(r);
    free(many);
}

static void random_input(rig *r, rng *dice) {
    static const char *const common[] = {
        "down",     "down",       "up",       "enter",      "enter",     "left",  "right",
        "escape",   "space",      "delete",   "end",        "page-up",   "pad-a", "pad-y",
        "pad-down", "wheel-down", "wheel-up", "mouse-left", "mouse-left"};
    const uint32_t roll = rng_below(dice, 100);
    const size_t count = roll < 2 ? rng_below(dice, COUNT_OF(slots) + 1) : 0;
    if (roll < 2) {
        cub_menu_set_slots(r->menu, slots, count);
    } else if (roll < 3) {
        cub_menu_show_message(r->menu, "The disk is full.\n\xFF\xE9\x8D\xB5");
    } else if (roll < 25) {
        const int32_t x = (int32_t)rng_below(dice, (uint32_t)r->width + 20) - 10;
        const int32_t y = roll == 3 ? INT32_MIN : (int32_t)rng_below(dice, (uint32_t)r->height);
        cub_menu_point(r->menu, r->game, x, y, roll % 2);
    } else if (roll < 35) {
        cub_menu_press(r->menu, r->game, (cub_control)rng_below(dice, CUB_CONTROL_LIMIT + 9));
    } else {
        const cub_menu_command c = press(r, common[rng_below(dice, COUNT_OF(common))]);
        const bool is_loading = c.kind == CUB_MENU_LOAD;
        const bool is_replacing = c.kind == CUB_MENU_SAVE && c.slot != CUB_NEW_SLOT;
        assert_true(!(is_loading || is_replacing) || !slots[c.slot].fault);
        assert_true(!is_replacing || slots[c.slot].kind == CUB_SLOT_MANUAL);
        assert_true(c.kind != CUB_MENU_RESUME || !cub_menu_is_open(r->menu));
    }
}

static void assert_settings_are_sound(const rig *r) {
    const cub_settings *s = cub_menu_settings(r->menu);
    memory_sink out = {0};
    assert_int_equal(cub_settings_write(s, memory_sink_open(&out)), CUB_OK);
    free(out.text);
    cub_action action;
    assert_true(cub_settings_action(s, CUB_PAD_START, &action) && action == CUB_ACTION_PAUSE);
}

// From wherever random input leads, each device alone gets back to the game.
static void random_input_does_no_harm(void **state) {
    (void)state;
    const char *const games[] = {
        STORY MAP, MAP,
        "GAME \xE9\x8D\xB5\xE9\x8D\xB5 Ἀθῆναι ệ̂̃ Ǆ‰ Подземелье|TITLE ǚ|OPENING ệ̂̃|" MAP,
        "GAME WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"
        " and a great many more words than any frame has room for in large letters|" MAP};
    const int32_t sizes[][2] = {{320, 200}, {200, 320}, {640, 360}, {1, 1}, {90, 20}, {17, 300}};
    rng dice = {19};
    for (uint32_t round = 0; round < (getenv("CUB3D_FULL") ? 240U : 24U); round++) {
        rig *r = rig_open(games[round / COUNT_OF(sizes) % COUNT_OF(games)], 0, CUB_MENU_TITLE);
        resize(r, sizes[round % COUNT_OF(sizes)][0], sizes[round % COUNT_OF(sizes)][1]);
        for (int step = 0; step < 600; step++) {
            if (step % 50 == 0) {
                draw(r);
                assert_settings_are_sound(r);
            }
            if (!cub_menu_is_open(r->menu) || step == 100) {
                cub_menu_open(r->menu, r->game, CUB_MENU_IN_GAME + rng_below(&dice, 3));
            }
            random_input(r, &dice);
            assert_true(cub_menu_is_open(r->menu) == (described(r)[0] != '\0'));
        }
        resize(r, 320, 200);
        draw(r);
        const uint32_t device = rng_below(&dice, 3);
        for (int step = 0; step < 4; step++) {
            device == 0 ? click_back(r) : press(r, device == 1 ? "escape" : "pad-start");
        }
        assert_false(cub_menu_is_open(r->menu));
        rig_close(r);
    }
}

static void creation_checks_its_options_and_its_memory(void **state) {
    (void)state;
    cub_menu *menu;
    counting_allocator counted = {.refuse = 1};
    const cub_allocator allocator = counting_allocator_interface(&counted);
    assert_int_equal(cub_menu_create(&(cub_menu_options){.allocator = &allocator}, &menu),
                     CUB_NO_MEMORY);
    assert_null(menu);
    const cub_settings zeros = {0};
    const cub_menu_options bad[] = {{.flags = 4}, {.settings = &zeros}, {.reserved[3] = &menu}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(cub_menu_create(&bad[i], &menu), CUB_BAD_ARGUMENT);
    }
    assert_int_equal(cub_menu_create(NULL, &menu), CUB_OK);
    cub_menu_set_settings(menu, &zeros);
    assert_true(cub_menu_settings(menu)->fov == 80 && !cub_menu_is_open(menu));
    cub_menu_destroy(menu);
    cub_menu_destroy(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_offers_what_there_is),
        cmocka_unit_test(flags_leave_items_out),
        cmocka_unit_test(every_device_starts_a_game),
        cmocka_unit_test(levels_are_in_order_and_each_is_its_newest),
        cmocka_unit_test(a_damaged_save_says_why_and_is_not_replaced),
        cmocka_unit_test(replacing_and_deleting_ask_first),
        cmocka_unit_test(no_double_click_loses_a_save),
        cmocka_unit_test(there_is_no_saving_when_dead_or_finished),
        cmocka_unit_test(the_opening_and_the_journal_have_the_words),
        cmocka_unit_test(every_device_scrolls_a_long_opening),
        cmocka_unit_test(sliders_and_switches_change_the_settings),
        cmocka_unit_test(a_conflict_is_said_and_resolved),
        cmocka_unit_test(fixed_controls_cannot_be_bound),
        cmocka_unit_test(a_message_lasts_until_the_next_press),
        cmocka_unit_test(a_long_list_keeps_its_selection_in_view),
        cmocka_unit_test(random_input_does_no_harm),
        cmocka_unit_test(creation_checks_its_options_and_its_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
