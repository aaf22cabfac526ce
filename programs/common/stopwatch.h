// A monotonic clock, in nanoseconds from an arbitrary start.
#pragma once

#include <stdint.h>

enum { NANOSECONDS_PER_SECOND = 1000000000, NANOSECONDS_PER_MILLISECOND = 1000000 };

uint64_t stopwatch_now(void);

// Returns at once if the moment has passed.
void stopwatch_sleep_until(uint64_t moment);
