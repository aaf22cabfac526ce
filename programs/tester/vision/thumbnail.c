#include "tester/vision/thumbnail.h"

enum { SAMPLES = THUMBNAIL_SIDE * THUMBNAIL_SIDE };

static uint32_t sample(const framebuffer *frame, size_t index) {
    const size_t x = index % THUMBNAIL_SIDE * frame->width / THUMBNAIL_SIDE;
    const size_t y = index / THUMBNAIL_SIDE * frame->height / THUMBNAIL_SIDE;
    return frame->pixels ? frame->pixels[y * frame->width + x] : 0;
}

void thumbnail_take(thumbnail *t, const framebuffer *frame) {
    for (size_t i = 0; i < SAMPLES; i++) {
        t->pixels[i] = sample(frame, i);
    }
}

double thumbnail_change(const thumbnail *t, const framebuffer *frame) {
    int changed = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        changed += t->pixels[i] != sample(frame, i);
    }
    return (double)changed / SAMPLES;
}
