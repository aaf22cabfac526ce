#include "common/game/loaded_game.h"

#include "common/cli/frame_options.h"
#include "common/errors.h"
#include "common/files/overwrite_guard.h"
#include "common/findings.h"

#include <assert.h>

bool load_status_report(cub_status status, const cub_report *report) {
    assert(status != CUB_BAD_ARGUMENT); // the options were checked as they were parsed
    if (status == CUB_INVALID) {
        fail_begin();
        findings_print(stderr, report);
        if (cub_report_suggests_guessing(report)) {
            fputc('\n', stderr);
            hint(GUESS_HINT);
        }
    } else if (status != CUB_OK) {
        fail_no_memory();
    }
    return status == CUB_OK;
}

// Its files are watched in place of the last campaign's, even if it is faulty.
static cub_status load_campaign(loaded_game *s, cub_campaign **campaign) {
    s->reader = file_watcher_reader(&s->files);
    s->options.reader = &s->reader;
    const cub_status status = cub_campaign_load(s->path, &s->options, s->report, campaign);
    return file_watcher_guard_files(&s->files) ? status : CUB_NO_MEMORY;
}

static cub_status begin(loaded_game *s) {
    *s = (loaded_game){0};
    return cub_report_create(NULL, &s->report);
}

static cub_status open_campaign(loaded_game *s, const char *path,
                                const cub_scene_options *options) {
    s->path = path;
    s->options = *options;
    return load_campaign(s, &s->campaign);
}

static cub_status open_save(loaded_game *s, const char *path, cub_scene_options options) {
    // The save is an input, but is not watched: a change to it is no reason to reload.
    const cub_reader reader = input_files_reader();
    options.reader = &reader;
    s->save_path = path;
    return cub_save_load(path, &options, s->report, &s->save);
}

cub_status loaded_game_load(loaded_game *s, const char *path, const cub_scene_options *options) {
    cub_status status = begin(s);
    if (status == CUB_OK) {
        status = open_campaign(s, path, options);
    }
    return status == CUB_OK ? cub_campaign_start(s->campaign, &s->game) : status;
}

cub_status loaded_game_load_save(loaded_game *s, const char *path,
                                 const cub_scene_options *options) {
    cub_status status = begin(s);
    if (status == CUB_OK) {
        status = open_save(s, path, *options);
    }
    if (status == CUB_OK) {
        status = open_campaign(s, cub_save_scene_path(s->save), cub_save_options(s->save));
    }
    return status == CUB_OK ? cub_save_restore(s->save, s->campaign, s->report, &s->game) : status;
}

bool loaded_game_open(loaded_game *s, const char *path, const cub_scene_options *options) {
    const cub_status status = loaded_game_load(s, path, options);
    return load_status_report(status, s->report);
}

bool loaded_game_open_save(loaded_game *s, const char *path, const cub_scene_options *options) {
    const cub_status status = loaded_game_load_save(s, path, options);
    return load_status_report(status, s->report);
}

bool loaded_game_open_demo(loaded_game *s, const cub_demo *demo, cub_report *demo_report) {
    cub_status status = begin(s);
    if (status == CUB_OK) {
        status = open_campaign(s, cub_demo_scene_path(demo), cub_demo_options(demo));
    }
    return load_status_report(status, s->report) &&
           load_status_report(cub_demo_start(demo, s->campaign, demo_report, &s->game),
                              demo_report);
}

void loaded_game_close(loaded_game *s) {
    cub_game_destroy(s->game);
    cub_campaign_destroy(s->campaign);
    cub_save_destroy(s->save);
    cub_report_destroy(s->report);
    file_watcher_clear(&s->files);
    *s = (loaded_game){0};
}

static void explore(loaded_game *s) {
    if (s->explores && loaded_game_is_game(s)) {
        cub_game_explore(s->game);
    }
}

void loaded_game_keep_exploring(loaded_game *s) {
    s->explores = true;
    explore(s);
}

cub_status loaded_game_join(loaded_game *s, const cub_campaign *game) {
    s->has_joined = cub_campaign_should_join(s->campaign, game);
    return s->has_joined ? cub_campaign_join(s->campaign, game) : CUB_OK;
}

cub_status loaded_game_restart(loaded_game *s) {
    cub_game *fresh;
    const cub_status status = cub_campaign_start(s->campaign, &fresh);
    if (status == CUB_OK) {
        cub_game_destroy(s->game);
        s->game = fresh;
        cub_campaign_trim(s->campaign, s->game);
        explore(s);
    }
    return status;
}

bool loaded_game_is_game(const loaded_game *s) {
    return cub_scene_is_game(cub_game_scene(s->game)) || cub_game_progress(s->game).level > 1;
}

cub_status loaded_game_step(loaded_game *s, const cub_input *input) {
    cub_game_step(s->game, input);
    explore(s);
    return loaded_game_travel(s);
}

cub_status loaded_game_travel(loaded_game *s) {
    if (!cub_game_destination(s->game)) {
        return CUB_OK;
    }
    const cub_status status = cub_game_travel(s->game, s->report);
    cub_campaign_trim(s->campaign, s->game);
    explore(s);
    return status;
}

cub_status loaded_game_reload(loaded_game *s) {
    cub_campaign *fresh;
    cub_status status = load_campaign(s, &fresh);
    if (status == CUB_OK && s->has_joined) {
        status = cub_campaign_join(fresh, s->campaign);
    }
    if (status == CUB_OK) {
        // The report has the first level's warnings now. A later level's take their place.
        const bool is_later = cub_game_progress(s->game).level > 1;
        status = cub_game_reload(s->game, fresh, is_later ? s->report : NULL);
    }
    if (status != CUB_OK) {
        cub_campaign_destroy(fresh);
        return status;
    }
    cub_campaign_destroy(s->campaign);
    s->campaign = fresh;
    explore(s);
    return CUB_OK;
}

bool loaded_game_size_frame(const loaded_game *s, cub_renderer_options *frame) {
    uint32_t width;
    uint32_t height;
    if (frame->width != 0 || !cub_scene_resolution(cub_game_scene(s->game), &width, &height)) {
        return false;
    }
    frame->width = width < FRAME_LONGEST_SIDE ? width : FRAME_LONGEST_SIDE;
    frame->height = height < FRAME_LONGEST_SIDE ? height : FRAME_LONGEST_SIDE;
    return true;
}

void loaded_game_warn(const loaded_game *s) {
    findings_print(stderr, s->report);
}
