#include "player/app.h"

#include "common/stopwatch.h"

enum { LONGEST_DESCRIPTION = 256 };

// A key that is still being pressed as the game ends must not skip the ending.
enum { ENDING_TICKS = 2 * CUB_TICKS_PER_SECOND };

bool app_is_playing_game(const app *a) {
    return !a->session->watched && loaded_game_is_game(a->session->loaded);
}

bool app_may_leave_ending(const app *a) {
    const cub_progress progress = cub_game_progress(app_game(a));
    return app_is_playing_game(a) && progress.phase == CUB_PHASE_FINISHED &&
           progress.phase_ticks >= ENDING_TICKS;
}

bool app_is_halted(const app *a) {
    return a->overlay.is_paused || cub_menu_is_open(a->menu) || session_is_waiting(a->session);
}

void app_tell(app *a, const char *sentence) {
    if (!sentence) {
        return;
    }
    if (cub_menu_is_open(a->menu)) {
        cub_menu_show_message(a->menu, sentence);
    } else {
        overlay_show_message(&a->overlay, sentence);
    }
    a->stale = true;
}

// A screen reader cannot read the frame, but it does speak the window's title.
static void describe_menu(app *a) {
    char words[LONGEST_DESCRIPTION];
    SDL_utf8strlcpy(words, cub_menu_describe(a->menu, app_game(a)), sizeof words);
    for (char *end = words; (end = SDL_strchr(end, '\n'));) {
        *end = ' ';
    }
    screen_set_title(&a->screen, words);
}

void app_refresh(app *a) {
    if (a->controls_halted != app_is_halted(a)) {
        a->controls_halted = app_is_halted(a);
        controls_pause(&a->controls, a->controls_halted);
        app_restart_clock(a);
    }
    const bool in_menu = cub_menu_is_open(a->menu);
    audio_pause(a->audio, a->overlay.is_paused || in_menu, a->overlay.is_paused);
    if (in_menu) {
        describe_menu(a);
    } else {
        screen_set_title(&a->screen, cub_scene_title(cub_game_scene(app_game(a))));
    }
    a->stale = true;
}

void app_enter_scene(app *a) {
    audio_enter(a->audio, cub_game_scene(app_game(a)));
    audio_follow(a->audio, app_game(a));
    app_refresh(a);
    // The game does not make up for the time that loading took.
    app_restart_clock(a);
}

void app_restart_clock(app *a) {
    a->frame_time = stopwatch_now();
    a->clock = tick_clock_start(a->frame_time);
}

void app_apply_settings(app *a) {
    const cub_settings *s = &a->preferences.now;
    uint32_t *flags = &a->screen.draw.flags;
    *flags &= ~(uint32_t)(CUB_DRAW_LESS_FLASHING | CUB_DRAW_LESS_BOBBING);
    *flags |= (s->less_flashing ? CUB_DRAW_LESS_FLASHING : 0U) |
              (s->less_bobbing ? CUB_DRAW_LESS_BOBBING : 0U);
    screen_set_fov(&a->screen, s->fov);
    audio_set_volumes(a->audio, s->sound_volume, s->music_volume);
    a->stale = true;
}

void app_change_settings(app *a, const cub_settings *changed) {
    // The window manager may have changed it too, and is overruled only on request.
    if (changed->full_screen != a->preferences.now.full_screen) {
        screen_set_full(&a->screen, changed->full_screen);
    }
    a->preferences.now = *changed;
    a->preferences.has_changed = true;
    app_apply_settings(a);
}

bool app_show(app *a, double lag) {
    const bool in_menu = cub_menu_is_open(a->menu);
    const bool has_ended = !in_menu && app_may_leave_ending(a);
    const overlay_context context = {.settings = &a->preferences.now,
                                     .frame = &a->screen.options,
                                     .draw_time = a->screen.draw_time,
                                     .is_game = loaded_game_is_game(a->session->loaded),
                                     .has_menu = app_is_playing_game(a),
                                     .prompt =
                                         has_ended ? "Press use or Enter for the title" : NULL,
                                     .in_menu = in_menu};
    const screen_content content = {.game = app_game(a),
                                    .lag = lag,
                                    .overlay = overlay_build(&a->overlay, &context),
                                    .menu = in_menu ? a->menu : NULL};
    return screen_show(&a->screen, &content);
}
