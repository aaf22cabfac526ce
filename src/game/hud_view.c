#include "game/hud_view.h"

#include "base/difficulty_names.h"
#include "game/totals.h"

static bool level_is_over(const game_state *s) {
    return s->phase == CUB_PHASE_LEAVING || s->phase == CUB_PHASE_FINISHED;
}

void hud_view_update(cub_game *game) {
    const game_state *s = game->state;
    const inventory_state *has = &s->inventory;
    game->shown_inventory =
        (inventory){has->health,       has->armour,          has->ammo,   has->score,
                    player_keys(game), player_weapons(game), has->wielded};
    const level_tally *t = level_is_over(s) ? &s->tally : &s->previous_tally;
    const char *title = level_is_over(s) ? game->scene->title : game->previous_title;
    game->shown_tally = (tally){title, t->enemies, t->items, t->secrets, t->ticks};
}

static void list_bosses(const cub_game *game, hud *h) {
    for (uint32_t i = 0; i < game->state->awake_count && h->boss_count < MAX_BOSS_BARS; i++) {
        const enemy *e = &game->enemies[game->awake[i]];
        const enemy_def *def = &enemy_tile(game, e)->enemy;
        if (def->boss) {
            h->bosses[h->boss_count++] =
                (boss_bar){def->boss, MIN((uint32_t)e->health, def->health), def->health};
        }
    }
}

hud hud_view(const cub_game *game) {
    static const progress of_phase[] = {[CUB_PHASE_PLAYING] = PROGRESS_PLAYING,
                                        [CUB_PHASE_DEAD] = PROGRESS_DEAD,
                                        [CUB_PHASE_LEAVING] = PROGRESS_LEAVING,
                                        [CUB_PHASE_FINISHED] = PROGRESS_FINISHED};
    const game_state *s = game->state;
    hud h = {
        .inventory = &game->shown_inventory,
        .progress = of_phase[s->phase],
        .progress_age = s->phase_age,
        .level = s->level,
        .tally = level_is_over(s) || s->has_just_arrived ? &game->shown_tally : NULL,
        .totals = totals_of(game),
        .difficulty = difficulty_names[s->difficulty],
        .weapon = game_hides_weapon(game, s->weapon) ? NULL : game_tile(game, s->weapon),
        .shot_age = s->shot_age,
        .raise_age = s->raise_age,
        .stride = s->stride,
        .pace = s->pace,
        .hit_age = s->hit_age,
        .hurt_age = s->hurt_age,
        .hurt_from = s->hurt_from,
        .hurt_streak = game->journal->hurt_streak,
        .message = (message_kind)s->message,
        .message_tile = game_tile(game, s->message_tile),
        .gained = s->gained,
        .message_age = s->message_age,
    };
    list_bosses(game, &h);
    return h;
}

const char *hud_view_words(const cub_game *game) {
    const tile *t = game_tile(game, game->state->words_tile);
    return t && game->state->words_age < words_ticks(t->says) ? t->says : NULL;
}
