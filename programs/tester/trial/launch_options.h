// How to start the program. All zeros gives it the scene and a display.
#pragma once

#include "tester/system/workspace.h"

#include <stdint.h>

typedef struct launch_options {
    bool no_scene;
    const char *extra; // a second argument
    bool no_display;
    const path *valgrind_logs;   // runs it under valgrind, whose logs begin with this path
    bool watch_allocations;      // preloads the probe that logs them, or fails one
    uint64_t failing_allocation; // the hash of its call stack, or 0
} launch_options;
