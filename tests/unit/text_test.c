#include <string.h>

#include "base/string_builder.h"
#include "support/counting_allocator.h"
#include "support/test.h"
#include "sys/default_allocator.h"

static void pieces_follow_each_other(void **state) {
    (void)state;
    counting_allocator l = {0};
    arena memory = counting_arena(&l);
    text t = {.storage = &memory};
    text_cut(&t, 0);
    assert_string_equal(text_string(&t), "");
    text_add(&t, (span){"abc", 2});
    text_add_repeated(&t, '-', 3);
    text_add_format(&t, "%s|%16d", "x", 42);
    assert_string_equal(text_string(&t), "ab---x|              42");
    text_cut(&t, 100);
    assert_int_equal(text_span(&t).length, 23);
    text_cut(&t, 3);
    assert_string_equal(text_string(&t), "ab-");
    text_release(&t);
    assert_string_equal(text_string(&t), "");
    assert_int_equal(l.live, 0);
}

static void a_long_text_is_seldom_copied(void **state) {
    (void)state;
    counting_allocator l = {0};
    arena memory = counting_arena(&l);
    text t = {.storage = &memory};
    for (int i = 0; i < 100000; i++) {
        text_add(&t, span_of("a"));
    }
    assert_int_equal(strspn(text_string(&t), "a"), 100000);
    assert_in_range(l.requests, 1, 20);
    assert_int_equal(l.live, 1);
    text_release(&t);
}

static void a_users_bytes_stay_text(void **state) {
    (void)state;
    static const char bytes[] = "é\x1B[2J\0\xFF\xC2\x9B%s\n";
    arena memory = sys_arena(NULL);
    text t = {.storage = &memory};
    text_add_printable(&t, (span){bytes, sizeof bytes - 1});
    assert_string_equal(text_string(&t), "é\\x1B[2J\\x00\\xFF\\xC2\\x9B%s\\x0A");
    arena_release(&memory);
}

static void without_memory_it_keeps_what_it_had(void **state) {
    (void)state;
    counting_allocator l = {.refuse = 2};
    arena memory = counting_arena(&l);
    text t = {.storage = &memory};
    text_add(&t, span_of("kept"));
    text_add_format(&t, "%100d", 1);
    assert_string_equal(text_string(&t), "kept");
    assert_true(memory.failed);
    arena_release(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_follow_each_other),
        cmocka_unit_test(a_long_text_is_seldom_copied),
        cmocka_unit_test(a_users_bytes_stay_text),
        cmocka_unit_test(without_memory_it_keeps_what_it_had),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
