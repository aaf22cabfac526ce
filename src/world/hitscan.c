#include "world/hitscan.h"

#include "base/macros.h"

// Beyond this, squared distances could overflow. So far away, a target's width adds nothing to its
// distance, and the test of `ahead` is enough.
enum { FAR = 2000 * CELL };

bool hitscan_clip(hitscan *shot, vec2 target, fixed size) {
    if (shot->length < FAR && !vec2_is_within(target, shot->from, shot->length + BODY_RADIUS)) {
        return false;
    }
    const vec2 offset = vec2_subtract(target, shot->from);
    const fixed ahead = vec2_dot(offset, shot->direction);
    const fixed aside = vec2_dot(offset, (vec2){-shot->direction.y, shot->direction.x});
    const fixed radius = HITSCAN_TARGET_RADIUS * MAX(size, CELL) / CELL;
    if (ahead <= 0 || ahead >= shot->length + BODY_RADIUS / 2 || aside >= radius ||
        aside <= -radius) {
        return false;
    }
    shot->length = MAX(ahead - BODY_RADIUS, 0);
    return true;
}
