// JPEG files of every kind. libjpeg writes them, and reads them back to give the right pixels.
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

#include "support/assert_decoding.h"
#include "support/random.h"
#include "support/test.h"

// Two decoders round differently in the transform, in upsampling and in the change of colours.
enum { MAX_SIDE = 48, TOLERANCE = 4 };

typedef struct recipe {
    uint32_t width, height;
    J_COLOR_SPACE colors;
    int across, down; // how many samples of the first component go with one of the others
    bool is_progressive, lacks_adobe;
    unsigned restart_interval;
    span exif;
} recipe;

typedef struct sample_file {
    unsigned char bytes[1 << 15];
    span file;
    texel want[MAX_SIDE * MAX_SIDE];
} sample_file;

static const recipe small = {19, 11, JCS_YCbCr, .across = 2, .down = 2};

static void describe(j_compress_ptr c, recipe how) {
    const bool is_grey = how.colors == JCS_GRAYSCALE;
    const bool is_ink = how.colors == JCS_CMYK || how.colors == JCS_YCCK;
    c->image_width = how.width;
    c->image_height = how.height;
    c->input_components = is_grey ? 1 : is_ink ? 4 : 3;
    c->in_color_space = is_grey ? JCS_GRAYSCALE : is_ink ? JCS_CMYK : JCS_RGB;
    jpeg_set_defaults(c);
    jpeg_set_colorspace(c, how.colors);
    for (int i = 0; i < c->num_components; i++) {
        c->comp_info[i].h_samp_factor = i == 0 ? how.across : 1;
        c->comp_info[i].v_samp_factor = i == 0 ? how.down : 1;
    }
    c->restart_interval = how.restart_interval;
    c->write_Adobe_marker &= !how.lacks_adobe;
    if (how.is_progressive) {
        jpeg_simple_progression(c);
    }
}

// Noise, below a flat band that gives runs of empty blocks.
static void write_file(sample_file *f, recipe how) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct c = {.err = jpeg_std_error(&errors)};
    unsigned char *bytes = f->bytes;
    unsigned long size = sizeof f->bytes;
    jpeg_create_compress(&c);
    jpeg_mem_dest(&c, &bytes, &size);
    describe(&c, how);
    jpeg_start_compress(&c, TRUE);
    if (how.exif.start) {
        jpeg_write_marker(&c, JPEG_APP0 + 1, (const JOCTET *)how.exif.start,
                          (unsigned)how.exif.length);
    }
    rng r = {how.width};
    for (uint32_t y = 0; y < how.height; y++) {
        JSAMPLE row[4 * MAX_SIDE];
        for (size_t i = 0; i < sizeof row; i++) {
            row[i] = (JSAMPLE)(y < how.height / 3 ? 200 : rng_next(&r));
        }
        jpeg_write_scanlines(&c, (JSAMPROW[]){row}, 1);
    }
    jpeg_finish_compress(&c);
    jpeg_destroy_compress(&c);
    assert_ptr_equal(bytes, f->bytes);
    f->file = (span){(char *)bytes, size};
}

// Inks are stored inverted, as Photoshop does: 255 is none.
static void read_with_libjpeg(sample_file *f) {
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct d = {.err = jpeg_std_error(&errors)};
    jpeg_create_decompress(&d);
    jpeg_mem_src(&d, f->bytes, f->file.length);
    jpeg_read_header(&d, TRUE);
    d.out_color_space = d.num_components == 4 ? JCS_CMYK : JCS_RGB;
    jpeg_start_decompress(&d);
    for (texel *out = f->want; d.output_scanline < d.output_height;) {
        JSAMPLE row[4 * MAX_SIDE];
        jpeg_read_scanlines(&d, (JSAMPROW[]){row}, 1);
        const JSAMPLE *s = row;
        for (uint32_t x = 0; x < d.output_width; x++, s += d.output_components) {
            const uint32_t k = d.output_components == 4 ? s[3] : 255;
            *out++ = s[0] * k / 255 << 16 | s[1] * k / 255 << 8 | s[2] * k / 255;
        }
    }
    jpeg_destroy_decompress(&d);
}

static void assert_matches_libjpeg(sample_file *f, recipe how) {
    read_with_libjpeg(f);
    assert_decodes_near(jpeg_decode, f->file, how.width, how.height, f->want, TOLERANCE);
}

// The first place from `from` on at which this marker starts, or the file's length.
static size_t find_marker(const sample_file *f, int marker, size_t from) {
    const char *found = memmem(f->file.start + from, f->file.length - from,
                               (unsigned char[]){0xFF, (unsigned char)marker}, 2);
    return found ? (size_t)(found - f->file.start) : f->file.length;
}

