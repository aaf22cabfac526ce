#include "tester/trial/fault_site.h"

#include "tester/debug/probe_log.h"
#include "tester/debug/symbolize.h"
#include "tester/system/crash.h"

#include <poll.h>
#include <string.h>

enum { SAMPLES = 12, SAMPLE_MS = 5, MOST_REQUESTS = 100 };

static probe_log read_log(const trial *t, probe_event event) {
    return probe_log_read(&t->suite->workspace, t->child.session, event);
}

static probe_log take_samples(const trial *t) {
    probe_log log = read_log(t, PROBE_SAMPLE);
    for (int i = 0; t->child.pid && i < MOST_REQUESTS && log.count < SAMPLES; i++) {
        kill(-t->child.pid, PROBE_SAMPLE_SIGNAL);
        poll(NULL, 0, SAMPLE_MS);
        probe_log_release(&log);
        log = read_log(t, PROBE_SAMPLE);
    }
    return log;
}

static size_t shared_outer_frames(const call_stack *a, const call_stack *b) {
    size_t shared = 0;
    while (shared < a->depth && shared < b->depth &&
           a->addresses[a->depth - 1 - shared] == b->addresses[b->depth - 1 - shared]) {
        shared++;
    }
    return shared;
}

// The calls that lead to an endless loop are the same in every sample. The first frame that differs
// is in the function that has the loop, and those inside it are only what the loop calls.
static call_stack stack_of_loop(const probe_log *samples) {
    call_stack stack = samples->stacks[0];
    size_t kept = stack.depth;
    for (size_t i = 1; i < samples->count && stack.depth < DEEPEST_STACK; i++) {
        const size_t with_loop = shared_outer_frames(&stack, &samples->stacks[i]) + 1;
        kept = with_loop < kept ? with_loop : kept;
    }
    memmove(stack.addresses, stack.addresses + stack.depth - kept, kept * sizeof *stack.addresses);
    stack.depth = kept;
    return stack;
}

static void name_crash(const child *c, char what[LONGEST_SYMBOL]) {
    const crash_signal *crash = crash_signal_of(c);
    const char *report = crash_sanitizer_report(c);
    if (crash) {
        snprintf(what, LONGEST_SYMBOL, "%s", crash->name);
    } else if (report) {
        const char *kind = strchr(report, ' ') + 1;
        snprintf(what, LONGEST_SYMBOL, "%.*s",
                 (int)strspn(kind, "abcdefghijklmnopqrstuvwxyz-SEGVFP"), kind);
    } else {
        snprintf(what, LONGEST_SYMBOL, "signal %d", c->signal);
    }
}

fault_site fault_site_of(const trial *t) {
    const bool crashed = t->outcome == OUTCOME_CRASHED;
    fault_site site = {.gravity = crashed ? GRAVITY_CRASH : GRAVITY_HANG, .what = "a hang"};
    if (crashed) {
        name_crash(&t->child, site.what);
    }
    if (t->how.valgrind_logs) {
        return site; // valgrind's log has the backtrace
    }
    probe_log log = crashed ? read_log(t, PROBE_CRASH) : take_samples(t);
    if (log.count > 0) {
        const call_stack stack = crashed ? log.stacks[0] : stack_of_loop(&log);
        site.backtrace = symbolize(executable_at(log.executable.text), &stack);
    }
    if (!site.backtrace.count && !site.backtrace.advice) {
        site.backtrace.advice = probe_library(PROBE_BACKTRACE)
                                    ? "no backtrace was caught: run this scene in gdb or valgrind"
                                    : "no backtrace: cub3D-backtrace.so" PROBE_ABSENT;
    }
    probe_log_release(&log);
    return site;
}
