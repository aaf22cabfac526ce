#include "scene/animation.h"

bool animation_create(animation *a, arena *storage, const image *sheet, uint32_t count,
                      uint32_t fps) {
    const texture **frames = arena_alloc(storage, count, sizeof(const texture *));
    if (!frames) {
        return false;
    }
    // Each frame gets mipmaps of its own, so that none bleeds into the next.
    image frame = *sheet;
    frame.width /= count;
    for (uint32_t i = 0; i < count; i++) {
        frame.texels = image_column(sheet, i * frame.width);
        frames[i] = texture_create(storage, &frame);
        if (!frames[i]) {
            return false;
        }
    }
    *a = (animation){frames, count, fps};
    return true;
}
