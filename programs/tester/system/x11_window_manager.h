// What a desktop does to a window. These calls are for the private display, which has no window
// manager to do it.
#pragma once

#include "tester/system/x11_display.h"

// Opens another window over it, and gives that one the focus. Returns the cover.
Window x11_cover(const x11_display *d, Window window);
void x11_uncover(x11_display *d, Window window, Window cover);

void x11_minimise(const x11_display *d, Window window);
void x11_restore(x11_display *d, Window window);
