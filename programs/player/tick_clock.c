#include "player/tick_clock.h"

#include "common/stopwatch.h"
#include "cub3d.h"

enum { WHOLE_TICK = NANOSECONDS_PER_SECOND };

tick_clock tick_clock_start(uint64_t now) {
    return (tick_clock){.last = now, .owed = WHOLE_TICK};
}

uint32_t tick_clock_advance(tick_clock *clock, uint64_t now) {
    clock->owed += (now - clock->last) * CUB_TICKS_PER_SECOND;
    clock->last = now;
    const uint64_t due = clock->owed / WHOLE_TICK;
    clock->owed %= WHOLE_TICK;
    return due < TICK_CLOCK_MAX_DUE ? (uint32_t)due : TICK_CLOCK_MAX_DUE;
}

double tick_clock_lag(const tick_clock *clock) {
    return 1 - (double)clock->owed / WHOLE_TICK;
}
