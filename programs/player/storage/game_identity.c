#include "player/storage/game_identity.h"

#include "common/files/canonical_path.h"
#include "player/storage/user_folders.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

enum { LONGEST_STEM = 32, FOLDER_NAME_BYTES = 64 };

// 64-bit FNV-1a. The names of folders depend on it, so it can never change.
uint64_t level_identity(const char *path) {
    char canonical[PATH_MAX];
    uint64_t hash = 0xCBF29CE484222325;
    for (const char *at = canonical_path(path, canonical) ? canonical : path; *at; at++) {
        hash = (hash ^ (uint8_t)*at) * 0x100000001B3;
    }
    return hash;
}

uint32_t episode_current(const cub_campaign *campaign) {
    uint32_t index = 0;
    for (cub_episode e; cub_campaign_episode(campaign, index, &e) && !e.is_current;) {
        index++;
    }
    return index;
}

// The level's name, for people, and then its identity.
static void name_folder(const char *level, char name[FOLDER_NAME_BYTES]) {
    char canonical[PATH_MAX];
    const char *stem = path_file_name(canonical_path(level, canonical) ? canonical : level);
    size_t length = 0;
    for (; length < LONGEST_STEM && stem[length] && stem[length] != '.'; length++) {
        const bool is_plain = isalnum((uint8_t)stem[length]) || (length > 0 && stem[length] == '-');
        name[length] = (char)(is_plain ? stem[length] : '_');
    }
    snprintf(name + length, FOLDER_NAME_BYTES - length, "%s%016" PRIx64, length ? "-" : "",
             level_identity(level));
}

bool episode_folder(const cub_campaign *campaign, uint32_t index, char path[PATH_MAX]) {
    cub_episode episode;
    if (!cub_campaign_episode(campaign, index, &episode)) {
        return false;
    }
    char name[FOLDER_NAME_BYTES];
    name_folder(episode.path, name);
    return user_folder_for_state(path) && path_append(path, name);
}
