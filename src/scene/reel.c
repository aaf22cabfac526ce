#include "scene/reel.h"

bool reel_create(reel *r, arena *home, const texture *strip, uint32_t count, uint32_t fps) {
    const texture **frames = arena_take(home, count, sizeof(const texture *));
    if (!frames) {
        return false;
    }
    // Each frame gets mipmaps of its own, so that none bleeds into the next.
    image frame = strip->levels[0];
    frame.width /= count;
    for (uint32_t i = 0; i < count; i++) {
        frame.texels = image_column(&strip->levels[0], i * frame.width);
        frames[i] = count > 1 ? texture_create(home, &frame) : strip;
        if (!frames[i]) {
            return false;
        }
    }
    *r = (reel){frames, count, fps};
    return true;
}
