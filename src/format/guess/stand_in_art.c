#include "format/guess/stand_in_art.h"

#include <stdlib.h>

#include "base/macros.h"
#include "image/font/font.h"

// Shapes are laid out in samples. A texel is the mean of SAMPLES by SAMPLES of them, which smooths
// their edges.
enum { SIDE = 128, SAMPLES = 2, SIZE = SIDE * SAMPLES, MAX_LETTERS = 5 };
enum { INK = 0x20242C, PAPER = 0xFAF6EA };

// A line of text whose dots are joined into round strokes.
typedef struct lettering {
    glyph glyphs[MAX_LETTERS];
    int32_t count, width; // in glyphs, and in dots
    int32_t left, top;    // in samples
    int32_t dot;          // samples from one dot to the next
} lettering;

typedef struct design {
    lettering words;
    uint32_t color;
} design;

static lettering lettering_at(span words, int32_t dot, int32_t middle_y) {
    lettering t = {.dot = dot, .width = -FONT_GAP};
    while (words.length > 0 && t.count < MAX_LETTERS) {
        t.glyphs[t.count] = font_take_glyph(&words);
        t.width += t.glyphs[t.count++].box.width + FONT_GAP;
    }
    t.left = (SIZE - t.width * dot) / 2;
    t.top = middle_y - FONT_CAPITAL * dot / 2;
    return t;
}

static bool has_dot(const lettering *t, int32_t x, int32_t y) {
    for (int32_t i = 0; i < t->count && x >= 0; x -= t->glyphs[i++].box.width + FONT_GAP) {
        if (x < t->glyphs[i].box.width) {
            return glyph_row(&t->glyphs[i], y) >> x & 1;
        }
    }
    return false;
}

// Whether (x, y) is near the line from the origin to the next dot in the direction (dx, dy).
static bool is_on_stroke(int32_t x, int32_t y, int32_t dx, int32_t dy, int32_t dot) {
    const int32_t along = (x * dx + y * dy) / MAX(dx * dx + dy * dy, 1);
    const int32_t nearest = MIN(MAX(along, 0), dot);
    x -= nearest * dx;
    y -= nearest * dy;
    return (x * x + y * y) * 100 <= dot * dot * 36;
}

// Two dots that touch at a corner are joined only if no third dot joins them already.
static bool is_on_strokes_from(const lettering *t, int32_t column, int32_t row, int32_t x,
                               int32_t y) {
    static const int32_t joins[][2] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    for (size_t i = 0; i < COUNT_OF(joins); i++) {
        const int32_t dx = joins[i][0];
        const int32_t dy = joins[i][1];
        const bool is_detour =
            dx && dy && (has_dot(t, column + dx, row) || has_dot(t, column, row + dy));
        if (has_dot(t, column + dx, row + dy) && !is_detour && is_on_stroke(x, y, dx, dy, t->dot)) {
            return true;
        }
    }
    return false;
}

static bool is_on_letter(const lettering *t, int32_t x, int32_t y) {
    x -= t->left + t->dot / 2;
    y -= t->top + t->dot / 2;
    const int32_t column = (x + SIZE * t->dot) / t->dot - SIZE; // rounds down, also below zero
    const int32_t row = (y + SIZE * t->dot) / t->dot - SIZE;
    if (column < -1 || column > t->width || row < -FONT_HEIGHT / 2 || row > FONT_HEIGHT) {
        return false;
    }
    for (int32_t i = 0; i < 16; i++) {
        const int32_t c = column - 1 + i % 4;
        const int32_t r = row - 1 + i / 4;
        if (has_dot(t, c, r) && is_on_strokes_from(t, c, r, x - c * t->dot, y - r * t->dot)) {
            return true;
        }
    }
    return false;
}

// `light` is in hundredths.
static texel shaded(uint32_t color, int32_t light) {
    texel result = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        result |= MIN((color >> shift & 255) * (uint32_t)light / 100, 255) << shift;
    }
    return result;
}

// Whether the sample is in the pin's outline, moved in by `inset`: a disc, and a point below it.
static bool is_in_pin(int32_t x, int32_t y, int32_t inset) {
    enum { MIDDLE_Y = 98, RADIUS = 94, TIP_Y = SIZE - 2, SHOULDER_Y = 152 };
    const int32_t dx = 2 * x + 1 - SIZE;
    const int32_t dy = 2 * (y - MIDDLE_Y);
    const int32_t diameter = 2 * (RADIUS - inset);
    return dx * dx + dy * dy <= diameter * diameter ||
           (y >= SHOULDER_Y - inset && abs(dx) * 2 <= (TIP_Y - y) * 3 - inset * 5);
}

