#include "player/window.h"

#include "common/cli/frame_options.h"
#include "common/errors.h"
#include "common/signals.h"
#include "player/input/gamepad.h"
#include "player/main_loop.h"
#include "player/stderr_capture.h"
#include "player/video/display_probe.h"

static bool open_screen(screen *s, const loaded_game *loaded, cub_renderer_options frame) {
    // A scene may ask for any size, so only the user's is taken as it is.
    if (loaded_game_size_frame(loaded, &frame)) {
        display_fit(&frame.width, &frame.height);
    }
    if (frame.width == 0) {
        frame.width = FRAME_WIDTH;
        frame.height = FRAME_HEIGHT;
        display_fit_keeping_shape(&frame.width, &frame.height);
    }
    return screen_open(s, cub_scene_title(cub_game_scene(loaded->game)), frame) &&
           screen_show(s, loaded->game, 0, &(cub_overlay){0});
}

static bool start(screen *s, const loaded_game *loaded, cub_renderer_options frame) {
    const stderr_capture noise = stderr_capture_begin();
    const bool connected = display_open();
    const bool started = connected && open_screen(s, loaded, frame);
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

bool window_module_run(session *shown, cub_renderer_options frame, window_options options) {
    // These two quit as Esc does. A standard error that nobody reads is no reason to end a game.
    signals_defer(SIGINT);
    signals_defer(SIGTERM);
    signal(SIGPIPE, SIG_IGN);
    screen s = {.draw.flags = options.draw_flags};
    bool played = start(&s, shown->loaded, frame);
    if (played) {
        session_start(shown);
        loaded_game_warn(shown->loaded);
        gamepad_start();
        audio *sound = options.mute ? NULL : audio_create();
        played = loop_run(&s, sound, shown, options.mouse);
        audio_destroy(sound);
        if (!played) {
            fail("cannot draw in the window: %s", SDL_GetError());
        }
        // What was played is worth keeping, even if the window has failed.
        session_end(shown);
    }
    if (played && shown->watched && !shown->has_failed) {
        playback_warn(shown->watched);
    }
    screen_close(&s);
    display_close();
    return played && !shown->has_failed;
}
