#include "support/ray_tracer.h"

#include <float.h>
#include <math.h>

enum { X, Y, Z }; // east, south and up

#define NEAREST_SPRITE 0.05
#define EPSILON 1e-9

typedef struct ray_hit {
    double depth;
    uint32_t color;
    bool glows;
    bool has_holes;
    bool is_view; // the ray goes on, through this side of a portal or off this side of a mirror
    cell at;
    int axis;
} ray_hit;

// One straight part of a ray. Its eye is where the depth would be 0.
typedef struct tracer {
    const view *view;
    double eye[3], ray[3];
    double forward[2];
    double start; // the depth at which this part begins
    int hops;
    ray_hit nearest;
} tracer;

// Where a ray meets an upright plane, within one cell.
typedef struct crossing {
    cell at;
    int axis; // that the plane is square to
    double depth;
    double along; // from the west or north
    double z;
} crossing;

static double cells(fixed length) {
    return (double)length / CELL;
}

static double between_ticks(const tracer *t, fixed now, fixed before) {
    return cells(now) + cells(before - now) * cells(t->view->lag);
}

static double fraction(double value) {
    return value - floor(value);
}

static double reach(const tracer *t, int axis, double depth) {
    return t->eye[axis] + depth * t->ray[axis];
}

static const tile *tile_of(const tracer *t, cell c) {
    return scene_tile(t->view->scene, c.x, c.y);
}

static double rise_of(const tracer *t, cell c) {
    if (!tile_is_lift(tile_of(t, c))) {
        return 0;
    }
    const lift_rise r = t->view->lifts[mechanisms_lift_at(&t->view->scene->mechanisms, c)];
    return between_ticks(t, r.now, r.before);
}

static double floor_of(const tracer *t, cell c) {
    return cells(scene_heights(t->view->scene, c).floor) + rise_of(t, c);
}

static double ceiling_of(const tracer *t, cell c) {
    return cells(scene_heights(t->view->scene, c).ceiling);
}

static bool is_under_sky(const tracer *t, cell c) {
    return scene_heights(t->view->scene, c).ceiling == HEIGHT_SKY;
}

static double opening_of(const tracer *t, cell c) {
    return tile_of(t, c)->kind == TILE_DOOR ? cells(view_opening(t->view, c.x, c.y)) : 0;
}

// The axis that a panel is square to.
static int panel_axis(const tracer *t, cell c) {
    return door_runs_east(&t->view->scene->grid, t->view->scene->tiles, c.x, c.y) ? Y : X;
}

static const image *frame_of(const tracer *t, const animation *a) {
    return a->frames[t->view->tick * a->fps / CUB_TICKS_PER_SECOND % a->count]->levels;
}

static texel texel_at(const image *picture, double across, double down) {
    const size_t x = (size_t)fmin(across * picture->width, picture->width - 1);
    const size_t y = (size_t)fmin(down * picture->height, picture->height - 1);
    return picture->texels[x * picture->stride + y];
}

static bool is_nearer(const tracer *t, double depth) {
    return depth > t->start + EPSILON && depth < t->nearest.depth;
}

static bool has_holes(const image *picture) {
    for (size_t i = 0; i < (size_t)picture->width * picture->height; i++) {
        if (picture->texels[i / picture->height * picture->stride + i % picture->height] ==
            TEXEL_TRANSPARENT) {
            return true;
        }
    }
    return false;
}

static void offer(tracer *t, double depth, const image *picture, double across, double down,
                  bool glows) {
    if (is_nearer(t, depth) && across >= 0 && across <= 1 && down >= 0 && down <= 1 &&
        texel_at(picture, across, down) != TEXEL_TRANSPARENT) {
        t->nearest = (ray_hit){depth, texel_at(picture, across, down), glows,
                               .has_holes = has_holes(picture)};
    }
}

static void try_plane(tracer *t, cell c, double z, const surface *s, bool glows) {
    const double depth = (z - t->eye[Z]) / t->ray[Z];
    texel color = s->color;
    const image plain = {1, 1, 1, &color};
    if (is_nearer(t, depth)) {
        offer(t, depth, s->kind == SURFACE_PICTURE ? frame_of(t, &s->picture) : &plain,
              reach(t, X, depth) - c.x, reach(t, Y, depth) - c.y, glows);
    }
}

static void try_wall_top(tracer *t, cell c, double z) {
    const tile *own = tile_of(t, c);
    const surface top = {SURFACE_PICTURE, .picture = {own->faces[FACE_NORTH].frames, 1, 0}};
    try_plane(t, c, z, &top, own->glows);
}

