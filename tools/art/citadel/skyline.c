#include "skyline.h"

#include "image_defs.h"
#include "noise.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    int x, half_width, height;
    int roof; // its height; 0 for battlements
} tower;

// From the front to the back. The keep stands just east of north.
static const tower towers[] = {
    {8, 6, 60, 17},    {104, 7, 62, 19},  {34, 7, 80, 22},   {80, 6, 88, 20},  {56, 26, 56, 0},
    {57, 10, 100, 31}, {46, 3, 104, 11},  {56, 20, 76, 0},   {132, 8, 54, 0},  {62, 72, 41, 0},
    {560, 8, 78, 22},  {582, 6, 62, 0},   {572, 30, 48, 0},  {1010, 9, 82, 0}, {1034, 6, 66, 18},
    {1020, 36, 46, 0}, {1480, 7, 80, 20}, {1494, 14, 56, 0},
};

int skyline_offset(int from, int x) {
    return (x - from + SKYLINE_WIDTH + SKYLINE_WIDTH / 2) % SKYLINE_WIDTH - SKYLINE_WIDTH / 2;
}

static landmark tower_at(uint32_t seed, const tower *t, int x, int rise) {
    const int aside = skyline_offset(t->x, x);
    const int above = rise - t->height;
    const int merlons = t->roof == 0 && (aside + t->half_width + 1) % 5 < 3 ? 3 : 0;
    float reach = (float)(t->half_width + (above > -6));
    if (above >= merlons) {
        const float left = 1 - (float)above / (float)(t->roof + 1);
        reach = above < t->roof + 4 && t->roof
                    ? fmaxf((reach + 1.5f) * left * (0.6f + 0.4f * left), 0)
                    : -1;
    }
    if ((float)abs(aside) > reach) {
        return (landmark){0};
    }
    const int bay = (aside + 73) / 9;
    const bool window = above < -7 && -above % 13 > 8 && (aside + 73) % 9 < 2 &&
                        abs(aside) < t->half_width - 1 &&
                        noise_white(seed, t->x + bay, above / 13) > -0.3f;
    const float eaves = above == -1 || above == -6 ? 0.7f : 0;
    return (landmark){
        window ? LAND_WINDOW : LAND_TOWERS,
        fmaxf(-(float)aside - reach + 4, 0) / 3 - 0.4f * (float)aside / (reach + 1) - eaves, false};
}

// Straight slopes between summits and passes, with smaller ones upon them.
static float crest(uint32_t seed, float x, int summits) {
    float sum = 0;
    float weight = 1;
    for (int octave = 0; octave < 5; octave++) {
        const int count = 2 * summits << octave;
        const float along = (x / SKYLINE_WIDTH + 1 + 0.013f * (float)octave) * (float)count;
        const int knot = (int)along;
        const float fraction = along - (float)knot;
        const float from =
            0.7f * noise_white(seed, knot % count, octave) + (knot % 2 ? 0.5f : -0.5f);
        const float to =
            0.7f * noise_white(seed, (knot + 1) % count, octave) + (knot % 2 ? -0.5f : 0.5f);
        sum += weight * (from + fraction * (to - from));
        weight *= 0.42f;
    }
    return sum;
}

typedef struct {
    land land;
    int summits;
    float height, relief;
} range;

// A spur runs down from each summit, wandering more as it falls, and parts light from shade.
static landmark range_at(uint32_t seed, const range *r, int x, int rise) {
    const float depth = r->height + r->relief * crest(seed, (float)x, r->summits) - (float)rise;
    if (depth < 0) {
        return (landmark){0};
    }
    const float rough =
        noise_fractal(seed, (float)x / 16, (float)rise / 9, SKYLINE_WIDTH / 16, 64, 3);
    const float source = (float)x + fminf(depth, 26) * 0.6f * rough - 0.3f * depth;
    const float span = 1.5f + 0.2f * depth;
    const float slope =
        r->relief *
        (crest(seed, source + span, r->summits) - crest(seed, source - span, r->summits)) / span;
    return (landmark){r->land, fminf(fmaxf(2.5f * slope, -1), 1),
                      r->land == LAND_PEAKS &&
                          (float)rise + 16 * rough - 0.3f * depth > r->height - 3};
}

landmark skyline_at(uint32_t seed, int x, int rise) {
    static const range ranges[] = {
        {LAND_HILLS, 11, 27, 7}, {LAND_RIDGES, 14, 44, 13}, {LAND_PEAKS, 12, 66, 24}};
    landmark found = {0};
    for (int i = 0; i < (int)COUNT_OF(towers) && found.land == LAND_NONE; i++) {
        found = tower_at(seed, &towers[i], x, rise);
    }
    for (int i = 0; i < (int)COUNT_OF(ranges) && found.land == LAND_NONE; i++) {
        found = range_at(noise_hash(seed, i, 0), &ranges[i], x, rise);
    }
    return found;
}
