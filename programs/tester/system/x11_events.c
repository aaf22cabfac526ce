#include "tester/system/x11_display.h"

#include "common/stopwatch.h"

// GLFW drops a key whose time is no later than that of the one before.
Time x11_event_time(void) {
    return (uint32_t)(stopwatch_now() / NANOSECONDS_PER_MILLISECOND);
}

// X repeats a key as a release and a press with one time, and toolkits know it by that.
void x11_send_key(const x11_display *d, Window window, KeySym key, key_event kind) {
    XEvent event = {.xkey = {.window = window,
                             .root = DefaultRootWindow(d->display),
                             .time = x11_event_time(),
                             .keycode = XKeysymToKeycode(d->display, key),
                             .same_screen = True}};
    if (kind & KEY_EVENT_UP) {
        event.type = KeyRelease;
        XSendEvent(d->display, window, False, KeyReleaseMask, &event);
    }
    if (kind & KEY_EVENT_DOWN) {
        event.type = KeyPress;
        XSendEvent(d->display, window, False, KeyPressMask, &event);
    }
    XFlush(d->display);
}

void x11_send_expose(const x11_display *d, Window window) {
    XWindowAttributes is = {0};
    XGetWindowAttributes(d->display, window, &is);
    XEvent event = {
        .xexpose = {.type = Expose, .window = window, .width = is.width, .height = is.height}};
    XSendEvent(d->display, window, False, ExposureMask, &event);
    XFlush(d->display);
}

void x11_send_close(const x11_display *d, Window window) {
    const Atom request = XInternAtom(d->display, "WM_DELETE_WINDOW", False);
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = window,
                                .message_type = XInternAtom(d->display, "WM_PROTOCOLS", False),
                                .format = 32,
                                .data.l = {(long)request, CurrentTime}}};
    XSendEvent(d->display, window, False, NoEventMask, &event);
    XFlush(d->display);
}
