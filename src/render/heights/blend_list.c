#include "render/heights/blend_list.h"

#include <string.h>

void blend_list_begin(blend_list *list, uint32_t first, uint32_t end) {
    list->first = first;
    list->end = end;
    list->met = list->count = list->leg_count = list->column_count = 0;
    list->overflowed = false;
    memset(list->leg_hints, 0, sizeof list->leg_hints);
}

// If a hint is wrong the leg is listed a second time, which only costs time.
static uint16_t leg_index(blend_list *list, const leg *l) {
    const uint32_t x = (uint32_t)(int32_t)l->camera.eye.x;
    const uint32_t y = (uint32_t)(int32_t)l->camera.eye.y;
    uint16_t *hint = &list->leg_hints[(x * 37 + y) % LEG_HINTS];
    if (*hint >= list->leg_count || !legs_look_alike(&list->legs[*hint], l)) {
        *hint = (uint16_t)list->leg_count++;
        list->legs[*hint] = *l;
    }
    return *hint;
}

// NULL if the item is not kept.
static blend_item *add(blend_list *list, const leg *l, region r) {
    const uint32_t number = list->met++;
    if (number < list->first || number >= list->end) {
        return NULL;
    }
    const uint32_t columns = (uint32_t)(r.columns.right - r.columns.left);
    if (list->count == BLEND_ITEMS || list->leg_count == BLEND_LEGS ||
        list->column_count + columns > BLEND_COLUMNS) {
        list->overflowed = true;
        return NULL;
    }
    blend_item *item = &list->items[list->count++];
    item->columns = r.columns;
    item->first_row = GROUP_COLUMNS + list->column_count;
    item->leg = leg_index(list, l);
    memcpy(&list->top[item->first_row], r.top, columns * sizeof *r.top);
    memcpy(&list->bottom[item->first_row], r.bottom, columns * sizeof *r.bottom);
    list->column_count += columns;
    return item;
}

void blend_list_add_face(blend_list *list, const leg *l, region r, const vertical_face *f) {
    blend_item *item = add(list, l, r);
    if (item) {
        item->is_face = true;
        item->face = *f;
    }
}

void blend_list_add_stretch(blend_list *list, const leg *l, region r, const stretch *s) {
    blend_item *item = add(list, l, r);
    if (item) {
        item->is_face = false;
        item->stretch = *s;
    }
}
