#include "tester/trial/command.h"

#include "tester/debug/probe_log.h"

#include <inttypes.h>
#include <stdlib.h>

enum { VALGRIND_SLOWS = 12, PROGRAM_WORDS = 4 };

typedef struct argument {
    char text[4 * PATH_MAX];
} argument;

// Valgrind gives % a meaning in the name of a log.
static argument log_option(const char *option, const path *stem, const char *extension) {
    argument a;
    char *end = a.text + sprintf(a.text, "%s=", option);
    for (const char *c = stem->text; *c; c++) {
        end += *c == '%' ? sprintf(end, "%%%%") : sprintf(end, "%c", *c);
    }
    sprintf(end, "%%p%s", extension);
    return a;
}

// Mesa's software renderer takes most of a minute to start under valgrind, so it is told to draw
// nothing, unless a menu must be seen. The program's own code runs as before.
bool command_hides_frames(const trial *t) {
    const profile *p = &t->suite->profile;
    return t->how.valgrind_logs && p->uses_opengl && p->controls.wake.kind == WAKE_NONE;
}

static int start_in_valgrind(trial *t, const char *const words[PROGRAM_WORDS]) {
    const argument xml = log_option("--xml-file", t->how.valgrind_logs, ".xml");
    const argument text = log_option("--log-file", t->how.valgrind_logs, ".txt");
    // MiniLibX itself sends uninitialised bytes to the server, so those are not looked for.
    const char *const argv[] = {"valgrind",
                                "--command-line-only=yes",
                                "--leak-check=full",
                                "--show-leak-kinds=definite,possible,reachable",
                                "--undef-value-errors=no",
                                "--trace-children=yes",
                                "--child-silent-after-fork=yes",
                                "--read-inline-info=no",
                                "--num-callers=30",
                                "--vgdb=no",
                                "--xml=yes",
                                xml.text,
                                text.text,
                                words[0],
                                words[1],
                                words[2],
                                NULL};
    const char *const variables[] = {
        "DEBUGINFOD_URLS=", command_hides_frames(t) ? "GALLIUM_NOOP=1" : NULL, NULL};
    return child_start_with(&t->child, argv, (child_setup){.variables = variables});
}

// NAME=first:second, and then whatever the user has put in that variable.
static argument prepend(const char *name, const char *first, const char *second) {
    const char *present = getenv(name);
    argument a;
    snprintf(a.text, sizeof a.text, "%s=%s:%s:%s", name, first ? first : "", second ? second : "",
             present ? present : "");
    return a;
}

static int start_with_probes(trial *t, const char *const words[PROGRAM_WORDS]) {
    const argument preload =
        prepend("LD_PRELOAD", probe_library(PROBE_BACKTRACE),
                t->how.watch_allocations ? probe_library(PROBE_ALLOCATIONS) : NULL);
    // GCC's AddressSanitizer would refuse to start after any other library.
    const argument sanitizer = prepend("ASAN_OPTIONS", "verify_asan_link_order=0", NULL);
    argument log, failure;
    snprintf(log.text, sizeof log.text, PROBE_LOG_VARIABLE "=%s",
             probe_log_stem(&t->suite->workspace).text);
    snprintf(failure.text, sizeof failure.text, PROBE_FAIL_VARIABLE "=%" PRIx64,
             t->how.failing_allocation);
    const char *const variables[] = {preload.text, sanitizer.text, log.text, failure.text, NULL};
    return child_start_with(
        &t->child, words,
        (child_setup){.variables = variables, .flood_signal = PROBE_SAMPLE_SIGNAL});
}

int command_start(trial *t) {
    const char *const words[PROGRAM_WORDS] = {
        t->suite->program.text, t->how.no_scene ? NULL : t->scene.text, t->how.extra, NULL};
    return t->how.valgrind_logs ? start_in_valgrind(t, words) : start_with_probes(t, words);
}

uint32_t command_slowness(const launch_options *how) {
    return how->valgrind_logs ? VALGRIND_SLOWS : 1;
}
