#include "window/loop.h"

#include "cub3d_internal.h"
#include "stopwatch.h"
#include "tick_clock.h"
#include "window/controls.h"
#include "window/display.h"

typedef struct loop {
    screen *screen;
    cub_game *game;
    controls controls;
    tick_clock clock;
    uint64_t frame_time; // when the current frame was due
    bool stale;          // the window does not show the game as it stands
    bool quit;
} loop;

static void handle_key(loop *l, SDL_Keysym key) {
    // Those who swap Esc with Caps Lock mean the symbol.
    if (key.scancode == SDL_SCANCODE_ESCAPE || key.sym == SDLK_ESCAPE) {
        l->quit = true;
    } else if (key.scancode == SDL_SCANCODE_F11) {
        screen_toggle_full(l->screen);
    } else {
        controls_press(&l->controls, key.scancode);
    }
}

static void handle_events(loop *l) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        switch (event.type) {
        case SDL_QUIT:
            l->quit = true;
            break;
        case SDL_KEYDOWN:
            if (!event.key.repeat) {
                handle_key(l, event.key.keysym);
            }
            break;
        case SDL_WINDOWEVENT:
            l->stale |= event.window.event == SDL_WINDOWEVENT_EXPOSED ||
                        event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
            break;
        default:
            break;
        }
    }
}

static bool is_lively(const loop *l) {
    return controls_active(&l->controls) || cub_game_is_moving(l->game);
}

static void run_ticks(loop *l) {
    uint32_t due = tick_clock_advance(&l->clock, stopwatch_now());
    for (; due > 0 && is_lively(l); due--) {
        const cub_input input = controls_take(&l->controls);
        cub_game_step(l->game, &input);
        l->stale |= cub_game_is_moving(l->game);
    }
}

static bool show_frame(loop *l) {
    // A frame drawn between two ticks has to be followed by another.
    l->stale = cub_game_is_moving(l->game);
    return screen_show(l->screen, l->game, l->stale ? tick_clock_lag(&l->clock) : 0);
}

// Vertical sync sets the pace where there is any. It may not wait while the window is covered, so
// the timer still guards against spinning, at twice the display's rate.
static void wait_for_next_frame(loop *l, bool synced) {
    const uint64_t now = stopwatch_now();
    const uint64_t due = l->frame_time + display_period(l->screen->window) / (synced ? 2 : 1);
    l->frame_time = SDL_max(due, now);
    stopwatch_sleep_until(l->frame_time);
}

static void restart_clock(loop *l) {
    l->frame_time = stopwatch_now();
    l->clock = tick_clock_start(l->frame_time);
}

bool loop_run(screen *s, cub_game *game) {
    loop l = {.screen = s, .game = game};
    restart_clock(&l);
    for (handle_events(&l); !l.quit; handle_events(&l)) {
        run_ticks(&l);
        const bool drawing = l.stale;
        if (drawing && !show_frame(&l)) {
            return false;
        }
        if (is_lively(&l)) {
            wait_for_next_frame(&l, drawing && s->waits_for_sync);
        } else if (SDL_WaitEvent(NULL)) {
            restart_clock(&l);
        } else {
            return false;
        }
    }
    return true;
}
