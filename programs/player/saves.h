// When the game in the window is saved, and the list of its saves for the menu.
//
// A call that saves returns NULL, or a sentence for the player about why it did not. That lasts
// until the next call.
#pragma once

#include "common/game/loaded_game.h"
#include "player/storage/save_folder.h"

enum { SAVES_SENTENCE_BYTES = 200, SLOT_TIME_BYTES = sizeof "31 Dec 2026, 23:59" + 8 };

typedef struct saves {
    save_folder folder;
    const cub_renderer_options *look; // of the pictures
    uint32_t playthrough;
    bool is_new_game;
    // Until the player does something, nothing is saved by itself. So a look at a scene does not
    // become the game that Continue resumes.
    bool is_touched;
    uint64_t kept_ticks; // of the latest automatic save
    int told_error;      // automatic saves fail quietly while it stays the same
    bool was_held_back;  // from leaving this level, by a save that failed
    char sentence[SAVES_SENTENCE_BYTES];

    // As of `saves_list`. The slots are in the order of the list.
    save_list list;
    cub_slot *slots;
    char (*times)[SLOT_TIME_BYTES];
} saves;

// Begins with the game in `loaded`. It must be closed, and `look` must last until then.
void saves_open(saves *s, const loaded_game *loaded, const cub_renderer_options *look);
void saves_close(saves *s);

// Another game has begun: from the save at `from`, or afresh if that is NULL.
void saves_follow(saves *s, const loaded_game *loaded, const char *from);

// These three save by themselves: before a tick that has input, after a change of level, and before
// the game is left.
const char *saves_touch(saves *s, const loaded_game *loaded);
const char *saves_enter_level(saves *s, const loaded_game *loaded);
const char *saves_leave(saves *s, const loaded_game *loaded);

// The player has asked for a manual or a quick save. `replaced` is a listed save, or NULL.
const char *saves_add(saves *s, const loaded_game *loaded, cub_slot_kind kind,
                      const listed_save *replaced);
const char *saves_delete(saves *s, const listed_save *unwanted);

// Reads the folders again. The slots and the list of the call before end here.
const char *saves_list(saves *s, const loaded_game *loaded);

// Finds the quick save to load, among those of the episode in play. False if there is none.
bool saves_find_quick(const saves *s, const loaded_game *loaded, char path[PATH_MAX]);
