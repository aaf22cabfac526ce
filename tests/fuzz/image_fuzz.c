// Any bytes as an XPM42, PNG, JPEG or BMP file. The decoder must not crash, must explain a refusal,
// and must come to the same verdict whether or not it keeps the picture. That last shows that
// stb_image reads every JPEG and BMP file that passes our own checks.
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "image/bytes.h"
#include "image/formats.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// An arena aligns its blocks, which leaves slack after each where ASan sees no overrun. From an
// address that is 1 past what its header needs, it leaves none.
enum { SKEW = ARENA_ALIGNMENT - 3 * sizeof(void *) + 1 };

static void *allocate(void *context, size_t size) {
    (void)context;
    void *block;
    return posix_memalign(&block, ARENA_ALIGNMENT, SKEW + size) == 0 ? (char *)block + SKEW : NULL;
}

static void release(void *context, void *block) {
    (void)context;
    free((char *)block - SKEW);
}

// Otherwise hardly any change to a PNG file would get past them.
static void repair_crcs(uint8_t *png, size_t size) {
    for (size_t at = 8; at + 12 <= size;) {
        const uint32_t length = bytes_big_endian((span){(const char *)png, size}, at, 4);
        if (length > size - at - 12) {
            return;
        }
        const uLong crc = crc32(0, png + at + 4, length + 4);
        for (size_t i = 0; i < 4; i++) {
            png[at + 8 + length + i] = (uint8_t)(crc >> (24 - 8 * i));
        }
        at += length + 12;
    }
}

static void check_picture(const image *picture) {
    for (uint32_t x = 0; x < picture->width; x++) {
        for (uint32_t y = 0; y < picture->height; y++) {
            const texel t = image_column(picture, x)[y];
            assert(t <= TEXEL_COLOR || t == TEXEL_TRANSPARENT);
        }
    }
}

static void check_decoding(image_format format, span file) {
    arena storage = {.allocator = {allocate, release, NULL}};
    arena scratch = storage;
    decoder kept = {.storage = &storage, .scratch = &scratch, .pixels_allowed = 1 << 16};
    decoder checked = {.scratch = &scratch, .pixels_allowed = 1 << 16};
    const bool decoded = image_codecs[format].decode(&kept, file);
    image_codecs[format].decode(&checked, file);

    const decode_outcome *outcome = &kept.outcome;
    assert(decoded == (outcome->result == DECODE_OK));
    assert(outcome->result == checked.outcome.result);
    assert(strcmp(outcome->message, checked.outcome.message) == 0);
    assert((outcome->result == DECODE_INVALID) == (outcome->message[0] != '\0'));
    assert(!scratch.newest);
    if (decoded) {
        assert(kept.picture.width == outcome->width && kept.picture.height == outcome->height);
        check_picture(&kept.picture);
    }
    arena_release(&storage);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const span file = {(const char *)bytes, size};
    const image_format format = image_format_of_contents(file);
    for (image_format f = IMAGE_XPM42; f < IMAGE_UNKNOWN; f++) {
        check_decoding(f, file);
    }
    uint8_t *copy = format == IMAGE_PNG ? malloc(size) : NULL;
    if (copy) {
        repair_crcs(memcpy(copy, bytes, size), size);
        check_decoding(format, (span){(const char *)copy, size});
        free(copy);
    }
    return 0;
}
