#include "player/input/control_event.h"

#include "player/input/gamepad.h"

_Static_assert(SDL_BUTTON_X2 - SDL_BUTTON_LEFT == CUB_MOUSE_FORWARD - CUB_MOUSE_LEFT,
               "SDL has the buttons of the mouse in our order");

static control_event of_key(const SDL_KeyboardEvent *key) {
    // Match the symbol too, for users who swap Esc with Caps Lock.
    const SDL_Scancode place =
        key->keysym.sym == SDLK_ESCAPE ? SDL_SCANCODE_ESCAPE : key->keysym.scancode;
    if (place > SDL_SCANCODE_RGUI || !cub_control_name((cub_control)place)) {
        return (control_event){0};
    }
    return (control_event){(cub_control)place, key->state == SDL_PRESSED, key->repeat != 0,
                           key->keysym.sym};
}

static control_event of_button(int button, cub_control first, cub_control last, Uint8 state) {
    const bool is_known = button >= 0 && button <= last - first;
    return (control_event){.control = is_known ? (cub_control)(first + button) : CUB_NO_CONTROL,
                           .is_down = state == SDL_PRESSED};
}

static control_event of_axis(const SDL_ControllerAxisEvent *motion, trigger_state *triggers) {
    const int side = motion->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    const bool is_down = motion->value >= GAMEPAD_TRIGGER_POINT;
    if (side < 0 || side > 1 || triggers->is_down[side] == is_down) {
        return (control_event){0};
    }
    triggers->is_down[side] = is_down;
    return (control_event){.control = (cub_control)(CUB_PAD_LEFT_TRIGGER + side),
                           .is_down = is_down};
}

control_event control_event_of(const SDL_Event *event, trigger_state *triggers) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return of_key(&event->key);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return of_button(event->button.button - SDL_BUTTON_LEFT, CUB_MOUSE_LEFT, CUB_MOUSE_FORWARD,
                         event->button.state);
    case SDL_MOUSEWHEEL:
        return (control_event){.control = event->wheel.y > 0   ? CUB_WHEEL_UP
                                          : event->wheel.y < 0 ? CUB_WHEEL_DOWN
                                                               : CUB_NO_CONTROL,
                               .is_down = true};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return of_button(event->cbutton.button, CUB_PAD_A, CUB_PAD_RIGHT, event->cbutton.state);
    case SDL_CONTROLLERAXISMOTION:
        return of_axis(&event->caxis, triggers);
    case SDL_CONTROLLERDEVICEREMOVED:
        *triggers = (trigger_state){0};
        return (control_event){0};
    default:
        return (control_event){0};
    }
}
