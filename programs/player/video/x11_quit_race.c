#include "player/video/x11_quit_race.h"

#include <SDL.h>

#ifdef SDL_VIDEO_DRIVER_X11

#include <X11/Xlib.h>
#include <X11/Xproto.h>
#include <stdbool.h>

// Xlib gives its handler no context.
static XErrorHandler usual_handler;

static int handle_error(Display *display, XErrorEvent *error) {
    const bool late = error->error_code == BadWindow && error->request_code == X_SendEvent;
    return late ? 0 : usual_handler(display, error);
}

// Loaded as SDL loads it, so that the program still starts where there is only Wayland.
void x11_ignore_quit_race(void) {
    void *xlib = SDL_LoadObject("libX11.so.6");
    XErrorHandler (*set_handler)(XErrorHandler);
    *(void **)&set_handler = xlib ? SDL_LoadFunction(xlib, "XSetErrorHandler") : NULL;
    if (set_handler) {
        usual_handler = set_handler(handle_error);
    }
}

#else

void x11_ignore_quit_race(void) {
}

#endif
