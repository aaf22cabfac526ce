// The shapes that real XPM files take, and the ways in which they go wrong.
#include <stdlib.h>
#include <string.h>

#include "base/string_builder.h"
#include "support/assert_decoding.h"
#include "support/random.h"
#include "support/test.h"
#include "sys/default_allocator.h"

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF };

static const char flag[] = "/* XPM */\n"
                           "static char *flag[] = { // 2 by 2\n"
                           "\"2 2 4 1\",\n"
                           "\"r c #FF0000\",\n"
                           "\"g c #00FF00\",\n"
                           "\"b c #0000FF\",\n"
                           "\"  c #FFFFFF\",\n"
                           "/* pixels */\n"
                           "\"rg\",\n"
                           "\"b \"\n"
                           "};\n";

static void assert_is_flag(span file) {
    assert_decodes(xpm_decode, file, 2, 2, (texel[]){RED, GREEN, BLUE, WHITE});
}

static decode_outcome assert_fault(const char *file, uint32_t line, const char *message) {
    const decode_outcome outcome = assert_refuses(xpm_decode, span_of(file), DECODE_INVALID);
    assert_string_equal(outcome.message, message);
    assert_int_equal(outcome.line, line);
    return outcome;
}

static void editors_change_nothing(void **state) {
    (void)state;
    static const char *const starts[] = {"", "\xEF\xBB\xBF", "\n\n"};
    static const char *const ends[] = {"\n", "\r\n", "\r\r\n", "\r", "  \n", "\t \r\n", "\n\n"};
    arena memory = sys_arena(NULL);
    for (size_t i = 0; i < COUNT_OF(starts) * COUNT_OF(ends); i++) {
        text saved = {.storage = &memory};
        text_add(&saved, span_of(starts[i / COUNT_OF(ends)]));
        for (span rest = span_of(flag); rest.length > 0;) {
            text_add(&saved, span_take_field(&rest, '\n'));
            text_add(&saved, span_of(ends[i % COUNT_OF(ends)]));
        }
        assert_is_flag(text_span(&saved));
    }
    arena_release(&memory);
}

#define COLORS "\"r c red\",\"g c green\",\"b c blue\",\"w c white\","

static void only_the_strings_matter(void **state) {
    (void)state;
    // No opening comment, and a stray quote at the end.
    assert_is_flag(span_of("static char *a[] = {\"2 2 4 1\"," COLORS "\"rg\",\"bw\"\n\"};"));
    // Quotes in comments.
    assert_is_flag(span_of("/* \"1 1 1 1\" **/ // \"1 1 1 1\"\n"
                           "\"2 2 4 1\"," COLORS "/*/ \"ww\" */\"rg\",\"bw\""));
    // No commas, a hot spot and an extension.
    assert_is_flag(span_of("\"2 2 4 1 0 0 XPMEXT\"" COLORS "\"rg\"\"bw\" \"XPMENDEXT\""));
}

static void tabs_separate_fields(void **state) {
    (void)state;
    assert_is_flag(span_of("\"\t2\t2\t4\t1\t\","
                           "\"r\tc\tred\",\"g\tc green \",\"b c\tblue\",\"\t\tc white\","
                           "\"rg\",\"b\t\""));
}

static void any_byte_but_a_quote_is_a_key(void **state) {
    (void)state;
    assert_is_flag(span_of("\"2 2 4 2\",\"/* c red\",\"// c green\",\"*/ c blue\",\" \\ c white\","
                           "\"/*//\",\"*/ \\\""));
    assert_is_flag(span_of("\"2 2 4 1\",\"c c red\",\"s c green\",\"# c blue\",\"\xFF c white\","
                           "\"cs\",\"#\xFF\""));
}

static void assert_reads_random_picture(uint32_t width, uint32_t height, uint32_t color_count,
                                        uint32_t key_length) {
    arena memory = sys_arena(NULL);
    rng r = {width};
    char *keys = arena_alloc(&memory, color_count, key_length);
    texel *colors = arena_alloc(&memory, color_count, sizeof(texel));
    texel *want = arena_alloc(&memory, width * height, sizeof(texel));
    text file = {.storage = &memory};
    text_add_format(&file, "\"%u %u %u %u\",\n", width, height, color_count, key_length);
    for (uint32_t i = 0; i < color_count; i++) {
        char *key = keys + i * key_length;
        for (uint32_t place = 0, rest = i; place < key_length; place++, rest /= 92) {
            key[place] = (char)('#' + rest % 92);
        }
        colors[i] = rng_next(&r) >> 8;
        text_add_format(&file, "\"%.*s c #%06X\",\n", (int)key_length, key, colors[i]);
    }
    for (uint32_t y = 0; y < height; y++) {
        text_add(&file, span_of("\""));
        for (uint32_t x = 0; x < width; x++) {
            const uint32_t i = rng_below(&r, color_count);
            want[y * width + x] = colors[i];
            text_add(&file, (span){keys + i * key_length, key_length});
        }
        text_add(&file, span_of("\",\n"));
    }
    assert_decodes(xpm_decode, text_span(&file), width, height, want);
    assert_survives_no_memory(xpm_decode, text_span(&file));
    arena_release(&memory);
}

