// The public calls for the map and for ray casts.
#include "api/reserved.h"
#include "base/macros.h"
#include "cub3d.h"
#include "game/state.h"
#include "world/hitscan.h"
#include "world/trace.h"

cub_map_size cub_scene_map_size(const cub_scene *scene) {
    return (cub_map_size){scene->grid.width, scene->grid.height};
}

cub_cell cub_scene_cell(const cub_scene *scene, int32_t x, int32_t y) {
    static const cub_cell_kind kinds[TILE_KIND_COUNT] = {
        [TILE_VOID] = CUB_CELL_VOID,     [TILE_WALL] = CUB_CELL_WALL,
        [TILE_FLOOR] = CUB_CELL_FLOOR,   [TILE_DOOR] = CUB_CELL_DOOR,
        [TILE_SPRITE] = CUB_CELL_SPRITE, [TILE_ITEM] = CUB_CELL_ITEM,
        [TILE_ENEMY] = CUB_CELL_ENEMY,   [TILE_EXIT] = CUB_CELL_EXIT,
    };
    const grid *map = &scene->grid;
    const uint8_t character = grid_contains(map, x, y) ? grid_at(map, x, y) : CELL_VOID;
    const tile *t = &scene->tiles[character];
    return (cub_cell){.kind = kinds[t->kind],
                      .tile = character,
                      .is_solid = tile_is_obstacle(t),
                      .is_secret = t->secret,
                      .key = tile_is_locked(t) ? t->door.key.letters : NULL};
}

double cub_game_door_opening(const cub_game *game, int32_t x, int32_t y) {
    const world w = game_world(game);
    const bool is_door = cub_scene_cell(w.scene, x, y).kind == CUB_CELL_DOOR;
    return is_door ? fixed_to_cells(world_door_opening(&w, (cell){x, y})) : 0;
}

// Written so that NaN is refused.
static bool ray_is_valid(const cub_ray *ray, const grid *map) {
    const uint32_t known = CUB_RAY_HIT_ENEMIES | CUB_RAY_HIT_SPRITES | CUB_RAY_SKIP_DOORS;
    return ray->x >= 0 && ray->x < map->width && ray->y >= 0 && ray->y < map->height &&
           ray->heading >= -1e9 && ray->heading <= 1e9 && ray->max_distance >= 0 &&
           (ray->flags & ~known) == 0 && ray->reserved_flags == 0 && RESERVED_IS_ZERO(ray);
}

// What vec2_from_heading would give, for a length that overflows it.
static vec2 long_vector(fixed heading, fixed length) {
    return vec2_add(vec2_scale(vec2_from_heading(heading, TRIG_ONE), length / TRIG_ONE, 1),
                    vec2_from_heading(heading, length % TRIG_ONE));
}

static cub_ray_hit public_hit(trace_hit hit) {
    static const cub_hit_kind kinds[] = {[HIT_NOTHING] = CUB_HIT_NOTHING,
                                         [HIT_WALL] = CUB_HIT_WALL,
                                         [HIT_DOOR] = CUB_HIT_DOOR,
                                         [HIT_SPRITE] = CUB_HIT_SPRITE};
    static const cub_side sides[] = {[FACE_NORTH] = CUB_SIDE_NORTH,
                                     [FACE_SOUTH] = CUB_SIDE_SOUTH,
                                     [FACE_WEST] = CUB_SIDE_WEST,
                                     [FACE_EAST] = CUB_SIDE_EAST,
                                     [FACE_COUNT] = CUB_SIDE_NONE};
    return (cub_ray_hit){.kind = kinds[hit.kind],
                         .side = sides[hit.face],
                         .x = fixed_to_cells(hit.point.x),
                         .y = fixed_to_cells(hit.point.y),
                         .distance = fixed_to_cells(hit.distance),
                         .cell_x = hit.cell.x,
                         .cell_y = hit.cell.y,
                         .enemy = -1};
}

// Replaces `*hit` if a living enemy is in the way.
static void clip_to_enemies(const cub_game *game, vec2 from, fixed heading, fixed length,
                            cub_ray_hit *hit) {
    hitscan shot = {from, vec2_from_heading(heading, CELL), length};
    const cell_list *starts = &game->scene->enemies;
    for (uint32_t i = 0; i < starts->count; i++) {
        const tile *t = scene_tile(game->scene, starts->cells[i].x, starts->cells[i].y);
        const enemy *e = &game->enemies[i];
        if (e->health > 0 && hitscan_clip(&shot, e->at, t->size)) {
            const vec2 point = vec2_add(from, long_vector(heading, shot.length));
            *hit = public_hit(
                (trace_hit){HIT_NOTHING, vec2_cell(e->at), FACE_COUNT, point, shot.length});
            hit->kind = CUB_HIT_ENEMY;
            hit->enemy = (int32_t)i;
        }
    }
}

cub_status cub_game_cast_ray(const cub_game *game, const cub_ray *ray, cub_ray_hit *hit) {
    const world w = game_world(game);
    const grid *map = &w.scene->grid;
    if (!ray_is_valid(ray, map)) {
        return CUB_BAD_ARGUMENT;
    }
    // A ray of this length leaves the map, wherever it starts.
    const double longest = map->width + map->height + 1;
    const double length = ray->max_distance > 0 ? MIN(ray->max_distance, longest) : longest;
    const fixed heading = angle_wrap(fixed_from_double(ray->heading));
    const vec2 from = {fixed_from_double(ray->x), fixed_from_double(ray->y)};
    const vec2 to = vec2_add(from, long_vector(heading, fixed_from_double(length)));
    const trace_mask stops_at = (ray->flags & CUB_RAY_SKIP_DOORS ? TRACE_WALLS : TRACE_DOORS) |
                                (ray->flags & CUB_RAY_HIT_SPRITES ? TRACE_SPRITES : TRACE_WALLS);
    const trace_hit found = world_trace(&w, from, to, stops_at);
    *hit = public_hit(found);
    if (ray->flags & CUB_RAY_HIT_ENEMIES) {
        clip_to_enemies(game, from, heading, found.distance, hit);
    }
    return CUB_OK;
}
