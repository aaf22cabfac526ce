#include "window/window.h"

#include "cli/frame_options.h"
#include "failure.h"
#include "window/display.h"
#include "window/loop.h"
#include "window/muffle.h"

#include <stdlib.h>

static bool open_screen(screen *s, const stage *loaded, cub_renderer_options frame,
                        bool fit_display) {
    if (frame.width == 0) {
        frame.width = FRAME_WIDTH;
        frame.height = FRAME_HEIGHT;
    }
    if (fit_display) {
        display_fit(&frame.width, &frame.height);
    }
    char *title;
    if (asprintf(&title, "%s - cub3D", cub_scene_title(loaded->scene)) < 0) {
        SDL_OutOfMemory();
        return false;
    }
    const bool opened = screen_open(s, title, frame);
    free(title);
    return opened && screen_show(s, loaded->game, 0);
}

static bool start(screen *s, const stage *loaded, cub_renderer_options frame, bool fit_display) {
    const muffle noise = muffle_begin();
    const bool connected = display_open();
    const bool started = connected && open_screen(s, loaded, frame, fit_display);
    muffle_end(&noise);
    if (!started) {
        fail("cannot open a window: %s", SDL_GetError());
    }
    if (!connected) {
        hint("check DISPLAY or WAYLAND_DISPLAY; 'cub3D render' draws to a file without either");
    }
    muffle_replay(&noise);
    return started;
}

bool window_play(const stage *loaded, cub_renderer_options frame, bool fit_display) {
    screen s = {0};
    bool played = start(&s, loaded, frame, fit_display);
    if (played) {
        stage_warn(loaded);
        played = loop_run(&s, loaded->game);
        if (!played) {
            fail("cannot draw in the window: %s", SDL_GetError());
        }
    }
    screen_close(&s);
    display_close();
    return played;
}
