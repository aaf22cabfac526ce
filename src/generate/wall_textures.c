#include "generate/wall_textures.h"

#include "base/macros.h"
#include "base/string_builder.h"
#include "generate/rng.h"
#include "generate/wall_patterns.h"
#include "internal/xpm.h"

// A pixel is two letters: its material, and which of that material's shades.
static const char shade_letters[] = "abcdefghijklmnopqrstuvwxyz012345";
enum { SHADES = sizeof shade_letters - 1, MIDDLE_SHADE = SHADES / 2, LEVELS_PER_SHADE = 6 };

enum { COLOR_COUNT = MATERIAL_COUNT * SHADES };
enum { SCHEMES = 3, MAX_DRIFT = 8, SHADOW_ROWS = 14 };

typedef struct wall_style {
    const char *element, *name;
    texel_sample (*pattern)(uint32_t seed, int x, int y);
    uint32_t schemes[SCHEMES][MATERIAL_COUNT];
} wall_style;

static const wall_style styles[CUB_GENERATED_TEXTURES] = {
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

// Light is warm and shadow is cool: red changes most from shade to shade, and blue min.
static uint32_t shade_of(uint32_t color, int shade, uint32_t seed) {
    uint32_t shaded = 0;
    for (int channel = 0; channel < 3; channel++) {
        const int drift = (rng_hash(seed, channel, -2) - 128) * MAX_DRIFT / 128;
        const int gain = 256 + drift + (shade - MIDDLE_SHADE) * (10 + channel);
        const int value = (int)(color >> 8 * channel & 255) * gain / 256;
        shaded |= (uint32_t)CLAMP(value, 0, 255) << 8 * channel;
    }
    return shaded;
}

// Lit from the upper left, and darker where the wall meets the floor and the ceiling.
static texel_sample lit_sample(const wall_style *style, uint32_t seed, int x, int y) {
    texel_sample s = style->pattern(seed, x, y);
    const texel_sample above = style->pattern(seed, x, y > 0 ? y - 1 : y);
    const texel_sample left = style->pattern(seed, (x + PATTERN_SIDE - 1) % PATTERN_SIDE, y);
    s.brightness += (s.height - above.height) + (s.height - left.height) / 2;
    const int from_edge = y < PATTERN_SIDE / 2 ? y : PATTERN_SIDE - 1 - y;
    s.brightness -= 2 * CLAMP(SHADOW_ROWS - from_edge, 0, SHADOW_ROWS);
    return s;
}

static void fill_palette(cub_xpm_color *palette, const wall_style *style, uint32_t seed) {
    const uint32_t *colors = style->schemes[rng_hash(seed, 0, -3) % SCHEMES];
    for (int i = 0; i < COLOR_COUNT; i++) {
        palette[i] = (cub_xpm_color){{(char)('A' + i / SHADES), shade_letters[i % SHADES]},
                                     shade_of(colors[i / SHADES], i % SHADES, seed)};
    }
}

static void fill_indices(uint32_t *indices, const wall_style *style, uint32_t seed) {
    for (int y = 0; y < PATTERN_SIDE; y++) {
        for (int x = 0; x < PATTERN_SIDE; x++) {
            const texel_sample s = lit_sample(style, seed, x, y);
            const int shade = (s.brightness + MIDDLE_SHADE * LEVELS_PER_SHADE) / LEVELS_PER_SHADE;
            *indices++ = (uint32_t)((int)s.material * SHADES + CLAMP(shade, 0, SHADES - 1));
        }
    }
}

static bool append(void *xpm, const void *bytes, size_t count) {
    text *t = xpm;
    text_add(t, (span){bytes, count});
    return !t->storage->failed;
}

void wall_textures_generate(arena *storage, uint32_t seed,
                            cub_generated_texture textures[CUB_GENERATED_TEXTURES]) {
    uint32_t *indices = arena_alloc(storage, (size_t)PATTERN_SIDE * PATTERN_SIDE, sizeof *indices);
    rng random = {seed};
    for (int i = 0; indices && i < CUB_GENERATED_TEXTURES; i++) {
        const wall_style *style = &styles[i];
        const uint32_t texture_seed = rng_next(&random);
        cub_xpm_color palette[COLOR_COUNT];
        fill_palette(palette, style, texture_seed);
        fill_indices(indices, style, texture_seed);

        const cub_xpm image = {style->name, PATTERN_SIDE, PATTERN_SIDE,
                               palette,     COLOR_COUNT,  indices};
        text xpm = {.storage = storage};
        cub_write_xpm(&image, (cub_sink){append, &xpm});
        textures[i] = (cub_generated_texture){style->element, style->name, xpm.bytes, xpm.length};
    }
    arena_free(storage, indices);
}
