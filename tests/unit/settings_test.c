// Settings and their text, through the public calls.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d_internal.h"
#include "internal/count_of.h"
#include "support/counting_allocator.h"
#include "support/memory_sink.h"
#include "support/random.h"
#include "support/test.h"

#define SIGNATURE "cub3D-settings 1\n"

// From the USB HID usage tables.
enum { HID_A = 4, HID_I = 12, HID_W = 26, HID_ESCAPE = 41, HID_SPACE = 44, HID_UP = 82 };

static cub_settings read_valid(const char *bytes) {
    cub_settings s;
    assert_int_equal(cub_settings_read(bytes, strlen(bytes), "s", NULL, &s), CUB_OK);
    return s;
}

static void assert_same(const cub_settings *a, const cub_settings *b) {
    assert_memory_equal(a->bindings, b->bindings, sizeof a->bindings);
    assert_true(a->sensitivity == b->sensitivity && a->fov == b->fov);
    assert_true(a->sound_volume == b->sound_volume && a->music_volume == b->music_volume);
    assert_true(a->inverted_look == b->inverted_look && a->full_screen == b->full_screen);
    assert_true(a->less_flashing == b->less_flashing && a->less_bobbing == b->less_bobbing);
}

// The names of its controls, each followed by a space.
static void assert_bound(const cub_settings *s, cub_action action, const char *expected) {
    char names[200] = "";
    for (size_t i = 0; i < CUB_CONTROLS_PER_ACTION && s->bindings[action][i]; i++) {
        const size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s ",
                 cub_control_name(s->bindings[action][i]));
    }
    assert_string_equal(names, expected);
}

static char *read_whole_file(const char *path) {
    enum { ROOM = 1 << 15 };
    char *bytes = calloc(ROOM, 1);
    FILE *f = fopen(path, "rb");
    assert_non_null(f);
    assert_in_range(fread(bytes, 1, ROOM, f), 1, ROOM - 1);
    fclose(f);
    return bytes;
}

static void keys_have_their_usb_numbers(void **state) {
    (void)state;
    const struct {
        cub_control control;
        const char *name;
    } known[] = {{4, "a"},
                 {29, "z"},
                 {30, "1"},
                 {39, "0"},
                 {40, "enter"},
                 {57, "caps-lock"},
                 {69, "f12"},
                 {82, "up"},
                 {98, "keypad-0"},
                 {115, "f24"},
                 {116, "key-116"},
                 {223, "key-223"},
                 {225, "left-shift"},
                 {231, "right-super"},
                 {CUB_WHEEL_DOWN, "wheel-down"},
                 {CUB_PAD_START, "pad-start"},
                 {CUB_PAD_RIGHT_TRIGGER, "pad-right-trigger"}};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        assert_string_equal(cub_control_name(known[i].control), known[i].name);
    }
    const cub_control absent[] = {CUB_NO_CONTROL, 3, 232, 263, 305, CUB_CONTROL_LIMIT, UINT16_MAX};
    for (size_t i = 0; i < COUNT_OF(absent); i++) {
        assert_null(cub_control_name(absent[i]));
    }
    assert_string_equal(cub_action_name(CUB_ACTION_QUICK_LOAD), "quick-load");
    assert_null(cub_action_name(CUB_ACTION_COUNT));
}

static void a_control_leads_to_its_action(void **state) {
    (void)state;
    const cub_settings s = cub_settings_default();
    cub_action action = CUB_ACTION_MAP;
    assert_false(cub_settings_action(&s, HID_ESCAPE, &action));
    assert_false(cub_settings_action(&s, CUB_NO_CONTROL, &action));
    assert_int_equal(action, CUB_ACTION_MAP);
    assert_true(cub_settings_action(&s, HID_UP, &action));
    assert_int_equal(action, CUB_ACTION_FORWARD);
    assert_true(cub_settings_action(&s, HID_SPACE, &action));
    assert_int_equal(action, CUB_ACTION_JUMP);
}

