// Plays a demo, draws some of its ticks, and prints the time of each frame as JSON.
//
//   cub3d-walk WIDTH HEIGHT FOV walk|views TICKS DEMO [RELEASE.so]
//
// One tick in every TICKS is drawn. `walk` draws it once, as a player would see it. `views` tilts
// the horizon and keeps the best of several times, as the first release's benchmark did.
//
// That release may play along, and draw each frame in turn with today's library. RELEASE.so must
// export its cub_game_travel, which was not public.
#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/stopwatch.h"
#include "shared_library.h"
#include "timing.h"

enum { TILT_DEGREES = 10, VIEW_ROUNDS = 3, CANDIDATE_ROUNDS = 90 };

typedef struct side {
    __typeof__(cub_renderer_draw) *draw;
    cub_renderer *renderer;
    cub_game *game; // NULL if this side does not play
    double slowest_ms;
} side;

typedef struct walk {
    const char *path;
    bool is_views;
    cub_frame frame;
    cub_demo *demo;
    cub_campaign *campaign;
    side now, release;
    shared_library calls; // this and the rest are the release's
    cub_status (*travel)(cub_game **, cub_scene **, const cub_scene_options *, cub_report *);
    cub_scene *scene;
} walk;

static void open_now(walk *w, const cub_renderer_options *options) {
    w->now.draw = cub_renderer_draw;
    timing_insist(cub_renderer_create(options, &w->now.renderer), "that size and field of view");
    timing_insist(cub_demo_load(w->path, NULL, NULL, &w->demo), w->path);
    timing_insist(cub_campaign_load(cub_demo_scene_path(w->demo), cub_demo_options(w->demo), NULL,
                                    &w->campaign),
                  w->path);
    timing_insist(cub_demo_start(w->demo, w->campaign, NULL, &w->now.game), w->path);
}

static void open_release(walk *w, const char *library, const cub_renderer_options *options) {
    w->calls = shared_library_open(library);
    shared_library_find(&w->calls, "cub_game_travel", &w->travel);
    w->release.draw = w->calls.renderer_draw;
    timing_insist(w->calls.renderer_create(options, &w->release.renderer), library);
    timing_insist(w->calls.scene_load(cub_demo_scene_path(w->demo), NULL, NULL, &w->scene),
                  w->path);
    timing_insist(w->calls.game_create(w->scene, &w->release.game), w->path);
}

static void close_both(walk *w) {
    if (w->release.game) {
        w->calls.game_destroy(w->release.game);
        w->calls.scene_destroy(w->scene);
        w->calls.renderer_destroy(w->release.renderer);
    }
    cub_game_destroy(w->now.game);
    cub_campaign_destroy(w->campaign);
    cub_demo_destroy(w->demo);
    cub_renderer_destroy(w->now.renderer);
}

static void step_both(walk *w, const cub_input *input) {
    cub_game_step(w->now.game, input);
    timing_insist(cub_game_travel(w->now.game, NULL), w->path);
    if (w->release.game) {
        w->calls.game_step(w->release.game, input);
        timing_insist(w->travel(&w->release.game, &w->scene, NULL, NULL), w->path);
        const cub_pose ours = cub_game_pose(w->now.game);
        const cub_pose theirs = w->calls.game_pose(w->release.game);
        if (ours.x != theirs.x || ours.y != theirs.y || ours.heading != theirs.heading) {
            errx(EXIT_FAILURE, "the two libraries play %s differently", w->path);
        }
    }
}

// The slowest of many views would be the one that was disturbed, so a candidate gets more rounds.
static int rounds_for(const walk *w, const side *s, double best_ms) {
    if (!w->is_views) {
        return 1;
    }
    return best_ms > s->slowest_ms ? CANDIDATE_ROUNDS : VIEW_ROUNDS;
}

static double time_frame(const walk *w, side *s) {
    double best_ms = 0;
    for (int round = 0; s->game && round < rounds_for(w, s, best_ms); round++) {
        const uint64_t started = stopwatch_now();
        s->draw(s->renderer, s->game, &w->frame);
        timing_keep_best(&best_ms, started);
    }
    s->slowest_ms = fmax(s->slowest_ms, best_ms);
    return best_ms;
}

// Each frame is a pair: the release's time, which is 0 if it does not play, and today's.
static void print_frames(walk *w, long ticks_apart) {
    uint32_t tilted_level = 0;
    cub_input input;
    for (long tick = 0; cub_demo_next(w->demo, &input); tick++) {
        if (w->is_views) {
            const uint32_t level = cub_game_progress(w->now.game).level;
            input.look = level == tilted_level ? 0 : TILT_DEGREES * CUB_UNIT;
            tilted_level = level;
        }
        step_both(w, &input);
        if (tick % ticks_apart == 0) {
            const double release_ms = time_frame(w, &w->release);
            printf("%s[%g, %g]", tick > 0 ? ", " : "", release_ms, time_frame(w, &w->now));
        }
    }
}

int main(int count, char **words) {
    if (count < 7 || count > 8 ||
        (strcmp(words[4], "walk") != 0 && strcmp(words[4], "views") != 0)) {
        errx(EXIT_FAILURE, "give WIDTH HEIGHT FOV walk|views TICKS DEMO [RELEASE.so]");
    }
    const cub_renderer_options options = timing_options(words + 1);
    const long ticks_apart = timing_count(words[5]);
    walk w = {.path = words[6],
              .is_views = strcmp(words[4], "views") == 0,
              .frame.pixels = timing_frame(&options)};
    open_now(&w, &options);
    if (count == 8) {
        open_release(&w, words[7], &options);
    }
    printf("{\"frames_ms\": [");
    print_frames(&w, ticks_apart);
    printf("], \"memset_ms\": %g}\n", timing_memset(w.frame.pixels, &options));
    close_both(&w);
    free(w.frame.pixels);
}
