#include "bot/navigation/timing.h"

#include "bot/navigation/traversal.h"

static bool is_timed_gate(const tile *t) {
    return t->kind == TILE_DOOR && tile_is_receiver(t) && t->door.wait > 0;
}

static bool is_timed_lift(const cub_game *game, uint32_t index) {
    const lift_state *l = &game->lifts[index];
    const tile *t = tile_at(game->scene, l->at);
    const fixed end = l->wants_top ? t->platform.rises : 0;
    return tile_is_receiver(t) && (l->ticks_left > 0 || game->lift_rises[index].now != end);
}

bool timed_gate_is_open(const cub_game *game) {
    bool any = false;
    for (uint32_t i = 0; i < game->state->busy_door_count; i++) {
        any |= is_timed_gate(tile_at(game->scene, game->scene->doors.cells[game->busy_doors[i]]));
    }
    return any;
}

bool mechanisms_are_busy(const cub_game *game) {
    bool any = timed_gate_is_open(game);
    for (uint32_t i = 0; i < game->state->busy_lift_count; i++) {
        any |= is_timed_lift(game, game->busy_lifts[i]);
    }
    return any;
}

bool cell_is_timed(const cub_game *game, cell c) {
    const tile *t = tile_at(game->scene, c);
    return is_timed_gate(t) || (tile_is_lift(t) && is_timed_lift(game, lift_index(game, c)));
}

uint32_t mechanisms_longest_wait(const cub_scene *scene) {
    fixed longest = 0;
    for (const tile *t = scene->tiles; t < scene->tiles + TILE_COUNT; t++) {
        if (tile_is_lift(t)) {
            longest =
                MAX(longest, 3 * t->platform.rises * CELL / t->platform.speed + t->platform.wait);
        } else if (is_timed_gate(t)) {
            longest = MAX(longest, t->door.wait);
        }
    }
    return ticks_in(longest);
}
