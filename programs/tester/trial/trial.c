#include "tester/trial/trial.h"

#include "tester/system/crash.h"

void trial_capture(trial *t) {
    x11_display *d = &t->suite->x11;
    const Window window = x11_find_window(d, t->child.pid);
    if (window && window != t->window) {
        t->window_ms = child_age(&t->child);
        x11_focus(d, window);
    }
    t->window = window;
    if (window && x11_capture(d, window, &t->image)) {
        view_read(&t->image.picture, &t->view);
    }
}

bool trial_shows_something(const trial *t) {
    const framebuffer *p = &t->image.picture;
    for (size_t i = 0; i < (size_t)p->width * p->height; i++) {
        if (p->pixels[i] != p->pixels[0]) {
            return true;
        }
    }
    return p->pixels && p->pixels[0] != 0 && p->pixels[0] != 0xFFFFFF;
}

// The next trial must not take this one's window for its own.
void trial_end(trial *t) {
    const x11_display *d = &t->suite->x11;
    child_stop(&t->child);
    window_image_release(&t->image);
    if (d->display) {
        x11_wait_for_no_windows(d);
    }
}

static outcome outcome_of(const child *c) {
    if (!c->ended) {
        return OUTCOME_HUNG;
    }
    if (c->signal || crash_signal_of(c) || crash_sanitizer_report(c)) {
        return OUTCOME_CRASHED;
    }
    return child_printed(c, "Error\n") ? OUTCOME_REJECTED : OUTCOME_SILENT;
}

bool trial_wait(trial *t, uint32_t milliseconds) {
    if (child_wait(&t->child, milliseconds)) {
        return true;
    }
    child_stop(&t->child);
    t->outcome = outcome_of(&t->child);
    return false;
}
