// The names of keys, as a user types them on the command line. No display is needed.
#pragma once

#include <X11/Xlib.h>
#include <X11/keysym.h>

// A letter, a digit or a sign; an everyday name such as `enter`, `ctrl` or `f1`, in either case; or
// any of X's own names, such as `KP_Enter`. NoSymbol if it is none of these.
KeySym x11_key_named(const char *name);
