#include "player/input/controls.h"

#include "player/input/gamepad.h"

enum { LOOK_STEP = 60 * CUB_UNIT / CUB_TICKS_PER_SECOND };
// A wheel that spins freely must not go on changing weapons once it has stopped.
enum { MAX_NOTCHES = 3 };

// The actions after these work the window, and not the game.
enum { LAST_OF_GAME = CUB_ACTION_WEAPON_4 };

static const uint32_t buttons[LAST_OF_GAME + 1] = {
    [CUB_ACTION_FORWARD] = CUB_FORWARD,
    [CUB_ACTION_BACK] = CUB_BACK,
    [CUB_ACTION_LEFT] = CUB_LEFT,
    [CUB_ACTION_RIGHT] = CUB_RIGHT,
    [CUB_ACTION_TURN_LEFT] = CUB_TURN_LEFT,
    [CUB_ACTION_TURN_RIGHT] = CUB_TURN_RIGHT,
    [CUB_ACTION_RUN] = CUB_RUN,
    [CUB_ACTION_JUMP] = CUB_JUMP,
    [CUB_ACTION_CROUCH] = CUB_CROUCH,
    [CUB_ACTION_USE] = CUB_USE,
    [CUB_ACTION_FIRE] = CUB_FIRE,
    [CUB_ACTION_NEXT_WEAPON] = CUB_NEXT_WEAPON,
    [CUB_ACTION_PREVIOUS_WEAPON] = CUB_PREVIOUS_WEAPON,
    [CUB_ACTION_WEAPON_1] = CUB_WEAPON_1,
    [CUB_ACTION_WEAPON_2] = CUB_WEAPON_2,
    [CUB_ACTION_WEAPON_3] = CUB_WEAPON_3,
    [CUB_ACTION_WEAPON_4] = CUB_WEAPON_4,
};

static action_set only(size_t action) {
    return (action_set)1 << action;
}

static action_set actions_of(const controls *c, cub_control control) {
    cub_action action;
    return cub_settings_action(c->settings, control, &action) && (size_t)action <= LAST_OF_GAME
               ? only(action)
               : 0;
}

// 0 for any other control.
static uint32_t mouse_bit(cub_control control) {
    const bool is_button = control >= CUB_MOUSE_LEFT && control <= CUB_MOUSE_FORWARD;
    return is_button ? 1U << (control - CUB_MOUSE_LEFT) : 0;
}

// The click that captures the pointer does nothing else.
static void press_control(controls *c, cub_control control) {
    c->spent = control == c->spent ? CUB_NO_CONTROL : c->spent;
    if (control == SDL_SCANCODE_TAB) {
        mouse_look_release(&c->mouse);
    } else if (control == CUB_MOUSE_LEFT && !c->mouse.is_looking) {
        mouse_look_capture(&c->mouse);
    } else if (control_is_wheel(control)) {
        const int notches = c->notches + (control == CUB_WHEEL_UP ? 1 : -1);
        c->notches = SDL_clamp(notches, -MAX_NOTCHES, MAX_NOTCHES);
    } else {
        c->clicked |= mouse_bit(control);
        c->tapped |= actions_of(c, control);
    }
}

void controls_handle(controls *c, const SDL_Event *event, control_event press) {
    if (press.control && !press.is_down) {
        c->clicked &= ~mouse_bit(press.control);
    } else if (press.control && !press.is_repeat) {
        press_control(c, press.control);
    } else if (event->type == SDL_MOUSEMOTION) {
        mouse_look_move(&c->mouse, &event->motion, c->settings->sensitivity);
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        mouse_look_release(&c->mouse);
        c->clicked = 0;
    }
}

void controls_pause(controls *c, bool paused) {
    if (paused) {
        c->tapped = c->clicked = 0;
        c->notches = 0;
        c->spent = CUB_NO_CONTROL;
        c->was_looking = c->mouse.is_looking;
        mouse_look_release(&c->mouse);
    } else if (c->was_looking) {
        mouse_look_capture(&c->mouse);
    }
}

// We keep no record of held keys that could go stale. SDL clears its own when focus is lost.
static bool is_held(const controls *c, cub_control control) {
    if (control == CUB_NO_CONTROL || control == c->spent) {
        return false;
    }
    return control_is_key(control)      ? SDL_GetKeyboardState(NULL)[control]
           : control_is_of_pad(control) ? gamepad_is_held(control)
                                        : c->clicked & mouse_bit(control);
}

static action_set held_actions(const controls *c) {
    action_set held = 0;
    for (size_t action = 0; action <= LAST_OF_GAME; action++) {
        for (size_t i = 0; i < CUB_CONTROLS_PER_ACTION; i++) {
            held |= is_held(c, c->settings->bindings[action][i]) ? only(action) : 0;
        }
    }
    return held;
}

bool controls_active(const controls *c) {
    // A tap counts whatever it was, so that it is used up now and not by some later step. The game
    // must see a button released too, or it would not know the next press for a fresh one.
    const cub_input pad = gamepad_read_sticks();
    const action_set held = (held_actions(c) | c->last_actions) & ~only(CUB_ACTION_RUN);
    return c->tapped || held || c->notches || c->mouse.turn || c->mouse.look || pad.advance ||
           pad.sidestep || pad.turn || pad.look;
}

// Each notch is a press of its own, so a tick with the button up comes between two.
static action_set take_notch(controls *c) {
    const action_set action = actions_of(c, c->notches > 0 ? CUB_WHEEL_UP : CUB_WHEEL_DOWN);
    if (c->notches == 0 || c->last_actions & action) {
        return 0;
    }
    c->notches += c->notches > 0 ? -1 : 1;
    return action;
}

cub_input controls_take(controls *c) {
    cub_input input = gamepad_read_sticks();
    mouse_look_take(&c->mouse, &input);
    // The keys for looking say which way they look, so they are never inverted.
    input.look = c->settings->inverted_look ? -input.look : input.look;

    const action_set actions = c->tapped | held_actions(c) | take_notch(c);
    c->last_actions = actions;
    c->tapped = 0;
    for (size_t action = 0; action <= LAST_OF_GAME; action++) {
        input.buttons |= actions & only(action) ? buttons[action] : 0;
    }
    input.look += (actions & only(CUB_ACTION_LOOK_UP) ? LOOK_STEP : 0) -
                  (actions & only(CUB_ACTION_LOOK_DOWN) ? LOOK_STEP : 0);
    return input;
}
