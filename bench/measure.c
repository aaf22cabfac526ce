// The timings of table.py that `cub3D bench` cannot make. Each prints one line of JSON.
//
//   cub3d-measure WIDTH HEIGHT FOV ROUNDS textbook SCENE      the baseline's mean frame
//   cub3d-measure WIDTH HEIGHT FOV ROUNDS views DEMO          its mean view, and its slowest
//   cub3d-measure WIDTH HEIGHT FOV ROUNDS load SCENE          cub_scene_load, once
//   cub3d-measure WIDTH HEIGHT FOV ROUNDS tick SCENE          the mean tick of its slowest second
//   cub3d-measure WIDTH HEIGHT FOV ROUNDS copy SCENE          cub_game_copy, and a memset that
//   large cub3d-measure WIDTH HEIGHT FOV ROUNDS process COMMAND...  a whole process, and its peak
//   memory
//
// As in `cub3D bench`, each heading keeps its best time, and a memset is timed in the same way.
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

// The baseline is slow, so it is timed at every fifth heading of ours.
enum { HEADINGS = 60, TEXTBOOK_HEADINGS = 12, MEMSET_ROUNDS = 5 };
enum { TILT_DEGREES = 10, CANDIDATE_FACTOR = 30 };

typedef struct trial {
    framebuffer frame;
    double fov;
    long rounds;
    char **operands;
    double best_ms[HEADINGS]; // 0 where nothing was timed
    double slowest_ms;
    double memset_ms; // 0 to time one of the frame
    long peak_bytes;
} trial;

static void keep_best(double *best_ms, uint64_t started) {
    const double ms = (double)(stopwatch_now() - started + 1) / NANOSECONDS_PER_MILLISECOND;
    *best_ms = *best_ms > 0 ? fmin(*best_ms, ms) : ms;
}

static double mean(const double *values, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += values[i];
    }
    return sum / count;
}

static void insist(cub_status status, const char *path) {
    if (status != CUB_OK) {
        errx(EXIT_FAILURE, "cannot use %s: `cub3D check` or `cub3D replay` says why", path);
    }
}

static double time_textbook(trial *t) {
    cub_scene *scene;
    cub_game *game;
    insist(cub_scene_load(t->operands[0], NULL, NULL, &scene), t->operands[0]);
    insist(cub_game_create(scene, &game), t->operands[0]);
    for (long round = 0; round < t->rounds; round++) {
        for (int i = 0; i < TEXTBOOK_HEADINGS; i++) {
            cub_pose at = cub_game_pose(game);
            at.heading += 360.0 * i / TEXTBOOK_HEADINGS;
            const uint64_t started = stopwatch_now();
            textbook_draw(scene, at, t->fov, &t->frame);
            keep_best(&t->best_ms[i], started);
        }
    }
    cub_game_destroy(game);
    cub_scene_destroy(scene);
    return mean(t->best_ms, TEXTBOOK_HEADINGS);
}

static double time_view(const trial *t, cub_renderer *renderer, const cub_game *game) {
    const cub_frame frame = {.pixels = t->frame.pixels};
    double best_ms = 0;
    // The slowest of many would be the one that was disturbed, so a candidate gets more rounds.
    for (long round = 0; round < t->rounds * (best_ms > t->slowest_ms ? CANDIDATE_FACTOR : 1);
         round++) {
        const uint64_t started = stopwatch_now();
        cub_renderer_draw(renderer, game, &frame);
        cub_renderer_draw_overlay(renderer, game, &frame, &(cub_overlay){0});
        keep_best(&best_ms, started);
    }
    return best_ms;
}

// One view for each second of the demo. Looking up tilts the horizon, and changes no play.
static double time_views(trial *t) {
    const char *path = t->operands[0];
    const cub_renderer_options options = {
        .width = t->frame.width, .height = t->frame.height, .fov = t->fov, .threads = 1};
    cub_renderer *renderer;
    cub_demo *demo;
    cub_campaign *campaign;
    cub_game *game;
    insist(cub_renderer_create(&options, &renderer), "that size and field of view");
    insist(cub_demo_load(path, NULL, NULL, &demo), path);
    insist(cub_campaign_load(cub_demo_scene_path(demo), cub_demo_options(demo), NULL, &campaign),
           path);
    insist(cub_demo_start(demo, campaign, NULL, &game), path);
    double total_ms = 0;
    long views = 0, ticks = 0;
    uint32_t tilted_level = 0;
    for (cub_input input; cub_demo_next(demo, &input); ticks++) {
        const uint32_t level = cub_game_progress(game).level;
        input.look = level == tilted_level ? 0 : TILT_DEGREES * CUB_UNIT;
        tilted_level = level;
        cub_game_step(game, &input);
        insist(cub_game_travel(game, NULL), path);
        if (ticks % CUB_TICKS_PER_SECOND == 0) {
            const double ms = time_view(t, renderer, game);
            t->slowest_ms = fmax(t->slowest_ms, ms);
            total_ms += ms;
            views++;
        }
    }
    cub_game_destroy(game);
    cub_campaign_destroy(campaign);
    cub_demo_destroy(demo);
    cub_renderer_destroy(renderer);
    return total_ms / (double)views;
}

