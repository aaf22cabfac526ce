#include "tester/trial/command.h"

#include "internal/count_of.h"

enum { VALGRIND_SLOWS = 12 };

int command_start(trial *t) {
    const launch_options how = t->how;
    char log_option[sizeof(path) + sizeof "--log-file=%p"];
    snprintf(log_option, sizeof log_option, "--log-file=%s%%p",
             how.valgrind_logs ? how.valgrind_logs->text : "");
    // MiniLibX itself sends uninitialised bytes to the server, so those are not looked for.
    const char *const argv[] = {"valgrind",
                                "--leak-check=full",
                                "--show-leak-kinds=definite,reachable",
                                "--undef-value-errors=no",
                                "--trace-children=yes",
                                "--num-callers=30",
                                "--vgdb=no",
                                log_option,
                                t->suite->program.text,
                                how.no_scene ? NULL : t->scene.text,
                                how.extra,
                                NULL};
    const size_t valgrind_words = COUNT_OF(argv) - 4;
    return child_start(&t->child, argv + (how.valgrind_logs ? 0 : valgrind_words));
}

uint32_t command_slowness(const launch_options *how) {
    return how->valgrind_logs ? VALGRIND_SLOWS : 1;
}
