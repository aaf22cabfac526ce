#include "game/level.h"

#include "base/utf8.h"
#include "game/doors.h"
#include "game/enemies/ai.h"
#include "game/events.h"
#include "game/hud_view.h"
#include "game/item_list.h"
#include "game/journal.h"
#include "game/mechanisms/carry_over.h"
#include "game/mechanisms/lifts.h"
#include "game/player/inventory.h"
#include "game/player/placement.h"
#include "game/state_memory.h"
#include "game/step.h"
#include "game/totals.h"

static level_tally empty_tally(const cub_scene *scene) {
    level_tally t = {.enemies.of = scene->enemies.count, .items.of = scene->items.count};
    for (uint32_t i = 0; i < scene->doors.count; i++) {
        const cell c = scene->doors.cells[i];
        t.secrets.of += scene_tile(scene, c.x, c.y)->secret;
    }
    return t;
}

void level_restart(cub_game *game) {
    game_state *s = game->state;
    const game_state old = *s;
    *s = (game_state){
        .tick = old.tick,
        .rng_state = old.rng_state,
        .held = old.held,
        .use_is_spent = old.use_is_spent,
        .level = old.level,
        .previous_tally = old.previous_tally,
        .at_entry = old.at_entry,
        .shot_age = LONG_AGO,
        .hit_age = LONG_AGO,
        .hurt_age = LONG_AGO,
        .message_age = LONG_AGO,
        .difficulty = old.difficulty,
        .earlier_tallies = old.earlier_tallies,
        .deaths = old.deaths,
    };
    s->earlier_tallies.ticks += old.tally.ticks;
    inventory_set(game, &s->at_entry, game);
    doors_reset(game);
    lifts_reset(game);
    game_clear_part(game, PART_SWITCHES);
    const world w = game_world(game);
    s->player = player_at(&w, game->scene->spawn);
    events_cue(game, CUE_START);
    if (game->scene->is_game) {
        inventory_equip(game, s->level == 1);
        items_reset(game);
        enemies_reset(game);
        game_clear_part(game, PART_MISSILES);
        game_clear_part(game, PART_IMPACTS);
        s->tally = empty_tally(game->scene);
    }
    events_add(game, CUB_EVENT_LEVEL_START, NULL, 0, s->level);
    hud_view_update(game);
}

void level_begin_first(cub_game *game) {
    *game->state = (game_state){
        .level = 1, .at_entry.health = FULL_HEALTH, .difficulty = game->state->difficulty};
    journal_clear(game);
    game->sound_count = game->event_count = 0;
    game->previous_title[0] = '\0';
    level_restart(game);
}

void level_set_previous_title(cub_game *game, const char *title) {
    size_t length = 0;
    for (span rest = span_of(title); rest.length > 0;) {
        const span character = utf8_take(&rest);
        if (length + character.length >= sizeof game->previous_title) {
            break;
        }
        length += character.length;
    }
    memcpy(game->previous_title, title, length);
    game->previous_title[length] = '\0';
}

void level_begin_next(cub_game *game, const cub_game *before) {
    const game_state *old = before->state;
    game_state *s = game->state;
    *s = (game_state){.tick = old->tick,
                      .rng_state = old->rng_state,
                      .held = old->held,
                      .level = old->level + (old->level < INT32_MAX),
                      .previous_tally = old->tally,
                      .at_entry = old->inventory,
                      .difficulty = old->difficulty,
                      .earlier_tallies = tally_sum(&old->earlier_tallies, &old->tally),
                      .deaths = old->deaths};
    if (game_tile(before, old->exit)->exit.leaves_keys) {
        s->at_entry.key_count = 0;
    }
    level_set_previous_title(game, before->scene->title);
    inventory_set(game, &s->at_entry, before);
    level_restart(game);
    s->has_just_arrived = true;
}

static bool both_are_games(const cub_game *a, const cub_game *b) {
    return a->scene->is_game && b->scene->is_game;
}

