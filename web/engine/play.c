// Loads, restores, steps and restarts the game that the page shows.
#include "play.h"

#include "internal/preview.h"
#include "level.h"
#include "report.h"
#include "save.h"

// A game in one version of a level's text.
typedef struct version {
    cub_campaign *campaign;
    cub_game *game;
    cub_pose spawn;
    const char *hint; // as the scene has it
    size_t guesses;
    bool has_one_player; // so the spawn is no guess
} version;

static version shown, next;

// Each level is a campaign of its own, so that an edit loads nothing else. Saves and menus need the
// episode's first level too, and this is it. NULL while that is the level on show.
static cub_campaign *episode, *next_episode;

// Half-typed text may wall the player in, or take away their weapon. So while edits add faults,
// the version before them is kept, and each reload starts from it. Playing discards it.
static version kept;
// The cells that the map has gained at its left and top edges since then.
static int32_t kept_columns, kept_rows;

const cub_game *play_game(void) {
    return shown.game;
}

static void discard(version *v) {
    cub_game_destroy(v->game);
    cub_campaign_destroy(v->campaign);
    *v = (version){0};
}

static void discard_kept(void) {
    discard(&kept);
    kept_columns = kept_rows = 0;
}

static void keep_shown(int32_t columns, int32_t rows) {
    if (!kept.game) {
        kept = shown;
        shown = (version){0};
    }
    kept_columns = columns;
    kept_rows = rows;
}

// Loads a level, or answers with the error. The game on show goes on until one of the calls
// below, so the page may first fetch files that the level lacked, and prepare it again.
cub_status FOR_PAGE(prepare)(const char *path, cub_rules rules) {
    discard(&next);
    cub_report *report;
    if (cub_report_create(NULL, &report) != CUB_OK) {
        return CUB_NO_MEMORY;
    }
    cub_status status = load_guessing(path, rules, report, &next.campaign);
    if (status == CUB_OK) {
        status = cub_campaign_start(next.campaign, &next.game);
    }
    if (status == CUB_OK) {
        next.spawn = cub_game_pose(next.game);
        next.hint = cub_preview_hint(next.campaign);
        next.guesses = cub_report_guesses(report, NULL);
        next.has_one_player = !cub_report_guesses(report, "player-missing") &&
                              !cub_report_guesses(report, "player-multiple");
    }
    answer_error(report);
    cub_report_destroy(report);
    return status;
}

// The prepared level is an episode's first, for `restore` or `join_episode`.
void FOR_PAGE(set_aside)(void) {
    cub_campaign_destroy(next_episode);
    next_episode = next.campaign;
    next.campaign = NULL;
    discard(&next);
}

// Takes over `*first`, which may be NULL.
static void take_episode(cub_campaign **first) {
    discard_kept();
    cub_campaign_destroy(episode);
    episode = *first;
    *first = NULL;
}

static void show_next(void) {
    discard(&shown);
    shown = next;
    next = (version){0};
    cub_preview_set_episode(shown.game, episode ? episode : shown.campaign);
    cub_game_explore(shown.game);
}

// An episode that is reached from a game's menu stays part of that game.
static cub_status join_game_on_show(cub_campaign *first) {
    return shown.game ? cub_campaign_join(first, episode ? episode : shown.campaign) : CUB_OK;
}

// Starts a new game in the prepared level.
cub_status FOR_PAGE(start)(cub_difficulty difficulty, bool is_from_menu) {
    cub_status status = cub_game_set_difficulty(next.game, difficulty);
    if (status == CUB_OK && is_from_menu) {
        status = join_game_on_show(next.campaign);
    }
    if (status == CUB_OK) {
        take_episode(&(cub_campaign *){NULL});
        show_next();
    }
    return status;
}

// The level on show is a later one of the episode that was set aside.
void FOR_PAGE(join_episode)(void) {
    take_episode(&next_episode);
    cub_preview_set_episode(shown.game, episode);
}

