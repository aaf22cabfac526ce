#include "format/build/builtin_pistol.h"

#include "base/fixed.h"
#include "base/macros.h"

enum { SHADES = 6, UNIT = 64, OUTLINE = 0x100E18 };

typedef enum material { STEEL, IRON, BRASS, WOOD, SKIN, GLOVE, CLOTH, BEAD } material;

// Colour ramps, from bluish shadows to yellowish highlights.
static const uint32_t ramps[][SHADES] = {
    [STEEL] = {0x232838, 0x3A445C, 0x5A6884, 0x8494AE, 0xB8C6D8, 0xF0F4F4},
    [IRON] = {0x14141E, 0x1E2230, 0x2C3346, 0x404A62, 0x5C6A86, 0x8898B2},
    [BRASS] = {0x4A2C18, 0x7C4E1E, 0xB07C28, 0xDCA838, 0xF8D868, 0xFFF4B8},
    [WOOD] = {0x26141A, 0x42221E, 0x643424, 0x884C2C, 0xAC6C3C, 0xCC9458},
    [SKIN] = {0x54302E, 0x84483A, 0xB06C4E, 0xD4946A, 0xECB88C, 0xFAD8B0},
    [GLOVE] = {0x1C1418, 0x30201E, 0x4A3026, 0x664430, 0x865E40, 0xA87E56},
    [CLOTH] = {0x101A26, 0x182C3A, 0x22424E, 0x305C62, 0x467A78, 0x68998E},
    [BEAD] = {0xE8541C, 0xE8541C, 0xFF7A28, 0xFF9A38, 0xFFC060, 0xFFE8A0},
};

typedef enum form {
    LIMB,   // round, with round ends
    BARREL, // round, and cut off level at its ends
    BLOCK,  // flat, with bevelled edges
} form;

// A shape that runs from one circle down to another. x counts from the middle of the frame.
typedef struct part {
    form form;
    material material;
    int x, y, radius, to_x, to_y, to_radius;
    bool slides; // it is thrown back by a shot
} part;

// The nearest comes first.
static const part parts[] = {
    {BARREL, CLOTH, 12, 106, 19, 17, 124, 23, false}, // the sleeve
    {BARREL, BRASS, 11, 103, 17, 12, 106, 18, false}, // its braid
    {LIMB, SKIN, -13, 69, 4, -11, 77, 5, false},      // the thumb
    {LIMB, GLOVE, -11, 79, 6, -2, 96, 11, false},     // its ball
    {LIMB, GLOVE, 6, 88, 12, 10, 104, 15, false},     // the back of the hand
    {BLOCK, STEEL, 0, 60, 3, 0, 64, 3, true},         // the hammer's spur
    {BLOCK, IRON, 0, 64, 2, 0, 73, 2, true},          // the hammer
    {BLOCK, BEAD, -5, 51, 1, -5, 53, 1, true},        // the rear sight
    {BLOCK, BEAD, 5, 51, 1, 5, 53, 1, true},
    {BLOCK, IRON, -5, 49, 3, -5, 56, 3, true},
    {BLOCK, IRON, 5, 49, 3, 5, 56, 3, true},
    {BLOCK, IRON, 0, 56, 10, 0, 70, 11, true},  // the back of the slide
    {BLOCK, BRASS, 0, 70, 10, 0, 73, 9, false}, // the frame
    {BARREL, WOOD, 0, 73, 8, 1, 90, 9, false},  // the grip
    {BLOCK, BEAD, 0, 23, 1, 0, 25, 1, false},   // the front sight
    {BLOCK, IRON, 0, 25, 1, 0, 29, 2, false},
    {BLOCK, STEEL, 0, 29, 1, 0, 56, 3, true},   // the rib
    {BARREL, BRASS, 0, 33, 7, 0, 35, 7, true},  // a band
    {BARREL, STEEL, 0, 29, 6, 0, 56, 10, true}, // the slide
    {BARREL, IRON, 0, 27, 4, 0, 40, 5, false},  // the barrel
    {BARREL, IRON, 0, 38, 8, 0, 68, 12, false}, // the frame's rails
    {LIMB, GLOVE, 14, 76, 6, 17, 90, 7, false}, // the knuckles
    {LIMB, SKIN, 11, 62, 3, 15, 73, 5, false},  // the trigger finger
    {LIMB, SKIN, -17, 82, 4, -8, 86, 4, false}, // the other fingers
    {LIMB, SKIN, -16, 90, 4, -8, 93, 4, false},
    {LIMB, SKIN, -14, 97, 4, -6, 99, 4, false},
};

