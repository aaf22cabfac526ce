#include "tester/system/x11_pointer.h"

#include <X11/Xlibint.h>
#include <X11/extensions/xtestproto.h>

// A warp makes no raw motion event, and a program that has captured the mouse may read only those.
// This is the one request that we need of libXtst, whose header school machines do not have.
static bool fake_motion(Display *display, int right, int down) {
    int extension, first_event, first_error;
    if (!XQueryExtension(display, XTestExtensionName, &extension, &first_event, &first_error)) {
        return false;
    }
    LockDisplay(display);
    xXTestFakeInputReq *request = _XGetRequest(display, (CARD8)extension, sizeof *request);
    *request = (xXTestFakeInputReq){.reqType = request->reqType,
                                    .xtReqType = X_XTestFakeInput,
                                    .length = request->length,
                                    .type = MotionNotify,
                                    .detail = xTrue, // relative
                                    .rootX = (INT16)right,
                                    .rootY = (INT16)down};
    UnlockDisplay(display);
    return true;
}

static int within(int value, int size) {
    return value < 0 ? 0 : value >= size ? size - 1 : value;
}

bool x11_move_pointer(const x11_display *d, Window window, int right, int down) {
    XWindowAttributes is;
    Window root, child;
    point on_screen, at;
    unsigned buttons;
    if (d->borrowed || !XGetWindowAttributes(d->display, window, &is) ||
        !XQueryPointer(d->display, window, &root, &child, &on_screen.x, &on_screen.y, &at.x, &at.y,
                       &buttons)) {
        return false;
    }
    right = within(at.x + right, is.width) - at.x;
    down = within(at.y + down, is.height) - at.y;
    if (!fake_motion(d->display, right, down)) {
        XWarpPointer(d->display, None, None, 0, 0, 0, 0, right, down);
    }
    XSync(d->display, False);
    return true;
}

void x11_point_at(const x11_display *d, Window window, point at) {
    if (d->borrowed) {
        XEvent event = {.xmotion = {.type = MotionNotify,
                                    .window = window,
                                    .root = DefaultRootWindow(d->display),
                                    .time = x11_event_time(),
                                    .x = at.x,
                                    .y = at.y,
                                    .same_screen = True}};
        XSendEvent(d->display, window, False, PointerMotionMask, &event);
    } else {
        XWarpPointer(d->display, None, window, 0, 0, 0, 0, at.x, at.y);
    }
    XSync(d->display, False);
}

void x11_send_button(const x11_display *d, Window window, point at, unsigned button, bool down) {
    XEvent event = {.xbutton = {.type = down ? ButtonPress : ButtonRelease,
                                .window = window,
                                .root = DefaultRootWindow(d->display),
                                .time = x11_event_time(),
                                .x = at.x,
                                .y = at.y,
                                .button = button,
                                .same_screen = True}};
    XSendEvent(d->display, window, False, down ? ButtonPressMask : ButtonReleaseMask, &event);
    XFlush(d->display);
}