static texel marker_at(const design *d, int32_t x, int32_t y) {
    enum { MIDDLE_Y = 98, FACE_RADIUS = 70 };
    if (!is_in_pin(x, y, 6)) {
        return is_in_pin(x, y, 0) ? shaded(d->color, 40) : TEXEL_TRANSPARENT;
    }
    const int32_t square = (x - SIZE / 2) * (x - SIZE / 2) + (y - MIDDLE_Y) * (y - MIDDLE_Y);
    if (square > FACE_RADIUS * FACE_RADIUS) {
        return shaded(d->color, 122 - y / 6 - x / 16);
    }
    return is_on_letter(&d->words, x, y) ? INK : shaded(PAPER, 102 - y / 20);
}

// Four bevelled panels, and a plate across them for the name.
static texel wall_at(const design *d, int32_t x, int32_t y) {
    enum { PANEL = SIZE / 2, JOINT = 2, BEVEL = 7, PLATE_X = 104, PLATE_Y = 36 };
    const int32_t outside =
        MAX(abs(2 * x + 1 - SIZE) / 2 - PLATE_X, abs(2 * y + 1 - SIZE) / 2 - PLATE_Y);
    if (outside < 0) {
        return is_on_letter(&d->words, x, y) ? PAPER : shaded(d->color, outside > -4 ? 130 : 48);
    }
    const int32_t lit_edge = MIN(x % PANEL, y % PANEL);
    const int32_t dark_edge = PANEL - 1 - MAX(x % PANEL, y % PANEL);
    const int32_t edge = MIN(lit_edge, dark_edge);
    const int32_t relief = edge < JOINT ? -45 : edge >= BEVEL ? 0 : lit_edge < dark_edge ? 16 : -16;
    return shaded(d->color, 106 - y / 20 + relief);
}

static animation finish(arena *storage, const image *painted) {
    animation a = {0};
    animation_create(&a, storage, painted, 1, 0);
    return a;
}

static animation paint(arena *storage, const design *d,
                       texel (*sample)(const design *, int32_t, int32_t)) {
    image painted;
    if (!image_create(&painted, storage, SIDE, SIDE)) {
        return (animation){0};
    }
    for (int32_t x = 0; x < SIDE; x++) {
        for (int32_t y = 0; y < SIDE; y++) {
            uint32_t even = 0;
            uint32_t odd = 0;
            for (int32_t i = 0; i < SAMPLES * SAMPLES; i++) {
                const texel t = sample(d, x * SAMPLES + i % SAMPLES, y * SAMPLES + i / SAMPLES);
                even += t & 0x00FF00FF;
                odd += t >> 8 & 0x00FF00FF;
            }
            image_column(&painted, (uint32_t)x)[y] =
                (even >> 2 & 0x00FF00FF) | (odd << 6 & 0xFF00FF00);
        }
    }
    return finish(storage, &painted);
}

animation stand_in_wall(arena *storage, face side) {
    static const char *const names[FACE_COUNT] = {"NORTH", "SOUTH", "WEST", "EAST"};
    static const uint32_t colors[FACE_COUNT] = {0x7892B4, 0xB48C74, 0x80A488, 0xB8A870};
    const design d = {lettering_at(span_of(names[side]), 6, SIZE / 2), colors[side]};
    return paint(storage, &d, wall_at);
}

animation stand_in_plain(arena *storage, uint32_t color) {
    image painted;
    if (!image_create(&painted, storage, 1, 1)) {
        return (animation){0};
    }
    *painted.texels = color;
    return finish(storage, &painted);
}

tile stand_in_marker(arena *storage, span label_text) {
    // Seven, so that the two cases of a letter differ, and so do neighbouring digits.
    static const uint32_t colors[] = {0xD8483C, 0xE88C20, 0x38A048, 0x18A0A8,
                                      0x3878D8, 0x8858D0, 0xD84C98};
    const uint8_t last_byte = (uint8_t)span_end(label_text)[-1];
    const design d = {lettering_at(label_text, 13, 97), colors[last_byte % COUNT_OF(colors)]};
    tile marker = tile_plain(TILE_SPRITE);
    marker.picture = paint(storage, &d, marker_at);
    marker.size = CELL * 45 / 100;
    marker.glows = true;
    return marker;
}
