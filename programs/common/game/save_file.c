#include "common/game/save_file.h"

#include "common/errors.h"
#include "common/findings.h"

#include <string.h>
#include <strings.h>

bool save_file_is_named(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ".save") == 0;
}

// A damaged save may yet be mended, and a newer cub3D can still read its own.
static bool may_replace(const char *name) {
    cub_report *report;
    cub_save *old = NULL;
    cub_status status = cub_report_create(NULL, &report);
    if (status == CUB_OK) {
        status = cub_save_load(name, NULL, report, &old);
    }
    if (status == CUB_INVALID) {
        fail("will not overwrite '%s', which is not a save that this cub3D can read", name);
        findings_print_short(stderr, report);
        hint("choose another name, or remove that file");
    } else if (status != CUB_OK) {
        fail_no_memory();
    }
    cub_save_destroy(old);
    cub_report_destroy(report);
    return status == CUB_OK;
}

bool save_file_reserve(output_file *file, const char *name) {
    if (!output_file_reserve(file, name)) {
        return false;
    }
    const bool replaces = file->target.exists && file->has_temporary;
    return !replaces || may_replace(name);
}

bool save_file_write(output_file *file, const cub_game *game) {
    if (!output_file_begin(file)) {
        return false;
    }
    const cub_status status = cub_game_save(game, file->name, output_file_sink(file));
    if (status == CUB_BAD_ARGUMENT) {
        fail("cannot find the way from '%s' to '%s'", file->name, cub_game_level_path(game));
        return false;
    }
    return output_file_finish(file, status == CUB_OK);
}
