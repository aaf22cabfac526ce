// What it takes to start this program's game, and to move in it.
#pragma once

typedef struct controls {
    int wake_event; // what it took to get past a title screen, or 0
} controls;
