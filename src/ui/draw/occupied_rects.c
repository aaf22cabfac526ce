#include "ui/draw/occupied_rects.h"

#include <assert.h>

#include "base/macros.h"

void layout_claim(layout *l, rect r) {
    assert(l->count < LAYOUT_MAX_CLAIMS);
    l->claimed[l->count++] = r;
}

void layout_drop_first(layout *l) {
    l->count--;
    memmove(l->claimed, l->claimed + 1, (size_t)l->count * sizeof *l->claimed);
}

static bool is_free(const layout *l, rect r) {
    const rect inside = rect_overlap(r, l->frame);
    bool fits = inside.width == r.width && inside.height == r.height;
    for (int32_t i = 0; i < l->count && fits; i++) {
        fits = rect_overlap(r, l->claimed[i]).width == 0;
    }
    return fits;
}

// On each axis the nearest free place is where the rectangle is already, or else against a claim.
// So only those positions are tried.
bool layout_find(const layout *l, rect *r, int32_t margin) {
    const rect want = rect_inset(*r, -margin);
    const rect f = l->frame;
    int32_t xs[2 * LAYOUT_MAX_CLAIMS + 1] = {CLAMP(want.x, f.x, f.x + f.width - want.width)};
    int32_t ys[2 * LAYOUT_MAX_CLAIMS + 1] = {CLAMP(want.y, f.y, f.y + f.height - want.height)};
    int32_t count = 1;
    for (const rect *c = l->claimed; c < l->claimed + l->count; c++, count += 2) {
        xs[count] = c->x - want.width;
        ys[count] = c->y - want.height;
        xs[count + 1] = c->x + c->width;
        ys[count + 1] = c->y + c->height;
    }
    int64_t nearest = INT64_MAX;
    for (int32_t i = 0; i < count * count && nearest > 0; i++) {
        const rect here = {xs[i % count], ys[i / count], want.width, want.height};
        const int64_t dx = here.x - want.x;
        const int64_t dy = here.y - want.y;
        if (dx * dx + dy * dy < nearest && is_free(l, here)) {
            nearest = dx * dx + dy * dy;
            *r = rect_inset(here, margin);
        }
    }
    return nearest < INT64_MAX;
}

bool layout_place(layout *l, rect *r, int32_t margin) {
    const bool is_found = layout_find(l, r, margin);
    if (is_found) {
        layout_claim(l, *r);
    }
    return is_found;
}
