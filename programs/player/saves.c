#include "player/saves.h"

#include "common/errors.h"
#include "common/files/canonical_path.h"
#include "player/storage/game_identity.h"
#include "player/storage/save_picture.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { NO_HOME = -1, MOST_TICKS_DEAD = 10 * CUB_TICKS_PER_SECOND };

void saves_follow(saves *s, const loaded_game *loaded, const char *from) {
    save_folder now;
    save_folder_open(&now, loaded->campaign, s->folder.run);
    if (strcmp(now.path, s->folder.path) != 0) {
        now.spared = s->folder.spared;
        save_folder_close(&s->folder);
        s->folder = now;
    }
    const uint32_t earlier = from ? save_name_parse(path_file_name(from)).playthrough : 0;
    s->playthrough = earlier ? earlier : save_name_new_id();
    s->is_new_game = !from;
    s->is_touched = s->was_held_back = false;
    s->kept_ticks = UINT64_MAX;
}

void saves_open(saves *s, const loaded_game *loaded, const cub_renderer_options *look) {
    *s = (saves){.look = look};
    save_folder_open(&s->folder, loaded->campaign, save_name_new_id());
    // A demo that is being recorded may start from it.
    s->folder.spared = loaded->save_path ? path_file_name(loaded->save_path) : NULL;
    saves_follow(s, loaded, loaded->save_path);
}

static void release_slots(saves *s) {
    for (size_t i = 0; s->slots && i < s->list.count; i++) {
        free((void *)s->slots[i].picture.pixels);
    }
    free(s->slots);
    free(s->times);
    s->slots = NULL;
    s->times = NULL;
    save_list_release(&s->list);
}

void saves_close(saves *s) {
    release_slots(s);
    save_folder_close(&s->folder);
}

// ---- Saving -------------------------------------------------------------------------------------

// The terminal gets the folder too.
static const char *explain(saves *s, const char *what, int error) {
    if (error == NO_HOME) {
        warning("cannot %s: neither XDG_STATE_HOME nor HOME is an absolute path", what);
    } else {
        warning("cannot %s in '%s': %s", what, s->folder.path, strerror(error));
    }
    snprintf(s->sentence, sizeof s->sentence, "Cannot %s: %s.", what,
             error == NO_HOME ? "there is no home folder" : strerror(error));
    return s->sentence;
}

// Returns 0, NO_HOME or an errno. `game` is NULL if there was no memory for it.
static int store(saves *s, const loaded_game *loaded, const cub_game *game, cub_slot_kind kind) {
    if (!game || !s->folder.path[0]) {
        return game ? NO_HOME : ENOMEM;
    }
    if (!save_folder_add(&s->folder, loaded->campaign, game, kind, s->playthrough, *s->look)) {
        return errno;
    }
    save_folder_prune(&s->folder, loaded->campaign);
    s->told_error = 0;
    return 0;
}

static const char *tell_once(saves *s, int error) {
    const bool is_news = error && error != s->told_error;
    s->told_error = error;
    return is_news ? explain(s, "save the game", error) : NULL;
}

const char *saves_touch(saves *s, const loaded_game *loaded) {
    if (s->is_touched || !loaded_game_is_game(loaded)) {
        return NULL;
    }
    s->is_touched = true;
    if (!s->is_new_game) {
        return NULL;
    }
    // Ticks have run since the first level began, so its start is made again.
    cub_game *start;
    if (cub_campaign_start(loaded->campaign, &start) == CUB_OK) {
        cub_game_set_difficulty(start, cub_game_difficulty(loaded->game));
    }
    const int error = store(s, loaded, start, CUB_SLOT_LEVEL_START);
    cub_game_destroy(start);
    return tell_once(s, error);
}

const char *saves_enter_level(saves *s, const loaded_game *loaded) {
    s->is_touched = true;
    s->was_held_back = false;
    return tell_once(s, store(s, loaded, loaded->game, CUB_SLOT_LEVEL_START));
}

static bool is_dead(const cub_game *game) {
    return cub_game_progress(game).phase == CUB_PHASE_DEAD;
}

// A copy in which the player has pressed the key that starts the level again. NULL without memory.
static cub_game *restarted(const cub_game *dead) {
    cub_game *game;
    cub_game_clone(dead, &game);
    for (uint32_t tick = 0; game && is_dead(game) && tick < MOST_TICKS_DEAD; tick++) {
        cub_game_step(game, &(cub_input){.buttons = tick % 2 ? CUB_USE : 0});
    }
    return game;
}

