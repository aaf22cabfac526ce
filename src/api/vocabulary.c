// The calls that list the words of the format.
#include "format/parse/elements.h"
#include "format/parse/properties.h"
#include "internal/document.h"

// The kinds that a TILE line can name are numbered from 0. TILE_KIND_COUNT after the last.
static tile_kind kind_at(size_t index) {
    tile_kind kind = 0;
    while (kind < TILE_KIND_COUNT && (!tile_kind_name(kind) || index-- > 0)) {
        kind++;
    }
    return kind;
}

cub_word cub_vocabulary_element(size_t index) {
    if (index >= ELEMENT_COUNT) {
        return (cub_word){0};
    }
    const element *e = &element_table[index];
    return (cub_word){e->identifier, e->example, .is_required = index < REQUIRED_ELEMENTS};
}

cub_word cub_vocabulary_kind(size_t index) {
    const tile_kind kind = kind_at(index);
    return (cub_word){.name = kind < TILE_KIND_COUNT ? tile_kind_name(kind) : NULL};
}

cub_word cub_vocabulary_property(size_t index) {
    const property *p = property_at(index);
    if (!p) {
        return (cub_word){0};
    }
    cub_word word = {.name = p->name, .example = p->example};
    for (size_t i = 0; kind_at(i) < TILE_KIND_COUNT; i++) {
        word.kinds |= p->kinds & KIND(kind_at(i)) ? 1U << i : 0;
    }
    return word;
}
