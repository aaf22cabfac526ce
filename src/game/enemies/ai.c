#include "game/enemies/ai.h"

#include "base/macros.h"
#include "game/doors.h"
#include "game/enemies/enemy_lists.h"
#include "game/enemies/enemy_motion.h"
#include "game/enemies/pathfinding.h"
#include "game/enemies/sight.h"
#include "game/enemies/spatial_hash.h"
#include "game/events.h"
#include "game/item_list.h"
#include "game/mechanisms/channels.h"
#include "game/player/inventory.h"
#include "game/projectiles.h"
#include "game/state_memory.h"
#include "world/passability.h"

// Enemies take turns to look, which spreads the cost and staggers a crowd.
enum { TICKS_BETWEEN_LOOKS = 8 };

// The most cells that the noise of a shot travels.
enum { NOISE_RANGE = 32 };

void enemies_prepare(cub_game *game) {
    const cub_scene *scene = game->scene;
    for (uint32_t i = 0; i < scene->enemies.count; i++) {
        const cell c = scene->enemies.cells[i];
        game->farthest_sight = MAX(game->farthest_sight, scene_tile(scene, c.x, c.y)->enemy.sight);
    }
    if (game_has_directed_paths(game)) {
        game->noise =
            directed_field_create(&game->level_memory, &scene->grid, TRAVEL_SOUND, NOISE_RANGE);
    } else if (scene->enemies.count > 0) {
        game->hearing = flow_field_create(&game->level_memory, &scene->grid, NOISE_RANGE);
    }
}

static bool carries_sound(const cub_game *game, cell c) {
    const world w = game_world(game);
    return world_is_passable(&w, c, PASSAGE_SOUND);
}

void enemies_reset(cub_game *game) {
    const cub_scene *scene = game->scene;
    game->state->awake_count = game->state->dead_count = 0;
    game_clear_part(game, PART_AWAKE);
    game_clear_part(game, PART_DEAD);
    game_clear_part(game, PART_DEAD_CELLS);
    for (uint32_t i = 0; i < scene->enemies.count; i++) {
        const cell c = scene->enemies.cells[i];
        const tile *t = scene_tile(scene, c.x, c.y);
        const int32_t floor = scene_heights(scene, c).floor;
        game->enemies[i] = (enemy){vec2_cell_center(c),
                                   vec2_cell_center(c),
                                   .tile = game_character(game, t),
                                   .health = (int32_t)t->enemy.health,
                                   .altitude = floor,
                                   .drawn_before = floor};
    }
    if (scene->enemies.count > 0) {
        spatial_hash_reset(game);
    }
    if (game_has_directed_paths(game)) {
        game_clear_part(game, PART_PATH_SEARCHES);
        game_clear_part(game, PART_PATH_NODES);
        game_clear_part(game, PART_PATH_SLOTS);
    } else if (scene->enemies.count > 0) {
        flow_field_clear(&game->pursuit);
    }
}

static void enter_state(const cub_game *game, enemy *e, ai_state to) {
    e->ai_state = to;
    e->ai_state_began = game->state->level_clock;
}

// It needs a moment to take aim, so that the player is not hit on opening a door.
static void wake(cub_game *game, enemy *e) {
    if (e->ai_state == ASLEEP) {
        enter_state(game, e, CHASING);
        e->reloading = difficulty_enemy_ticks(game, enemy_tile(game, e)->enemy.attack.reload) / 3;
        enemy_lists_add_awake(game, enemy_index(game, e));
        events_sound(game, enemy_tile(game, e)->enemy.alert_sound, e->at);
    }
}

static void chase(cub_game *game, enemy *e) {
    const attack_def *a = &enemy_tile(game, e)->enemy.attack;
    if (e->sees_player && e->reloading == 0 && sight_target_is_within(game, e, a->range)) {
        enter_state(game, e, ATTACKING);
        events_sound(game, a->sound, e->at);
        return;
    }
    // Those that attack from afar keep their distance.
    const bool is_close = e->sees_player && sight_target_is_within(game, e, a->range * 2 / 3);
    pathfinding_walk(game, e, !is_close && game->state->phase == CUB_PHASE_PLAYING);
}

// Through the same portal, if it saw the player through one.
static vec2 position_seen_by_player(const cub_game *game, const enemy *e) {
    if (!e->seen_through) {
        return e->at;
    }
    const world w = game_world(game);
    const portal_transform t =
        portal_transform_of(&w, &game->scene->mechanisms.portals[e->seen_through - 1], 0);
    return portal_carry(&t, e->at);
}

// Until the blow lands, the player can still step back or take cover.
static void strike(cub_game *game, enemy *e) {
    const attack_def *a = &enemy_tile(game, e)->enemy.attack;
    const uint32_t age = enemy_ai_state_age(game, e);
    if (age == difficulty_enemy_ticks(game, enemy_tile(game, e)->enemy.windup)) {
        e->reloading = difficulty_enemy_ticks(game, a->reload);
        if (enemy_tile(game, e)->enemy.missile_speed > 0 && sight_look(game, e, 2 * a->range)) {
            missile_launch(game, e);
        } else if (enemy_tile(game, e)->enemy.missile_speed == 0 &&
                   sight_look(game, e, a->range + BODY_RADIUS)) {
            inventory_take_damage(game, blow_of_enemy(game, e, position_seen_by_player(game, e)));
        }
    }
    if (age >= enemy_attack_ticks(game, enemy_tile(game, e))) {
        enter_state(game, e, CHASING);
    }
}

