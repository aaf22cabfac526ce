#include "game/seen_marks.h"

#include "scene/distance_field.h"

static const tile *tile_at(const cub_game *game, cell c) {
    return scene_tile(game->scene, c.x, c.y);
}

// A secret door is marked just when a wall would be, or the gap would give it away.
static void mark_with_walls(cub_game *game, cell c) {
    journal_mark_seen(game, c);
    for (int32_t i = 0; i < 9; i++) {
        const cell next = {c.x + i % 3 - 1, c.y + i / 3 - 1};
        const tile *t = tile_at(game, next);
        const bool shares_side = i % 2 == 1;
        if (tile_is_wall(t) || t->secret || (shares_side && tile_has_panel(t))) {
            journal_mark_seen(game, next);
        }
    }
}

// A floor that is unseen among seen ones, as in the thin shadow of a pillar.
static bool is_speckle(const cub_game *game, cell c) {
    if (!tile_is_clear(tile_at(game, c)) || journal_has_seen(game, c)) {
        return false;
    }
    int32_t sides = 0;
    int32_t floors = 0;
    for (face side = 0; side < FACE_COUNT; side++) {
        const cell next = cell_beside(c, side);
        sides += journal_has_seen(game, next);
        floors += journal_has_seen(game, next) && tile_is_clear(tile_at(game, next));
    }
    return sides >= 3 && floors >= 2;
}

// A speckle has at most one unseen side, so speckles form a chain that never branches.
static void fill_speckles(cub_game *game, cell c) {
    while (is_speckle(game, c)) {
        mark_with_walls(game, c);
        face side = 0;
        while (side < FACE_COUNT - 1 && journal_has_seen(game, cell_beside(c, side))) {
            side++;
        }
        c = cell_beside(c, side);
    }
}

void seen_marks_add_new(cub_game *game, cell c) {
    if (!tile_is_clear(tile_at(game, c))) {
        journal_mark_seen(game, c);
        return;
    }
    mark_with_walls(game, c);
    for (int32_t i = 0; i < 9; i++) {
        fill_speckles(game, (cell){c.x + i % 3 - 1, c.y + i / 3 - 1});
    }
}
