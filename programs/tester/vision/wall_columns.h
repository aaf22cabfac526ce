// Reads a frame as a row of wall columns. A column counts only where a side's mark lies against a
// stripe at the horizon, which no minimap, weapon or title imitates. What they hide is unknown.
#pragma once

#include "common/frames/framebuffer.h"
#include "tester/vision/color_marks.h"

enum { VIEW_WIDEST = 1024 };

typedef struct column {
    mark side, stripe; // MARK_NONE if no wall was found
    bool upside_down;
    int top, middle, bottom; // the wall's first row, the first of its lower half, and one past it
    double height;           // 0 if its ends are hidden
} column;

typedef struct view {
    int width;
    int found, measured; // how many columns have a wall, and how many of those a height
    int sideways;        // columns in which two stripes lie one above the other
    int horizon;
    column columns[VIEW_WIDEST];
} view;

void view_read(const framebuffer *frame, view *v);

// Whether there is enough wall to say that the scene is being played.
bool view_has_walls(const view *v);

// Whether the walls are where they were, whatever a weapon or a counter has done.
bool view_matches(const view *a, const view *b);

// The side that most columns show.
mark view_front(const view *v);

// The median height between two fractions of the width, or 0 if too little of it is known.
double view_height(const view *v, double from, double to);

// Sorts the values. 0 if there are none.
double median_of(double *values, size_t count);