void level_begin_again(cub_game *game, const cub_game *old) {
    level_begin_first(game);
    game->state->tick = old->state->tick;
    game->state->difficulty = old->state->difficulty;
    if (both_are_games(game, old)) {
        game->state->level = old->state->level;
        game->state->at_entry = old->state->at_entry;
        game->state->earlier_tallies = old->state->earlier_tallies;
        game->state->earlier_tallies.ticks += old->state->tally.ticks;
        game->state->deaths = old->state->deaths;
        game->sound_count = game->event_count = 0;
        inventory_set(game, &old->state->at_entry, old);
        level_restart(game);
    }
}

// Otherwise the player is put on the floor. One whose floor was lowered falls to it.
static bool keeps_height(const cub_game *game, const cub_game *old, const player *p,
                         bool has_stayed) {
    if (!game->scene->heights) {
        return !old->scene->heights;
    }
    const world w = game_world(game);
    const collider body = player_collider(p);
    return has_stayed && body_fits(&w, &body) && body.feet >= body_range(&w, body.at).floor;
}

// vec2_cell rounds towards zero, so what leaves the map must leave it by a whole cell.
static fixed shifted(fixed coordinate, int32_t cells) {
    const fixed moved = coordinate + (fixed)cells * CELL;
    return moved < 0 ? moved - CELL : moved;
}

// Otherwise a lift would take its rider for a newcomer, and start back.
static void keep_riding(cub_game *game) {
    const cell c = vec2_cell(player_position(game));
    const tile *t = scene_tile(game->scene, c.x, c.y);
    if (tile_is_lift(t) && !tile_is_receiver(t)) {
        game->state->ridden_lift = mechanisms_lift_at(&game->scene->mechanisms, c) + 1;
    }
}

bool level_keep_player(cub_game *game, const cub_game *old, cell shift) {
    game_state *s = game->state;
    journal_carry_over(game, old, shift);
    if (both_are_games(game, old)) {
        if (old->state->phase != CUB_PHASE_PLAYING) {
            return true;
        }
        game->sound_count = game->event_count = 0;
        s->phase_age = old->state->phase_age;
        inventory_set(game, &old->state->inventory, old);
        inventory_wield(game, &old->state->inventory.wielded);
        hud_view_update(game);
    }
    mechanisms_carry_over(game, old, shift);
    player p = old->state->player;
    p.now.at = (vec2){shifted(p.now.at.x, shift.x), shifted(p.now.at.y, shift.y)};
    vec2 at = p.now.at;
    if (!placement_find(game, &at)) {
        return false;
    }
    game_place(game, (pose){at.x, at.y, p.now.heading});
    const bool has_stayed = at.x == p.now.at.x && at.y == p.now.at.y;
    s->has_stepped = has_stayed && old->state->has_stepped;
    if (has_stayed && old->state->ridden_lift) {
        keep_riding(game);
    }
    if (keeps_height(game, old, &p, has_stayed)) {
        s->player = p;
        s->player.now.at = at;
        s->player.before.at = at;
    }
    s->player.now.pitch = p.now.pitch;
    s->player.before.pitch = p.before.pitch;
    return true;
}

void level_check_exits(cub_game *game) {
    const cell c = vec2_cell(player_position(game));
    const tile *t = scene_tile(game->scene, c.x, c.y);
    if (t->kind != TILE_EXIT ||
        player_altitude(game) >= scene_heights(game->scene, c).floor + CELL) {
        return;
    }
    game_state *s = game->state;
    s->exit = game_character(game, t);
    s->phase = t->exit.next ? CUB_PHASE_LEAVING : CUB_PHASE_FINISHED;
    s->phase_age = 0;
    events_add(game, CUB_EVENT_EXIT, t, 0, 0);
    if (!t->exit.next) {
        events_cue(game, CUE_FINISH);
    }
}
