#include "render/surfaces/floor_scanline.h"

#include "render/surfaces/scanline_spans.h"

void scanline_queue_begin(scanline_queue *q, const frame_plan *plan, const camera *c, plane on) {
    const cub_scene *scene = plan->scene;
    const double drop = c->eye_height - (double)on.height / CELL;
    q->mapping = (plane_mapping){
        .camera = *c,
        .floor_drop = drop,
        .ceiling_drop = scene->heights ? drop : drop - 1,
        .map_size = {scene->grid.width, scene->grid.height},
        .map_stride = (int32_t)scene->grid.stride,
        .fog = scene->fog,
    };
    q->marks_sky = scene->sky && !scene->heights;
    q->first_floor_row = camera_row(c, c->horizon);
    q->has_heights = scene->heights;
    q->has_lamps = scene->lightmap.blocks;
    q->may_walk = scene->ground.cells && plan->is_shaded && on.kind != PLANE_TOP;
    q->runs.count = q->pieces.count = 0;
    span_batch_begin(&q->batch, plan, c->eye, on);
}

static void map_runs(const scanline_queue *q, row_runs *runs, scanlines *lines) {
    // The kernel reads on to the end of a vector.
    const size_t bytes = WIDEST_VECTOR * sizeof(int32_t);
    memset(runs->y + runs->count, 0, bytes);
    memset(runs->left + runs->count, 0, bytes);
    memset(runs->right + runs->count, 0, bytes);
    q->batch.plan->kernel->map_scanlines(&q->mapping, runs, lines);
}

static inline scanline scanline_at(const scanline_queue *q, const row_runs *runs,
                                   const scanlines *lines, ptrdiff_t i) {
    plane on = q->batch.sampler.plane;
    if (!q->has_heights && runs->y[i] < q->first_floor_row) {
        on.kind = PLANE_CEILING;
    }
    return (scanline){runs, lines, i, on};
}

static bool is_on_grid_line(map_place at) {
    return (at + 1) % PLACES < 2;
}

// Rounding may put an end just outside its plane, where the light is another space's.
static inline bool has_doubtful_end(const scanline_queue *q, scanline s) {
    const scanlines *l = s.lines;
    return q->has_heights &&
           (is_on_grid_line(l->x.first[s.i]) || is_on_grid_line(l->y.first[s.i]) ||
            is_on_grid_line(l->x.last[s.i]) || is_on_grid_line(l->y.last[s.i]));
}

static map_place place_in_cell(map_place at, int32_t in) {
    const map_place least = (map_place)in * PLACES;
    return CLAMP(at, least, least + (PLACES - 1));
}

static void keep_ends_in(scanline_axis *a, scanline s, int32_t first_cell, int32_t last_cell) {
    a->first[s.i] = place_in_cell(a->first[s.i], first_cell);
    a->last[s.i] = place_in_cell(a->last[s.i], last_cell);
    const int64_t length = (int64_t)a->last[s.i] - a->first[s.i];
    a->ramp_step[s.i] =
        (map_place)(length * s.lines->ramp_pixels[s.i] / MAX(scanline_pixels(s) - 1, 1));
}

static void keep_ends_in_plane(const scanline_queue *q, scanline s, scanlines *lines) {
    const cub_scene *scene = q->batch.plan->scene;
    const cell first = plane_cell_at(scene, s.plane, scanline_point(lines, s.i, s.runs->left[s.i]));
    const cell last =
        plane_cell_at(scene, s.plane, scanline_point(lines, s.i, s.runs->right[s.i] - 1));
    keep_ends_in(&lines->x, s, first.x, last.x);
    keep_ends_in(&lines->y, s, first.y, last.y);
}

static void draw_pieces(scanline_queue *q) {
    scanlines lines;
    map_runs(q, &q->pieces, &lines);
    for (ptrdiff_t i = 0; i < q->pieces.count; i++) {
        const scanline s = scanline_at(q, &q->pieces, &lines, i);
        if (has_doubtful_end(q, s)) {
            keep_ends_in_plane(q, s, &lines);
        }
        draw_tile(q, s, q->piece_tiles[i]);
    }
    q->pieces.count = 0;
}

// A span has only so many ramps.
static inline int32_t longest_piece(const scanline_queue *q, scanline s) {
    return q->has_lamps ? lit_span_limit(s.lines->ramp_pixels[s.i]) : LIMIT_FRAME_SIDE;
}

static void add_pieces(scanline_queue *q, int32_t y, int32_t left, ground_run run,
                       int32_t longest) {
    for (int32_t x = left; x < run.end; x += longest) {
        if (q->pieces.count == MAX_SCANLINES) {
            draw_pieces(q);
        }
        q->piece_tiles[q->pieces.count] = run.tile;
        row_runs_add(&q->pieces, y, x, MIN(x + longest, run.end));
    }
}

// These two return the tile of a scanline that is one run. Any other they cut into pieces.
__attribute__((noinline)) static const tile *cut_by_pixels(scanline_queue *q, scanline s) {
    for (int32_t x = s.runs->left[s.i]; x < s.runs->right[s.i];) {
        const ground_run run = ground_run_from(q->batch.plan, s, x);
        if (run.end - x == scanline_pixels(s)) {
            return run.tile;
        }
        add_pieces(q, s.runs->y[s.i], x, run, longest_piece(q, s));
        x = run.end;
    }
    return NULL;
}

static inline const tile *cut_by_walk(scanline_queue *q, scanline s) {
    const cub_scene *scene = q->batch.plan->scene;
    if (s.lines->crossings[s.i] == 0) {
        return &scene->tiles[scene->ground.cells[s.lines->first_cell[s.i]]];
    }
    ground_walk walk = ground_walk_of(&scene->ground, s);
    for (int32_t x = s.runs->left[s.i]; x < s.runs->right[s.i];) {
        const ground_run run = ground_walk_next(&walk, scene->tiles, s);
        if (run.end - x == scanline_pixels(s)) {
            return run.tile;
        }
        add_pieces(q, s.runs->y[s.i], x, run, longest_piece(q, s));
        x = MAX(x, run.end);
    }
    return NULL;
}

// Far away a scanline has fewer pixels than cells, and it is quicker to look under each.
static inline void draw_scanline(scanline_queue *q, scanline s) {
    const int32_t pixels = scanline_pixels(s);
    const bool is_sure = !has_doubtful_end(q, s);
    const bool walks = q->may_walk && is_sure && s.lines->crossings[s.i] <= 2 * (uint32_t)pixels;
    const tile *only = walks ? cut_by_walk(q, s) : cut_by_pixels(q, s);
    if (only && is_sure && pixels <= longest_piece(q, s)) {
        draw_tile(q, s, only);
    } else if (only) {
        add_pieces(q, s.runs->y[s.i], s.runs->left[s.i], (ground_run){only, s.runs->right[s.i]},
                   longest_piece(q, s));
    }
}

void scanline_queue_drain(scanline_queue *q) {
    scanlines lines;
    map_runs(q, &q->runs, &lines);
    for (ptrdiff_t i = 0; i < q->runs.count; i++) {
        draw_scanline(q, scanline_at(q, &q->runs, &lines, i));
    }
    q->runs.count = 0;
}

void scanline_queue_flush(scanline_queue *q) {
    if (q->runs.count > 0) {
        scanline_queue_drain(q);
    }
    if (q->pieces.count > 0) {
        draw_pieces(q);
    }
    span_batch_flush(&q->batch);
}
