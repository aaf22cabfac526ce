// Places and steps on the map.
#pragma once

#include "scene/fixtures.h"

typedef struct spot {
    fixed x, y;
} spot;

// The spot must not lie north or west of the map.
static inline cell spot_cell(spot s) {
    return (cell){(int32_t)(s.x / CELL), (int32_t)(s.y / CELL)};
}

static inline spot spot_middle_of(cell c) {
    return (spot){c.x * (fixed)CELL + CELL / 2, c.y * (fixed)CELL + CELL / 2};
}

// A step of `length` towards a compass heading.
static inline spot spot_step(fixed heading, fixed length) {
    return (spot){length * angle_sin(heading) / TRIG_ONE, -length * angle_cos(heading) / TRIG_ONE};
}

static inline spot spot_add(spot a, spot b) {
    return (spot){a.x + b.x, a.y + b.y};
}

static inline spot spot_subtract(spot a, spot b) {
    return (spot){a.x - b.x, a.y - b.y};
}

// The step must be shorter than 2,000 cells, or its square would overflow.
static inline fixed spot_length(spot step) {
    return fixed_sqrt(step.x * step.x + step.y * step.y);
}

// For any two spots, however far apart.
static inline bool spot_is_within(spot a, spot b, fixed distance) {
    const spot d = spot_subtract(a, b);
    return d.x <= distance && d.x >= -distance && d.y <= distance && d.y >= -distance &&
           d.x * d.x + d.y * d.y <= distance * distance;
}
