// Where MiniLibX reads an XPM file differently. Each verdict is what its loader really did.
#include <stdio.h>
#include <string.h>

#include "cub3d_internal.h"
#include "image/minilibx.h"
#include "support/assert_decoding.h"
#include "support/memory_fs.h"
#include "support/test.h"
#include "sys/default_allocator.h"

typedef struct example {
    span file;
    uint32_t line; // 0 if MiniLibX agrees
    const char *cause, *remedy;
} example;

// A file may hold NULs.
#define FILE_OF(literal)                                                                           \
    { literal, sizeof(literal) - 1 }
#define COLOR(definition) FILE_OF("\"1 1 1 1\",\n\"a " definition "\",\n\"a\"\n")
#define AGREES 0, "", ""

static void assert_example(example e) {
    arena scratch = sys_arena(NULL);
    decoder d = {.scratch = &scratch, .pixels_allowed = 100};
    assert_true(xpm_decode(&d, e.file));
    const bool agrees = minilibx_agrees(&d, e.file);
    assert_null(scratch.newest);
    if (agrees != (e.line == 0) || d.outcome.line != e.line ||
        !strstr(d.outcome.message, e.cause) || !strstr(d.outcome.help, e.remedy)) {
        fail_msg("%.*s\nline %u: %s: %s", SPAN_ARGS(e.file), d.outcome.line, d.outcome.message,
                 d.outcome.help);
    }
}

static void assert_examples(const example *examples, size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_example(examples[i]);
    }
}

static void hex_is_read_as_one_number(void **state) {
    (void)state;
    static const example examples[] = {
        {COLOR("c #12aBcD"), AGREES},
        {COLOR("c #000"), AGREES},
        {COLOR("c #000000000000"), AGREES},
        {COLOR("c #FF0000 m white"), AGREES},
        {COLOR("c #F00"), 2, "'#F00' as 0x00000F00, and not as 0x00FF0000", "\"a c #FF0000\""},
        {COLOR("c #FFFF00000000"), 2, "as 0x00000000", "\"a c #FF0000\""},
        {COLOR("c #FF0000FF"), 2, "as 0xFF0000FF", "\"a c #FF0000\""},
        {COLOR("c #FFFFFFFFFFFF"), 2, "as 0xFF000000", "\"a c #FFFFFF\""},
        {COLOR("c #808080808080"), 2, "as 0x80808080", "\"a c #808080\""},
        {COLOR("s c # 12 c #000012"), 2, "'#' as 0x00000000", "\"a c #000012\""},
    };
    assert_examples(examples, COUNT_OF(examples));
}

static void a_name_is_the_two_words_after_c(void **state) {
    (void)state;
    static const example examples[] = {
        {COLOR("c RED"), AGREES},
        {COLOR("m white\tc red"), AGREES},
        {COLOR("c Light \t Blue"), AGREES},
        {COLOR("c light blue m white"), AGREES},
        {COLOR("c dark slate gray"), AGREES},
        {COLOR("c light goldenrod yellow"), AGREES},
        {COLOR("c SlateGrey"), AGREES},
        {COLOR("c black m white"), AGREES},
        {COLOR("c red m white"), 2, "a name, knows no colour 'red m'", "\"a c #FF0000\""},
        {COLOR("c silver"), 2, "no colour 'silver'", "\"a c #C0C0C0\""},
        {COLOR("c MediumForestGreen"), 2, "no colour", "\"a c #32814B\""},
        {COLOR("c gray 50"), 2, "no colour 'gray 50'", "\"a c #7F7F7F\""},
        {COLOR("c SlateGrey1"), 2, "no colour", "\"a c #C6E2FF\""},
        {COLOR("c dark slate blue"), 2, "'dark slate' as 0x002F4F4F", "\"a c #483D8B\""},
        {COLOR("c light goldenrod"), 2, "as 0x00FAFAD2", "\"a c #EEDD82\""},
        {COLOR("g gray50"), 2, "refuses the file", "\"a c #7F7F7F\""},
        {COLOR("m white c"), 2, "refuses the file", "\"a c #FFFFFF\""},
    };
    assert_examples(examples, COUNT_OF(examples));
}

static void only_none_is_transparent(void **state) {
    (void)state;
    static const example examples[] = {
        {COLOR("c None"), AGREES},
        {COLOR("s mask c NONE"), AGREES},
        {COLOR("c None s mask"), 2, "no colour 'None s'", "\"a c None\""},
        {COLOR("c #None"), 2, "as 0x00000000", "\"a c None\""},
        {COLOR("c transparent"), 2, "opaque black", "\"a c None\""},
    };
    assert_examples(examples, COUNT_OF(examples));
}

