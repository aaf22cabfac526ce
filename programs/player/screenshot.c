#include "player/screenshot.h"

#include "common/frames/frame_files.h"

#include <errno.h>

static void name_next(screenshot *latest) {
    snprintf(latest->name, sizeof latest->name, "cub3D-%03u.png", ++latest->number);
}

// The first free name, even against another window that wants it just now.
static bool commit(output_file *file, screenshot *latest) {
    int error;
    while ((error = output_file_commit_new(file, latest->name)) == EEXIST) {
        name_next(latest);
    }
    errno = error;
    return !error || output_file_fail(file);
}

bool screenshot_take(screenshot *latest, const cub_game *game, cub_renderer_options options,
                     cub_draw_options draw) {
    name_next(latest);
    output_file file;
    const bool saved = output_file_reserve_new(&file, latest->name) &&
                       frame_files_write(&file, CUB_PNG, game, options, draw) &&
                       commit(&file, latest);
    output_file_close(&file);
    return saved;
}
