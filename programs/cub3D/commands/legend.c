// cub3D legend: what --guess makes of a scene, as a legend to correct.
#include "common/errors.h"
#include "common/files/output_file.h"
#include "common/files/overwrite_guard.h"
#include "common/findings.h"
#include "cub3D/commands/commands.h"
#include "internal/checker.h"

#include <string.h>

typedef struct settings {
    const char *output;
} settings;

static bool take_output(option_arg arg, void *member) {
    return option_file(arg, ".legend") && option_take_text(arg, member);
}

// A legend that is there already may hold its author's corrections.
static bool holds_other_text(const char *path, const char *legend) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) {
        return false;
    }
    FILE *old = fopen(path, "rb");
    while (old && *legend && fgetc(old) == (unsigned char)*legend) {
        legend++;
    }
    const bool is_same = old && !*legend && fgetc(old) == EOF;
    if (old) {
        fclose(old);
    }
    return !is_same;
}

static bool save(const char *path, const char *legend) {
    if (holds_other_text(path, legend)) {
        fail("'%s' exists, and may hold corrections", path);
        hint("delete it first, or choose another name");
        return false;
    }
    output_file file = {0};
    bool saved = output_file_reserve(&file, path) && output_file_begin(&file);
    if (saved) {
        const cub_sink sink = output_file_sink(&file);
        saved = output_file_finish(&file, sink.write(sink.context, legend, strlen(legend))) &&
                output_file_commit(&file);
    }
    output_file_close(&file);
    return saved;
}

static bool print(const char *legend) {
    if (!output_check_stdout()) {
        return false;
    }
    fputs(legend, stdout);
    return stdout_flush();
}

static bool write_legend(const invocation *c, cub_checker *checker, cub_report *report) {
    const settings *s = c->settings;
    const cub_reader reader = input_files_reader();
    cub_scene_options options = c->scene.options;
    options.reader = &reader;
    const char *legend;
    const cub_status status =
        cub_checker_write_legend(checker, c->operands[0], s->output, &options, report, &legend);
    if (status == CUB_INVALID) {
        fail_begin();
        findings_print(stderr, report);
    } else if (status != CUB_OK) {
        fail_no_memory();
    }
    return status == CUB_OK && (s->output ? save(s->output, legend) : print(legend));
}

static exit_status run(const invocation *c) {
    cub_checker *checker = NULL;
    cub_report *report = NULL;
    const bool ready =
        cub_checker_create(NULL, &checker) == CUB_OK && cub_report_create(NULL, &report) == CUB_OK;
    if (!ready) {
        fail_no_memory();
    }
    const bool written = ready && write_legend(c, checker, report);
    cub_report_destroy(report);
    cub_checker_destroy(checker);
    return written ? EXIT_OK : EXIT_FAILED;
}

static const option options[] = {
    {"output", "FILE.legend", "where to write it (standard output)", take_output,
     offsetof(settings, output), 'o'},
    {0},
};

const command legend_command = {
    .name = "legend",
    .usage = "SCENE.cub [-o FILE.legend]",
    .summary = "Write what --guess makes of a scene, as a legend to correct.",
    .details = "Change a character's kind, say from floor to door, and play the scene with\n"
               "--use FILE.legend. A legend that is there already is not overwritten.\n",
    .required = "scene",
    .options = options,
    .settings_size = sizeof(settings),
    .reads_scenes = true,
    .run = run,
};
