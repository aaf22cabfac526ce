// The public calls that make room for a frame, and turn one into a file's bytes.
#include "image/encoder.h"
#include "sys/heap.h"
#include "sys/memory.h"

uint32_t *cub_allocate_pixels(size_t count) {
    return heap_allocate(count * sizeof(uint32_t));
}

bool cub_encode_picture(const cub_picture *picture, cub_format format, cub_sink sink) {
    arena scratch = sys_arena(NULL);
    const bool written = encode_picture(&scratch, picture, format, sink);
    arena_release(&scratch);
    return written;
}

bool cub_encode_depth(const float *depths, uint32_t width, uint32_t height, cub_sink sink) {
    arena scratch = sys_arena(NULL);
    const bool written = encode_depth(&scratch, depths, width, height, sink);
    arena_release(&scratch);
    return written;
}
