// A program that uses every call of the release's header, and prints all that it can observe. The
// test builds it once, and compares what it prints on the release's library and on today's.
//
//     client SCENE.cub...
#include <cub3d.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 96, HEIGHT = 54, STRIDE = WIDTH + 5, TICKS = 600 };

static void *allocate(void *blocks, size_t size) {
    ++*(long *)blocks;
    return malloc(size);
}

static void release(void *blocks, void *block) {
    --*(long *)blocks;
    free(block);
}

static void print_layout(void) {
    printf("sizes %zu %zu %zu %zu %zu %zu %zu %zu %zu %zu\n", sizeof(cub_allocator),
           sizeof(cub_file_info), sizeof(cub_reader), sizeof(cub_finding), sizeof(cub_override),
           sizeof(cub_scene_options), sizeof(cub_input), sizeof(cub_pose),
           sizeof(cub_renderer_options), sizeof(cub_frame));
    printf("values %d %d %d %d %d %d %d %d %d\n", CUB_NO_MEMORY, CUB_FILE_FORBIDDEN, CUB_ERROR,
           CUB_RULES_FLOOD, CUB_TICKS_PER_SECOND, CUB_UNIT, CUB_WEAPON_4, CUB_FILTER_NEAREST,
           CUB_FACES_OUTWARD);
    printf("version has %d dots\n",
           strchr(cub_version(), '.') != strrchr(cub_version(), '.') ? 2 : 0);
}

static void print_frame(cub_renderer *renderer, const cub_game *game, double lag) {
    uint32_t pixels[STRIDE * HEIGHT] = {0};
    const cub_frame frame = {pixels, .stride = STRIDE * sizeof *pixels, .lag = lag};
    cub_renderer_draw(renderer, game, &frame);
    uint64_t hash = 0;
    for (int i = 0; i < STRIDE * HEIGHT; i++) {
        hash = hash * 1000003 + pixels[i];
    }
    const cub_pose pose = cub_game_pose(game);
    printf("%.6f %.6f %.6f %016" PRIx64 "\n", pose.x, pose.y, pose.heading, hash);
}

static void play(cub_game *game, cub_renderer *renderer) {
    const cub_pose spawn = cub_game_pose(game);
    cub_input input = {0};
    uint32_t random = 1;
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick % 20 == 0) {
            random = random * 1664525 + 1013904223;
            input = (cub_input){.buttons = CUB_FORWARD | (random >> 15 & ~(uint32_t)CUB_BACK),
                                .turn = (int32_t)(random % CUB_UNIT),
                                .look = tick % 40 ? CUB_UNIT : -CUB_UNIT,
                                .sidestep = (int32_t)(random % 1000) * 500};
            print_frame(renderer, game, tick % 3 * 0.4);
        }
        cub_game_step(game, tick % 50 ? &input : NULL);
    }
    printf("outside %d\n", cub_game_place(game, (cub_pose){-1, 0, 0}));
    printf("back %d\n", cub_game_place(game, (cub_pose){spawn.x + 0.1, spawn.y, -45}));
    print_frame(renderer, game, 0);
}

static void try_scene(const char *path, const cub_scene_options *options, cub_report *report,
                      cub_renderer *renderer) {
    cub_scene *scene;
    cub_game *game = NULL;
    printf("status %d\n", cub_scene_load(path, options, report, &scene));
    printf("%zu errors\n", cub_report_total(report, CUB_ERROR));
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(report, i)); i++) {
        if (f->level == CUB_ERROR) {
            printf("%s:%u:%u %s %d\n", f->file, f->line, f->column, f->code,
                   *f->message && *f->help);
        }
    }
    if (scene && cub_game_create(scene, &game) == CUB_OK) {
        puts(cub_scene_title(scene));
        play(game, renderer);
    }
    cub_game_destroy(game);
    cub_scene_destroy(scene);
}

int main(int argc, char **argv) {
    long blocks = 0;
    const cub_allocator allocator = {allocate, release, &blocks};
    const cub_override overrides[] = {{"dialect-extended", CUB_ALLOW}, {"crlf", CUB_ERROR}};
    const cub_scene_options options = {CUB_RULES_SUBJECT, overrides, 2, .allocator = &allocator};
    const cub_renderer_options drawing = {WIDTH,
                                          HEIGHT,
                                          70,
                                          CUB_FILTER_NEAREST,
                                          CUB_FACES_OUTWARD,
                                          .threads = 2,
                                          .allocator = &allocator};
    cub_report *report;
    cub_renderer *renderer;
    print_layout();
    printf("too wide %d\n", cub_renderer_create(&(cub_renderer_options){.fov = 180}, &renderer));
    if (cub_report_create(&allocator, &report) != CUB_OK ||
        cub_renderer_create(&drawing, &renderer) != CUB_OK) {
        return 1;
    }
    for (int i = 1; i < argc; i++) {
        try_scene(argv[i], &options, report, renderer);
    }
    cub_renderer_destroy(renderer);
    cub_report_destroy(report);
    printf("%ld blocks left\n", blocks);
    return 0;
}
