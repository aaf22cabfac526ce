// Keeps the window up with the author, who saves the scene, a legend or a texture as it plays.
#pragma once

#include "session.h"
#include "window/captions.h"

// How often to call `reload_if_saved`. A change takes effect on the second call after it.
enum { RELOAD_POLL_MS = 200 };

// True if the scene or the captions have changed.
bool reload_if_saved(session *s, captions *c);
