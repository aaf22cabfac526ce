#include "format/build/builtin_parts.h"

#include "base/fixed.h"
#include "base/macros.h"

enum { SHADES = 6, UNIT = 64, OUTLINE = 0x100E18 };

// Colour ramps, from bluish shadows to yellowish highlights.
static const uint32_t ramps[][SHADES] = {
    [STEEL] = {0x232838, 0x3A445C, 0x5A6884, 0x8494AE, 0xB8C6D8, 0xF0F4F4},
    [IRON] = {0x14141E, 0x1E2230, 0x2C3346, 0x404A62, 0x5C6A86, 0x8898B2},
    [BRASS] = {0x4A2C18, 0x7C4E1E, 0xB07C28, 0xDCA838, 0xF8D868, 0xFFF4B8},
    [WOOD] = {0x26141A, 0x42221E, 0x643424, 0x884C2C, 0xAC6C3C, 0xCC9458},
    [SKIN] = {0x54302E, 0x84483A, 0xB06C4E, 0xD4946A, 0xECB88C, 0xFAD8B0},
    [GLOVE] = {0x1C1418, 0x30201E, 0x4A3026, 0x664430, 0x865E40, 0xA87E56},
    [CLOTH] = {0x101A26, 0x182C3A, 0x22424E, 0x305C62, 0x467A78, 0x68998E},
    [SCARF] = {0x300E1A, 0x541620, 0x7E2026, 0xA8302C, 0xCC4C38, 0xE87850},
    [BEAD] = {0xE8541C, 0xE8541C, 0xFF7A28, 0xFF9A38, 0xFFC060, 0xFFE8A0},
};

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

static const part *part_at(const posed_parts *posed, int x, int y, slope *s) {
    for (const part *p = posed->parts; p < posed->parts + posed->count; p++) {
        if (slope_on(p, x, y - posed->drop[p->group], s)) {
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

texel parts_at(const posed_parts *posed, int x, int y) {
    slope s;
    const part *p = part_at(posed, x, y, &s);
    if (!p) {
        return TEXEL_TRANSPARENT;
    }
    slope unused;
    const part *above = part_at(posed, x, y - 1, &unused);
    const part *left = part_at(posed, x - 1, y, &unused);
    const part *right = part_at(posed, x + 1, y, &unused);
    if ((!above || !left || !right) && p->material != BEAD && p->radius > 1) {
        return OUTLINE;
    }
    // A nearer part casts a shadow on its neighbour, and a block's own edges catch the light.
    const bool is_shadowed = (above && above < p) || (left && left < p) || (right && right < p);
    const int bevel = p->form != BLOCK ? 0 : above != p || left != p ? 2 : right != p ? -1 : 0;
    const int shade = shade_of(p, s, x, y) + (is_shadowed ? -2 : bevel) + posed->extra_light;
    return ramps[p->material][CLAMP(shade, 0, SHADES - 1)];
}
