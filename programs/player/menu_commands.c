#include "player/menu_commands.h"

#include "common/errors.h"
#include "common/files/canonical_path.h"
#include "common/findings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define NO_MEMORY "There is not enough memory."

static const loaded_game *loaded_of(const app *a) {
    return a->session->loaded;
}

// Other running copies change the folder too, so it is read whenever the menu opens.
static const char *list_saves(app *a) {
    cub_menu_set_slots(a->menu, NULL, 0);
    const char *failure = saves_list(&a->saves, loaded_of(a));
    cub_menu_set_slots(a->menu, a->saves.slots, a->saves.list.count);
    return failure;
}

// Continue passes over such a save, and must not seem to have lost it.
static const char *mention_faulty_save(const saves *s) {
    if (s->list.count == 0 || !s->list.items[0].fault) {
        return NULL;
    }
    warning("cannot read the latest save, '%s': %s", s->list.items[0].path, s->list.items[0].fault);
    return "The latest save cannot be read. The list of saves says why.";
}

void menu_open(app *a, cub_menu_page page) {
    const bool has_saves = page == CUB_MENU_TITLE || page == CUB_MENU_IN_GAME;
    const char *failure = has_saves ? list_saves(a) : NULL;
    a->overlay.is_paused = false;
    a->navigation.held = CUB_NO_CONTROL;
    overlay_clear_message(&a->overlay);
    cub_menu_open(a->menu, app_game(a), page);
    app_tell(a, failure);
    if (page == CUB_MENU_TITLE) {
        app_tell(a, mention_faulty_save(&a->saves));
    }
}

void menu_mention_edited_level(app *a) {
    // The terminal has the whole warning, but a player may not be looking there.
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(loaded_of(a)->report, i)); i++) {
        if (strcmp(f->code, "save-differs") == 0) {
            app_tell(a, "This level was edited after the save, so it starts afresh.");
        }
    }
}

// ---- Leaving a game -----------------------------------------------------------------------------

// False if the game could not be saved. The player is told that once, and may then insist.
static bool leave_game(app *a) {
    const char *failure = saves_leave(&a->saves, loaded_of(a));
    if (failure) {
        char words[2 * SAVES_SENTENCE_BYTES];
        snprintf(words, sizeof words, "%s Choose again to leave it unsaved.", failure);
        app_tell(a, words);
    }
    return !failure;
}

// A demo holds one game. Returns a sentence for the player, or NULL.
static const char *end_recording(app *a) {
    if (!a->session->recording) {
        return NULL;
    }
    session_end(a->session);
    if (a->session->has_failed) {
        return NULL;
    }
    const char *words = "The recording is saved, and ends here: a demo holds one game.";
    fprintf(stderr, "%s\n", words);
    return words;
}

// `from` is the path of its save, or NULL.
static void enter_game(app *a, const char *from) {
    saves_follow(&a->saves, loaded_of(a), from);
    cub_menu_close(a->menu);
    a->overlay.is_paused = false;
    overlay_clear_message(&a->overlay);
    audio_stop_sounds(a->audio);
    app_enter_scene(a);
}

static void tell_why_not_loaded(app *a, const next_game *next) {
    const cub_finding *f = NULL;
    for (size_t i = 0; next && next->status == CUB_INVALID && (!f || f->level != CUB_ERROR); i++) {
        if (!(f = cub_report_finding(next->loaded.report, i))) {
            break;
        }
    }
    char *words;
    if (!f || asprintf(&words, "Cannot load it: %s.", f->message) < 0) {
        app_tell(a, NO_MEMORY);
        return;
    }
    warning("cannot load '%s'", next->path);
    findings_print(stderr, next->loaded.report);
    app_tell(a, words);
    free(words);
}

// The game in the window stays unless the next one has loaded. This takes over `next`.
static bool may_switch_to(app *a, next_game *next) {
    if (next && next->status == CUB_OK) {
        next->status = loaded_game_join(&next->loaded, loaded_of(a)->campaign);
    }
    const bool is_loaded = next && next->status == CUB_OK;
    if (!is_loaded) {
        tell_why_not_loaded(a, next);
    }
    if (!is_loaded || !leave_game(a)) {
        next_game_destroy(next);
        return false;
    }
    return true;
}

