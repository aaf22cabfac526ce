#include "render/surfaces/floor_ceiling.h"

#include <assert.h>

#include "render/pixel_block.h"
#include "render/surfaces/floor_scanline.h"

enum { GAP_ROWS = 16 };
static_assert(BAND_ROWS % GAP_ROWS == 0 && BAND_ROWS < 64, "a word has a bit for each row");
static_assert(LIMIT_FRAME_SIDE <= INT16_MAX, "a column or a row fits in 16 bits");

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

// A bit for each row of a band.
typedef uint64_t row_set;

static row_set rows_between(int32_t first, int32_t end) {
    return ((row_set)1 << end) - ((row_set)1 << first);
}

enum { MAX_CHANGES = 8 * GROUP_COLUMNS, NO_RUN = -1 };

// Goes across a band, and finds each row's runs of pixels that no wall covers. Where they start and
// end cannot be predicted, so it adds each candidate to a list, and counts only the real ones.
typedef struct run_finder {
    scanline_queue *queue;
    int32_t top;
    int32_t starts[BAND_ROWS]; // of each row's run, or NO_RUN
    // The columns where some rows start or end a run, and those rows.
    int32_t columns[MAX_CHANGES];
    row_set changed[MAX_CHANGES];
} run_finder;

// As a copy, it can stay in registers.
typedef struct run_cursor {
    ptrdiff_t changes;
    row_set open; // in the last column
} run_cursor;

static inline void enter_column(run_finder *f, run_cursor *c, int32_t x, row_set open) {
    f->columns[c->changes] = x;
    f->changed[c->changes] = open ^ c->open;
    c->changes += open != c->open;
    c->open = open;
}

// With 16 bits, even a processor with only SSE2 clamps a vector of them at once.
static inline int16_t row_in_band(int32_t y, int32_t top) {
    const int16_t row = (int16_t)(y - top);
    return (int16_t)CLAMP(row, 0, BAND_ROWS);
}

static inline void enter_strips(run_finder *f, run_cursor *c, const strip_group *g, int32_t left,
                                int32_t count, row_set all) {
    int16_t tops[GROUP_COLUMNS];
    int16_t bottoms[GROUP_COLUMNS];
    UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
        tops[i] = row_in_band(g->top[i], f->top);
        bottoms[i] = row_in_band(g->bottom[i], f->top);
    }
    for (int i = 0; i < count; i++) {
        enter_column(f, c, left + i, all & ~rows_between(tops[i], bottoms[i]));
    }
}

static void queue_runs(run_finder *f, ptrdiff_t changes) {
    scanline_queue *q = f->queue;
    for (ptrdiff_t i = 0; i < changes; i++) {
        const int32_t x = f->columns[i];
        for (row_set changed = f->changed[i]; changed != 0; changed &= changed - 1) {
            const int row = __builtin_ctzll(changed);
            const int32_t start = f->starts[row];
            scanline_queue_add(q, f->top + row, start, x);
            q->runs.count -= start == NO_RUN;
            f->starts[row] = x | (NO_RUN * (start != NO_RUN));
        }
    }
}

// Sampling light is costly, and most of all far away. So nothing is drawn behind a wall.
static void draw_runs(scanline_queue *q, row_range rows) {
    const int32_t width = q->batch.plan->camera.projection.width;
    const row_set all = rows_between(0, rows.bottom - rows.top);
    run_finder f; // its lists are not cleared
    f.queue = q;
    f.top = rows.top;
    for (int row = 0; row < BAND_ROWS; row++) {
        f.starts[row] = NO_RUN;
    }
    run_cursor c = {0};
    for (int32_t left = 0; left < width; left += GROUP_COLUMNS) {
        const strip_group *g = &q->batch.plan->walls[left / GROUP_COLUMNS];
        if (strips_cover(g, rows)) {
            enter_column(&f, &c, left, 0);
        } else if (!strips_touch(g, rows)) {
            enter_column(&f, &c, left, all);
        } else {
            enter_strips(&f, &c, g, left, MIN(width - left, GROUP_COLUMNS), all);
        }
        if (c.changes + GROUP_COLUMNS > MAX_CHANGES) {
            queue_runs(&f, c.changes);
            c.changes = 0;
        }
    }
    enter_column(&f, &c, width, 0);
    queue_runs(&f, c.changes);
}

void floor_ceiling_draw(const frame_plan *plan, row_range rows) {
    scanline_queue q;
    scanline_queue_begin(&q, plan, &plan->camera, (plane){0});
    for (int32_t top = rows.top; top < rows.bottom; top += BAND_ROWS) {
        (plan->is_shaded ? draw_runs : draw_gaps)(&q, band_rows(plan, top));
    }
    scanline_queue_flush(&q);
    for (int32_t top = rows.top; plan->scene->sky && top < rows.bottom; top += BAND_ROWS) {
        draw_sky(plan, band_rows(plan, top));
    }
}
