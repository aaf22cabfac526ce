// What an evaluator does to a game while it runs.
#include "tester/checks/live/live.h"

#include "internal/count_of.h"
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/checks/in_game.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/launch.h"

// The walls are far enough that a program without collisions seldom reaches them.
static const room large_room = {MARK_NORTH, .ahead = 6, .aside = 6, .behind = 6};

static const struct {
    const char *name;
    void (*judge)(trial *t, const char *name);
} judges[] = {
    {"live/covered", judge_covering},      {"live/minimised", judge_minimising},
    {"live/keys-mashed", judge_mashing},   {"live/memory-growth", judge_memory_growth},
    {"live/frame-rate", judge_frame_rate},
};

void check_live(suite *s) {
    for (size_t i = 0; i < COUNT_OF(judges); i++) {
        const char *name = judges[i].name;
        if (!check_begins_in_game(s, name, REQUIRES_WALLS)) {
            continue;
        }
        const path scene = scene_of_room(s, name, large_room);
        trial t;
        if (!trial_begin_looking(&t, s, &scene)) {
            record_unmeasured(&t, name);
        } else if (t.controls.unresponsive) {
            record_verdict(&t, name, SKIP, "no key moves the player");
        } else {
            judges[i].judge(&t, name);
        }
        trial_end(&t);
    }
}
