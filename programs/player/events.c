#include "player/events.h"

#include "common/stopwatch.h"
#include "player/input/gamepad.h"
#include "player/menu_commands.h"
#include "player/shortcuts.h"

static bool is_window_event(const SDL_Event *event, SDL_WindowEventID kind) {
    return event->type == SDL_WINDOWEVENT && event->window.event == kind;
}

// ---- In the menu --------------------------------------------------------------------------------

// A held Enter must not also confirm the question that it has raised.
static bool may_repeat(cub_control control) {
    static const cub_control keys[] = {
        SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,     SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,
        SDL_SCANCODE_W,      SDL_SCANCODE_S,        SDL_SCANCODE_A,    SDL_SCANCODE_D,
        SDL_SCANCODE_PAGEUP, SDL_SCANCODE_PAGEDOWN,
    };
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        if (control == keys[i]) {
            return true;
        }
    }
    return false;
}

static void press_in_menu(app *a, cub_control control) {
    menu_obey(a, cub_menu_press(a->menu, app_game(a), control));
    app_refresh(a);
    if (!cub_menu_is_open(a->menu)) {
        a->controls.spent = control;
    }
}

static void point_in_menu(app *a, int x, int y, bool is_held) {
    const SDL_Point pixel = screen_pixel_at(&a->screen, x, y);
    menu_obey(a, cub_menu_point(a->menu, app_game(a), pixel.x, pixel.y, is_held));
    app_refresh(a);
}

static void handle_in_menu(app *a, const SDL_Event *event, control_event press) {
    // SDL also reports a pointer that the window has opened under, and that must select nothing.
    if (event->type == SDL_MOUSEMOTION && (event->motion.xrel || event->motion.yrel)) {
        point_in_menu(a, event->motion.x, event->motion.y, event->motion.state & SDL_BUTTON_LMASK);
    } else if (press.control == CUB_MOUSE_LEFT) {
        // A touch screen moves no pointer before it clicks, and a release ends a drag.
        point_in_menu(a, event->button.x, event->button.y, false);
    }
    if (press.control && press.is_down && (!press.is_repeat || may_repeat(press.control))) {
        press_in_menu(a, press.control);
    }
}

// ---- In play ------------------------------------------------------------------------------------

// A scene to walk about in is often left open beside an editor, and must not be covered by a panel.
static bool must_pause(const app *a, const SDL_Event *event) {
    const bool loses_control = event->type == SDL_CONTROLLERDEVICEREMOVED ||
                               is_window_event(event, SDL_WINDOWEVENT_FOCUS_LOST);
    return loses_control && app_is_playing_game(a) &&
           cub_game_progress(app_game(a)).phase != CUB_PHASE_FINISHED;
}

static void handle_in_play(app *a, const SDL_Event *event, control_event press) {
    if (must_pause(a, event)) {
        a->overlay.is_paused = true;
        app_refresh(a);
    } else if (press.control && press.is_down && !press.is_repeat && shortcuts_in_play(a, press)) {
        app_refresh(a);
    } else if (!a->session->watched && !app_is_halted(a)) {
        controls_handle(&a->controls, event, press);
    }
}

static void handle(app *a, const SDL_Event *event) {
    const control_event press = control_event_of(event, &a->triggers);
    const cub_control pushed = pad_navigation_follow(&a->navigation, event, press, stopwatch_now());
    a->stale |= gamepad_plug(event) || is_window_event(event, SDL_WINDOWEVENT_EXPOSED) ||
                is_window_event(event, SDL_WINDOWEVENT_SIZE_CHANGED);
    if (event->type == SDL_QUIT) {
        a->quit = true;
    } else if (press.is_down && !press.is_repeat && shortcuts_anywhere(a, press.control)) {
        a->stale = true;
    } else if (!cub_menu_is_open(a->menu)) {
        handle_in_play(a, event, press);
    } else if (pushed) {
        press_in_menu(a, pushed);
    } else {
        handle_in_menu(a, event, press);
    }
}

void events_handle(app *a) {
    for (SDL_Event event; !a->quit && SDL_PollEvent(&event);) {
        handle(a, &event);
    }
    const cub_control again = pad_navigation_repeat(&a->navigation, stopwatch_now());
    if (again && cub_menu_is_open(a->menu)) {
        press_in_menu(a, again);
    }
}
