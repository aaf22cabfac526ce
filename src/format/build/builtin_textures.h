// The built-in textures, so that a D needs no declaration and a weapon needs no art.
#pragma once

#include "scene/animation.h"

// These leave the animation empty if memory runs out.
void builtin_door(animation *r, arena *storage);
void builtin_jamb(animation *r, arena *storage);
void builtin_pistol(animation *r, arena *storage); // in view: at rest, and then firing

// Makes an animation of square frames from a function of the place in their strip.
void builtin_paint(animation *r, arena *storage, uint32_t side, uint32_t frames,
                   texel (*texel_at)(int x, int y));
