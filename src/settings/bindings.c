#include "settings/bindings.h"

#include <assert.h>
#include <string.h>

// clang-format off
const char *const action_names[CUB_ACTION_COUNT] = {
    "forward", "back", "left", "right", "turn-left", "turn-right", "look-up", "look-down",
    "run", "jump", "crouch", "use", "fire", "next-weapon", "previous-weapon",
    "weapon-1", "weapon-2", "weapon-3", "weapon-4",
    "map", "full-map", "journal", "pause", "quick-save", "quick-load",
};
// clang-format on

static const cub_control defaults[CUB_ACTION_COUNT][CUB_CONTROLS_PER_ACTION] = {
    [CUB_ACTION_FORWARD] = {KEY_LETTER('W'), KEY_UP, CUB_PAD_UP},
    [CUB_ACTION_BACK] = {KEY_LETTER('S'), KEY_DOWN, CUB_PAD_DOWN},
    [CUB_ACTION_LEFT] = {KEY_LETTER('A')},
    [CUB_ACTION_RIGHT] = {KEY_LETTER('D')},
    [CUB_ACTION_TURN_LEFT] = {KEY_LEFT, CUB_PAD_LEFT},
    [CUB_ACTION_TURN_RIGHT] = {KEY_RIGHT, CUB_PAD_RIGHT},
    [CUB_ACTION_LOOK_UP] = {KEY_PAGE_UP},
    [CUB_ACTION_LOOK_DOWN] = {KEY_PAGE_DOWN},
    [CUB_ACTION_RUN] = {KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT, CUB_PAD_LEFT_TRIGGER, CUB_PAD_LEFT_STICK},
    [CUB_ACTION_JUMP] = {KEY_SPACE, CUB_PAD_A},
    [CUB_ACTION_CROUCH] = {KEY_LETTER('C'), KEY_LEFT_CTRL, KEY_RIGHT_CTRL, CUB_PAD_B},
    [CUB_ACTION_USE] = {KEY_LETTER('E'), CUB_MOUSE_RIGHT, CUB_PAD_X},
    [CUB_ACTION_FIRE] = {KEY_LETTER('F'), CUB_MOUSE_LEFT, CUB_PAD_RIGHT_TRIGGER},
    [CUB_ACTION_NEXT_WEAPON] = {KEY_LETTER('Q'), CUB_WHEEL_DOWN, CUB_PAD_RIGHT_BUMPER, CUB_PAD_Y},
    [CUB_ACTION_PREVIOUS_WEAPON] = {CUB_WHEEL_UP, CUB_PAD_LEFT_BUMPER},
    [CUB_ACTION_WEAPON_1] = {KEY_1},
    [CUB_ACTION_WEAPON_2] = {KEY_1 + 1},
    [CUB_ACTION_WEAPON_3] = {KEY_1 + 2},
    [CUB_ACTION_WEAPON_4] = {KEY_1 + 3},
    [CUB_ACTION_MAP] = {KEY_LETTER('M'), CUB_PAD_BACK},
    [CUB_ACTION_FULL_MAP] = {KEY_LETTER('N')},
    [CUB_ACTION_JOURNAL] = {KEY_LETTER('J')},
    [CUB_ACTION_PAUSE] = {KEY_LETTER('P'), KEY_PAUSE, CUB_PAD_START},
    [CUB_ACTION_QUICK_SAVE] = {KEY_F5},
    [CUB_ACTION_QUICK_LOAD] = {KEY_F9},
};

void bindings_reset(cub_settings *s) {
    memset(s->bindings, 0, sizeof s->bindings);
    memcpy(s->bindings, defaults, sizeof defaults);
}

size_t bindings_count(const cub_settings *s, cub_action action) {
    size_t count = 0;
    while (count < CUB_CONTROLS_PER_ACTION && s->bindings[action][count] != CUB_NO_CONTROL) {
        count++;
    }
    return count;
}

cub_action bindings_find(const cub_settings *s, cub_control control) {
    for (cub_action action = 0; action < CUB_ACTION_COUNT; action++) {
        const size_t count = bindings_count(s, action);
        for (size_t i = 0; i < count; i++) {
            if (s->bindings[action][i] == control) {
                return action;
            }
        }
    }
    return CUB_ACTION_COUNT;
}

void bindings_remove(cub_settings *s, cub_control control) {
    const cub_action action = bindings_find(s, control);
    if (action == CUB_ACTION_COUNT) {
        return;
    }
    cub_control kept[CUB_CONTROLS_PER_ACTION] = {0};
    for (size_t i = 0, count = 0; i < bindings_count(s, action); i++) {
        if (s->bindings[action][i] != control) {
            kept[count++] = s->bindings[action][i];
        }
    }
    memcpy(s->bindings[action], kept, sizeof kept);
}

void bindings_add(cub_settings *s, cub_action action, cub_control control) {
    bindings_remove(s, control);
    const size_t count = bindings_count(s, action);
    assert(count < CUB_CONTROLS_PER_ACTION);
    s->bindings[action][count] = control;
}

bool bindings_are_valid(const cub_settings *s) {
    bool is_taken[CUB_CONTROL_LIMIT] = {0};
    for (cub_action action = 0; action < CUB_ACTION_COUNT; action++) {
        const size_t count = bindings_count(s, action);
        for (size_t i = 0; i < CUB_CONTROLS_PER_ACTION; i++) {
            const cub_control control = s->bindings[action][i];
            if (control == CUB_NO_CONTROL) {
                continue;
            }
            if (i > count || !control_is_known(control) || control_fixed_use(control) ||
                is_taken[control]) {
                return false;
            }
            is_taken[control] = true;
        }
    }
    return true;
}
