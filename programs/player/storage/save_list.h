// The saves that the folders of a game's episodes hold, the newest first.
#pragma once

#include "player/storage/save_name.h"

#include <time.h>

typedef struct listed_save {
    char *path;
    uint32_t episode; // whose folder it is in
    save_name name;
    time_t time;
    cub_save *save;           // NULL if it cannot be read
    char *fault;              // and then this says why
    cub_save_summary summary; // or else this says what it holds
} listed_save;

typedef struct save_list {
    listed_save *items;
    size_t count;
} save_list;

// A folder that is missing has none. False if some are left out, and errno says why. Release the
// list even then.
bool save_list_read_episode(save_list *list, const cub_campaign *campaign, uint32_t episode);
bool save_list_read_game(save_list *list, const cub_campaign *campaign);
void save_list_release(save_list *list);
