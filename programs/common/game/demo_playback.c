#include "common/game/demo_playback.h"

#include "common/files/overwrite_guard.h"
#include "common/findings.h"
#include "common/terminal.h"

#include <string.h>
#include <strings.h>

bool playback_is_named(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ".demo") == 0;
}

static bool accept_status(const playback *p, cub_status status, const cub_report *report) {
    if (status != CUB_OK && p->shows_progress) {
        progress_end();
    }
    return load_status_report(status, report);
}

static bool verify(playback *p) {
    return accept_status(p, cub_demo_verify(p->demo, p->loaded.game, p->report), p->report);
}

bool playback_open(playback *p, const char *path, const cub_scene_options *options) {
    *p = (playback){.reader = input_files_reader(), .options = *options};
    p->options.reader = &p->reader;
    cub_status status = cub_report_create(NULL, &p->report);
    if (status == CUB_OK) {
        status = cub_demo_load(path, &p->options, p->report, &p->demo);
    }
    return load_status_report(status, p->report) &&
           loaded_game_open_demo(&p->loaded, p->demo, p->report) && verify(p);
}

void playback_close(playback *p) {
    loaded_game_close(&p->loaded);
    cub_demo_destroy(p->demo);
    cub_report_destroy(p->report);
}

bool playback_is_over(const playback *p) {
    return cub_demo_played(p->demo) == cub_demo_ticks(p->demo);
}

bool playback_step(playback *p) {
    cub_input input;
    const bool has_input = cub_demo_next(p->demo, &input);
    const cub_status status = has_input ? loaded_game_step(&p->loaded, &input) : CUB_OK;
    return accept_status(p, status, p->loaded.report) && verify(p);
}

void playback_warn(const playback *p) {
    findings_print(stderr, p->report);
}
