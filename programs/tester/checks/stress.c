// Maps and walks that make raycasters crash. Walking through a wall is no failure, since the
// assignment asks for collisions only in its bonus part.
#include "internal/count_of.h"
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/checks/in_game.h"
#include "tester/checks/oracle.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"

enum { MAX_KEY_HOLDS = 4, LAST_FRAMES_MS = 80 };

typedef struct key_hold {
    KeySym first, second;
    uint32_t milliseconds;
} key_hold;

typedef struct stress_case {
    const char *name, *what;
    const char *map; // or NULL for the room
    room room;
    bool may_refuse; // a program may have a limit on a map's size, or be slow to read one
    key_hold key_holds[MAX_KEY_HOLDS];
} stress_case;

static const stress_case stress_cases[] = {
    {"picture/large-map", "in a room of 601 by 601 cells",
     .room = {MARK_NORTH, .ahead = 3, .aside = 300, .behind = 597}, .may_refuse = true,
     .key_holds = {{XK_Right, NoSymbol, 700}}},
    {"picture/narrow-map", "in a corridor one cell wide and 121 long",
     .room = {MARK_SOUTH, .ahead = 120},
     .key_holds = {{XK_w, NoSymbol, 200}, {XK_Left, NoSymbol, 500}}},
    {"picture/corner-gap-map", "in a cell that has no walls at its corners", " 1 \n1N1\n 1 \n",
     .key_holds = {{XK_Right, NoSymbol, 300}, {XK_w, NoSymbol, 700}, {XK_w, XK_Left, 700}}},
    {"walk/into-wall", "walking forwards into a wall", "111\n1N1\n111\n",
     .key_holds = {{XK_w, NoSymbol, 1800}}},
    {"walk/into-corner", "walking backwards and sideways into corners", "111\n1N1\n111\n",
     .key_holds = {{XK_s, XK_d, 1000}, {XK_a, NoSymbol, 800}}},
};

static void run_stress_case(suite *s, const stress_case *o) {
    const path scene =
        o->map ? scene_of_map(s, o->name, o->map) : scene_of_room(s, o->name, o->room);
    const bool must_play = !o->may_refuse && oracle_level(s, &scene, s->rules) == CUB_ALLOW;
    trial t;
    trial_begin(&t, s, &scene, (launch_options){0});
    const bool started = t.outcome == OUTCOME_PLAYED;
    for (const key_hold *l = o->key_holds; l < o->key_holds + MAX_KEY_HOLDS && l->first; l++) {
        if (t.outcome == OUTCOME_PLAYED && trial_hold(&t, l->first, l->second, l->milliseconds) &&
            trial_wait(&t, LAST_FRAMES_MS)) {
            trial_capture(&t);
        }
    }
    if (t.outcome == OUTCOME_PLAYED && t.controls.unresponsive) {
        record_verdict(&t, o->name, SKIP, "no key moves the player");
    } else if (t.outcome == OUTCOME_PLAYED) {
        record_verdict(&t, o->name, PASS, "no crash %s", o->what);
    } else if (t.outcome == OUTCOME_CRASHED) {
        record_verdict(&t, o->name, FAIL, "%s %s%s", describe_outcome(&t).text,
                       started ? "" : "at the start, ", o->what);
    } else if (t.outcome == OUTCOME_HUNG && !started && !must_play) {
        record_verdict(&t, o->name, NOTE, "still busy after %u seconds, %s", t.limit_ms / 1000,
                       o->what);
    } else if (started) {
        record_verdict(&t, o->name, NOTE, "ended by itself, %s", o->what);
    } else {
        result *r = record_verdict(
            &t, o->name, must_play ? FAIL : NOTE, "%s: this scene %s", describe_refusal(&t).text,
            must_play ? "is valid, and must play" : "may be refused, so it was not tried");
        if (must_play && t.outcome != OUTCOME_HUNG) {
            result_blame(r, GRAVITY_WRONG, "a valid map is refused");
        }
    }
    trial_end(&t);
}

void check_stress(suite *s) {
    for (size_t i = 0; i < COUNT_OF(stress_cases); i++) {
        if (check_begins_in_game(s, stress_cases[i].name, REQUIRES_PLAY)) {
            run_stress_case(s, &stress_cases[i]);
        }
    }
}
