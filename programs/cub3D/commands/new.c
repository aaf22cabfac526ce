// cub3D new: a scene and its textures, generated from a seed.
#include "common/errors.h"
#include "common/signals.h"
#include "common/terminal.h"
#include "cub3D/commands/commands.h"
#include "cub3D/new/scene_files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { CHOSEN_SEEDS = 1000000 }; // short enough to type again

static const char *const kind_names[] = {
    [CUB_GENERATE_MAZE] = "maze", [CUB_GENERATE_ROOMS] = "rooms"};

typedef struct settings {
    size_t kind;
    uint32_t width, height;
    bool has_seed;
    uint32_t seed;
} settings;

static bool take_kind(option_arg arg, void *member) {
    return option_choice(arg, kind_names, COUNT_OF(kind_names), member);
}

static bool take_cells(option_arg arg, void *all) {
    settings *s = all;
    if (!option_size(arg, CUB_GENERATE_MAX_SIDE, &s->width, &s->height)) {
        return false;
    }
    if (s->width < CUB_GENERATE_MIN_SIDE || s->height < CUB_GENERATE_MIN_SIDE) {
        option_refuse(arg, "at least 3x3, which is one cell with walls round it");
        return false;
    }
    if ((uint64_t)s->width * s->height > CUB_GENERATE_MAX_CELLS) {
        option_refuse(arg, "a size within the limit of 64 million cells");
        return false;
    }
    return true;
}

static bool take_seed(option_arg arg, void *all) {
    settings *s = all;
    s->has_seed = true;
    return option_number(arg, 0, UINT32_MAX, &s->seed);
}

static uint32_t seed_from_clock(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (uint32_t)(now.tv_sec + now.tv_nsec / 1000) % CHOSEN_SEEDS;
}

static bool count_bytes(void *total, const void *bytes, size_t count) {
    (void)bytes;
    *(size_t *)total += count;
    return true;
}

static bool is_scene_name(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const size_t length = strlen(name);
    size_t shown = 0;
    cub_write_printable(name, length, (cub_sink){count_bytes, &shown});
    const char *dot = strrchr(name, '.');
    return shown == length && dot && dot > name && strcmp(dot, ".cub") == 0;
}

static bool generate(scene_files *files, const settings *s) {
    const cub_generate_options options = {(cub_generate_kind)s->kind, s->width, s->height,
                                          .seed = s->has_seed ? s->seed : seed_from_clock()};
    // The options were checked as they were parsed.
    if (cub_generated_create(&options, &files->scene) != CUB_OK) {
        fail_no_memory();
        return false;
    }
    return true;
}

static bool announce(const scene_files *files, const settings *s) {
    fputs("Wrote ", stdout);
    terminal_write(stdout, files->path);
    printf(" (--kind %s --cells %" PRIu32 "x%" PRIu32 " --seed %" PRIu32 "), which uses\n",
           kind_names[s->kind], files->scene->width, files->scene->height, files->scene->seed);
    for (int i = 0; i < CUB_GENERATED_TEXTURES; i++) {
        fputs("  ", stdout);
        terminal_write(stdout, files->textures[i]);
        putchar('\n');
    }
    if (!files->folder.opens_from_here) {
        puts("The way there has a space in it, so run other programs from the scene's folder.");
    }
    return stdout_flush();
}

// Signals wait until the files are all there or all gone.
static bool write_files(scene_files *files, const settings *s) {
    const sigset_t before = signals_block();
    const bool written = scene_files_write(files) && announce(files, s);
    if (!written) {
        scene_files_remove(files);
    }
    signals_restore(&before);
    return written;
}

static exit_status make_scene(const invocation *c) {
    const settings *s = c->settings;
    if (!is_scene_name(c->operands[0])) {
        fail("'%s' is not a name for a scene", c->operands[0]);
        hint("use printable characters and then .cub, such as maze.cub");
        return EXIT_WRONG_CALL;
    }
    scene_files *files = calloc(1, sizeof *files);
    if (!files) {
        fail_no_memory();
        return EXIT_FAILED;
    }
    files->path = c->operands[0];
    const bool made = scene_files_prepare(files) && generate(files, s) && write_files(files, s);
    cub_generated_destroy(files->scene);
    free(files);
    return made ? EXIT_OK : EXIT_FAILED;
}

static const option options[] = {
    {"kind", "KIND", "maze, or rooms joined by corridors (maze)", take_kind,
     offsetof(settings, kind), 0},
    {"cells", "WxH", "the size of the map, walls included (33x25)", take_cells, 0, 0},
    {"seed", "N", "the same number gives the same scene (by chance)", take_seed, 0, 0},
    {0},
};

const command new_command = {
    .name = "new",
    .usage = "FILE.cub",
    .summary = "Make up a scene and its four textures.",
    .details = "The scene follows the assignment, and its paths open from this directory.\nNo file "
               "is overwritten.\n",
    .required = "file",
    .options = options,
    .settings_size = sizeof(settings),
    .run = make_scene,
};
