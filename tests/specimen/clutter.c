// What the bonus part draws over the frame, in the scene's own colours to make the tester's job
// hard.
#include "specimen.h"

#include <math.h>

enum { MAP_CELLS = 16, SKY_BLUE = 0x87CEEB, CLOUD = 0xF0F0F0, RING_RADIUS = 9 };

static void fill(const image *frame, int left, int top, int width, int height, uint32_t color) {
    for (int y = top; y < top + height; y++) {
        for (int x = left; x < left + width; x++) {
            frame->pixels[y * frame->width + x] = color;
        }
    }
}

// It has the hue of the texture that the tester gives to the west.
static void paint_sky(const scene *s, const image *frame) {
    for (int i = 0; i < frame->width * frame->height / 2; i++) {
        const bool cloud = i / frame->width / 12 == 3 && i % frame->width / 40 % 2;
        if (frame->pixels[i] == s->colors[CEILING]) {
            frame->pixels[i] = cloud ? CLOUD : SKY_BLUE;
        }
    }
}

static void draw_ring(const image *frame, uint32_t color, double thickness) {
    for (int y = -2 * RING_RADIUS; y <= 2 * RING_RADIUS; y++) {
        for (int x = -2 * RING_RADIUS; x <= 2 * RING_RADIUS; x++) {
            if (fabs(hypot(x, y) - RING_RADIUS) <= thickness / 2) {
                fill(frame, frame->width / 2 + x, frame->height / 2 + y, 1, 1, color);
            }
        }
    }
}

void draw_clutter(const scene *s, const image *frame) {
    const int w = frame->width, h = frame->height, cell = h / 3 / MAP_CELLS;
    if (has("own-sky")) {
        paint_sky(s, frame);
    }
    if (has("ring")) {
        draw_ring(frame, 0xFFFFFF, 1);
    }
    if (has("green-ring")) {
        draw_ring(frame, 0x00FF00, 3);
    }
    for (int i = 0; i < MAP_CELLS * MAP_CELLS && has("minimap"); i++) {
        const int x = i % MAP_CELLS, y = i / MAP_CELLS;
        const char shown =
            cell_at(s, (int)s->player.x + x - MAP_CELLS / 2, (int)s->player.y + y - MAP_CELLS / 2);
        fill(frame, x * cell, y * cell, cell, cell,
             shown == '1' ? s->textures[NORTH].pixels[0] : s->colors[FLOOR]);
    }
    if (has("weapon")) {
        fill(frame, w * 2 / 5, h * 11 / 20, w / 5, h * 9 / 20, s->colors[CEILING]);
        fill(frame, 0, h * 9 / 10, w, h / 10, 0x303030);
        fill(frame, w / 2 - 8, h / 2 - 1, 16, 2, 0xFFFFFF);
        fill(frame, w / 2 - 1, h / 2 - 8, 2, 16, 0xFFFFFF);
    }
}