static bool is_lack_of_home(int error) {
    return error == NO_HOME || error == ENOENT || error == ENOTDIR || error == EACCES ||
           error == EPERM || error == EROFS;
}

const char *saves_leave(saves *s, const loaded_game *loaded) {
    const uint64_t ticks = cub_game_ticks(loaded->game);
    if (!s->is_touched || ticks == s->kept_ticks || !loaded_game_is_game(loaded)) {
        return NULL;
    }
    cub_game *alive = is_dead(loaded->game) ? restarted(loaded->game) : NULL;
    const int error = store(s, loaded, alive ? alive : loaded->game, CUB_SLOT_AUTOMATIC);
    cub_game_destroy(alive);
    s->kept_ticks = error ? s->kept_ticks : ticks;
    // The player can make room on a disk, and so hears of that again before anything is lost.
    if (!s->was_held_back && !is_lack_of_home(error)) {
        s->told_error = 0;
    }
    s->was_held_back = error != 0;
    return tell_once(s, error);
}

const char *saves_add(saves *s, const loaded_game *loaded, cub_slot_kind kind,
                      const listed_save *replaced) {
    if (is_dead(loaded->game)) {
        return "You cannot save while you are dead.";
    }
    if (replaced && replaced->fault) {
        return "A save that cannot be read is never replaced.";
    }
    const int error = store(s, loaded, loaded->game, kind);
    if (error) {
        s->told_error = error;
        return explain(s, "save the game", error);
    }
    return replaced ? saves_delete(s, replaced) : NULL;
}

const char *saves_delete(saves *s, const listed_save *unwanted) {
    return save_folder_remove(unwanted) ? NULL : explain(s, "delete a save", errno);
}

// ---- Listing ------------------------------------------------------------------------------------

static cub_slot slot_of(const listed_save *item, char time[SLOT_TIME_BYTES]) {
    struct tm local;
    if (!localtime_r(&item->time, &local) ||
        strftime(time, SLOT_TIME_BYTES, "%e %b %Y, %H:%M", &local) == 0) {
        time[0] = '\0';
    }
    cub_slot slot = {.kind = item->name.kind,
                     .episode = item->episode,
                     .summary = item->summary,
                     .fault = item->fault,
                     .time = time + strspn(time, " ")};
    char path[PATH_MAX];
    save_folder_picture_path(item, path);
    slot.picture = save_picture_read(path);
    return slot;
}

const char *saves_list(saves *s, const loaded_game *loaded) {
    release_slots(s);
    if (!s->folder.path[0]) {
        return NULL;
    }
    int error = save_list_read_game(&s->list, loaded->campaign) ? 0 : errno;
    s->slots = calloc(s->list.count + 1, sizeof *s->slots);
    s->times = calloc(s->list.count + 1, sizeof *s->times);
    if (!s->slots || !s->times) {
        release_slots(s);
        error = ENOMEM;
    }
    tzset();
    for (size_t i = 0; i < s->list.count; i++) {
        s->slots[i] = slot_of(&s->list.items[i], s->times[i]);
    }
    // Where the folder cannot even exist, it is the attempt to save that says so.
    return error && error != ENOTDIR && error != s->told_error ? explain(s, "list the saves", error)
                                                               : NULL;
}

// This copy's own comes before one of this playthrough, and that before any other.
static int closeness(const saves *s, const listed_save *item) {
    return item->name.kind != CUB_SLOT_QUICK          ? 0
           : item->name.run == s->folder.run          ? 3
           : item->name.playthrough == s->playthrough ? 2
                                                      : 1;
}

bool saves_find_quick(const saves *s, const loaded_game *loaded, char path[PATH_MAX]) {
    save_list list;
    save_list_read_episode(&list, loaded->campaign, episode_current(loaded->campaign));
    int best = 0;
    for (size_t i = 0; i < list.count; i++) {
        const listed_save *item = &list.items[i];
        if (closeness(s, item) > best) {
            snprintf(path, PATH_MAX, "%s", item->path);
            best = closeness(s, item);
        }
    }
    save_list_release(&list);
    return best > 0;
}
