// The display that the program runs on: finding its window, looking at it, and typing into it.
// Events are addressed to that window, so no other can receive them. On a borrowed display the
// pointer and the focus are left alone.
#pragma once

#include "cub3d_internal.h"

#include <X11/Xlib.h>
#include <X11/keysym.h>
#include <sys/types.h>

typedef struct desk {
    Display *display; // NULL if there is none
    bool borrowed;
    int owners;      // the extension that says whose a window is
    int auto_repeat; // as we found it, since a program that is killed cannot put it back
    int rest_x, rest_y;
} desk;

typedef struct snapshot {
    cub_picture picture; // owned; a large window is thinned to every second or third pixel
    uint32_t window_width, window_height;
    bool cropped; // by the edge of the screen
} snapshot;

// Returns NULL, or else why it cannot be used.
const char *desk_open(desk *d, const char *name, bool borrowed);
void desk_close(desk *d);

// Makes the processes that we start use this display, or with NULL none, and never another.
void desk_export(const desk *d);

// The largest visible window of this session's processes, or None.
Window desk_find(const desk *d, pid_t session);

// Waits a little for the server to notice that the windows' owner has died.
void desk_await_empty(const desk *d);

// Gives it the focus, as a window manager would, and remembers where its middle is.
void desk_welcome(desk *d, Window window);
// Puts the pointer where the last window's middle was, so that mouse look starts at rest.
void desk_rest_pointer(const desk *d);

// Replaces `*shot`, which starts as zeros. If the window has gone, it is left as it was.
bool desk_capture(const desk *d, Window window, snapshot *shot);
void snapshot_release(snapshot *shot);

typedef enum stroke { STROKE_DOWN = 1, STROKE_UP = 2, STROKE_REPEAT = 3 } stroke;

void desk_key(const desk *d, Window window, KeySym key, stroke kind);
void desk_click(const desk *d, Window window);
void desk_expose(const desk *d, Window window);
void desk_ask_to_close(const desk *d, Window window);
