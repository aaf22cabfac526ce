// As much of cmocka as unit/kernel/ uses, since few systems have it for another processor. The
// first failure ends the program.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
};

static inline void insist(bool holds, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: this does not hold\n", file, line);
        exit(EXIT_FAILURE);
    }
}

static inline bool is_between(long long value, long long least, long long most) {
    return least <= value && value <= most;
}

static inline int run_each(const struct CMUnitTest *tests, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tests[i].run(NULL);
        printf("%s: passed\n", tests[i].name);
    }
    return EXIT_SUCCESS;
}

#define assert_true(condition) insist(condition, __FILE__, __LINE__)
#define assert_int_equal(a, b) assert_true((a) == (b))
#define assert_in_range(value, least, most) assert_true(is_between(value, least, most))
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)
#define cmocka_unit_test(test) ((struct CMUnitTest){#test, test})
#define cmocka_run_group_tests(tests, set_up, tear_down)                                           \
    run_each(tests, sizeof(tests) / sizeof *(tests))
