// PNG files of every kind, written by libpng from samples whose meaning is worked out here.
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "support/assert_decoding.h"
#include "support/random.h"
#include "support/test.h"

enum { MAX_SIDE = 19 };

typedef struct recipe {
    int type, depth;
    uint32_t width, height;
    bool interlaced;
    bool keyed; // has a tRNS chunk
} recipe;

typedef struct sample_file {
    char *bytes;
    size_t size;
    png_color palette[256];
    png_byte palette_alphas[256];
    png_byte rows[MAX_SIDE][MAX_SIDE * 8];
    texel want[MAX_SIDE * MAX_SIDE];
} sample_file;

// The sample that a tRNS chunk makes transparent, in every channel.
enum { KEY = 1 };

static texel meaning_of(const uint32_t samples[4], recipe how, const sample_file *f) {
    if (how.type == PNG_COLOR_TYPE_PALETTE) {
        const png_color c = f->palette[samples[0]];
        const bool clear = how.keyed && f->palette_alphas[samples[0]] < 128;
        return clear ? TEXEL_TRANSPARENT : (texel)(c.red << 16 | c.green << 8 | c.blue);
    }
    const uint32_t largest = (1u << how.depth) - 1;
    const int colors = how.type & PNG_COLOR_MASK_COLOR ? 3 : 1;
    bool is_key = how.keyed;
    texel color = 0;
    for (int i = 0; i < 3; i++) {
        is_key = is_key && samples[i % colors] == KEY;
        color = color << 8 | (texel)(samples[i % colors] * 255.0 / largest + 0.5);
    }
    const bool faint = how.type & PNG_COLOR_MASK_ALPHA && samples[colors] <= largest / 2;
    return is_key || faint ? TEXEL_TRANSPARENT : color;
}

// Half of the pixels are random. The others lie on the edges: the key, and either side of half.
static void invent_pixel(rng *r, int depth, uint32_t samples[4]) {
    const uint32_t edges[] = {KEY, (1u << depth) / 2 - 1, (1u << depth) / 2};
    const uint32_t kind = rng_below(r, 6);
    for (int i = 0; i < 4; i++) {
        samples[i] = kind < 3 ? edges[kind] : rng_below(r, 1u << depth);
    }
}

static void invent_picture(sample_file *f, recipe how, int channels) {
    rng r = {how.width};
    for (int i = 0; i < 256; i++) {
        f->palette[i] = (png_color){(png_byte)i, (png_byte)(255 - i), (png_byte)rng_next(&r)};
        f->palette_alphas[i] = (png_byte)(127 + i);
    }
    for (uint32_t y = 0; y < how.height; y++) {
        png_bytep out = f->rows[y];
        for (uint32_t x = 0; x < how.width; x++) {
            uint32_t samples[4];
            invent_pixel(&r, how.depth, samples);
            f->want[y * how.width + x] = meaning_of(samples, how, f);
            for (int i = 0; i < channels; i++) {
                if (how.depth == 16) {
                    *out++ = (png_byte)(samples[i] >> 8);
                }
                *out++ = (png_byte)samples[i];
            }
        }
    }
}

static void write_header(png_structp png, png_infop info, sample_file *f, recipe how) {
    const int entries = how.type == PNG_COLOR_TYPE_PALETTE ? 1 << how.depth : 0;
    if (entries > 0) {
        png_set_PLTE(png, info, f->palette, entries);
    }
    if (how.keyed) {
        png_color_16 key = {0, KEY, KEY, KEY, KEY};
        png_set_tRNS(png, info, f->palette_alphas, entries, entries > 0 ? NULL : &key);
    }
    png_set_gAMA(png, info, 1.0); // far from any display's, and it must make no difference
    png_write_info(png, info);
}

// An image too large for `rows` gets a header and one short chunk of data, and nothing more.
static span write_file(sample_file *f, recipe how) {
    FILE *stream = open_memstream(&f->bytes, &f->size);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_filter(png, 0, PNG_FILTER_NONE << (how.width + how.height + (uint32_t)how.depth) % 5);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, how.width, how.height, how.depth, how.type, how.interlaced, 0, 0);
    if (MAX(how.width, how.height) <= MAX_SIDE) {
        invent_picture(f, how, png_get_channels(png, info));
        write_header(png, info, f, how);
        png_set_packing(png);
        const uint32_t passes = (uint32_t)png_set_interlace_handling(png);
        for (uint32_t i = 0; i < passes * how.height; i++) {
            png_write_row(png, f->rows[i % how.height]);
        }
        png_write_end(png, NULL);
    } else {
        png_write_info(png, info);
        png_write_chunk(png, (png_const_bytep) "IDAT", (png_const_bytep) "\x78\x9C", 2);
    }
    png_destroy_write_struct(&png, &info);
    fclose(stream);
    return (span){f->bytes, f->size};
}

static void assert_reads(recipe how) {
    sample_file f;
    assert_decodes(png_decode, write_file(&f, how), how.width, how.height, f.want);
    free(f.bytes);
}

