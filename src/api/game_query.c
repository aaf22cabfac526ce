// The public calls that read the player, the progress, the enemies, items and missiles of a game.
#include "api/label_or_null.h"
#include "base/macros.h"
#include "game/enemies/ai.h"
#include "game/item_list.h"
#include "game/totals.h"

// A dropped item lies on the floor too.
static double floor_under(const cub_game *game, vec2 at) {
    const world w = game_world(game);
    return fixed_to_cells(world_floor(&w, vec2_cell(at)));
}

cub_player cub_game_player(const cub_game *game) {
    const game_state *s = game->state;
    const player *p = &s->player;
    return (cub_player){
        .x = fixed_to_cells(p->now.at.x),
        .y = fixed_to_cells(p->now.at.y),
        .z = fixed_to_cells(p->altitude),
        .heading = (double)p->now.heading / DEGREE,
        .pitch = (double)p->now.pitch / DEGREE,
        .eye_height = fixed_to_cells(p->height),
        .health = s->inventory.health,
        .armour = s->inventory.armour,
        .ammunition = s->inventory.ammo,
        .score = s->inventory.score,
        .weapon = s->weapon ? s->inventory.wielded.letters : NULL,
        .reload_ticks = s->reloading,
        .key_count = s->inventory.key_count,
        .weapon_count = s->inventory.weapon_count,
    };
}

const char *cub_game_key(const cub_game *game, size_t index) {
    return index < game->state->inventory.key_count ? game->keys[index].letters : NULL;
}

const char *cub_game_weapon(const cub_game *game, size_t index) {
    return index < game->state->inventory.weapon_count ? game->weapons[index].letters : NULL;
}

static cub_tally public_tally(const level_tally *t) {
    return (cub_tally){.ticks = t->ticks,
                       .enemies_killed = t->enemies.found,
                       .enemies = t->enemies.of,
                       .items_taken = t->items.found,
                       .items = t->items.of,
                       .secrets_found = t->secrets.found,
                       .secrets = t->secrets.of};
}

cub_progress cub_game_progress(const cub_game *game) {
    const game_state *s = game->state;
    return (cub_progress){.phase = (cub_phase)s->phase,
                          .phase_ticks = s->phase_age,
                          .level = s->level,
                          .tally = public_tally(&s->tally),
                          .previous_tally = public_tally(&s->previous_tally)};
}

cub_totals cub_game_totals(const cub_game *game) {
    const game_state *s = game->state;
    const level_tally all = tally_sum(&s->earlier_tallies, &s->tally);
    const bool is_over = s->phase == CUB_PHASE_LEAVING || s->phase == CUB_PHASE_FINISHED;
    return (cub_totals){.tally = public_tally(&all),
                        .levels = s->level - !is_over,
                        .deaths = s->deaths,
                        .score = s->inventory.score,
                        .difficulty = cub_game_difficulty(game)};
}

const char *cub_game_note(const cub_game *game, size_t index) {
    const char *hint = game->scene->hint;
    if (hint && index-- == 0) {
        return hint;
    }
    return index < game->journal->note_count ? game_tile(game, game->notes[index])->says : NULL;
}

size_t cub_game_enemy_count(const cub_game *game) {
    return game->scene->enemies.count;
}

bool cub_game_enemy(const cub_game *game, size_t index, cub_enemy *out) {
    static const cub_enemy_state states[] = {[ASLEEP] = CUB_ENEMY_ASLEEP,
                                             [CHASING] = CUB_ENEMY_CHASING,
                                             [ATTACKING] = CUB_ENEMY_ATTACKING,
                                             [FLINCHING] = CUB_ENEMY_FLINCHING,
                                             [DEAD] = CUB_ENEMY_DEAD};
    if (index >= cub_game_enemy_count(game)) {
        return false;
    }
    const enemy *e = &game->enemies[index];
    *out = (cub_enemy){.x = fixed_to_cells(e->at.x),
                       .y = fixed_to_cells(e->at.y),
                       .z = fixed_to_cells(enemy_altitude(game, e)),
                       .state = states[e->ai_state],
                       .state_ticks = enemy_ai_state_age(game, e),
                       .health = (uint32_t)MAX(e->health, 0),
                       .full_health = enemy_tile(game, e)->enemy.health,
                       .tile = e->tile,
                       .sees_player = e->sees_player && e->ai_state != DEAD};
    return true;
}

size_t cub_game_item_count(const cub_game *game) {
    return game->state->item_count;
}

bool cub_game_item(const cub_game *game, size_t index, cub_item *out) {
    if (index >= cub_game_item_count(game)) {
        return false;
    }
    const item it = items_get(game, (uint32_t)index);
    const pickup *gives = &it.tile->item.gives;
    *out = (cub_item){.x = fixed_to_cells(it.at.x),
                      .y = fixed_to_cells(it.at.y),
                      .z = floor_under(game, it.at),
                      .key = label_or_null(&gives->key),
                      .weapon = label_or_null(&gives->weapon),
                      .health = gives->health,
                      .armour = gives->armour,
                      .ammunition = gives->ammo,
                      .score = gives->score,
                      .tile = game_character(game, it.tile),
                      .is_taken = game->is_taken[index],
                      .was_dropped = index >= game->scene->items.count};
    return true;
}

size_t cub_game_missiles(const cub_game *game, cub_missile *missiles, size_t capacity) {
    size_t count = 0;
    for (uint32_t i = 0; i < game->layout.lengths[PART_MISSILES]; i++) {
        const missile *m = &game->missiles[i];
        if (m->shooter && count < capacity) {
            missiles[count] =
                (cub_missile){.x = fixed_to_cells(m->at.x),
                              .y = fixed_to_cells(m->at.y),
                              .velocity_x = fixed_to_cells(m->step.x * CUB_TICKS_PER_SECOND),
                              .velocity_y = fixed_to_cells(m->step.y * CUB_TICKS_PER_SECOND),
                              .enemy = m->shooter - 1,
                              .z = fixed_to_cells(m->altitude + STANDING),
                              .velocity_z = fixed_to_cells((fixed)m->climb * CUB_TICKS_PER_SECOND)};
        }
        count += m->shooter != 0;
    }
    return count;
}