static void splice(sample_file *f, size_t at, size_t removed, span added) {
    memmove(f->bytes + at + added.length, f->bytes + at + removed, f->file.length - at - removed);
    memcpy(f->bytes + at, added.start, added.length);
    f->file.length += added.length - removed;
}

static void every_color_space_and_subsampling(void **state) {
    (void)state;
    static const J_COLOR_SPACE spaces[] = {JCS_GRAYSCALE, JCS_YCbCr, JCS_RGB, JCS_CMYK, JCS_YCCK};
    static const int ratios[][2] = {{1, 1}, {2, 1}, {1, 2}, {2, 2}, {4, 1}};
    static const uint32_t sizes[][2] = {{48, 48}, {33, 17}, {1, 1}};
    for (size_t i = 0; i < COUNT_OF(spaces) * COUNT_OF(ratios); i++) {
        const int *ratio = ratios[i % COUNT_OF(ratios)];
        for (size_t variant = 0; variant < 4 * COUNT_OF(sizes); variant++) {
            const recipe how = {sizes[variant / 4][0],
                                sizes[variant / 4][1],
                                spaces[i / COUNT_OF(ratios)],
                                ratio[0],
                                ratio[1],
                                .is_progressive = variant & 1,
                                .restart_interval = variant & 2};
            sample_file f;
            write_file(&f, how);
            assert_matches_libjpeg(&f, how);
        }
    }
}

static void four_components_are_cmyk_unless_marked(void **state) {
    (void)state;
    const recipe how = {9, 9, JCS_CMYK, 1, 1, .lacks_adobe = true};
    sample_file f;
    write_file(&f, how);
    assert_matches_libjpeg(&f, how);
}

// EXIF defines each value by the sides on which the stored first row and first column are seen.
static void turn(const texel *stored, const char *sides, texel *seen) {
    const uint32_t width = small.width, height = small.height;
    const bool is_upright = sides[0] == 'T' || sides[0] == 'B';
    for (uint32_t i = 0; i < width * height; i++) {
        const uint32_t row = strchr("TL", sides[0]) ? i / width : height - 1 - i / width;
        const uint32_t column = strchr("TL", sides[1]) ? i % width : width - 1 - i % width;
        seen[is_upright ? row * width + column : column * height + row] = stored[i];
    }
}

static void every_orientation_in_both_byte_orders(void **state) {
    (void)state;
    // There is no 0 or 9, so those leave the picture as it is.
    static const char *const sides[] = {"TL", "TL", "TR", "BR", "BL", "LT", "RT", "RB", "LB", "TL"};
    char big[] = "Exif\0\0MM\0*\0\0\0\10\0\2\1\0\0\3\0\0\0\1\0\3\0\0\1\x12\0\3\0\0\0\1\0_";
    char little[] = "Exif\0\0II*\0\10\0\0\0\1\0\x12\1\3\0\1\0\0\0_\0";
    for (size_t i = 0; i < 2 * COUNT_OF(sides); i++) {
        const size_t value = i / 2;
        big[sizeof big - 2] = little[sizeof little - 3] = (char)value;
        recipe how = small;
        how.exif = i % 2 ? BYTES(big) : BYTES(little);
        sample_file f;
        write_file(&f, how);
        read_with_libjpeg(&f);
        texel seen[MAX_SIDE * MAX_SIDE];
        turn(f.want, sides[value], seen);
        const bool is_upright = value < 5 || value > 8;
        assert_decodes_near(jpeg_decode, f.file, is_upright ? how.width : how.height,
                            is_upright ? how.height : how.width, seen, TOLERANCE);
    }
}

static void a_thumbnail_padding_and_a_second_picture_are_passed_over(void **state) {
    (void)state;
    sample_file other, f;
    write_file(&other, (recipe){5, 5, JCS_GRAYSCALE, .across = 1, .down = 1});
    splice(&other, 0, 0, BYTES("Exif\0\0II*\0\xFF\xFF\xFF\xFF"));
    recipe how = small;
    how.exif = other.file;
    how.restart_interval = 1;
    write_file(&f, how);
    read_with_libjpeg(&f);
    splice(&f, find_marker(&f, JPEG_RST0, other.file.length), 0, BYTES("stray\xFF\0\xFF\xFF"));
    splice(&f, f.file.length, 0, other.file);
    assert_decodes_near(jpeg_decode, f.file, how.width, how.height, f.want, TOLERANCE);
}

