// Reloads the scene during play, when its file, a legend or a texture is saved.
#pragma once

#include "player/session.h"
#include "player/video/overlay.h"

// How often to call `reload_if_saved`. A change takes effect on the second call after it.
enum { RELOAD_POLL_MS = 200 };

// Says why the game is waiting for the next level, in the window and on standard error.
void reload_report_wait(const session *s, overlay_state *c);

// Reloads the level, or tries the next one again if the game is waiting for it.
// True if the scene or the overlay has changed.
bool reload_if_saved(session *s, overlay_state *c);
