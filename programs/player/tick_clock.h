// Turns wall time into the game's fixed ticks, so that speed does not depend on the frame rate.
// A frame falls between two ticks, and is drawn part of the way from the earlier to the later.
#pragma once

#include <stdint.h>

// After a stall (a debugger, a suspended laptop) the game makes up this many ticks and no more.
enum { TICK_CLOCK_MAX_DUE = 15 };

typedef struct tick_clock {
    uint64_t last; // the moment of the latest reading, in nanoseconds
    uint64_t owed; // time not yet handed out, in billionths of a tick, so nothing is rounded
} tick_clock;

// The first tick is due at once, so that a key that wakes the idle loop acts without delay.
tick_clock tick_clock_start(uint64_t now);

// How many ticks to run now.
uint32_t tick_clock_advance(tick_clock *clock, uint64_t now);

// The `lag` of a cub_frame drawn after those ticks.
double tick_clock_lag(const tick_clock *clock);
