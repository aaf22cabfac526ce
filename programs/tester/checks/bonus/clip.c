#include "tester/checks/bonus/clip.h"

#include "tester/trial/interact.h"

#include <stdlib.h>
#include <string.h>

static size_t area_of(const framebuffer *frame) {
    return (size_t)frame->width * frame->height;
}

bool clip_fits(const clip *c, const framebuffer *frame) {
    return c->count > 0 && c->frames[0].width == frame->width &&
           c->frames[0].height == frame->height;
}

bool clip_add(clip *c, const trial *t) {
    const framebuffer *frame = &t->image.picture;
    if (!frame->pixels || c->count == CLIP_FRAMES || (c->count > 0 && !clip_fits(c, frame))) {
        return false;
    }
    const size_t size = area_of(frame) * sizeof *frame->pixels;
    uint32_t *pixels = malloc(size);
    if (!pixels) {
        return false;
    }
    memcpy(pixels, frame->pixels, size);
    c->frames[c->count++] = (framebuffer){frame->width, frame->height, pixels};
    return true;
}

bool clip_record(clip *c, trial *t, int count, uint32_t gap_ms) {
    clip_release(c);
    while (c->count < count) {
        if (!trial_wait(t, c->count ? gap_ms : 0) || !trial_next_frame(t) || !clip_add(c, t)) {
            return false;
        }
    }
    return true;
}

void clip_release(clip *c) {
    for (int i = 0; i < c->count; i++) {
        free(c->frames[i].pixels);
    }
    *c = (clip){0};
}

bool clip_shows(const clip *c, size_t pixel, uint32_t color) {
    for (int i = 0; i < c->count; i++) {
        if (c->frames[i].pixels[pixel] == color) {
            return true;
        }
    }
    return false;
}

region clip_changes(const clip *c) {
    region changes = {0};
    const framebuffer *first = &c->frames[0];
    for (size_t pixel = 0; pixel < area_of(first); pixel++) {
        bool changed = false;
        for (int i = 1; i < c->count; i++) {
            changed |= c->frames[i].pixels[pixel] != first->pixels[pixel];
        }
        if (changed) {
            region_add(&changes, (int)(pixel % first->width), (int)(pixel / first->width));
        }
    }
    return changes;
}

double clip_novelty(const clip *c, const framebuffer *frame) {
    if (!clip_fits(c, frame)) {
        return 1;
    }
    size_t novel = 0;
    for (size_t pixel = 0; pixel < area_of(frame); pixel++) {
        novel += !clip_shows(c, pixel, frame->pixels[pixel]);
    }
    return (double)novel / (double)area_of(frame);
}

void region_add(region *r, int x, int y) {
    if (r->count++ == 0) {
        *r = (region){x, y, x + 1, y + 1, 1};
    }
    r->left = x < r->left ? x : r->left;
    r->top = y < r->top ? y : r->top;
    r->right = x >= r->right ? x + 1 : r->right;
    r->bottom = y >= r->bottom ? y + 1 : r->bottom;
}

bool region_has(const region *r, int x, int y) {
    return x >= r->left && x < r->right && y >= r->top && y < r->bottom;
}
