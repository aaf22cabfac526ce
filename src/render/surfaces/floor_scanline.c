#include "render/surfaces/floor_scanline.h"

#include "render/surfaces/ground_walk.h"

void scanline_queue_begin(scanline_queue *q, const frame_plan *plan, const camera *c, plane on,
                          sky_map *sky) {
    const cub_scene *scene = plan->scene;
    const double drop = c->eye_height - (double)on.height / CELL;
    q->mapping = (plane_mapping){*c,
                                 drop,
                                 scene->heights ? drop : drop - 1,
                                 {scene->grid.width, scene->grid.height},
                                 (int32_t)scene->grid.stride,
                                 scene->fog};
    q->sky = sky;
    q->first_floor_row = camera_row(c, c->horizon);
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
    if (!q->batch.plan->scene->heights && runs->y[i] < q->first_floor_row) {
        on.kind = PLANE_CEILING;
    }
    return (scanline){runs, lines, i, on};
}

// ---- One span ---------------------------------------------------------------------------------

static void set_taps(floor_span *fs, const camera *c, double cell_height, int32_t left) {
    const double depth_step = 1 / (cell_height * fs->taps);
    const point ray = camera_ray(c, left);
    const double back = 0.5 * (fs->taps - 1) * depth_step;
    fs->tap_step = (texture_line){
        fixed_fraction(depth_step * ray.x), fixed_fraction(depth_step * ray.y),
        fixed_fraction(depth_step * c->sideways.x), fixed_fraction(depth_step * c->sideways.y)};
    fs->line.u -= fixed_fraction(back * ray.x);
    fs->line.v -= fixed_fraction(back * ray.y);
    fs->line.u_step -= fixed_fraction(back * c->sideways.x);
    fs->line.v_step -= fixed_fraction(back * c->sideways.y);
}

// Sets all but the count and the light. The span starts `skipped` columns after the scanline.
__attribute__((always_inline)) static inline void set_texture(floor_span *fs,
                                                              const scanline_queue *q, scanline s,
                                                              const surface *shown,
                                                              int32_t skipped) {
    const scanlines *lines = s.lines;
    const int32_t left = s.runs->left[s.i];
    const point first = scanline_point(lines, s.i, left);
    const uint32_t u_step = fixed_fraction(lines->x.step[s.i]);
    const uint32_t v_step = fixed_fraction(lines->y.step[s.i]);
    fs->pixels = canvas_at(q->batch.plan->target, left + skipped, s.runs->y[s.i]);
    fs->taps = 1;
    fs->line = (texture_line){fixed_fraction(first.x) + u_step * (uint32_t)skipped,
                              fixed_fraction(first.y) + v_step * (uint32_t)skipped, u_step, v_step};
    fs->tap_step = (texture_line){0};
    fs->color = shown->color;
    if (shown->kind != SURFACE_PICTURE || lines->transmittance[s.i] == 0) {
        fs->mip = NULL;
        return;
    }
    const texture *t = animation_frame(&shown->picture, q->batch.plan->view->tick);
    if (q->mapping.camera.projection.filter != CUB_FILTER_MIPMAP) {
        fs->mip = t->levels;
        return;
    }
    fs->mip = texture_level_by_area(t, (uint32_t)lines->most_texels[s.i]);
    const int32_t side = (int32_t)MAX(fs->mip->width, fs->mip->height);
    if (2 * side > lines->two_tap_side[s.i] && side > 1) {
        fs->taps = side <= lines->two_tap_side[s.i] ? 2 : MAX_TAPS;
        set_taps(fs, &q->mapping.camera, lines->cell_height[s.i], left + skipped);
    }
}

static void add_unlit(scanline_queue *q, scanline s, const surface *shown, light_rgb light) {
    const fog_sample fogged = {s.lines->transmittance[s.i], s.lines->fog_color[s.i]};
    const int32_t count = scanline_pixels(s);
    for (int32_t x = 0; x < count; x += MAX_SPAN_PIXELS) {
        floor_span *fs = span_batch_add(&q->batch);
        fs->count = MIN(count - x, MAX_SPAN_PIXELS);
        fs->ramp_pixels = fs->first_ramp = 0;
        fs->shade = shade_of(fog_attenuate(light, fogged), fogged.fog_color);
        set_texture(fs, q, s, shown, x);
    }
}

__attribute__((always_inline)) static inline void draw_tile(scanline_queue *q, scanline s,
                                                            const tile *t) {
    const frame_plan *plan = q->batch.plan;
    surface top;
    const surface *shown = s.plane.kind == PLANE_FLOOR ? &t->floor : &t->ceiling;
    if (s.plane.kind == PLANE_TOP) {
        top = plane_surface(s.plane, t);
        shown = &top;
    }
    if (shown->kind == SURFACE_SKY && q->sky) {
        sky_map_mark(q->sky, s.runs->y[s.i] % BAND_ROWS, s.runs->left[s.i], s.runs->right[s.i]);
    } else if (plane_glows(s.plane, t)) {
        add_unlit(q, s, shown, LIGHT_FULL);
    } else if (!plan->scene->lightmap.blocks || s.lines->transmittance[s.i] == 0) {
        add_unlit(q, s, shown, plan->ambient);
    } else {
        floor_span *fs = span_batch_add_lit(&q->batch, s.lines, s.i);
        fs->count = scanline_pixels(s);
        set_texture(fs, q, s, shown, 0);
    }
}

// ---- Scanlines that must be cut ---------------------------------------------------------------

static bool is_on_grid_line(map_place at) {
    return (at + 1) % PLACES < 2;
}

// Rounding may put an end just outside its plane, where the light is another space's.
static inline bool has_doubtful_end(const scanline_queue *q, scanline s) {
    const scanlines *l = s.lines;
    return q->batch.plan->scene->heights &&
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
    return q->batch.plan->scene->lightmap.blocks ? lit_span_limit(s.lines->ramp_pixels[s.i])
                                                 : LIMIT_FRAME_SIDE;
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
        x = run.end;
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
