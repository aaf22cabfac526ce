#include "menu/model/rebind.h"

#include <stdio.h>

#include "base/macros.h"
#include "menu/model/labels.h"
#include "settings/bindings.h"

static void list_add(control_list *list, cub_control control) {
    if (list->count < CUB_CONTROLS_PER_ACTION) {
        list->controls[list->count++] = control;
    }
}

static control_list controls_of(const cub_settings *s, cub_action action, bool is_gamepad) {
    control_list list = {0};
    for (size_t i = 0; i < bindings_count(s, action); i++) {
        if ((control_device(s->bindings[action][i]) == DEVICE_GAMEPAD) == is_gamepad) {
            list_add(&list, s->bindings[action][i]);
        }
    }
    return list;
}

control_list rebind_controls_shown(const cub_menu *m, cub_action action) {
    return controls_of(&m->settings, action, is_binding_gamepad(m));
}

// Returns the first that it removed, or CUB_NO_CONTROL.
static cub_control remove_device(cub_settings *s, cub_action action, device which) {
    const control_list list = controls_of(s, action, which == DEVICE_GAMEPAD);
    cub_control first = CUB_NO_CONTROL;
    for (size_t i = list.count; i-- > 0;) {
        if (control_device(list.controls[i]) == which && list.controls[i] != CUB_PAD_START) {
            first = list.controls[i];
            bindings_remove(s, first);
        }
    }
    return first;
}

void rebind_clear(cub_menu *m, cub_action action) {
    if (is_binding_gamepad(m)) {
        remove_device(&m->settings, action, DEVICE_GAMEPAD);
    } else {
        remove_device(&m->settings, action, DEVICE_KEYBOARD);
        remove_device(&m->settings, action, DEVICE_MOUSE);
    }
}

void rebind_reset(cub_menu *m) {
    const bool is_gamepad = is_binding_gamepad(m);
    const cub_settings defaults = settings_default();
    for (cub_action action = 0; action < CUB_ACTION_COUNT; action++) {
        const control_list reset = controls_of(&defaults, action, is_gamepad);
        control_list kept = controls_of(&m->settings, action, !is_gamepad);
        kept.count = MIN(kept.count, CUB_CONTROLS_PER_ACTION - reset.count);
        control_list all = is_gamepad ? kept : reset;
        const control_list pad = is_gamepad ? reset : kept;
        for (size_t i = 0; i < pad.count; i++) {
            list_add(&all, pad.controls[i]);
        }
        for (size_t i = 0; i < CUB_CONTROLS_PER_ACTION; i++) {
            m->settings.bindings[action][i] = i < all.count ? all.controls[i] : CUB_NO_CONTROL;
        }
    }
}

// An action that would be left with nothing gets the control that has just been freed.
static void resolve_conflict(cub_menu *m, cub_action loser, cub_control taken, cub_control freed) {
    if (rebind_controls_shown(m, loser).count == 0 && freed != CUB_NO_CONTROL) {
        bindings_add(&m->settings, loser, freed);
    }
    const control_list left = rebind_controls_shown(m, loser);
    snprintf(m->message, sizeof m->message, "%s was bound to %s, which now has %s.",
             label_of_control(taken).text, label_of_action(loser),
             left.count > 0 ? label_of_control(left.controls[0]).text : "nothing");
}

bool rebind_assign(cub_menu *m, cub_action action, cub_control control, bool is_added) {
    if (control_fixed_use(control)) {
        snprintf(m->message, sizeof m->message, "%s always %s. Choose another key.",
                 label_of_control(control).text, control_fixed_use(control));
        return false;
    }
    const cub_action owner = bindings_find(&m->settings, control);
    cub_settings changed = m->settings;
    bindings_remove(&changed, control);
    const cub_control freed =
        is_added ? CUB_NO_CONTROL : remove_device(&changed, action, control_device(control));
    if (bindings_count(&changed, action) == CUB_CONTROLS_PER_ACTION) {
        snprintf(m->message, sizeof m->message, "%s has %d controls already. Clear some first.",
                 label_of_action(action), CUB_CONTROLS_PER_ACTION);
        return false;
    }
    bindings_add(&changed, action, control);
    m->settings = changed;
    if (owner != action && owner < CUB_ACTION_COUNT) {
        resolve_conflict(m, owner, control, freed);
    }
    return true;
}
