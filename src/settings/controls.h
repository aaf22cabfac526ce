// The names of keys and buttons, and which of them cannot be bound.
#pragma once

#include "base/span.h"
#include "cub3d.h"

// The USB HID usages of the keys that the library itself needs.
enum {
    KEY_A = 4,
    KEY_1 = 30,
    KEY_ENTER = 40,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_SPACE,
    KEY_F1 = 58,
    KEY_F3 = 60,
    KEY_F5 = 62,
    KEY_F9 = 66,
    KEY_F11 = 68,
    KEY_F12,
    KEY_PAUSE = 72,
    KEY_HOME = 74,
    KEY_PAGE_UP,
    KEY_DELETE,
    KEY_END,
    KEY_PAGE_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_KEYPAD_ENTER = 88,
    KEY_LEFT_CTRL = 224,
    KEY_LEFT_SHIFT,
    KEY_RIGHT_CTRL = 228,
    KEY_RIGHT_SHIFT,
};

#define KEY_LETTER(capital) (KEY_A + (capital) - 'A')

typedef enum device { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_GAMEPAD } device;

static inline device control_device(cub_control control) {
    return control >= CUB_PAD_A        ? DEVICE_GAMEPAD
           : control >= CUB_MOUSE_LEFT ? DEVICE_MOUSE
                                       : DEVICE_KEYBOARD;
}

// NULL for a number that is no control.
extern const char *const control_names[CUB_CONTROL_LIMIT];

bool control_is_known(cub_control control);

// In any letter case. CUB_NO_CONTROL if there is no such name.
cub_control control_named(span name);

// What a key that cannot be bound does, such as "opens the menu". NULL for any other control.
const char *control_fixed_use(cub_control control);
