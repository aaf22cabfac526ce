// The state of a window in play, and the steps that its events, its menu and its loop all take.
#pragma once

#include "player/audio/audio.h"
#include "player/input/controls.h"
#include "player/input/pad_navigation.h"
#include "player/preferences.h"
#include "player/saves.h"
#include "player/screenshot.h"
#include "player/tick_clock.h"
#include "player/video/overlay.h"
#include "player/video/sdl_window.h"

// It must not move.
typedef struct app {
    session *session;
    preferences preferences;
    saves saves;
    cub_menu *menu;
    screen screen;
    audio *audio;
    overlay_state overlay;
    screenshot screenshot;

    controls controls;
    trigger_state triggers;
    pad_navigation navigation;
    bool controls_halted;

    tick_clock clock;
    uint64_t frame_time; // when the current frame was due
    bool stale;          // the window does not show the game as it stands
    bool quit;
} app;

static inline cub_game *app_game(const app *a) {
    return a->session->loaded->game;
}

// Whether there are saves and a menu. A demo has neither, and nor has a scene that is no game.
bool app_is_playing_game(const app *a);

// The game has been won, and its ending has been up for a moment.
bool app_may_leave_ending(const app *a);

// No ticks run, and the pointer is free.
bool app_is_halted(const app *a);

// Shows a sentence in the menu or over the game. NULL does nothing.
void app_tell(app *a, const char *sentence);

// Call it after any change to the menu or the pause: the pointer, the sound and the window's title
// follow them.
void app_refresh(app *a);

// Call it after the first scene, a reload, a change of level, or a change of game.
void app_enter_scene(app *a);

void app_restart_clock(app *a);

// Makes the screen and the sound obey the settings.
void app_apply_settings(app *a);

// Likewise for new ones, which will be stored.
void app_change_settings(app *a, const cub_settings *changed);

// Draws the game, the overlay and the menu. If it is false, SDL_GetError says why.
bool app_show(app *a, double lag);
