#include "tester/trial/launch.h"

#include "tester/trial/find_controls.h"
#include "tester/trial/interact.h"
#include "tester/trial/start.h"

enum { KNOWN_MENU_MS = 900 };

static void calibrate(trial *t, suite *s, const path *scene, launch_options how) {
    const bool again = s->menu.kind != WAKE_NONE;
    const controls known_menu = {.wake = s->menu, .has_menu = true};
    trial_start(t, s, scene, how, again ? known_menu : (controls){0}, again ? KNOWN_MENU_MS : 0);
    if (t->outcome == OUTCOME_PLAYED) {
        find_controls(t);
    }
    if (t->controls.has_menu && t->controls.wake.kind != WAKE_NONE) {
        s->menu = t->controls.wake;
    }
}

void trial_begin(trial *t, suite *s, const path *scene, launch_options how) {
    if (s->profile.known) {
        trial_start(t, s, scene, how, s->profile.controls, 0);
    } else {
        calibrate(t, s, scene, how);
    }
}

bool trial_begin_looking(trial *t, suite *s, const path *scene) {
    trial_begin(t, s, scene, (launch_options){0});
    return t->outcome == OUTCOME_PLAYED && trial_settle(t) && view_has_walls(&t->view) &&
           !t->image.cropped;
}
