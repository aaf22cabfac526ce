// The display that the program runs on: finding its window, looking at it, and typing into it.
// Events are addressed to that window, so no other can receive them. On a borrowed display the
// pointer and the focus are left alone.
#pragma once

#include "common/frames/framebuffer.h"

#include <X11/Xlib.h>
#include <X11/keysym.h>
#include <sys/types.h>

typedef struct x11_display {
    Display *display; // NULL if there is none
    bool borrowed;
    int owners;      // the extension that says whose a window is
    int auto_repeat; // as we found it, since a program that is killed cannot put it back
    int rest_x, rest_y;
} x11_display;

typedef struct window_image {
    framebuffer picture; // owned; a large window is reduced to every second or third pixel
    uint32_t window_width, window_height;
    bool cropped; // by the edge of the screen
} window_image;

// Returns NULL, or else why it cannot be used.
const char *x11_display_open(x11_display *d, const char *name, bool borrowed);
void x11_display_close(x11_display *d);

// Makes the processes that we start use this display, or with NULL none, and never another.
void x11_set_environment(const x11_display *d);

// The largest visible window of this session's processes, or None.
Window x11_find_window(const x11_display *d, pid_t session);

// Waits a little for the server to notice that the windows' owner has died.
void x11_wait_for_no_windows(const x11_display *d);

// Gives it the focus, as a window manager would, and remembers where its middle is.
void x11_focus(x11_display *d, Window window);
// Puts the pointer where the last window's middle was, so that mouse look starts at rest.
void x11_center_pointer(const x11_display *d);

// Replaces `*out`, which starts as zeros. If the window has gone, it is left as it was.
bool x11_capture(const x11_display *d, Window window, window_image *out);
// A hash of one row of the window, which is quick enough to take at every frame. 0 if it has gone.
uint32_t x11_hash_row(const x11_display *d, Window window, int y, uint32_t width);
void window_image_release(window_image *image);

// The time to put on an event that is sent now.
Time x11_event_time(void);

typedef enum key_event { KEY_EVENT_DOWN = 1, KEY_EVENT_UP = 2, KEY_EVENT_REPEAT = 3 } key_event;

void x11_send_key(const x11_display *d, Window window, KeySym key, key_event kind);
void x11_send_expose(const x11_display *d, Window window);
void x11_send_close(const x11_display *d, Window window);
