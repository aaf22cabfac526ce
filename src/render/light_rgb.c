#include "render/light_rgb.h"

#include "world/heights.h"

// The samples on a panel's line have the light of both its sides. So while it is shut, only those
// up to a step before it are used. From this opening on, all of them are.
#define OPENING_THAT_JOINS_SIDES 0.25
#define PANEL_MARGIN (1.0 / LIGHT_STEPS)

// Where in a cell light is wanted.
typedef struct probe {
    const view *view;
    cell cell;
    point at, eye; // from the cell's north-west corner
    face side;     // FACE_COUNT unless it is on a face
    bool is_on_panel;
} probe;

static probe probe_at(const view *v, point eye, cell in, double x, double y) {
    return (probe){v, in, {x, y}, {eye.x - in.x, eye.y - in.y}, FACE_COUNT, false};
}

// The share of its light that a path lets through, out of WEIGHT_ONE.
static int32_t path_weight(const view *v, const door_path *path) {
    fixed weight = WEIGHT_ONE;
    for (uint32_t i = 0; i < path->count && weight > 0; i++) {
        const door_opening *door = &v->doors[path->doors[i]];
        if (door != v->open_door) {
            weight = weight * view_blend(door->now, door->before, v->lag) / CELL;
        }
    }
    return (int32_t)weight;
}

static point keep_before_panel(const cell_light *lights, const probe *p) {
    const bool runs_east = lights->panel == PANEL_RUNS_EAST;
    const double across = runs_east ? p->at.y : p->at.x;
    const double kept = (runs_east ? p->eye.y : p->eye.x) < 0.5 ? MIN(across, 0.5 - PANEL_MARGIN)
                                                                : MAX(across, 0.5 + PANEL_MARGIN);
    const fixed opening =
        lights->panel_is_door && !p->is_on_panel ? view_opening(p->view, p->cell.x, p->cell.y) : 0;
    const double joined = MIN((double)opening / (CELL * OPENING_THAT_JOINS_SIDES), 1);
    const double moved = kept + (across - kept) * joined;
    return runs_east ? (point){p->at.x, moved} : (point){moved, p->at.y};
}

static light_rgb add_at(light_rgb g, const light_square *square, face side, point at) {
    if (side == FACE_COUNT) {
        return add_square(g, square, at.x, at.y);
    }
    return add_side(g, square, side, side == FACE_WEST || side == FACE_EAST ? at.y : at.x);
}

static light_rgb light_mix(light_rgb from, light_rgb to, int32_t weight) {
    for (int c = 0; c < CHANNELS; c++) {
        from.of[c] += (to.of[c] - from.of[c]) * weight / WEIGHT_ONE;
    }
    return from;
}

static light_rgb add_level(light_rgb g, const cell_light *lights, const probe *p) {
    if (!lights) {
        return g;
    }
    const point at = lights->panel == PANEL_NONE ? p->at : keep_before_panel(lights, p);
    g = add_at(g, &lights->direct, p->side, at);
    for (const door_light *d = lights->through_doors; d; d = d->next) {
        const int32_t weight = path_weight(p->view, &d->path);
        if (weight > 0) {
            g = light_mix(g, add_at(g, &d->square, p->side, at), weight);
        }
    }
    return g;
}

static light_rgb add_slice(light_rgb ambient, light_slice s, const probe *p) {
    const light_rgb lower = add_level(ambient, s.lower, p);
    return s.blend > 0 ? light_mix(lower, add_level(ambient, s.upper, p), s.blend) : lower;
}

// Only the levels from `bottom` up to `top` are used, since any others are in another space.
static inline light_slice slice_between(const cub_scene *scene, cell in, fixed bottom, fixed top,
                                        double z) {
    const lightmap *m = &scene->lightmap;
    const int32_t first = light_level_from(bottom);
    const int32_t last = MIN(light_level_from(top), m->level_count) - 1;
    if (first > last) {
        return (light_slice){0};
    }
    const double exact = z * ((double)CELL / LIGHT_LEVEL_HEIGHT) - 0.5;
    const int32_t place = (int32_t)(CLAMP(exact, first, last) * WEIGHT_ONE);
    const int32_t level = place >> WEIGHT_SHIFT;
    const int32_t blend = place & (WEIGHT_ONE - 1);
    return (light_slice){lightmap_at(m, in, level),
                         blend > 0 ? lightmap_at(m, in, level + 1) : NULL, blend, in};
}

