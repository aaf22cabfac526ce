// How to start the program. All zeros gives it the scene and a display.
#pragma once

#include "tester/system/workspace.h"

typedef struct launch_options {
    bool no_scene;
    const char *extra; // a second argument
    bool no_display;
    const path *valgrind_logs; // runs it under valgrind, whose logs begin with this path
} launch_options;
