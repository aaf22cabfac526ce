#include "stage.h"

#include "failure.h"
#include "findings.h"

#include <assert.h>

bool stage_accept(cub_status status, const cub_report *report) {
    assert(status != CUB_BAD_ARGUMENT); // the options were checked as they were parsed
    if (status == CUB_INVALID) {
        fail_begin();
        findings_print(stderr, report);
    } else if (status != CUB_OK) {
        fail_no_memory();
    }
    return status == CUB_OK;
}

bool stage_open(stage *s, const char *path, const cub_scene_options *options) {
    *s = (stage){0};
    cub_status status = cub_report_create(NULL, &s->report);
    if (status == CUB_OK) {
        status = cub_scene_load(path, options, s->report, &s->scene);
    }
    if (status == CUB_OK) {
        status = cub_game_create(s->scene, &s->game);
    }
    return stage_accept(status, s->report);
}

void stage_close(stage *s) {
    cub_game_destroy(s->game);
    cub_scene_destroy(s->scene);
    cub_report_destroy(s->report);
}

void stage_step(stage *s, const cub_input *input) {
    cub_game_step(s->game, input);
}

void stage_warn(const stage *s) {
    findings_print(stderr, s->report);
}
