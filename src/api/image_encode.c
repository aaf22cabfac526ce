// The public calls that write an image or a depth buffer as the bytes of a file.
#include "api/reserved.h"
#include "cub3d.h"
#include "image/caller_image.h"
#include "image/encoder.h"
#include "sys/default_allocator.h"

static cub_status finish(arena *scratch, bool written) {
    const cub_status failure = scratch->failed ? CUB_NO_MEMORY : CUB_WRITE_FAILED;
    arena_release(scratch);
    return written ? CUB_OK : failure;
}

cub_status cub_encode_image(const cub_image *source, cub_file_format format, cub_sink sink) {
    if (!caller_image_is_valid(source) || !RESERVED_IS_ZERO(source) || (unsigned)format > CUB_PPM ||
        !sink.write) {
        return CUB_BAD_ARGUMENT;
    }
    arena scratch = sys_arena(NULL);
    const bool written = encode_image(&scratch, source, format, sink);
    return finish(&scratch, written);
}

cub_status cub_encode_depth(const float *depths, uint32_t width, uint32_t height, cub_sink sink) {
    if (!depths || !image_size_is_valid(width, height) || !sink.write) {
        return CUB_BAD_ARGUMENT;
    }
    arena scratch = sys_arena(NULL);
    const bool written = encode_depth(&scratch, depths, width, height, sink);
    return finish(&scratch, written);
}
