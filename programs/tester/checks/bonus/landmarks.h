// What a view says about where the player is, in a map with a wall two and a half cells ahead of
// the start and a hall behind that wall.
#pragma once

#include "tester/vision/wall_columns.h"

// The hall is ten cells deep.
#define HALL_ROW "1000000000000000001\n"
#define HALL_WALL "1111111111111111111\n"
#define HALL_ROWS HALL_ROW HALL_ROW HALL_ROW HALL_ROW HALL_ROW
#define HALL HALL_WALL HALL_ROWS HALL_ROWS

// The near wall, as it looks from the start.
typedef struct landmarks {
    mark front;
    double height;     // 0 if it is unknown
    double cell_width; // in pixels, or 0
} landmarks;

landmarks landmarks_read(const view *start);

// The height of the wall straight ahead, if it faces the way that the near wall does. Otherwise 0.
double landmarks_height_ahead(const landmarks *l, const view *v);

// Whether the hall's far wall shows in the middle of the view.
bool landmarks_hall_shows(const landmarks *l, const view *v);

// Whether it shows through a doorway that the player has not yet entered.
bool landmarks_doorway_shows(const landmarks *l, const view *v);

// How far the middle of the gap in the near wall is to the right, in cells. 0 if there is no gap.
double landmarks_gap_offset(const landmarks *l, const view *v);

// Whether the player has turned so far that no wall faces the way that the near wall does.
bool landmarks_lost(const landmarks *l, const view *v);
