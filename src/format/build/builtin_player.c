#include "format/build/builtin_player.h"

#include "base/macros.h"
#include "format/build/builtin_parts.h"
#include "format/build/builtin_textures.h"

enum { SIDE = 112, HALF_WIDTH = 26 };
enum { TRUNK, LEFT, RIGHT }; // a leg moves with the opposite arm

static const part parts[] = {
    {LIMB, GLOVE, -14, 15, 2, 0, 13, 3, TRUNK}, // the hat's brim
    {LIMB, GLOVE, 0, 13, 3, 14, 15, 2, TRUNK},
    {BARREL, BRASS, 0, 8, 8, 0, 11, 8, TRUNK},  // its band
    {LIMB, GLOVE, 0, 8, 7, 0, 11, 8, TRUNK},    // its crown
    {LIMB, SCARF, 7, 9, 2, 14, 3, 3, TRUNK},    // its feather
    {BLOCK, IRON, -3, 20, 1, -3, 22, 1, TRUNK}, // the eyes
    {BLOCK, IRON, 3, 20, 1, 3, 22, 1, TRUNK},
    {LIMB, SCARF, -5, 31, 3, 5, 31, 3, TRUNK}, // the scarf
    {BARREL, SCARF, 4, 32, 3, 6, 48, 2, TRUNK},
    {LIMB, SKIN, 0, 19, 7, 0, 24, 6, TRUNK},        // the face
    {LIMB, WOOD, 0, 18, 9, 0, 22, 9, TRUNK},        // the hair
    {BLOCK, BRASS, 0, 57, 3, 0, 62, 3, TRUNK},      // the buckle
    {BARREL, GLOVE, 0, 58, 11, 0, 62, 11, TRUNK},   // the belt
    {BARREL, WOOD, -9, 34, 2, 8, 58, 2, TRUNK},     // a strap
    {BARREL, BRASS, -18, 61, 4, -18, 64, 4, RIGHT}, // the cuffs
    {BARREL, BRASS, 18, 61, 4, 18, 64, 4, LEFT},
    {LIMB, GLOVE, -18, 66, 4, -17, 69, 4, RIGHT}, // the hands
    {LIMB, GLOVE, 18, 66, 4, 17, 69, 4, LEFT},
    {LIMB, CLOTH, -17, 52, 4, -18, 61, 4, RIGHT}, // the arms
    {LIMB, CLOTH, 17, 52, 4, 18, 61, 4, LEFT},
    {LIMB, CLOTH, -12, 38, 6, -17, 52, 5, TRUNK},
    {LIMB, CLOTH, 12, 38, 6, 17, 52, 5, TRUNK},
    {BARREL, CLOTH, 0, 32, 13, 0, 60, 11, TRUNK}, // the coat
    {BARREL, CLOTH, -6, 60, 6, -11, 84, 6, TRUNK},
    {BARREL, CLOTH, 6, 60, 6, 11, 84, 6, TRUNK},
    {BARREL, WOOD, -6, 88, 6, -6, 93, 5, LEFT}, // the boots
    {BARREL, WOOD, 6, 88, 6, 6, 93, 5, RIGHT},
    {LIMB, GLOVE, -7, 107, 4, -9, 108, 4, LEFT},
    {LIMB, GLOVE, 7, 107, 4, 9, 108, 4, RIGHT},
    {BARREL, GLOVE, -6, 92, 5, -6, 108, 4, LEFT},
    {BARREL, GLOVE, 6, 92, 5, 6, 108, 4, RIGHT},
    {BARREL, IRON, -4, 60, 6, -6, 90, 5, LEFT}, // the legs
    {BARREL, IRON, 4, 60, 6, 6, 90, 5, RIGHT},
};

static texel player_at(int x, int y) {
    static const int drops[PLAYER_FRAMES][3] = {
        {0, 0, 0}, {0, -6, 0}, {1, -2, 0}, {0, 0, -6}, {1, 0, -2}};
    const int *drop = drops[x / SIDE];
    const posed_parts posed = {parts, COUNT_OF(parts), {drop[TRUNK], drop[LEFT], drop[RIGHT]}, 1};
    x = x % SIDE - SIDE / 2;
    return x > -HALF_WIDTH && x < HALF_WIDTH ? parts_at(&posed, x, y) : TEXEL_TRANSPARENT;
}

void builtin_player(animation *r, arena *storage) {
    builtin_paint(r, storage, SIDE, PLAYER_FRAMES, player_at);
}
