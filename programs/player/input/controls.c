#include "player/input/controls.h"

#include "player/input/gamepad.h"

// Buttons of our own, which reach the game as `look`.
enum { LOOK_UP = 1 << 29, LOOK_DOWN = 1 << 30 };
enum { LOOK_STEP = 60 * CUB_UNIT / CUB_TICKS_PER_SECOND };
// A wheel that spins freely must not go on changing weapons once it has stopped.
enum { MAX_NOTCHES = 3 };

static const struct {
    SDL_Scancode key;
    uint32_t button;
} bindings[] = {
    {SDL_SCANCODE_W, CUB_FORWARD},      {SDL_SCANCODE_UP, CUB_FORWARD},
    {SDL_SCANCODE_S, CUB_BACK},         {SDL_SCANCODE_DOWN, CUB_BACK},
    {SDL_SCANCODE_A, CUB_LEFT},         {SDL_SCANCODE_D, CUB_RIGHT},
    {SDL_SCANCODE_LEFT, CUB_TURN_LEFT}, {SDL_SCANCODE_RIGHT, CUB_TURN_RIGHT},
    {SDL_SCANCODE_PAGEUP, LOOK_UP},     {SDL_SCANCODE_PAGEDOWN, LOOK_DOWN},
    {SDL_SCANCODE_LSHIFT, CUB_RUN},     {SDL_SCANCODE_RSHIFT, CUB_RUN},
    {SDL_SCANCODE_LCTRL, CUB_CROUCH},   {SDL_SCANCODE_RCTRL, CUB_CROUCH},
    {SDL_SCANCODE_C, CUB_CROUCH},       {SDL_SCANCODE_SPACE, CUB_JUMP},
    {SDL_SCANCODE_E, CUB_USE},          {SDL_SCANCODE_F, CUB_FIRE},
    {SDL_SCANCODE_Q, CUB_NEXT_WEAPON},  {SDL_SCANCODE_1, CUB_WEAPON_1},
    {SDL_SCANCODE_2, CUB_WEAPON_2},     {SDL_SCANCODE_3, CUB_WEAPON_3},
    {SDL_SCANCODE_4, CUB_WEAPON_4},
};

static void press_key(controls *c, SDL_Scancode key) {
    if (key == SDL_SCANCODE_TAB) {
        mouse_look_release(&c->mouse);
    }
    for (size_t i = 0; i < SDL_arraysize(bindings); i++) {
        if (bindings[i].key == key) {
            c->tapped |= bindings[i].button;
        }
    }
}

static uint32_t button_of_mouse(Uint8 which) {
    return which == SDL_BUTTON_LEFT ? CUB_FIRE : which == SDL_BUTTON_RIGHT ? CUB_USE : 0;
}

// The click that captures the pointer does nothing else.
static void press_mouse(controls *c, Uint8 which) {
    if (which == SDL_BUTTON_LEFT && !c->mouse.is_looking) {
        mouse_look_capture(&c->mouse);
    } else {
        c->clicked |= button_of_mouse(which);
        c->tapped |= button_of_mouse(which);
    }
}

void controls_handle(controls *c, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        press_key(c, event->key.keysym.scancode);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        press_mouse(c, event->button.button);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        c->clicked &= ~button_of_mouse(event->button.button);
    } else if (event->type == SDL_MOUSEWHEEL) {
        const int notches = c->notches + SDL_clamp(event->wheel.y, -1, 1);
        c->notches = SDL_clamp(notches, -MAX_NOTCHES, MAX_NOTCHES);
    } else if (event->type == SDL_MOUSEMOTION) {
        mouse_look_move(&c->mouse, &event->motion);
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        mouse_look_release(&c->mouse);
        c->clicked = 0;
    } else {
        c->tapped |= gamepad_pressed(event);
    }
}

void controls_pause(controls *c, bool paused) {
    if (paused) {
        *c = (controls){
            .mouse = c->mouse, .last_buttons = c->last_buttons, .was_looking = c->mouse.is_looking};
        mouse_look_release(&c->mouse);
    } else if (c->was_looking) {
        mouse_look_capture(&c->mouse);
    }
}

// We keep no record of held keys that could go stale. SDL clears its own when focus is lost.
static uint32_t buttons_of(const controls *c) {
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    uint32_t buttons = c->tapped | c->clicked;
    for (size_t i = 0; i < SDL_arraysize(bindings); i++) {
        if (held[bindings[i].key]) {
            buttons |= bindings[i].button;
        }
    }
    return buttons;
}

bool controls_active(const controls *c) {
    // A tap counts whatever it was, so that it is used up now and not by some later step. The game
    // must see a button released too, or it would not know the next press for a fresh one.
    const cub_input pad = gamepad_read();
    const uint32_t buttons = buttons_of(c) | pad.buttons | c->last_buttons;
    return c->tapped || (buttons & ~(uint32_t)CUB_RUN) || c->notches || c->mouse.turn ||
           c->mouse.look || pad.advance || pad.sidestep || pad.turn || pad.look;
}

// Each notch is a press of its own, so a tick with the button up comes between two.
static uint32_t take_notch(controls *c) {
    const uint32_t button = c->notches > 0 ? CUB_PREVIOUS_WEAPON : CUB_NEXT_WEAPON;
    if (c->notches == 0 || c->last_buttons & button) {
        return 0;
    }
    c->notches += c->notches > 0 ? -1 : 1;
    return button;
}

cub_input controls_take(controls *c) {
    cub_input input = gamepad_read();
    c->last_buttons = input.buttons | buttons_of(c) | take_notch(c);
    c->tapped = 0;
    input.buttons = c->last_buttons & ~(uint32_t)(LOOK_UP | LOOK_DOWN);
    input.look +=
        (c->last_buttons & LOOK_UP ? LOOK_STEP : 0) - (c->last_buttons & LOOK_DOWN ? LOOK_STEP : 0);
    mouse_look_take(&c->mouse, &input);
    return input;
}
