#include "common/frames/png_url.h"

// Takes any number of bytes at a time, and writes four digits for every three.
typedef struct base64 {
    FILE *out;
    uint32_t bits;
    int count; // of bits that are not written yet
    size_t digits;
} base64;

static void base64_digit(base64 *b) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    b->count -= 6;
    b->digits++;
    fputc(digits[b->bits >> b->count & 63], b->out);
}

static bool base64_write(void *encoder, const void *bytes, size_t count) {
    base64 *b = encoder;
    for (size_t i = 0; i < count; i++) {
        b->bits = (b->bits & 0xFF) << 8 | ((const uint8_t *)bytes)[i];
        for (b->count += 8; b->count >= 6;) {
            base64_digit(b);
        }
    }
    return true;
}

static void base64_end(base64 *b) {
    if (b->count > 0) {
        b->bits <<= 6 - b->count;
        b->count = 6;
        base64_digit(b);
    }
    for (; b->digits % 4; b->digits++) {
        fputc('=', b->out);
    }
}

void png_url_write(FILE *out, const framebuffer *frame) {
    fputs("data:image/png;base64,", out);
    base64 b = {.out = out};
    framebuffer_encode(frame, CUB_PNG, (cub_sink){base64_write, &b});
    base64_end(&b);
}