static void act(cub_game *game, enemy *e, bool looks) {
    const tile *t = enemy_tile(game, e);
    e->reloading -= e->reloading > 0;
    if (looks) {
        const fixed awake_sight = MAX(t->enemy.sight, t->enemy.attack.range);
        e->sees_player = sight_look(game, e, e->ai_state == ASLEEP ? t->enemy.sight : awake_sight);
    }
    if (e->ai_state == CHASING) {
        chase(game, e);
    } else if (e->ai_state == ATTACKING) {
        strike(game, e);
    } else if (e->ai_state == FLINCHING &&
               enemy_ai_state_age(game, e) >= difficulty_enemy_ticks(game, t->enemy.flinch)) {
        enter_state(game, e, CHASING);
    } else if (e->sees_player) {
        wake(game, e);
    }
}

static bool has_turn_to_look(const cub_game *game, uint32_t index) {
    return (game->state->tick + index) % TICKS_BETWEEN_LOOKS == 0;
}

// Those asleep far from the player may yet be near the other end of a portal.
static void look_through_portals(cub_game *game) {
    const mechanisms *m = &game->scene->mechanisms;
    for (const portal *p = m->portals; p < m->portals + m->portal_cells.count; p++) {
        const vec2 exit = vec2_cell_center(portal_exit(game->scene, p)->at);
        if (!vec2_is_within(exit, player_position(game), game->farthest_sight + CELL)) {
            continue;
        }
        const enemy_search near = {
            game, .box = vec2_box(vec2_cell_center(p->at), game->farthest_sight + CELL)};
        for (uint32_t i = enemy_search_sleeper(&near, 0); i < game->scene->enemies.count;
             i = enemy_search_sleeper(&near, i + 1)) {
            enemy *e = &game->enemies[i];
            const fixed sight = enemy_tile(game, e)->enemy.sight;
            // If the player is this near, it has looked already.
            if (has_turn_to_look(game, i) && !vec2_is_within(e->at, player_position(game), sight) &&
                sight_look(game, e, sight)) {
                e->sees_player = true;
                wake(game, e);
            }
        }
    }
}

void enemies_advance(cub_game *game) {
    game->state->level_clock++;
    if (game->state->awake_count > 0) {
        pathfinding_update(game);
        spatial_hash_update(game);
    }
    // A sleeping enemy only looks, so it can be skipped if it is too far off to see the player.
    const cell_box in_sight = vec2_box(player_position(game), game->farthest_sight);
    enemy_search near = enemy_search_begin(game, in_sight);
    for (uint32_t i; enemy_search_next(&near, &i);) {
        enemy *e = &game->enemies[i];
        const bool looks = has_turn_to_look(game, i);
        if (looks || e->ai_state != ASLEEP) {
            e->before = e->at;
            act(game, e, looks);
            if (game_has_directed_paths(game) && e->ai_state != ASLEEP) {
                enemy_motion_finish(game, e);
            }
            doors_hold_open(game, e->at);
        }
    }
    if (game->scene->mechanisms.portal_cells.count > 0) {
        look_through_portals(game);
    }
}

// One that is asleep is still in the cell that has its tile.
static void hear_by_directed_paths(cub_game *game) {
    const world w = game_world(game);
    directed_field_begin(&game->noise, vec2_cell(player_position(game)));
    directed_field_extend(&game->noise, &w, UINT32_MAX);
    uint32_t count;
    const path_node *reached = directed_field_nodes(&game->noise, &count);
    for (const path_node *n = reached; n < reached + count; n++) {
        const tile *t = scene_tile(game->scene, n->at.x, n->at.y);
        if (t->kind == TILE_ENEMY && n->steps <= t->enemy.hearing / CELL) {
            wake(game, &game->enemies[cell_list_find(&game->scene->enemies, n->at.x, n->at.y)]);
        }
    }
}

void enemies_hear(cub_game *game) {
    if (game->scene->enemies.count == 0) {
        return;
    }
    if (game_has_directed_paths(game)) {
        hear_by_directed_paths(game);
        return;
    }
    flow_field_begin(&game->hearing, vec2_cell(player_position(game)), NOISE_RANGE);
    flow_field_extend(&game->hearing, carries_sound, game, UINT32_MAX);
    const cell_box earshot = vec2_box(player_position(game), NOISE_RANGE * (fixed)CELL);
    enemy_search near = enemy_search_begin(game, earshot);
    for (uint32_t i; enemy_search_next(&near, &i);) {
        enemy *e = &game->enemies[i];
        if (flow_field_steps(&game->hearing, vec2_cell(e->at)) <=
            enemy_tile(game, e)->enemy.hearing / CELL) {
            wake(game, e);
        }
    }
}

static void die(cub_game *game, enemy *e) {
    const tile *t = enemy_tile(game, e);
    enter_state(game, e, DEAD);
    e->before = e->at;
    e->glide += e->altitude - (int32_t)enemy_altitude(game, e); // how far it is drawn to fall
    spatial_hash_remove(game, enemy_index(game, e));
    enemy_lists_move_to_dead(game, enemy_index(game, e));
    game->state->tally.enemies.found++;
    inventory_add_score(game, t->enemy.score);
    events_add(game, CUB_EVENT_ENEMY_DEATH, t, enemy_index(game, e), 0);
    events_sound(game, t->enemy.death_sound, e->at);
    if (t->enemy.drops) {
        items_drop(game, e);
    }
    channel_send(game, t);
}

void enemies_wound(cub_game *game, enemy *e, uint32_t damage) {
    wake(game, e);
    e->health -= (int32_t)damage;
    events_add(game, CUB_EVENT_ENEMY_HIT, enemy_tile(game, e), enemy_index(game, e), damage);
    if (e->health <= 0) {
        die(game, e);
    } else if (e->ai_state != FLINCHING && enemy_tile(game, e)->enemy.flinch > 0) {
        enter_state(game, e, FLINCHING);
        events_sound(game, enemy_tile(game, e)->enemy.pain_sound, e->at);
    }
}
