#include "render/surfaces/floor_runs.h"

#include <assert.h>

static_assert(BAND_ROWS < 64, "a word has a bit for each row");
static_assert(LIMIT_FRAME_SIDE <= INT16_MAX, "a row fits in 16 bits");

// A bit for each row of a band.
typedef uint64_t row_set;

static row_set rows_between(int32_t first, int32_t end) {
    return ((row_set)1 << end) - ((row_set)1 << first);
}

enum { MAX_CHANGES = 8 * GROUP_COLUMNS, NO_RUN = -1 };

// Goes across a band. Where runs start and end cannot be predicted, so it adds each candidate to a
// list, and counts only the real ones.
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

void floor_runs_find(scanline_queue *q, row_range rows) {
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
