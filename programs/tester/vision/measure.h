// What a view says about the camera and the textures. None of it depends on the window's size, the
// field of view or the height of a wall.
#pragma once

#include "tester/vision/wall_columns.h"

// The stripes of one side's texture, from left to right.
typedef struct stripes {
    int forwards, backwards; // how often one is followed by the next, and by the one before
    double face_width;       // in pixels, or 0 if it is unknown
} stripes;

stripes measure_stripes(const view *v, mark side);

// Whether nearly all of this side's columns are.
bool measure_upside_down(const view *v, mark side);

// Compares each column with its mirror image, in a room that is symmetrical except for a
// pillar. These are fractions of all such pairs.
typedef struct symmetry {
    double known, left_nearer, right_nearer;
} symmetry;

symmetry measure_symmetry(const view *v);

// A lone pillar before a far wall.
typedef struct pillar {
    bool found;
    int left, right; // its first column, and one past its last
    double height;
} pillar;

pillar measure_pillar(const view *v);

// How the pillar has moved from one view to another.
typedef struct motion {
    bool known;
    double shift;  // to the right, as a fraction of the width
    double growth; // of its height: 0.1 is a tenth taller
    double skew;   // how much the far wall's heights changed: a turn tilts it, a sidestep does not
} motion;

motion measure_motion(const view *before, const view *after);

// Whether every pixel has a mark's exact colour, so that nothing is drawn over the scene.
bool measure_only_marks(const framebuffer *frame);

// How much taller a flat wall ahead is on the left than on the right: 0 if it is seen square on, or
// if that is unknown.
double measure_tilt(const view *v);

// The colour of the ceiling or the floor, in the rows that no wall reaches.
typedef struct background {
    double marked;  // the fraction that has the mark's hue
    double flat;    // the fraction that is `color`
    uint32_t color; // the commonest
} background;

background measure_background(const framebuffer *frame, int from_row, int to_row, mark expected);

// Whether the ceiling's and the floor's marks are in their places, whatever the walls show. The
// picture of a menu may have some marks by chance, but not these.
bool measure_shows_room(const framebuffer *frame);

// Whether the walls have the colour of their textures' upper half, and none of the stripes.
bool measure_lacks_stripes(const framebuffer *frame);
