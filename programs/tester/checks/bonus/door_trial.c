#include "tester/checks/bonus/door_trial.h"

#include "tester/checks/bonus/control.h"
#include "tester/trial/interact.h"

#include <string.h>

enum {
    SLIDE_STILL_MS = 350,
    LONGEST_SLIDE_MS = 5000,
    USUAL_SLIDE_MS = 700,
    SELF_CLOSING_MS = 6000
};

// E is the commonest, but in some programs it turns the player away from the door.
static const char *const usual_controls[] = {"space",       "f",     "e", "o", "click",
                                             "right-click", "enter", "c", NULL};

// Fractions of the walk to the door. A program may want the player in the next cell, but not too
// close.
static const double STEP_BACK = 0.3, WALK_AWAY = 1.5;

// More of the window than a counter or a minimap's marker takes up.
static const double REACTION = 0.01;

// The door may slide, so this waits for as long as the window keeps changing.
static bool becomes(door_trial *d, bool open, uint32_t still_ms) {
    trial *t = &d->walker.trial;
    const uint32_t start = child_age(&t->child);
    uint32_t until = start + still_ms;
    clip seen = {0};
    clip_add(&seen, t);
    while (walker_sees_hall(&d->walker) != open && child_age(&t->child) < until &&
           trial_next_frame(t)) {
        const uint32_t now = child_age(&t->child);
        if (clip_novelty(&seen, &t->image.picture) > REACTION && now < start + d->slide_ms) {
            const uint32_t later = now + SLIDE_STILL_MS + d->walker.frame_ms;
            until = later > until ? later : until;
            // A weapon repeats its frames, and a sliding door does not.
            if (!clip_add(&seen, t)) {
                clip_release(&seen);
                clip_add(&seen, t);
            }
        }
    }
    clip_release(&seen);
    return t->outcome == OUTCOME_PLAYED && walker_sees_hall(&d->walker) == open;
}

// The control is held until the window changes: a slow program would miss a tap, and some work the
// door again in every frame for which it is held.
static bool use(door_trial *d, const char *control, bool open) {
    trial *t = &d->walker.trial;
    const uint32_t reaction_ms = walker_reaction_ms(&d->walker);
    const uint32_t until = child_age(&t->child) + reaction_ms;
    control_send(t, control, true);
    while (trial_next_frame(t) && walker_sees_hall(&d->walker) != open &&
           child_age(&t->child) < until) {
    }
    control_send(t, control, false);
    return trial_next_frame(t) && becomes(d, open, reaction_ms) && trial_wait(t, reaction_ms) &&
           trial_next_frame(t) && walker_sees_hall(&d->walker) == open;
}

static const char *use_any(door_trial *d, const char *const *names, bool open) {
    for (; *names && d->walker.trial.outcome == OUTCOME_PLAYED; names++) {
        if (use(d, *names, open)) {
            return *names;
        }
    }
    return NULL;
}

// First from where the player stands, and then from up to two steps back.
static const char *use_nearby(door_trial *d, const char *const *names, bool open, int steps) {
    const char *used = use_any(d, names, open);
    for (; !used && steps > 0 && walker_retreat(&d->walker, STEP_BACK); steps--) {
        used = use_any(d, names, open);
    }
    return used;
}

// A door that is still sliding may ignore its key.
static bool comes_to_rest(door_trial *d, bool open) {
    return !becomes(d, !open, SLIDE_STILL_MS) && d->walker.trial.outcome == OUTCOME_PLAYED;
}

static bool closes_when_left(door_trial *d) {
    return walker_retreat(&d->walker, WALK_AWAY) && becomes(d, false, SELF_CLOSING_MS);
}

static const char *find_closer(door_trial *d) {
    if (!comes_to_rest(d, true)) {
        return CONTROL_WALK;
    }
    const char *closer = use_nearby(d, (const char *const[]){d->opener, NULL}, false, 2);
    closer = closer ? closer : use_any(d, usual_controls, false);
    return closer ? closer : closes_when_left(d) ? CONTROL_WALK : NULL;
}

// Walks to the door, and opens it if need be.
static door_result pass_through(door_trial *d) {
    walker *w = &d->walker;
    const char *const opener[] = {d->opener, NULL};
    for (int tries = 0; tries < 2; tries++) {
        if (!walker_sees_hall(w) &&
            (walker_advance(w, NoSymbol) != WALK_STOPPED || !use_nearby(d, opener, true, 2))) {
            return DOOR_UNCLEAR;
        }
        const walk_end end = walker_advance(w, NoSymbol);
        if (end != WALK_STOPPED) {
            return end == WALK_THROUGH ? DOOR_WORKS : DOOR_UNCLEAR;
        }
    }
    return walker_sees_hall(w) ? DOOR_STILL_BLOCKS : DOOR_UNCLEAR;
}

// The player has walked through with no key. The door must have opened first, and must close again.
static door_result try_automatic(door_trial *d, suite *s, const path *scene) {
    walker *w = &d->walker;
    const char *key = s->options->door_key;
    if (!w->saw_doorway && !(key && strcmp(key, CONTROL_WALK) == 0)) {
        return DOOR_NOT_SOLID;
    }
    d->opener = CONTROL_WALK;
    trial_end(&w->trial);
    if (!walker_begin(w, s, scene) || !walker_face_doorway(w) ||
        walker_approach(w) != WALK_STOPPED) {
        return DOOR_UNCLEAR;
    }
    d->closer = closes_when_left(d) ? CONTROL_WALK : NULL;
    return d->closer ? DOOR_WORKS : DOOR_NEVER_CLOSES;
}

// Where the window changes all the time, as with an animated door, a change proves nothing.
static bool is_restless(trial *t) {
    clip c = {0};
    const bool restless =
        clip_record(&c, t, 3, SLIDE_STILL_MS / 4) &&
        clip_changes(&c).count > REACTION * c.frames[0].width * c.frames[0].height;
    clip_release(&c);
    return restless;
}

door_result door_try(door_trial *d, suite *s, const path *scene) {
    walker *w = &d->walker;
    d->opener = d->closer = NULL;
    d->slide_ms = LONGEST_SLIDE_MS;
    if (!walker_begin(w, s, scene) || !walker_face_doorway(w)) {
        return DOOR_UNCLEAR;
    }
    if (walker_sees_hall(w)) {
        return DOOR_NOT_DRAWN;
    }
    const walk_end end = walker_advance(w, NoSymbol);
    if (end != WALK_STOPPED) {
        return end == WALK_THROUGH ? try_automatic(d, s, scene) : DOOR_UNCLEAR;
    }
    const char *const named[] = {s->options->door_key, NULL};
    if (!named[0]) {
        d->slide_ms = is_restless(&w->trial) ? USUAL_SLIDE_MS : LONGEST_SLIDE_MS;
        d->opener = use_nearby(d, usual_controls, true, 1);
    } else if (strcmp(named[0], CONTROL_WALK) != 0) {
        d->opener = use_nearby(d, named, true, 3);
    }
    if (!d->opener) {
        return DOOR_NEVER_OPENS;
    }
    d->closer = find_closer(d);
    if (!d->closer) {
        return DOOR_NEVER_CLOSES;
    }
    comes_to_rest(d, false);
    return pass_through(d);
}
