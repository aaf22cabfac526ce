// The few things that C17 can only say with a macro.
#pragma once

#include "internal/count_of.h"

// These evaluate their arguments twice.
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

// Has the compiler check the arguments that follow parameter number `at`, as it does printf's.
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
