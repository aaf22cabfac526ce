// One error of valgrind's, and whose fault it is. That depends on the code that made it, and not on
// what else is in its stack: a key hook runs inside GLFW, yet its faults are the student's.
#pragma once

#include "tester/checks/memory/valgrind_log.h"
#include "tester/debug/executable.h"

enum { VALGRIND_FRAMES = 30, VALGRIND_STACKS = 3 };

typedef struct valgrind_frame {
    uintptr_t address;
    code_owner owner;
    source_place place;
} valgrind_frame;

typedef struct valgrind_stack {
    sentence title; // such as "Invalid read of size 4" or "Block was alloc'd at"
    valgrind_frame frames[VALGRIND_FRAMES];
    size_t depth;
} valgrind_stack;

typedef struct valgrind_error {
    fault_kind kind;
    // A leak has the allocation. An access has itself, and then the block's release and allocation.
    valgrind_stack stacks[VALGRIND_STACKS];
    size_t count;
} valgrind_error;

// What the student has to answer for: FAULT_NONE if the error is a library's own.
fault_kind valgrind_error_charge(const valgrind_error *e);

// The student's frames.
backtrace valgrind_stack_backtrace(const valgrind_stack *stack);