static void try_planes(tracer *t, cell c) {
    const tile *own = tile_of(t, c);
    const tile *ground = scene_ground(t->view->scene, c);
    const double top = cells(scene_heights(t->view->scene, c).top);
    if (tile_is_wall(own) && t->ray[Z] < 0) {
        try_wall_top(t, c, top);
    }
    if (!tile_is_walkable(own)) {
        return;
    }
    if (t->ray[Z] < 0) {
        try_plane(t, c, floor_of(t, c), &ground->floor, ground->glows);
    }
    if (!is_under_sky(t, c)) {
        try_plane(t, c, t->ray[Z] < 0 ? top : ceiling_of(t, c), &ground->ceiling, false);
    } else if (own->secret && t->ray[Z] < 0 && opening_of(t, c) == 0) {
        try_wall_top(t, c, floor_of(t, c) + 1);
    }
}

// False unless the ray meets the plane within the cell, and before anything else so far.
static bool cross(const tracer *t, cell c, int axis, double inset, crossing *found) {
    const int corner[] = {c.x, c.y};
    const double depth = (corner[axis] + inset - t->eye[axis]) / t->ray[axis];
    *found = (crossing){c, axis, depth, reach(t, !axis, depth) - corner[!axis], reach(t, Z, depth)};
    return is_nearer(t, depth) && found->along >= 0 && found->along <= 1;
}

// The image's lower edge is at the height `base`, and it repeats from there.
static void offer_upright(tracer *t, const crossing *k, const image *picture, double base) {
    const bool runs_rightwards = (t->ray[k->axis] > 0) == (k->axis == X);
    offer(t, k->depth, picture, runs_rightwards ? k->along : 1 - k->along,
          1 - fraction(k->z - base), tile_of(t, k->at)->glows);
}

static face face_ahead(const tracer *t, int axis) {
    static const face ahead[2][2] = {{FACE_WEST, FACE_EAST}, {FACE_NORTH, FACE_SOUTH}};
    return ahead[axis][t->ray[axis] > 0];
}

// A sprite or an item has the risers of the floor that it stands on.
static const image *face_image(const tracer *t, const crossing *k) {
    const tile *own = tile_of(t, k->at);
    const bool is_guest = tile_is_walkable(own) && !tile_has_panel(own) && !own->side.frames;
    const tile *shown = is_guest ? scene_ground(t->view->scene, k->at) : own;
    return frame_of(t, &shown->faces[face_ahead(t, k->axis)]);
}

static cell cell_before(const tracer *t, const crossing *k) {
    const int back = t->ray[k->axis] > 0 ? -1 : 1;
    return (cell){k->at.x + back * (k->axis == X), k->at.y + back * (k->axis == Y)};
}

// Moves a crossing to where that part of a door is while it is shut. False in the gap.
static bool undo_opening(const tracer *t, crossing *k, double bottom, double top) {
    const double open = opening_of(t, k->at);
    if (k->z < bottom || k->z >= top) {
        return false;
    }
    switch (tile_of(t, k->at)->kind == TILE_DOOR ? tile_of(t, k->at)->door.opens : DOOR_SLIDES) {
    case DOOR_SLIDES:
        k->along += open;
        return k->along <= 1;
    case DOOR_RISES:
        k->z -= open * (top - bottom);
        return k->z >= bottom;
    default: {
        const bool is_in_gap = fabs(k->along - 0.5) < open / 2;
        k->along += copysign(open / 2, 0.5 - k->along);
        return !is_in_gap;
    }
    }
}

static void try_panel(tracer *t, cell c) {
    crossing k;
    if (!cross(t, c, panel_axis(t, c), 0.5, &k)) {
        return;
    }
    const double bottom = floor_of(t, c);
    if (k.z >= bottom + 1 && k.z < ceiling_of(t, c) && !is_under_sky(t, c)) {
        offer_upright(t, &k, face_image(t, &k), 0);
    } else if (undo_opening(t, &k, bottom, fmin(bottom + 1, ceiling_of(t, c)))) {
        offer_upright(t, &k, frame_of(t, &tile_of(t, c)->picture), bottom);
    }
}

static void offer_view(tracer *t, const crossing *k, double base) {
    const animation *over = &tile_of(t, k->at)->picture;
    if (over->frames) {
        offer_upright(t, k, frame_of(t, over), base);
    }
    if (is_nearer(t, k->depth)) {
        t->nearest = (ray_hit){k->depth, .is_view = true, .at = k->at, .axis = k->axis};
    }
}

static const portal *exit_of(const tracer *t, const portal *entry) {
    return &t->view->scene->mechanisms.portals[entry->other];
}

static double headroom_before(const tracer *t, const portal *p) {
    const cell before = cell_beside(p->at, p->open);
    return ceiling_of(t, before) - floor_of(t, before);
}

