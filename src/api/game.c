// The public calls for games.
#include "cub3d_internal.h"
#include "game/hash_v1.h"
#include "game/level.h"
#include "game/player/inventory.h"
#include "game/player/placement.h"
#include "game/step.h"

cub_status cub_game_create(const cub_scene *scene, cub_game **game) {
    *game = NULL;
    if (!scene) {
        return CUB_BAD_ARGUMENT;
    }
    arena memory = {.allocator = scene->memory.allocator};
    *game = arena_alloc(&memory, 1, sizeof **game);
    if (!*game) {
        return CUB_NO_MEMORY;
    }
    **game = (cub_game){.memory = memory, .scene = scene};
    if (!level_create(*game) || !level_enter(*game, NULL)) {
        cub_game_destroy(*game);
        *game = NULL;
        return CUB_NO_MEMORY;
    }
    return CUB_OK;
}

void cub_game_destroy(cub_game *game) {
    if (game) {
        arena_release(&game->memory);
    }
}

void cub_game_step(cub_game *game, const cub_input *input) {
    game_step(game, input ? *input : (cub_input){0});
}

cub_pose cub_game_pose(const cub_game *game) {
    const stance s = game->player.now;
    return (cub_pose){(double)s.at.x / CELL, (double)s.at.y / CELL, (double)s.heading / DEGREE};
}

// Written so that NaN is outside.
static bool is_within(double value, double low, double high) {
    return value >= low && value < high;
}

static cub_status place(cub_game *game, cub_pose where, bool is_only_camera) {
    const grid *g = &game->scene->grid;
    if (!is_within(where.x, 0, g->width) || !is_within(where.y, 0, g->height) ||
        !is_within(where.heading, -1e9, 1e9)) {
        return CUB_BAD_ARGUMENT;
    }
    const pose p = {fixed_from_double(where.x), fixed_from_double(where.y),
                    angle_wrap(fixed_from_double(where.heading))};
    const cell c = vec2_cell((vec2){p.x, p.y});
    if (is_only_camera ? !tile_is_walkable(scene_tile(game->scene, c.x, c.y))
                       : body_is_blocked(&game->doors.world, c.x, c.y)) {
        return CUB_BAD_ARGUMENT;
    }
    game_place(game, p);
    return CUB_OK;
}

cub_status cub_game_place(cub_game *game, cub_pose where) {
    return place(game, where, false);
}

cub_status cub_game_place_camera(cub_game *game, cub_pose where) {
    return place(game, where, true);
}

bool cub_game_is_moving(const cub_game *game) {
    return game->scene->is_game || game->scene->is_animated || game->doors.busy_count > 0 ||
           player_is_moving(&game->player);
}

uint64_t cub_game_ticks(const cub_game *game) {
    return game->tick;
}

uint64_t cub_game_hash(const cub_game *game) {
    return hash_v1_game(game);
}

uint64_t cub_scene_hash(const cub_scene *scene) {
    return hash_v1_scene(scene);
}

cub_status cub_game_inherit(cub_game *game, const cub_game *old) {
    game->tick = old->tick;
    if (old->scene->is_game && game->scene->is_game) {
        inventory now;
        if (!level_copy_inventory(game, &game->at_entry, &old->at_entry) ||
            !level_copy_inventory(game, &now, &old->inventory)) {
            return CUB_NO_MEMORY;
        }
        game->hud.level = old->hud.level;
        level_restart(game);
        if (old->hud.progress != PROGRESS_PLAYING) {
            return CUB_OK;
        }
        game->noise_count = 0;
        game->inventory = now;
        game->hud.progress_age = old->hud.progress_age;
        inventory_wield(game, &old->inventory.wielded);
    }
    vec2 at = old->player.now.at;
    if (!placement_find(game, &at)) {
        return CUB_NO_MEMORY;
    }
    game_place(game, (pose){at.x, at.y, old->player.now.heading});
    game->player = old->player;
    game->player.now.at = game->player.before.at = at;
    return CUB_OK;
}
