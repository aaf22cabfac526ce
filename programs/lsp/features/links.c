#include "lsp/features/links.h"

#include "internal/count_of.h"

#include <string.h>
#include <strings.h>

const char *link_counterpart(const char *property) {
    static const char *const ends[][2] = {
        {"sends", "receives"}, {"receives", "sends"}, {"link", "link"}, {"teleport", "teleport"}};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (strcmp(property, ends[i][0]) == 0) {
            return ends[i][1];
        }
    }
    return NULL;
}

bool link_joins(const cub_declaration *a, const cub_declaration *b) {
    const char *counterpart = link_counterpart(a->name);
    return counterpart && strcmp(counterpart, b->name) == 0 && *a->value &&
           strcasecmp(a->value, b->value) == 0;
}

bool link_reaches(const cub_declaration *property, const cub_tile_declaration *tile) {
    for (size_t i = 0; link_counterpart(property->name) && i < tile->property_count; i++) {
        if (link_joins(property, &tile->properties[i])) {
            return true;
        }
    }
    return false;
}

bool link_joins_tiles(const cub_tile_declaration *a, const cub_tile_declaration *b) {
    for (size_t i = 0; i < a->property_count; i++) {
        if (link_reaches(&a->properties[i], b)) {
            return true;
        }
    }
    return false;
}
