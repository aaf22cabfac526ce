// A row is cut into spans where the surface changes, or where a lightmap starts or ends. A lit span
// is cut into ramps, along each of which the light changes linearly.
#include "render/surfaces/floor_scanline.h"

// Beyond every map. It keeps the coordinates of the row on the horizon within an int32_t.
#define MAX_ROW_DEPTH 1e5
// A pixel right at the foot of a wall belongs to the cell in front of it.
#define JUST_SHORT (1 - 1e-10)

enum { RAMPS_IN_A_CELL = 6, SHORTEST_RAMP = 16 };

// What a cell shows.
typedef struct cell_surface {
    const tile *tile;
    light_slice lights;
    cell cell;
} cell_surface;

scanline scanline_at(const frame_plan *plan, int32_t y, sky_map *sky) {
    const camera *c = &plan->camera;
    const double exact = camera_plane_depth(c, y);
    const double depth = CLAMP(exact, 1 / MAX_ROW_DEPTH, MAX_ROW_DEPTH) * JUST_SHORT;
    const point ray = camera_ray(c, 0);
    const point step = {depth * c->sideways.x, depth * c->sideways.y};
    const double cell_width = c->projection.focal / depth;
    const double below = y + 0.5 - c->horizon;
    return (scanline){
        .plan = plan,
        .y = y,
        .is_floor = below >= 0,
        .start = {c->eye.x + depth * ray.x, c->eye.y + depth * ray.y},
        .step = step,
        .columns_per_cell = {step.x != 0 ? 1 / step.x : 0, step.y != 0 ? 1 / step.y : 0},
        .cell_area = cell_width * MAX(below, -below) / depth,
        .ramp_pixels = (int32_t)CLAMP(cell_width / RAMPS_IN_A_CELL, SHORTEST_RAMP, MAX_LIT_PIXELS),
        .ambient = light_ambient(plan->scene),
        .fog = fog_at(&plan->scene->fog, depth),
        .sky = sky,
    };
}

static point point_at(const scanline *s, int32_t x) {
    return (point){s->start.x + x * s->step.x, s->start.y + x * s->step.y};
}

static int32_t round_down(double value) {
    const int32_t truncated = (int32_t)value;
    return truncated - (value < truncated);
}

static const surface *surface_of(const scanline *s, const tile *t) {
    return s->is_floor ? &t->floor : &t->ceiling;
}

// A row continues behind walls, so it may leave the map.
static cell_surface cell_surface_at(const scanline *s, int32_t x) {
    const cub_scene *scene = s->plan->scene;
    const point at = point_at(s, x);
    cell_surface p = {&scene->tiles[CELL_FLOOR], {0}, {round_down(at.x), round_down(at.y)}};
    if (!grid_contains(&scene->grid, p.cell.x, p.cell.y)) {
        return p;
    }
    if (scene->ground.cells) {
        p.tile = &scene->tiles[grid_at(&scene->ground, p.cell.x, p.cell.y)];
    }
    const bool takes_light = s->fog.transmittance > 0 && !(s->is_floor && p.tile->glows) &&
                             surface_of(s, p.tile)->kind != SURFACE_SKY;
    if (takes_light) {
        p.lights = light_slice_flat(scene, p.cell);
    }
    return p;
}

static double axis_exit(double start, double columns_per_cell, int32_t in) {
    return columns_per_cell == 0 ? LIMIT_FRAME_SIDE
                                 : (in + (columns_per_cell > 0) - start) * columns_per_cell;
}

// The first column after `x` that is past the cell, or else `end`.
static int32_t cell_exit(const scanline *s, cell in, int32_t x, int32_t end) {
    const double by_x = axis_exit(s->start.x, s->columns_per_cell.x, in.x);
    const double by_y = axis_exit(s->start.y, s->columns_per_cell.y, in.y);
    const double last = MIN(by_x, by_y);
    return (int32_t)CLAMP(last, x, end - 1) + 1;
}

static light_rgb ambient_light(const scanline *s, const tile *t) {
    return fog_attenuate(s->is_floor && t->glows ? LIGHT_FULL : s->ambient, s->fog);
}

