#include "image/stb.h"

#include <limits.h>
#include <string.h>

// Our WebAssembly has one thread, and clang 14 cannot compile a thread-local variable for it.
#ifdef __wasm__
#define PER_THREAD
#define STBI_NO_THREAD_LOCALS
#else
#define PER_THREAD _Thread_local
#endif

// stb_image's allocation hooks take no context, so stb_decode lends them its arena through this.
// It is NULL between calls.
static PER_THREAD arena *lent_memory;

// Zeroed, because version 2.27 leaves its tables uninitialised. Only PNG and GIF would reallocate.
#define STBI_MALLOC(size) arena_alloc_zeroed(lent_memory, 1, size)
#define STBI_REALLOC_SIZED(block, old_size, new_size) NULL
#define STBI_FREE(block) arena_free(lent_memory, block)

#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_SUPPORT_ZLIB
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD     // so that every processor computes the same pixels
#define STB_IMAGE_STATIC // so that a caller's own copy shares no name and no setting with ours

// In a 4:2:2 JPEG, stb_image swaps two weights at the right edge, which tints a column of pixels.
// The macro renames its function where it is defined. Where its address is taken, it gets ours.
static uint8_t *stbi__resample_row_h_2(uint8_t *out, uint8_t *in, uint8_t *far, int width, int by);
#define stbi__resample_row_h_2(...) original_resample_row_h_2(__VA_ARGS__)

#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

#undef stbi__resample_row_h_2
static uint8_t *stbi__resample_row_h_2(uint8_t *out, uint8_t *in, uint8_t *far, int width, int by) {
    original_resample_row_h_2(out, in, far, width, by);
    if (width > 1) {
        out[2 * width - 2] = (uint8_t)((in[width - 2] + 3 * in[width - 1] + 2) / 4);
    }
    return out;
}

const uint8_t *stb_decode(decoder *d, arena *memory, span plain_file) {
    arena *const outer = lent_memory; // the caller's allocator may itself load a scene
    lent_memory = memory;
    int width, height;
    const uint8_t *rgba = stbi_load_from_memory((const stbi_uc *)plain_file.start,
                                                (int)plain_file.length, &width, &height, NULL, 4);
    lent_memory = outer;
    if (memory->failed) {
        decoder_out_of_memory(d);
        return NULL;
    }
    if (!rgba) {
        decoder_fail(d, 0, "its pixels cannot be decoded (%s)", stbi_failure_reason());
    }
    return rgba;
}

inflated stb_inflate(span stream, uint8_t *out, size_t room) {
    stbi_uc *start = (stbi_uc *)stream.start;
    stbi__zbuf z = {.zbuffer = start, .zbuffer_end = start + stream.length + INFLATE_PADDING};
    stbi__do_zlib(&z, (char *)out, (int)MIN(room, INT_MAX), false, true);
    return (inflated){.read = (size_t)(z.zbuffer - start - z.num_bits / 8),
                      .written = (size_t)(z.zout - z.zout_start)};
}
