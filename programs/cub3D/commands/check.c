// cub3D check: every fault in some scenes.
#include "common/errors.h"
#include "common/files/output_file.h"
#include "common/files/overwrite_guard.h"
#include "common/terminal.h"
#include "cub3D/check/output_format.h"
#include "cub3D/check/scene_list.h"
#include "cub3D/commands/commands.h"

#include <string.h>
#include <unistd.h>

static const char *const format_names[] = {"text", "short", "json", "sarif"};
static const format *const formats[] = {&text_format, &short_format, &json_format, &sarif_format};

typedef struct settings {
    size_t format;
    bool fix;
} settings;

static bool take_format(option_arg arg, void *index) {
    return option_choice(arg, format_names, COUNT_OF(format_names), index);
}

static bool fix(const check_run *run, const char *path, FILE *log) {
    cub_fixed_text fixed_text;
    if (cub_checker_fix(run->checker, path, run->options, &fixed_text) != CUB_OK) {
        fail_no_memory();
        return false;
    }
    if (fixed_text.changes[0] && !output_file_save(path, fixed_text.bytes, fixed_text.size)) {
        return false;
    }
    for (const char *change = fixed_text.changes; *change;) {
        const int length = (int)strcspn(change, "\n") + 1;
        terminal_write(log, path);
        fprintf(log, ": fixed: %.*s", length, change);
        change += length;
    }
    return true;
}

static bool check_one(check_run *run, const format *f, const char *path) {
    const cub_status status = cub_checker_check(run->checker, path, run->options, run->report);
    progress_end();
    if (status != CUB_OK && status != CUB_INVALID) {
        fail("there is not enough memory to check '%s'", path);
        return false;
    }
    if (run->options->reader && !output_check_stdout()) {
        return false;
    }
    run->scenes++;
    run->invalid += status == CUB_INVALID;
    run->warnings += cub_report_total(run->report, CUB_WARNING);
    return f->add(run, path, status == CUB_OK);
}

// Verdicts are printed one by one, and the last scene may name standard output as its texture. So
// if that file has bytes to lose, a silent pass finds every input first.
static bool find_inputs(check_run *run, const settings *s, const scene_list *list, off_t at_risk) {
    const bool prints_early = s->fix || list->count > 1;
    cub_checker_begin_batch(run->checker, (const char *const *)list->paths, list->count);
    for (size_t i = 0; i < list->count; i++) {
        input_files_add(list->paths[i]); // a missing scene gets its finding later
        if (prints_early && at_risk > 0) {
            cub_checker_check(run->checker, list->paths[i], run->options, NULL);
        }
    }
    return output_check_stdout();
}

// A file that cannot be fixed fails the run, but is still checked, and so are the others. All are
// fixed first, since the verdict on a game depends on its later levels.
static bool check_all(check_run *run, const settings *s, const scene_list *list) {
    const format *f = formats[s->format];
    cub_checker_begin_batch(run->checker, (const char *const *)list->paths, list->count);
    bool all_fixed = true;
    for (size_t i = 0; s->fix && i < list->count; i++) {
        all_fixed &= fix(run, list->paths[i], f->is_human_readable ? stdout : stderr);
    }
    for (size_t i = 0; i < list->count; i++) {
        if (list->count > 1) {
            progress_show("checking", i, list->count);
        }
        if (!check_one(run, f, list->paths[i])) {
            return false;
        }
    }
    return (!f->finish || f->finish(run)) && all_fixed && run->invalid == 0;
}

static exit_status check_list(const invocation *c, const scene_list *list) {
    // Only a regular file is ever read, so a terminal or a pipe needs no record of the inputs.
    struct stat output;
    const bool prints_to_file = fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode);
    const cub_reader reader = input_files_reader();
    cub_scene_options options = c->scene.options;
    options.reader = prints_to_file ? &reader : NULL;

    check_run run = {.options = &options, .gathered = json_array()};
    const bool ready = run.gathered && cub_checker_create(NULL, &run.checker) == CUB_OK &&
                       cub_report_create(NULL, &run.report) == CUB_OK;
    if (!ready) {
        fail_no_memory();
    }
    const bool passed = ready &&
                        (!prints_to_file || find_inputs(&run, c->settings, list, output.st_size)) &&
                        check_all(&run, c->settings, list) && !list->incomplete;
    cub_report_destroy(run.report);
    cub_checker_destroy(run.checker);
    json_decref(run.gathered);
    return passed ? EXIT_OK : EXIT_FAILED;
}

static exit_status check(const invocation *c) {
    scene_list list = {0};
    bool listed = true;
    for (size_t i = 0; i < c->operand_count && listed; i++) {
        listed = scene_list_add(&list, c->operands[i]);
    }
    exit_status status = EXIT_FAILED;
    if (listed && list.count > 0) {
        status = check_list(c, &list);
    } else if (listed && !list.incomplete) {
        // A script that checks the wrong folder must not pass.
        fail("there is no .cub file in '%s'", c->operands[0]);
        status = EXIT_WRONG_CALL;
    }
    scene_list_release(&list);
    return status;
}

static const option options[] = {
    {"format", "KIND", "text, short, json or sarif", take_format, offsetof(settings, format), 0},
    {"fix", NULL,
     "first mend what has only one meaning: line ends, a\nbyte order mark, look-alike characters, "
     "quotes,\n"
     "Markdown fences, spaces in colours, a path's letter\ncase and the spaced dialect",
     option_take_flag, offsetof(settings, fix), 0},
    {0},
};

const command check_command = {
    .name = "check",
    .usage = "PATH...",
    .summary = "Find every fault in scenes, and say what to do about it.",
    .details = "A folder is searched for .cub files, and so are the folders in it.\n"
               "The exit status is 1 if any scene has an error.\n",
    .required = "scene or folder",
    .takes_many = true,
    .options = options,
    .settings_size = sizeof(settings),
    .reads_scenes = true,
    .may_guess = true,
    .run = check,
};
