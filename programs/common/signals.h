// What happens when a signal, or a library's call of exit(), ends the program: the registered
// cleanups run, and then the process dies of that signal, as a shell expects.
#pragma once

#include <signal.h>
#include <stdbool.h>

// Catches every signal that would end the process. One that is ignored, as under nohup, or that
// already has a handler, as under a sanitizer, is left alone. Call it first, on the main thread,
// which is also the only one that may make the calls below.
void signals_catch(void);

// `run` is called in a signal handler, on the main thread. The latest to be added runs first.
typedef struct cleanup {
    void (*run)(void *context);
    void *context;
    struct cleanup *next;
} cleanup;

// The entry must not move until it is removed. Removing one that was never added does nothing.
void cleanup_add(cleanup *entry, void (*run)(void *), void *context);
void cleanup_remove(cleanup *entry);

// Signals wait between these two, for steps that must not be interrupted. Pairs may nest. Neither
// changes errno.
sigset_t signals_block(void);
void signals_restore(const sigset_t *before);

// From now on this signal only sets `signals_received`, for a program that stops by itself.
void signals_defer(int number);
// Likewise every signal but those of a crash, after which nothing can go on.
void signals_defer_all(void);

// The latest deferred signal, or 0.
int signals_received(void);

// Dies of that signal, if there was one.
void signals_raise_received(void);
