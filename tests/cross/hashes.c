// hashes THREADS SCENE...: plays each scene with fixed inputs, and prints hashes of the game and of
// its frames for every kernel. Every platform must print the same.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "cub3d_internal.h"
#include "game/hash_v1.h"

// The frame is not a multiple of the patch size, so that their edges are drawn too.
enum { WIDTH = 203, HEIGHT = 131, TICKS_PER_FRAME = 20 };

static const struct command {
    int ticks;
    cub_input input;
} script[] = {
    {40, {.buttons = CUB_FORWARD}},
    {25, {.buttons = CUB_USE, .look = CUB_UNIT / 2}},
    {70, {.buttons = CUB_FORWARD, .look = -CUB_UNIT / 4}},
    {90, {.buttons = CUB_FIRE}},
    {40, {.buttons = CUB_JUMP | CUB_RIGHT | CUB_TURN_LEFT}},
    {60, {.buttons = CUB_CROUCH | CUB_FIRE, .turn = 3456789, .advance = CUB_UNIT / 3}},
    {75, {.buttons = CUB_RUN | CUB_FORWARD | CUB_TURN_RIGHT}},
};

// WebAssembly's build of the library has no reader of its own.
static void inspect(void *context, const char *path, cub_file_info *info) {
    (void)context;
    FILE *file = fopen(path, "rb");
    if (file) {
        fseek(file, 0, SEEK_END);
        *info = (cub_file_info){.kind = CUB_FILE_REGULAR, .size = (uint64_t)ftell(file)};
        fclose(file);
    }
}

static bool read_file(void *context, const char *path, void *bytes, size_t size) {
    (void)context;
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    const bool is_whole = fread(bytes, 1, size, file) == size;
    fclose(file);
    return is_whole;
}

static void insist(cub_status status) {
    if (status != CUB_OK) {
        fprintf(stderr, "a call failed with status %d\n", status);
        exit(EXIT_FAILURE);
    }
}

static uint64_t hash_more(uint64_t hash, const void *bytes, size_t count) {
    return hash_span(hash, (span){bytes, count});
}

static uint64_t hash_frame(uint64_t hash, cub_renderer *renderer, const cub_game *game) {
    static uint32_t pixels[WIDTH * HEIGHT];
    static float depths[WIDTH * HEIGHT];
    const cub_frame frame = {.pixels = pixels, .lag = 0.3};
    cub_renderer_draw_with(renderer, game, &frame, &(cub_draw_options){.depths = depths});
    hash = hash_more(hash_more(hash, pixels, sizeof pixels), depths, sizeof depths);
    cub_renderer_draw_overlay(renderer, game, &frame,
                              &(cub_overlay){.minimap = true, .status = "60 fps"});
    return hash_more(hash, pixels, sizeof pixels);
}

static void play(const cub_scene *scene, const cub_renderer_options *options) {
    cub_game *game;
    cub_renderer *renderer;
    insist(cub_game_create(scene, &game));
    insist(cub_renderer_create(options, &renderer));
    uint64_t frames = 0;
    for (size_t i = 0; i < sizeof script / sizeof *script; i++) {
        for (int tick = 0; tick < script[i].ticks; tick++) {
            if (cub_game_ticks(game) % TICKS_PER_FRAME == 0) {
                frames = hash_frame(frames, renderer, game);
            }
            cub_game_step(game, &script[i].input);
        }
    }
    printf("%s %" PRIu32 " %s filter=%d score=%" PRIu32 " game=%016" PRIx64 " frames=%016" PRIx64
           "\n",
           cub_renderer_simd(renderer), cub_renderer_threads(renderer), cub_scene_title(scene),
           options->filter, cub_game_player(game).score, hash_v1_game(game), frames);
    cub_renderer_destroy(renderer);
    cub_game_destroy(game);
}

static void play_every_way(const cub_scene *scene, uint32_t threads) {
    cub_renderer_options o = {.width = WIDTH, .height = HEIGHT, .threads = threads};
    for (size_t k = 0; (o.simd = cub_simd_name(k)) != NULL; k++) {
        o.filter = CUB_FILTER_MIPMAP;
        play(scene, &o);
        o.filter = CUB_FILTER_NEAREST;
        play(scene, &o);
    }
}

int main(int count, char **arguments) {
    const cub_reader reader = {.inspect = inspect, .read = read_file};
    cub_report *report;
    insist(cub_report_create(NULL, &report));
    for (int i = 2; i < count; i++) {
        cub_scene *scene;
        cub_scene_load(arguments[i], &(cub_scene_options){.reader = &reader}, report, &scene);
        const cub_finding *f;
        for (size_t n = 0; (f = cub_report_finding(report, n)) != NULL; n++) {
            printf("%s:%" PRIu32 ":%" PRIu32 ": %s\n", f->file, f->line, f->column, f->code);
        }
        if (scene) {
            play_every_way(scene, (uint32_t)strtoul(arguments[1], NULL, 10));
        }
        cub_scene_destroy(scene);
    }
    cub_report_destroy(report);
}
