#include "cub3D/stock/tile_listing.h"

#include "common/files/canonical_path.h"
#include "common/terminal.h"
#include "internal/checker.h"
#include "internal/count_of.h"
#include "internal/program_parts.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const cub_tile_declaration *find_tile(const cub_document *document, char character) {
    const cub_tile_declaration *tile;
    for (size_t i = 0; (tile = cub_document_tile(document, i)); i++) {
        if (tile->character == character) {
            break;
        }
    }
    return tile;
}

// Whether a property is worth its room in a line of summary.
static bool is_telling(const cub_tile_declaration *tile, const char *name) {
    static const char *const names[] = {
        "texture", "opens",    "secret", "solid", "light", "key",  "weapon", "held",
        "health",  "armour",   "ammo",   "score", "drops", "next", "sends",  "receives",
        "link",    "teleport", "mirror", "bars",  "rises", "says"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return strcmp(tile->kind, "floor") == 0 &&
           (strcmp(name, "floor") == 0 || strcmp(name, "ceiling") == 0 ||
            strcmp(name, "damage") == 0);
}

static void print_property(const char *name, const char *prefix, const char *value) {
    const char *quote = strpbrk(value, " \t") ? "\"" : "";
    printf(" %s%s%s%s", name, *value ? "=" : "", quote, prefix);
    terminal_write(stdout, value);
    fputs(quote, stdout);
}

void tile_listing_print(const cub_document *document) {
    const cub_tile_declaration *tile;
    for (size_t i = 0; (tile = cub_document_tile(document, i)); i++) {
        if (!tile->element) {
            continue;
        }
        printf("%c  %-7s", tile->character, tile->kind);
        for (size_t j = 0; j < tile->property_count; j++) {
            const cub_declaration *property = &tile->properties[j];
            if (is_telling(tile, property->name)) {
                print_property(property->name, "", path_file_name(property->value));
            }
        }
        putchar('\n');
    }
    fputs("\nFree characters:", stdout);
    for (int c = '!'; c <= '~'; c++) {
        if (!find_tile(document, (char)c)) {
            printf(" %c", c);
        }
    }
    putchar('\n');
}

// What follows `stock:` for the file that a property names, or NULL if it names none in the stock.
static const char *name_in_stock(const cub_declaration *property, char real[PATH_MAX]) {
    char path[PATH_MAX];
    char folder[PATH_MAX];
    const int folder_length = (int)(path_file_name(property->file) - property->file);
    if (!strchr(property->value, '.') || !cub_stock_find("stock:", path, sizeof path) ||
        !realpath(path, folder)) {
        return NULL;
    }
    snprintf(path, sizeof path, "%.*s%s", folder_length, property->file, property->value);
    const size_t length = strlen(folder);
    const bool is_inside =
        realpath(path, real) && strncmp(real, folder, length) == 0 && real[length] == '/';
    return is_inside ? real + length + 1 : NULL;
}

bool tile_listing_print_line(const cub_document *document, char character) {
    const cub_tile_declaration *tile = find_tile(document, character);
    if (!tile || !tile->element) {
        return false;
    }
    printf("TILE %c %s", character, tile->kind);
    for (size_t i = 0; i < tile->property_count; i++) {
        const cub_declaration *property = &tile->properties[i];
        char real[PATH_MAX];
        const char *name = name_in_stock(property, real);
        print_property(property->name, name ? "stock:" : "", name ? name : property->value);
    }
    putchar('\n');
    return true;
}
