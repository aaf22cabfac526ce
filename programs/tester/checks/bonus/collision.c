// Whether walls stop the player: head on, and where two of them meet only at a corner.
#include "tester/checks/baseline.h"
#include "tester/checks/bonus/parts.h"
#include "tester/checks/bonus/verdicts.h"
#include "tester/checks/bonus/walker.h"
#include "tester/checks/evidence.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/interact.h"

#define WALL_CHECK "bonus/collision/wall"
#define CORNER_CHECK "bonus/collision/corner"

// Each room has a way round to the hall, since some programs refuse floor that cannot be reached.
// clang-format off
static const char wall_map[] =
    HALL
    "1011111111111111111\n"
    HALL_ROW
    HALL_ROW
    "100000000N000000001\n"
    HALL_WALL;

// Forwards and to the right leads exactly to the corner, and the hall lies behind it.
static const char corner_map[] =
    HALL
    "1011111111100000001\n"
    "1000000000010000001\n"
    "1000000000010000001\n"
    "10000000N0010000001\n"
    HALL_WALL;
// clang-format on

static walk_end walk_once(walker *w, suite *s, bool at_corner) {
    const path scene = at_corner ? scene_of_map(s, CORNER_CHECK, corner_map)
                                 : scene_of_map(s, WALL_CHECK, wall_map);
    if (!walker_begin(w, s, &scene)) {
        return WALK_ENDED;
    }
    return walker_advance(w, at_corner ? trial_key_for(&w->trial, MOVE_RIGHT) : NoSymbol);
}

// One slow frame may carry the player through, and one between the two keys may take them past
// the corner. So such a result counts only if it happens twice.
static walk_end walk(walker *w, suite *s, bool at_corner) {
    const walk_end first = walk_once(w, s, at_corner);
    if (first != WALK_THROUGH && !(at_corner && first == WALK_STOPPED)) {
        return first;
    }
    trial_end(&w->trial);
    const walk_end second = walk_once(w, s, at_corner);
    if (second == first || !at_corner) {
        return second;
    }
    trial_end(&w->trial);
    return walk_once(w, s, at_corner);
}

// For a walk that says nothing about collisions.
static void record_inconclusive(const walker *w, const char *name, walk_end end) {
    if (w->landmarks.height == 0) {
        record_unmeasured(&w->trial, name);
    } else if (!record_if_ended(&w->trial, name, "when the player walked into a wall")) {
        record_verdict(&w->trial, name, SKIP, "the player was not seen to %s",
                       end == WALK_UNMOVED ? "move"
                                           : "walk straight to the wall, and stop or pass it");
    }
}

static bool try_wall(suite *s) {
    walker w;
    const walk_end end = walk(&w, s, false);
    if (end == WALK_STOPPED) {
        record_verdict(&w.trial, WALL_CHECK, PASS, "a wall stops the player");
    } else if (end == WALK_THROUGH) {
        record_verdict(&w.trial, WALL_CHECK, NOTE,
                       "the player walks through a wall: this bonus is absent");
    } else {
        record_inconclusive(&w, WALL_CHECK, end);
    }
    trial_end(&w.trial);
    return end == WALK_STOPPED;
}

static void try_corner(suite *s, bool walls_stop) {
    walker w;
    const walk_end end = walk(&w, s, true);
    if (end == WALK_STOPPED) {
        record_verdict(&w.trial, CORNER_CHECK, PASS, "a corner stops the player");
    } else if (end != WALK_THROUGH) {
        record_inconclusive(&w, CORNER_CHECK, end);
    } else if (walls_stop) {
        record_broken(
            &w.trial, CORNER_CHECK, "the player passes between walls that meet at a corner",
            sentence_of("holding W and D, the player passes between two walls that meet at a "
                        "corner: test the step along x and the step along y separately"));
    } else {
        record_verdict(&w.trial, CORNER_CHECK, NOTE, "the player passes through a corner");
    }
    trial_end(&w.trial);
}

// For when the corner is checked alone.
static bool walls_stop_player(suite *s) {
    walker w;
    const bool stopped = walk(&w, s, false) == WALK_STOPPED;
    trial_end(&w.trial);
    return stopped;
}

void check_collisions(suite *s) {
    const bool wall_checked = check_begins(s, WALL_CHECK, REQUIRES_WALLS);
    const bool stopped = wall_checked && try_wall(s);
    if (check_begins(s, CORNER_CHECK, REQUIRES_WALLS)) {
        try_corner(s, wall_checked ? stopped : walls_stop_player(s));
    }
}
