// The tester's side of the probes: where they are, and what they have logged.
#pragma once

#include "tester/probe/protocol.h"
#include "tester/system/workspace.h"

#include <sys/types.h>

typedef enum probe { PROBE_BACKTRACE, PROBE_ALLOCATIONS, PROBES } probe;

// Why there is no such library, after its name.
#ifdef __APPLE__
#define PROBE_ABSENT " is not made for macOS"
#else
#define PROBE_ABSENT " is not beside the tester"
#endif

// The library's path, fit for LD_PRELOAD. NULL if it is not beside the tester.
const char *probe_library(probe which);

// The value for PROBE_LOG_VARIABLE.
path probe_log_stem(const workspace *w);

typedef struct probe_log {
    path executable;
    call_stack *stacks;
    size_t count;
} probe_log;

// The stacks of one kind that the program of this session has logged so far, oldest first.
probe_log probe_log_read(const workspace *w, pid_t session, probe_event event);
void probe_log_release(probe_log *log);

void probe_log_remove(const workspace *w, pid_t session);