__attribute__((always_inline)) static inline light_rgb
lamp_light(const scanline *s, const cell_surface *p, int32_t x) {
    const point at = point_at(s, x);
    return fog_attenuate(light_slice_add(s->ambient, &p->lights, s->plan->view, &s->plan->camera,
                                         at.x - p->cell.x, at.y - p->cell.y),
                         s->fog);
}

static const image *mip_of(const scanline *s, const surface *shown) {
    if (shown->kind != SURFACE_PICTURE || s->fog.transmittance == 0) {
        return NULL;
    }
    const texture *t = animation_frame(&shown->picture, s->plan->view->tick);
    const bool has_mipmaps = s->plan->camera.projection.filter == CUB_FILTER_MIPMAP;
    return has_mipmaps ? texture_level_by_area(t, s->cell_area) : t->levels;
}

// The span that is being built.
typedef struct span_builder {
    const tile *tile;
    int32_t left;
    lit_span lit; // with no ramps if no lamp shines on it
} span_builder;

// Draws the span up to `right`, where the next one begins.
static void finish_span(const scanline *s, span_builder *g, int32_t right) {
    const surface *shown = surface_of(s, g->tile);
    const kernel *k = s->plan->kernel;
    const point first = point_at(s, g->left);
    const bool is_lit = g->lit.ramp_count > 0;
    const floor_span fs = {
        .mip = mip_of(s, shown),
        .color = shown->color,
        .u = fraction_of(first.x),
        .v = fraction_of(first.y),
        .u_step = fraction_of(s->step.x),
        .v_step = fraction_of(s->step.y),
        .shade = is_lit ? shade_of(LIGHT_FULL, 0)
                        : shade_of(ambient_light(s, g->tile), s->fog.fog_color),
    };
    const canvas to = canvas_from(s->plan->target, g->left, s->y);
    if (shown->kind == SURFACE_SKY) {
        sky_map_mark(s->sky, s->y % BAND_ROWS, g->left, right);
    } else if (is_lit) {
        g->lit.count = right - g->left;
        g->lit.fog_color = s->fog.fog_color;
        k->texture_span((canvas){(uint8_t *)g->lit.texels, 0}, g->lit.count, &fs);
        k->light_span(to, &g->lit);
    } else {
        k->texture_span(to, right - g->left, &fs);
    }
    g->left = right;
    g->lit.ramp_count = 0;
}

static void add_ramps(const scanline *s, span_builder *g, const cell_surface *p, int32_t left,
                      int32_t right) {
    light_rgb light = lamp_light(s, p, left);
    for (int32_t x = left, count = 0; x < right; x += count) {
        count = MIN(right - x, s->ramp_pixels);
        if (g->lit.ramp_count == MAX_RAMPS || x + count - g->left > MAX_LIT_PIXELS) {
            finish_span(s, g, x);
        }
        const light_rgb next = lamp_light(s, p, x + count);
        light_ramp *r = &g->lit.ramps[g->lit.ramp_count++];
        r->count = count;
        r->light = light;
        for (int c = 0; c < CHANNELS; c++) {
            r->slope.of[c] = (next.of[c] - light.of[c]) * (1 << SLOPE_SHIFT) / count;
        }
        light = next;
    }
}

// Cells that look alike are drawn together.
void scanline_draw(const scanline *s, int32_t left, int32_t right) {
    const cub_scene *scene = s->plan->scene;
    const bool varies = scene->ground.cells || scene->lightmap.blocks;
    span_builder g; // most of it is never used, so it is not cleared
    g.tile = &scene->tiles[CELL_FLOOR];
    g.left = left;
    g.lit.ramp_count = 0;
    for (int32_t x = left, end = 0; varies && x < right; x = end) {
        const cell_surface p = cell_surface_at(s, x);
        end = cell_exit(s, p.cell, x, right);
        const bool is_lit = light_slice_is_lit(&p.lights);
        if (x > left && (p.tile != g.tile || is_lit != (g.lit.ramp_count > 0))) {
            finish_span(s, &g, x);
        }
        g.tile = p.tile;
        if (is_lit) {
            add_ramps(s, &g, &p, x, end);
        }
    }
    finish_span(s, &g, right);
}
