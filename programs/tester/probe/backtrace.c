// The probe in every trial: logs the stack at a crash, and whenever the tester asks for it. A fault
// is thus caught the first time, with no debugger to start and no need of permission to trace.
#include "tester/probe/stack.h"

#include <ucontext.h>

enum { SIGNAL_STACK_BYTES = 1 << 17 };

// Only a program that was built with a sanitizer has this.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
void __sanitizer_set_death_callback(void (*callback)(void)) __attribute__((weak));

static void log_present_stack(probe_event event) {
    call_stack stack;
    stack_unwind(&stack);
    stack_log(event, &stack);
}

static void on_sample(int number) {
    (void)number;
    log_present_stack(PROBE_SAMPLE);
}

static void on_sanitizer_report(void) {
    log_present_stack(PROBE_CRASH);
}

// After a call through a bad pointer there is no code to unwind from, so we step back to the call.
static void undo_wild_call(const siginfo_t *info, ucontext_t *context) {
#ifdef __x86_64__
    greg_t *registers = context->uc_mcontext.gregs;
    if (info->si_signo == SIGSEGV && registers[REG_RIP] == (greg_t)info->si_addr) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        registers[REG_RIP] = *(const greg_t *)registers[REG_RSP] - 1;
        registers[REG_RSP] += (greg_t)sizeof(greg_t);
    }
#else
    (void)info, (void)context;
#endif
}

// If the unwinder crashes we come here again, and log what it had found.
static void on_crash(int number, siginfo_t *info, void *context) {
    static volatile sig_atomic_t first_signal;
    static call_stack stack;
    if (!first_signal) {
        first_signal = number;
        undo_wild_call(info, context);
        stack_unwind(&stack);
    }
    stack_log(PROBE_CRASH, &stack);
    signal(first_signal, SIG_DFL);
    raise(first_signal);
}

// A sanitizer's handlers are there before ours, and stay.
static void catch_if_default(int number, const struct sigaction *action) {
    struct sigaction present;
    if (sigaction(number, NULL, &present) == 0 && present.sa_handler == SIG_DFL) {
        sigaction(number, action, NULL);
    }
}

__attribute__((constructor)) static void install(void) {
    if (!stack_prepare()) {
        return;
    }
    if (__sanitizer_set_death_callback) {
        __sanitizer_set_death_callback(on_sanitizer_report);
    } else {
        // Endless recursion leaves no room for a handler on the usual stack.
        static char signal_stack[SIGNAL_STACK_BYTES];
        sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, NULL);
    }
    static const struct sigaction crash = {.sa_sigaction = on_crash,
                                           .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    static const struct sigaction sample = {.sa_handler = on_sample, .sa_flags = SA_RESTART};
    static const int crashes[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) {
        catch_if_default(crashes[i], &crash);
    }
    catch_if_default(PROBE_SAMPLE_SIGNAL, &sample);
}
