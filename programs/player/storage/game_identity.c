#include "player/storage/game_identity.h"

#include "internal/program_parts.h"
#include "player/storage/user_folders.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STOCK "stock:"

enum { LONGEST_STEM = 32 };

// 64-bit FNV-1a. The names of folders depend on it, so it can never change.
static uint64_t hash_text(const char *prefix, const char *text) {
    uint64_t hash = 0xCBF29CE484222325;
    const char *const parts[] = {prefix, text};
    for (size_t i = 0; i < 2; i++) {
        for (const char *byte = parts[i]; *byte; byte++) {
            hash = (hash ^ (uint8_t)*byte) * 0x100000001B3;
        }
    }
    return hash;
}

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// A link in the last place is not followed: the level's own paths start from the link's folder.
static bool resolve(const char *path, char real[PATH_MAX]) {
    char in_stock[PATH_MAX];
    path = cub_stock_find(path, in_stock, sizeof in_stock) ? in_stock : path;
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)(file_name(path) - path), path);
    return realpath(folder, real) && path_append(real, file_name(path));
}

// NULL unless a real path is inside the stock.
static const char *within_stock(const char *real) {
    char found[PATH_MAX];
    char stock[PATH_MAX];
    if (!cub_stock_find(STOCK, found, sizeof found) || !realpath(found, stock)) {
        return NULL;
    }
    const size_t length = strlen(stock);
    return strncmp(real, stock, length) == 0 && real[length] == '/' ? real + length + 1 : NULL;
}

uint64_t level_identity(const char *path) {
    char real[PATH_MAX];
    if (!resolve(path, real)) {
        return hash_text("", path);
    }
    const char *inside = within_stock(real);
    return inside ? hash_text(STOCK, inside) : hash_text("", real);
}

void game_folder_name(const cub_campaign *campaign, char name[GAME_FOLDER_NAME_BYTES]) {
    cub_episode first;
    cub_campaign_episode(campaign, 0, &first);
    const char *stem = file_name(first.path);
    size_t length = 0;
    for (; length < LONGEST_STEM && stem[length] && stem[length] != '.'; length++) {
        const bool is_plain = isalnum((uint8_t)stem[length]) || (length > 0 && stem[length] == '-');
        name[length] = (char)(is_plain ? stem[length] : '_');
    }
    snprintf(name + length, GAME_FOLDER_NAME_BYTES - length, "%s%016" PRIx64, length ? "-" : "",
             level_identity(first.path));
}