// The prepared level is the save's. If it `is_later`, its episode's first has been set aside.
cub_status FOR_PAGE(restore)(const char *text, bool is_later) {
    cub_report *report;
    if (cub_report_create(NULL, &report) != CUB_OK) {
        return CUB_NO_MEMORY;
    }
    cub_save *save;
    cub_game *game;
    cub_status status = save_from_text(text, report, &save);
    if (status == CUB_OK) {
        status = join_game_on_show(is_later ? next_episode : next.campaign);
    }
    if (status == CUB_OK) {
        status = cub_save_restore(save, next.campaign, report, &game);
    }
    if (status == CUB_OK) {
        cub_game_destroy(next.game);
        next.game = game;
        take_episode(is_later ? &next_episode : &(cub_campaign *){NULL});
        show_next();
        if (has_finding(report, "save-differs")) {
            answer_flag("startsAfresh");
        }
    }
    answer_error(report);
    cub_save_destroy(save);
    cub_report_destroy(report);
    return status;
}

// The prepared level is the one that the exit leads to.
cub_status FOR_PAGE(travel)(void) {
    cub_status status = cub_game_copy(next.game, shown.game);
    if (status == CUB_OK) {
        status = cub_preview_travel(next.game, next.campaign);
    }
    if (status == CUB_OK) {
        discard_kept();
        if (!episode) {
            take_episode(&shown.campaign);
        }
        show_next();
    }
    return status;
}

static bool has_spawn_moved(const version *old, int32_t columns, int32_t rows) {
    if (old->has_one_player && !next.has_one_player) {
        return false;
    }
    return next.spawn.x != old->spawn.x + columns || next.spawn.y != old->spawn.y + rows ||
           next.spawn.heading != old->spawn.heading;
}

// The prepared level is an edit of the one on show, whose map has gained `columns` at its left edge
// and `rows` at its top. The player stays in place, unless the edit has moved the spawn.
cub_status FOR_PAGE(reload)(int32_t columns, int32_t rows) {
    const version *old = kept.game ? &kept : &shown;
    columns += kept_columns;
    rows += kept_rows;
    cub_status status = cub_game_copy(next.game, old->game);
    if (status == CUB_OK) {
        status = cub_preview_reload(next.game, next.campaign, columns, rows);
    }
    if (status != CUB_OK) {
        return status;
    }
    if (has_spawn_moved(old, columns, rows)) {
        cub_preview_restart(next.game);
    }
    if (next.guesses > old->guesses) {
        keep_shown(columns, rows);
    } else {
        discard_kept();
    }
    show_next();
    return CUB_OK;
}

void FOR_PAGE(restart)(void) {
    cub_preview_restart(shown.game);
    cub_game_explore(shown.game);
    if (kept.game) {
        cub_preview_restart(kept.game);
    }
}

// The angles are in degrees, and the stick is from -1 to 1.
void FOR_PAGE(step)(uint32_t buttons, double turn, double look, double advance, double sidestep) {
    discard_kept();
    cub_game_step(shown.game, &(cub_input){.buttons = buttons,
                                           .turn = (int32_t)(turn * CUB_UNIT),
                                           .look = (int32_t)(look * CUB_UNIT),
                                           .advance = (int32_t)(advance * CUB_UNIT),
                                           .sidestep = (int32_t)(sidestep * CUB_UNIT)});
    cub_game_explore(shown.game);
}

const char *FOR_PAGE(destination)(void) {
    return cub_game_destination(shown.game);
}

const char *FOR_PAGE(hint)(void) {
    return shown.hint;
}

cub_status FOR_PAGE(set_hint)(const char *hint) {
    return cub_preview_set_hint(shown.campaign, hint);
}

bool FOR_PAGE(is_guessed)(void) {
    return shown.guesses > 0;
}

void FOR_PAGE(progress)(void) {
    // A plain room is part of a game if an exit has led to it.
    if (episode || cub_scene_is_game(cub_game_scene(shown.game))) {
        answer_flag("isGame");
    }
    const cub_phase phase = cub_game_progress(shown.game).phase;
    if (phase == CUB_PHASE_DEAD) {
        answer_flag("isDead");
    } else if (phase == CUB_PHASE_FINISHED) {
        answer_flag("isFinished");
    }
    answer_number("ticks", (double)cub_game_ticks(shown.game));
}

void FOR_PAGE(episodes)(void) {
    const cub_campaign *first = episode ? episode : shown.campaign;
    answer_episodes(first);
    cub_episode each;
    for (size_t i = 0; cub_campaign_episode(first, i, &each); i++) {
        if (each.is_current) {
            answer_text("current", each.path);
        }
    }
}
