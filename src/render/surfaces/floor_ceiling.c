#include "render/surfaces/floor_ceiling.h"

#include <assert.h>

#include "render/pixel_block.h"
#include "render/surfaces/floor_scanline.h"

enum { GAP_ROWS = 16 };
static_assert(BAND_ROWS % GAP_ROWS == 0 && BAND_ROWS < 64, "a word has a bit for each row");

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

static void draw_sky(const frame_plan *plan, row_range rows, const sky_map *sky) {
    const sky_band b = sky_band_at(plan->view, &plan->camera, plan->sky_columns, rows);
    for (int32_t left = 0; left < plan->camera.projection.width; left += GROUP_COLUMNS) {
        const stencil *shown = &sky->patches[left / GROUP_COLUMNS];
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

// Goes across a band, and finds each row's runs of pixels that no wall covers.
typedef struct run_finder {
    scanline_queue *queue;
    int32_t top;
    int32_t starts[BAND_ROWS];
    uint64_t open; // a bit for each row that is in a run
} run_finder;

static void change_runs(run_finder *f, int32_t x, uint64_t open) {
    for (uint64_t ended = f->open & ~open; ended != 0; ended &= ended - 1) {
        const int row = __builtin_ctzll(ended);
        scanline_queue_add(f->queue, f->top + row, f->starts[row], x);
    }
    for (uint64_t begun = open & ~f->open; begun != 0; begun &= begun - 1) {
        f->starts[__builtin_ctzll(begun)] = x;
    }
    f->open = open;
}

// `open` has the rows that column `x` shows.
static inline void enter_column(run_finder *f, int32_t x, uint64_t open) {
    if (open != f->open) {
        change_runs(f, x, open);
    }
}

// A bit for each row of a band, from `first` up to `end`. Either may be outside it.
static uint64_t rows_between(int32_t first, int32_t end) {
    return (UINT64_C(1) << CLAMP(end, 0, BAND_ROWS)) - (UINT64_C(1) << CLAMP(first, 0, BAND_ROWS));
}

// Sampling light is costly, and most of all far away. So nothing is drawn behind a wall.
static void draw_runs(scanline_queue *q, row_range rows) {
    const int32_t width = q->batch.plan->camera.projection.width;
    const uint64_t all = rows_between(0, rows.bottom - rows.top);
    run_finder f; // its array is not cleared
    f.queue = q;
    f.top = rows.top;
    f.open = 0;
    for (int32_t left = 0; left < width; left += GROUP_COLUMNS) {
        const strip_group *g = &q->batch.plan->walls[left / GROUP_COLUMNS];
        if (strips_cover(g, rows)) {
            enter_column(&f, left, 0);
        } else if (!strips_touch(g, rows)) {
            enter_column(&f, left, all);
        } else {
            for (int i = 0; i < MIN(width - left, GROUP_COLUMNS); i++) {
                enter_column(&f, left + i,
                             all & ~rows_between(g->top[i] - rows.top, g->bottom[i] - rows.top));
            }
        }
    }
    enter_column(&f, width, 0);
}

void floor_ceiling_draw(const frame_plan *plan, row_range rows, sky_map *sky) {
    scanline_queue q;
    scanline_queue_begin(&q, plan, &plan->camera, (plane){0}, sky);
    (plan->is_shaded ? draw_runs : draw_gaps)(&q, rows);
    scanline_queue_flush(&q);
    if (sky) {
        draw_sky(plan, rows, sky);
    }
}
