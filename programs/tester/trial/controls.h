// What it takes to start this program's game, and to move in it.
#pragma once

#include <stdbool.h>

typedef struct controls {
    int wake_event; // what it took to get past a title screen, or 0
    bool zqsd;      // it has Z and Q in place of W and A, as a French keyboard does
} controls;
