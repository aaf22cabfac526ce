// The bytes of BMP, PPM and PFM files are written out from their specifications. libpng reads PNG.
#include <png.h>
#include <string.h>

#include "image/encoder.h"
#include "support/counting_allocator.h"
#include "support/random.h"
#include "support/test.h"

typedef struct file {
    size_t room; // the sink refuses to go past this
    size_t size;
    uint8_t bytes[4096];
} file;

static bool append(void *context, const void *bytes, size_t count) {
    file *f = context;
    if (count > f->room - f->size) {
        return false;
    }
    memcpy(f->bytes + f->size, bytes, count);
    f->size += count;
    return true;
}

static cub_sink sink_into(file *f, size_t room) {
    *f = (file){.room = room};
    return (cub_sink){append, f};
}

static void assert_holds(const file *f, const char *bytes, size_t size) {
    assert_int_equal(f->size, size);
    assert_memory_equal(f->bytes, bytes, size);
}

static uint32_t pixels[] = {0x010203, 0x040506, 0x070809, 0x111213, 0x141516, 0x171819};
static const cub_image three_by_two = {pixels, .width = 3, .height = 2};
static const float depths[] = {1.0f, 2.0f, 0.5f, 1.5f, 0.1f, 0.0f};

static void ppm_goes_from_the_top_with_red_first(void **state) {
    (void)state;
    static const char want[] = "P6\n3 2\n255\n"
                               "\x01\x02\x03\x04\x05\x06\x07\x08\x09"
                               "\x11\x12\x13\x14\x15\x16\x17\x18\x19";
    file f;
    assert_int_equal(cub_encode_image(&three_by_two, CUB_PPM, sink_into(&f, sizeof f.bytes)),
                     CUB_OK);
    assert_holds(&f, want, sizeof want - 1);
}

static void bmp_goes_from_the_bottom_with_blue_first(void **state) {
    (void)state;
    static const char want[] = "BM\x4E\0\0\0"         // the file's size
                               "\0\0\0\0\x36\0\0\0"   // where the pixels start
                               "\x28\0\0\0"           // the size of BITMAPINFOHEADER
                               "\x03\0\0\0\x02\0\0\0" // width and height
                               "\x01\0\x18\0\0\0\0\0" // one plane, 24 bits, no compression
                               "\x18\0\0\0"           // the size of the pixels
                               "\0\0\0\0\0\0\0\0"     // no resolution
                               "\0\0\0\0\0\0\0\0"     // no palette
                               "\x13\x12\x11\x16\x15\x14\x19\x18\x17\0\0\0"
                               "\x03\x02\x01\x06\x05\x04\x09\x08\x07\0\0\0";
    file f;
    assert_int_equal(cub_encode_image(&three_by_two, CUB_BMP, sink_into(&f, sizeof f.bytes)),
                     CUB_OK);
    assert_holds(&f, want, sizeof want - 1);
}

static void bmp_rows_are_padded_to_four_bytes(void **state) {
    (void)state;
    static const size_t row_sizes[] = {4, 8, 12, 12, 16, 20};
    for (uint32_t width = 1; width <= 6; width++) {
        file f;
        const cub_image row = {pixels, .width = width, .height = 1};
        assert_int_equal(cub_encode_image(&row, CUB_BMP, sink_into(&f, sizeof f.bytes)), CUB_OK);
        assert_int_equal(f.size, 54 + row_sizes[width - 1]);
        assert_int_equal(f.bytes[2], f.size);
    }
}

static void pfm_goes_from_the_bottom_in_little_endian(void **state) {
    (void)state;
    static const char want[] = "Pf\n3 2\n-1.0\n"
                               "\0\0\xC0\x3F\xCD\xCC\xCC\x3D\0\0\0\0"
                               "\0\0\x80\x3F\0\0\0\x40\0\0\0\x3F";
    file f;
    assert_int_equal(cub_encode_depth(depths, 3, 2, sink_into(&f, sizeof f.bytes)), CUB_OK);
    assert_holds(&f, want, sizeof want - 1);
}

