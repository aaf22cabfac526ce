#include "base/hash.h"
#include "base/span.h"
#include "support/test.h"

#define assert_span(s, string) assert_true(span_equals((s), (string)))

static void comparing_heeds_the_length(void **state) {
    (void)state;
    const span no = {"NORTH", 2};
    assert_true(span_equals(no, "NO"));
    assert_false(span_equals(no, "NOR"));
    assert_false(span_equals(no, "N"));
    assert_false(span_equals(no, "no"));
    assert_false(span_starts_with(no, "NOR"));
    assert_true(span_starts_with(no, ""));
    assert_false(span_ends_with(no, "SNO"));
    assert_true(span_ends_with(no, "O"));
    assert_false(span_equals_any_case((span){"no\0", 3}, "no"));
}

static void only_letters_have_a_case(void **state) {
    (void)state;
    assert_true(span_equals_any_case(span_of("aZ"), "Az"));
    assert_false(span_equals_any_case(span_of("@"), "`"));
    assert_false(span_equals_any_case(span_of("["), "{"));
    assert_true(span_ends_with_any_case(span_of("wall.XPM"), ".xpm"));
    assert_false(span_ends_with_any_case(span_of("XPM"), ".xpm"));
}

static void trimming_removes_spaces_and_tabs(void **state) {
    (void)state;
    assert_span(span_trim(span_of(" \ta b\t ")), "a b");
    assert_span(span_trim(span_of(" \t ")), "");
    assert_span(span_trim(span_of("\na\r")), "\na\r");
}

static void what_is_not_found_is_empty_at_the_end(void **state) {
    (void)state;
    const span s = {"a,b,;", 4};
    assert_ptr_equal(span_find(s, ',').start, s.start + 1);
    assert_int_equal(span_find(s, ',').length, 1);
    assert_ptr_equal(span_find(s, ';').start, s.start + 4);
    assert_int_equal(span_find(s, ';').length, 0);
}

static void taking_moves_along(void **state) {
    (void)state;
    span s = span_of("  F \t12x,,end");
    assert_span(span_take_word(&s), "F");
    assert_span(span_take_digits(&s), "");
    assert_span(span_take_blanks(&s), " \t");
    assert_span(span_take_digits(&s), "12");
    assert_false(span_take_char(&s, ','));
    assert_true(span_take_char(&s, 'x'));
    assert_span(span_take_field(&s, ','), "");
    assert_span(span_take(&s, 2), ",e");
    assert_span(span_take_field(&s, ','), "nd");
    assert_span(span_take(&s, SIZE_MAX), "");
    assert_false(span_take_char(&s, '\0'));
}

static uint32_t decimal(const char *digits) {
    uint32_t value = 0;
    assert_true(span_to_u32(span_of(digits), &value));
    return value;
}

static void decimals_never_wrap(void **state) {
    (void)state;
    assert_int_equal(decimal("0"), 0);
    assert_int_equal(decimal("000000000000000000000255"), 255);
    assert_int_equal(decimal("4294967294"), UINT32_MAX - 1);
    assert_int_equal(decimal("4294967296"), UINT32_MAX);
    assert_int_equal(decimal("18446744073709551617"), UINT32_MAX);
}

static void a_number_is_digits_alone(void **state) {
    (void)state;
    static const char *const neither[] = {"", "-1", "+1", " 1", "1 ", "0x1", "/", ":", "`", "G"};
    uint32_t value;
    for (size_t i = 0; i < sizeof neither / sizeof *neither; i++) {
        assert_false(span_to_u32(span_of(neither[i]), &value));
        assert_false(span_hex_to_u32(span_of(neither[i]), &value));
    }
    assert_false(span_hex_to_u32(span_of("123456789"), &value));
    assert_true(span_hex_to_u32(span_of("fF09aA12"), &value));
    assert_int_equal(value, 0xFF09AA12);
}

static void hashes_are_the_published_ones(void **state) {
    (void)state;
    assert_int_equal(hash_span(HASH_START, span_of("a")), UINT64_C(0xAF63DC4C8601EC8C));
    assert_int_equal(hash_span(HASH_START, span_of("foobar")), UINT64_C(0x85944171F73967E8));
    assert_int_equal(hash_number(HASH_START, UINT64_C(0x3837363534333231)),
                     hash_span(HASH_START, span_of("12345678")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comparing_heeds_the_length),
        cmocka_unit_test(only_letters_have_a_case),
        cmocka_unit_test(trimming_removes_spaces_and_tabs),
        cmocka_unit_test(what_is_not_found_is_empty_at_the_end),
        cmocka_unit_test(taking_moves_along),
        cmocka_unit_test(decimals_never_wrap),
        cmocka_unit_test(a_number_is_digits_alone),
        cmocka_unit_test(hashes_are_the_published_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