static void every_color_type_and_depth(void **state) {
    (void)state;
    static const struct {
        int type, least_depth, most_depth;
    } kinds[] = {
        {PNG_COLOR_TYPE_GRAY, 1, 16},      {PNG_COLOR_TYPE_PALETTE, 1, 8},
        {PNG_COLOR_TYPE_RGB, 8, 16},       {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 16},
        {PNG_COLOR_TYPE_RGB_ALPHA, 8, 16},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const int type = kinds[i].type;
        for (int depth = kinds[i].least_depth; depth <= kinds[i].most_depth; depth *= 2) {
            for (int variant = 0; variant < (type & PNG_COLOR_MASK_ALPHA ? 2 : 4); variant++) {
                assert_reads((recipe){type, depth, MAX_SIDE, 11, variant % 2, variant / 2});
            }
        }
    }
}

// Below five pixels a side, some of the seven passes are empty.
static void small_interlaced_images(void **state) {
    (void)state;
    for (uint32_t width = 1; width <= 9; width++) {
        for (uint32_t height = 1; height <= 9; height++) {
            assert_reads((recipe){PNG_COLOR_TYPE_RGB, 8, width, height, .interlaced = true});
        }
    }
}

static void a_file_cut_before_its_last_pixel_is_refused(void **state) {
    (void)state;
    enum { AFTER_PIXELS = 4 + 4 + 12 }; // two checksums and the IEND chunk
    sample_file f;
    const span file = write_file(&f, (recipe){PNG_COLOR_TYPE_RGB, 8, .width = 5, .height = 5});
    for (size_t length = 0; length < file.length - AFTER_PIXELS; length++) {
        const span cut = {file.start, length};
        const decode_outcome outcome = assert_refuses(png_decode, cut, DECODE_INVALID);
        assert_string_equal(outcome.message, "the file is cut short");
    }
    free(f.bytes);
}

static void damage_is_refused(void **state) {
    (void)state;
    sample_file f;
    const span file = write_file(&f, (recipe){PNG_COLOR_TYPE_RGB, 8, .width = 5, .height = 5});
    f.bytes[f.size - 30] ^= 1;
    assert_refuses(png_decode, file, DECODE_INVALID);
    assert_refuses(png_decode, span_of("/* XPM */\n"), DECODE_INVALID);
    free(f.bytes);
}

static void no_flipped_bit_changes_a_pixel(void **state) {
    (void)state;
    enum { GAMA_AT = 8 + 25, GAMA_SIZE = 16, IEND_SIZE = 12 };
    sample_file f;
    const span file = write_file(&f, (recipe){PNG_COLOR_TYPE_RGB, 8, .width = 3, .height = 3});
    for (size_t at = 0; at < file.length; at++) {
        const bool is_needed =
            at < file.length - IEND_SIZE && (at < GAMA_AT + 4 || at >= GAMA_AT + GAMA_SIZE);
        f.bytes[at] ^= 2;
        if (is_needed) {
            assert_refuses(png_decode, file, DECODE_INVALID);
        } else {
            assert_decodes(png_decode, file, 3, 3, f.want);
        }
        f.bytes[at] ^= 2;
    }
    free(f.bytes);
}

// Chunks with right CRCs, in files that libpng would not write.
typedef struct chunk {
    const char *type;
    span data;
} chunk;

// Of two pixels side by side, with 8 bits a sample.
#define HEADER(color_type) ((chunk){"IHDR", BYTES("\0\0\0\2\0\0\0\1\10" color_type "\0\0\0")})
#define FILE_OF(...) file_of((const chunk[]){__VA_ARGS__, {"IEND", BYTES("")}, {0}})

static span file_of(const chunk *c) {
    static png_byte bytes[1024] = "\x89PNG\r\n\x1A\n";
    png_bytep at = bytes + 8;
    for (; c->type; at += 12 + c->data.length, c++) {
        const uInt length = (uInt)c->data.length;
        png_save_uint_32(at, length);
        memcpy(at + 4, c->type, 4);
        memcpy(at + 8, c->data.start, length);
        png_save_uint_32(at + 8 + length, (png_uint_32)crc32(0, at + 4, 4 + length));
    }
    return span_between((char *)bytes, (char *)at);
}

// Valid until the next call. `extra` bytes follow the stream, or are cut from it if negative.
static chunk data_of(span rows, int extra) {
    static char stream[512];
    uLongf size = sizeof stream;
    memset(stream, 0, sizeof stream);
    assert_int_equal(compress((Bytef *)stream, &size, (const Bytef *)rows.start, rows.length),
                     Z_OK);
    return (chunk){"IDAT", {stream, (size_t)((long)size + extra)}};
}

