#include "game/level.h"

#include <stdio.h>

#include "game/enemies/ai.h"
#include "game/events.h"
#include "game/items.h"
#include "game/player/inventory.h"

bool level_create(cub_game *game) {
    const cub_scene *scene = game->scene;
    if (scene->is_game) {
        items_create(&game->items, &game->memory, scene);
        game->bursts = arena_alloc(&game->memory, MOST_BURSTS, sizeof *game->bursts);
    }
    return doors_create(&game->doors, &game->memory, scene) &&
           enemies_create(&game->enemy_pool, &game->memory, scene) && !game->memory.failed;
}

static void start_tally(tally *t, const cub_scene *scene) {
    *t = (tally){.enemies.of = scene->enemies.count, .items.of = scene->items.count};
    snprintf(t->title, sizeof t->title, "%s", scene->title);
    for (uint32_t i = 0; i < scene->doors.count; i++) {
        const cell c = scene->doors.cells[i];
        t->secrets.of += scene_tile(scene, c.x, c.y)->secret;
    }
}

static void lay_out(cub_game *game) {
    const cub_scene *scene = game->scene;
    items_reset(&game->items, scene);
    enemies_reset(&game->enemy_pool, scene);
    memset(game->missiles, 0, sizeof game->missiles);
    game->bursts_ended = game->bursts_begun;
    start_tally(&game->tally, scene);
}

void level_restart(cub_game *game) {
    const uint32_t level = game->hud.level;
    game->player = player_at(game->scene->spawn);
    doors_reset(&game->doors);
    game->inventory = game->at_entry; // they share their lists of names, which only grow
    game->reloading = 0;
    game->hud = (hud){.level = level,
                      .shot_age = LONG_AGO,
                      .hit_age = LONG_AGO,
                      .hurt_age = LONG_AGO,
                      .message_age = LONG_AGO};
    events_occasion(game, OCCASION_START);
    if (game->scene->is_game) {
        game->hud.inventory = &game->inventory;
        inventory_equip(game, level == 1);
        lay_out(game);
    }
}

// With room for every name that one more level can declare.
static bool copy_names(arena *storage, label_set *to, const label_set *from) {
    *to = (label_set){arena_alloc(storage, from->count + TILE_COUNT, sizeof(label)), from->count};
    for (uint32_t i = 0; to->items && i < from->count; i++) {
        to->items[i] = from->items[i];
    }
    return to->items != NULL;
}

bool level_copy_inventory(cub_game *game, inventory *to, const inventory *from) {
    *to = *from;
    return copy_names(&game->memory, &to->keys, &from->keys) &&
           copy_names(&game->memory, &to->weapons, &from->weapons);
}

bool level_enter(cub_game *game, const cub_game *before) {
    const inventory start = {.health = FULL_HEALTH};
    if (!level_copy_inventory(game, &game->at_entry, before ? &before->inventory : &start)) {
        return false;
    }
    game->hud.level = before ? before->hud.level + 1 : 1;
    game->noise_count = 0;
    if (before) {
        game->at_entry.keys.count =
            before->exit->exit.leaves_keys ? 0 : before->inventory.keys.count;
        game->tick = before->tick;
        game->held = before->held;
        game->rng_state = before->rng_state;
        game->tally_before = before->tally;
    }
    level_restart(game);
    game->hud.tally = before ? &game->tally_before : NULL;
    return true;
}

void level_watch_exits(cub_game *game) {
    const cell c = vec2_cell(game->player.now.at);
    const tile *t = scene_tile(game->scene, c.x, c.y);
    if (t->kind != TILE_EXIT) {
        return;
    }
    game->exit = t;
    game->hud.progress = t->exit.next ? PROGRESS_LEAVING : PROGRESS_FINISHED;
    game->hud.progress_age = 0;
    game->hud.tally = &game->tally;
    if (!t->exit.next) {
        events_occasion(game, OCCASION_FINISH);
    }
}
