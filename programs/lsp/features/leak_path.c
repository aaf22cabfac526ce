#include "lsp/features/leak_path.h"

#include "lsp/features/cursor.h"

#include <string.h>

// A path through a maze has thousands of turns. Those nearest to the hole help most.
enum { MAX_TURNS = 30 };

static const cub_leak *leak_of(const cub_document *document, const cub_finding *finding) {
    const cub_leak *leak;
    for (size_t i = 0; (leak = cub_document_leak(document, i)); i++) {
        if (leak->hole.line == finding->line && leak->hole.column == finding->column) {
            break;
        }
    }
    return strcmp(finding->code, "map-open") == 0 ? leak : NULL;
}

// The cells are listed from the hole, so the player goes from each to the one before it.
static const char *heading_from(const cub_leak *leak, size_t index) {
    const cub_map_position from = leak->cells[index];
    const cub_map_position to = leak->cells[index - 1];
    return to.x > from.x ? "east" : to.x < from.x ? "west" : to.y > from.y ? "south" : "north";
}

static void prepend(json_t *places, open_file *file, cub_map_position cell, json_t *message) {
    json_t *range = text_buffer_range(&file->text, cells_extent(file->document, cell, 1));
    json_array_insert_new(places, 0,
                          json_pack("{s{ss so} so}", "location", "uri", file->uri, "range", range,
                                    "message", message));
}

json_t *leak_path_places(open_file *file, const cub_finding *finding) {
    const cub_leak *leak = leak_of(file->document, finding);
    if (!leak) {
        return NULL;
    }
    json_t *places = json_array();
    const size_t start = leak->cell_count - 1;
    prepend(places, file, leak->cells[0],
            json_string(start > 0 ? "and leaves the map here" : "the player starts at the hole"));
    size_t turns = 0;
    for (size_t i = 1; i < start; i++) {
        const char *heading = heading_from(leak, i);
        if (strcmp(heading, heading_from(leak, i + 1)) != 0 && ++turns <= MAX_TURNS) {
            prepend(places, file, leak->cells[i], json_sprintf("turns %s here", heading));
        }
    }
    if (start > 0) {
        const char *heading = heading_from(leak, start);
        prepend(places, file, leak->cells[start],
                turns > MAX_TURNS
                    ? json_sprintf("the player starts here, goes %s, and after turn %zu", heading,
                                   turns - MAX_TURNS)
                    : json_sprintf("the player starts here and goes %s", heading));
    }
    return places;
}
