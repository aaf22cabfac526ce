// The probes are two libraries that the tester preloads into the program under test. They are told
// what to do by these variables, and answer by adding lines to a log:
//
//     line = event " " address* "\t" executable "\n"
//
// The addresses are a call stack, innermost first. They are in hexadecimal, as the executable's
// file has them, and frames of other objects are left out.
#pragma once

#include <signal.h>
#include <stddef.h>
#include <stdint.h>

// The log's path, to which the probe adds the id of its session.
#define PROBE_LOG_VARIABLE "CUB3D_PROBE_LOG"

// The `call_stack_hash` of the allocation that is to fail, in hexadecimal.
#define PROBE_FAIL_VARIABLE "CUB3D_PROBE_FAIL"

// Asks for the present stack. A process that has no probe ignores this signal.
#define PROBE_SAMPLE_SIGNAL SIGURG

typedef enum probe_event {
    PROBE_CRASH = 'C',
    PROBE_SAMPLE = 'S',
    PROBE_ALLOCATION = 'A', // the first from this stack
    PROBE_FAILURE = 'F',    // the allocation that was made to fail
} probe_event;

enum { DEEPEST_STACK = 32 };

typedef struct call_stack {
    size_t depth;
    uintptr_t addresses[DEEPEST_STACK];
} call_stack;

// FNV-1a of the innermost frames, a word at a time. Never 0.
static inline uint64_t call_stack_hash(const call_stack *stack, size_t frames) {
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < stack->depth && i < frames; i++) {
        hash = (hash ^ stack->addresses[i]) * 0x100000001B3;
    }
    return hash ? hash : 1;
}
