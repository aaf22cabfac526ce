#include "cub3D/new/wall.h"

#include <assert.h>
#include <stdio.h>

#include "cub3D/new/rng.h"

// A pixel is two letters: its material, and which of that material's shades.
static const char shade_letters[] = "abcdefghijklmnopqrstuvwxyz012345";
enum { SHADES = sizeof shade_letters - 1, MIDDLE_SHADE = SHADES / 2, TONES_PER_SHADE = 6 };

enum { SCHEMES = 3, MOST_DRIFT = 8, GLOOM_ROWS = 14 };

typedef struct design {
    const char *element, *name;
    speck (*pattern)(uint32_t seed, int x, int y);
    uint32_t schemes[SCHEMES][MATERIAL_COUNT];
} design;

static const design designs[WALL_COUNT] = {
    {"NO",
     "north",
     pattern_bricks,
     {{0xA5503A, 0x83423A, 0x6E645A, 0x8A857C},
      {0xB05A3C, 0x94503C, 0x51453F, 0x958A78},
      {0x96423E, 0x74393F, 0x786E66, 0x7C7B7E}}},
    {"SO",
     "south",
     pattern_stones,
     {{0x868B8C, 0x8E8878, 0x30322F, 0x55733A},
      {0x7A8490, 0x85868A, 0x2B2E33, 0x48703F},
      {0x8F9184, 0x778078, 0x33332B, 0x657A36}}},
    {"WE",
     "west",
     pattern_planks,
     {{0xA87C46, 0x976A3C, 0x33231A, 0x50555E},
      {0xB48E55, 0xA47C48, 0x38281C, 0x484A50},
      {0x9A7040, 0x886238, 0x2C2018, 0x5A5C60}}},
    {"EA",
     "east",
     pattern_tiles,
     {{0x3C70A4, 0x335E94, 0x232F40, 0xCBA556},
      {0x33868E, 0x2B7082, 0x1F3338, 0xD2C5A2},
      {0x5562A6, 0x464F92, 0x262840, 0xC9AE6E}}},
};

static int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

// Light is warm and shadow is cool: red changes most from shade to shade, and blue least.
static uint32_t shade_of(uint32_t color, int shade, uint32_t seed) {
    uint32_t shaded = 0;
    for (int channel = 0; channel < 3; channel++) {
        const int drift = (dice_at(seed, channel, -2) - 128) * MOST_DRIFT / 128;
        const int gain = 256 + drift + (shade - MIDDLE_SHADE) * (10 + channel);
        const int value = (int)(color >> 8 * channel & 255) * gain / 256;
        shaded |= (uint32_t)clamp(value, 0, 255) << 8 * channel;
    }
    return shaded;
}

// Lit from the upper left, and darker where the wall meets the floor and the ceiling.
static speck speck_lit(const design *d, uint32_t seed, int x, int y) {
    speck s = d->pattern(seed, x, y);
    const speck above = d->pattern(seed, x, y > 0 ? y - 1 : y);
    const speck left = d->pattern(seed, (x + PATTERN_SIDE - 1) % PATTERN_SIDE, y);
    s.tone += (s.height - above.height) + (s.height - left.height) / 2;
    const int from_edge = y < PATTERN_SIDE / 2 ? y : PATTERN_SIDE - 1 - y;
    s.tone -= 2 * clamp(GLOOM_ROWS - from_edge, 0, GLOOM_ROWS);
    return s;
}

static void wall_make(wall *w, const design *d, uint32_t seed) {
    const uint32_t *colors = d->schemes[dice_at(seed, 0, -3) % SCHEMES];
    char *at = w->xpm;
    at += sprintf(at, "/* XPM */\nstatic char *%s[] = {\n\"%d %d %d 2\",\n", d->name, PATTERN_SIDE,
                  PATTERN_SIDE, MATERIAL_COUNT * SHADES);
    for (int i = 0; i < MATERIAL_COUNT * SHADES; i++) {
        at += sprintf(at, "\"%c%c c #%06X\",\n", 'A' + i / SHADES, shade_letters[i % SHADES],
                      (unsigned)shade_of(colors[i / SHADES], i % SHADES, seed));
    }
    for (int y = 0; y < PATTERN_SIDE; y++) {
        *at++ = '"';
        for (int x = 0; x < PATTERN_SIDE; x++) {
            const speck s = speck_lit(d, seed, x, y);
            const int shade = (s.tone + MIDDLE_SHADE * TONES_PER_SHADE) / TONES_PER_SHADE;
            *at++ = (char)('A' + s.material);
            *at++ = shade_letters[clamp(shade, 0, SHADES - 1)];
        }
        at += sprintf(at, y < PATTERN_SIDE - 1 ? "\",\n" : "\"\n};\n");
    }
    w->element = d->element;
    w->name = d->name;
    w->size = (size_t)(at - w->xpm);
    assert(w->size < sizeof w->xpm);
}

void walls_make(wall walls[WALL_COUNT], uint32_t seed) {
    dice d = {seed};
    for (int i = 0; i < WALL_COUNT; i++) {
        wall_make(&walls[i], &designs[i], dice_next(&d));
    }
}
