// The land round the citadel, as far-off shapes. Both skies share it, and colour it their own way.
#ifndef ART_CITADEL_SKYLINE_H
#define ART_CITADEL_SKYLINE_H

#include <stdbool.h>
#include <stdint.h>

/// The texels in a whole turn.
enum { SKYLINE_WIDTH = 2048 };

/// From the farthest to the nearest.
typedef enum { LAND_NONE, LAND_PEAKS, LAND_RIDGES, LAND_HILLS, LAND_TOWERS, LAND_WINDOW } land;

typedef struct {
    land land;
    float sunlit; ///< From -1, facing right, to 1, facing left.
    bool snowy;
} landmark;

/// What is seen `x` texels clockwise from north, and `rise` texels above the horizon.
landmark skyline_at(uint32_t seed, int x, int rise);

/// The short way round from `from` to `x`.
int skyline_offset(int from, int x);

#endif
