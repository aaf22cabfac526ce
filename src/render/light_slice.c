#include "render/light_slice.h"

#include "world/heights.h"

// The samples on a panel's line have the light of both its sides. So while it is shut, only those
// up to a step before it are used. From this opening on, all of them are.
enum { OPENING_THAT_JOINS_SIDES = CELL / 4, PANEL_LINE = LIGHT_STEPS / 2 };

const light_square light_square_dark = {0};

// Who sees a cell's light, and on what.
typedef struct observer {
    const view *view;
    point eye;
    bool is_on_panel;
} observer;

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

// Rounded. The sum fits in 16 bits, where vectors have twice the lanes.
static inline uint8_t weighed(int32_t sum) {
    return (uint8_t)((uint16_t)(sum + WEIGHT_ONE / 2) >> WEIGHT_SHIFT);
}

// These two take samples as bytes, since every channel is treated alike.
static inline void add_bytes(uint8_t *restrict to, const uint8_t *restrict from, size_t count,
                             uint16_t weight) {
    for (size_t i = 0; i < count; i++) {
        const uint8_t added = weighed(from[i] * weight);
        const uint8_t room = UINT8_MAX - to[i];
        to[i] += MIN(added, room);
    }
}

static inline void mix_bytes(uint8_t *restrict to, const uint8_t *restrict from, size_t count,
                             uint16_t weight) {
    const uint16_t rest = WEIGHT_ONE - weight;
    for (size_t i = 0; i < count; i++) {
        to[i] = weighed(to[i] * rest + from[i] * weight);
    }
}

// `samples` run across the panel, `stride` apart. Those from its line on move `weight` of the way
// to the last one before it.
static inline void keep_before_panel(light_sample *samples, ptrdiff_t stride, bool is_seen_from_0,
                                     uint16_t weight) {
    const light_sample kept = samples[(is_seen_from_0 ? PANEL_LINE - 1 : PANEL_LINE + 1) * stride];
    for (ptrdiff_t i = 0; i <= PANEL_LINE; i++) {
        light_sample *moved = &samples[(is_seen_from_0 ? PANEL_LINE + i : i) * stride];
        if (weight == WEIGHT_ONE) {
            *moved = kept;
        } else {
            mix_bytes(moved->of, kept.of, CHANNELS, weight);
        }
    }
}

static void divide_at_panel(light_square *square, const cell_light *lights, cell in,
                            const observer *o) {
    const fixed opening =
        lights->panel_is_door && !o->is_on_panel ? view_opening(o->view, in.x, in.y) : 0;
    if (opening >= OPENING_THAT_JOINS_SIDES) {
        return;
    }
    const uint16_t weight =
        (uint16_t)(WEIGHT_ONE - opening * WEIGHT_ONE / OPENING_THAT_JOINS_SIDES);
    const bool runs_east = lights->panel == PANEL_RUNS_EAST;
    const bool is_seen_from_0 = (runs_east ? o->eye.y - in.y : o->eye.x - in.x) < 0.5;
    const ptrdiff_t row = LIGHT_STEPS + 1;
    light_sample *all = (light_sample *)square->samples;
    for (ptrdiff_t i = 0; i < row; i++) {
        keep_before_panel(all + (runs_east ? i : i * row), runs_east ? row : 1, is_seen_from_0,
                          weight);
    }
    keep_before_panel(square->sides[runs_east ? FACE_WEST : FACE_NORTH], 1, is_seen_from_0, weight);
    keep_before_panel(square->sides[runs_east ? FACE_EAST : FACE_SOUTH], 1, is_seen_from_0, weight);
}

static const light_square *sum_varying(light_square *sum, const cell_light *lights, cell in,
                                       const observer *o) {
    *sum = lights->direct;
    for (const door_light *d = lights->through_doors; d; d = d->next) {
        const int32_t weight = path_weight(o->view, &d->path);
        if (weight > 0) {
            add_bytes((uint8_t *)sum, (const uint8_t *)&d->square, sizeof *sum, (uint16_t)weight);
        }
    }
    if (lights->panel != PANEL_NONE) {
        divide_at_panel(sum, lights, in, o);
    }
    return sum;
}

// A cell's light at one level. If it has to be worked out, it is put in `scratch`.
static inline const light_square *square_of_level(light_square *scratch, const cell_light *lights,
                                                  cell in, const observer *o) {
    if (!lights) {
        return &light_square_dark;
    }
    return lights->varies ? sum_varying(scratch, lights, in, o) : &lights->direct;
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

light_square light_slice_sum(const light_slice *s, const view *v, point eye) {
    const observer o = {v, eye, false};
    light_square scratch;
    light_square sum = *square_of_level(&scratch, s->lower, s->cell, &o);
    if (s->blend > 0) {
        const light_square *upper = square_of_level(&scratch, s->upper, s->cell, &o);
        mix_bytes((uint8_t *)&sum, (const uint8_t *)upper, sizeof sum, (uint16_t)s->blend);
    }
    return sum;
}

// A line of a square's samples: how many come before its first, and from each to the next.
typedef struct line_place {
    size_t first, stride;
} line_place;

static inline light_line line_in(const light_square *square, line_place at) {
    const light_sample *first = (const light_sample *)square + at.first;
    light_line samples = {0};
    for (size_t i = 0; i < COUNT_OF(samples.of); i++) {
        samples.of[i] = first[i * at.stride];
    }
    return samples;
}

static inline light_line line_of_slice(light_slice s, line_place at, const observer *o) {
    light_square scratch;
    light_line samples = line_in(square_of_level(&scratch, s.lower, s.cell, o), at);
    if (s.blend > 0) {
        const light_line upper = line_in(square_of_level(&scratch, s.upper, s.cell, o), at);
        mix_bytes((uint8_t *)&samples, (const uint8_t *)&upper, sizeof samples, (uint16_t)s.blend);
    }
    return samples;
}

light_line light_on_face(const view *v, point eye, cell before, face side, double z) {
    const size_t first =
        offsetof(light_square, sides) / sizeof(light_sample) + (size_t)side * (LIGHT_STEPS + 1);
    return line_of_slice(slice_at(v->scene, before, z, true), (line_place){first, 1},
                         &(observer){v, eye, false});
}

light_line light_on_panel(const view *v, point eye, cell in, bool runs_east, double z) {
    const size_t row = LIGHT_STEPS + 1;
    return line_of_slice(slice_at(v->scene, in, z, false),
                         runs_east ? (line_place){PANEL_LINE * row, 1}
                                   : (line_place){PANEL_LINE, row},
                         &(observer){v, eye, true});
}

light_rgb light_on_sprite(const view *v, point at, double z) {
    const cell in = {(int32_t)at.x, (int32_t)at.y};
    const light_slice s = slice_at(v->scene, in, z, false);
    const light_square sum = light_slice_sum(&s, v, at);
    return add_square(light_ambient(v->scene), &sum, at.x - in.x, at.y - in.y);
}
