// Whether a shot that travels in no time hits an enemy.
#pragma once

#include "world/collision.h"

// A target is a little wider than its body, as its sprite is.
enum { HITSCAN_TARGET_RADIUS = CELL * 3 / 10 };

typedef struct hitscan {
    vec2 from;
    vec2 direction; // one cell long
    fixed length;
} hitscan;

// If the shot hits an enemy of this sprite size at `target`, cuts it short there and returns true.
// So when every enemy has been tried, the last one that was hit takes the shot.
bool hitscan_clip(hitscan *shot, vec2 target, fixed size);
