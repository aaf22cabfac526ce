#include "canvas.h"

#include <stddef.h>
#include <stdlib.h>

static const texel nothing = {RAMP_CLEAR, 0, 0};

bool canvas_create(canvas *c, int width, int height, wrap_mode mode) {
    texel *texels = calloc((size_t)width * (size_t)height, sizeof *texels);
    *c = (canvas){width, height, mode, .frames = 1, .stride = width, .texels = texels};
    if (texels) {
        canvas_fill(c, canvas_area(c), nothing);
    }
    return texels != NULL;
}

void canvas_destroy(canvas *c) {
    free(c->texels);
    c->texels = NULL;
}

canvas canvas_frame(const canvas *strip, int frame, int frames) {
    canvas part = *strip;
    part.width /= frames;
    part.frame = frame;
    part.frames = frames;
    part.texels += frame * part.width;
    return part;
}

float canvas_phase(const canvas *c) {
    return (float)c->frame / (float)c->frames;
}

rect canvas_area(const canvas *c) {
    return (rect){0, 0, c->width, c->height};
}

static int wrap(int value, int size) {
    return (value % size + size) % size;
}

static int clamp(int value, int size) {
    if (value < 0) {
        return 0;
    }
    return value < size ? value : size - 1;
}

// NULL past an edge that does not wrap.
static texel *find(const canvas *c, int x, int y) {
    x = c->wrap_mode == WRAP_NONE ? x : wrap(x, c->width);
    y = c->wrap_mode == WRAP_XY ? wrap(y, c->height) : y;
    const bool inside = x >= 0 && x < c->width && y >= 0 && y < c->height;
    return inside ? &c->texels[y * c->stride + x] : NULL;
}

texel canvas_get(const canvas *c, int x, int y) {
    const texel *spot = find(c, x, c->wrap_mode == WRAP_X ? clamp(y, c->height) : y);
    return spot ? *spot : nothing;
}

void canvas_set(canvas *c, int x, int y, texel value) {
    texel *spot = find(c, x, y);
    if (spot) {
        *spot = value;
    }
}

bool canvas_is_clear(const canvas *c, int x, int y) {
    return canvas_get(c, x, y).material == RAMP_CLEAR;
}

void canvas_adjust(canvas *c, int x, int y, float tone, float height) {
    texel value = canvas_get(c, x, y);
    value.tone += tone;
    value.height += height;
    canvas_set(c, x, y, value);
}

void canvas_fill(canvas *c, rect area, texel value) {
    FOR_EACH_TEXEL(t, area) {
        canvas_set(c, t.x, t.y, value);
    }
}

static texel_iterator texel_iterator_at(rect area, int x, int y) {
    return (texel_iterator){x, y, {(float)x + 0.5f, (float)y + 0.5f}, area};
}

texel_iterator texel_iterator_start(rect area) {
    return texel_iterator_at(area, area.x, area.y);
}

bool texel_iterator_valid(const texel_iterator *t) {
    return t->area.width > 0 && t->y < t->area.y + t->area.height;
}

void texel_iterator_advance(texel_iterator *t) {
    const bool row_ends = t->x + 1 == t->area.x + t->area.width;
    *t = texel_iterator_at(t->area, row_ends ? t->area.x : t->x + 1, t->y + row_ends);
}
