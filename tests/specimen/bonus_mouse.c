// Mouse look. Under `mouse` it reads motion events, and under `mouse-polled` it asks where the
// pointer is in each frame, and puts it back in the middle.
#include "bonus_parts.h"

static const double RADIANS_PER_PIXEL = 0.003;

static bool turn(scene *s, int pixels) {
    crash_if(pixels > 1 && has("mouse-crashes"));
    s->player.heading += pixels * RADIANS_PER_PIXEL * (has("mouse-reversed") ? -1 : 1);
    return pixels != 0;
}

// As in many real programs, the first event is compared with 0, and the view jumps.
bool mouse_take_event(scene *s, const XEvent *event) {
    static int last_x;
    static bool clicked;
    clicked |= event->type == ButtonPress;
    if (event->type != MotionNotify || !has("mouse")) {
        return false;
    }
    const int pixels = event->xmotion.x - last_x;
    last_x = event->xmotion.x;
    return (clicked || !has("mouse-after-click")) && turn(s, pixels);
}

bool mouse_tick(scene *s, Display *display, Window window) {
    static bool centred;
    XWindowAttributes is;
    Window root, child;
    int root_x, root_y, x, y;
    unsigned buttons;
    if (!has("mouse-polled") || !XGetWindowAttributes(display, window, &is) ||
        !XQueryPointer(display, window, &root, &child, &root_x, &root_y, &x, &y, &buttons)) {
        return false;
    }
    const int pixels = centred ? x - is.width / 2 : 0;
    XWarpPointer(display, None, None, 0, 0, 0, 0, is.width / 2 - x, is.height / 2 - y);
    XSync(display, False);
    centred = true;
    return turn(s, pixels);
}
