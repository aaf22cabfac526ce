// Compares the walls in a frame with those in an earlier frame of the same room, mark by mark.
// Both must have banded textures.
#pragma once

#include "tester/trial/trial.h"

enum { SAMPLE_GRID = 128 };

// The marks of a frame at the points of a grid, and which side's texture each point shows.
typedef struct wall_samples {
    bool taken;
    uint8_t marks[SAMPLE_GRID][SAMPLE_GRID], sides[SAMPLE_GRID][SAMPLE_GRID];
} wall_samples;

wall_samples walls_sample(const trial *t);

typedef struct wall_difference {
    bool garbled;
    mark side;       // whose texture differs most
    double fraction; // of that texture
    bool moved;      // the floor and the ceiling differ too, so it is not the same view
} wall_difference;

wall_difference walls_compare(const wall_samples *right, const trial *t);