static inline light_slice slice_in_room(const cub_scene *scene, cell in, double z) {
    const cell_heights h = scene_heights(scene, in);
    return slice_between(scene, in, h.floor, h.ceiling, z);
}

static light_slice slice_above_top(const cub_scene *scene, cell in, double z) {
    return slice_between(scene, in, scene_heights(scene, in).top, HEIGHT_SKY, z);
}

// The cell may be off the map. `may_be_on_roof` is false for what is known to be in its room.
__attribute__((always_inline)) static inline light_slice slice_at(const cub_scene *scene, cell in,
                                                                  double z, bool may_be_on_roof) {
    if (!scene->lightmap.blocks || !grid_contains(&scene->grid, in.x, in.y)) {
        return (light_slice){0};
    }
    if (!scene->heights) {
        return light_slice_flat(scene, in);
    }
    const bool is_in_room = tile_is_walkable(scene_tile(scene, in.x, in.y)) &&
                            !(may_be_on_roof && z * CELL > scene_heights(scene, in).ceiling);
    return is_in_room ? slice_in_room(scene, in, z) : slice_above_top(scene, in, z);
}

light_slice light_slice_of_floor(const view *v, cell in) {
    const world w = view_world(v);
    return slice_in_room(v->scene, in, (double)world_floor_with_lag(&w, in, v->lag) / CELL);
}

light_slice light_slice_of_ceiling(const view *v, cell in) {
    return slice_in_room(v->scene, in, (double)scene_heights(v->scene, in).ceiling / CELL);
}

// A secret door under the sky has a top too.
light_slice light_slice_of_top(const view *v, cell in) {
    const cell_heights h = scene_heights(v->scene, in);
    const fixed top = h.top < HEIGHT_SKY ? h.top : h.floor + OPENING_HEIGHT;
    return slice_between(v->scene, in, top, HEIGHT_SKY, 0);
}

light_rgb light_slice_add(light_rgb ambient, const light_slice *s, const view *v, const camera *c,
                          double x, double y) {
    const probe p = probe_at(v, c->eye, s->cell, x, y);
    return add_slice(ambient, *s, &p);
}

static inline light_rgb add_direct_side(light_rgb g, const cell_light *lights, face side,
                                        double along) {
    return lights ? add_side(g, &lights->direct, side, along) : g;
}

static inline bool has_doors(const cell_light *lights) {
    return lights && lights->has_doors;
}

// Every column of a wall comes here, so the cells that no door affects take a shorter way.
light_rgb light_on_face(const view *v, const camera *c, cell before, face side, double along,
                        double z) {
    const light_rgb ambient = light_ambient(v->scene);
    const light_slice s = slice_at(v->scene, before, z, true);
    if (has_doors(s.lower) || has_doors(s.upper)) {
        probe p = probe_at(v, c->eye, before, along, along);
        p.side = side;
        return add_slice(ambient, s, &p);
    }
    const light_rgb lower = add_direct_side(ambient, s.lower, side, along);
    return s.blend > 0 ? light_mix(lower, add_direct_side(ambient, s.upper, side, along), s.blend)
                       : lower;
}

light_rgb light_on_panel(const view *v, const camera *c, cell in, double x, double y, double z) {
    const light_slice s = slice_at(v->scene, in, z, false);
    probe p = probe_at(v, c->eye, in, x, y);
    p.is_on_panel = true;
    return add_slice(light_ambient(v->scene), s, &p);
}

light_rgb light_on_sprite(const view *v, point at, double z) {
    const cell in = {(int32_t)at.x, (int32_t)at.y};
    const light_slice s = slice_at(v->scene, in, z, false);
    const probe p = probe_at(v, at, in, at.x - in.x, at.y - in.y);
    return add_slice(light_ambient(v->scene), s, &p);
}
