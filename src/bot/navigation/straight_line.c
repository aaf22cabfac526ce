#include "bot/navigation/straight_line.h"

#include <stdlib.h>

#include "bot/navigation/traversal.h"
#include "game/doors.h"

enum { SAMPLE_SPACING = CELL / 4, MARGIN = BODY_RADIUS + CELL / 20 };

static bool is_plain(const cub_game *game, cell c, const tile *start) {
    const tile *t = tile_at(game->scene, c);
    if (t->kind == TILE_DOOR) {
        return door_lets_pass(game, c);
    }
    if (t->kind == TILE_ITEM && label_is_set(&t->sends)) {
        return game->is_taken[cell_list_find(&game->scene->items, c.x, c.y)];
    }
    return !tile_is_obstacle(t) && !tile_is_trigger(t) && (!tile_is_lift(t) || t == start) &&
           !traversal_rooted_enemy(game, c);
}

bool straight_line_is_open(const cub_game *game, vec2 from, vec2 to) {
    const world w = game_world(game);
    const cell own = vec2_cell(from);
    const tile *start = tile_at(game->scene, own);
    const vec2 line = vec2_subtract(to, from);
    const fixed samples = vec2_rough_length(line) / SAMPLE_SPACING + 1;
    fixed floor = world_floor(&w, own);
    for (fixed i = 1; i <= samples; i++) {
        const vec2 at = vec2_add(from, vec2_scale(line, i, samples));
        for (int corner = 0; corner < 4; corner++) {
            const vec2 offset = {corner % 2 ? MARGIN : -MARGIN, corner / 2 ? MARGIN : -MARGIN};
            const cell c = vec2_cell(vec2_add(at, offset));
            if (cell_equals(c, own)) {
                continue;
            }
            const height_range room = world_range(&w, c);
            if (!is_plain(game, c, start) || llabs(room.floor - floor) > STEP_HEIGHT ||
                room.ceiling - MAX(room.floor, floor) < STANDING_HEIGHT) {
                return false;
            }
        }
        floor = world_floor(&w, vec2_cell(at));
    }
    return true;
}
