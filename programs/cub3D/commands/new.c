// cub3D new: a scene and its textures, or a whole game, generated from a seed.
#include "common/errors.h"
#include "common/signals.h"
#include "common/terminal.h"
#include "cub3D/commands/commands.h"
#include "cub3D/new/game_files.h"
#include "cub3D/new/scene_files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { CHOSEN_SEEDS = 1000000 }; // short enough to type again

enum { KIND_GAME = CUB_GENERATE_ROOMS + 1 };

static const char *const kind_names[] = {
    [CUB_GENERATE_MAZE] = "maze", [CUB_GENERATE_ROOMS] = "rooms", [KIND_GAME] = "game"};

typedef struct settings {
    size_t kind;
    uint32_t width, height, levels;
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

static bool take_levels(option_arg arg, void *member) {
    return option_number(arg, 1, CUB_GAME_MAX_LEVELS, member);
}

static bool take_seed(option_arg arg, void *all) {
    settings *s = all;
    s->has_seed = true;
    return option_number(arg, 0, UINT32_MAX, &s->seed);
}

static uint32_t seed_of(const settings *s) {
    if (s->has_seed) {
        return s->seed;
    }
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
                                          .seed = seed_of(s)};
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

static exit_status make_scene(const char *path, const settings *s) {
    if (s->levels) {
        fail("--levels is only for a game");
        hint("add --kind game");
        return EXIT_WRONG_CALL;
    }
    scene_files *files = calloc(1, sizeof *files);
    if (!files) {
        fail_no_memory();
        return EXIT_FAILED;
    }
    files->path = path;
    const bool made = scene_files_prepare(files) && generate(files, s) && write_files(files, s);
    cub_generated_destroy(files->scene);
    free(files);
    return made ? EXIT_OK : EXIT_FAILED;
}

static exit_status make_game(const char *path, const settings *s) {
    if (s->width && (s->width < CUB_GAME_MIN_SIDE || s->height < CUB_GAME_MIN_SIDE ||
                     s->width > CUB_GAME_MAX_SIDE || s->height > CUB_GAME_MAX_SIDE)) {
        fail("--cells for a game is from %dx%d to %dx%d, not %" PRIu32 "x%" PRIu32,
             CUB_GAME_MIN_SIDE, CUB_GAME_MIN_SIDE, CUB_GAME_MAX_SIDE, CUB_GAME_MAX_SIDE, s->width,
             s->height);
        hint("for a longer game, use --levels");
        return EXIT_WRONG_CALL;
    }
    const char *slash = strrchr(path, '/');
    if (strchr(slash ? slash : path, '"')) {
        fail("'%s' is not a name for a game", path);
        hint("its levels name each other, and a path in a scene cannot have a double quote");
        return EXIT_WRONG_CALL;
    }
    const cub_game_recipe recipe = {
        .width = s->width, .height = s->height, .levels = s->levels, .seed = seed_of(s)};
    return game_files_write(path, recipe) ? EXIT_OK : EXIT_FAILED;
}

static exit_status make(const invocation *c) {
    const settings *s = c->settings;
    const char *path = c->operands[0];
    if (!is_scene_name(path)) {
        fail("'%s' is not a name for a scene", path);
        hint("use printable characters and then .cub, such as maze.cub");
        return EXIT_WRONG_CALL;
    }
    return s->kind == KIND_GAME ? make_game(path, s) : make_scene(path, s);
}

static const option options[] = {
    {"kind", "KIND", "maze, rooms joined by corridors, or game (maze)", take_kind,
     offsetof(settings, kind), 0},
    {"cells", "WxH", "the map's size (33x25), or a game's largest (65x50)", take_cells, 0, 0},
    {"levels", "N", "how many levels a game has (5)", take_levels, offsetof(settings, levels), 0},
    {"seed", "N", "the same number gives the same scene (by chance)", take_seed, 0, 0},
    {0},
};

const command new_command = {
    .name = "new",
    .usage = "FILE.cub",
    .summary = "Make up a scene and its four textures, or a whole game.",
    .details = "The scene follows the assignment, and its paths open from this directory.\n"
               "A game is FILE.cub, FILE-2.cub and so on, and FILE.legend, with the stock's art.\n"
               "No file is overwritten.\n",
    .required = "file",
    .options = options,
    .settings_size = sizeof(settings),
    .run = make,
};