static bool is_in_portal(const tracer *t, const crossing *k) {
    const portal *p = mechanisms_portal_at(&t->view->scene->mechanisms, k->at);
    const cell before = cell_before(t, k);
    if (!p || !cell_equals(before, cell_beside(p->at, p->open))) {
        return false;
    }
    const double height = fmin(1, fmin(headroom_before(t, p), headroom_before(t, exit_of(t, p))));
    return k->z >= floor_of(t, before) && k->z < floor_of(t, before) + height;
}

static const image *switch_image(const tracer *t, cell c) {
    const animation *lever = &tile_of(t, c)->picture;
    const cell_list *all = &t->view->scene->mechanisms.switches;
    const bool is_on = t->view->switches[cell_list_find(all, c.x, c.y)];
    return lever->frames[is_on ? lever->count - 1 : 0]->levels;
}

static void try_wall(tracer *t, const crossing *k) {
    const tile *own = tile_of(t, k->at);
    const cell before = cell_before(t, k);
    const tile *front = tile_of(t, before);
    const double sill = floor_of(t, before);
    const bool is_above_floor = tile_is_walkable(front) && k->z >= sill && k->z < sill + 1;
    if (own->mirror) {
        offer_view(t, k, 0);
    } else if (is_in_portal(t, k)) {
        offer_view(t, k, sill);
    } else if (own->kind == TILE_SWITCH && is_above_floor) {
        offer_upright(t, k, switch_image(t, k->at), sill);
    } else if (front->kind == TILE_DOOR && front->door.jamb.frames && is_above_floor &&
               panel_axis(t, before) != k->axis) {
        offer_upright(t, k, frame_of(t, &front->door.jamb), sill);
    } else {
        offer_upright(t, k, face_image(t, k), 0);
    }
}

static void try_side(tracer *t, cell c, int axis) {
    const tile *own = tile_of(t, c);
    crossing k;
    if (own->kind == TILE_VOID || !cross(t, c, axis, t->ray[axis] < 0, &k) ||
        k.z >= cells(scene_heights(t->view->scene, c).top)) {
        return;
    }
    const double bottom = floor_of(t, c);
    const double head = is_under_sky(t, c) ? bottom + 1 : ceiling_of(t, c); // of a secret door
    if (tile_is_wall(own)) {
        try_wall(t, &k);
    } else if (k.z < bottom) {
        offer_upright(t, &k, face_image(t, &k), rise_of(t, c));
    } else if (k.z >= ceiling_of(t, c) || (own->secret && undo_opening(t, &k, bottom, head))) {
        offer_upright(t, &k, face_image(t, &k), 0);
    }
}

// `foot` is the middle of its lower edge.
static void try_sprite(tracer *t, const image *picture, const double foot[3], double size,
                       bool glows) {
    const double depth =
        (foot[X] - t->eye[X]) * t->forward[X] + (foot[Y] - t->eye[Y]) * t->forward[Y];
    const double aside = (reach(t, Y, depth) - foot[Y]) * t->forward[X] -
                         (reach(t, X, depth) - foot[X]) * t->forward[Y];
    const double texel_side = size / fmax(picture->width, picture->height);
    if (depth >= NEAREST_SPRITE) {
        offer(t, depth, picture, 0.5 + aside / (texel_side * picture->width),
              1 - (reach(t, Z, depth) - foot[Z]) / (texel_side * picture->height), glows);
    }
}

static void try_instance(tracer *t, sprite_instance s) {
    const double foot[] = {between_ticks(t, s.x, s.x_before), between_ticks(t, s.y, s.y_before),
                           between_ticks(t, s.z, s.z_before) + cells(s.lift)};
    if (s.picture) {
        try_sprite(t, s.picture->levels, foot, cells(s.size), s.glows);
    }
}

static void try_cell(tracer *t, cell c) {
    const tile *own = tile_of(t, c);
    try_planes(t, c);
    try_side(t, c, X);
    try_side(t, c, Y);
    if (tile_has_panel(own) && !own->secret) {
        try_panel(t, c);
    } else if (own->kind == TILE_SPRITE) {
        const double foot[] = {c.x + 0.5, c.y + 0.5, floor_of(t, c) + cells(own->lift)};
        try_sprite(t, frame_of(t, &own->picture), foot, cells(own->size), own->glows);
    }
}

