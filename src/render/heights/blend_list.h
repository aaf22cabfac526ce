// What must be blended over the opaque surfaces, in the order that the wedges met it. For any one
// pixel that is from near to far, so the list is drawn backwards: the painter's algorithm.
#pragma once

#include "render/heights/vertical_face.h"

// The open space that a wedge crosses between two edges. It clips the sprites that stand in it.
typedef struct stretch {
    edge_scale entry, exit;
    int32_t low, high;
    double reach; // if it has no exit: the depth beyond which no sprite of the map is high enough
} stretch;

typedef struct blend_item {
    column_range columns;
    uint32_t first_row; // its place in the list's `top` and `bottom`
    uint16_t leg;
    bool is_face;
    union {
        vertical_face face; // that can be seen through
        stretch stretch;
    };
} blend_item;

enum { BLEND_ITEMS = 8192, BLEND_LEGS = 512, BLEND_COLUMNS = 128 * SLAB_COLUMNS, LEG_HINTS = 256 };

typedef struct blend_list {
    // Items are numbered as they come. Only those from `first` up to `end` are kept.
    uint32_t met, first, end;
    bool overflowed; // one of those did not fit
    uint32_t count, leg_count, column_count;
    blend_item items[BLEND_ITEMS];
    leg legs[BLEND_LEGS];
    uint16_t leg_hints[LEG_HINTS]; // by a hash of a leg: where it may be in `legs`
    // A kernel may read a group's worth before an item's first column, and after its last.
    int16_t top[BLEND_COLUMNS + 2 * GROUP_COLUMNS], bottom[BLEND_COLUMNS + 2 * GROUP_COLUMNS];
} blend_list;

void blend_list_begin(blend_list *list, uint32_t first, uint32_t end);

void blend_list_add_face(blend_list *list, const leg *l, region r, const vertical_face *f);
void blend_list_add_stretch(blend_list *list, const leg *l, region r, const stretch *s);

static inline region blend_item_region(const blend_list *list, const blend_item *item) {
    return (region){item->columns, &list->top[item->first_row], &list->bottom[item->first_row]};
}
