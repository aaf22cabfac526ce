#include "tester/checks/bonus/walker.h"

#include "tester/checks/bonus/clip.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"

#include <math.h>

enum { SET_OFF_MS = 2500, LEAST_STILL_MS = 400, LONGEST_WALK_MS = 12000, LEAST_REACTION_MS = 120 };

enum { MOST_SIDESTEPS = 16, LONGEST_SIDESTEP_MS = 120, FEW_STEPS = 3, SLOW_FRAME_MS = 150 };

// The far wall is 13.5 cells from the start and 10 from the hall's entrance, so it cannot grow by
// this much until the player is inside.
static const double GROWTH_INSIDE = 1.4;
static const double CENTRED = 0.2; // of a cell

bool walker_begin(walker *w, suite *s, const path *scene) {
    *w = (walker){0};
    if (trial_begin_looking(&w->trial, s, scene)) {
        w->landmarks = landmarks_read(&w->trial.view);
    }
    return w->landmarks.height > 0;
}

bool walker_sees_hall(const walker *w) {
    return landmarks_hall_shows(&w->landmarks, &w->trial.view);
}

bool walker_face_doorway(walker *w) {
    trial *t = &w->trial;
    uint32_t hold = 15;
    double last = 0;
    for (int step = 0; step < MOST_SIDESTEPS; step++) {
        const double offset = landmarks_gap_offset(&w->landmarks, &t->view);
        if (fabs(offset) < CENTRED) {
            break;
        }
        const bool too_short = fabs(offset - last) < CENTRED / 4;
        hold = too_short && hold < LONGEST_SIDESTEP_MS ? 2 * hold : hold;
        last = offset;
        if (!trial_move(t, offset > 0 ? MOVE_RIGHT : MOVE_LEFT, hold) ||
            !trial_wait(t, LEAST_REACTION_MS) || !trial_settle(t)) {
            return false;
        }
    }
    return true;
}

static void send_keys(const trial *t, KeySym first, KeySym second, key_event kind) {
    x11_send_key(&t->suite->x11, t->window, first, kind);
    if (second) {
        x11_send_key(&t->suite->x11, t->window, second, kind);
    }
}

// Walls that vanish do not count, since a window may flicker.
static bool has_moved(const view *before, const view *after) {
    int moved = 0, uncovered = 0;
    for (int x = 0; x < before->width; x++) {
        const mark was = before->columns[x].stripe, is = after->columns[x].stripe;
        moved += was != is && was != MARK_NONE && is != MARK_NONE;
        uncovered += was == MARK_NONE && is != MARK_NONE;
    }
    return 50 * moved > before->width || 4 * uncovered > before->width;
}

// Times are from the start of the walk.
typedef struct progress {
    view last;               // at the latest step
    uint32_t moved_ms;       // when that was
    double far_height;       // of the far wall when it first showed, or 0
    uint32_t steps, hall_ms; // until then
} progress;

static void note_progress(walker *w, progress *p, uint32_t now) {
    const view *v = &w->trial.view;
    w->saw_doorway |= landmarks_doorway_shows(&w->landmarks, v);
    if (p->far_height == 0 && walker_sees_hall(w)) {
        p->far_height = landmarks_height_ahead(&w->landmarks, v);
        p->hall_ms = now;
    }
    if (has_moved(&p->last, v)) {
        p->last = *v;
        p->moved_ms = now;
        p->steps += p->far_height == 0;
        w->frame_ms = w->frame_ms ? w->frame_ms : now;
    }
}

static bool is_inside_hall(const walker *w, const progress *p) {
    const double height = landmarks_height_ahead(&w->landmarks, &w->trial.view);
    return p->far_height > 0 && height > GROWTH_INSIDE * p->far_height &&
           height < w->landmarks.height;
}

// A program that scales its steps by the time jumps a whole wall when a busy machine slows its
// frames.
static bool may_have_jumped(const walker *w, const progress *p) {
    return !w->saw_doorway && p->steps <= FEW_STEPS && p->hall_ms > (p->steps + 1) * SLOW_FRAME_MS;
}

// The keys stay down between captures, since a slow program would miss a short press.
static walk_end watch_walk(walker *w, KeySym first, KeySym second, bool until_open) {
    trial *t = &w->trial;
    const uint32_t start = child_age(&t->child);
    for (progress p = {.last = t->view}; trial_next_frame(t);
         send_keys(t, first, second, KEY_EVENT_REPEAT)) {
        const uint32_t now = child_age(&t->child) - start;
        note_progress(w, &p, now);
        if (until_open && walker_sees_hall(w)) {
            w->walk_ms = now;
            return WALK_STOPPED;
        }
        if (is_inside_hall(w, &p)) {
            return may_have_jumped(w, &p) ? WALK_UNCLEAR : WALK_THROUGH;
        }
        // The view hardly changes in the last cell before an obstacle, or inside it. So the player
        // has stopped only after time enough to cover the whole distance again.
        const uint32_t walk_ms = w->walk_ms ? w->walk_ms : p.moved_ms;
        if (walk_ms > 0 && now > p.moved_ms + walk_ms + LEAST_STILL_MS + 2 * w->frame_ms) {
            w->walk_ms = walk_ms;
            return WALK_STOPPED;
        }
        if (walk_ms == 0 && now > SET_OFF_MS) {
            return WALK_UNMOVED;
        }
        if (now > LONGEST_WALK_MS || (second && landmarks_lost(&w->landmarks, &t->view))) {
            return WALK_UNCLEAR;
        }
    }
    return WALK_ENDED;
}

static walk_end walk(walker *w, KeySym second, bool until_open) {
    const KeySym first = trial_key_for(&w->trial, MOVE_FORWARD);
    send_keys(&w->trial, first, second, KEY_EVENT_DOWN);
    const walk_end end = watch_walk(w, first, second, until_open);
    send_keys(&w->trial, first, second, KEY_EVENT_UP);
    return end;
}

walk_end walker_advance(walker *w, KeySym second) {
    return walk(w, second, false);
}

walk_end walker_approach(walker *w) {
    return walk(w, NoSymbol, true);
}

// A frame may take far longer close to a wall than at the start, so the key is held until one
// shows.
bool walker_retreat(walker *w, double fraction) {
    trial *t = &w->trial;
    const KeySym back = trial_key_for(t, MOVE_BACK);
    const uint32_t start = child_age(&t->child);
    clip before = {0};
    clip_add(&before, t);
    bool shown = false;
    send_keys(t, back, NoSymbol, KEY_EVENT_DOWN);
    for (uint32_t now = 0;
         now < (shown ? fraction * w->walk_ms : SET_OFF_MS) && trial_next_frame(t);) {
        send_keys(t, back, NoSymbol, KEY_EVENT_REPEAT);
        now = child_age(&t->child) - start;
        if (!shown && clip_novelty(&before, &t->image.picture) > 0) {
            shown = true;
            w->frame_ms = now > w->frame_ms ? now : w->frame_ms;
        }
    }
    send_keys(t, back, NoSymbol, KEY_EVENT_UP);
    clip_release(&before);
    return trial_wait(t, walker_reaction_ms(w)) && trial_next_frame(t);
}

uint32_t walker_reaction_ms(const walker *w) {
    return LEAST_REACTION_MS + w->frame_ms;
}
