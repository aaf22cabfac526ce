#include "run/interrupt.h"

#include "cli/option.h"

#include <signal.h>

enum { NO_SIGNAL = -1 };

// A handler has no context.
static volatile sig_atomic_t cause;

static void remember(int number) {
    cause = number;
}

void interrupt_catch(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    const struct sigaction action = {.sa_handler = remember, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        sigaction(signals[i], &action, NULL);
    }
    // A full disk should be an error like any other, and our children must be ours to wait for.
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
}

void interrupt_raise(void) {
    if (!cause) {
        cause = NO_SIGNAL;
    }
}

bool interrupted(void) {
    return cause != 0;
}

void interrupt_pass_on(void) {
    if (cause > 0) {
        signal(cause, SIG_DFL);
        raise(cause);
    }
}
