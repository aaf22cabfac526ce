// Works round a race in SDL 2 on X11. To end SDL_WaitEvent, it sends the window a message over a
// second connection. When the event is the one that quits, the server may destroy the window first,
// and Xlib answers the stray message by ending the program with status 1.
#pragma once

// Call it before SDL_Init. It does nothing on a system without X11.
void x11_ignore_quit_race(void);
