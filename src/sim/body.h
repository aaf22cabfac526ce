// A round body among square cells.
#pragma once

#include "scene/scene.h"

enum { BODY_RADIUS = CELL / 5 };

typedef struct point {
    fixed x, y;
} point;

// Where a body ends up that tries to move by `step`, which is shorter than its radius. It slides
// along walls and round corners.
point body_move(const cub_scene *scene, point from, point step);
