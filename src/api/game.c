// The public calls for games.
#include "api/campaign.h"
#include "base/difficulty_names.h"
#include "game/hash.h"
#include "game/level.h"
#include "game/state_memory.h"
#include "game/step.h"

cub_status cub_game_create(const cub_scene *scene, cub_game **game) {
    *game = scene ? game_allocate(scene, 0) : NULL;
    if (!*game) {
        return scene ? CUB_NO_MEMORY : CUB_BAD_ARGUMENT;
    }
    level_begin_first(*game);
    return CUB_OK;
}

void cub_game_destroy(cub_game *game) {
    game_free(game);
}

cub_status cub_game_reset(cub_game *game) {
    if (!game->campaign || game->scene == game->campaign->first->scene) {
        level_begin_first(game);
        return CUB_OK;
    }
    cub_game *fresh;
    const cub_status status = cub_campaign_start(game->campaign, &fresh);
    if (status == CUB_OK) {
        fresh->state->difficulty = game->state->difficulty;
        game_replace(game, fresh);
    }
    return status;
}

cub_status cub_game_clone(const cub_game *game, cub_game **clone) {
    *clone = game ? game_clone(game) : NULL;
    return *clone ? CUB_OK : game ? CUB_NO_MEMORY : CUB_BAD_ARGUMENT;
}

cub_status cub_game_copy(cub_game *to, const cub_game *from) {
    if (!to || !from) {
        return CUB_BAD_ARGUMENT;
    }
    return game_copy(to, from) ? CUB_OK : CUB_NO_MEMORY;
}

const cub_scene *cub_game_scene(const cub_game *game) {
    return game->scene;
}

bool cub_scene_is_game(const cub_scene *scene) {
    return scene->is_game;
}

const char *cub_difficulty_name(cub_difficulty difficulty) {
    return (size_t)difficulty < DIFFICULTY_COUNT ? difficulty_names[difficulty] : NULL;
}

cub_status cub_game_set_difficulty(cub_game *game, cub_difficulty difficulty) {
    if (!game || !cub_difficulty_name(difficulty) || game->state->tick > 0) {
        return CUB_BAD_ARGUMENT;
    }
    game->state->difficulty = difficulty;
    return CUB_OK;
}

cub_difficulty cub_game_difficulty(const cub_game *game) {
    return (cub_difficulty)game->state->difficulty;
}

void cub_game_step(cub_game *game, const cub_input *input) {
    game_step(game, input ? *input : (cub_input){0});
}

cub_pose cub_game_pose(const cub_game *game) {
    const stance s = game->state->player.now;
    return (cub_pose){fixed_to_cells(s.at.x), fixed_to_cells(s.at.y), (double)s.heading / DEGREE};
}

// Written so that NaN is outside.
static bool is_within(double value, double low, double high) {
    return value >= low && value < high;
}

cub_status cub_game_place(cub_game *game, cub_pose where) {
    const grid *g = &game->scene->grid;
    if (!is_within(where.x, 0, g->width) || !is_within(where.y, 0, g->height) ||
        !is_within(where.heading, -1e9, 1e9)) {
        return CUB_BAD_ARGUMENT;
    }
    const pose p = {fixed_from_double(where.x), fixed_from_double(where.y),
                    angle_wrap(fixed_from_double(where.heading))};
    const cell c = vec2_cell((vec2){p.x, p.y});
    const world w = game_world(game);
    if (body_is_blocked(&w, c.x, c.y) ||
        world_ceiling(&w, c) - world_floor(&w, c) < CROUCHING_HEIGHT) {
        return CUB_BAD_ARGUMENT;
    }
    game_place(game, p);
    return CUB_OK;
}

// A switch flips and a teleporter works within one tick, and then nothing else need be moving.
static bool may_have_changed_at_once(const cub_game *game) {
    for (size_t i = 0; i < game->event_count; i++) {
        if (game->events[i].kind == CUB_EVENT_TELEPORT) {
            return true;
        }
    }
    return game->scene->mechanisms.switches.count > 0 && game->state->held & CUB_USE;
}

bool cub_game_is_animating(const cub_game *game) {
    return game_is_animating(game) || may_have_changed_at_once(game);
}

uint64_t cub_game_ticks(const cub_game *game) {
    return game->state->tick;
}

uint64_t cub_game_hash(const cub_game *game) {
    return hash_game(game);
}

uint64_t cub_scene_hash(const cub_scene *scene) {
    return hash_scene(scene);
}
