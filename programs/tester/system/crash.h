// Recognises that a child process has crashed.
#pragma once

#include "tester/system/child_process.h"

typedef struct crash_signal {
    int signal;
    const char *name, *meaning;
} crash_signal;

// The signal that ended the child, if it is one of the usual signals of a crash. Otherwise NULL.
const crash_signal *crash_signal_of(const child *c);

// AddressSanitizer catches the signal and exits normally, so only its report shows the crash.
// Returns that report, or NULL.
const char *crash_sanitizer_report(const child *c);
