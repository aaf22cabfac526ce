// The player as a mirror shows them: a traveller in a long coat, seen from the front.
#pragma once

#include "base/fixed.h"
#include "scene/animation.h"

// Frame 0 is at rest, and the others are a walk. Drawn at PLAYER_SPRITE_SIZE with no lift, the
// figure stands on the floor and has its eyes at the camera's height.
enum { PLAYER_FRAMES = 5, PLAYER_SPRITE_SIZE = CELL * 62 / 100 };

// Leaves the animation empty if memory runs out.
void builtin_player(animation *r, arena *storage);
