#include "canvas.h"

static int wrap(int x) {
    return (x % CANVAS_SIZE + CANVAS_SIZE) % CANVAS_SIZE;
}

static int clamp(int y) {
    if (y < 0) {
        return 0;
    }
    return y < CANVAS_SIZE ? y : CANVAS_SIZE - 1;
}

texel canvas_get(const canvas *c, int x, int y) {
    return c->texels[clamp(y)][wrap(x)];
}

void canvas_set(canvas *c, int x, int y, texel value) {
    if (y >= 0 && y < CANVAS_SIZE) {
        c->texels[y][wrap(x)] = value;
    }
}

void canvas_adjust(canvas *c, int x, int y, float tone, float height) {
    texel value = canvas_get(c, x, y);
    value.tone += tone;
    value.height += height;
    canvas_set(c, x, y, value);
}

void canvas_fill(canvas *c, rect area, texel value) {
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            canvas_set(c, x, y, value);
        }
    }
}
