// The probe that stands in for malloc. It either logs each distinct stack from which the executable
// allocates, or makes the first allocation from one such stack fail.
#include "tester/probe/stack.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define EXPORTED __attribute__((visibility("default")))

enum { SLOTS = 1 << 14, LONGEST_SEARCH = 64 };

// glibc's own names for its allocator. Unlike dlsym, they need no allocation to be found.
// NOLINTBEGIN(bugprone-reserved-identifier)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
// NOLINTEND(bugprone-reserved-identifier)

static uint64_t target; // or 0, to log
static atomic_bool finished;

__attribute__((constructor)) static void install(void) {
    const char *hash = getenv(PROBE_FAIL_VARIABLE);
    target = hash ? strtoull(hash, NULL, 16) : 0;
    finished = !stack_prepare();
}

// A hash set with linear probing. When it is full, nothing is new.
static bool is_new(uint64_t hash) {
    static _Atomic uint64_t seen[SLOTS];
    for (size_t i = 0; i < LONGEST_SEARCH; i++) {
        uint64_t present = 0;
        if (atomic_compare_exchange_strong(&seen[(hash + i) % SLOTS], &present, hash)) {
            return true;
        }
        if (present == hash) {
            break;
        }
    }
    return false;
}

static bool must_fail(const void *caller) {
    if (finished || !stack_is_in_executable(caller)) {
        return false;
    }
    call_stack stack;
    stack_unwind(&stack);
    const uint64_t hash = call_stack_hash(&stack, DEEPEST_STACK);
    if (!target && is_new(hash)) {
        stack_log(PROBE_ALLOCATION, &stack);
    }
    if (hash != target || atomic_exchange(&finished, true)) {
        return false;
    }
    stack_log(PROBE_FAILURE, &stack);
    errno = ENOMEM;
    return true;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
EXPORTED void *malloc(size_t size) {
    return must_fail(__builtin_return_address(0)) ? NULL : __libc_malloc(size);
}

EXPORTED void *calloc(size_t count, size_t size) {
    return must_fail(__builtin_return_address(0)) ? NULL : __libc_calloc(count, size);
}

EXPORTED void *realloc(void *block, size_t size) {
    return must_fail(__builtin_return_address(0)) ? NULL : __libc_realloc(block, size);
}

EXPORTED char *strdup(const char *text) {
    const size_t size = strlen(text) + 1;
    char *copy = must_fail(__builtin_return_address(0)) ? NULL : __libc_malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
