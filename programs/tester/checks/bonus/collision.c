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

// clang-format off
static const char wall_map[] =
    HALL
    HALL_WALL
    HALL_ROW
    HALL_ROW
    "100000000N000000001\n"
    HALL_WALL;

// Forwards and to the right leads exactly to the corner, and the hall lies behind it.
static const char corner_map[] =
    HALL
    "1111111100000000001\n"
    "1000000010000000001\n"
    "1000000010000000001\n"
    "10000N0010000000001\n"
    HALL_WALL;
// clang-format on

// Records a verdict only if the walk says nothing about collisions. It then returns false.
static bool walk(walker *w, suite *s, const char *name, bool at_corner, bool *stopped) {
    const path scene = scene_of_map(s, name, at_corner ? corner_map : wall_map);
    if (!walker_begin(w, s, &scene)) {
        record_unmeasured(&w->trial, name);
        return false;
    }
    const walk_end end =
        walker_advance(w, at_corner ? trial_key_for(&w->trial, MOVE_RIGHT) : NoSymbol);
    *stopped = end == WALK_STOPPED;
    if (end == WALK_UNMOVED || end == WALK_UNCLEAR) {
        record_verdict(&w->trial, name, SKIP, "the player was not seen to %s",
                       end == WALK_UNMOVED ? "move" : "stop, or to pass the wall");
        return false;
    }
    return !record_if_ended(&w->trial, name, "when the player walked into a wall");
}

static void try_corner(suite *s, bool walls_stop) {
    walker w;
    bool stopped;
    if (!walk(&w, s, CORNER_CHECK, true, &stopped)) {
        // The verdict is recorded.
    } else if (stopped) {
        record_verdict(&w.trial, CORNER_CHECK, PASS, "a corner stops the player");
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

static bool try_wall(suite *s) {
    walker w;
    bool stopped = false;
    if (walk(&w, s, WALL_CHECK, false, &stopped)) {
        record_verdict(&w.trial, WALL_CHECK, stopped ? PASS : NOTE, "%s",
                       stopped ? "a wall stops the player"
                               : "the player walks through a wall: this bonus is absent");
    }
    trial_end(&w.trial);
    return stopped;
}

// For when the corner is checked alone.
static bool walls_stop_player(suite *s) {
    const path scene = scene_of_map(s, WALL_CHECK, wall_map);
    walker w;
    const bool stopped =
        walker_begin(&w, s, &scene) && walker_advance(&w, NoSymbol) == WALK_STOPPED;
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
