// The forms in which `check` writes its findings.
#pragma once

#include "cub3d_internal.h"

#include <jansson.h>

typedef struct check_run {
    cub_checker *checker;
    const cub_scene_options *options;
    cub_report *report; // of the latest scene, and then the format's to use
    size_t scenes, invalid, warnings;
    json_t *gathered; // an array, for a format that prints one document at the end
} check_run;

// Both functions return false if they failed, and have said why.
typedef struct format {
    bool (*add)(check_run *run, const char *path, bool valid);
    bool (*finish)(check_run *run); // or NULL
    bool is_human_readable;
} format;

extern const format text_format, short_format, json_format, sarif_format;
