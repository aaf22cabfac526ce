#include "noise.h"

#include "canvas.h"

#include <math.h>

// Multiplying carries low bits upwards and shifting brings high bits back down.
static uint32_t scramble(uint32_t bits) {
    bits = (bits ^ (bits >> 16)) * 0x9E3779B1U;
    bits = (bits ^ (bits >> 13)) * 0x6A09E667U;
    return bits ^ (bits >> 16);
}

uint32_t noise_hash(uint32_t seed, int x, int y) {
    return scramble(scramble(scramble(seed) + (uint32_t)x) + (uint32_t)y);
}

float noise_white(uint32_t seed, int x, int y) {
    // A float holds 24 bits exactly.
    return (float)(noise_hash(seed, x, y) >> 8) / 0x1p23f - 1;
}

static float ease(float from, float to, int step, int steps) {
    const float t = (float)step / (float)steps;
    return from + (to - from) * t * t * (3 - 2 * t);
}

float noise_smooth(uint32_t seed, int x, int y, int width, int height) {
    // Division rounds towards zero, which would mirror the pattern at negative coordinates.
    x += CANVAS_SIZE;
    y += CANVAS_SIZE;
    const int columns = CANVAS_SIZE / width;
    const int left = x / width % columns;
    const int right = (left + 1) % columns;
    const int row = y / height;
    const float upper =
        ease(noise_white(seed, left, row), noise_white(seed, right, row), x % width, width);
    const float lower =
        ease(noise_white(seed, left, row + 1), noise_white(seed, right, row + 1), x % width, width);
    return ease(upper, lower, y % height, height);
}

float noise_ragged(uint32_t seed, int x, int y, int width, int height) {
    // The offsets keep the three lattices from lining up into a visible grid.
    return 0.6f * noise_smooth(seed, x, y, width, height) +
           0.25f * noise_smooth(seed + 1, x + 3, y + 1, width / 2, height / 2) +
           0.15f * noise_smooth(seed + 2, x + 1, y + 2, width / 4, height / 4);
}

static float corner(uint32_t seed, int x, int y, int columns, int rows) {
    return noise_white(seed, (x % columns + columns) % columns, (y % rows + rows) % rows);
}

static float blend(float from, float to, float t) {
    return from + (to - from) * t * t * (3 - 2 * t);
}

float noise_field(uint32_t seed, float x, float y, int columns, int rows) {
    const int left = (int)floorf(x);
    const int top = (int)floorf(y);
    float sides[2];
    for (int i = 0; i < 2; i++) {
        sides[i] = blend(corner(seed, left, top + i, columns, rows),
                         corner(seed, left + 1, top + i, columns, rows), x - (float)left);
    }
    return blend(sides[0], sides[1], y - (float)top);
}

float noise_fractal(uint32_t seed, float x, float y, int columns, int rows, int octaves) {
    float sum = 0;
    for (int i = 0; i < octaves; i++) {
        const float scale = (float)(1 << i);
        const float shift = 0.37f * (float)i;
        sum += 0.6f / scale *
               noise_field(seed + (uint32_t)i, x * scale + shift, y * scale + shift, columns << i,
                           rows << i);
    }
    return sum;
}

float noise_tiled(uint32_t seed, int x, int y, int width, int height) {
    return noise_fractal(seed, (float)x / (float)width, (float)y / (float)height,
                         CANVAS_SIZE / width, CANVAS_SIZE / height, 3);
}
