// A row is cut into spans where the surface changes, or where a lightmap starts or ends. A lit span
// is cut into ramps, along each of which the light changes linearly.
#include "render/surfaces/floor_scanline.h"

// Beyond every map. It keeps the coordinates of the row on the horizon within an int32_t.
#define MAX_ROW_DEPTH 1e5
// A pixel right at the foot of a wall belongs to the cell in front of it.
#define JUST_SHORT (1 - 1e-10)

enum { RAMPS_IN_A_CELL = 6, SHORTEST_RAMP = 16 };

// The compiler makes two copies of these, so that a flat scene pays nothing for heights.
#define SPECIALISED __attribute__((always_inline)) static inline

// What a cell shows.
typedef struct cell_surface {
    const tile *tile;
    light_slice lights;
    cell cell;
} cell_surface;

SPECIALISED scanline scanline_at_depth(const frame_plan *plan, const camera *c, int32_t y,
                                       double exact, sky_map *sky, plane on) {
    const double depth = CLAMP(exact, 1 / MAX_ROW_DEPTH, MAX_ROW_DEPTH) * JUST_SHORT;
    const point ray = camera_ray(c, 0);
    const point step = {depth * c->sideways.x, depth * c->sideways.y};
    const double cell_width = c->projection.focal / depth;
    const double below = y + 0.5 - c->horizon;
    return (scanline){
        .plan = plan,
        .camera = c,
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
        .plane = on,
    };
}

scanline scanline_at(const frame_plan *plan, int32_t y, sky_map *sky) {
    return scanline_at_depth(plan, &plan->camera, y, camera_plane_depth(&plan->camera, y), sky,
                             (plane){0});
}

static point point_at(const scanline *s, int32_t x) {
    return (point){s->start.x + x * s->step.x, s->start.y + x * s->step.y};
}

static const surface *surface_of(const scanline *s, const tile *t) {
    return s->is_floor ? &t->floor : &t->ceiling;
}

