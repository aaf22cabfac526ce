#include "player/window.h"

#include "common/cli/frame_options.h"
#include "common/errors.h"
#include "common/signals.h"
#include "player/input/gamepad.h"
#include "player/main_loop.h"
#include "player/menu_commands.h"
#include "player/stderr_capture.h"
#include "player/video/display_probe.h"

#include <stdlib.h>

// The window in play, if there is one. Global, because an exit handler takes no context.
static app *playing;

static void keep_progress(void) {
    app *a = playing;
    playing = NULL;
    if (a) {
        saves_leave(&a->saves, a->session->loaded);
        preferences_store(&a->preferences);
    }
}

static bool open_screen(app *a, cub_renderer_options frame) {
    const loaded_game *loaded = a->session->loaded;
    // A scene may ask for any size, so only the user's is taken as it is.
    if (loaded_game_size_frame(loaded, &frame)) {
        display_fit(&frame.width, &frame.height);
    }
    if (frame.width == 0) {
        frame.width = FRAME_WIDTH;
        frame.height = FRAME_HEIGHT;
        display_fit_keeping_shape(&frame.width, &frame.height);
    }
    if (!screen_open(&a->screen, cub_scene_title(cub_game_scene(loaded->game)), frame,
                     a->preferences.now.full_screen)) {
        return false;
    }
    app_apply_settings(a);
    return true;
}

static bool start(app *a, cub_renderer_options frame, bool at_title) {
    const stderr_capture noise = stderr_capture_begin();
    const bool connected = display_open();
    bool started = connected && open_screen(a, frame);
    if (started && at_title) {
        menu_open(a, CUB_MENU_TITLE);
    }
    started = started && app_show(a, 0);
    stderr_capture_end(&noise);
    if (!started) {
        fail("cannot open a window: %s", SDL_GetError());
    }
    if (!connected) {
        hint("check DISPLAY or WAYLAND_DISPLAY; 'cub3D render' draws to a file without either");
    }
    stderr_capture_replay(&noise);
    return started;
}

static bool play(app *a, bool mute) {
    session_start(a->session);
    loaded_game_warn(a->session->loaded);
    menu_mention_edited_level(a);
    app_tell(a, preferences_tell(&a->preferences));
    gamepad_start();
    a->audio = mute ? NULL : audio_create();
    app_apply_settings(a);
    app_enter_scene(a);
    if (!cub_menu_is_open(a->menu)) {
        audio_play(a->audio, app_game(a));
    }

    // Xlib calls exit() when its server dies. That is never in the middle of a tick.
    playing = a;
    atexit(keep_progress);
    const bool played = loop_run(a);
    if (!played) {
        fail("cannot draw in the window: %s", SDL_GetError());
    }
    // What was played is worth keeping, even if the window has failed.
    keep_progress();
    session_end(a->session);
    audio_destroy(a->audio);
    if (played && a->session->watched && !a->session->has_failed) {
        playback_warn(a->session->watched);
    }
    return played;
}

bool window_module_run(session *shown, cub_renderer_options frame, window_options options) {
    // These quit as closing the window does. A standard error that nobody reads is no reason to end
    // a game.
    signals_defer(SIGINT);
    signals_defer(SIGTERM);
    signals_defer(SIGHUP);
    signal(SIGPIPE, SIG_IGN);

    app a = {.session = shown,
             .screen.draw.flags = options.draw_flags,
             .controls.mouse.follows = options.mouse_follows};
    preferences_load(&a.preferences, frame, &options);
    a.controls.settings = &a.preferences.now;
    saves_open(&a.saves, shown->loaded, &a.screen.options);
    loaded_game_keep_exploring(shown->loaded);
    const cub_menu_options menu = {.settings = &a.preferences.now};
    const bool has_menu = cub_menu_create(&menu, &a.menu) == CUB_OK;
    if (!has_menu) {
        fail_no_memory();
    }
    const bool played = has_menu && start(&a, frame, options.at_title) && play(&a, options.mute);

    screen_close(&a.screen);
    display_close();
    cub_menu_destroy(a.menu);
    overlay_release(&a.overlay);
    saves_close(&a.saves);
    preferences_release(&a.preferences);
    session_release(shown);
    // Nobody is left to read a status after a hang-up, but a shell expects to see the signal.
    if (signals_received() == SIGHUP) {
        signals_raise_received();
    }
    return played && !shown->has_failed;
}
