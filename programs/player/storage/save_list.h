// The saves that a game's folder holds, the newest first.
#pragma once

#include "player/storage/save_name.h"

#include <time.h>

typedef struct listed_save {
    char file[NAME_MAX + 1];
    save_name name;
    time_t time;
    cub_save *save;           // NULL if it cannot be read
    char *fault;              // and then this says why
    cub_save_summary summary; // or else these two say what it holds
    uint32_t episode;
} listed_save;

typedef struct save_list {
    listed_save *items;
    size_t count;
} save_list;

// A folder that is missing has none. False if some are left out, and errno says why. Release the
// list even then.
bool save_list_read(save_list *list, const char *folder, const cub_campaign *campaign);
void save_list_release(save_list *list);
