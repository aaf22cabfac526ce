// What the bonus part draws over the frame, in the scene's own colours to make the tester's job
// hard.
#include "specimen.h"

enum { MAP_CELLS = 16 };

static void fill(const image *frame, int left, int top, int width, int height, uint32_t color) {
    for (int y = top; y < top + height; y++) {
        for (int x = left; x < left + width; x++) {
            frame->pixels[y * frame->width + x] = color;
        }
    }
}

void draw_clutter(const scene *s, const image *frame) {
    const int w = frame->width, h = frame->height, cell = h / 3 / MAP_CELLS;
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
