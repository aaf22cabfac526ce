// Completion of the names of channels and pairs.
#include "lsp/features/completion/items.h"
#include "lsp/features/links.h"

#include <string.h>
#include <strings.h>

enum { MAX_DETAIL = 64 };

static bool is_offered(const item_list *list, const char *name) {
    for (size_t i = 0; i < json_array_size(list->items); i++) {
        const json_t *label = json_object_get(json_array_get(list->items, i), "label");
        if (strcasecmp(json_string_value(label), name) == 0) {
            return true;
        }
    }
    return false;
}

static void add_values_of(item_list *list, const char *from, const char *property) {
    cub_document *document = list->file->document;
    const uint32_t line =
        cub_document_position(document, (size_t)(from - list->file->text.bytes)).line;
    const cub_tile_declaration *tile;
    for (size_t i = 0; (tile = cub_document_tile(document, i)); i++) {
        for (size_t j = 0; j < tile->property_count; j++) {
            const cub_declaration *p = &tile->properties[j];
            const bool is_being_typed =
                p->range.start.line == line && strcmp(p->file, list->file->path) == 0;
            if (strcmp(p->name, property) == 0 && *p->value && !is_being_typed &&
                !is_offered(list, p->value)) {
                char detail[MAX_DETAIL];
                snprintf(detail, sizeof detail, "TILE %c %s %s", tile->character, tile->kind,
                         p->name);
                items_add(list, from, p->value, ITEM_REFERENCE, detail);
            }
        }
    }
}

void items_add_link_names(item_list *list, const char *from, const char *property) {
    const char *counterpart = link_counterpart(property);
    if (counterpart) {
        add_values_of(list, from, counterpart);
        add_values_of(list, from, property);
    }
}
