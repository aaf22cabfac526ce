#include "tester/checks/memory/valgrind_error.h"

#include <string.h>

// libc only does what it is told, so the maker of a fault is the first caller outside it.
static code_owner maker_of(const valgrind_stack *stack) {
    for (size_t i = 0; i < stack->depth; i++) {
        if (stack->frames[i].owner != OWNER_LIBC) {
            return stack->frames[i].owner;
        }
    }
    return OWNER_FOREIGN;
}

// The student's innermost frame, or NULL, as in a driver's thread.
static const valgrind_frame *student_call(const valgrind_stack *stack) {
    for (size_t i = 0; i < stack->depth; i++) {
        if (stack->frames[i].owner == OWNER_STUDENT) {
            return &stack->frames[i];
        }
    }
    return NULL;
}

// Whether the student's call came here through nothing but MLX, Xlib and libc.
static bool is_direct(const valgrind_stack *stack) {
    const valgrind_frame *call = student_call(stack);
    for (const valgrind_frame *f = stack->frames; call && f < call; f++) {
        if (f->owner == OWNER_FOREIGN) {
            return false;
        }
    }
    return call != NULL;
}

// A library's access is the student's fault if the block is the student's, or if one call was given
// what another had made or destroyed: an image destroyed twice, or a pixel put outside it.
static bool is_students_access(const valgrind_error *e) {
    const valgrind_stack *access = &e->stacks[0], *block = &e->stacks[1];
    if (maker_of(access) == OWNER_STUDENT) {
        return true;
    }
    if (e->count < 2) {
        return false;
    }
    if (maker_of(block) == OWNER_STUDENT) {
        return true;
    }
    const bool freed = e->count == VALGRIND_STACKS;
    return is_direct(access) && is_direct(block) && (freed || maker_of(access) == OWNER_MLX) &&
           student_call(access)->address != student_call(block)->address;
}

// Xlib keeps caches that nobody can free. Only what these return has a call that destroys it.
static bool is_xlib_resource(const valgrind_stack *stack) {
    static const char *const makers[] = {"XOpenDisplay", "XCreateImage", "XShmCreateImage",
                                         "XCreateGC"};
    const valgrind_frame *call = student_call(stack);
    for (const valgrind_frame *f = stack->frames; f < call; f++) {
        for (size_t i = 0; i < sizeof makers / sizeof *makers; i++) {
            if (strcmp(f->place.function, makers[i]) == 0) {
                return true;
            }
        }
    }
    return false;
}

// MiniLibX loses its own working memory when it gives up on an XPM file.
static bool is_xpm_scratch(const valgrind_stack *stack) {
    for (size_t i = 0; i < stack->depth; i++) {
        const char *name = stack->frames[i].place.function;
        if (stack->frames[i].owner != OWNER_LIBC) {
            return strcmp(name, "mlx_int_parse_xpm") == 0 ||
                   strcmp(name, "mlx_int_str_to_wordtab") == 0 ||
                   strcmp(name, "mlx_int_static_line") == 0;
        }
    }
    return false;
}

static fault_kind charge_for_leak(const valgrind_error *e) {
    const valgrind_stack *stack = &e->stacks[0];
    if (!is_direct(stack) || is_xpm_scratch(stack)) {
        return FAULT_NONE;
    }
    if (maker_of(stack) != OWNER_XLIB) {
        return e->kind;
    }
    if (!is_xlib_resource(stack)) {
        return FAULT_NONE;
    }
    // A display that is merely still open has pointers into the middle of its own blocks.
    return e->kind == FAULT_POSSIBLY_LOST ? FAULT_REACHABLE : e->kind;
}

fault_kind valgrind_error_charge(const valgrind_error *e) {
    if (e->kind == FAULT_INVALID) {
        return is_students_access(e) ? FAULT_INVALID : FAULT_NONE;
    }
    return charge_for_leak(e);
}

backtrace valgrind_stack_backtrace(const valgrind_stack *stack) {
    backtrace b = {0};
    for (size_t i = 0; i < stack->depth; i++) {
        if (stack->frames[i].owner == OWNER_STUDENT) {
            backtrace_add(&b, &stack->frames[i].place);
        }
    }
    return b;
}
