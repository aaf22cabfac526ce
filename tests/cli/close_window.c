// close-window ID: sends an X11 window the message that its close button would.
#include <X11/Xlib.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    Display *display = argc == 2 ? XOpenDisplay(NULL) : NULL;
    if (!display) {
        fputs("usage: close-window ID, with DISPLAY set\n", stderr);
        return EXIT_FAILURE;
    }
    const Window window = strtoul(argv[1], NULL, 0);
    XEvent event = {
        .xclient = {
            .type = ClientMessage,
            .window = window,
            .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
            .format = 32,
            .data.l = {(long)XInternAtom(display, "WM_DELETE_WINDOW", False), CurrentTime},
        }};
    const Status sent = XSendEvent(display, window, False, NoEventMask, &event);
    XCloseDisplay(display);
    return sent ? EXIT_SUCCESS : EXIT_FAILURE;
}
