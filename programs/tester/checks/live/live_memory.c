// Memory that grows during play. Caches, the allocator and a GL driver all grow at first and then
// stop, so only growth that goes on through every round counts.
#include "tester/checks/evidence.h"
#include "tester/checks/in_game.h"
#include "tester/checks/live/live.h"
#include "tester/system/process_memory.h"
#include "tester/system/x11_window_owner.h"
#include "tester/trial/interact.h"
#include "tester/trial/response.h"

enum { ROUNDS = 14, JUDGED_ROUNDS = 6, QUIET_ROUNDS = 2 };
enum { TURN_MS = 350, STEP_MS = 40, SLOWEST_FRAME_MS = 1500 };
enum { QUIET_KIB = 4, PLAIN_KIB = 32 }; // in one round

// A round waits for the picture to change, so that a busy machine does not look like a
// program that has stopped growing.
static bool play_round(trial *t, int round) {
    thumbnail before;
    thumbnail_take(&before, &t->image.picture);
    return trial_move(t, round % 2 ? MOVE_BACK : MOVE_FORWARD, STEP_MS) &&
           trial_move(t, round % 2 ? MOVE_TURN_LEFT : MOVE_TURN_RIGHT, TURN_MS) &&
           (trial_changes(t, &before, 0, SLOWEST_FRAME_MS) || t->outcome == OUTCOME_PLAYED);
}

// The program may be a script that starts the real one.
static pid_t owner_of(const trial *t) {
    const x11_display *d = &t->suite->x11;
    const pid_t owner = d->owners ? x11_window_owner(d->display, d->owners, t->window) : 0;
    return owner > 0 ? owner : t->child.pid;
}

typedef struct usage {
    long kib[ROUNDS + 1]; // before the first round, and after each
    uint32_t ms[ROUNDS + 1];
} usage;

static void judge_growth(const trial *t, const char *name, const usage *u) {
    const int first = ROUNDS - JUDGED_ROUNDS;
    bool steady = true;
    for (int round = first; round < ROUNDS; round++) {
        steady &= u->kib[round + 1] - u->kib[round] >= PLAIN_KIB;
    }
    const long rate = 1000 * (u->kib[ROUNDS] - u->kib[first]) / (u->ms[ROUNDS] - u->ms[first]);
    if (steady) {
        result *r =
            record_verdict(t, name, FAIL,
                           "memory grows by %ld KiB a second during play, and is at %ld "
                           "MiB: is an image or a block made for each frame, and not freed?",
                           rate, u->kib[ROUNDS] / 1024);
        result_blame(r, GRAVITY_LEAK, "memory grows during play");
    } else {
        record_verdict(t, name, NOTE,
                       "memory did not settle during play: it changed by %ld KiB a second. "
                       "--valgrind tells whether that is a leak",
                       rate);
    }
}

void judge_memory_growth(trial *t, const char *name) {
    const pid_t pid = owner_of(t);
    usage u = {.kib = {process_memory_kib(pid)}};
    if (u.kib[0] < 0 || process_is_sanitized(pid)) {
        record_verdict(t, name, SKIP, "%s",
                       u.kib[0] < 0 ? "this system does not say how much memory a program uses"
                                    : "a program built with a sanitizer holds on to freed memory");
        return;
    }
    for (int round = 1; round <= ROUNDS && play_round(t, round); round++) {
        u.kib[round] = process_memory_kib(pid);
        u.ms[round] = child_age(&t->child);
        if (round >= QUIET_ROUNDS && u.kib[round] >= 0 &&
            u.kib[round] - u.kib[round - QUIET_ROUNDS] <= QUIET_KIB) {
            record_verdict(t, name, PASS, "memory stays at %.1f MiB during play",
                           (double)u.kib[round] / 1024);
            return;
        }
    }
    if (!record_end_of_play(t, name, "during play", NOTE)) {
        judge_growth(t, name, &u);
    }
}
