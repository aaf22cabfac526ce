#include <string.h>

#include "base/arena.h"
#include "support/counting_allocator.h"
#include "support/random.h"
#include "support/test.h"

static void blocks_are_aligned_apart_and_released_in_any_order(void **state) {
    (void)state;
    enum { SLOTS = 8 };
    counting_allocator l = {0};
    arena a = counting_arena(&l);
    rng r = {1};
    uint8_t *blocks[SLOTS] = {0};
    size_t sizes[SLOTS] = {0};
    size_t live = 0;
    for (int step = 0; step < 1000; step++) {
        const uint32_t i = rng_below(&r, SLOTS);
        if (blocks[i]) {
            for (size_t at = 0; at < sizes[i]; at++) {
                assert_int_equal(blocks[i][at], i);
            }
            arena_free(&a, blocks[i]);
            blocks[i] = NULL;
            live--;
        } else {
            sizes[i] = rng_below(&r, 130);
            blocks[i] = memset(arena_alloc(&a, sizes[i], 1), (int)i, sizes[i]);
            assert_int_equal((uintptr_t)blocks[i] % ARENA_ALIGNMENT, 0);
            live++;
        }
        assert_int_equal(l.live, live);
    }
    arena_release(&a);
    assert_int_equal(l.live, 0);
}

static void a_size_that_overflows_is_never_asked_for(void **state) {
    (void)state;
    counting_allocator l = {0};
    arena a = counting_arena(&l);
    assert_null(arena_alloc(&a, SIZE_MAX / 2 + 1, 2));
    assert_null(arena_alloc_zeroed(&a, 1, SIZE_MAX - 8));
    assert_int_equal(l.requests, 0);
    assert_true(a.failed);
}

static void failure_is_sticky(void **state) {
    (void)state;
    counting_allocator l = {.refuse = 1};
    arena a = counting_arena(&l);
    assert_null(arena_alloc(&a, 1, 1));
    assert_memory_equal(arena_alloc_zeroed(&a, 2, 2), "\0\0\0\0", 4);
    assert_true(a.failed);
    arena_release(&a);
}

static void growing_keeps_the_items_even_when_it_fails(void **state) {
    (void)state;
    counting_allocator l = {.refuse = 2};
    arena a = counting_arena(&l);
    size_t capacity = 0;
    int *items = arena_grow(&a, NULL, &capacity, 100, sizeof *items);
    items[99] = 7;
    const size_t first = capacity;
    assert_ptr_equal(arena_grow(&a, items, &capacity, first, sizeof *items), items);
    assert_null(arena_grow(&a, items, &capacity, first + 1, sizeof *items));
    assert_int_equal(capacity, first);
    items = arena_grow(&a, items, &capacity, first + 1, sizeof *items);
    assert_int_equal(items[99], 7);
    assert_true(capacity > first);
    assert_int_equal(l.live, 1);
    arena_release(&a);
}

static void an_arena_may_live_in_its_own_block(void **state) {
    (void)state;
    counting_allocator l = {0};
    arena first = counting_arena(&l);
    arena_alloc(&first, 1, 1);
    arena *inside = arena_alloc(&first, 1, sizeof *inside);
    *inside = first;
    arena_alloc(inside, 1, 1);
    arena_release(inside);
    assert_int_equal(l.live, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_aligned_apart_and_released_in_any_order),
        cmocka_unit_test(a_size_that_overflows_is_never_asked_for),
        cmocka_unit_test(failure_is_sticky),
        cmocka_unit_test(growing_keeps_the_items_even_when_it_fails),
        cmocka_unit_test(an_arena_may_live_in_its_own_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
