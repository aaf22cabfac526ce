// Times two builds of the shared library on the same views, and prints one line of JSON.
//
//   cub3d-versus OLD.so NEW.so WIDTH HEIGHT FOV mipmap|nearest ROUNDS SCENE...
//
// As in `cub3D bench`, the player turns once round at each scene's spawn, and each view keeps its
// best time. The two libraries take turns, so whatever disturbs one disturbs the other.
#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/stopwatch.h"
#include "shared_library.h"
#include "timing.h"

enum { OLD, NEW, SIDES };
enum { HEADINGS = 60, FIRST_SCENE = 8 };

typedef struct side {
    shared_library calls;
    cub_renderer *renderer;
    cub_scene *scene;
    cub_game *game;
    double best_ms[HEADINGS]; // in this scene
    double total_ms, slowest_ms;
} side;

static side side_open(const char *path, const cub_renderer_options *options) {
    side s = {.calls = shared_library_open(path)};
    if (s.calls.renderer_create(options, &s.renderer) != CUB_OK) {
        errx(EXIT_FAILURE, "%s cannot draw at that size and field of view", path);
    }
    return s;
}

static void scene_open(side *s, const char *path) {
    timing_insist(s->calls.scene_load(path, NULL, NULL, &s->scene), path);
    timing_insist(s->calls.game_create(s->scene, &s->game), path);
    memset(s->best_ms, 0, sizeof s->best_ms);
}

static void time_turn(side *s, const cub_frame *frame) {
    cub_pose at = s->calls.game_pose(s->game);
    for (int i = 0; i < HEADINGS; i++) {
        at.heading = fmod(at.heading + 360.0 / HEADINGS, 360);
        s->calls.game_place(s->game, at);
        const uint64_t started = stopwatch_now();
        s->calls.renderer_draw(s->renderer, s->game, frame);
        timing_keep_best(&s->best_ms[i], started);
    }
}

static void scene_close(side *s) {
    for (int i = 0; i < HEADINGS; i++) {
        s->total_ms += s->best_ms[i];
        s->slowest_ms = fmax(s->slowest_ms, s->best_ms[i]);
    }
    s->calls.game_destroy(s->game);
    s->calls.scene_destroy(s->scene);
}

int main(int count, char **words) {
    if (count <= FIRST_SCENE) {
        errx(EXIT_FAILURE, "give OLD.so NEW.so WIDTH HEIGHT FOV mipmap|nearest ROUNDS SCENE...");
    }
    cub_renderer_options options = timing_options(words + 3);
    options.filter = strcmp(words[6], "nearest") == 0 ? CUB_FILTER_NEAREST : CUB_FILTER_MIPMAP;
    const long rounds = timing_count(words[7]);
    side both[SIDES] = {side_open(words[1], &options), side_open(words[2], &options)};
    const cub_frame frame = {.pixels = timing_frame(&options)};
    for (int i = FIRST_SCENE; i < count; i++) {
        scene_open(&both[OLD], words[i]);
        scene_open(&both[NEW], words[i]);
        for (long turn = 0; turn < rounds * SIDES; turn++) {
            time_turn(&both[turn % SIDES], &frame);
        }
        scene_close(&both[OLD]);
        scene_close(&both[NEW]);
    }
    const int views = (count - FIRST_SCENE) * HEADINGS;
    printf("{\"mean_ms\": [%g, %g], \"slowest_ms\": [%g, %g], \"memset_ms\": %g}\n",
           both[OLD].total_ms / views, both[NEW].total_ms / views, both[OLD].slowest_ms,
           both[NEW].slowest_ms, timing_memset(frame.pixels, &options));
    both[OLD].calls.renderer_destroy(both[OLD].renderer);
    both[NEW].calls.renderer_destroy(both[NEW].renderer);
    free(frame.pixels);
}
