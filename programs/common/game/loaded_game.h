// A campaign, the game that is played in it, and the files that they were read from.
// A tick or a reload may change the game's scene, so keep no pointer to that.
#pragma once

#include "common/files/file_watcher.h"
#include "cub3d.h"

typedef struct loaded_game {
    const char *path;          // of the first level
    cub_scene_options options; // the caller's, with `reader`
    cub_reader reader;         // fills `files`
    file_watcher files;        // all that the campaign has read
    cub_report *report;        // of the latest load
    cub_campaign *campaign;
    cub_game *game;
    bool has_joined;       // its name and its episodes are not those of its own files
    bool explores;         // see `loaded_game_keep_exploring`
    const char *save_path; // NULL unless the game was opened from a save
    cub_save *save;        // likewise; it owns `path` and what `options` points to
} loaded_game;

// Starts a game in the scene at `path`. If a file is faulty, its findings follow `Error`. Close the
// game even then. It must not move, and `path` and what `options` points to must outlive it.
bool loaded_game_open(loaded_game *s, const char *path, const cub_scene_options *options);
// Likewise, but goes on from the save at `path`.
bool loaded_game_open_save(loaded_game *s, const char *path, const cub_scene_options *options);
// Likewise, but begins as the demo does. Findings about the demo's save go to `demo_report`.
bool loaded_game_open_demo(loaded_game *s, const cub_demo *demo, cub_report *demo_report);
// Closing it again does nothing.
void loaded_game_close(loaded_game *s);

// As `loaded_game_open` and `loaded_game_open_save`, but these print nothing.
cub_status loaded_game_load(loaded_game *s, const char *path, const cub_scene_options *options);
cub_status loaded_game_load_save(loaded_game *s, const char *path,
                                 const cub_scene_options *options);

// From now on, a game marks what the player sees, for the map. Only a window or a save needs that.
void loaded_game_keep_exploring(loaded_game *s);

// If it is an episode of `game`, it takes that game's name and episodes, and keeps them through a
// reload. It keeps no pointer to `game`.
cub_status loaded_game_join(loaded_game *s, const cub_campaign *game);

// Starts a new game in the same campaign. On failure the old one stays.
cub_status loaded_game_restart(loaded_game *s);

// Whether it is a game, and not only a scene to walk about in. A later level always is.
bool loaded_game_is_game(const loaded_game *s);

// Advances the game by one tick, and follows an exit. Every tick of play and of a replay goes
// through here.
cub_status loaded_game_step(loaded_game *s, const cub_input *input);

// If the player has reached an exit, enters the level that it leads to. It prints nothing. On
// failure the game stays at the exit: it must not be stepped, but this may be called again.
cub_status loaded_game_travel(loaded_game *s);

// Loads the campaign afresh, and keeps the player's place. It prints nothing, and on failure the
// old campaign and game stay.
cub_status loaded_game_reload(loaded_game *s);

// If `frame` has no size, gives it that of the scene's `R` line. False if it was left alone.
bool loaded_game_size_frame(const loaded_game *s, cub_renderer_options *frame);

// Says why a load failed, if it did. `report` is the one that it filled.
bool load_status_report(cub_status status, const cub_report *report);

// Prints the warnings of a valid scene. Nothing may come before an `Error`, so call this once the
// command has succeeded.
void loaded_game_warn(const loaded_game *s);
