// The caret must stand under the fault, as a terminal shows the line.
#include "diag/diag.h"
#include "support/test.h"

// The fault is what stands between the braces of `marked`.
static void assert_excerpt(uint32_t number, const char *marked, uint32_t column, const char *above,
                           const char *caret) {
    diag d = {.levels.of = {[RULE_MAP_OPEN] = CUB_ERROR}};
    assert_int_equal(cub_report_create(NULL, &d.report), CUB_OK);
    span rest = span_of(marked);
    const span before = span_take_field(&rest, '{');
    const span fault = span_take_field(&rest, '}');
    text row = {.storage = &d.report->memory};
    text_add(&row, before);
    text_add(&row, fault);
    text_add(&row, rest);
    const source file = {.path = "maze.cub", .text = text_span(&row)};
    const place where = {&file, {file.text, number}, {row.bytes + before.length, fault.length}};
    diagnose(&d, RULE_MAP_OPEN, where, "a fault");
    report_finish(d.report);

    const cub_finding *finding = cub_report_finding(d.report, 0);
    assert_int_equal(finding->column, column);
    assert_string_equal(cub_finding_excerpt(finding)->above, above);
    assert_string_equal(cub_finding_excerpt(finding)->caret, caret);
    cub_report_destroy(d.report);
}

static void carets_span_the_fault(void **state) {
    (void)state;
    assert_excerpt(6, "C 255,{256},0", 7,  //
                   "   6 | C 255,256,0\n", //
                   "     |       ^^^");
}

static void what_is_missing_gets_one_caret(void **state) {
    (void)state;
    assert_excerpt(1, "NO{}", 3, "   1 | NO\n", "     |   ^");
    assert_excerpt(1, "{}", 1, "   1 | \n", "     | ^");
}

static void the_margin_grows_with_the_number(void **state) {
    (void)state;
    assert_excerpt(9999, "{x}", 1, "9999 | x\n", "     | ^");
    assert_excerpt(10000, "{x}", 1, "10000 | x\n", "      | ^");
}

static void columns_count_characters_and_carets_count_cells(void **state) {
    (void)state;
    assert_excerpt(1, "é\t{x}", 3, "   1 | é→x\n", "     |   ^");
    assert_excerpt(1, "壁{😀}", 2, "   1 | 壁😀\n", "     |   ^^");
    assert_excerpt(1, "e\u0301{x}", 3, "   1 | e\u0301x\n", "     |  ^");
}

static void unprintable_bytes_are_spelt_out(void **state) {
    (void)state;
    assert_excerpt(1, "\x1B{\xFF}1", 2, "   1 | \\x1B\\xFF1\n", "     |     ^^^^");
}

#define TEN(s) s s s s s s s s s s

static void a_long_line_is_cropped_around_the_fault(void **state) {
    (void)state;
    assert_excerpt(1, "{x}" TEN(TEN("1")), 1, "   1 | x" TEN("11111111") "111111111…\n",
                   "     | ^");
    assert_excerpt(1, TEN("111111") "{x}", 61, "   1 | " TEN("111111") "x\n",
                   "     | " TEN("      ") "^");
    assert_excerpt(1, TEN(TEN("éé")) "{x}", 201, "   1 | …" TEN("ééééé") "éééééééééx\n",
                   "     | " TEN("      ") "^");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(carets_span_the_fault),
        cmocka_unit_test(what_is_missing_gets_one_caret),
        cmocka_unit_test(the_margin_grows_with_the_number),
        cmocka_unit_test(columns_count_characters_and_carets_count_cells),
        cmocka_unit_test(unprintable_bytes_are_spelt_out),
        cmocka_unit_test(a_long_line_is_cropped_around_the_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
