#include "goal.h"

#include "game/item_list.h"
#include "navigation.h"

typedef struct choice {
    cell goal;
    uint32_t steps; // UINT32_MAX until there is a goal
} choice;

static void consider(choice *best, cell goal, uint32_t steps) {
    if (steps < best->steps) {
        *best = (choice){goal, steps};
    }
}

static choice nearest_item(const flow_field *t, const cub_game *game, bool keys_only) {
    choice best = {.steps = UINT32_MAX};
    for (uint32_t i = 0; i < game->state->item_count; i++) {
        const item it = items_get(game, i);
        if (!game->is_taken[i] && (!keys_only || it.tile->item.gives.key.letters[0])) {
            consider(&best, vec2_cell(it.at), flow_field_steps(t, vec2_cell(it.at)));
        }
    }
    return best;
}

static choice nearest_enemy(const flow_field *t, const cub_game *game, bool awake_only) {
    choice best = {.steps = UINT32_MAX};
    for (uint32_t i = 0; i < game->scene->enemies.count; i++) {
        const enemy *e = &game->enemies[i];
        if (e->ai_state != DEAD && (!awake_only || e->ai_state != ASLEEP)) {
            consider(&best, vec2_cell(e->at), flow_field_steps(t, vec2_cell(e->at)));
        }
    }
    return best;
}

// The flow field leaves exits out, so it is the cells beside one that count.
static choice nearest_exit(const flow_field *t, const cub_scene *scene) {
    choice best = {.steps = UINT32_MAX};
    for (int32_t y = 0; y < scene->grid.height; y++) {
        for (int32_t x = 0; x < scene->grid.width; x++) {
            const cell beside[] = {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}};
            for (int i = 0; i < 4 && scene_tile(scene, x, y)->kind == TILE_EXIT; i++) {
                consider(&best, (cell){x, y}, flow_field_steps(t, beside[i]));
            }
        }
    }
    return best;
}

static bool settle(choice c, cell *goal) {
    *goal = c.goal;
    return c.steps != UINT32_MAX;
}

bool goal_choose(bot *b, const cub_game *game, cell *goal) {
    const flow_field *t = &b->flow_field;
    navigation_flood_fill(t, game, b->skill->seeks_secrets ? SECRETS_OPENED : SECRETS_AVOIDED);
    if (settle(nearest_enemy(t, game, true), goal) || settle(nearest_item(t, game, false), goal) ||
        settle(nearest_enemy(t, game, false), goal) || settle(nearest_exit(t, game->scene), goal)) {
        return true;
    }
    // The way on must be hidden.
    navigation_flood_fill(t, game, SECRETS_OPENED);
    return settle(nearest_item(t, game, true), goal) || settle(nearest_exit(t, game->scene), goal);
}
