// SDL's events as presses of the library's controls: keys, buttons, the wheel and the triggers.
#pragma once

#include "cub3d.h"

#include <SDL.h>

typedef struct control_event {
    cub_control control; // CUB_NO_CONTROL if the event is neither a press nor a release
    bool is_down;
    bool is_repeat;
    SDL_Keycode symbol; // what is printed on a key
} control_event;

// A trigger reports only its travel, so it takes some memory to tell a press.
typedef struct trigger_state {
    bool is_down[2];
} trigger_state;

control_event control_event_of(const SDL_Event *event, trigger_state *triggers);

static inline bool control_is_key(cub_control control) {
    return control != CUB_NO_CONTROL && control < CUB_MOUSE_LEFT;
}

static inline bool control_is_wheel(cub_control control) {
    return control == CUB_WHEEL_UP || control == CUB_WHEEL_DOWN;
}

static inline bool control_is_of_pad(cub_control control) {
    return control >= CUB_PAD_A;
}