static void a_file_cut_before_its_last_pixel_is_refused(void **state) {
    (void)state;
    for (unsigned variant = 0; variant < 4; variant++) {
        recipe how = small;
        how.is_progressive = variant & 1;
        how.restart_interval = variant / 2;
        sample_file f;
        write_file(&f, how);
        f.file.length -= 2; // the end marker, which nothing needs
        for (size_t length = 0; length < f.file.length; length++) {
            assert_invalid(jpeg_decode, (span){f.file.start, length}, "cut short");
        }
    }
}

// Such a file ends as it should, and most decoders fill in the rest with grey.
static void missing_pixels_are_refused(void **state) {
    (void)state;
    sample_file f;
    write_file(&f, small);
    splice(&f, f.file.length - 22, 20, BYTES(""));
    assert_invalid(jpeg_decode, f.file, "too few");

    recipe how = small;
    how.restart_interval = 1;
    write_file(&f, how);
    splice(&f, find_marker(&f, JPEG_RST0, 0), 2, BYTES(""));
    assert_invalid(jpeg_decode, f.file, "is missing");
}

static void each_fault_is_named(void **state) {
    (void)state;
    enum { SOF = 0xC0, DHT = 0xC4, SOS = 0xDA, DQT = 0xDB };
    const struct {
        int marker;
        size_t offset;
        span bytes; // to write there
        const char *words;
    } cases[] = {
        {0xD8, 0, BYTES("GI"), "does not begin"},
        {SOF, 1, BYTES("\xC3"), "lossless"},
        {SOF, 1, BYTES("\xC9"), "arithmetic coding"},
        {SOF, 1, BYTES("\x42"), "a marker is damaged"},
        {SOF, 1, BYTES("\xD9"), "ends before its pixels"},
        {SOF, 2, BYTES("\0\1"), "length of a segment"},
        {SOF, 4, BYTES("\14"), "12 bits a sample"},
        {SOF, 5, BYTES("\0\0"), "height of 0"},
        {SOF, 5, BYTES("\x3E\x80\x3E\x80"), "too few"}, // 16,000 a side, which must take no memory
        {SOF, 9, BYTES("\2"), "frame's header"},
        {SOF, 11, BYTES("\x50"), "frame's header"},
        {SOF, 14, BYTES("\x31"), "ratio"},
        {SOF, 12, BYTES("\3"), "lacks a quantization table"},
        {DQT, 4, BYTES("\4"), "a quantization table is damaged"},
        {DHT, 1, BYTES("\xFE"), "lacks a Huffman table"},
        {DHT, 5, BYTES("\3"), "a Huffman table is damaged"},
        {DHT, 19, BYTES("\xFF\xFF"), "a Huffman table is damaged"},
        {SOS, 5, BYTES("\2"), "header of a scan"},
        {SOS, 11, BYTES("\1"), "header of a scan"},
        {SOS, 14, BYTES("\xFF\0\xFF\0"), "compressed pixels are damaged"},
    };
    sample_file f;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file(&f, small);
        splice(&f, find_marker(&f, cases[i].marker, 0) + cases[i].offset, cases[i].bytes.length,
               cases[i].bytes);
        assert_invalid(jpeg_decode, f.file, cases[i].words);
    }
    // The first table becomes one of 16 bits, whose DC quantizer is too large for any block.
    write_file(&f, small);
    static const char coarse[5 + 128] = "\xFF\xDB\0\x83\x10\xFF\xFF";
    splice(&f, find_marker(&f, SOF, 0), 0, (span){coarse, sizeof coarse});
    assert_invalid(jpeg_decode, f.file, "compressed pixels are damaged");

    splice(&f, find_marker(&f, SOF, 0) + 5, 2, BYTES("\x40\1"));
    assert_int_equal(assert_refuses(jpeg_decode, f.file, DECODE_TOO_LARGE).height, 16385);
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    recipe how = small;
    how.is_progressive = true;
    sample_file f;
    write_file(&f, how);
    assert_survives_no_memory(jpeg_decode, f.file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_color_space_and_subsampling),
        cmocka_unit_test(four_components_are_cmyk_unless_marked),
        cmocka_unit_test(every_orientation_in_both_byte_orders),
        cmocka_unit_test(a_thumbnail_padding_and_a_second_picture_are_passed_over),
        cmocka_unit_test(a_file_cut_before_its_last_pixel_is_refused),
        cmocka_unit_test(missing_pixels_are_refused),
        cmocka_unit_test(each_fault_is_named),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