// A row continues behind walls, so it may leave the map.
static cell_surface cell_surface_at(const scanline *s, int32_t x) {
    const cub_scene *scene = s->plan->scene;
    const point at = point_at(s, x);
    cell_surface p = {&scene->tiles[CELL_FLOOR], .cell = cell_under(at)};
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

static cell_surface plane_surface_at(const scanline *s, int32_t x) {
    const view *v = s->plan->view;
    cell_surface p = {.cell = plane_cell_at(v->scene, s->plane, point_at(s, x))};
    p.tile = plane_tile(v->scene, s->plane, p.cell);
    if (v->scene->lightmap.blocks && s->fog.transmittance > 0 && !plane_glows(s->plane, p.tile)) {
        p.lights = plane_light(v, s->plane, p.cell);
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

SPECIALISED light_rgb ambient_light(const scanline *s, const tile *t, bool has_heights) {
    const bool glows = has_heights ? plane_glows(s->plane, t) : s->is_floor && t->glows;
    return fog_attenuate(glows ? LIGHT_FULL : s->ambient, s->fog);
}

SPECIALISED light_rgb lamp_light(const scanline *s, const cell_surface *p, int32_t x,
                                 bool is_simple) {
    const point at = point_at(s, x);
    const point in = {at.x - p->cell.x, at.y - p->cell.y};
    return fog_attenuate(
        is_simple ? add_square(s->ambient, &p->lights.lower->direct, in.x, in.y)
                  : light_slice_add(s->ambient, &p->lights, s->plan->view, s->camera, in.x, in.y),
        s->fog);
}

SPECIALISED const image *mip_of(const scanline *s, const surface *shown) {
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

SPECIALISED floor_span floor_span_at(const scanline *s, int32_t left, const surface *shown,
                                     shade light) {
    const point first = point_at(s, left);
    return (floor_span){
        .mip = mip_of(s, shown),
        .color = shown->color,
        .u = fraction_of(first.x),
        .v = fraction_of(first.y),
        .u_step = fraction_of(s->step.x),
        .v_step = fraction_of(s->step.y),
        .shade = light,
    };
}

// Draws the span up to `right`, where the next one begins.
SPECIALISED void draw_span(const scanline *s, span_builder *g, int32_t right, const surface *shown,
                           bool has_heights) {
    const kernel *k = s->plan->kernel;
    const bool is_lit = g->lit.ramp_count > 0;
    const shade light = is_lit ? shade_of(LIGHT_FULL, 0)
                               : shade_of(ambient_light(s, g->tile, has_heights), s->fog.fog_color);
    const floor_span fs = floor_span_at(s, g->left, shown, light);
    const canvas to = canvas_from(s->plan->target, g->left, s->y);
    if (!has_heights && shown->kind == SURFACE_SKY) {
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

static void finish_flat_span(const scanline *s, span_builder *g, int32_t right) {
    draw_span(s, g, right, surface_of(s, g->tile), false);
}

static void finish_plane_span(const scanline *s, span_builder *g, int32_t right) {
    const surface shown = plane_surface(s->plane, g->tile);
    draw_span(s, g, right, &shown, true);
}

SPECIALISED void finish_span(const scanline *s, span_builder *g, int32_t right, bool has_heights) {
    (has_heights ? finish_plane_span : finish_flat_span)(s, g, right);
}

SPECIALISED void add_ramps(const scanline *s, span_builder *g, const cell_surface *p, int32_t left,
                           int32_t right, bool has_heights, bool is_simple) {
    light_rgb light = lamp_light(s, p, left, is_simple);
    for (int32_t x = left, count = 0; x < right; x += count) {
        count = MIN(right - x, s->ramp_pixels);
        if (g->lit.ramp_count == MAX_RAMPS || x + count - g->left > MAX_LIT_PIXELS) {
            finish_span(s, g, x, has_heights);
        }
        const light_rgb next = lamp_light(s, p, x + count, is_simple);
        light_ramp *r = &g->lit.ramps[g->lit.ramp_count++];
        r->count = count;
        r->light = light;
        for (int c = 0; c < CHANNELS; c++) {
            r->slope.of[c] = (next.of[c] - light.of[c]) * (1 << SLOPE_SHIFT) / count;
        }
        light = next;
    }
}

// Few cells need this. It takes a copy, so that the usual loop can keep its own in registers.
__attribute__((noinline)) static void add_ramps_in_parts(const scanline *s, span_builder *g,
                                                         cell_surface p, int32_t left,
                                                         int32_t right, bool has_heights) {
    add_ramps(s, g, &p, left, right, has_heights, false);
}

// Cells that look alike are drawn together.
SPECIALISED void draw_cells(const scanline *s, int32_t left, int32_t right, bool has_heights) {
    const cub_scene *scene = s->plan->scene;
    const bool varies = has_heights || scene->ground.cells || scene->lightmap.blocks;
    span_builder g; // most of it is never used, so it is not cleared
    g.tile = &scene->tiles[CELL_FLOOR];
    g.left = left;
    g.lit.ramp_count = 0;
    for (int32_t x = left, end = 0; varies && x < right; x = end) {
        const cell_surface p = has_heights ? plane_surface_at(s, x) : cell_surface_at(s, x);
        const bool is_lit = light_slice_is_lit(&p.lights);
        end = cell_exit(s, p.cell, x, right);
        if (x > left && (p.tile != g.tile || is_lit != (g.lit.ramp_count > 0))) {
            finish_span(s, &g, x, has_heights);
        }
        g.tile = p.tile;
        if (light_slice_is_simple(&p.lights)) {
            add_ramps(s, &g, &p, x, end, has_heights, true);
        } else if (is_lit) {
            add_ramps_in_parts(s, &g, p, x, end, has_heights);
        }
    }
    finish_span(s, &g, right, has_heights);
}

void scanline_draw(const scanline *s, int32_t left, int32_t right) {
    draw_cells(s, left, right, false);
}

static void draw_even_plane(const frame_plan *plan, const camera *c, plane on,
                            const row_span *spans, int32_t count) {
    const tile *t = &plan->scene->tiles[CELL_FLOOR];
    const surface shown = plane_surface(on, t);
    floor_span ready[MAX_PLANE_SPANS];
    for (int32_t i = 0; i < count; i++) {
        const int32_t y = spans[i].y;
        const scanline s = scanline_at_depth(plan, c, y, plane_depth(on, c, y), NULL, on);
        ready[i] = floor_span_at(&s, spans[i].left, &shown,
                                 shade_of(ambient_light(&s, t, true), s.fog.fog_color));
    }
    for (int32_t i = 0; i < count; i++) {
        plan->kernel->texture_span(canvas_from(plan->target, spans[i].left, spans[i].y),
                                   spans[i].right - spans[i].left, &ready[i]);
    }
}

static void draw_varied_plane(const frame_plan *plan, const camera *c, plane on,
                              const row_span *spans, int32_t count) {
    scanline ready[MAX_PLANE_SPANS];
    for (int32_t i = 0; i < count; i++) {
        const int32_t y = spans[i].y;
        ready[i] = scanline_at_depth(plan, c, y, plane_depth(on, c, y), NULL, on);
    }
    for (int32_t i = 0; i < count; i++) {
        draw_cells(&ready[i], spans[i].left, spans[i].right, true);
    }
}

// A row's setup is a chain of divisions. All are set up before any is drawn, so the chains overlap.
void scanline_draw_plane(const frame_plan *plan, const camera *c, plane on, const row_span *spans,
                         int32_t count) {
    (plane_varies(plan->scene, on) ? draw_varied_plane : draw_even_plane)(plan, c, on, spans,
                                                                          count);
}
