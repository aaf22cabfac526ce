// Which findings a report keeps, and in what order.
#include "diag/diag.h"
#include "support/counting_allocator.h"
#include "support/test.h"

static const source maze = {.path = "maze.cub", .text = {"", 0}};

static diag start(counting_allocator *l) {
    diag d = {.levels.of = {[RULE_MAP_OPEN] = CUB_ERROR, [RULE_CRLF] = CUB_WARNING}};
    const cub_allocator allocator = counting_allocator_interface(l);
    cub_report_create(&allocator, &d.report);
    return d;
}

static bool fault_at(diag *d, rule r, uint32_t number, size_t offset) {
    const span row = span_of("10N01");
    const place where = {&maze, {row, number}, {row.start + offset, 1}};
    const bool is_error = diagnose(d, r, where, "fault %zu", d->errors);
    advise(d, "help for %u", number);
    return is_error;
}

static void findings_come_in_file_order(void **state) {
    (void)state;
    diag d = start(&(counting_allocator){0});
    assert_true(fault_at(&d, RULE_MAP_OPEN, 9, 0));
    assert_true(fault_at(&d, RULE_MAP_OPEN, 2, 3));
    assert_false(fault_at(&d, RULE_CRLF, 2, 3));
    assert_true(fault_at(&d, RULE_MAP_OPEN, 2, 1));
    assert_false(fault_at(&d, RULE_BOM, 1, 0));
    report_finish(d.report);
    static const cub_finding want[] = {
        {"map-open", CUB_ERROR, "maze.cub", 2, 2, "fault 2", "help for 2"},
        {"map-open", CUB_ERROR, "maze.cub", 2, 4, "fault 1", "help for 2"},
        {"crlf", CUB_WARNING, "maze.cub", 2, 4, "fault 2", "help for 2"},
        {"map-open", CUB_ERROR, "maze.cub", 9, 1, "fault 0", "help for 9"},
    };
    for (size_t i = 0; i < COUNT_OF(want); i++) {
        const cub_finding *got = cub_report_finding(d.report, i);
        assert_string_equal(got->code, want[i].code);
        assert_int_equal(got->level, want[i].level);
        assert_string_equal(got->file, want[i].file);
        assert_int_equal(got->line, want[i].line);
        assert_int_equal(got->column, want[i].column);
        assert_string_equal(got->message, want[i].message);
        assert_string_equal(got->help, want[i].help);
    }
    assert_null(cub_report_finding(d.report, COUNT_OF(want)));
    assert_int_equal(cub_report_total(d.report, CUB_ALLOW), 0);
    cub_report_destroy(d.report);
}

// Lines 1 to `warnings` have a warning each and the next `errors` an error, found in any order.
static void assert_keeps_errors_first(uint32_t warnings, uint32_t errors) {
    counting_allocator l = {0};
    diag d = start(&l);
    const uint32_t total = warnings + errors;
    for (uint32_t i = 0; i < total; i++) {
        const uint32_t number = 1 + i * 7919 % total; // a prime, so each comes once
        fault_at(&d, number <= warnings ? RULE_CRLF : RULE_MAP_OPEN, number, 0);
    }
    report_finish(d.report);
    const uint32_t warnings_kept = 100 - MIN(errors, 100);
    for (uint32_t i = 0; i < 100; i++) {
        const uint32_t number = 1 + (i < warnings_kept ? i : warnings + i - warnings_kept);
        assert_int_equal(cub_report_finding(d.report, i)->line, number);
    }
    assert_null(cub_report_finding(d.report, 100));
    assert_int_equal(cub_report_total(d.report, CUB_WARNING), warnings);
    assert_int_equal(cub_report_total(d.report, CUB_ERROR), errors);
    assert_in_range(l.live, 100, 1000);

    report_clear(d.report);
    assert_null(cub_report_finding(d.report, 0));
    assert_int_equal(cub_report_total(d.report, CUB_ERROR), 0);
    assert_int_equal(l.live, 1);
    cub_report_destroy(d.report);
}

static void past_a_hundred_warnings_go_before_errors(void **state) {
    (void)state;
    static const uint32_t errors[] = {0, 1, 99, 100, 101, 3000};
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        assert_keeps_errors_first(3000, errors[i]);
    }
    assert_keeps_errors_first(0, 100);
    assert_keeps_errors_first(0, 101);
}

static void errors_count_without_a_report(void **state) {
    (void)state;
    diag d = {.levels.of = {[RULE_MAP_OPEN] = CUB_ERROR}};
    assert_true(fault_at(&d, RULE_MAP_OPEN, 1, 0));
    assert_int_equal(d.errors, 1);
}

static void a_users_bytes_stay_text(void **state) {
    (void)state;
    diag d = start(&(counting_allocator){0});
    diagnose(&d, RULE_MAP_OPEN, place_whole(&maze), "'%s'", "\x1B%n");
    advise(&d, "try '%s'", "\xFF");
    advise(&d, " instead");
    report_finish(d.report);
    const cub_finding *finding = cub_report_finding(d.report, 0);
    assert_string_equal(finding->message, "'\\x1B%n'");
    assert_string_equal(finding->help, "try '\\xFF' instead");
    assert_int_equal(finding->line, 1);
    assert_int_equal(finding->column, 1);
    assert_string_equal(cub_finding_excerpt(finding)->above, "");
    cub_report_destroy(d.report);
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    bool refused = true;
    for (size_t refuse = 1; refused; refuse++) {
        counting_allocator l = {.refuse = refuse};
        diag d = start(&l);
        assert_true(fault_at(&d, RULE_MAP_OPEN, 2, 0));
        assert_true(fault_at(&d, RULE_MAP_OPEN, 1, 0));
        refused = l.requests >= refuse;
        assert_int_equal(!d.report || d.report->memory.failed, refused);
        cub_report_destroy(d.report);
        assert_int_equal(l.live, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(findings_come_in_file_order),
        cmocka_unit_test(past_a_hundred_warnings_go_before_errors),
        cmocka_unit_test(errors_count_without_a_report),
        cmocka_unit_test(a_users_bytes_stay_text),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
