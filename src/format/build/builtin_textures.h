// The built-in textures, so that a D needs no declaration and a weapon needs no art.
#pragma once

#include "scene/animation.h"

// These leave the animation empty if memory runs out.
void builtin_door(animation *r, arena *storage);
void builtin_jamb(animation *r, arena *storage);
void builtin_pistol(animation *r, arena *storage); // in view: at rest, and then firing
