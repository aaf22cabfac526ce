// The C library's own UTF-8 is the reference for what is a character.
#include <locale.h>
#include <wchar.h>

#include "base/macros.h"
#include "base/utf8.h"
#include "support/test.h"

static void every_character_is_read_whole(void **state) {
    (void)state;
    if (!setlocale(LC_CTYPE, "C.UTF-8")) {
        skip();
    }
    for (wchar_t code = 0; code <= 0x10FFFF; code = code == 0xD7FF ? 0xE000 : code + 1) {
        char bytes[8] = "\x80\x80\x80\x80\x80";
        span rest = {bytes, sizeof bytes};
        const size_t length = wcrtomb(bytes, code, &(mbstate_t){0});
        const span character = utf8_take(&rest);
        assert_int_equal(character.length, length);
        assert_int_equal(utf8_code(character), code);
    }
}

static void anything_else_is_taken_a_byte_at_a_time(void **state) {
    (void)state;
    static const char *const faulty[] = {
        "\x80",                 // no lead
        "\xC3",                 // cut short
        "\xE2\x82",             // the same
        "\xC0\xAF",             // longer than it need be
        "\xE0\x9F\xBF",         // the same
        "\xF0\x8F\xBF\xBF",     // the same
        "\xED\xA0\x80",         // the first surrogate
        "\xED\xBF\xBF",         // the last
        "\xF4\x90\x80\x80",     // past the end of Unicode
        "\xF8\x88\x80\x80\x80", // five bytes
    };
    for (size_t i = 0; i < COUNT_OF(faulty); i++) {
        for (span rest = span_of(faulty[i]); rest.length > 0;) {
            const span stray = utf8_take(&rest);
            assert_int_equal(stray.length, 1);
            assert_int_equal(utf8_code(stray), UTF8_INVALID);
            assert_false(utf8_is_printable(stray));
        }
    }
}

static void a_stray_byte_swallows_nothing(void **state) {
    (void)state;
    assert_int_equal(utf8_length(span_of("")), 0);
    assert_int_equal(utf8_length(span_of("aé€😀")), 4);
    assert_int_equal(utf8_length(span_of("\xE2zé")), 3);
}

static void what_a_terminal_obeys_is_not_printable(void **state) {
    (void)state;
    static const char *const shown[] = {" ", "~", "é", "\u00A0", "壁", "😀"};
    static const char *const hidden[] = {
        "\t", "\n", "\x1B", "\x7F", "\xC2\x9B", "\u200B", "\u200F", "\u2028", "\uFEFF",
    };
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        assert_true(utf8_is_printable(span_of(shown[i])));
    }
    for (size_t i = 0; i < COUNT_OF(hidden); i++) {
        assert_false(utf8_is_printable(span_of(hidden[i])));
    }
    assert_false(utf8_is_printable((span){(char[]){'\xE2', '\x80', '\xAE'}, 3})); // right to left
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_is_read_whole),
        cmocka_unit_test(anything_else_is_taken_a_byte_at_a_time),
        cmocka_unit_test(a_stray_byte_swallows_nothing),
        cmocka_unit_test(what_a_terminal_obeys_is_not_printable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
