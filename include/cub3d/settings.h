// Settings: a player's preferences, and their text. docs/settings.md has the format.
#ifndef CUB3D_SETTINGS_H
#define CUB3D_SETTINGS_H

#include "report.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A key or a button. A key is its place on the keyboard, as a USB HID usage from 4 to 231, which
/// is also its SDL scancode. The gamepad's buttons are named as on an Xbox pad.
typedef uint16_t cub_control;

enum {
    CUB_NO_CONTROL = 0,

    CUB_MOUSE_LEFT = 256,
    CUB_MOUSE_MIDDLE,
    CUB_MOUSE_RIGHT,
    CUB_MOUSE_BACK,
    CUB_MOUSE_FORWARD,
    CUB_WHEEL_UP,
    CUB_WHEEL_DOWN,

    CUB_PAD_A = 288,
    CUB_PAD_B,
    CUB_PAD_X,
    CUB_PAD_Y,
    CUB_PAD_BACK,
    CUB_PAD_GUIDE,
    CUB_PAD_START,
    CUB_PAD_LEFT_STICK,
    CUB_PAD_RIGHT_STICK,
    CUB_PAD_LEFT_BUMPER,
    CUB_PAD_RIGHT_BUMPER,
    CUB_PAD_UP,
    CUB_PAD_DOWN,
    CUB_PAD_LEFT,
    CUB_PAD_RIGHT,
    CUB_PAD_LEFT_TRIGGER,
    CUB_PAD_RIGHT_TRIGGER,

    CUB_CONTROL_LIMIT = 320,
};

/// Its name in a settings file, or NULL if there is no such control. The name lasts for ever.
const char *cub_control_name(cub_control control);

/// What a control can be bound to. Later releases may add actions.
typedef enum cub_action {
    CUB_ACTION_FORWARD,
    CUB_ACTION_BACK,
    CUB_ACTION_LEFT,
    CUB_ACTION_RIGHT,
    CUB_ACTION_TURN_LEFT,
    CUB_ACTION_TURN_RIGHT,
    CUB_ACTION_LOOK_UP,
    CUB_ACTION_LOOK_DOWN,
    CUB_ACTION_RUN,
    CUB_ACTION_JUMP,
    CUB_ACTION_CROUCH,
    CUB_ACTION_USE,
    CUB_ACTION_FIRE,
    CUB_ACTION_NEXT_WEAPON,
    CUB_ACTION_PREVIOUS_WEAPON,
    CUB_ACTION_WEAPON_1,
    CUB_ACTION_WEAPON_2,
    CUB_ACTION_WEAPON_3,
    CUB_ACTION_WEAPON_4,
    CUB_ACTION_MAP,
    CUB_ACTION_FULL_MAP,
    CUB_ACTION_JOURNAL,
    CUB_ACTION_PAUSE,
    CUB_ACTION_QUICK_SAVE,
    CUB_ACTION_QUICK_LOAD,
    CUB_ACTION_COUNT,
} cub_action;

/// Its name in a settings file, or NULL if there is no such action. The name lasts for ever.
const char *cub_action_name(cub_action action);

enum { CUB_ACTION_LIMIT = 48, CUB_CONTROLS_PER_ACTION = 6 };

/// Unlike options, settings do not start from zeros: start from cub_settings_default.
typedef struct cub_settings {
    /// The controls of each action, and then CUB_NO_CONTROL. No control has two actions.
    cub_control bindings[CUB_ACTION_LIMIT][CUB_CONTROLS_PER_ACTION];
    double sensitivity;    ///< Of the mouse, from 0.01 to 100. At 1 a pixel is 0.1 degrees.
    double fov;            ///< Horizontal, in degrees from 1 to 179.
    uint32_t sound_volume; ///< From 0 to 100.
    uint32_t music_volume; ///< Likewise.
    bool inverted_look;
    bool full_screen;
    bool less_flashing; ///< Draw with CUB_DRAW_LESS_FLASHING.
    bool less_bobbing;  ///< Draw with CUB_DRAW_LESS_BOBBING.
    uint32_t reserved[15];
} cub_settings;

cub_settings cub_settings_default(void);

/// Finds the action that a control is bound to. False, with `*action` unchanged, if there is none.
bool cub_settings_action(const cub_settings *settings, cub_control control, cub_action *action);

/// Reads `size` bytes of a settings file, which findings call `path`. What it does not mention gets
/// its default. `report` may be NULL; it is emptied first.
///
/// A file that is damaged or from a newer release is CUB_INVALID. `*settings` is usable even then:
/// it has what the good lines say. Do not write it back over that file.
cub_status cub_settings_read(const char *bytes, size_t size, const char *path, cub_report *report,
                             cub_settings *settings);

/// Writes them as text, with numbers rounded to six decimals. Fails with CUB_WRITE_FAILED if the
/// sink does. If a value is out of its range, or a control has two actions, or one of Esc, Tab, F1,
/// F3, F11 and F12 has any, it writes nothing and fails with CUB_BAD_ARGUMENT.
cub_status cub_settings_write(const cub_settings *settings, cub_sink sink);

#ifdef __cplusplus
}
#endif

#endif
