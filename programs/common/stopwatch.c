#include "common/stopwatch.h"

#include <time.h>

uint64_t stopwatch_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * NANOSECONDS_PER_SECOND + (uint64_t)now.tv_nsec;
}

void stopwatch_sleep_until(uint64_t moment) {
    const uint64_t now = stopwatch_now();
    if (moment > now) {
        const struct timespec wait = {
            .tv_sec = (time_t)((moment - now) / NANOSECONDS_PER_SECOND),
            .tv_nsec = (long)((moment - now) % NANOSECONDS_PER_SECOND),
        };
        nanosleep(&wait, NULL);
    }
}
