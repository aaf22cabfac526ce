// The time that a slow group of checks may take. It grows with --timeout.
#pragma once

#include "common/stopwatch.h"
#include "tester/suite.h"

// What the stopwatch will read when this many timeouts have passed.
static inline uint64_t time_limit_from_now(const settings *options, uint32_t timeouts) {
    const uint64_t seconds = options->timeout ? options->timeout : DEFAULT_TIMEOUT;
    return stopwatch_now() + timeouts * seconds * 1000 * NANOSECONDS_PER_MILLISECOND;
}
