#include "player/storage/game_identity.h"

#include "common/files/canonical_path.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

enum { LONGEST_STEM = 32 };

// 64-bit FNV-1a. The names of folders depend on it, so it can never change.
uint64_t level_identity(const char *path) {
    char canonical[PATH_MAX];
    uint64_t hash = 0xCBF29CE484222325;
    for (const char *at = canonical_path(path, canonical) ? canonical : path; *at; at++) {
        hash = (hash ^ (uint8_t)*at) * 0x100000001B3;
    }
    return hash;
}

void game_folder_name(const cub_campaign *campaign, char name[GAME_FOLDER_NAME_BYTES]) {
    cub_episode first;
    cub_campaign_episode(campaign, 0, &first);
    char canonical[PATH_MAX];
    const char *stem =
        path_file_name(canonical_path(first.path, canonical) ? canonical : first.path);
    size_t length = 0;
    for (; length < LONGEST_STEM && stem[length] && stem[length] != '.'; length++) {
        const bool is_plain = isalnum((uint8_t)stem[length]) || (length > 0 && stem[length] == '-');
        name[length] = (char)(is_plain ? stem[length] : '_');
    }
    snprintf(name + length, GAME_FOLDER_NAME_BYTES - length, "%s%016" PRIx64, length ? "-" : "",
             level_identity(first.path));
}
