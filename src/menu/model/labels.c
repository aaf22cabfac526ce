#include "menu/model/labels.h"

#include <stdio.h>

#include "settings/controls.h"

const char *label_of_action(cub_action action) {
    static const char *const labels[CUB_ACTION_COUNT] = {
        "Forward",    "Back",     "Step left", "Step right",  "Turn left",
        "Turn right", "Look up",  "Look down", "Run",         "Jump",
        "Crouch",     "Use",      "Fire",      "Next weapon", "Previous weapon",
        "Weapon 1",   "Weapon 2", "Weapon 3",  "Weapon 4",    "Map",
        "Full map",   "Journal",  "Pause",     "Quick save",  "Quick load",
    };
    return labels[action];
}

const char *label_of_group_from(cub_action action) {
    return action == CUB_ACTION_FORWARD ? "Movement"
           : action == CUB_ACTION_USE   ? "Action"
           : action == CUB_ACTION_MAP   ? "Game"
                                        : NULL;
}

const char *label_of_setting(setting_id which) {
    static const char *const labels[SETTING_COUNT] = {
        [SETTING_SENSITIVITY] = "Sensitivity",     [SETTING_INVERTED_LOOK] = "Inverted look",
        [SETTING_SOUND_VOLUME] = "Sound volume",   [SETTING_MUSIC_VOLUME] = "Music volume",
        [SETTING_FOV] = "Field of view",           [SETTING_FULL_SCREEN] = "Full screen",
        [SETTING_LESS_FLASHING] = "Less flashing", [SETTING_LESS_BOBBING] = "Less bobbing",
    };
    return labels[which];
}

const char *label_of_difficulty(cub_difficulty difficulty) {
    return difficulty == CUB_DIFFICULTY_EASY   ? "Easy"
           : difficulty == CUB_DIFFICULTY_HARD ? "Hard"
                                               : "Normal";
}

const char *label_of_slot_kind(cub_slot_kind kind) {
    return kind == CUB_SLOT_QUICK         ? "Quick save"
           : kind == CUB_SLOT_AUTOMATIC   ? "Autosave"
           : kind == CUB_SLOT_LEVEL_START ? "Level start"
                                          : "Saved";
}

// The controls whose labels do not follow from their names.
static const char *const short_labels[CUB_CONTROL_LIMIT] = {
    [KEY_ESCAPE] = "Esc",
    [KEY_DELETE] = "Del",
    [CUB_MOUSE_LEFT] = "Click",
    [CUB_MOUSE_MIDDLE] = "Middle Click",
    [CUB_MOUSE_RIGHT] = "Right Click",
    [CUB_PAD_LEFT_STICK] = "LS",
    [CUB_PAD_RIGHT_STICK] = "RS",
    [CUB_PAD_LEFT_BUMPER] = "LB",
    [CUB_PAD_RIGHT_BUMPER] = "RB",
    [CUB_PAD_UP] = "D-pad Up",
    [CUB_PAD_DOWN] = "D-pad Down",
    [CUB_PAD_LEFT] = "D-pad Left",
    [CUB_PAD_RIGHT] = "D-pad Right",
    [CUB_PAD_LEFT_TRIGGER] = "LT",
    [CUB_PAD_RIGHT_TRIGGER] = "RT",
};

control_label label_of_control(cub_control control) {
    control_label label = {"?"};
    if (!control_is_known(control)) {
        return label;
    }
    if (short_labels[control]) {
        snprintf(label.text, sizeof label.text, "%s", short_labels[control]);
        return label;
    }
    const size_t prefix = control_device(control) == DEVICE_GAMEPAD ? sizeof "pad-" - 1 : 0;
    snprintf(label.text, sizeof label.text, "%s", control_names[control] + prefix);
    for (char *c = label.text; *c; c++) {
        if (*c == '-') {
            *c = ' ';
        } else if ((c == label.text || c[-1] == ' ') && is_letter(*c)) {
            *c = (char)(*c - 'a' + 'A');
        }
    }
    return label;
}
