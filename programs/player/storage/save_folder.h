// An episode's folder of saves, which several running copies of cub3D may share.
//
// No file in it is ever rewritten. Each save gets a new name, and only once that is safe on the
// disk are older ones removed. So neither a kill, a full disk nor another copy can spoil a save.
//
// These calls print nothing. One that returns false leaves the cause in errno.
#pragma once

#include "player/storage/save_list.h"

typedef struct save_folder {
    char path[PATH_MAX]; // empty if the user has no home
    uint32_t run;
    int lock; // a file, in which each running copy that has saved locks the byte at its `run`
    const char *spared; // the name of a file that is not to be pruned, or NULL
} save_folder;

// Nothing is made until the first save. The folder must be closed.
void save_folder_open(save_folder *f, const cub_campaign *campaign, uint32_t run);
void save_folder_close(save_folder *f);

void save_folder_picture_path(const listed_save *save, char path[PATH_MAX]);

// Adds a save, with a picture that is drawn with the options `look`.
bool save_folder_add(save_folder *f, const cub_campaign *campaign, const cub_game *game,
                     cub_slot_kind kind, uint32_t playthrough, cub_renderer_options look);

// Removes a save and its picture. It is no failure if they have gone already.
bool save_folder_remove(const listed_save *save);

// Removes the saves that are not worth keeping, unless their copy of cub3D is still running.
void save_folder_prune(const save_folder *f, const cub_campaign *campaign);
