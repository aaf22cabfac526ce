#include "render/surfaces/floor_ceiling.h"

#include <assert.h>

#include "render/pixel_block.h"
#include "render/surfaces/floor_runs.h"

enum { GAP_ROWS = 16 };
static_assert(BAND_ROWS % GAP_ROWS == 0, "a band starts with new gaps");
static_assert(LIMIT_FRAME_SIDE <= INT16_MAX, "a column fits in 16 bits");

// Columns that walls do not wholly hide: from `left` up to `right`.
typedef struct gap {
    int16_t left, right;
} gap;

static size_t find_gaps(const frame_plan *plan, row_range rows, gap *gaps) {
    const int32_t width = plan->camera.projection.width;
    size_t count = 0;
    for (int32_t x = 0; x < width; x += GROUP_COLUMNS) {
        if (strips_cover(&plan->walls[x / GROUP_COLUMNS], rows)) {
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
static void draw_gap(scanline_queue *q, int32_t y, gap g) {
    const strip_group *walls = q->batch.plan->walls;
    const row_range row = {y, y + 1};
    int32_t first = g.left / GROUP_COLUMNS;
    int32_t last = (g.right - 1) / GROUP_COLUMNS;
    while (first <= last && strips_cover(&walls[first], row)) {
        first++;
    }
    while (first < last && strips_cover(&walls[last], row)) {
        last--;
    }
    if (first <= last) {
        scanline_queue_add(q, y, first * GROUP_COLUMNS, MIN((last + 1) * GROUP_COLUMNS, g.right));
    }
}

static void draw_sky(const frame_plan *plan, row_range rows) {
    const sky_map sky = band_sky(plan, rows.top);
    const sky_band b = sky_band_at(plan->view, &plan->camera, plan->sky_columns, rows);
    for (int32_t left = 0; left < plan->camera.projection.width; left += GROUP_COLUMNS) {
        const stencil *shown = &sky.patches[left / GROUP_COLUMNS];
        if (!stencil_is_blank(shown)) {
            patch on;
            const canvas to =
                patch_open(&on, plan->target, plan->camera.projection.width, left, rows);
            plan->kernel->sky(to, &b, left, shown);
            patch_close(&on);
        }
    }
}

// Where a span starts decides how its texture coordinates round. The pixels of a scene that is not
// shaded must never change, so its spans start and end with groups. Gaps are found for a few rows
// at a time.
static void draw_gaps(scanline_queue *q, row_range rows) {
    gap gaps[MAX_GROUPS / 2];
    size_t count = 0;
    for (int32_t y = rows.top; y < rows.bottom; y++) {
        if (y % GAP_ROWS == 0) {
            count = find_gaps(q->batch.plan, (row_range){y, MIN(y + GAP_ROWS, rows.bottom)}, gaps);
        }
        for (size_t i = 0; i < count; i++) {
            draw_gap(q, y, gaps[i]);
        }
    }
}

void floor_ceiling_draw(const frame_plan *plan, row_range rows) {
    scanline_queue q;
    scanline_queue_begin(&q, plan, &plan->camera, (plane){0});
    for (int32_t top = rows.top; top < rows.bottom; top += BAND_ROWS) {
        (plan->is_shaded ? floor_runs_find : draw_gaps)(&q, band_rows(plan, top));
    }
    scanline_queue_flush(&q);
    for (int32_t top = rows.top; plan->scene->sky && top < rows.bottom; top += BAND_ROWS) {
        draw_sky(plan, band_rows(plan, top));
    }
}
