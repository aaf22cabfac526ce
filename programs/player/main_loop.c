#include "player/main_loop.h"

#include "common/signals.h"
#include "common/stopwatch.h"
#include "player/input/controls.h"
#include "player/input/gamepad.h"
#include "player/input/shortcuts.h"
#include "player/live_reload.h"
#include "player/pause.h"
#include "player/tick_clock.h"
#include "player/video/display_probe.h"

#include <string.h>

typedef struct loop {
    screen *screen;
    audio *audio;
    session *session;
    controls controls;
    overlay_state overlay;
    shortcuts shortcuts;
    tick_clock clock;
    uint64_t frame_time; // when the current frame was due
    uint64_t poll_time;  // when to look at the files again
    bool stale;          // the window does not show the game as it stands
    bool controls_halted;
    bool quit;
} loop;

static const cub_game *game_of(const loop *l) {
    return l->session->loaded->game;
}

static void restart_clock(loop *l) {
    l->frame_time = stopwatch_now();
    l->clock = tick_clock_start(l->frame_time);
}

// After the first scene, a reload, or a change of level.
static void enter_scene(loop *l) {
    const cub_scene *scene = cub_game_scene(game_of(l));
    screen_set_title(l->screen, cub_scene_title(scene));
    audio_enter(l->audio, scene);
    audio_follow(l->audio, game_of(l));
    audio_pause(l->audio, l->overlay.is_paused);
    // The game does not make up for the time that loading took.
    restart_clock(l);
}

// No ticks run, and the pointer is free for the editor.
static bool is_halted(const loop *l) {
    return l->overlay.is_paused || session_is_waiting(l->session);
}

static void update_controls(loop *l) {
    if (l->controls_halted != is_halted(l)) {
        l->controls_halted = is_halted(l);
        controls_pause(&l->controls, l->controls_halted);
    }
}

static void set_paused(loop *l, bool paused) {
    l->overlay.is_paused = paused;
    update_controls(l);
    audio_pause(l->audio, paused);
    l->stale = true;
}

static bool asks_to_quit(const SDL_Event *event) {
    // Match the symbol too, for users who swap Esc with Caps Lock.
    return event->type == SDL_QUIT ||
           (event->type == SDL_KEYDOWN && (event->key.keysym.scancode == SDL_SCANCODE_ESCAPE ||
                                           event->key.keysym.sym == SDLK_ESCAPE));
}

static bool needs_redraw(const SDL_Event *event) {
    return event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                                              event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED);
}

static void handle_events(loop *l) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        const bool paused = pause_after(&event, l->overlay.is_paused, l->session);
        l->stale |= gamepad_plug(&event);
        if (asks_to_quit(&event)) {
            l->quit = true;
        } else if (paused != l->overlay.is_paused) {
            set_paused(l, paused);
        } else if (needs_redraw(&event) || shortcuts_handle(&l->shortcuts, &event, game_of(l))) {
            l->stale = true;
        } else if (!l->session->watched && !is_halted(l)) {
            controls_handle(&l->controls, &event);
        }
    }
    l->quit |= signals_received() != 0;
}

static void poll_files(loop *l) {
    const uint64_t now = stopwatch_now();
    if (now < l->poll_time) {
        return;
    }
    l->poll_time = now + (uint64_t)RELOAD_POLL_MS * NANOSECONDS_PER_MILLISECOND;
    const bool was_waiting = session_is_waiting(l->session);
    if (reload_if_saved(l->session, &l->overlay)) {
        enter_scene(l);
        l->stale = true;
    }
    if (was_waiting && !session_is_waiting(l->session)) {
        update_controls(l);
        audio_play(l->audio, game_of(l));
    }
}

static bool is_animating(const loop *l) {
    if (is_halted(l)) {
        return false;
    }
    if (l->session->watched) {
        return !playback_is_over(l->session->watched);
    }
    return controls_active(&l->controls) || cub_game_is_animating(game_of(l));
}

static void run_ticks(loop *l) {
    uint32_t due = tick_clock_advance(&l->clock, stopwatch_now());
    for (; due > 0 && is_animating(l) && !l->session->has_failed; due--) {
        const cub_input input = controls_take(&l->controls);
        const uint32_t level = cub_game_progress(game_of(l)).level;
        const char *message = session_step(l->session, &input);
        if (cub_game_progress(game_of(l)).level != level) {
            overlay_clear_faults(&l->overlay);
            enter_scene(l);
            l->stale = true;
        } else if (session_is_waiting(l->session)) {
            reload_report_wait(l->session, &l->overlay);
            update_controls(l);
        }
        audio_play(l->audio, game_of(l));
        audio_follow(l->audio, game_of(l));
        if (message) {
            overlay_show_message(&l->overlay, message);
        }
        l->stale |= message || cub_game_is_animating(game_of(l));
    }
}

static bool show_frame(loop *l) {
    // A frame drawn between two ticks has to be followed by another.
    l->stale = cub_game_is_animating(game_of(l)) && is_animating(l);
    const cub_overlay overlay =
        overlay_build(&l->overlay, &l->screen->options, l->screen->draw_time);
    return screen_show(l->screen, game_of(l), l->stale ? tick_clock_lag(&l->clock) : 0, &overlay);
}

// Vertical sync sets the pace where there is any. It may not wait while the window is covered, so
// the timer still guards against spinning, at twice the display's rate.
static void wait_for_next_frame(loop *l, bool synced) {
    const uint64_t now = stopwatch_now();
    const uint64_t due = l->frame_time + display_period(l->screen->window) / (synced ? 2 : 1);
    l->frame_time = SDL_max(due, now);
    stopwatch_sleep_until(l->frame_time);
}

static void rest(loop *l) {
    const uint64_t now = stopwatch_now();
    const uint64_t left = SDL_max(l->poll_time, now) - now;
    SDL_WaitEventTimeout(NULL, (int)(left / NANOSECONDS_PER_MILLISECOND) + 1);
    restart_clock(l);
}

static bool run(loop *l) {
    for (handle_events(l); !l->quit && !l->session->has_failed; handle_events(l)) {
        poll_files(l);
        run_ticks(l);
        l->stale |= overlay_expire(&l->overlay);
        const bool drawing = l->stale;
        if (drawing && !show_frame(l)) {
            return false;
        }
        if (is_animating(l)) {
            wait_for_next_frame(l, drawing && l->screen->waits_for_sync);
        } else {
            rest(l);
        }
    }
    return true;
}

// The terminal has the whole warning, but a player may not be looking there.
static void mention_edited_level(loop *l) {
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(l->session->loaded->report, i)); i++) {
        if (strcmp(f->code, "save-differs") == 0) {
            overlay_show_message(&l->overlay,
                                 "This level was edited after the save, so it starts afresh.");
            l->stale = true;
        }
    }
}

bool loop_run(screen *s, audio *sound, session *shown, mouse_options mouse) {
    loop l = {.screen = s, .audio = sound, .session = shown, .controls.mouse.options = mouse};
    l.shortcuts = (shortcuts){.screen = s, .overlay = &l.overlay};
    enter_scene(&l);
    mention_edited_level(&l);
    audio_play(sound, game_of(&l));
    const bool played = run(&l);
    overlay_release(&l.overlay);
    return played;
}