static void try_everything(tracer *t) {
    const view *v = t->view;
    t->nearest = (ray_hit){.depth = FLT_MAX};
    for (int32_t y = 0; y < v->scene->grid.height; y++) {
        for (int32_t x = 0; x < v->scene->grid.width; x++) {
            try_cell(t, (cell){x, y});
        }
    }
    for (const sprite_instance_list *list = v->sprite_instances;
         list < v->sprite_instances + SPRITE_INSTANCE_LISTS; list++) {
        for (uint32_t i = 0; i < list->places.count; i++) {
            try_instance(t, list->get(list->owner, i));
        }
    }
    if (t->hops > 0) {
        try_instance(t, v->reflection);
    }
}

static void reflect(tracer *t, int axis) {
    t->eye[axis] = 2 * reach(t, axis, t->start) - t->eye[axis];
    t->ray[axis] *= -1;
    t->forward[axis] *= -1;
}

// The rotation that takes the direction `from` to `to`, as a product of complex numbers.
static void rotate(double v[2], cell from, cell to) {
    const double cosine = from.x * to.x + from.y * to.y;
    const double sine = from.x * to.y - from.y * to.x;
    const double x = v[X] * cosine - v[Y] * sine;
    v[Y] = v[X] * sine + v[Y] * cosine;
    v[X] = x;
}

// It turns about the middle of the entry's opening, which goes to the middle of the exit's.
static void pass_through(tracer *t, const portal *entry) {
    const portal *exit = exit_of(t, entry);
    const cell before_entry = cell_beside(entry->at, entry->open);
    const cell before_exit = cell_beside(exit->at, exit->open);
    const cell in = {entry->at.x - before_entry.x, entry->at.y - before_entry.y};
    const cell out = {before_exit.x - exit->at.x, before_exit.y - exit->at.y};
    t->eye[X] -= (entry->at.x + before_entry.x + 1) / 2.0;
    t->eye[Y] -= (entry->at.y + before_entry.y + 1) / 2.0;
    rotate(t->eye, in, out);
    rotate(t->ray, in, out);
    rotate(t->forward, in, out);
    t->eye[X] += (exit->at.x + before_exit.x + 1) / 2.0;
    t->eye[Y] += (exit->at.y + before_exit.y + 1) / 2.0;
    t->eye[Z] += floor_of(t, before_exit) - floor_of(t, before_entry);
}

static uint32_t background_color(const tracer *t) {
    const cub_scene *scene = t->view->scene;
    if (!scene->sky || (t->ray[Z] < 0 && scene->fog.distance > 0)) {
        return scene->fog.distance > 0 ? scene->fog.color : 0;
    }
    const image *sky = scene->sky->levels;
    const double turns = atan2(t->ray[X], -t->ray[Y]) / (2 * M_PI);
    const double rise = t->ray[Z] / hypot(t->ray[X], t->ray[Y]) * sky->width / (2 * M_PI);
    return texel_at(sky, fraction(turns), fmax(1 - rise / sky->height, 0));
}

static traced_pixel shade_nearest(const tracer *t) {
    const cub_scene *scene = t->view->scene;
    const ray_hit *h = &t->nearest;
    const bool is_background = h->depth == FLT_MAX;
    const uint32_t color = is_background ? background_color(t) : h->color;
    const uint32_t light = is_background || h->glows ? AMBIENT_FULL : scene->ambient;
    const double density = is_background || scene->fog.distance == 0
                               ? 0
                               : fmin(h->depth / cells(scene->fog.distance), 1);
    traced_pixel p = {.depth = h->depth, .hops = t->hops, .has_holes = h->has_holes};
    for (int c = 0; c < 3; c++) {
        p.color[c] = (color >> 8 * c & 0xFF) * (light >> 8 * c & 0xFF) / 255.0 * (1 - density) +
                     (scene->fog.color >> 8 * c & 0xFF) * density;
    }
    return p;
}

traced_pixel ray_trace(const view *v, double right, double up) {
    const double heading = (double)v->camera.heading / DEGREE * M_PI / 180;
    tracer t = {v,
                {cells(v->camera.x), cells(v->camera.y), cells(v->eye_height)},
                .forward = {sin(heading), -cos(heading)}};
    t.ray[X] = t.forward[X] - right * t.forward[Y];
    t.ray[Y] = t.forward[Y] + right * t.forward[X];
    t.ray[Z] = tan((double)v->pitch / DEGREE * M_PI / 180) + up;
    for (; t.hops <= TRACER_MAX_HOPS; t.hops++) {
        try_everything(&t);
        if (!t.nearest.is_view) {
            return shade_nearest(&t);
        }
        t.start = t.nearest.depth;
        if (tile_of(&t, t.nearest.at)->mirror) {
            reflect(&t, t.nearest.axis);
        } else {
            pass_through(&t, mechanisms_portal_at(&v->scene->mechanisms, t.nearest.at));
        }
    }
    return (traced_pixel){.hops = t.hops};
}
