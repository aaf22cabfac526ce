#include "tester/system/crash.h"

#include "internal/count_of.h"

#include <signal.h>
#include <string.h>

enum { SHELL_SIGNAL_BASE = 128 };

static const crash_signal crashes[] = {
    {SIGSEGV, "SIGSEGV", "a segmentation fault"},
    {SIGABRT, "SIGABRT", "an abort, as after a double free"},
    {SIGBUS, "SIGBUS", "a bus error"},
    {SIGFPE, "SIGFPE", "an arithmetic fault, such as a division by zero"},
    {SIGILL, "SIGILL", "an illegal instruction"},
    {SIGTRAP, "SIGTRAP", "a trap"},
    {SIGKILL, "SIGKILL", "killed, perhaps for taking all the memory"},
};

// A wrapper script outlives the program, and passes its signal on as an exit status.
const crash_signal *crash_signal_of(const child *c) {
    for (size_t i = 0; i < COUNT_OF(crashes); i++) {
        if (c->signal == crashes[i].signal || c->status == SHELL_SIGNAL_BASE + crashes[i].signal) {
            return &crashes[i];
        }
    }
    return NULL;
}

const char *crash_sanitizer_report(const child *c) {
    const char *report = strstr(c->streams[1].text, "ERROR: AddressSanitizer: ");
    return report ? report + strlen("ERROR: ") : NULL;
}
