#include "cub3D/bench/frame_timing.h"

#include "common/stopwatch.h"
#include "common/terminal.h"

#include <string.h>

typedef struct best_times {
    uint64_t of[TIMING_ANGLES]; // 0 until the first round
} best_times;

static void keep_best(uint64_t *best, uint64_t started) {
    const uint64_t elapsed = stopwatch_now() - started;
    if (*best == 0 || elapsed < *best) {
        *best = elapsed > 0 ? elapsed : 1; // a tiny frame can be quicker than the clock
    }
}

static double mean_ms(const best_times *best) {
    uint64_t sum = 0;
    for (size_t angle = 0; angle < TIMING_ANGLES; angle++) {
        sum += best->of[angle];
    }
    return (double)sum / TIMING_ANGLES / NANOSECONDS_PER_MILLISECOND;
}

static void time_frames(const offscreen *c, cub_game *game, cub_pose spawn, best_times *best) {
    const cub_frame frame = offscreen_frame(c);
    for (int angle = 0; angle < TIMING_ANGLES; angle++) {
        const double heading = spawn.heading + 360.0 * angle / TIMING_ANGLES;
        cub_game_place(game, (cub_pose){spawn.x, spawn.y, heading});
        const uint64_t started = stopwatch_now();
        cub_renderer_draw(c->renderer, game, &frame);
        keep_best(&best->of[angle], started);
    }
}

static void time_memsets(const offscreen *c, best_times *best) {
    // Through a volatile pointer, or the compiler could drop a fill that the next overwrites.
    void *(*volatile fill)(void *, int, size_t) = memset;
    const size_t size = offscreen_pixel_count(c) * sizeof *c->picture.pixels;
    for (int angle = 0; angle < TIMING_ANGLES; angle++) {
        const uint64_t started = stopwatch_now();
        fill(c->picture.pixels, angle + 1, size);
        keep_best(&best->of[angle], started);
    }
}

timing timing_measure(const offscreen *c, cub_game *game, uint32_t rounds) {
    const cub_pose spawn = cub_game_pose(game);
    best_times frames = {0};
    best_times memsets = {0};
    for (uint32_t round = 0; round < rounds; round++) {
        progress_show("Round", round + 1, rounds);
        time_frames(c, game, spawn, &frames);
        time_memsets(c, &memsets);
    }
    progress_end();
    return (timing){mean_ms(&frames), mean_ms(&memsets)};
}
