// Times two builds of the shared library on the same views, and prints one line of JSON.
//
//   cub3d-versus OLD.so NEW.so WIDTH HEIGHT FOV mipmap|nearest ROUNDS SCENE...
//
// The player turns once round at each scene's spawn. The two libraries take turns, so whatever
// disturbs one disturbs the other, and each view keeps its best time. Only the calls of the first
// release are used.
#include <cub3d.h>
#include <dlfcn.h>
#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { OLD, NEW, LIBRARIES };
enum { HEADINGS = 24, FIRST_SCENE = 8 };

typedef struct library {
    __typeof__(cub_scene_load) *scene_load;
    __typeof__(cub_scene_destroy) *scene_destroy;
    __typeof__(cub_game_create) *game_create;
    __typeof__(cub_game_destroy) *game_destroy;
    __typeof__(cub_game_pose) *game_pose;
    __typeof__(cub_game_place) *game_place;
    __typeof__(cub_renderer_create) *renderer_create;
    __typeof__(cub_renderer_destroy) *renderer_destroy;
    __typeof__(cub_renderer_draw) *renderer_draw;
    cub_renderer *renderer;
    cub_scene *scene;
    cub_game *game;
    double best_ms[HEADINGS]; // in this scene
    double total_ms, slowest_ms;
} library;

// ISO C has no cast from dlsym's result to a function pointer, so its bytes are copied.
static void find_call(void *handle, const char *name, void *call) {
    void *found = dlsym(handle, name);
    if (!found) {
        errx(EXIT_FAILURE, "%s", dlerror());
    }
    memcpy(call, &found, sizeof found);
}

static library library_open(const char *path, const cub_renderer_options *options) {
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!handle) {
        errx(EXIT_FAILURE, "%s", dlerror());
    }
    library l = {0};
    find_call(handle, "cub_scene_load", &l.scene_load);
    find_call(handle, "cub_scene_destroy", &l.scene_destroy);
    find_call(handle, "cub_game_create", &l.game_create);
    find_call(handle, "cub_game_destroy", &l.game_destroy);
    find_call(handle, "cub_game_pose", &l.game_pose);
    find_call(handle, "cub_game_place", &l.game_place);
    find_call(handle, "cub_renderer_create", &l.renderer_create);
    find_call(handle, "cub_renderer_destroy", &l.renderer_destroy);
    find_call(handle, "cub_renderer_draw", &l.renderer_draw);
    if (l.renderer_create(options, &l.renderer) != CUB_OK) {
        errx(EXIT_FAILURE, "%s cannot draw at that size and field of view", path);
    }
    return l;
}

// The thread's own time, which leaves out that of other processes.
static double now_ms(void) {
    struct timespec t;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
    return (double)t.tv_sec * 1e3 + (double)t.tv_nsec / 1e6;
}

static void scene_open(library *l, const char *path) {
    if (l->scene_load(path, NULL, NULL, &l->scene) != CUB_OK ||
        l->game_create(l->scene, &l->game) != CUB_OK) {
        errx(EXIT_FAILURE, "cannot use %s: `cub3D check` says why", path);
    }
    for (int i = 0; i < HEADINGS; i++) {
        l->best_ms[i] = INFINITY;
    }
}

static void time_turn(library *l, const cub_frame *frame) {
    cub_pose at = l->game_pose(l->game);
    for (int i = 0; i < HEADINGS; i++) {
        at.heading = fmod(at.heading + 360.0 / HEADINGS, 360);
        l->game_place(l->game, at);
        const double started = now_ms();
        l->renderer_draw(l->renderer, l->game, frame);
        l->best_ms[i] = fmin(l->best_ms[i], now_ms() - started);
    }
}

static void scene_close(library *l) {
    for (int i = 0; i < HEADINGS; i++) {
        l->total_ms += l->best_ms[i];
        l->slowest_ms = fmax(l->slowest_ms, l->best_ms[i]);
    }
    l->game_destroy(l->game);
    l->scene_destroy(l->scene);
}

static double time_memset(void *pixels, size_t size) {
    // Through a volatile pointer, or the compiler could drop a fill that the next overwrites.
    void *(*volatile fill)(void *, int, size_t) = memset;
    double best_ms = INFINITY;
    for (int i = 0; i < HEADINGS; i++) {
        const double started = now_ms();
        fill(pixels, i + 1, size);
        best_ms = fmin(best_ms, now_ms() - started);
    }
    return best_ms;
}

int main(int count, char **words) {
    if (count <= FIRST_SCENE) {
        errx(EXIT_FAILURE, "give OLD.so NEW.so WIDTH HEIGHT FOV mipmap|nearest ROUNDS SCENE...");
    }
    const cub_renderer_options options = {
        .width = (uint32_t)strtoul(words[3], NULL, 10),
        .height = (uint32_t)strtoul(words[4], NULL, 10),
        .fov = strtod(words[5], NULL),
        .filter = strcmp(words[6], "nearest") == 0 ? CUB_FILTER_NEAREST : CUB_FILTER_MIPMAP,
        .threads = 1,
        .simd = getenv("CUB3D_BENCH_SIMD"),
    };
    const long rounds = strtol(words[7], NULL, 10);
    if (options.width == 0 || options.height == 0 || rounds < 1) {
        errx(EXIT_FAILURE, "WIDTH, HEIGHT and ROUNDS must be 1 or more");
    }
    library both[LIBRARIES] = {library_open(words[1], &options), library_open(words[2], &options)};
    const size_t size = (size_t)options.width * options.height * sizeof(uint32_t);
    cub_frame frame = {0};
    if (posix_memalign(&frame.pixels, (size_t)sysconf(_SC_PAGESIZE), size) != 0) {
        errx(EXIT_FAILURE, "there is not enough memory for the frame");
    }
    for (int i = FIRST_SCENE; i < count; i++) {
        scene_open(&both[OLD], words[i]);
        scene_open(&both[NEW], words[i]);
        for (long turn = 0; turn < rounds * LIBRARIES; turn++) {
            time_turn(&both[turn % LIBRARIES], &frame);
        }
        scene_close(&both[OLD]);
        scene_close(&both[NEW]);
    }
    const int views = (count - FIRST_SCENE) * HEADINGS;
    printf("{\"mean_ms\": [%g, %g], \"slowest_ms\": [%g, %g], \"memset_ms\": %g}\n",
           both[OLD].total_ms / views, both[NEW].total_ms / views, both[OLD].slowest_ms,
           both[NEW].slowest_ms, time_memset(frame.pixels, size));
    both[OLD].renderer_destroy(both[OLD].renderer);
    both[NEW].renderer_destroy(both[NEW].renderer);
    free(frame.pixels);
}
