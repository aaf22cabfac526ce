#include "common/signals.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

// Global, because a signal handler takes no context.
static pthread_t main_thread;
static cleanup *cleanups;
static volatile sig_atomic_t is_deferred[NSIG];
static volatile sig_atomic_t received;

static bool is_catchable_and_fatal(int number) {
    switch (number) {
    case SIGKILL:
    case SIGSTOP:
    case SIGTSTP:
    case SIGTTIN:
    case SIGTTOU:
    case SIGCONT:
    case SIGCHLD:
    case SIGURG:
    case SIGWINCH:
#ifdef SIGINFO
    case SIGINFO:
#endif
        return false;
    default:
        return true;
    }
}

static bool is_crash(int number) {
    return number == SIGSEGV || number == SIGBUS || number == SIGFPE || number == SIGILL ||
           number == SIGABRT || number == SIGTRAP || number == SIGSYS;
}

static void run_cleanups(void) {
    const sigset_t before = signals_block();
    while (cleanups) {
        const cleanup *entry = cleanups;
        cleanups = entry->next;
        entry->run(entry->context);
    }
    signals_restore(&before);
}

static void die_of(int number) {
    run_cleanups();
    signal(number, SIG_DFL);
    raise(number); // in a handler, it arrives as the handler returns
}

static void handle(int number) {
    if (is_deferred[number]) {
        received = number;
    } else if (pthread_equal(pthread_self(), main_thread)) {
        die_of(number);
    } else {
        // The main thread may be half way through a write, or have signals blocked.
        pthread_kill(main_thread, number);
        for (;;) {
            pause();
        }
    }
}

void signals_catch(void) {
    main_thread = pthread_self();
    // A write past the limit on file sizes should fail like any other.
    signal(SIGXFSZ, SIG_IGN);
    struct sigaction ours = {.sa_handler = handle, .sa_flags = SA_RESTART};
    sigfillset(&ours.sa_mask);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction old;
        if (is_catchable_and_fatal(number) && sigaction(number, NULL, &old) == 0 &&
            old.sa_handler == SIG_DFL) {
            sigaction(number, &ours, NULL);
        }
    }
    atexit(run_cleanups); // Xlib calls exit() when its server dies
}

void cleanup_add(cleanup *entry, void (*run)(void *), void *context) {
    const sigset_t before = signals_block();
    *entry = (cleanup){run, context, cleanups};
    cleanups = entry;
    signals_restore(&before);
}

void cleanup_remove(cleanup *entry) {
    const sigset_t before = signals_block();
    for (cleanup **link = &cleanups; *link; link = &(*link)->next) {
        if (*link == entry) {
            *link = entry->next;
            break;
        }
    }
    signals_restore(&before);
}

sigset_t signals_block(void) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    return before;
}

void signals_restore(const sigset_t *before) {
    pthread_sigmask(SIG_SETMASK, before, NULL);
}

void signals_defer(int number) {
    is_deferred[number] = true;
}

void signals_defer_all(void) {
    for (int number = 1; number < NSIG; number++) {
        is_deferred[number] = !is_crash(number);
    }
}

int signals_received(void) {
    return received;
}

void signals_raise_received(void) {
    if (received) {
        die_of(received);
    }
}
