// PNG through libpng's full API, because its simplified one would apply gamma. Samples are used as
// they are stored.
#include <png.h>
#include <string.h>

#include "image/decoder.h"
#include "image/png_common.h"

typedef struct png_reader {
    decoder *decoder;
    span rest;
    arena memory; // everything of libpng's, so that a longjmp leaks nothing
} png_reader;

static png_voidp allocate(png_structp png, png_alloc_size_t size) {
    return arena_alloc(png_get_mem_ptr(png), 1, size);
}

static void release(png_structp png, png_voidp block) {
    arena_free(png_get_mem_ptr(png), block);
}

static void on_error(png_structp png, png_const_charp message) {
    decoder_fail(png_get_error_ptr(png), 0, "%s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void on_read(png_structp png, png_bytep bytes, size_t count) {
    const span taken = span_take(png_get_io_ptr(png), count);
    if (taken.length < count) {
        png_error(png, "the file is cut short");
    }
    memcpy(bytes, taken.start, count);
}

// An interlaced (Adam7) file stores the image in seven passes, each with some of the pixels.
typedef struct pass {
    uint32_t x, y, x_step, y_step;
} pass;

static void read_pass(png_structp png, const decoder *d, pass p, png_bytep row) {
    const image out_image = d->picture; // its width is 0 if the file is only checked
    if (p.x >= d->outcome.width) {
        return;
    }
    for (uint32_t y = p.y; y < d->outcome.height; y += p.y_step) {
        png_read_row(png, row, NULL);
        const png_byte *rgba = row;
        for (uint32_t x = p.x; x < out_image.width; x += p.x_step, rgba += RGBA_BYTES) {
            image_column(&out_image, x)[y] = texel_from_rgba(rgba);
        }
    }
}

static void read_image(png_structp png, png_infop info, png_reader *r) {
    png_set_read_fn(png, &r->rest, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); // ours give the better message
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); // text, profiles and such
    png_read_info(png, info);
    const unsigned pixel_bits =
        (unsigned)png_get_bit_depth(png, info) * png_get_channels(png, info);
    if (!decoder_begin(r->decoder, png_get_image_width(png, info), png_get_image_height(png, info),
                       png_max_pixels(r->rest, pixel_bits))) {
        return;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    png_read_update_info(png, info);

    png_bytep row = png_malloc(png, png_get_rowbytes(png, info));
    if (png_get_interlace_type(png, info) == PNG_INTERLACE_NONE) {
        read_pass(png, r->decoder, (pass){0, 0, 1, 1}, row);
        return;
    }
    for (int i = 0; i < PNG_INTERLACE_ADAM7_PASSES; i++) {
        const pass p = {(uint32_t)PNG_PASS_START_COL(i), (uint32_t)PNG_PASS_START_ROW(i),
                        (uint32_t)PNG_PASS_COL_OFFSET(i), (uint32_t)PNG_PASS_ROW_OFFSET(i)};
        read_pass(png, r->decoder, p, row);
    }
}

// The setjmp has a function to itself, so that no variable here changes after it.
static void read_guarded(png_structp png, png_infop info, png_reader *r) {
    if (!setjmp(png_jmpbuf(png))) {
        read_image(png, info, r);
    }
}

bool png_decode(decoder *d, span bytes) {
    png_reader r = {d, bytes, {.allocator = d->scratch->allocator}};
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, d, on_error, on_warning,
                                               &r.memory, allocate, release);
    png_infop info = png_create_info_struct(png);
    if (info) {
        read_guarded(png, info, &r);
    }
    png_destroy_read_struct(&png, &info, NULL);
    arena_release(&r.memory);
    return r.memory.failed ? decoder_out_of_memory(d) : d->outcome.result == DECODE_OK;
}
