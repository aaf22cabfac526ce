#include "session.h"

#include "checks/checks.h"
#include "failure.h"
#include "report/report.h"
#include "rerun.h"
#include "run/interrupt.h"
#include "run/xvfb.h"
#include "terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEFAULT_TIMEOUT = 5 };

static void run_checks(suite *s) {
    check_plain_scene(s);
    check_calls(s);
    check_parsing(s);
    check_room(s);
    check_directions(s);
    check_keys(s);
    check_endurance(s);
    check_exits(s);
    check_memory(s);
}

// A bare name means a file in this folder: a student's cub3D, and not ours in PATH.
static bool find_program(suite *s, const char *name) {
    snprintf(s->program.text, sizeof s->program.text, "%s%s", strchr(name, '/') ? "" : "./", name);
    struct stat status;
    if (stat(s->program.text, &status) != 0 || access(s->program.text, X_OK) != 0) {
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
    const settings *asked = s->asked;
    settings listing = *asked;
    listing.list = true;
    s->asked = &listing;
    run_checks(s);
    s->asked = asked;
    const size_t count = s->results.count;
    for (size_t i = 0; aloud && i < count; i++) {
        puts(s->results.all[i].name);
    }
    memset(&s->results, 0, sizeof s->results);
    return count;
}

// Better now than after a minute of checks.
static bool prepare_report(const char *folder) {
    if (!folder) {
        return true;
    }
    path probe;
    snprintf(probe.text, sizeof probe.text, "%s/.", folder);
    if ((mkdir(folder, 0777) != 0 && errno != EEXIST) || access(probe.text, W_OK) != 0) {
        fail("cannot write a report in '%s': %s", folder, strerror(errno));
        return false;
    }
    return true;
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
    const char *name = s->asked->display;
    const char *problem = name ? NULL : xvfb_start(server, &s->workspace);
    if (problem) {
        s->no_display = sentence_of("there is no display: %s, and --display names none", problem);
        return true;
    }
    problem = desk_open(&s->desk, name ? name : server->name, name != NULL);
    if (problem) {
        fail("cannot use the display '%s': %s", name ? name : server->name, problem);
    }
    return !problem;
}

static bool report(const suite *s) {
    static bool (*const endings[])(const results *) = {[FORMAT_TEXT] = report_text_end,
                                                       [FORMAT_JSON] = report_json,
                                                       [FORMAT_JUNIT] = report_junit};
    bool written = true;
    if (s->asked->report) {
        path page;
        snprintf(page.text, sizeof page.text, "%s/index.html", s->asked->report);
        written = report_html(&s->results, page.text);
    }
    return endings[s->asked->format](&s->results) && written;
}

static bool test_program(suite *s, xvfb *server) {
    s->results.program = s->program.text;
    s->results.command = rerun_command(s);
    if (!s->results.command || cub_checker_create(NULL, &s->checker) != CUB_OK ||
        cub_report_create(NULL, &s->findings) != CUB_OK) {
        fail_no_memory();
        return false;
    }
    if (!workspace_open(&s->workspace, s->asked->keep) || !find_display(s, server)) {
        return false;
    }
    // Programs that draw through OpenGL would fill a cache in the user's home.
    setenv("MESA_SHADER_CACHE_DIR", s->workspace.root, true);
    run_checks(s);
    progress_end();
    if (s->workspace.kept) {
        fprintf(stderr, "The scenes are in %s, each under its check's name.\n", s->workspace.root);
    }
    return !interrupted() && report(s) && s->results.totals[FAIL] == 0;
}

static exit_status run(const call *c, suite *s, xvfb *server) {
    if (s->rules->legend_count > 0) {
        fail("--use has no meaning here, since the program would not read the legend");
        return EXIT_WRONG_CALL;
    }
    s->expected = list_checks(s, s->asked->list);
    if (s->expected == 0) {
        fail("there is no check '%s'", s->asked->only);
        hint("--list names them; those under 'memory' need --valgrind");
        return EXIT_WRONG_CALL;
    }
    if (s->asked->list) {
        return EXIT_OK;
    }
    if (!find_program(s, c->operands[0]) || (s->asked->valgrind && !find_valgrind()) ||
        !prepare_report(s->asked->report)) {
        return EXIT_WRONG_CALL;
    }
    interrupt_catch();
    return test_program(s, server) ? EXIT_OK : EXIT_FAILED;
}

exit_status session_run(const call *c) {
    settings *asked = c->settings;
    asked->timeout = asked->timeout ? asked->timeout : DEFAULT_TIMEOUT;
    suite s = {.asked = asked,
               .rules = &c->scene.options,
               .announce = asked->format == FORMAT_TEXT ? report_text_line : NULL};
    xvfb server = {0};
    const exit_status status = run(c, &s, &server);
    desk_close(&s.desk);
    xvfb_stop(&server);
    workspace_close(&s.workspace);
    cub_report_destroy(s.findings);
    cub_checker_destroy(s.checker);
    results_release(&s.results);
    return status;
}