// How far the hand is knocked back, how far the slide is, and the size of the flame.
static const struct recoil_frame {
    int kick, slide, flame;
} recoil_frames[PISTOL_FRAMES] = {{0, 0, 0}, {3, 3, 22}, {9, 6, 0}, {5, 2, 0}, {2, 0, 0}};

// Where a point is on a part: the slope of the surface there, in UNITs to the right and down.
typedef struct slope {
    int x, y;
} slope;

static bool slope_on(const part *p, int x, int y, slope *s) {
    const int dx = p->to_x - p->x;
    const int dy = p->to_y - p->y;
    const int along = p->form == LIMB
                          ? ((x - p->x) * dx + (y - p->y) * dy) * UNIT / (dx * dx + dy * dy)
                          : (y - p->y) * UNIT / dy;
    const int t = CLAMP(along, 0, UNIT);
    const int radius = p->radius * UNIT + (p->to_radius - p->radius) * t;
    s->x = ((x - p->x) * UNIT + UNIT / 2 - dx * t) * UNIT / radius;
    s->y = p->form == LIMB ? ((y - p->y) * UNIT - dy * t) * UNIT / radius : 0;
    return s->x * s->x + s->y * s->y <= UNIT * UNIT &&
           (p->form == LIMB || (y >= p->y && y < p->to_y));
}

static const part *part_at(const struct recoil_frame *how, int x, int y, slope *s) {
    for (const part *p = parts; p < parts + COUNT_OF(parts); p++) {
        if (slope_on(p, x, y - how->kick - (p->slides ? how->slide : 0), s)) {
            return p;
        }
    }
    return NULL;
}

// Light comes from the top left. Dithering blends each shade into the next.
static int shade_of(const part *p, slope s, int x, int y) {
    if (p->form == BLOCK) {
        return 3;
    }
    const int facing = (int)fixed_sqrt(UNIT * UNIT - s.x * s.x - s.y * s.y);
    const int light = 5 * facing - 3 * s.x - 3 * s.y + 12 * ((x + y) & 1);
    const bool glints = p->material <= BRASS && s.x > -UNIT * 5 / 8 && s.x < -UNIT * 3 / 8;
    return glints ? SHADES - 1 : 1 + light / (UNIT * 7 / 4);
}

// A star of six long points and six short ones, hottest in the middle.
static texel flame_at(int x, int y, int size) {
    static const texel heat[] = {0xFFFFF0, 0xFFF6B0, 0xFFD24A, 0xFF9A28, 0xE8541C};
    static const slope rays[] = {{64, 0}, {32, 55}, {-32, 55}, {55, 32}, {0, 64}, {-55, 32}};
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
    x = x % PISTOL_SIDE - PISTOL_SIDE / 2;
    slope s;
    const part *p = x > -HALF_WIDTH && x < HALF_WIDTH ? part_at(how, x, y, &s) : NULL;
    if (!p) {
        return how->flame > 0 ? flame_at(x, y - MUZZLE_Y, how->flame) : TEXEL_TRANSPARENT;
    }
    slope unused;
    const part *above = part_at(how, x, y - 1, &unused);
    const part *left = part_at(how, x - 1, y, &unused);
    const part *right = part_at(how, x + 1, y, &unused);
    if ((!above || !left || !right) && p->material != BEAD && p->radius > 1) {
        return OUTLINE;
    }
    // A nearer part casts a shadow on its neighbour, and a block's own edges catch the light.
    const bool is_shadowed = (above && above < p) || (left && left < p) || (right && right < p);
    const int bevel = p->form != BLOCK ? 0 : above != p || left != p ? 2 : right != p ? -1 : 0;
    const int shade = shade_of(p, s, x, y) + (is_shadowed ? -2 : bevel) + (how->flame > 0);
    return ramps[p->material][CLAMP(shade, 0, SHADES - 1)];
}
