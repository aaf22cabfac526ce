// cub3D SCENE.cub: play in a window, or with --save write the first frame instead.
// cub3D FILE.save: likewise, from a saved game.
// cub3D FILE.demo: watch.
#include "cub3D/commands/play.h"

#include "common/errors.h"
#include "common/files/canonical_path.h"
#include "common/frames/frame_files.h"
#include "common/game/save_file.h"
#include "player/key_help.h"

#include <string.h>

#define SAVED_FRAME "cub3D.bmp"

static bool take_sensitivity(option_arg arg, void *member) {
    const char *expected = "a number from 0.01 to 100";
    double *sensitivity = member;
    if (!option_reals(arg, expected, sensitivity, 1)) {
        return false;
    }
    if (*sensitivity < 0.01 || *sensitivity > 100) {
        option_refuse(arg, expected);
        return false;
    }
    return true;
}

static bool take_mouse(option_arg arg, void *member) {
    static const char *const ways[] = {"capture", "follow"};
    size_t index = 0;
    const bool known = option_choice(arg, ways, COUNT_OF(ways), &index);
    *(bool *)member = index == 1;
    return known;
}

static bool save_first_frame(const loaded_game *loaded, cub_renderer_options frame) {
    const frame_files files = {.picture = SAVED_FRAME, .format = CUB_BMP};
    loaded_game_size_frame(loaded, &frame);
    if (!frame_files_save(&files, loaded->game, frame)) {
        return false;
    }
    loaded_game_warn(loaded);
    return true;
}

static bool play_loaded(loaded_game *loaded, const invocation *c) {
    const play_settings *s = c->settings;
    if (s->difficulty.is_given) {
        cub_game_set_difficulty(loaded->game, s->difficulty.value);
    }
    if (s->save) {
        return save_first_frame(loaded, c->frame);
    }
    if (s->window.at_title && !loaded_game_is_game(loaded)) {
        fail("--title needs a game, and '%s' has no item, enemy or exit", c->operands[0]);
        hint("leave it out to walk about in the scene");
        return false;
    }
    recording recorder = {0};
    session playing = {
        .loaded = loaded, .options = c->scene.options, .recording = s->record ? &recorder : NULL};
    const bool played = (!s->record || recording_open(&recorder, s->record, loaded)) &&
                        window_run(&playing, c->frame, s->window);
    recording_close(&recorder);
    return played;
}

// Saves name levels as they were loaded. Those of a stock game are to outlive this copy of the
// stock, so it is loaded again by its stock path. A demo keeps the path that the user gave.
static bool needs_stock_path(const loaded_game *loaded, const play_settings *s,
                             char path[PATH_MAX]) {
    return !s->save && !s->record && !loaded->save && loaded_game_is_game(loaded) &&
           canonical_path(loaded->path, path) && path[0] != '/' && strcmp(path, loaded->path) != 0;
}

static bool play_scene(const invocation *c) {
    loaded_game loaded;
    const char *path = c->operands[0];
    bool opened = save_file_is_named(path) ? loaded_game_open_save(&loaded, path, &c->scene.options)
                                           : loaded_game_open(&loaded, path, &c->scene.options);
    char stock_path[PATH_MAX];
    if (opened && needs_stock_path(&loaded, c->settings, stock_path)) {
        loaded_game_close(&loaded);
        opened = loaded_game_open(&loaded, stock_path, &c->scene.options);
    }
    const bool played = opened && play_loaded(&loaded, c);
    loaded_game_close(&loaded);
    return played;
}

static bool watch_demo(const invocation *c) {
    const play_settings *s = c->settings;
    playback p;
    session watching = {.loaded = &p.loaded, .watched = &p};
    const bool watched = playback_open(&p, c->operands[0], &c->scene.options) &&
                         window_run(&watching, c->frame, s->window);
    playback_close(&p);
    return watched;
}

const char *play_option_against_title(const play_settings *s) {
    return s->save ? "save" : s->record ? "record" : s->difficulty.is_given ? "difficulty" : NULL;
}

static bool may_open_title(const play_settings *s, const char *path) {
    if (playback_is_named(path) || save_file_is_named(path)) {
        fail("--title needs a game's first level, and '%s' is not a scene", path);
        hint("leave it out, or name that level");
        return false;
    }
    if (play_option_against_title(s)) {
        fail("--%s starts the game at once, so there is no title", play_option_against_title(s));
        hint("leave it out, or leave out --title");
        return false;
    }
    return true;
}

static exit_status play(const invocation *c) {
    const play_settings *s = c->settings;
    const bool is_demo = playback_is_named(c->operands[0]);
    if (is_demo && (s->save || s->record)) {
        fail("--%s needs a scene, and '%s' is a demo", s->save ? "save" : "record", c->operands[0]);
        hint("'cub3D replay' writes a demo's frames to files");
        return EXIT_FAILED;
    }
    if (s->save && s->record) {
        fail("--save opens no window, so there is nothing for --record to record");
        hint("leave one of them out");
        return EXIT_FAILED;
    }
    if (s->difficulty.is_given && (is_demo || save_file_is_named(c->operands[0]))) {
        fail("--difficulty is for a new game, and '%s' has its own", c->operands[0]);
        hint("leave it out, or name the game's first level");
        return EXIT_FAILED;
    }
    if (s->window.at_title && !may_open_title(s, c->operands[0])) {
        return EXIT_FAILED;
    }
    return (is_demo ? watch_demo(c) : play_scene(c)) ? EXIT_OK : EXIT_FAILED;
}

const option play_options[] = {
    {"save", NULL, "write the first frame to " SAVED_FRAME ", with no window", option_take_flag,
     offsetof(play_settings, save), 0},
    {"record", "FILE.demo", "write the game to a demo", option_take_text,
     offsetof(play_settings, record), 0},
    {"title", NULL, "open a game on its title", option_take_flag,
     offsetof(play_settings, window.at_title), 0},
    DIFFICULTY_OPTION(offsetof(play_settings, difficulty)),
    {"sensitivity", "N", "how fast the mouse turns; 1 is 0.1 degrees a pixel", take_sensitivity,
     offsetof(play_settings, window.sensitivity), 0},
    {"mouse", "WAY", "capture the pointer, or follow it where it cannot be\ncaptured", take_mouse,
     offsetof(play_settings, window.mouse_follows), 0},
    {"mute", NULL, "play no sound", option_take_flag, offsetof(play_settings, window.mute), 0},
    {0},
};

#define HELP_ROW(key, gap, meaning) "  " key gap "  " meaning "\n"

const command play_command = {
    .name = "",
    .usage = "SCENE.cub",
    .summary = "Play a scene in a window.",
    .details = "It is reloaded when you save it. Name a .demo file instead to watch that,\n"
               "or a .save file to play on from there.\n"
               "\n"
               "Keys, by their place on a US keyboard:\n" KEYS(HELP_ROW),
    .required = "scene",
    .options = play_options,
    .settings_size = sizeof(play_settings),
    .reads_scenes = true,
    .may_guess = true,
    .draws_frames = true,
    .run = play,
};