static void any_size_key_length_and_number_of_colors(void **state) {
    (void)state;
    static const uint32_t cases[][4] = {
        {1, 1, 1, 1},         {3, 5, 92, 1},   {16384, 1, 2, 1},
        {1, 16384, 2, 1},     {7, 63, 300, 2}, {9, 64, 8464, 2},
        {200, 256, 43461, 3}, {5, 65, 1, 3},   {4, 129, 50, 300},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_reads_random_picture(cases[i][0], cases[i][1], cases[i][2], cases[i][3]);
    }
}

static void a_fault_names_its_line(void **state) {
    (void)state;
    assert_fault("", 1, "the file is empty");
    assert_fault("/* \"1 1 1 1\"", 1, "there is no XPM header");
    assert_fault("\n\"1 1 1 4294967292\"", 2,
                 "the header promises 1 colour, but the file ends after 0");
    assert_fault("\"1 1 2 1\",\n\"a c red\"\n", 2,
                 "the header promises 2 colours, but the file ends after 1");
    assert_fault("\"1 1 2 1\",\n\"a c red\",\n\"b blue\",\n\"a\"\n", 3,
                 "colour 2 of 2 should look like \"b c #RRGGBB\"");
    assert_fault("\"1 1 1 1\",\r\n\"a c nosuch\",\r\n\"a\"", 2, "'nosuch' is not a colour");
    assert_fault("\"1 3 1 1\",\r\"a c red\",\r\"a\",\r\"a\"\r", 4,
                 "the header promises 3 rows, but the file ends after 2");
    assert_fault("\"2 2 1 2\",\n\"aa c red\",\n\"aaa\",\n\"aaaa\"", 3,
                 "the header promises 2 pixels a row, but this row has 1");
    assert_fault("\"2 1 1 3\",\n\"aaa c red\",\n\"aaaaab\"", 3,
                 "pixel 2 is 'aab', which has no colour");
}

static void the_first_fault_is_the_one_reported(void **state) {
    (void)state;
    assert_fault("\"2 4 1 1\",\n\"a c red\",\n\"aa\",\n\"ax\",\n\"ya\",\n\"a\"", 4,
                 "pixel 2 is 'x', which has no colour");
}

// Three colours and two rows of four pixels, with one string to a line.
#define ONE_BYTE_KEYS "\n\"a c red\"\n\"b c blue\"\n\"  c None\"\n\"ab a\"\n\"b  b\"\n"
#define TWO_BYTE_KEYS "\n\"a  c red\"\n\"b  c blue\"\n\"ab c None\"\n\"a b aba \"\n\"b ababb \"\n"

