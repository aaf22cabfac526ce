#include "format/build/builtin_pistol.h"

#include "base/macros.h"
#include "format/build/builtin_parts.h"

enum { UNIT = 64 };
enum { HAND, SLIDE }; // a shot throws the slide further back than the hand

// The nearest comes first.
static const part parts[] = {
    {BARREL, CLOTH, 12, 106, 19, 17, 124, 23, HAND}, // the sleeve
    {BARREL, BRASS, 11, 103, 17, 12, 106, 18, HAND}, // its braid
    {LIMB, SKIN, -13, 69, 4, -11, 77, 5, HAND},      // the thumb
    {LIMB, GLOVE, -11, 79, 6, -2, 96, 11, HAND},     // its ball
    {LIMB, GLOVE, 6, 88, 12, 10, 104, 15, HAND},     // the back of the hand
    {BLOCK, STEEL, 0, 60, 3, 0, 64, 3, SLIDE},       // the hammer's spur
    {BLOCK, IRON, 0, 64, 2, 0, 73, 2, SLIDE},        // the hammer
    {BLOCK, BEAD, -5, 51, 1, -5, 53, 1, SLIDE},      // the rear sight
    {BLOCK, BEAD, 5, 51, 1, 5, 53, 1, SLIDE},
    {BLOCK, IRON, -5, 49, 3, -5, 56, 3, SLIDE},
    {BLOCK, IRON, 5, 49, 3, 5, 56, 3, SLIDE},
    {BLOCK, IRON, 0, 56, 10, 0, 70, 11, SLIDE}, // the back of the slide
    {BLOCK, BRASS, 0, 70, 10, 0, 73, 9, HAND},  // the frame
    {BARREL, WOOD, 0, 73, 8, 1, 90, 9, HAND},   // the grip
    {BLOCK, BEAD, 0, 23, 1, 0, 25, 1, HAND},    // the front sight
    {BLOCK, IRON, 0, 25, 1, 0, 29, 2, HAND},
    {BLOCK, STEEL, 0, 29, 1, 0, 56, 3, SLIDE},   // the rib
    {BARREL, BRASS, 0, 33, 7, 0, 35, 7, SLIDE},  // a band
    {BARREL, STEEL, 0, 29, 6, 0, 56, 10, SLIDE}, // the slide
    {BARREL, IRON, 0, 27, 4, 0, 40, 5, HAND},    // the barrel
    {BARREL, IRON, 0, 38, 8, 0, 68, 12, HAND},   // the frame's rails
    {LIMB, GLOVE, 14, 76, 6, 17, 90, 7, HAND},   // the knuckles
    {LIMB, SKIN, 11, 62, 3, 15, 73, 5, HAND},    // the trigger finger
    {LIMB, SKIN, -17, 82, 4, -8, 86, 4, HAND},   // the other fingers
    {LIMB, SKIN, -16, 90, 4, -8, 93, 4, HAND},
    {LIMB, SKIN, -14, 97, 4, -6, 99, 4, HAND},
};

// How far the hand is knocked back, how far the slide is, and the size of the flame.
static const struct recoil_frame {
    int kick, slide, flame;
} recoil_frames[PISTOL_FRAMES] = {{0, 0, 0}, {3, 3, 22}, {9, 6, 0}, {5, 2, 0}, {2, 0, 0}};

// A star of six long points and six short ones, hottest in the middle.
static texel flame_at(int x, int y, int size) {
    static const texel heat[] = {0xFFFFF0, 0xFFF6B0, 0xFFD24A, 0xFF9A28, 0xE8541C};
    static const struct {
        int x, y;
    } rays[] = {{64, 0}, {32, 55}, {-32, 55}, {55, 32}, {0, 64}, {-55, 32}};
    int distance = INT32_MAX;
    for (size_t i = 0; i < COUNT_OF(rays); i++) {
        const int along = x * rays[i].x + y * rays[i].y;
        const int across = x * rays[i].y - y * rays[i].x;
        const int reach = MAX(along, -along) * (i < 3 ? 2 : 3) / 2 + 2 * MAX(across, -across);
        distance = MIN(distance, reach);
    }
    const size_t band = (size_t)distance * COUNT_OF(heat) / (size_t)(size * UNIT * 5 / 4);
    return band < COUNT_OF(heat) ? heat[band] : TEXEL_TRANSPARENT;
}

texel pistol_at(int x, int y) {
    enum { MUZZLE_Y = 28, HALF_WIDTH = 40 };
    const struct recoil_frame *how = &recoil_frames[x / PISTOL_SIDE];
    const posed_parts posed = {
        parts, COUNT_OF(parts), {how->kick, how->kick + how->slide}, how->flame > 0};
    x = x % PISTOL_SIDE - PISTOL_SIDE / 2;
    const texel t = x > -HALF_WIDTH && x < HALF_WIDTH ? parts_at(&posed, x, y) : TEXEL_TRANSPARENT;
    return t == TEXEL_TRANSPARENT && how->flame > 0 ? flame_at(x, y - MUZZLE_Y, how->flame) : t;
}
