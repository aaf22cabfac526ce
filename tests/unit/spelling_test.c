#include <string.h>

#include "base/edit_distance.h"
#include "base/macros.h"
#include "support/test.h"

static void assert_distance(const char *one, const char *other, unsigned want) {
    assert_int_equal(spelling_distance(span_of(one), span_of(other)), want);
    assert_int_equal(spelling_distance(span_of(other), span_of(one)), want);
}

static void each_kind_of_typo_counts_one(void **state) {
    (void)state;
    assert_distance("NORTH", "north", 0);
    assert_distance("nort", "north", 1);
    assert_distance("orth", "north", 1);
    assert_distance("nurth", "north", 1);
    assert_distance("onrth", "north", 1);
    assert_distance("norht", "north", 1);
    assert_distance("nrth.xmp", "north.xpm", 2);
}

static void a_short_word_allows_fewer_typos(void **state) {
    (void)state;
    assert_distance("", "", 0);
    assert_distance("", "a", SPELLING_TOO_FAR);
    assert_distance("NO", "SO", SPELLING_TOO_FAR);
    assert_distance("south", "north", SPELLING_TOO_FAR);
    assert_distance("xxxt-unreachable", "floo-unreachable", SPELLING_TOO_FAR);
    assert_distance("xxxo-unreachable", "floo-unreachable", 3);
}

static void a_word_longer_than_a_file_name_is_too_far(void **state) {
    (void)state;
    char word[256];
    memset(word, 'a', sizeof word);
    assert_int_equal(spelling_distance((span){word, 255}, (span){word, 254}), 1);
    assert_int_equal(spelling_distance((span){word, 255}, (span){word, 256}), SPELLING_TOO_FAR);
}

static void the_nearest_word_wins(void **state) {
    (void)state;
    static const char *const known[] = {"renders", "render", "replay", "bench"};
    assert_string_equal(spelling_nearest(span_of("rendr"), known, COUNT_OF(known)), "render");
    assert_string_equal(spelling_nearest(span_of("bnech"), known, COUNT_OF(known)), "bench");
    assert_null(spelling_nearest(span_of("explain"), known, COUNT_OF(known)));
    assert_null(spelling_nearest(span_of("render"), known, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_typo_counts_one),
        cmocka_unit_test(a_short_word_allows_fewer_typos),
        cmocka_unit_test(a_word_longer_than_a_file_name_is_too_far),
        cmocka_unit_test(the_nearest_word_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
