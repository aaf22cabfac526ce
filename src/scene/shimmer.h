// What a phantom looks like from close by: its shape, pale and nearly transparent, in bands that
// drift upwards.
#pragma once

#include "scene/animation.h"

// If memory runs out, the arena knows.
void shimmer_create(animation *shimmer, arena *storage, const texture *shape);
