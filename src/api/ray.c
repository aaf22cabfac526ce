// The public call for ray casts.
#include "api/reserved.h"
#include "base/macros.h"
#include "cub3d.h"
#include "game/state.h"
#include "world/hitscan.h"
#include "world/trace_3d.h"

enum { MAX_RAY_Z = HEIGHT_SKY / CELL - 1 };
enum {
    KNOWN_FLAGS =
        CUB_RAY_HIT_ENEMIES | CUB_RAY_HIT_SPRITES | CUB_RAY_SKIP_DOORS | CUB_RAY_STOP_AT_PORTALS
};

// A straight part of a ray, which ends at a portal if not before.
typedef struct leg {
    vec3 from;
    fixed heading, pitch;
    bool is_flat; // level, at eye height, in a flat scene: heights do not matter
} leg;

// Written so that NaN is refused.
static bool ray_is_valid(const cub_ray *ray, const grid *map) {
    return ray->x >= 0 && ray->x < map->width && ray->y >= 0 && ray->y < map->height &&
           ray->z >= 0 && ray->z <= MAX_RAY_Z && ray->pitch >= -90 && ray->pitch <= 90 &&
           ray->heading >= -1e9 && ray->heading <= 1e9 && ray->max_distance >= 0 &&
           (ray->flags & ~(uint32_t)KNOWN_FLAGS) == 0 && ray->reserved_flags == 0 &&
           RESERVED_IS_ZERO(ray);
}

// What vec2_from_heading would give, for a length that overflows it.
static vec2 long_vector(fixed heading, fixed length) {
    return vec2_add(vec2_scale(vec2_from_heading(heading, TRIG_ONE), length / TRIG_ONE, 1),
                    vec2_from_heading(heading, length % TRIG_ONE));
}

// How far the leg goes across the map (x) and upwards (y) in this distance.
static vec2 leg_profile(const leg *l, fixed distance) {
    const vec2 v = long_vector(angle_wrap(l->pitch), distance);
    return (vec2){-v.y, v.x};
}

static vec3 leg_point(const leg *l, fixed distance) {
    const vec2 profile = leg_profile(l, distance);
    return vec3_add(l->from, vec3_at(long_vector(l->heading, profile.x), profile.y));
}

static trace_3d_hit trace_leg(const world *w, const leg *l, fixed length, uint32_t flags) {
    const trace_mask stops_at = (flags & CUB_RAY_SKIP_DOORS ? TRACE_WALLS : TRACE_DOORS) |
                                (flags & CUB_RAY_HIT_SPRITES ? TRACE_SPRITES : TRACE_WALLS);
    const vec3 to = leg_point(l, length);
    if (!l->is_flat) {
        return world_trace_3d(w, l->from, to, stops_at | TRACE_PORTALS);
    }
    const trace_hit hit = world_trace(w, vec3_xy(l->from), vec3_xy(to), stops_at);
    return (trace_3d_hit){hit.kind, hit.cell, hit.face, vec3_at(hit.point, l->from.z),
                          .distance = hit.distance};
}

// The index of the first living enemy that is in the way, or -1. `*hit` is cut short there.
static int32_t clip_to_enemies(const cub_game *game, const leg *l, trace_3d_hit *hit) {
    const fixed run = leg_profile(l, CELL).x; // across the map, for each cell along the ray
    hitscan shot = {vec3_xy(l->from), vec2_from_heading(l->heading, CELL),
                    leg_profile(l, hit->distance).x};
    int32_t index = -1;
    for (uint32_t i = 0; i < game->scene->enemies.count && run > 0; i++) {
        const enemy *e = &game->enemies[i];
        const tile *t = enemy_tile(game, e);
        hitscan clipped = shot;
        if (e->health <= 0 || !hitscan_clip(&clipped, e->at, t->size)) {
            continue;
        }
        const fixed distance = clipped.length * CELL / run;
        const vec3 point = leg_point(l, distance);
        const fixed height = point.z - enemy_altitude(game, e);
        if (l->is_flat || (height >= 0 && height <= MAX(t->lift + t->size, STANDING_HEIGHT))) {
            shot = clipped;
            index = (int32_t)i;
            *hit = (trace_3d_hit){HIT_NOTHING, vec2_cell(e->at), FACE_COUNT, point,
                                  .distance = distance};
        }
    }
    return index;
}

