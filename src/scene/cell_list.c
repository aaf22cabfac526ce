#include "scene/cell_list.h"

uint32_t cell_list_find(const cell_list *list, int32_t x, int32_t y) {
    uint32_t first = 0;
    for (uint32_t count = list->count; count > 1; count -= count / 2) {
        const cell middle = list->cells[first + count / 2];
        first += middle.y < y || (middle.y == y && middle.x <= x) ? count / 2 : 0;
    }
    return first;
}

uint32_t cell_list_seek(const cell_list *list, cell c) {
    if (list->count == 0) {
        return 0;
    }
    // The search ends on the last cell that comes before `c`, unless none does.
    const uint32_t index = cell_list_find(list, c.x - 1, c.y);
    const cell found = list->cells[index];
    return index + (found.y < c.y || (found.y == c.y && found.x < c.x));
}

uint32_t cell_list_next_in(const cell_list *list, cell_box box, uint32_t from) {
    while (from < list->count && list->cells[from].y <= box.last.y) {
        const cell c = list->cells[from];
        if (c.y < box.first.y) {
            from = cell_list_seek(list, box.first);
        } else if (c.x < box.first.x) {
            from = cell_list_seek(list, (cell){box.first.x, c.y});
        } else if (c.x > box.last.x) {
            from = cell_list_seek(list, (cell){box.first.x, c.y + 1});
        } else {
            return from;
        }
    }
    return list->count;
}
