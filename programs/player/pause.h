// When play stops, and when it goes on again.
#pragma once

#include "player/session.h"

#include <SDL.h>

// Whether play is paused after `event`.
bool pause_after(const SDL_Event *event, bool is_paused, const session *s);
