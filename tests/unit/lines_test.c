#include "base/lines.h"
#include "base/string_builder.h"
#include "support/test.h"
#include "sys/default_allocator.h"

// `want` has each line in brackets.
static void assert_lines(const char *file, const char *want) {
    arena memory = sys_arena(NULL);
    text got = {.storage = &memory};
    lines cursor = lines_of(span_of(file));
    line next;
    for (uint32_t number = 1; lines_next(&cursor, &next); number++) {
        assert_int_equal(next.number, number);
        text_add_format(&got, "[%.*s]", SPAN_ARGS(next.text));
    }
    assert_string_equal(text_string(&got), want);
    arena_release(&memory);
}

static void the_last_line_needs_no_end(void **state) {
    (void)state;
    assert_lines("", "");
    assert_lines("a", "[a]");
    assert_lines("a\n", "[a]");
    assert_lines("a\n\n", "[a][]");
    assert_lines("\n", "[]");
}

static void every_system_gives_the_same_lines(void **state) {
    (void)state;
    assert_lines("a\n\nb\n", "[a][][b]");
    assert_lines("a\r\n\r\nb\r\n", "[a][][b]");
    assert_lines("a\r\rb\r", "[a][][b]");
    assert_lines("a\r\r\n\r\r\nb\r\r\n", "[a][][b]");
}

static void ends_may_be_mixed(void **state) {
    (void)state;
    assert_lines("a\rb\nc\r\nd\n\re", "[a][b][c][d][][e]");
}

static void a_copy_resumes_from_the_same_line(void **state) {
    (void)state;
    lines cursor = lines_of(span_of("a\rb\nc\n"));
    line next;
    lines_next(&cursor, &next);
    lines bookmark = cursor;
    while (lines_next(&cursor, &next)) {
    }
    assert_true(lines_next(&bookmark, &next));
    assert_int_equal(next.number, 2);
    assert_true(span_equals(next.text, "b"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_line_needs_no_end),
        cmocka_unit_test(every_system_gives_the_same_lines),
        cmocka_unit_test(ends_may_be_mixed),
        cmocka_unit_test(a_copy_resumes_from_the_same_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
