#include "render/surfaces/floor_ceiling.h"

#include "render/pixel_block.h"
#include "render/surfaces/floor_scanline.h"

// Columns that walls do not wholly hide: from `left` up to `right`.
typedef struct gap {
    int16_t left, right;
} gap;

static bool hides(const strip_group *g, int32_t top, int32_t bottom) {
    return top >= g->all_top && bottom <= g->all_bottom;
}

static size_t find_gaps(const frame_plan *plan, int32_t top, int32_t bottom, gap *gaps) {
    const int32_t width = plan->camera.projection.width;
    size_t count = 0;
    for (int32_t x = 0; x < width; x += GROUP_COLUMNS) {
        if (hides(&plan->walls[x / GROUP_COLUMNS], top, bottom)) {
            continue;
        }
        if (count == 0 || gaps[count - 1].right != x) {
            gaps[count++].left = (int16_t)x;
        }
        gaps[count - 1].right = (int16_t)MIN(x + GROUP_COLUMNS, width);
    }
    return count;
}

// A gap in a band is narrower in some of its rows.
static void draw_gap(const scanline *s, gap g) {
    const strip_group *walls = s->plan->walls;
    int32_t first = g.left / GROUP_COLUMNS;
    int32_t last = (g.right - 1) / GROUP_COLUMNS;
    while (first <= last && hides(&walls[first], s->y, s->y + 1)) {
        first++;
    }
    while (first < last && hides(&walls[last], s->y, s->y + 1)) {
        last--;
    }
    if (first <= last) {
        scanline_draw(s, first * GROUP_COLUMNS, MIN((last + 1) * GROUP_COLUMNS, g.right));
    }
}

static void draw_sky(const frame_plan *plan, int32_t top, const sky_map *sky) {
    const sky_band b = sky_band_at(plan->view, &plan->camera, plan->sky_columns, top);
    for (int32_t left = 0; left < plan->camera.projection.width; left += GROUP_COLUMNS) {
        const stencil *shown = &sky->patches[left / GROUP_COLUMNS];
        if (!stencil_is_blank(shown)) {
            patch on;
            patch_open(&on, plan, left, top, true);
            plan->kernel->sky(on.canvas, &b, left, shown);
            patch_close(&on);
        }
    }
}

void floor_ceiling_draw(const frame_plan *plan, int32_t top, int32_t rows, sky_map *sky) {
    gap gaps[MAX_GROUPS / 2];
    const size_t count = find_gaps(plan, top, top + rows, gaps);
    for (int32_t y = top; count > 0 && y < top + rows; y++) {
        const scanline s = scanline_at(plan, y, sky);
        for (size_t i = 0; i < count; i++) {
            draw_gap(&s, gaps[i]);
        }
    }
    if (sky) {
        draw_sky(plan, top, sky);
    }
}
