#include "tester/system/x11_display.h"

#include "common/errors.h"
#include "common/stopwatch.h"
#include "tester/system/interrupt.h"
#include "tester/system/x11_window_owner.h"

#include <X11/Xutil.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_WINDOWS = 1024, SMALLEST_SIDE = 32, WIDEST_CAPTURE = 1024, TRUE_COLOR = 24 };
enum { MAX_TRIES = 500 };

// A window may go at any moment. The call that asked about it then fails, which is enough.
static int ignore_error(Display *display, XErrorEvent *error) {
    (void)display, (void)error;
    return 0;
}

static int report_loss(Display *display) {
    fail("the display '%s' has gone", DisplayString(display));
    return 0;
}

// Xlib would exit here, and leave our children and files behind.
static void survive_loss(Display *display, void *context) {
    (void)display, (void)context;
    interrupt_raise();
}

const char *x11_display_open(x11_display *d, const char *name, bool borrowed) {
    *d = (x11_display){.display = XOpenDisplay(name), .borrowed = borrowed};
    if (!d->display) {
        return "it cannot be opened";
    }
    XSetErrorHandler(ignore_error);
    XSetIOErrorHandler(report_loss);
    XSetIOErrorExitHandler(d->display, survive_loss, NULL);
    XKeyboardState keyboard;
    XGetKeyboardControl(d->display, &keyboard);
    d->auto_repeat = keyboard.global_auto_repeat;
    d->owners = x11_owner_extension(d->display);
    if (borrowed && !d->owners) {
        return "it cannot say which windows are the program's";
    }
    const int depth = DefaultDepth(d->display, DefaultScreen(d->display));
    return depth == TRUE_COLOR ? NULL : "it does not have 24-bit colour";
}

void x11_display_close(x11_display *d) {
    if (d->display) {
        XChangeKeyboardControl(d->display, KBAutoRepeatMode,
                               &(XKeyboardControl){.auto_repeat_mode = d->auto_repeat});
        XCloseDisplay(d->display);
    }
}

void x11_set_environment(const x11_display *d) {
    if (d && d->display) {
        setenv("DISPLAY", DisplayString(d->display), true);
    } else {
        unsetenv("DISPLAY");
    }
    // Merely unset, this would mean the user's own compositor.
    setenv("WAYLAND_DISPLAY", "/dev/null", true);
    unsetenv("WAYLAND_SOCKET");
    setenv("XDG_SESSION_TYPE", "x11", true);
    setenv("SDL_VIDEODRIVER", "x11", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    unsetenv("XMODIFIERS"); // an input method would take our keys
}

static bool belongs_to(const x11_display *d, Window window, pid_t session) {
    if (!d->borrowed) {
        return true;
    }
    const pid_t owner = x11_window_owner(d->display, d->owners, window);
    return owner > 0 && getsid(owner) == session;
}

// A window manager wraps windows in frames of its own, so the search goes down through those.
Window x11_find_window(const x11_display *d, pid_t session) {
    Window queue[MAX_WINDOWS] = {DefaultRootWindow(d->display)};
    Window best = None;
    int best_area = 0;
    for (size_t next = 0, queued = 1; next < queued; next++) {
        Window root, parent, *children = NULL;
        unsigned count = 0;
        XQueryTree(d->display, queue[next], &root, &parent, &children, &count);
        for (unsigned i = 0; i < count; i++) {
            XWindowAttributes is;
            if (!XGetWindowAttributes(d->display, children[i], &is) || is.class != InputOutput ||
                is.map_state != IsViewable || is.width < SMALLEST_SIDE ||
                is.height < SMALLEST_SIDE || is.width * (long)is.height <= best_area) {
                continue;
            }
            if (belongs_to(d, children[i], session)) {
                best = children[i];
                best_area = is.width * is.height;
            } else if (queued < MAX_WINDOWS) {
                queue[queued++] = children[i];
            }
        }
        XFree(children);
    }
    return best;
}

void x11_wait_for_no_windows(const x11_display *d) {
    for (int tries = 0; tries < MAX_TRIES && !d->borrowed && x11_find_window(d, 0); tries++) {
        stopwatch_sleep_until(stopwatch_now() + NANOSECONDS_PER_MILLISECOND);
    }
}

void x11_focus(x11_display *d, Window window) {
    XWindowAttributes is;
    if (!d->borrowed && XGetWindowAttributes(d->display, window, &is)) {
        XSetInputFocus(d->display, window, RevertToPointerRoot, CurrentTime);
        d->rest_x = is.x + is.width / 2;
        d->rest_y = is.y + is.height / 2;
    }
}

void x11_center_pointer(const x11_display *d) {
    if (d->display && !d->borrowed) {
        XWarpPointer(d->display, None, DefaultRootWindow(d->display), 0, 0, 0, 0, d->rest_x,
                     d->rest_y);
        XSync(d->display, False);
    }
}

static int least(int a, int b) {
    return a < b ? a : b;
}

static bool downsample(XImage *image, framebuffer *picture) {
    const int step = (image->width + WIDEST_CAPTURE - 1) / WIDEST_CAPTURE;
    const int width = image->width / step, height = image->height / step;
    uint32_t *pixel = height > 0 ? malloc((size_t)width * (size_t)height * sizeof *pixel) : NULL;
    if (!pixel) {
        return false;
    }
    free(picture->pixels);
    *picture = (framebuffer){(uint32_t)width, (uint32_t)height, pixel};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            *pixel++ = (uint32_t)XGetPixel(image, x * step, y * step) & 0xFFFFFF;
        }
    }
    return true;
}

bool x11_capture(const x11_display *d, Window window, window_image *out) {
    XWindowAttributes is;
    int x, y;
    Window below;
    if (!XGetWindowAttributes(d->display, window, &is) ||
        !XTranslateCoordinates(d->display, window, is.root, 0, 0, &x, &y, &below)) {
        return false;
    }
    // X gives only what lies on the screen.
    const int left = -least(x, 0), top = -least(y, 0);
    const int width = least(is.width, WidthOfScreen(is.screen) - x) - left;
    const int height = least(is.height, HeightOfScreen(is.screen) - y) - top;
    XImage *image = width > 0 && height > 0
                        ? XGetImage(d->display, window, left, top, (unsigned)width,
                                    (unsigned)height, AllPlanes, ZPixmap)
                        : NULL;
    if (!image) {
        return false;
    }
    const bool taken = downsample(image, &out->picture);
    XDestroyImage(image);
    out->window_width = (uint32_t)is.width;
    out->window_height = (uint32_t)is.height;
    out->cropped = width < is.width - is.width / 20; // heights are measured from the horizon
    return taken;
}

uint32_t x11_hash_row(const x11_display *d, Window window, int y, uint32_t width) {
    XImage *row = XGetImage(d->display, window, 0, y, width, 1, AllPlanes, ZPixmap);
    if (!row) {
        return 0;
    }
    uint32_t hash = 0;
    for (int x = 0; x < row->width; x++) {
        hash = (uint32_t)(31 * (uint64_t)hash + (XGetPixel(row, x, 0) & 0xFFFFFF));
    }
    XDestroyImage(row);
    return hash;
}

void window_image_release(window_image *image) {
    free(image->picture.pixels);
    *image = (window_image){0};
}