static void mention_loaded_save(app *a) {
    const cub_save_summary save = cub_save_summarize(loaded_of(a)->save);
    const uint64_t seconds = save.ticks / CUB_TICKS_PER_SECOND;
    char *words;
    if (asprintf(&words, "Loaded: %s, %" PRIu64 ":%02" PRIu64 ".", save.title, seconds / 60,
                 seconds % 60) >= 0) {
        app_tell(a, words);
        free(words);
    }
}

static void load(app *a, const char *path) {
    next_game *next = next_game_restore(path, &a->session->options);
    if (!may_switch_to(a, next)) {
        return;
    }
    const bool was_touched = a->saves.is_touched;
    const char *recorded = end_recording(a);
    session_replace(a->session, next);
    overlay_clear_faults(&a->overlay);
    enter_game(a, next->path);
    // The game that was left has just been saved. If the player has gone back on it, Continue
    // should not return to it.
    a->saves.is_touched =
        was_touched && save_name_parse(path_file_name(next->path)).kind != CUB_SLOT_LEVEL_START;
    loaded_game_warn(loaded_of(a));
    mention_loaded_save(a);
    menu_mention_edited_level(a);
    app_tell(a, recorded);
}

// Starts the campaign in the window again, or else another. `page` opens over it.
static void start_afresh(app *a, const char *other, cub_difficulty difficulty, cub_menu_page page) {
    next_game *next = other ? next_game_start(other, &a->session->options) : NULL;
    if (other ? !may_switch_to(a, next) : !leave_game(a)) {
        return;
    }
    const char *recorded = end_recording(a);
    // A reload that failed is still owed to the same campaign.
    if (next || session_is_waiting(a->session)) {
        overlay_clear_faults(&a->overlay);
    }
    if (next) {
        session_replace(a->session, next);
    } else if (!session_restart(a->session)) {
        app_tell(a, NO_MEMORY);
        return;
    }
    cub_game_set_difficulty(app_game(a), difficulty);
    enter_game(a, NULL);
    if (page != CUB_MENU_TITLE) {
        audio_play(a->audio, app_game(a));
    }
    menu_open(a, page);
    app_tell(a, recorded);
}

static void start_episode(app *a, uint32_t index, cub_difficulty difficulty) {
    cub_episode episode;
    if (cub_campaign_episode(loaded_of(a)->campaign, index, &episode)) {
        start_afresh(a, episode.is_current ? NULL : episode.path, difficulty, CUB_MENU_OPENING);
    }
}

// ---- Commands -----------------------------------------------------------------------------------

static void change_saves(app *a, const char *failure, const char *success) {
    const char *listing_failure = list_saves(a);
    app_tell(a, failure ? failure : listing_failure ? listing_failure : success);
}

void menu_obey(app *a, cub_menu_command command) {
    saves *s = &a->saves;
    const listed_save *slot = command.slot < s->list.count ? &s->list.items[command.slot] : NULL;
    switch (command.kind) {
    case CUB_MENU_NOTHING:
    case CUB_MENU_RESUME:
        break;
    case CUB_MENU_NEW_GAME:
        start_episode(a, command.episode, command.difficulty);
        break;
    case CUB_MENU_LOAD:
        if (slot) {
            load(a, slot->path);
        }
        break;
    case CUB_MENU_SAVE:
        change_saves(a, saves_add(s, loaded_of(a), CUB_SLOT_MANUAL, slot), "Saved.");
        break;
    case CUB_MENU_DELETE:
        change_saves(a, slot ? saves_delete(s, slot) : NULL, NULL);
        break;
    case CUB_MENU_APPLY_SETTINGS:
        app_change_settings(a, cub_menu_settings(a->menu));
        break;
    case CUB_MENU_TO_TITLE:
        start_afresh(a, NULL, CUB_DIFFICULTY_NORMAL, CUB_MENU_TITLE);
        break;
    case CUB_MENU_QUIT:
        a->quit = leave_game(a);
        break;
    }
}

void menu_quick_save(app *a) {
    const char *failure = saves_add(&a->saves, loaded_of(a), CUB_SLOT_QUICK, NULL);
    app_tell(a, failure ? failure : "Saved.");
    app_restart_clock(a);
}

void menu_quick_load(app *a) {
    char path[PATH_MAX];
    if (saves_find_quick(&a->saves, loaded_of(a), path)) {
        load(a, path);
    } else {
        app_tell(a, "This episode has no quick save yet.");
    }
}