// One pixel, and two colour lines.
#define KEYS(length, first, second, pixel)                                                         \
    FILE_OF("\"1 1 2 " #length "\"\n\"" first "\"\n\"" second "\"\n\"" pixel "\"\n")

static void a_misread_color_matters_only_if_a_pixel_has_it(void **state) {
    (void)state;
    static const example examples[] = {
        {KEYS(1, "a c red", "b c silver", "a"), AGREES},
        {KEYS(1, "a c red", "b c silver", "ab"), AGREES},
        {KEYS(1, "a c red", "b c silver", "b"), 3, "'silver'", "\"b c #C0C0C0\""},
        {KEYS(1, "a c red", "b m white", "a"), 3, "refuses the file", "\"b c #FFFFFF\""},
    };
    assert_examples(examples, COUNT_OF(examples));
}

static void short_keys_index_a_table_and_long_ones_are_searched_for(void **state) {
    (void)state;
    static const example examples[] = {
        {KEYS(2, "aa c red", "aa c blue", "aa"), AGREES},
        {KEYS(3, "aaa c red", "aaa c red", "aaa"), AGREES},
        {KEYS(3, "aaa c red", "aaa c blue", "aaa"), 3, "'aaa' from line 2", "delete"},
        {KEYS(4, "xaaa c red", "yaaa c blue", "yaaa"), AGREES},
        {KEYS(5, "xaaaa c red", "yaaaa c blue", "xaaaa"), AGREES},
        {KEYS(5, "xaaaa c red", "yaaaa c blue", "yaaaa"), 3, "the key on line 2", "4 characters"},
        {KEYS(1, "a c red", "\xE9 c blue", "a"), 3, "outside its colour table", "ASCII"},
        {KEYS(2, "aa c red", "é c blue", "é"), 3, "outside its colour table", "ASCII"},
        {KEYS(2, "aa c red", "a\xE9 c blue", "a\xE9"), AGREES},
        {KEYS(3, "aaa c red", "€ c blue", "€"), AGREES},
    };
    assert_examples(examples, COUNT_OF(examples));
}

#define BETWEEN(text) FILE_OF("\"1 1 1 2\",\n" text "\"/* c red\",\n/* pixels */\n\"/*\"\n")

static void comments_are_blanked_before_strings_are_found(void **state) {
    (void)state;
    static const example examples[] = {
        {BETWEEN("/* a \" and // */\r\n"), AGREES},
        {BETWEEN("// \"colours\"\r\n"), AGREES},
        {BETWEEN("// /* closed */\n"), AGREES},
        {BETWEEN("// colours\r"), 2, "CR alone", "delete the comment"},
        {BETWEEN("// textures/*.xpm\n"), 2, "'/*'", "delete the comment"},
        {BETWEEN("// fine\r\n//* colours\n"), 3, "'/*'", "delete the comment"},
        {BETWEEN("// 5\" wide\n"), 2, "unpaired quote", "delete the comment"},
        {FILE_OF("\"1 1 1 1\"\r// \"a\"\r\"a c red\"\r\"a\""), 2, "CR alone", "delete the comment"},
        {FILE_OF("\"1 1 1 1\"\r// colours\r\"a c red\"\r\"a\""), AGREES},
        {BETWEEN("/* \0 */\n"), 2, "NUL", "delete the byte"},
        {BETWEEN("/*\0*/\n"), AGREES},
        {FILE_OF("\"1 1 1 1\"\n\"a c red\"\n\"a\"\0"), AGREES},
        {FILE_OF("\"1 1 1 1\"\n\"a c red\"\n\"a};\n"), 3, "no closing quote", "'\"'"},
    };
    assert_examples(examples, COUNT_OF(examples));
}

static void a_file_that_fills_its_pages_is_overrun(void **state) {
    (void)state;
    static const struct {
        const char *end;
        int size;
        uint32_t line;
    } cases[] = {
        {"};", 4095, 0}, {"};", 4096, 2}, {"};", 4097, 0},
        {"};", 8192, 2}, {"/*", 4094, 0}, {"/*", 4095, 2},
    };
    static const char start[] = "\"1 1 1 1\" \"a c red\" \"a\"\n";
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char file[8193];
        snprintf(file, sizeof file, "%s%*s", start, cases[i].size - (int)strlen(start),
                 cases[i].end);
        assert_example(
            (example){span_of(file), cases[i].line, cases[i].line ? "past the end" : "", ""});
    }
}

static void running_out_of_memory_is_no_verdict(void **state) {
    (void)state;
    assert_survives_no_memory(minilibx_agrees, (span)KEYS(3, "aaa c red", "bbb c blue", "aaa"));
}

static void a_checker_compares_a_file_that_it_has_already_read(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_lines(&d, "t.xpm", "\"1 1 1 1\"|\"a c silver\"|\"a\"");
    memory_fs_put_lines(&d, "a.cub",
                        "NO t.xpm|SO t.xpm|WE t.xpm|EA t.xpm|F 1,2,3|C 4,5,6|111|1N1|111");
    const cub_reader reader = memory_fs_reader(&d);
    const cub_override deny = {"texture-minilibx", CUB_ERROR};
    const cub_scene_options allowed = {.reader = &reader};
    const cub_scene_options denied = {.reader = &reader, .overrides = &deny, .override_count = 1};
    cub_checker *checker;
    assert_int_equal(cub_checker_create(NULL, &checker), CUB_OK);
    assert_int_equal(cub_checker_check(checker, "a.cub", &allowed, NULL), CUB_OK);
    assert_int_equal(cub_checker_check(checker, "a.cub", &denied, NULL), CUB_INVALID);
    assert_int_equal(cub_checker_check(checker, "a.cub", &allowed, NULL), CUB_OK);
    cub_checker_destroy(checker);
    memory_fs_clear(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hex_is_read_as_one_number),
        cmocka_unit_test(a_name_is_the_two_words_after_c),
        cmocka_unit_test(only_none_is_transparent),
        cmocka_unit_test(a_misread_color_matters_only_if_a_pixel_has_it),
        cmocka_unit_test(short_keys_index_a_table_and_long_ones_are_searched_for),
        cmocka_unit_test(comments_are_blanked_before_strings_are_found),
        cmocka_unit_test(a_file_that_fills_its_pages_is_overrun),
        cmocka_unit_test(running_out_of_memory_is_no_verdict),
        cmocka_unit_test(a_checker_compares_a_file_that_it_has_already_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
