#include "game/enemies/enemy_lists.h"

// Where an index is, or belongs, in the list of those that are awake.
static uint32_t awake_position(const enemy_pool *h, uint32_t index) {
    uint32_t first = 0;
    for (uint32_t end = h->awake_count; first < end;) {
        const uint32_t middle = first + (end - first) / 2;
        if (h->awake[middle] < index) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

void enemy_lists_add_awake(enemy_pool *h, uint32_t index) {
    const uint32_t at = awake_position(h, index);
    memmove(&h->awake[at + 1], &h->awake[at], (h->awake_count - at) * sizeof *h->awake);
    h->awake[at] = index;
    h->awake_count++;
}

void enemy_lists_move_to_dead(enemy_pool *h, uint32_t index) {
    const uint32_t from = awake_position(h, index);
    h->awake_count--;
    memmove(&h->awake[from], &h->awake[from + 1], (h->awake_count - from) * sizeof *h->awake);

    cell_list *where = &h->dead_cells;
    const cell c = vec2_cell(h->enemies[index].at);
    const uint32_t to = cell_list_seek(where, c);
    memmove(&h->dead[to + 1], &h->dead[to], (where->count - to) * sizeof *h->dead);
    memmove(&where->cells[to + 1], &where->cells[to], (where->count - to) * sizeof c);
    h->dead[to] = index;
    where->cells[to] = c;
    where->count++;
}

uint32_t enemy_search_sleeper(const enemy_search *s, uint32_t from) {
    uint32_t i = cell_list_next_in(s->starts, s->box, from);
    while (i < s->starts->count && s->enemy_pool->enemies[i].ai_state != ASLEEP) {
        i = cell_list_next_in(s->starts, s->box, i + 1);
    }
    return i;
}

enemy_search enemy_search_begin(const enemy_pool *h, const cub_scene *scene, cell_box box) {
    enemy_search s = {h, &scene->enemies, .box = box};
    s.sleeper = enemy_search_sleeper(&s, 0);
    return s;
}
