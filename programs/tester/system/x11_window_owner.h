// Which process a window belongs to. MiniLibX puts no process id on its windows, so we ask the
// server, through the X-Resource extension.
#pragma once

#include <X11/Xlib.h>
#include <stdbool.h>
#include <sys/types.h>

// The extension's opcode, or 0 if the server lacks it.
int x11_owner_extension(Display *display);

// 0 if it is unknown.
pid_t x11_window_owner(Display *display, int extension, Window window);
