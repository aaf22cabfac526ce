#include "voronoi.h"

#include "distance_functions.h"
#include "noise.h"
#include "trig.h"

#include <math.h>

voronoi_cell voronoi_at(uint32_t seed, int count, point at, float phase) {
    const float pitch = CANVAS_SIZE / (float)count;
    voronoi_cell found = {0};
    float nearest = INFINITY;
    float second = INFINITY;
    for (int i = 0; i < 25; i++) {
        const int column = (int)floorf(at.x / pitch) + i % 5 - 2;
        const int row = (int)floorf(at.y / pitch) + i / 5 - 2;
        const uint32_t own =
            noise_hash(seed, (column + 4 * count) % count, (row + 4 * count) % count);
        const point home = {pitch * ((float)column + 0.5f + 0.36f * noise_white(own, 0, 0)),
                            pitch * ((float)row + 0.5f + 0.36f * noise_white(own, 0, 1))};
        const point site = trig_circle_point(home, 0.13f * pitch, phase + noise_white(own, 0, 2));
        const point offset = {at.x - site.x, at.y - site.y};
        const float distance = shape_length(offset);
        second = fminf(second, fmaxf(distance, nearest));
        if (distance < nearest) {
            nearest = distance;
            found = (voronoi_cell){own, offset, 0};
        }
    }
    found.inset = (second - nearest) / 2;
    return found;
}
