#include "support/test.h"
#include "sys/default_allocator.h"
#include "sys/thread_pool.h"

enum { MAX_TASKS = 40 };

static void count_call(void *context, uint32_t task) {
    ((unsigned *)context)[task]++;
}

static void each_task_is_done_once_before_the_run_returns(void **state) {
    (void)state;
    for (uint32_t threads = 1; threads <= 8; threads *= 2) {
        arena memory = sys_arena(NULL);
        pool *p = pool_create(&memory, threads);
        assert_int_equal(pool_threads(p), threads);
        for (uint32_t round = 0; round < 500; round++) {
            const uint32_t tasks = round % MAX_TASKS;
            unsigned calls[MAX_TASKS] = {0};
            pool_run(p, count_call, calls, tasks);
            for (uint32_t i = 0; i < MAX_TASKS; i++) {
                assert_int_equal(calls[i], i < tasks);
            }
        }
        pool_stop(p);
        arena_release(&memory);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_task_is_done_once_before_the_run_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
