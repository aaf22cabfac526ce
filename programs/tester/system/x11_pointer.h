// The mouse. Points are in the window's own pixels, from its top left corner.
#pragma once

#include "tester/system/x11_display.h"

typedef struct point {
    int x, y;
} point;

// Moves the real pointer as a mouse would, but not out of the window. So it is seen by programs
// that read motion events and by those that ask where it is. False on a borrowed display, where the
// pointer is the user's and is left alone.
bool x11_move_pointer(const x11_display *d, Window window, int right, int down);

// Puts the pointer there. On a borrowed display the window is only told that it has moved.
void x11_point_at(const x11_display *d, Window window, point at);

// `button` is Button1 for the left one, to Button5.
void x11_send_button(const x11_display *d, Window window, point at, unsigned button, bool down);
