// The timings of today.py that `cub3D bench` cannot make. Each prints one line of JSON.
//
//   cub3d-measure WIDTH HEIGHT FOV ROUNDS TIMING OPERAND...
//
//   textbook SCENE      the baseline's mean frame. Each heading keeps its best time
//   tick SCENE          the mean tick of its slowest second
//   copy SCENE          cub_game_copy, and a memset that large
//   process COMMAND...  a whole process, and its peak memory
#include <err.h>
#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/stopwatch.h"
#include "textbook.h"
#include "timing.h"

// The baseline is slow, so it is timed at every fifth heading of ours.
enum { TEXTBOOK_HEADINGS = 12, COPY_ROUNDS = 5 };

typedef struct trial {
    framebuffer frame;
    double fov;
    long rounds;
    char **operands;
    double best_ms[TEXTBOOK_HEADINGS]; // 0 where nothing was timed
    double memset_ms;                  // 0 to time one of the frame
    long peak_bytes;
} trial;

static double mean(const double *values, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += values[i];
    }
    return sum / count;
}

static double time_textbook(trial *t) {
    cub_scene *scene;
    cub_game *game;
    timing_insist(cub_scene_load(t->operands[0], NULL, NULL, &scene), t->operands[0]);
    timing_insist(cub_game_create(scene, &game), t->operands[0]);
    for (long round = 0; round < t->rounds; round++) {
        for (int i = 0; i < TEXTBOOK_HEADINGS; i++) {
            cub_pose at = cub_game_pose(game);
            at.heading += 360.0 * i / TEXTBOOK_HEADINGS;
            const uint64_t started = stopwatch_now();
            textbook_draw(scene, at, t->fov, &t->frame);
            timing_keep_best(&t->best_ms[i], started);
        }
    }
    cub_game_destroy(game);
    cub_scene_destroy(scene);
    return mean(t->best_ms, TEXTBOOK_HEADINGS);
}

// The player walks in circles and shoots, for 4 seconds a round.
static double time_tick(trial *t) {
    cub_scene *scene;
    cub_game *game;
    timing_insist(cub_scene_load(t->operands[0], NULL, NULL, &scene), t->operands[0]);
    timing_insist(cub_game_create(scene, &game), t->operands[0]);
    const cub_input input = {.buttons = CUB_FORWARD | CUB_FIRE, .turn = CUB_UNIT / 2};
    double slowest = 0;
    for (long second = 0; second < 4 * t->rounds; second++) {
        double ms[CUB_TICKS_PER_SECOND] = {0};
        for (int i = 0; i < CUB_TICKS_PER_SECOND; i++) {
            const uint64_t started = stopwatch_now();
            cub_game_step(game, &input);
            timing_keep_best(&ms[i], started);
        }
        slowest = fmax(slowest, mean(ms, CUB_TICKS_PER_SECOND));
    }
    cub_game_destroy(game);
    cub_scene_destroy(scene);
    return slowest;
}

static void *allocate_noting_largest(void *largest, size_t size) {
    *(size_t *)largest = size > *(size_t *)largest ? size : *(size_t *)largest;
    return malloc(size);
}

static void release(void *context, void *block) {
    (void)context;
    free(block);
}

// A game's state is its largest allocation. One copy is too quick for the clock, so they are timed
// in batches.
static double time_copy(trial *t) {
    enum { BATCH = 100 };
    void *(*volatile fill)(void *, int, size_t) = memset;
    cub_scene *scene;
    cub_game *game;
    cub_game *copy;
    size_t size = 0;
    const cub_allocator allocator = {allocate_noting_largest, release, &size};
    const cub_scene_options options = {.allocator = &allocator};
    timing_insist(cub_scene_load(t->operands[0], &options, NULL, &scene), t->operands[0]);
    size = 0;
    timing_insist(cub_game_create(scene, &game), t->operands[0]);
    timing_insist(cub_game_clone(game, &copy), t->operands[0]);
    void *filled = size > 0 ? malloc(size) : NULL;
    if (!filled) {
        errx(EXIT_FAILURE, "there is not enough memory for a copy");
    }
    for (long round = 0; round < COPY_ROUNDS * t->rounds; round++) {
        uint64_t started = stopwatch_now();
        for (int i = 0; i < BATCH; i++) {
            fill(filled, i + 1, size);
        }
        timing_keep_best(&t->memset_ms, started);
        started = stopwatch_now();
        for (int i = 0; i < BATCH; i++) {
            timing_insist(cub_game_copy(copy, game), t->operands[0]);
        }
        timing_keep_best(t->best_ms, started);
    }
    free(filled);
    cub_game_destroy(copy);
    cub_game_destroy(game);
    cub_scene_destroy(scene);
    t->memset_ms /= BATCH;
    return t->best_ms[0] / BATCH;
}

// A child's peak counts its parent's memory too, which is why Python does not start it.
static double time_process(trial *t) {
    for (long round = 0; round < t->rounds; round++) {
        pid_t child;
        int status;
        struct rusage usage;
        const uint64_t started = stopwatch_now();
        if (posix_spawn(&child, t->operands[0], NULL, NULL, t->operands, environ) != 0 ||
            wait4(child, &status, 0, &usage) != child || status != 0) {
            errx(EXIT_FAILURE, "%s failed", t->operands[0]);
        }
        timing_keep_best(t->best_ms, started);
        t->peak_bytes = usage.ru_maxrss * 1024;
    }
    return t->best_ms[0];
}

static double time_named(trial *t, const char *name) {
    static const struct {
        const char *name;
        double (*time)(trial *);
    } timings[] = {{"textbook", time_textbook},
                   {"tick", time_tick},
                   {"copy", time_copy},
                   {"process", time_process}};
    for (size_t i = 0; i < sizeof timings / sizeof *timings; i++) {
        if (strcmp(name, timings[i].name) == 0) {
            return timings[i].time(t);
        }
    }
    errx(EXIT_FAILURE, "there is no timing named %s", name);
}

int main(int count, char **words) {
    if (count < 7) {
        errx(EXIT_FAILURE, "give WIDTH HEIGHT FOV ROUNDS textbook|tick|copy|process OPERAND...");
    }
    const cub_renderer_options options = timing_options(words + 1);
    trial t = {.frame = {.pixels = timing_frame(&options),
                         .width = options.width,
                         .height = options.height},
               .fov = options.fov,
               .rounds = timing_count(words[4]),
               .operands = words + 6};
    const double ms = time_named(&t, words[5]);
    printf("{\"ms\": %g, \"memset_ms\": %g, \"peak_bytes\": %ld}\n", ms,
           t.memset_ms > 0 ? t.memset_ms : timing_memset(t.frame.pixels, &options), t.peak_bytes);
    free(t.frame.pixels);
}
