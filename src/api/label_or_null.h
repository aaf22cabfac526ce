// A name as the public structs give it.
#pragma once

#include "scene/item_name.h"

static inline const char *label_or_null(const label *name) {
    return label_is_set(name) ? name->letters : NULL;
}
