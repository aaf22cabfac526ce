#include "base/macros.h"
#include "diag/levels.h"
#include "support/test.h"

static bool choose(levels *chosen, cub_rules rules, const cub_override *overrides, size_t count) {
    const cub_scene_options options = {rules, overrides, .override_count = count};
    return levels_choose(chosen, &options);
}

static void each_code_names_one_rule(void **state) {
    (void)state;
    for (rule r = 0; r < RULE_COUNT; r++) {
        assert_int_equal(rule_named(rule_table[r].code), r);
    }
    assert_int_equal(rule_named("map-open"), RULE_MAP_OPEN);
    assert_int_equal(rule_named("map"), RULE_COUNT);
    assert_int_equal(rule_named("warnings"), RULE_COUNT);
}

static void a_rule_set_gives_the_levels(void **state) {
    (void)state;
    static const cub_level crlf[] = {CUB_ALLOW, CUB_WARNING, CUB_ERROR, CUB_ERROR};
    for (cub_rules rules = CUB_RULES_DEFAULT; rules <= CUB_RULES_FLOOD; rules++) {
        levels chosen;
        assert_true(choose(&chosen, rules, NULL, 0));
        assert_int_equal(chosen.of[RULE_CRLF], crlf[rules]);
        assert_int_equal(chosen.of[RULE_MAP_OPEN], CUB_ERROR);
    }
}

static void the_later_override_counts(void **state) {
    (void)state;
    const cub_override overrides[] = {
        {"crlf", CUB_ERROR}, {"map-tab", CUB_ALLOW}, {"crlf", CUB_WARNING}};
    levels chosen;
    assert_true(choose(&chosen, CUB_RULES_DEFAULT, overrides, COUNT_OF(overrides)));
    assert_int_equal(chosen.of[RULE_CRLF], CUB_WARNING);
    assert_int_equal(chosen.of[RULE_MAP_TAB], CUB_ALLOW);
}

static void warnings_means_all_that_would_be_warnings(void **state) {
    (void)state;
    const cub_override overrides[] = {
        {"bom", CUB_ALLOW}, {"warnings", CUB_ERROR}, {"crlf", CUB_ALLOW}};
    levels chosen;
    assert_true(choose(&chosen, CUB_RULES_SUBJECT, overrides, COUNT_OF(overrides)));
    assert_int_equal(chosen.of[RULE_COLOR_SPACES], CUB_ERROR);
    assert_int_equal(chosen.of[RULE_BOM], CUB_ALLOW);
    assert_int_equal(chosen.of[RULE_CRLF], CUB_ALLOW);
    assert_int_equal(chosen.of[RULE_PATH_NOT_FROM_SCENE], CUB_ALLOW);
}

static void nonsense_is_refused(void **state) {
    (void)state;
    const cub_override nonsense[] = {
        {"map-open", CUB_ALLOW}, {"map-open", CUB_WARNING}, {"nosuch", CUB_ERROR},
        {NULL, CUB_ERROR},       {"crlf", (cub_level)3},
    };
    levels chosen;
    for (size_t i = 0; i < COUNT_OF(nonsense); i++) {
        assert_false(choose(&chosen, CUB_RULES_DEFAULT, &nonsense[i], 1));
    }
    assert_false(choose(&chosen, (cub_rules)CUB_RULE_SET_COUNT, NULL, 0));
    assert_false(choose(&chosen, CUB_RULES_DEFAULT, NULL, 1));
    assert_true(choose(&chosen, CUB_RULES_DEFAULT, &(cub_override){"map-open", CUB_ERROR}, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_code_names_one_rule),
        cmocka_unit_test(a_rule_set_gives_the_levels),
        cmocka_unit_test(the_later_override_counts),
        cmocka_unit_test(warnings_means_all_that_would_be_warnings),
        cmocka_unit_test(nonsense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