static void what_is_left_out_has_its_default(void **state) {
    (void)state;
    const cub_settings defaults = cub_settings_default();
    assert_true(defaults.sensitivity == 1 && defaults.fov == 80 && defaults.sound_volume == 100);
    const char *const files[] = {"", "\n# nothing\n", SIGNATURE};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const cub_settings s = read_valid(files[i]);
        assert_same(&s, &defaults);
    }
    const cub_settings s = read_valid(SIGNATURE "bind jump w w\nbind run\n");
    assert_bound(&s, CUB_ACTION_JUMP, "w ");
    assert_bound(&s, CUB_ACTION_FORWARD, "up pad-up ");
    assert_bound(&s, CUB_ACTION_RUN, "");
}

static void the_fixture_of_version_1_reads(void **state) {
    (void)state;
    char *bytes = read_whole_file("tests/fixtures/settings-1/settings.txt");
    const cub_settings s = read_valid(bytes);
    assert_true(s.sensitivity == 2.5 && s.fov == 92.5);
    assert_true(s.sound_volume == 80 && s.music_volume == 35);
    assert_true(s.inverted_look && s.full_screen && s.less_flashing && s.less_bobbing);
    assert_int_equal(s.bindings[CUB_ACTION_FORWARD][0], HID_I);
    assert_bound(&s, CUB_ACTION_FIRE, "mouse-left right-ctrl pad-right-trigger ");
    assert_bound(&s, CUB_ACTION_JOURNAL, "mouse-back key-135 ");
    assert_bound(&s, CUB_ACTION_QUICK_LOAD, "");
    free(bytes);
}

static void the_manual_shows_the_defaults(void **state) {
    (void)state;
    const cub_settings defaults = cub_settings_default();
    memory_sink out = {0};
    assert_int_equal(cub_settings_write(&defaults, memory_sink_open(&out)), CUB_OK);
    char *manual = read_whole_file("docs/settings.md");
    assert_non_null(strstr(manual, out.text));
    free(manual);
    free(out.text);
}

static void editors_make_no_difference(void **state) {
    (void)state;
    const cub_settings plain = read_valid(SIGNATURE "fov 90\nless-bobbing on\nbind use g pad-y\n");
    const char *const variants[] = {
        "cub3D-settings 1\r\nfov 90\r\nless-bobbing on\r\nbind use g pad-y\r\n",
        "cub3D-settings 1\rfov 90\rless-bobbing on\rbind use g pad-y\r",
        "\xEF\xBB\xBF" SIGNATURE "fov 90\nless-bobbing on\nbind use g pad-y",
        "\tcub3D-settings\t1 \n\n  fov\t\t90.0\t\nless-bobbing  on\nbind\tuse\tg\tpad-y\t\n\n\n",
        "CUB3D-SETTINGS 1\nFov 90\nLESS-BOBBING On\nBIND Use G PAD-Y\n",
        "# mine\n" SIGNATURE "bind use g pad-y # “near” W\nless-bobbing on #\nfov 090 # 9\xFF\n",
    };
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        const cub_settings s = read_valid(variants[i]);
        assert_same(&s, &plain);
    }
}

// There must be just one finding. `expected` is part of "line:column message / help".
static cub_settings read_faulty(const char *bytes, size_t size, const char *expected) {
    cub_report *report;
    cub_settings s;
    assert_int_equal(cub_report_create(NULL, &report), CUB_OK);
    assert_int_equal(cub_settings_read(bytes, size, "my/settings", report, &s), CUB_INVALID);
    const cub_finding *f = cub_report_finding(report, 0);
    char said[600];
    snprintf(said, sizeof said, "%u:%u %s / %s", f->line, f->column, f->message, f->help);
    if (!strstr(said, expected)) {
        fail_msg("expected \"%s\" in \"%s\"", expected, said);
    }
    assert_string_equal(f->code, "settings-invalid");
    assert_string_equal(f->file, "my/settings");
    assert_null(cub_report_finding(report, 1));
    cub_report_destroy(report);
    return s;
}

