// Lets the caller see how the search goes, and stop it. Every long loop asks here.
#pragma once

#include "internal/solve.h"

typedef struct watchdog {
    const cub_solve_options *options;
    cub_solve_progress progress;
    bool has_stopped;
} watchdog;

static inline bool watchdog_allows(watchdog *w) {
    if (!w->has_stopped && w->options->keep_going) {
        w->has_stopped = !w->options->keep_going(w->options->context, &w->progress);
    }
    return !w->has_stopped;
}
