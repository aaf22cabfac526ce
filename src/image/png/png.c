// Decodes a PNG file: the chunks, then the zlib stream, then the rows. Only the decompression is
// stb_image's, because its PNG reader checks no checksum and sets no bound on a stream's size.
#include <string.h>

#include "image/bytes.h"
#include "image/png/rows.h"
#include "image/stb.h"

// Deflate cannot do better than two bits for a run of 258 bytes.
enum { BEST_COMPRESSION = 258 * 4 };

enum { LARGEST_WINDOW = 7 }; // as zlib's header counts: 32 KiB

// The CRCs guard the data, so whatever follows the last row is not judged, its checksum included.
// libpng also lets faults there pass, depending on where the chunks end.
static bool inflate_rows(const png_file *f, uint8_t *rows, size_t needed) {
    if (bytes_at(f->stream, 0) >> 4 > LARGEST_WINDOW) {
        return false;
    }
    const inflated done = stb_inflate(f->stream, rows, needed + INFLATE_SLACK);
    return done.written >= needed && done.read <= f->stream.length;
}

static bool fail_for_stream(decoder *d, const png_file *f) {
    return decoder_fail(d, 0, "%s",
                        f->why_stream_ends ? f->why_stream_ends
                                           : "its compressed pixels are damaged, or too few");
}

static bool read_pixels(decoder *d, const png_file *f, arena *memory) {
    const uint64_t size = png_rows_size(f);
    if (size > (uint64_t)f->stream.length * BEST_COMPRESSION) {
        return fail_for_stream(d, f);
    }
    uint8_t *rows = arena_alloc(memory, (size_t)size + INFLATE_SLACK, 1);
    if (!rows) {
        return decoder_out_of_memory(d);
    }
    // stb_image 2.27 takes an invalid distance code to mean "leave these bytes".
    memset(rows, 0, (size_t)size);
    if (!inflate_rows(f, rows, (size_t)size)) {
        return fail_for_stream(d, f);
    }
    return decoder_begin(d, f->width, f->height, UINT64_MAX) && png_read_rows(d, f, rows);
}

bool png_decode(decoder *d, span bytes) {
    arena memory = {.allocator = d->scratch->allocator};
    png_file f;
    const bool decoded = png_read_chunks(d, bytes, &memory, &f) && read_pixels(d, &f, &memory);
    arena_release(&memory);
    return decoded;
}
