#include "common/game/loaded_game.h"

#include "common/cli/frame_options.h"
#include "common/errors.h"
#include "common/findings.h"
#include "cub3d_internal.h"

#include <assert.h>

bool load_status_report(cub_status status, const cub_report *report) {
    assert(status != CUB_BAD_ARGUMENT); // the options were checked as they were parsed
    if (status == CUB_INVALID) {
        fail_begin();
        findings_print(stderr, report);
    } else if (status != CUB_OK) {
        fail_no_memory();
    }
    return status == CUB_OK;
}

// The files of the next load will be watched in place of the last one's.
static void restart_watching(loaded_game *s) {
    s->reader = file_watcher_reader(&s->files);
    s->options.reader = &s->reader;
}

static cub_status load(loaded_game *s, const char *path) {
    restart_watching(s);
    cub_scene *scene;
    cub_game *game = NULL;
    const bool is_later = s->game && cub_game_standing(s->game).level > 1;
    cub_status status = (is_later ? cub_scene_load_later_level : cub_scene_load)(path, &s->options,
                                                                                 s->report, &scene);
    if (status == CUB_OK) {
        status = cub_game_create(scene, &game);
    }
    if (status == CUB_OK && s->game) {
        status = cub_game_inherit(game, s->game);
    }
    if (status != CUB_OK) {
        cub_game_destroy(game);
        cub_scene_destroy(scene);
        return status;
    }
    cub_game_destroy(s->game);
    cub_scene_destroy(s->scene);
    s->scene = scene;
    s->game = game;
    return CUB_OK;
}

cub_status loaded_game_reload(loaded_game *s) {
    return load(s, s->path);
}

bool loaded_game_open(loaded_game *s, const char *path, const cub_scene_options *options) {
    *s = (loaded_game){.options = *options};
    snprintf(s->path, sizeof s->path, "%s", path); // one that does not fit cannot be opened
    cub_status status = cub_report_create(NULL, &s->report);
    if (status == CUB_OK) {
        status = load(s, path);
    }
    return load_status_report(status, s->report);
}

void loaded_game_close(loaded_game *s) {
    cub_game_destroy(s->game);
    cub_scene_destroy(s->scene);
    cub_report_destroy(s->report);
    file_watcher_clear(&s->files);
}

cub_status loaded_game_step(loaded_game *s, const cub_input *input) {
    cub_game_step(s->game, input);
    return loaded_game_travel(s);
}

cub_status loaded_game_travel(loaded_game *s) {
    const char *next = cub_game_destination(s->game);
    if (!next) {
        return CUB_OK;
    }
    snprintf(s->path, sizeof s->path, "%s", next); // one that does not fit cannot be opened
    restart_watching(s);
    return cub_game_travel(&s->game, &s->scene, &s->options, s->report);
}

bool loaded_game_size_frame(const loaded_game *s, cub_renderer_options *frame) {
    uint32_t width;
    uint32_t height;
    if (frame->width != 0 || !cub_scene_resolution(s->scene, &width, &height)) {
        return false;
    }
    frame->width = width < FRAME_LONGEST_SIDE ? width : FRAME_LONGEST_SIDE;
    frame->height = height < FRAME_LONGEST_SIDE ? height : FRAME_LONGEST_SIDE;
    return true;
}

void loaded_game_warn(const loaded_game *s) {
    findings_print(stderr, s->report);
}
