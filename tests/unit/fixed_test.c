// Fixed-point arithmetic, against libm.
#include <math.h>

#include "base/fixed.h"
#include "support/random.h"
#include "support/test.h"

static void sines_are_good_to_a_few_parts(void **state) {
    (void)state;
    rng r = {1};
    for (int i = 0; i < 200000; i++) {
        const fixed angle = (fixed)rng_between(&r, -3.0 * FULL_TURN, 3.0 * FULL_TURN);
        const double radians = (double)angle * M_PI / HALF_TURN;
        assert_true(fabs((double)angle_sin(angle) - sin(radians) * TRIG_ONE) < 3);
        assert_true(fabs((double)angle_cos(angle) - cos(radians) * TRIG_ONE) < 3);
        assert_int_equal(angle_sin(-angle), -angle_sin(angle));
    }
}

static void quarter_turns_are_exact(void **state) {
    (void)state;
    static const int64_t sines[] = {0, TRIG_ONE, 0, -TRIG_ONE};
    for (fixed quarters = -8; quarters <= 8; quarters++) {
        assert_int_equal(angle_sin(quarters * QUARTER_TURN), sines[(quarters + 8) % 4]);
        assert_int_equal(angle_cos(quarters * QUARTER_TURN), sines[(quarters + 9) % 4]);
    }
}

// Otherwise a walk along a diagonal would drift off it.
static void a_diagonal_goes_as_far_each_way(void **state) {
    (void)state;
    assert_int_equal(angle_sin(45 * DEGREE), angle_cos(45 * DEGREE));
    assert_int_equal(angle_sin(135 * DEGREE), -angle_cos(135 * DEGREE));
}

static void angles_wrap_into_one_turn(void **state) {
    (void)state;
    assert_int_equal(angle_wrap(FULL_TURN), 0);
    assert_int_equal(angle_wrap(-FULL_TURN), 0);
    assert_int_equal(angle_wrap(-1), FULL_TURN - 1);
    assert_int_equal(angle_wrap(725 * DEGREE), 5 * DEGREE);
    assert_in_range(angle_wrap(INT64_MIN), 0, FULL_TURN - 1);
}

static void doubles_go_to_the_nearest_millionth(void **state) {
    (void)state;
    assert_int_equal(fixed_from_double(0.2), 200000);
    assert_int_equal(fixed_from_double(65535.999999), 65535999999);
    assert_int_equal(fixed_from_double(0.0000016), 2);
    assert_int_equal(fixed_from_double(-0.0000016), -2);
    assert_int_equal(fixed_from_double(-0.0000014), -1);
}

static void roots_round_down(void **state) {
    (void)state;
    rng r = {2};
    for (int i = 0; i < 10000; i++) {
        const int64_t root = 1 + (rng_below(&r, 3037000499) >> i % 32);
        assert_int_equal(fixed_sqrt(root * root), root);
        assert_int_equal(fixed_sqrt(root * root - 1), root - 1);
    }
    assert_int_equal(fixed_sqrt(INT64_MAX), 3037000499);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sines_are_good_to_a_few_parts),
        cmocka_unit_test(quarter_turns_are_exact),
        cmocka_unit_test(a_diagonal_goes_as_far_each_way),
        cmocka_unit_test(angles_wrap_into_one_turn),
        cmocka_unit_test(doubles_go_to_the_nearest_millionth),
        cmocka_unit_test(roots_round_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
