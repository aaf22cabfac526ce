#include "cub3D/new/game_files.h"

#include "common/errors.h"
#include "common/files/output_file.h"
#include "common/signals.h"
#include "common/terminal.h"
#include "cub3D/new/new_path.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct game_files {
    cub_generated_game *game;
    char name[PATH_MAX];
    char paths[CUB_GAME_MAX_LEVELS + 1][PATH_MAX];
    output_file outputs[CUB_GAME_MAX_LEVELS + 1];
    uint32_t committed; // how many have their names
} game_files;

static bool prepare(game_files *files, const char *path, cub_game_recipe recipe) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    snprintf(files->name, sizeof files->name, "%.*s", (int)(strlen(name) - strlen(".cub")), name);
    recipe.name = files->name;
    if (cub_generated_game_create(&recipe, &files->game) != CUB_OK) {
        fail_no_memory();
        return false;
    }
    for (uint32_t i = 0; i < files->game->file_count; i++) {
        const int length = snprintf(files->paths[i], sizeof files->paths[i], "%.*s%s",
                                    (int)(name - path), path, files->game->files[i].name);
        if (length >= PATH_MAX) {
            return new_path_refuse(path, ENAMETOOLONG);
        }
        if (!new_path_check(files->paths[i])) {
            return false;
        }
    }
    return true;
}

static bool write_temporary(output_file *file, const char *path, const char *text) {
    const cub_sink sink = output_file_sink(file);
    return output_file_reserve_new(file, path) && output_file_begin(file) &&
           output_file_finish(file, sink.write(sink.context, text, strlen(text)));
}

static bool write_all(game_files *files) {
    const uint32_t count = files->game->file_count;
    for (uint32_t i = 0; i < count; i++) {
        if (!write_temporary(&files->outputs[i], files->paths[i], files->game->files[i].text)) {
            return false;
        }
    }
    for (; files->committed < count; files->committed++) {
        const char *path = files->paths[files->committed];
        const int error = output_file_commit_new(&files->outputs[files->committed], path);
        if (error) {
            return new_path_refuse(path, error);
        }
    }
    return true;
}

// Prints the path so that a shell passes it on unchanged, and cub3D takes it for a file.
static void print_operand(const char *path) {
    bool is_plain = true;
    for (const char *c = path; *c; c++) {
        is_plain &= isalnum((unsigned char)*c) || strchr("/._-:+", *c);
    }
    fputs(is_plain ? "" : "'", stdout);
    fputs(path[0] == '-' || strncmp(path, "stock:", strlen("stock:")) == 0 ? "./" : "", stdout);
    for (const char *rest = path; *rest;) {
        char piece[PATH_MAX];
        const size_t length = strcspn(rest, "'");
        snprintf(piece, sizeof piece, "%.*s", (int)length, rest);
        terminal_write(stdout, piece);
        fputs(rest[length] ? "'\\''" : "", stdout);
        rest += length + (rest[length] != '\0');
    }
    fputs(is_plain ? "" : "'", stdout);
}

static bool announce(const game_files *files) {
    static const char *const steps[][2] = {
        {"Play it:          cub3D ", " --title"},
        {"Check your edits: cub3D check ", ""},
        {"Have it solved:   cub3D solve ", " -o win.demo"},
    };
    printf("Wrote \"%s\" (%s):\n", files->game->title, files->game->options);
    for (uint32_t i = 0; i < files->game->file_count; i++) {
        const char *title = files->game->files[i].title;
        printf("  %-26s ", title ? title : "(what the levels share)");
        terminal_write(stdout, files->paths[i]);
        putchar('\n');
    }
    putchar('\n');
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        fputs(steps[i][0], stdout);
        print_operand(files->paths[0]);
        puts(steps[i][1]);
    }
    return stdout_flush();
}

// Signals wait until the files are all there or all gone.
static bool write_or_remove(game_files *files) {
    const sigset_t before = signals_block();
    const bool written = write_all(files) && announce(files);
    for (uint32_t i = 0; i < files->game->file_count; i++) {
        output_file_close(&files->outputs[i]);
        if (!written && i < files->committed) {
            unlink(files->paths[i]);
        }
    }
    signals_restore(&before);
    return written;
}

bool game_files_write(const char *path, cub_game_recipe recipe) {
    game_files *files = calloc(1, sizeof *files);
    if (!files) {
        fail_no_memory();
        return false;
    }
    const bool written = prepare(files, path, recipe) && write_or_remove(files);
    cub_generated_game_destroy(files->game);
    free(files);
    return written;
}
