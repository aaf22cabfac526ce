#include "format/build/builtin_textures.h"

#include "base/hash.h"
#include "base/macros.h"
#include "format/build/builtin_pistol.h"

enum { SIDE = 64, STEEL = 0x6E7C8C, AMBER = 0xE0A428, SOOT = 0x24282E };

// `light` is in hundredths.
static texel lit(uint32_t color, int light) {
    texel result = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const uint32_t channel = (color >> shift & 255) * (uint32_t)light / 100;
        result |= MIN(channel, 255) << shift;
    }
    return result;
}

// Brushed metal: long streaks down the plate, and a little darker towards the floor.
static int brushed(int x, int y) {
    const int place = x * SIDE + (y + x * 7) / 12;
    const uint64_t streak = hash_number(HASH_START, (uint64_t)place);
    return 102 + (int)(streak >> 40 & 7) - y / 5;
}

// How the rim of a box catches light from the top left. 0 anywhere else.
static int rim(int x, int y, int left, int top, int right, int bottom) {
    if (x < left || x > right || y < top || y > bottom) {
        return 0;
    }
    return x == left || y == top ? 34 : x == right || y == bottom ? -38 : 0;
}

static int rivet(int dx, int dy) {
    return rim(dx, dy, 0, 0, 1, 1) * 3 / 2;
}

static texel door_at(int x, int y) {
    const int light = brushed(x, y) + rim(x, y, 0, 0, SIDE - 1, SIDE - 1);
    if (y >= 30 && y < 38 && x >= 4 && x < 60) {
        return lit((x + y) / 6 % 2 ? AMBER : SOOT, light - rim(x, y, 4, 30, 59, 37));
    }
    int relief = 0;
    for (int left = 7; left < SIDE; left += 27) {
        relief -= rim(x, y, left, 7, left + 22, 25) + rim(x, y, left, 42, left + 22, 56);
    }
    if (x < 5 || x > 58 || y < 5 || y > 58) {
        relief += rivet((x + 12) % 14, y % 56 - 3);
    }
    return lit(STEEL, light + relief);
}

static texel jamb_at(int x, int y) {
    if (x >= 28 && x < 36) {
        return lit(SOOT, 100 - 2 * rim(x, 1, 28, 0, 35, 2));
    }
    const int relief = rim(x % 36, y % 32, 0, 0, 27, 31) + rivet(x % 36 - 13, y % 16 - 7);
    return lit(STEEL, brushed(x, y) - 18 + relief);
}

void builtin_paint(animation *r, arena *storage, uint32_t side, uint32_t frames,
                   texel (*texel_at)(int x, int y)) {
    image strip;
    if (!image_create(&strip, storage, side * frames, side)) {
        return;
    }
    for (uint32_t x = 0; x < strip.width; x++) {
        for (uint32_t y = 0; y < strip.height; y++) {
            image_column(&strip, x)[y] = texel_at((int)x, (int)y);
        }
    }
    animation_create(r, storage, &strip, frames, 0);
}

void builtin_door(animation *r, arena *storage) {
    builtin_paint(r, storage, SIDE, 1, door_at);
}

void builtin_jamb(animation *r, arena *storage) {
    builtin_paint(r, storage, SIDE, 1, jamb_at);
}

void builtin_pistol(animation *r, arena *storage) {
    builtin_paint(r, storage, PISTOL_SIDE, PISTOL_FRAMES, pistol_at);
}