static void a_faulty_line_is_located_and_changes_nothing(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"fov 180", "4:5 fov cannot be '180' / use a number from 1 to 179, as in 'fov 80'"},
        {"fov", "4:4 fov has no value"},
        {"fov = 90", "4:5 fov cannot be '='"},
        {"fov=90", "4:1 there is no setting 'fov=90' / put only spaces"},
        {"fov 90 degrees", "4:8 'degrees' is one word too many"},
        {"fov\xC2\xA0"
         "90",
         "4:4 this line has a no-break space"},
        {"sensitivity 1,5", "4:13 sensitivity cannot be '1,5' / use a number from 0.01 to 100"},
        {"sensitivity 0.009", "4:13"},
        {"sensitivity nan", "4:13"},
        {"sensitivity 99999999999999999999999", "4:13"},
        {"sensitivty 2", "4:1 there is no setting 'sensitivty' / did you mean 'sensitivity'?"},
        {"gamma 2", "see docs/settings.md for the settings"},
        {"sound-volume -1", "4:14"},
        {"sound-volume 50.5", "use an integer from 0 to 100"},
        {"full-screen yes", "4:13 full-screen cannot be 'yes' / use on or off"},
        {"music-volume 9", "4:1 'music-volume' is given already, on line 2"},
        {"bind", "4:5 bind has no action"},
        {"bind jupm x", "4:6 there is no action 'jupm' / did you mean 'jump'?"},
        {"bind use x", "4:6 'use' is given already, on line 3"},
        {"bind jump w sapce", "4:13 there is no control 'sapce' / did you mean 'space'?"},
        {"bind jump w Escape", "4:13 'escape' always opens the menu"},
        {"bind jump f11", "'f11' always switches full screen"},
        {"bind jump w g", "4:13 'g' is bound to use already, on line 3"},
        {"bind jump 1 2 3 4 5 6 7", "4:23 an action has at most 6 controls"},
    };
    const cub_settings good = read_valid(SIGNATURE "music-volume 5\nbind use g\nless-bobbing on");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char bytes[200];
        snprintf(bytes, sizeof bytes, SIGNATURE "music-volume 5\nbind use g\n%s\nless-bobbing on",
                 cases[i][0]);
        const cub_settings s = read_faulty(bytes, strlen(bytes), cases[i][1]);
        assert_same(&s, &good);
    }
}

#define FAULTY(bytes, expected) read_faulty(bytes, sizeof(bytes) - 1, expected)

static void the_first_line_is_checked(void **state) {
    (void)state;
    assert_true(FAULTY("cub3D-settings 12\nfov 90\ngamma 2\n",
                       "1:16 these settings are of "
                       "version 12, and this cub3D reads version 1")
                    .fov == 90);
    assert_true(FAULTY("cub3D-settings\nfov 90\n", "needs a version").fov == 90);
    assert_true(FAULTY("fov 90\n", "1:1 the first line is missing").fov == 90);
    assert_true(FAULTY("cub3D-save 1\nfov 90\n", "this is not a settings file").fov == 80);
    FAULTY("\xFF\xFE"
           "c\0u\0b\0",
           "the file was saved as UTF-16");
    FAULTY("{\\rtf1 cub3D-settings 1}", "RTF");
    enum { HUGE_SIZE = (1 << 20) + 1 };
    char *huge = memset(malloc(HUGE_SIZE), '\n', HUGE_SIZE);
    read_faulty(huge, HUGE_SIZE, "larger than 1024 KiB");
    free(huge);
}

static void the_rule_has_true_examples(void **state) {
    (void)state;
    const cub_rule *rule = cub_rule_find("settings-invalid");
    read_faulty(rule->bad.bytes, rule->bad.size, "2:14");
    read_valid(rule->good.bytes);
}

static bool is_fixed_key(cub_control control) {
    return control == 41 || control == 43 || control == 58 || control == 60 || control == 68 ||
           control == 69;
}