static void what_libpng_passes_over_is_passed_over(void **state) {
    (void)state;
    const span row = BYTES("\0\0\1");
    const chunk red = {"PLTE", BYTES("\xFF\0\0")};
    const texel greys[] = {0, 0x010101}, red_and_black[] = {0xFF0000, 0};
    static const char long_rows[200000] = "\0\0\1";
    assert_decodes(png_decode, FILE_OF(HEADER("\0"), data_of(row, 3)), 2, 1, greys);
    assert_decodes(png_decode, FILE_OF(HEADER("\0"), red, data_of(row, 0)), 2, 1, greys);
    for (size_t size = 4; size <= sizeof long_rows; size *= 50000) {
        const chunk data = data_of((span){long_rows, size}, 0);
        assert_decodes(png_decode, FILE_OF(HEADER("\0"), data), 2, 1, greys);
    }
    // A stored block with the row, and in the next chunk a wrong checksum or a block of no known
    // type.
    const chunk last = {"IDAT", BYTES("\x78\1\1\3\0\xFC\xFF\0\0\1")};
    const chunk not_last = {"IDAT", BYTES("\x78\1\0\3\0\xFC\xFF\0\0\1")};
    const chunk damage = {"IDAT", BYTES("\7\7\7\7")};
    assert_decodes(png_decode, FILE_OF(HEADER("\0"), last, damage), 2, 1, greys);
    assert_decodes(png_decode, FILE_OF(HEADER("\0"), not_last, damage), 2, 1, greys);
    // The second index is beyond the palette, and so is the second alpha.
    const chunk alphas = {"tRNS", BYTES("\0\0")};
    assert_decodes(png_decode, FILE_OF(HEADER("\3"), red, alphas, data_of(row, 0)), 2, 1,
                   red_and_black);
}

static void each_fault_is_named(void **state) {
    (void)state;
    const span row = BYTES("\0\0\1");
    const chunk red = {"PLTE", BYTES("\xFF\0\0")};
    assert_invalid(png_decode, FILE_OF(HEADER("\0"), data_of(row, -5)), "compressed pixels");
    assert_invalid(png_decode, FILE_OF(HEADER("\0"), data_of(BYTES("\0\0"), 0)), "too few");
    assert_invalid(png_decode, FILE_OF(HEADER("\0"), data_of(BYTES("\5\0\0"), 0)), "filter 5");
    assert_invalid(png_decode, FILE_OF(HEADER("\1"), data_of(row, 0)), "colour type 1");
    assert_invalid(png_decode, FILE_OF(HEADER("\3"), data_of(row, 0)), "no PLTE");
    assert_invalid(png_decode, FILE_OF(HEADER("\3"), red, red, data_of(row, 0)),
                   "PLTE chunk is repeated");
    assert_invalid(png_decode, FILE_OF(HEADER("\0"), HEADER("\0")), "IHDR chunk is repeated");
    assert_invalid(png_decode, FILE_OF(HEADER("\0")), "IEND where IDAT");
    assert_invalid(png_decode, FILE_OF(red), "no IHDR");
    assert_invalid(png_decode, FILE_OF({"CgBI", row}, HEADER("\0")), "Apple");
    assert_invalid(png_decode, FILE_OF({"a1cd", row}), "name of a chunk");
}

static void assert_refuses_size(uint32_t width, uint32_t height, decode_result why) {
    sample_file f;
    const span file = write_file(&f, (recipe){PNG_COLOR_TYPE_GRAY, 1, width, .height = height});
    const decode_outcome outcome = assert_refuses(png_decode, file, why);
    assert_int_equal(outcome.width, width);
    assert_int_equal(outcome.height, height);
    free(f.bytes);
}

static void a_huge_claim_takes_no_memory(void **state) {
    (void)state;
    assert_refuses_size(16385, 1, DECODE_TOO_LARGE);
    assert_refuses_size(1, 16385, DECODE_TOO_LARGE);
    assert_refuses_size(16384, 16384, DECODE_TOO_LARGE);
    assert_refuses_size(PNG_UINT_31_MAX, PNG_UINT_31_MAX, DECODE_TOO_LARGE);
    assert_refuses_size(16000, 16000, DECODE_INVALID);
}

// A black image compresses as well as any can, and must not be taken for a false size.
static void a_small_file_may_hold_a_large_image(void **state) {
    (void)state;
    enum { SIDE = 2000 };
    static char bytes[8192];
    size_t size = sizeof bytes;
    texel *black = calloc(SIDE * SIDE, sizeof *black);
    png_image picture = {.version = PNG_IMAGE_VERSION, .width = SIDE, .height = SIDE};
    assert_true(png_image_write_to_memory(&picture, bytes, &size, 0, black, 0, NULL));
    assert_decodes(png_decode, (span){bytes, size}, SIDE, SIDE, black);
    free(black);
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    sample_file f;
    const recipe how = {PNG_COLOR_TYPE_PALETTE, 4, 9, 9, .interlaced = true, .keyed = true};
    assert_survives_no_memory(png_decode, write_file(&f, how));
    free(f.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_color_type_and_depth),
        cmocka_unit_test(small_interlaced_images),
        cmocka_unit_test(a_file_cut_before_its_last_pixel_is_refused),
        cmocka_unit_test(damage_is_refused),
        cmocka_unit_test(no_flipped_bit_changes_a_pixel),
        cmocka_unit_test(what_libpng_passes_over_is_passed_over),
        cmocka_unit_test(each_fault_is_named),
        cmocka_unit_test(a_huge_claim_takes_no_memory),
        cmocka_unit_test(a_small_file_may_hold_a_large_image),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