static void libpng_reads_back_what_was_written(void **state) {
    (void)state;
    enum { WIDTH = 31, HEIGHT = 17 };
    uint32_t noise[WIDTH * HEIGHT];
    rng r = {1};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        noise[i] = rng_next(&r) >> 8;
    }
    file f;
    const cub_image noisy = {noise, .width = WIDTH, .height = HEIGHT};
    assert_int_equal(cub_encode_image(&noisy, CUB_PNG, sink_into(&f, sizeof f.bytes)), CUB_OK);

    png_image read = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&read, f.bytes, f.size));
    assert_int_equal(read.width, WIDTH);
    assert_int_equal(read.height, HEIGHT);
    assert_int_equal(read.format, PNG_FORMAT_RGB);
    uint8_t rgb[WIDTH * HEIGHT][3];
    assert_true(png_image_finish_read(&read, NULL, rgb, 0, NULL));
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        assert_int_equal(rgb[i][0] << 16 | rgb[i][1] << 8 | rgb[i][2], noise[i]);
    }
}

static void any_stride_and_pixel_format_is_read(void **state) {
    (void)state;
    const uint8_t bytes[] = {0, 4, 5, 6, 0x80, 0, 1, 2, 3, 0xFF};
    const cub_image upside_down = {bytes + 6, 1, 2, -5, .format = CUB_PIXELS_RGBA_BYTES};
    file f;
    assert_int_equal(cub_encode_image(&upside_down, CUB_PPM, sink_into(&f, sizeof f.bytes)),
                     CUB_OK);
    const char want[] = "P6\n1 2\n255\n\1\2\3\4\5\6";
    assert_holds(&f, want, sizeof want - 1);
}

static void bad_arguments_write_nothing(void **state) {
    (void)state;
    file f;
    const cub_sink sink = sink_into(&f, sizeof f.bytes);
    assert_int_equal(cub_encode_image(NULL, CUB_PPM, sink), CUB_BAD_ARGUMENT);
    assert_int_equal(cub_encode_image(&(cub_image){pixels, .width = 3}, CUB_PPM, sink),
                     CUB_BAD_ARGUMENT);
    assert_int_equal(cub_encode_image(&three_by_two, (cub_file_format)3, sink), CUB_BAD_ARGUMENT);
    assert_int_equal(cub_encode_image(&three_by_two, CUB_PPM, (cub_sink){0}), CUB_BAD_ARGUMENT);
    assert_int_equal(cub_encode_depth(NULL, 3, 2, sink), CUB_BAD_ARGUMENT);
    assert_int_equal(cub_encode_depth(depths, 16385, 1, sink), CUB_BAD_ARGUMENT);
    assert_int_equal(f.size, 0);
}

enum { DEPTH_FORMAT = CUB_PPM + 1 };

static bool encode(int format, counting_allocator l, cub_sink sink) {
    arena scratch = counting_arena(&l);
    const bool written = format == DEPTH_FORMAT
                             ? encode_depth(&scratch, depths, 3, 2, sink)
                             : encode_image(&scratch, &three_by_two, (cub_file_format)format, sink);
    arena_release(&scratch);
    return written;
}

static void a_full_disk_or_no_memory_is_reported(void **state) {
    (void)state;
    for (int format = 0; format <= DEPTH_FORMAT; format++) {
        file f;
        assert_false(
            encode(format, (counting_allocator){.refuse = 1}, sink_into(&f, sizeof f.bytes)));
        assert_true(encode(format, (counting_allocator){0}, sink_into(&f, sizeof f.bytes)));
        for (size_t room = f.size; room-- > 0;) {
            assert_false(encode(format, (counting_allocator){0}, sink_into(&f, room)));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ppm_goes_from_the_top_with_red_first),
        cmocka_unit_test(bmp_goes_from_the_bottom_with_blue_first),
        cmocka_unit_test(bmp_rows_are_padded_to_four_bytes),
        cmocka_unit_test(pfm_goes_from_the_bottom_in_little_endian),
        cmocka_unit_test(libpng_reads_back_what_was_written),
        cmocka_unit_test(any_stride_and_pixel_format_is_read),
        cmocka_unit_test(bad_arguments_write_nothing),
        cmocka_unit_test(a_full_disk_or_no_memory_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
