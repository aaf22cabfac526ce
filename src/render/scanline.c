// A row is cut into runs where it passes to another surface. Where lamps shine it is cut further,
// until the light changes evenly along each run.
#include "render/scanline.h"

// Beyond every map. It keeps the row on the horizon within the range of whole numbers.
#define MOST_DEPTH 1e5
// A pixel right at the foot of a wall belongs to the cell in front of it.
#define JUST_SHORT (1 - 1e-10)

enum { LIT_RUNS_IN_A_CELL = 6, LEAST_LIT_RUN = 16 };

// What a cell shows.
typedef struct plot {
    const tile *tile;
    const cell_light *lamps;
    cell cell;
} plot;

scanline scanline_at(const frame_plan *plan, int32_t y, sky_map *sky) {
    const camera *c = &plan->camera;
    const double exact = camera_plane_depth(c, y);
    const double depth = CLAMP(exact, 1 / MOST_DEPTH, MOST_DEPTH) * JUST_SHORT;
    const point ray = camera_ray(c, 0);
    const point step = {depth * c->sideways.x, depth * c->sideways.y};
    const double cell_width = c->lens.focal / depth;
    const double below = y + 0.5 - c->horizon;
    return (scanline){
        .plan = plan,
        .y = y,
        .is_floor = below >= 0,
        .start = {c->eye.x + depth * ray.x, c->eye.y + depth * ray.y},
        .step = step,
        .pace = {step.x != 0 ? 1 / step.x : 0, step.y != 0 ? 1 / step.y : 0},
        .cell_area = cell_width * MAX(below, -below) / depth,
        .lit_run = (int32_t)CLAMP(cell_width / LIT_RUNS_IN_A_CELL, LEAST_LIT_RUN, LIMIT_FRAME_SIDE),
        .ambient = gain_of_ambient(plan->scene),
        .veil = veil_at(&plan->scene->fog, depth),
        .sky = sky,
    };
}

static point point_at(const scanline *s, int32_t x) {
    return (point){s->start.x + x * s->step.x, s->start.y + x * s->step.y};
}

static int32_t round_down(double value) {
    const int32_t whole = (int32_t)value;
    return whole - (value < whole);
}

static const surface *surface_of(const scanline *s, const tile *t) {
    return s->is_floor ? &t->floor : &t->ceiling;
}

// Rows run on behind walls, and so off the map.
static plot plot_at(const scanline *s, int32_t x) {
    const cub_scene *scene = s->plan->scene;
    const point at = point_at(s, x);
    plot p = {&scene->tiles[CELL_FLOOR], NULL, {round_down(at.x), round_down(at.y)}};
    if (!grid_contains(&scene->grid, p.cell.x, p.cell.y)) {
        return p;
    }
    if (scene->ground.cells) {
        p.tile = &scene->tiles[grid_at(&scene->ground, p.cell.x, p.cell.y)];
    }
    const bool takes_light = s->veil.clarity > 0 && !(s->is_floor && p.tile->glows) &&
                             surface_of(s, p.tile)->kind != SURFACE_SKY;
    p.lamps = takes_light ? lightmap_at(&scene->lightmap, p.cell.x, p.cell.y) : NULL;
    return p;
}

static double axis_exit(double start, double pace, int32_t in) {
    return pace == 0 ? LIMIT_FRAME_SIDE : (in + (pace > 0) - start) * pace;
}

// The first column after `x` that is past the cell, or else `end`.
static int32_t cell_exit(const scanline *s, cell in, int32_t x, int32_t end) {
    const double by_x = axis_exit(s->start.x, s->pace.x, in.x);
    const double by_y = axis_exit(s->start.y, s->pace.y, in.y);
    const double last = MIN(by_x, by_y);
    return (int32_t)CLAMP(last, x, end - 1) + 1;
}

__attribute__((always_inline)) static inline gain gain_in(const scanline *s, const plot *p,
                                                          int32_t x) {
    gain light = s->is_floor && p->tile->glows ? GAIN_NONE : s->ambient;
    if (p->lamps) {
        const point at = point_at(s, x);
        light = gain_with_lamps(light, p->lamps, at.x - p->cell.x, at.y - p->cell.y);
    }
    return gain_veiled(light, s->veil);
}

static const image *picture_of(const scanline *s, const surface *shown) {
    if (shown->kind != SURFACE_PICTURE || s->veil.clarity == 0) {
        return NULL;
    }
    const texture *t = reel_at(&shown->picture, s->plan->view->tick);
    const bool has_mipmaps = s->plan->camera.lens.filter == CUB_FILTER_MIPMAP;
    return has_mipmaps ? texture_level_by_area(t, s->cell_area) : t->levels;
}

static void draw_plane(const scanline *s, const plot *p, int32_t left, int32_t right) {
    const surface *shown = surface_of(s, p->tile);
    const point first = point_at(s, left);
    plane_run run = {
        .picture = picture_of(s, shown),
        .color = shown->color,
        .east = fraction_of(first.x),
        .south = fraction_of(first.y),
        .east_step = fraction_of(s->step.x),
        .south_step = fraction_of(s->step.y),
        .light = gain_in(s, p, left),
        .haze = s->veil.haze,
    };
    for (int32_t x = left, count = 0; x < right; x += count) {
        count = p->lamps ? MIN(right - x, s->lit_run) : right - x;
        const gain next = p->lamps ? gain_in(s, p, x + count) : run.light;
        for (int c = 0; p->lamps && c < CHANNELS; c++) {
            run.slope.of[c] = (next.of[c] - run.light.of[c]) * (1 << SLOPE_SHIFT) / count;
        }
        s->plan->kernel->plane(canvas_at(s->plan->target, x, s->y), count, &run);
        run.east += run.east_step * (uint32_t)count;
        run.south += run.south_step * (uint32_t)count;
        run.light = next;
    }
}

static void draw_plot(const scanline *s, const plot *p, int32_t left, int32_t right) {
    if (surface_of(s, p->tile)->kind != SURFACE_SKY) {
        draw_plane(s, p, left, right);
    } else {
        sky_map_mark(s->sky, s->y % BAND_ROWS, left, right);
    }
}

// Cells that look alike are drawn together.
void scanline_draw(const scanline *s, int32_t left, int32_t right) {
    const cub_scene *scene = s->plan->scene;
    plot current = plot_at(s, left);
    const bool varies = scene->ground.cells || scene->lightmap.blocks;
    for (int32_t x = varies ? cell_exit(s, current.cell, left, right) : right; x < right;) {
        const plot next = plot_at(s, x);
        if (next.tile != current.tile || next.lamps != current.lamps) {
            draw_plot(s, &current, left, x);
            current = next;
            left = x;
        }
        x = cell_exit(s, next.cell, x, right);
    }
    draw_plot(s, &current, left, right);
}
