#include "game/enemies/enemy_lists.h"

// Where an index is, or belongs, in the list of those that are awake.
static uint32_t awake_position(const cub_game *game, uint32_t index) {
    uint32_t first = 0;
    for (uint32_t end = game->state->awake_count; first < end;) {
        const uint32_t middle = first + (end - first) / 2;
        if (game->awake[middle] < index) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

void enemy_lists_add_awake(cub_game *game, uint32_t index) {
    uint32_t *awake = game->awake;
    const uint32_t at = awake_position(game, index);
    memmove(&awake[at + 1], &awake[at], (game->state->awake_count - at) * sizeof *awake);
    awake[at] = index;
    game->state->awake_count++;
}

void enemy_lists_move_to_dead(cub_game *game, uint32_t index) {
    game_state *s = game->state;
    const uint32_t from = awake_position(game, index);
    s->awake_count--;
    memmove(&game->awake[from], &game->awake[from + 1], (s->awake_count - from) * sizeof index);

    const cell_list where = enemy_dead_cells(game);
    const cell c = vec2_cell(game->enemies[index].at);
    const uint32_t to = cell_list_seek(&where, c);
    memmove(&game->dead[to + 1], &game->dead[to], (where.count - to) * sizeof index);
    memmove(&where.cells[to + 1], &where.cells[to], (where.count - to) * sizeof c);
    game->dead[to] = index;
    where.cells[to] = c;
    s->dead_count++;
}

uint32_t enemy_search_sleeper(const enemy_search *s, uint32_t from) {
    const cell_list *starts = &s->game->scene->enemies;
    uint32_t i = cell_list_next_in(starts, s->box, from);
    while (i < starts->count && s->game->enemies[i].ai_state != ASLEEP) {
        i = cell_list_next_in(starts, s->box, i + 1);
    }
    return i;
}

enemy_search enemy_search_begin(const cub_game *game, cell_box box) {
    enemy_search s = {game, .box = box};
    s.sleeper = enemy_search_sleeper(&s, 0);
    return s;
}
