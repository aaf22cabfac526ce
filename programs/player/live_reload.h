// Keeps the window up with the author, who saves the scene, a legend or a texture as it plays.
#pragma once

#include "player/session.h"
#include "player/video/overlay.h"

// How often to call `reload_if_saved`. A change takes effect on the second call after it.
enum { RELOAD_POLL_MS = 200 };

// Says why the game is waiting for the next level, in the window and on standard error.
void reload_report_wait(const session *s, captions *c);

// Reloads the level, or tries the next one again if the game is waiting for it.
// True if the scene or the captions have changed.
bool reload_if_saved(session *s, captions *c);
