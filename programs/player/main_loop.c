#include "player/main_loop.h"

#include "common/signals.h"
#include "common/stopwatch.h"
#include "player/events.h"
#include "player/live_reload.h"
#include "player/video/display_probe.h"

static uint32_t level_of(const app *a) {
    return cub_game_progress(app_game(a)).level;
}

static void enter_next_level(app *a) {
    overlay_clear_faults(&a->overlay);
    if (app_is_playing_game(a)) {
        app_tell(a, saves_enter_level(&a->saves, a->session->loaded));
    }
    app_enter_scene(a);
}

// The settings are stored here, and not at each change, since a slider makes many in a second.
static void tend_files(app *a) {
    app_tell(a, preferences_store(&a->preferences));
    const uint32_t level = level_of(a);
    if (!reload_if_saved(a->session, &a->overlay)) {
        return;
    }
    if (level_of(a) == level) {
        app_enter_scene(a);
    } else {
        enter_next_level(a);
        audio_play(a->audio, app_game(a));
        app_refresh(a);
    }
}

static bool is_animating(const app *a) {
    if (app_is_halted(a)) {
        return false;
    }
    if (a->session->watched) {
        return !playback_is_over(a->session->watched);
    }
    return controls_active(&a->controls) || cub_game_is_animating(app_game(a));
}

// Shift alone may be part of a key for the desktop.
static bool does_something(const cub_input *input) {
    return (input->buttons & ~(uint32_t)CUB_RUN) || input->turn || input->look || input->advance ||
           input->sidestep;
}

static void run_tick(app *a) {
    const cub_input input = controls_take(&a->controls);
    if (app_is_playing_game(a) && does_something(&input)) {
        app_tell(a, saves_touch(&a->saves, a->session->loaded));
    }
    const uint32_t level = level_of(a);
    app_tell(a, session_step(a->session, &input));
    if (level_of(a) != level) {
        enter_next_level(a);
    } else if (session_is_waiting(a->session)) {
        reload_report_wait(a->session, &a->overlay);
        app_refresh(a);
    }
    const cub_phase phase = cub_game_progress(app_game(a)).phase;
    if (phase == CUB_PHASE_DEAD || phase == CUB_PHASE_FINISHED) {
        overlay_close_full_map(&a->overlay);
    }
    audio_play(a->audio, app_game(a));
    audio_follow(a->audio, app_game(a));
    a->stale |= cub_game_is_animating(app_game(a));
}

static void run_ticks(app *a) {
    uint32_t due = tick_clock_advance(&a->clock, stopwatch_now());
    for (; due > 0 && is_animating(a) && !a->session->has_failed; due--) {
        run_tick(a);
    }
}

static bool show_frame(app *a) {
    // A frame drawn between two ticks has to be followed by another.
    a->stale = cub_game_is_animating(app_game(a)) && is_animating(a);
    return app_show(a, a->stale ? tick_clock_lag(&a->clock) : 0);
}

// Vertical sync sets the pace where there is any. It may not wait while the window is covered, so
// the timer still guards against spinning, at twice the display's rate.
static void wait_for_next_frame(app *a, bool synced) {
    const uint64_t now = stopwatch_now();
    const uint64_t due = a->frame_time + display_period(a->screen.window) / (synced ? 2 : 1);
    a->frame_time = SDL_max(due, now);
    stopwatch_sleep_until(a->frame_time);
}

static void rest(app *a, uint64_t until) {
    if (a->navigation.held && cub_menu_is_open(a->menu)) {
        until = SDL_min(until, a->navigation.repeat_time);
    }
    const uint64_t now = stopwatch_now();
    if (SDL_NumJoysticks() > 0) {
        // A gamepad has to be polled, and SDL's own wait would do that every millisecond.
        stopwatch_sleep_until(SDL_min(until, now + display_period(a->screen.window)));
    } else {
        const uint64_t left = SDL_max(until, now) - now;
        SDL_WaitEventTimeout(NULL, (int)(left / NANOSECONDS_PER_MILLISECOND) + 1);
    }
    app_restart_clock(a);
}

static bool is_over(const app *a) {
    return a->quit || a->session->has_failed || signals_received() != 0;
}

bool loop_run(app *a) {
    uint64_t poll_time = 0;
    for (events_handle(a); !is_over(a); events_handle(a)) {
        if (stopwatch_now() >= poll_time) {
            poll_time = stopwatch_now() + (uint64_t)RELOAD_POLL_MS * NANOSECONDS_PER_MILLISECOND;
            tend_files(a);
        }
        run_ticks(a);
        a->stale |= overlay_expire(&a->overlay);
        const bool drawing = a->stale;
        if (drawing && !show_frame(a)) {
            return false;
        }
        // A moving pointer would otherwise have the menu drawn as often as the mouse reports.
        if (is_animating(a) || (drawing && cub_menu_is_open(a->menu))) {
            wait_for_next_frame(a, drawing && a->screen.waits_for_sync);
        } else {
            rest(a, poll_time);
        }
    }
    return true;
}
