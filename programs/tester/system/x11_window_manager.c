#include "tester/system/x11_window_manager.h"

#include <X11/Xutil.h>

Window x11_cover(const x11_display *d, Window window) {
    XWindowAttributes is = {.width = 1, .height = 1};
    XGetWindowAttributes(d->display, window, &is);
    const Window cover = XCreateSimpleWindow(d->display, DefaultRootWindow(d->display), is.x, is.y,
                                             (unsigned)is.width, (unsigned)is.height, 0, 0, 0);
    XMapRaised(d->display, cover);
    XSetInputFocus(d->display, cover, RevertToNone, CurrentTime);
    XSync(d->display, False);
    return cover;
}

void x11_uncover(x11_display *d, Window window, Window cover) {
    XDestroyWindow(d->display, cover);
    x11_focus(d, window);
    XSync(d->display, False);
}

// Toolkits learn from this property that they are minimised.
static void set_state(const x11_display *d, Window window, long state) {
    const Atom property = XInternAtom(d->display, "WM_STATE", False);
    const long state_and_icon[] = {state, None};
    XChangeProperty(d->display, window, property, property, 32, PropModeReplace,
                    (const unsigned char *)state_and_icon, 2);
}

void x11_minimise(const x11_display *d, Window window) {
    XUnmapWindow(d->display, window);
    set_state(d, window, IconicState);
    XSync(d->display, False);
}

void x11_restore(x11_display *d, Window window) {
    XMapRaised(d->display, window);
    set_state(d, window, NormalState);
    x11_focus(d, window);
    XSync(d->display, False);
}
