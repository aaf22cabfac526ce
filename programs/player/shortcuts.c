#include "player/shortcuts.h"

#include "player/menu_commands.h"

static void take_screenshot(app *a) {
    if (!screenshot_take(&a->screenshot, app_game(a), a->screen.options, a->screen.draw)) {
        app_tell(a, "The screenshot could not be saved. The terminal says why.");
        return;
    }
    char message[sizeof "Saved " + sizeof a->screenshot.name];
    snprintf(message, sizeof message, "Saved %s", a->screenshot.name);
    app_tell(a, message);
    fprintf(stderr, "%s\n", message);
}

static void toggle_full_screen(app *a) {
    cub_settings changed = a->preferences.now;
    changed.full_screen = !screen_is_full(&a->screen);
    screen_set_full(&a->screen, changed.full_screen);
    app_change_settings(a, &changed);
    cub_menu_set_settings(a->menu, &changed);
}

bool shortcuts_anywhere(app *a, cub_control control) {
    switch (control) {
    case SDL_SCANCODE_F3:
        a->overlay.shows_time = !a->overlay.shows_time;
        return true;
    case SDL_SCANCODE_F11:
        toggle_full_screen(a);
        return true;
    case SDL_SCANCODE_F12:
        take_screenshot(a);
        return true;
    default:
        return false;
    }
}

// People remember M for the map by its symbol. So a key that has no action where it is gets that of
// its letter, unless that is an action of the game. CUB_ACTION_COUNT if it has none.
static cub_action action_of(const app *a, control_event press) {
    const cub_settings *settings = &a->preferences.now;
    cub_action action = CUB_ACTION_COUNT;
    if (cub_settings_action(settings, press.control, &action) || press.symbol < SDLK_a ||
        press.symbol > SDLK_z) {
        return action;
    }
    cub_settings_action(settings, (cub_control)(SDL_SCANCODE_A + press.symbol - SDLK_a), &action);
    return action >= CUB_ACTION_MAP ? action : CUB_ACTION_COUNT;
}

// A gamepad has no Esc, so its pause opens the menu, and so does Start if it has no other use.
static bool opens_menu(cub_control control, cub_action action) {
    return control == SDL_SCANCODE_ESCAPE ||
           (control_is_of_pad(control) && action == CUB_ACTION_PAUSE) ||
           (control == CUB_PAD_START && action == CUB_ACTION_COUNT);
}

static bool leaves_ending(const app *a, cub_control control, cub_action action) {
    return app_may_leave_ending(a) && (action == CUB_ACTION_USE || action == CUB_ACTION_JUMP ||
                                       control == SDL_SCANCODE_RETURN);
}

static bool handle_in_game(app *a, cub_control control, cub_action action) {
    if (control == SDL_SCANCODE_ESCAPE && overlay_close_full_map(&a->overlay)) {
        return true;
    }
    if (opens_menu(control, action)) {
        menu_open(a, CUB_MENU_IN_GAME);
    } else if (leaves_ending(a, control, action)) {
        menu_obey(a, (cub_menu_command){.kind = CUB_MENU_TO_TITLE});
    } else if (action == CUB_ACTION_JOURNAL) {
        menu_open(a, CUB_MENU_JOURNAL);
    } else if (action == CUB_ACTION_QUICK_SAVE) {
        menu_quick_save(a);
    } else if (action == CUB_ACTION_QUICK_LOAD) {
        menu_quick_load(a);
    } else {
        return false;
    }
    return true;
}

// 1 for closer, -1 for further, and 0 if the press does not zoom.
static int zoom_of(control_event press, cub_action action) {
    if (control_is_wheel(press.control)) {
        const bool shuts_map = action == CUB_ACTION_MAP || action == CUB_ACTION_FULL_MAP;
        return shuts_map ? 0 : press.control == CUB_WHEEL_UP ? 1 : -1;
    }
    if (action != CUB_ACTION_COUNT) {
        return 0;
    }
    if (press.symbol == SDLK_MINUS || press.symbol == SDLK_KP_MINUS) {
        return -1;
    }
    if (press.symbol == SDLK_PLUS || press.symbol == SDLK_KP_PLUS) {
        return 1;
    }
    return (press.control == SDL_SCANCODE_EQUALS) - (press.control == SDL_SCANCODE_MINUS);
}

static bool handle_map(overlay_state *c, control_event press, cub_action action) {
    if (c->map != MAP_NONE && zoom_of(press, action) != 0) {
        c->zooms[c->map] =
            SDL_clamp(c->zooms[c->map] + zoom_of(press, action), CUB_ZOOM_MIN, CUB_ZOOM_MAX);
    } else if (action == CUB_ACTION_MAP && control_is_of_pad(press.control)) {
        c->map = c->map == MAP_NONE ? MAP_SMALL : c->map == MAP_SMALL ? MAP_FULL : MAP_NONE;
    } else if (action == CUB_ACTION_MAP) {
        c->map = c->map == MAP_SMALL ? MAP_NONE : MAP_SMALL;
    } else if (action == CUB_ACTION_FULL_MAP && c->map == MAP_FULL) {
        overlay_close_full_map(c);
    } else if (action == CUB_ACTION_FULL_MAP) {
        c->under_full_map = c->map;
        c->map = MAP_FULL;
    } else {
        return false;
    }
    return true;
}

bool shortcuts_in_play(app *a, control_event press) {
    overlay_state *c = &a->overlay;
    // Whatever it is bound to, the first click captures the pointer.
    if (press.control == CUB_MOUSE_LEFT && !app_is_halted(a) && !a->session->watched &&
        !a->controls.mouse.is_looking) {
        return false;
    }
    const cub_action action = action_of(a, press);
    if (app_is_playing_game(a) && handle_in_game(a, press.control, action)) {
        return true;
    }
    if (press.control == SDL_SCANCODE_ESCAPE) {
        a->quit = true;
    } else if (press.control == SDL_SCANCODE_F1) {
        c->shows_keys = !c->shows_keys;
    } else if (action == CUB_ACTION_PAUSE || (c->is_paused && press.control == CUB_MOUSE_LEFT)) {
        c->is_paused = !c->is_paused;
    } else {
        return handle_map(c, press, action);
    }
    return true;
}
