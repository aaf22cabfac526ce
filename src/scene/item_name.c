#include "scene/item_name.h"

bool label_set_has(const label_set *set, const label *name) {
    for (uint32_t i = 0; i < set->count; i++) {
        if (label_equals(&set->items[i], name)) {
            return true;
        }
    }
    return false;
}

bool label_set_add(label_set *set, const label *name) {
    if (label_set_has(set, name)) {
        return false;
    }
    set->items[set->count++] = *name;
    return true;
}
