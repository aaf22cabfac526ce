// The few things that C17 can only say with a macro.
#pragma once

#include "internal/count_of.h"

// These evaluate their arguments twice.
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

// Has the compiler check the arguments that follow parameter number `at`, as it does printf's.
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))

// Put before a loop. clang knows GCC's spelling only from version 13.
#define PRAGMA(words) _Pragma(#words)
#ifdef __clang__
#define UNROLL(times) PRAGMA(unroll times)
#else
#define UNROLL(times) PRAGMA(GCC unroll times)
#endif
