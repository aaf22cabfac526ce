#include "tester/vision/wall_height.h"

#include <stdlib.h>

enum { UP = -1, DOWN = 1 };
enum { BLEND = 3 };       // filtering blends colours for a pixel or two where they meet
enum { SAME_COLOR = 24 }; // how far a channel may differ within a shaded wall

// One column of a frame.
typedef struct strip {
    const framebuffer *frame;
    int x;
} strip;

static bool is_inside(strip s, int y) {
    return y >= 0 && y < (int)s.frame->height;
}

static uint32_t color_at(strip s, int y) {
    return is_inside(s, y) ? s.frame->pixels[(size_t)y * s.frame->width + (size_t)s.x] : 0;
}

static bool is_background(strip s, int y) {
    const mark m = mark_of(color_at(s, y));
    return m == MARK_FLOOR || m == MARK_CEILING;
}

static bool is_alike(uint32_t a, uint32_t b) {
    for (int shift = 0; shift < 24; shift += 8) {
        if (abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)) > SAME_COLOR) {
            return false;
        }
    }
    return mark_of(a) == mark_of(b);
}

// Takes a half's last row, and returns it or a later one.
static int extend(strip s, int last, int step) {
    const uint32_t color = color_at(s, last - step * (BLEND - 1));
    const int widest_gap = (int)s.frame->height / 10;
    int background = 0;
    for (int y = last + step; is_inside(s, y) && abs(y - last) <= widest_gap; y += step) {
        if (is_alike(color_at(s, y), color)) {
            last = y;
            background = 0;
        } else if (is_background(s, y) && ++background >= BLEND) {
            break;
        }
    }
    return last;
}

void wall_extend(const framebuffer *frame, int x, column *c) {
    const strip s = {frame, x};
    c->top = extend(s, c->top, UP);
    c->bottom = extend(s, c->bottom - 1, DOWN) + 1;
}

backdrop backdrop_of(const framebuffer *frame, const view *v) {
    int ceiling = 0, floor = 0;
    for (int x = 0; x < v->width; x++) {
        const column *c = &v->columns[x];
        if (c->side != MARK_NONE) {
            ceiling += is_background((strip){frame, x}, c->top - BLEND);
            floor += is_background((strip){frame, x}, c->bottom + BLEND);
        }
    }
    return (backdrop){.own_sky = 4 * ceiling < v->width, .own_floor = 4 * floor < v->width};
}

typedef struct half {
    int length, step;
    bool clipped;       // by the edge of the frame
    bool on_background; // so the wall really ends there, and does not just pass behind something
    bool own_backdrop;
} half;

// Whether the colour changes, though the hue does not, this far from the wall's middle.
static bool has_edge(strip s, int middle, int step, int distance) {
    const int y = middle + step * distance;
    return !is_alike(color_at(s, y - BLEND), color_at(s, y + BLEND));
}

// A cloud may be what ends a run that has gone on into a sky of the same hue.
static bool comes_again(strip s, int middle, half h) {
    const mark m = mark_of(color_at(s, middle + h.step * h.length / 2));
    for (int y = middle + h.step * (h.length + BLEND); is_inside(s, y); y += h.step) {
        if (mark_of(color_at(s, y)) == m) {
            return true;
        }
    }
    return false;
}

double wall_height(const framebuffer *frame, int x, const column *c, backdrop b) {
    const strip s = {frame, x};
    const half upper = {c->middle - c->top, UP, c->top <= 1, is_background(s, c->top - BLEND),
                        b.own_sky};
    const half lower = {c->bottom - c->middle, DOWN, c->bottom >= (int)frame->height - 1,
                        is_background(s, c->bottom + BLEND), b.own_floor};
    if (abs(upper.length - lower.length) <= 2 + upper.length / 12) {
        return upper.clipped || lower.clipped ? 0 : upper.length + lower.length;
    }
    const half longer = upper.length > lower.length ? upper : lower;
    const half shorter = upper.length > lower.length ? lower : upper;
    if (longer.on_background) {
        return 2 * longer.length;
    }
    if (!longer.own_backdrop) {
        return 0;
    }
    const mark beyond = mark_of(color_at(s, c->middle + shorter.step * (shorter.length + BLEND)));
    if (!shorter.clipped && (beyond == (shorter.step == DOWN ? MARK_FLOOR : MARK_CEILING) ||
                             has_edge(s, c->middle, longer.step, shorter.length))) {
        return 2 * shorter.length;
    }
    return longer.clipped || comes_again(s, c->middle, longer) ? 0 : 2 * longer.length;
}