// Only once, since a second load would reuse pages that the first had to wait for.
static double time_load(trial *t) {
    cub_scene *scene;
    const uint64_t started = stopwatch_now();
    insist(cub_scene_load(t->operands[0], NULL, NULL, &scene), t->operands[0]);
    keep_best(t->best_ms, started);
    cub_scene_destroy(scene);
    return t->best_ms[0];
}

// The player walks in circles and shoots, for 4 seconds a round.
static double time_tick(trial *t) {
    cub_scene *scene;
    cub_game *game;
    insist(cub_scene_load(t->operands[0], NULL, NULL, &scene), t->operands[0]);
    insist(cub_game_create(scene, &game), t->operands[0]);
    const cub_input input = {.buttons = CUB_FORWARD | CUB_FIRE, .turn = CUB_UNIT / 2};
    double slowest = 0;
    for (long second = 0; second < 4 * t->rounds; second++) {
        double ms[CUB_TICKS_PER_SECOND] = {0};
        for (int i = 0; i < CUB_TICKS_PER_SECOND; i++) {
            const uint64_t started = stopwatch_now();
            cub_game_step(game, &input);
            keep_best(&ms[i], started);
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
    insist(cub_scene_load(t->operands[0], &options, NULL, &scene), t->operands[0]);
    size = 0;
    insist(cub_game_create(scene, &game), t->operands[0]);
    insist(cub_game_clone(game, &copy), t->operands[0]);
    void *filled = size > 0 ? malloc(size) : NULL;
    insist(filled ? CUB_OK : CUB_NO_MEMORY, t->operands[0]);
    for (long round = 0; round < MEMSET_ROUNDS * t->rounds; round++) {
        uint64_t started = stopwatch_now();
        for (int i = 0; i < BATCH; i++) {
            fill(filled, i + 1, size);
        }
        keep_best(&t->memset_ms, started);
        started = stopwatch_now();
        for (int i = 0; i < BATCH; i++) {
            insist(cub_game_copy(copy, game), t->operands[0]);
        }
        keep_best(t->best_ms, started);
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
        keep_best(t->best_ms, started);
        t->peak_bytes = usage.ru_maxrss * 1024;
    }
    return t->best_ms[0];
}

static double time_memset(void *pixels, size_t size) {
    // Through a volatile pointer, or the compiler could drop a fill that the next overwrites.
    void *(*volatile fill)(void *, int, size_t) = memset;
    double best_ms[TEXTBOOK_HEADINGS] = {0};
    for (int i = 0; i < MEMSET_ROUNDS * TEXTBOOK_HEADINGS; i++) {
        const uint64_t started = stopwatch_now();
        fill(pixels, i + 1, size);
        keep_best(&best_ms[i % TEXTBOOK_HEADINGS], started);
    }
    return mean(best_ms, TEXTBOOK_HEADINGS);
}

static double time_named(trial *t, const char *name) {
    static const struct {
        const char *name;
        double (*time)(trial *);
    } timings[] = {{"textbook", time_textbook}, {"views", time_views}, {"load", time_load},
                   {"tick", time_tick},         {"copy", time_copy},   {"process", time_process}};
    for (size_t i = 0; i < sizeof timings / sizeof *timings; i++) {
        if (strcmp(name, timings[i].name) == 0) {
            return timings[i].time(t);
        }
    }
    errx(EXIT_FAILURE, "there is no timing named %s", name);
}

int main(int count, char **words) {
    if (count < 7) {
        errx(EXIT_FAILURE,
             "give WIDTH HEIGHT FOV ROUNDS textbook|views|load|tick|copy|process OPERAND...");
    }
    trial t = {.frame.width = (uint32_t)strtoul(words[1], NULL, 10),
               .frame.height = (uint32_t)strtoul(words[2], NULL, 10),
               .fov = strtod(words[3], NULL),
               .rounds = strtol(words[4], NULL, 10),
               .operands = words + 6};
    const size_t size = (size_t)t.frame.width * t.frame.height * sizeof *t.frame.pixels;
    void *pixels;
    if (posix_memalign(&pixels, (size_t)sysconf(_SC_PAGESIZE), size) != 0) {
        errx(EXIT_FAILURE, "there is not enough memory for the frame");
    }
    t.frame.pixels = pixels;
    const double ms = time_named(&t, words[5]);
    printf("{\"frame_ms\": %g, \"slowest_ms\": %g, \"memset_ms\": %g, \"peak_bytes\": %ld}\n", ms,
           t.slowest_ms, t.memset_ms > 0 ? t.memset_ms : time_memset(pixels, size), t.peak_bytes);
    free(pixels);
}