// Moves the leg to the other side of the portal that it has hit. False if it has hit none.
static bool pass_portal(const world *w, leg *l, const trace_3d_hit *hit) {
    const portal *p = hit->kind == HIT_WALL ? portal_at(w->scene, hit->cell) : NULL;
    if (!p || p->open != hit->face) {
        return false;
    }
    const fixed height = hit->point.z - world_floor(w, portal_front(p));
    if (height < 0 || height > portal_height(w, p)) {
        return false;
    }
    const portal_transform t = portal_transform_of(w, p, 0);
    l->from = vec3_at(portal_carry_through(w, p, vec3_xy(hit->point)), hit->point.z + t.rise);
    l->heading = angle_wrap(l->heading + (fixed)t.quarter_turns * 90 * DEGREE);
    return true;
}

static cub_ray_hit public_hit(const cub_scene *scene, const trace_3d_hit *hit) {
    static const cub_hit_kind kinds[] = {
        [HIT_NOTHING] = CUB_HIT_NOTHING, [HIT_WALL] = CUB_HIT_WALL,
        [HIT_DOOR] = CUB_HIT_DOOR,       [HIT_SPRITE] = CUB_HIT_SPRITE,
        [HIT_FLOOR] = CUB_HIT_FLOOR,     [HIT_CEILING] = CUB_HIT_CEILING};
    static const cub_side sides[] = {[FACE_NORTH] = CUB_SIDE_NORTH,
                                     [FACE_SOUTH] = CUB_SIDE_SOUTH,
                                     [FACE_WEST] = CUB_SIDE_WEST,
                                     [FACE_EAST] = CUB_SIDE_EAST,
                                     [FACE_COUNT] = CUB_SIDE_NONE};
    const bool is_window =
        hit->kind == HIT_SPRITE && scene_tile(scene, hit->cell.x, hit->cell.y)->kind == TILE_WINDOW;
    return (cub_ray_hit){.kind = is_window ? CUB_HIT_WINDOW : kinds[hit->kind],
                         .side = sides[hit->face],
                         .x = fixed_to_cells(hit->point.x),
                         .y = fixed_to_cells(hit->point.y),
                         .z = fixed_to_cells(hit->point.z),
                         .cell_x = hit->cell.x,
                         .cell_y = hit->cell.y};
}

static leg first_leg(const world *w, const cub_ray *ray) {
    const vec2 from = {fixed_from_double(ray->x), fixed_from_double(ray->y)};
    const fixed z =
        ray->z > 0 ? fixed_from_double(ray->z) : world_floor(w, vec2_cell(from)) + STANDING;
    const fixed pitch = fixed_from_double(ray->pitch);
    return (leg){vec3_at(from, z), angle_wrap(fixed_from_double(ray->heading)), pitch,
                 .is_flat = !w->scene->heights && z == STANDING && pitch == 0};
}

cub_status cub_game_cast_ray(const cub_game *game, const cub_ray *ray, cub_ray_hit *hit) {
    const world w = game_world(game);
    const grid *map = &w.scene->grid;
    if (!ray_is_valid(ray, map)) {
        return CUB_BAD_ARGUMENT;
    }
    leg l = first_leg(&w, ray);
    // A leg of this length leaves the map or passes every height, wherever it starts.
    const double longest = map->width + map->height + 1 + (l.pitch != 0 ? MAX_RAY_Z : 0);
    fixed gone = 0;
    for (uint32_t portals = 0;; portals++) {
        const double left =
            ray->max_distance > 0 ? ray->max_distance - fixed_to_cells(gone) : longest;
        trace_3d_hit found =
            trace_leg(&w, &l, fixed_from_double(CLAMP(left, 0, longest)), ray->flags);
        const int32_t target =
            ray->flags & CUB_RAY_HIT_ENEMIES ? clip_to_enemies(game, &l, &found) : -1;
        gone += found.distance;
        if (ray->flags & CUB_RAY_STOP_AT_PORTALS || portals == TRACE_MAX_PORTALS ||
            !pass_portal(&w, &l, &found)) {
            *hit = public_hit(w.scene, &found);
            hit->kind = target >= 0 ? CUB_HIT_ENEMY : hit->kind;
            hit->distance = fixed_to_cells(gone);
            hit->enemy = target;
            hit->portals = portals;
            hit->heading = (double)l.heading / DEGREE;
            return CUB_OK;
        }
    }
}