static cub_settings random_settings(rng *r) {
    cub_settings s = {.sensitivity = (10000 + rng_below(r, 99990001)) / 1e6,
                      .fov = (1000000 + rng_below(r, 178000001)) / 1e6,
                      .sound_volume = rng_below(r, 101),
                      .music_volume = rng_below(r, 101),
                      .inverted_look = rng_below(r, 2),
                      .full_screen = rng_below(r, 2),
                      .less_flashing = rng_below(r, 2),
                      .less_bobbing = rng_below(r, 2)};
    size_t counts[CUB_ACTION_COUNT] = {0};
    for (uint32_t tries = rng_below(r, 400); tries > 0; tries--) {
        const cub_control control = (cub_control)rng_below(r, CUB_CONTROL_LIMIT);
        cub_action action = rng_below(r, CUB_ACTION_COUNT);
        if (cub_control_name(control) && !is_fixed_key(control) &&
            counts[action] < CUB_CONTROLS_PER_ACTION &&
            !cub_settings_action(&s, control, &action)) {
            s.bindings[action][counts[action]++] = control;
        }
    }
    return s;
}

static void what_is_written_reads_back(void **state) {
    (void)state;
    rng r = {19};
    for (int round = getenv("CUB3D_FULL") ? 5000 : 200; round > 0; round--) {
        const cub_settings s = random_settings(&r);
        memory_sink out = {0};
        assert_int_equal(cub_settings_write(&s, memory_sink_open(&out)), CUB_OK);
        const cub_settings again = read_valid(out.text);
        assert_same(&again, &s);
        free(out.text);
    }
}

static bool refuse(void *context, const void *bytes, size_t count) {
    (void)context, (void)bytes, (void)count;
    return false;
}

static void what_could_not_be_read_is_not_written(void **state) {
    (void)state;
    cub_settings bad[9];
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        bad[i] = cub_settings_default();
    }
    const cub_sink full = {refuse, NULL};
    assert_int_equal(cub_settings_write(&bad[0], full), CUB_WRITE_FAILED);
    bad[0].fov = NAN;
    bad[1].fov = 180;
    bad[2].sensitivity = 0;
    bad[3].music_volume = 101;
    bad[4].bindings[CUB_ACTION_JUMP][0] = HID_W;
    bad[5].bindings[CUB_ACTION_JUMP][0] = HID_ESCAPE;
    bad[6].bindings[CUB_ACTION_JUMP][0] = 999;
    bad[7].bindings[CUB_ACTION_LEFT][3] = HID_I;
    bad[8].reserved[0] = 1;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(cub_settings_write(&bad[i], full), CUB_BAD_ARGUMENT);
    }
    assert_int_equal(cub_settings_read(NULL, 1, "s", NULL, &bad[0]), CUB_BAD_ARGUMENT);
    assert_int_equal(bad[0].bindings[CUB_ACTION_LEFT][0], HID_A);
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    const char bytes[] = SIGNATURE "fov 90\nbind jupm x\nsound-volume loud\n";
    cub_status status = CUB_NO_MEMORY;
    for (size_t nth = 1; status == CUB_NO_MEMORY; nth++) {
        counting_allocator counted = {.refuse = nth};
        const cub_allocator allocator = counting_allocator_interface(&counted);
        cub_report *report;
        cub_settings s;
        if (cub_report_create(&allocator, &report) == CUB_OK) {
            status = cub_settings_read(bytes, sizeof bytes - 1, "s", report, &s);
            assert_int_equal(status, counted.requests >= nth ? CUB_NO_MEMORY : CUB_INVALID);
            assert_true(s.fov == 90);
        }
        cub_report_destroy(report);
        assert_int_equal(counted.live, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_have_their_usb_numbers),
        cmocka_unit_test(a_control_leads_to_its_action),
        cmocka_unit_test(what_is_left_out_has_its_default),
        cmocka_unit_test(the_fixture_of_version_1_reads),
        cmocka_unit_test(the_manual_shows_the_defaults),
        cmocka_unit_test(editors_make_no_difference),
        cmocka_unit_test(a_faulty_line_is_located_and_changes_nothing),
        cmocka_unit_test(the_first_line_is_checked),
        cmocka_unit_test(the_rule_has_true_examples),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(what_could_not_be_read_is_not_written),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
