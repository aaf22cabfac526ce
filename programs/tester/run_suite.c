#include "tester/run_suite.h"

#include "common/errors.h"
#include "common/files/overwrite_guard.h"
#include "common/terminal.h"
#include "tester/report/html_file.h"
#include "tester/report/report.h"
#include "tester/report/rerun_command.h"
#include "tester/schedule.h"
#include "tester/system/interrupt.h"
#include "tester/system/xvfb.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUILD_TIMEOUTS = 24 }; // for one run of make

// A bare name means a file in this folder: a student's cub3D, and not ours in PATH.
static bool find_program(suite *s, const char *name) {
    const int length = snprintf(s->program.text, sizeof s->program.text, "%s%s",
                                strchr(name, '/') ? "" : "./", name);
    errno = ENAMETOOLONG;
    struct stat status;
    if (length >= PATH_MAX || stat(s->program.text, &status) != 0 ||
        access(s->program.text, X_OK) != 0 || !input_files_add(s->program.text)) {
        fail("cannot run '%s': %s", name, strerror(errno));
        return false;
    }
    if (!S_ISREG(status.st_mode)) {
        fail("cannot run '%s': it is not a regular file", name);
        return false;
    }
    s->operand = s->program.text;
    return true;
}

static bool is_folder(const char *name) {
    struct stat status;
    return stat(name, &status) == 0 && S_ISDIR(status.st_mode);
}

// The tester will leave the working directory for the copy, and the user's paths must still hold.
static bool make_absolute(const char **name, path *storage) {
    if (!*name || (*name)[0] == '/') {
        return true;
    }
    errno = ENAMETOOLONG;
    if (!getcwd(storage->text, sizeof storage->text) ||
        strlen(storage->text) + 1 + strlen(*name) >= sizeof storage->text) {
        fail("cannot find '%s': %s", *name, strerror(errno));
        return false;
    }
    stpcpy(stpcpy(strchr(storage->text, '\0'), "/"), *name);
    *name = storage->text;
    return true;
}

// Names the wanted checks without running any, which also tells how many there are.
static size_t list_checks(suite *s, bool aloud) {
    const settings *options = s->options;
    settings listing = *options;
    listing.list = true;
    s->options = &listing;
    schedule_run(s);
    s->options = options;
    const size_t count = s->results.count;
    for (size_t i = 0; aloud && i < count; i++) {
        puts(s->results.all[i].name);
    }
    memset(&s->results, 0, sizeof s->results);
    return count;
}

typedef struct outputs {
    output_file text;
    html_file page; // all zeros without --report
    path report_folder, keep_folder;
} outputs;

// An output that cannot be written should fail before the checks, and not after them.
static bool reserve_outputs(outputs *out, const char *report_folder) {
    return output_file_reserve_stdout(&out->text) &&
           (!report_folder || html_file_open(&out->page, report_folder));
}

static bool find_valgrind(void) {
    child probe;
    const int error = child_start(&probe, (const char *const[]){"valgrind", "--version", NULL});
    if (error) {
        fail("--valgrind needs valgrind, which cannot be run: %s", strerror(error));
        return false;
    }
    child_stop(&probe);
    return true;
}

static bool find_display(suite *s, xvfb *server) {
    const char *name = s->options->display;
    const char *problem = name ? NULL : xvfb_start(server, &s->workspace);
    if (problem) {
        s->no_display = sentence_of("there is no display: %s, and --display names none", problem);
        return true;
    }
    problem = x11_display_open(&s->x11, name ? name : server->name, name != NULL);
    if (problem) {
        fail("cannot use the display '%s': %s", name ? name : server->name, problem);
    }
    return !problem;
}

static bool report(const suite *s, html_file *page) {
    static bool (*const endings[])(const results *) = {[FORMAT_TEXT] = report_text_end,
                                                       [FORMAT_JSON] = report_json,
                                                       [FORMAT_JUNIT] = report_junit};
    const bool written = !s->options->report || html_file_save(page, &s->results);
    return endings[s->options->format](&s->results) && written;
}

static exit_status test_program(suite *s, xvfb *server, html_file *page) {
    s->results.program = s->operand;
    s->results.command = rerun_command(s);
    if (!s->results.command || cub_checker_create(NULL, &s->checker) != CUB_OK ||
        cub_report_create(NULL, &s->findings) != CUB_OK) {
        fail_no_memory();
        return EXIT_FAILED;
    }
    if (!workspace_open(&s->workspace, s->options->keep) || !find_display(s, server)) {
        return EXIT_FAILED;
    }
    // Programs that draw through OpenGL would fill a cache in the user's home.
    setenv("MESA_SHADER_CACHE_DIR", s->workspace.root, true);
    schedule_run(s);
    progress_end();
    // The report comes first, since a closed standard error interrupts the run.
    const bool reported = !interrupted() && report(s, page);
    if (s->workspace.kept) {
        fprintf(stderr, "The scenes are in %s, each under its check's name.\n", s->workspace.root);
    }
    if (!reported || s->results.totals[FAIL] > 0) {
        return EXIT_FAILED;
    }
    const bool built = s->program.text[0];
    return !built || results_next_unjudged(&s->results, NULL) ? EXIT_UNJUDGED : EXIT_OK;
}

static bool find_project(suite *s, settings *options, outputs *out) {
    const uint32_t timeout =
        options->timeout > DEFAULT_TIMEOUT ? options->timeout : DEFAULT_TIMEOUT;
    return make_absolute(&options->report, &out->report_folder) &&
           make_absolute(&options->keep, &out->keep_folder) &&
           project_open(s->project, s->operand, BUILD_TIMEOUTS * timeout * 1000);
}

static exit_status run(const invocation *c, suite *s, xvfb *server, outputs *out) {
    if (s->rules->legend_count > 0) {
        fail("--use has no meaning here, since the program would not read the legend");
        return EXIT_WRONG_CALL;
    }
    s->expected = list_checks(s, s->options->list);
    if (s->expected == 0) {
        fail("there is no check '%s'", s->options->only);
        hint("--list names them; 'memory' needs --valgrind, 'bonus' needs --bonus, and 'project' a "
             "folder");
        return EXIT_WRONG_CALL;
    }
    if (s->options->list) {
        return EXIT_OK;
    }
    interrupt_catch();
    const bool found = s->project ? find_project(s, c->settings, out) : find_program(s, s->operand);
    if (!found || (s->options->valgrind && !find_valgrind()) ||
        !reserve_outputs(out, s->options->report)) {
        return EXIT_WRONG_CALL;
    }
    return test_program(s, server, &out->page);
}

exit_status run_suite(const invocation *c) {
    const settings *options = c->settings;
    project copy = {0};
    suite s = {.options = options,
               .operand = c->operands[0],
               .project = is_folder(c->operands[0]) ? &copy : NULL,
               .rules = &c->scene.options,
               .announce = options->format == FORMAT_TEXT ? report_text_line : NULL};
    xvfb server = {0};
    outputs out = {0};
    const exit_status status = run(c, &s, &server, &out);
    html_file_close(&out.page);
    output_file_close(&out.text);
    x11_display_close(&s.x11);
    xvfb_stop(&server);
    workspace_close(&s.workspace);
    project_close(&copy);
    cub_report_destroy(s.findings);
    cub_checker_destroy(s.checker);
    results_release(&s.results);
    return status;
}
