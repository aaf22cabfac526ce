// XPM42 files, as MLX42's documentation and its loader define them.
#include "support/assert_decoding.h"
#include "support/test.h"

#define CLEAR TEXEL_TRANSPARENT

static void assert_reads(const char *file, uint32_t width, uint32_t height, const texel *want) {
    assert_decodes(xpm42_decode, span_of(file), width, height, want);
}

static void colors_keys_and_line_ends(void **state) {
    (void)state;
    const texel want[] = {0xFF0000, CLEAR, 0x0A0B0C, 0x0A0B0C, 0xFF0000, CLEAR};
    assert_reads("!XPM42\n3 2 3 1 c\n* #FF0000FF\n  #FFFFFF7F\n# #0a0b0c80\n* #\n#* ", 3, 2, want);
    assert_reads("!XPM42\r\n3 2 3 3 c\r\naa  #FF0000FF\r\n    #00000000\r\nabc #0A0B0CFF\r\n"
                 "aa    abc \t\rabcaa    \r\nmore text\r\n",
                 3, 2, want);
}

static void numbers_are_read_as_scanf_reads_them(void **state) {
    (void)state;
    const texel want[8] = {0};
    assert_reads("!XPM42\n 010\t0x1 +1 1c\n. #000000FF\n........\n", 8, 1, want);
}

// Red gives 76.2, green 149.7 and blue 29.1, and each is rounded down.
static void monochrome(void **state) {
    (void)state;
    assert_reads("!XPM42\n3 1 3 1 m\nr #FF0000FF\nw #FFFFFFFF\n. #FFFFFF00\nrw.\n", 3, 1,
                 (const texel[]){0x4C4C4C, 0xFEFEFE, CLEAR});
}

static void each_fault_is_named_with_its_line(void **state) {
    (void)state;
    static const struct {
        const char *file, *words;
        uint32_t line;
    } cases[] = {
        {"", "empty", 1},
        {"1 1 1 1 c\n", "must be !XPM42", 1},
        {"!XPM42\n", "four numbers", 1},
        {"!XPM42\n1 0 1 1 c\n", "four numbers", 2},
        {"!XPM42\n09 1 1 1 c\n", "four numbers", 2},
        {"!XPM42\n1 1 1 1\n", "end in c", 2},
        {"!XPM42\n1 1 2 1 c\n. #000000FF\n", "2 colours, but the file ends after 1", 3},
        {"!XPM42\n1 1 1 1 c\n. #000000\n.\n", "\". #RRGGBBAA\"", 3},
        {"!XPM42\n1 1 1 1 c\n. c #000000FF\n.\n", "\". #RRGGBBAA\"", 3},
        {"!XPM42\n1 1 1 1 c\n. #00000GFF\n.\n", "\". #RRGGBBAA\"", 3},
        {"!XPM42\n1 2 1 1 c\n. #000000FF\n.\n", "2 rows, but the file ends after 1", 4},
        {"!XPM42\n2 1 1 1 c\n. #000000FF\n...\n", "2 characters a row, but this row has 3", 4},
        {"!XPM42\n2 1 1 1 c\n. #000000FF\n.\n", "2 characters a row, but this row has 1", 4},
        {"!XPM42\n2 1 1 1 c\n. #000000FF\n.x\n", "pixel 2 is 'x'", 4},
        {"!XPM42\n16000 16000 4000000000 9 c\n", "the file ends after 0", 2},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const span file = span_of(cases[i].file);
        assert_invalid(xpm42_decode, file, cases[i].words);
        assert_int_equal(assert_refuses(xpm42_decode, file, DECODE_INVALID).line, cases[i].line);
    }
    assert_refuses(xpm42_decode, span_of("!XPM42\n4294967297 1 1 1 c\n"), DECODE_TOO_LARGE);
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    assert_survives_no_memory(xpm42_decode, span_of("!XPM42\n1 1 1 3 c\nabc #000000FF\nabc\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colors_keys_and_line_ends),
        cmocka_unit_test(numbers_are_read_as_scanf_reads_them),
        cmocka_unit_test(monochrome),
        cmocka_unit_test(each_fault_is_named_with_its_line),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
