// The pictures that a scene gets without asking, so that a D needs no declaration and a weapon no
// art.
#pragma once

#include "scene/reel.h"

// These leave the reel empty if memory runs out.
void stock_door(reel *r, arena *home);
void stock_jamb(reel *r, arena *home);
void stock_pistol(reel *r, arena *home); // in view: at rest, and then firing
