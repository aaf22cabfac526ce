#include "support/assert_findings.h"

#include <stdio.h>
#include <string.h>

#include "support/test.h"

static cub_report *report_on(memory_fs *d, const char *path, cub_scene_options options) {
    const cub_reader reader = memory_fs_reader(d);
    options.reader = &reader;
    cub_report *report;
    cub_scene *scene;
    assert_int_equal(cub_report_create(NULL, &report), CUB_OK);
    const cub_status status = cub_scene_load(path, &options, report, &scene);
    assert_int_equal(status, cub_report_total(report, CUB_ERROR) > 0 ? CUB_INVALID : CUB_OK);
    assert_int_equal(scene != NULL, status == CUB_OK);
    cub_scene_destroy(scene);
    return report;
}

void assert_findings(memory_fs *d, const char *path, cub_scene_options options,
                     const char *expected) {
    cub_report *report = report_on(d, path, options);
    char found[8192] = "";
    FILE *out = fmemopen(found, sizeof found, "w");
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(report, i)); i++) {
        const bool elsewhere = strcmp(f->file, path) != 0;
        fprintf(out, "%s%s%s%u:%u %s%s", i > 0 ? " " : "", elsewhere ? f->file : "",
                elsewhere ? ":" : "", f->line, f->column, f->code,
                f->level == CUB_WARNING ? "?" : "");
        assert_true(f->message[0] && f->help[0]);
    }
    fclose(out);
    cub_report_destroy(report);
    assert_string_equal(found, expected);
}

void assert_scene(cub_rules rules, const char *lines, const char *expected) {
    memory_fs d = {0};
    memory_fs_put_walls(&d);
    memory_fs_put_lines(&d, "maze.cub", lines);
    assert_findings(&d, "maze.cub", (cub_scene_options){.rules = rules}, expected);
    memory_fs_clear(&d);
}

void assert_says(memory_fs *d, const char *lines, const char *words) {
    memory_fs_put_walls(d);
    memory_fs_put_lines(d, "maze.cub", lines);
    cub_report *report = report_on(d, "maze.cub", (cub_scene_options){0});
    const cub_finding *f = cub_report_finding(report, 0);
    assert_non_null(f);
    if (!strstr(f->message, words) && !strstr(f->help, words)) {
        fail_msg("'%s' is in neither '%s' nor '%s'", words, f->message, f->help);
    }
    cub_report_destroy(report);
}
