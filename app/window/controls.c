#include "window/controls.h"

static const struct {
    SDL_Scancode key;
    uint32_t button;
} bindings[] = {
    {SDL_SCANCODE_W, CUB_FORWARD},      {SDL_SCANCODE_UP, CUB_FORWARD},
    {SDL_SCANCODE_S, CUB_BACK},         {SDL_SCANCODE_DOWN, CUB_BACK},
    {SDL_SCANCODE_A, CUB_LEFT},         {SDL_SCANCODE_D, CUB_RIGHT},
    {SDL_SCANCODE_LEFT, CUB_TURN_LEFT}, {SDL_SCANCODE_RIGHT, CUB_TURN_RIGHT},
    {SDL_SCANCODE_LSHIFT, CUB_RUN},     {SDL_SCANCODE_RSHIFT, CUB_RUN},
};

void controls_press(controls *c, SDL_Scancode key) {
    for (size_t i = 0; i < SDL_arraysize(bindings); i++) {
        if (bindings[i].key == key) {
            c->tapped |= bindings[i].button;
        }
    }
}

// We keep no record of held keys that could go stale. SDL clears its own when focus is lost.
static uint32_t buttons_of(const controls *c) {
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    uint32_t buttons = c->tapped;
    for (size_t i = 0; i < SDL_arraysize(bindings); i++) {
        if (held[bindings[i].key]) {
            buttons |= bindings[i].button;
        }
    }
    return buttons;
}

bool controls_active(const controls *c) {
    // A tap counts whatever it was, so that it is used up now and not by some later step.
    return c->tapped || (buttons_of(c) & ~(uint32_t)CUB_RUN);
}

cub_input controls_take(controls *c) {
    const cub_input input = {.buttons = buttons_of(c)};
    c->tapped = 0;
    return input;
}