static void a_header_that_disagrees_with_the_body_is_named(void **state) {
    (void)state;
    static const struct {
        const char *file;
        uint32_t line;
        const char *message, *header;
    } cases[] = {
        {"\"4 2 2 1\"" ONE_BYTE_KEYS, 4,
         "the header promises 2 colours, but this line defines colour 3", "\"4 2 3 1\""},
        {"\"4 2 1 2\"" TWO_BYTE_KEYS "\"XPMEXT a\"", 3,
         "the header promises 1 colour, but this line defines colour 2", "\"4 2 3 2\""},
        {"\"4 2 2 1\"" ONE_BYTE_KEYS "\"a stray string\"", 4,
         "the header promises 2 colours, but this line defines colour 3", "\"4 2 3 1\""},
        {"\"4 2 4 1\"" ONE_BYTE_KEYS "\"};", 5,
         "the header promises 4 colours, but the pixels start here, after 3", "\"4 2 3 1\""},
        {"\"4 2 3 2\"" ONE_BYTE_KEYS, 1,
         "the header says that a pixel takes 2 characters, but it takes 1", "\"4 2 3 1\""},
        {"\"4 2 3 1\"" TWO_BYTE_KEYS, 1,
         "the header says that a pixel takes 1 character, but it takes 2", "\"4 2 3 2\""},
        {"\"4 2 1 3\"" ONE_BYTE_KEYS, 1,
         "the header says that a pixel takes 3 characters, but it takes 1", "\"4 2 3 1\""},
        {"\"4 1 1 2\"\n\"  c red\"\n\"    \"", 1,
         "the header says that a pixel takes 2 characters, but it takes 1", "\"4 1 1 1\""},
        {"\"2 4 3 2\"" TWO_BYTE_KEYS, 1,
         "the header has the width and the height swapped: the image is 4 wide and 2 high",
         "\"4 2 3 2\""},
        {"\"8 2 3 2\"" TWO_BYTE_KEYS, 1, "the header promises 8 pixels a row, but every row has 4",
         "\"4 2 3 2\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const decode_outcome got = assert_fault(cases[i].file, cases[i].line, cases[i].message);
        assert_true(span_ends_with(span_of(got.help), cases[i].header));
    }
}

static void a_right_header_is_not_blamed(void **state) {
    (void)state;
    // The faulty colour is as long as a row.
    assert_fault("\"6 1 2 1\"\n\"a c red\"\n\"b c rd\"\n\"ababab\"", 3, "'rd' is not a colour");
    assert_fault("\"4 3 3 1\"" ONE_BYTE_KEYS, 6,
                 "the header promises 3 rows, but the file ends after 2");
    // With keys of one character, every pixel would have a colour.
    assert_fault("\"2 1 2 2\"\n\"a  c red\"\n\"   c blue\"\n\"a  a\"", 4,
                 "pixel 2 is ' a', which has no colour");
}

#define TEN(s) s s s s s s s s s s

static void a_long_quote_ends_after_a_whole_character(void **state) {
    (void)state;
    assert_fault("\"1 1 1 1\" \"a c x" TEN("€€€") "\"", 1,
                 "'x" TEN("€") "€€€€€€€€€...' is not a colour");
    assert_string_equal(decoder_quote((span){"a\0b", 3}).text, "a\\x00b");
}

static void a_header_is_four_numbers_above_zero(void **state) {
    (void)state;
    static const char *const files[] = {
        "\"\"",        "\"1 1 1\"",   "\"0 1 1 1\"",  "\"1 0 1 1\"",
        "\"1 1 0 1\"", "\"1 1 1 0\"", "\"-1 1 1 1\"", "\"1x1 1 1 1\"",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_fault(files[i], 1,
                     "the header must be four numbers above 0: width, height, colours and "
                     "characters a pixel");
    }
}

static void a_file_cut_anywhere_is_refused(void **state) {
    (void)state;
    const size_t last_pixel = (size_t)(strrchr(flag, '"') - flag) - 1;
    for (size_t length = 1; length <= last_pixel; length++) {
        char *exact = strndup(flag, length); // so that a sanitizer sees a read past the end
        assert_refuses(xpm_decode, (span){exact, length}, DECODE_INVALID);
        free(exact);
    }
}

static void a_huge_claim_takes_no_memory(void **state) {
    (void)state;
    static const char *const too_large[] = {
        "\"16385 1 1 1\"",
        "\"1 16385 1 1\"",
        "\"16384 16384 1 1\"",
        "\"4294967297 4294967297 1 1\"",
    };
    for (size_t i = 0; i < COUNT_OF(too_large); i++) {
        assert_refuses(xpm_decode, span_of(too_large[i]), DECODE_TOO_LARGE);
    }
    assert_fault("\"16000 16000 1 1\",\n\"a c red\",\n\"aa\"", 1,
                 "the header promises 16000 pixels a row, but every row has 2");
    assert_fault("\"1 1 4000000000 3\",\n\"aaa c red\"", 2,
                 "the header promises 4000000000 colours, but the file ends after 1");
}

static void the_pixel_allowance_is_exact(void **state) {
    (void)state;
    arena scratch = sys_arena(NULL);
    decoder enough = {.scratch = &scratch, .pixels_allowed = 4};
    decoder one_short = {.scratch = &scratch, .pixels_allowed = 3};
    assert_true(xpm_decode(&enough, span_of(flag)));
    assert_false(xpm_decode(&one_short, span_of(flag)));
    assert_int_equal(one_short.outcome.result, DECODE_TOO_LARGE);
}

static void a_format_is_known_by_its_first_bytes(void **state) {
    (void)state;
    assert_string_equal(decoder_guess_format(span_of(flag)), "XPM");
    assert_string_equal(decoder_guess_format(span_of("\x89PNG\r\n")), "PNG");
    assert_string_equal(decoder_guess_format(span_of("\xFF\xD8\xFF\xE0")), "JPEG");
    assert_null(decoder_guess_format(span_of("\x89PN")));
    assert_null(decoder_guess_format(span_of("")));
}

static void a_format_takes_the_article_that_its_sound_needs(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"an", "XPM42"},   {"an", "XPM"},
        {"an", "RTF"},     {"an", "Ogg"},
        {"a", "PNG"},      {"a", "JPEG"},
        {"a", "UTF-16"},   {"a", "WebP"},
        {"a", "Markdown"}, {"a", "Git LFS pointer"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(decoder_format_article(cases[i][1]), cases[i][0]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(editors_change_nothing),
        cmocka_unit_test(only_the_strings_matter),
        cmocka_unit_test(tabs_separate_fields),
        cmocka_unit_test(any_byte_but_a_quote_is_a_key),
        cmocka_unit_test(any_size_key_length_and_number_of_colors),
        cmocka_unit_test(a_fault_names_its_line),
        cmocka_unit_test(the_first_fault_is_the_one_reported),
        cmocka_unit_test(a_header_that_disagrees_with_the_body_is_named),
        cmocka_unit_test(a_right_header_is_not_blamed),
        cmocka_unit_test(a_long_quote_ends_after_a_whole_character),
        cmocka_unit_test(a_header_is_four_numbers_above_zero),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(a_huge_claim_takes_no_memory),
        cmocka_unit_test(the_pixel_allowance_is_exact),
        cmocka_unit_test(a_format_is_known_by_its_first_bytes),
        cmocka_unit_test(a_format_takes_the_article_that_its_sound_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
