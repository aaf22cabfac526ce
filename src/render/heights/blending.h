// Draws a blend list backwards: each face, and the sprites that stand in each stretch. A sprite is
// clipped by the rows that the stretch's wedge had open, so no depth buffer is needed.
#pragma once

#include "render/heights/leg_sprites.h"

// `sprites` is scratch memory. The queue must blend.
void blending_draw(const blend_list *list, leg_sprites *sprites, strip_queue *q);
