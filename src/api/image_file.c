// The public calls that write an image or a depth buffer as the bytes of a file.
#include "cub3d.h"
#include "image/caller_image.h"
#include "image/encoder.h"
#include "sys/memory.h"

bool cub_encode_image(const cub_image *source, cub_image_format format, cub_sink sink) {
    if (!caller_image_is_valid(source) || (unsigned)format > CUB_PPM || !sink.write) {
        return false;
    }
    arena scratch = sys_arena(NULL);
    const bool written = encode_image(&scratch, source, format, sink);
    arena_release(&scratch);
    return written;
}

bool cub_encode_depth(const float *depths, uint32_t width, uint32_t height, cub_sink sink) {
    if (!depths || !image_size_is_valid(width, height) || !sink.write) {
        return false;
    }
    arena scratch = sys_arena(NULL);
    const bool written = encode_depth(&scratch, depths, width, height, sink);
    arena_release(&scratch);
    return written;
}
