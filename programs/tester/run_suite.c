#include "tester/run_suite.h"

#include "common/errors.h"
#include "common/files/overwrite_guard.h"
#include "common/terminal.h"
#include "tester/checks/checks.h"
#include "tester/report/html_file.h"
#include "tester/report/report.h"
#include "tester/report/rerun_command.h"
#include "tester/system/interrupt.h"
#include "tester/system/xvfb.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEFAULT_TIMEOUT = 5 };

static void run_checks(suite *s) {
    check_plain_scene(s);
    check_command_line(s);
    check_parsing(s);
    check_flat_wall(s);
    check_start_directions(s);
    check_keys(s);
    check_stress(s);
    check_quitting(s);
    check_live(s);
    check_bonus(s);
    check_allocations(s);
    check_memory(s);
}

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
    return true;
}

// Names the wanted checks without running any, which also tells how many there are.
static size_t list_checks(suite *s, bool aloud) {
    const settings *options = s->options;
    settings listing = *options;
    listing.list = true;
    s->options = &listing;
    run_checks(s);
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

static bool test_program(suite *s, xvfb *server, html_file *page) {
    s->results.program = s->program.text;
    s->results.command = rerun_command(s);
    if (!s->results.command || cub_checker_create(NULL, &s->checker) != CUB_OK ||
        cub_report_create(NULL, &s->findings) != CUB_OK) {
        fail_no_memory();
        return false;
    }
    if (!workspace_open(&s->workspace, s->options->keep) || !find_display(s, server)) {
        return false;
    }
    // Programs that draw through OpenGL would fill a cache in the user's home.
    setenv("MESA_SHADER_CACHE_DIR", s->workspace.root, true);
    run_checks(s);
    progress_end();
    // The report comes first, since a closed standard error interrupts the run.
    const bool reported = !interrupted() && report(s, page);
    if (s->workspace.kept) {
        fprintf(stderr, "The scenes are in %s, each under its check's name.\n", s->workspace.root);
    }
    return reported && s->results.totals[FAIL] == 0;
}

static exit_status run(const invocation *c, suite *s, xvfb *server, outputs *out) {
    if (s->rules->legend_count > 0) {
        fail("--use has no meaning here, since the program would not read the legend");
        return EXIT_WRONG_CALL;
    }
    s->expected = list_checks(s, s->options->list);
    if (s->expected == 0) {
        fail("there is no check '%s'", s->options->only);
        hint("--list names them; those under 'memory' need --valgrind");
        return EXIT_WRONG_CALL;
    }
    if (s->options->list) {
        return EXIT_OK;
    }
    interrupt_catch();
    if (!find_program(s, c->operands[0]) || (s->options->valgrind && !find_valgrind()) ||
        !reserve_outputs(out, s->options->report)) {
        return EXIT_WRONG_CALL;
    }
    return test_program(s, server, &out->page) ? EXIT_OK : EXIT_FAILED;
}

exit_status run_suite(const invocation *c) {
    settings *options = c->settings;
    options->timeout = options->timeout ? options->timeout : DEFAULT_TIMEOUT;
    suite s = {.options = options,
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
    cub_report_destroy(s.findings);
    cub_checker_destroy(s.checker);
    results_release(&s.results);
    return status;
}
