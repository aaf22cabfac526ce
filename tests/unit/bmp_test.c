// BMP files of every kind, written out here byte by byte.
#include <string.h>

#include "image/bytes.h"
#include "support/assert_decoding.h"
#include "support/test.h"

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF };
enum { RLE8 = 1, RLE4, BITFIELDS, WRAPS_JPEG, ALPHA_BITFIELDS = 6 };

#define PALETTE BYTES("\0\0\xFF\0\0\xFF\0\0\xFF\0\0\0") // red, green and blue

typedef struct recipe {
    int32_t width, height;
    uint8_t depth;
    span pixels;
    span palette; // or whatever else lies between the header and the pixels
    uint8_t header_size, compression;
    uint32_t masks[4];
} recipe;

// Valid until the next call.
static span file_of(recipe r) {
    static uint8_t bytes[512];
    const uint8_t header_size = r.header_size ? r.header_size : 40;
    const size_t pixels_at = 14u + header_size + r.palette.length;
    memset(bytes, 0, sizeof bytes);
    bytes[0] = 'B';
    bytes[1] = 'M';
    bytes[10] = (uint8_t)pixels_at;
    bytes[14] = header_size;
    bytes_store_little_endian(bytes + 18, (uint32_t)r.width);
    bytes_store_little_endian(bytes + (header_size == 12 ? 20 : 22), (uint32_t)r.height);
    bytes[header_size == 12 ? 22 : 26] = 1;
    bytes[header_size == 12 ? 24 : 28] = r.depth;
    bytes[30] = r.compression;
    for (size_t i = 0; i < 4; i++) {
        bytes_store_little_endian(bytes + 54 + 4 * i, r.masks[i]);
    }
    if (r.palette.start) {
        memcpy(bytes + 14 + header_size, r.palette.start, r.palette.length);
    }
    memcpy(bytes + pixels_at, r.pixels.start, r.pixels.length);
    return (span){(char *)bytes, pixels_at + r.pixels.length};
}

// Each recipe ends with its last pixel, so every shorter file must be refused.
static void assert_reads(recipe r, const texel *want) {
    const span file = file_of(r);
    assert_decodes(bmp_decode, file, (uint32_t)r.width, (uint32_t)MAX(r.height, -r.height), want);
    assert_survives_no_memory(bmp_decode, file);
    for (size_t length = 0; length < file.length; length++) {
        assert_invalid(bmp_decode, (span){file.start, length}, "cut short");
    }
}

#define READS(r, ...) assert_reads(r, (const texel[]){__VA_ARGS__})

static void palettes(void **state) {
    (void)state;
    READS(((recipe){3, 2, 1, BYTES("\xA0\0\0\0\x40"), .palette = PALETTE}), RED, GREEN, RED, GREEN,
          RED, GREEN);
    READS(((recipe){3, 1, 4, BYTES("\x21\x00"), .palette = PALETTE}), BLUE, GREEN, RED);
    READS(((recipe){3, 1, 8, BYTES("\2\0\x63"), .palette = PALETTE}), BLUE, RED, 0);
    READS(((recipe){2, 1, 8, BYTES("\1\0"), BYTES("\0\0\xFF\xFF\0\0"), .header_size = 12}), BLUE,
          RED);
}

static void headers_and_the_order_of_rows(void **state) {
    (void)state;
    static const uint8_t sizes[] = {12, 40, 52, 56, 108, 124};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        recipe r = {1, 2, 24, BYTES("\3\2\1\0\6\5\4"), BYTES("a gap"), .header_size = sizes[i]};
        READS(r, 0x040506, 0x010203);
        if (sizes[i] > 12) {
            r.height = -2;
            READS(r, 0x010203, 0x040506);
        }
    }
}

static void masks_and_alpha(void **state) {
    (void)state;
    READS(((recipe){2, 1, 16, .pixels = BYTES("\0\x7C\xFF\x7F")}), RED, WHITE);
    READS(((recipe){2, 1, 16, BYTES("\xE0\x07\x1F\0"), BYTES("\0\xF8\0\0\xE0\7\0\0\x1F\0\0\0"),
                    .compression = BITFIELDS}),
          GREEN, BLUE);
    const recipe kinds[] = {
        {2, 1, 32, .header_size = 40},
        {2, 1, 32, .header_size = 124, BITFIELDS, {RED, GREEN, BLUE, 0xFF000000}},
        {2, 1, 32, .palette = BYTES("\0\0\xFF\0\0\xFF\0\0\xFF\0\0\0\0\0\0\xFF"),
         .compression = ALPHA_BITFIELDS},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        recipe r = kinds[i];
        r.pixels = BYTES("\3\2\1\x80\6\5\4\x7F");
        READS(r, 0x010203, TEXEL_TRANSPARENT);
        r.pixels = BYTES("\3\2\1\0\6\5\4\0");
        READS(r, 0x010203, 0x040506);
    }
}

static void run_lengths(void **state) {
    (void)state;
    // A run that is too long, the row's end, three listed pixels, and a run.
    READS(((recipe){4, 2, 8, BYTES("\6\1\0\0\0\3\2\0\2\0\1\1"), PALETTE, .compression = RLE8}),
          BLUE, RED, BLUE, GREEN, GREEN, GREEN, GREEN, GREEN);
    READS(((recipe){6, 1, 4, BYTES("\3\x12\0\3\x20\x10"), PALETTE, .compression = RLE4}), GREEN,
          BLUE, GREEN, BLUE, RED, GREEN);
    // A skip of one each way, a pixel, and the image's end.
    READS(((recipe){3, 2, 8, BYTES("\0\2\1\1\1\2\0\1"), PALETTE, .compression = RLE8}), RED, BLUE,
          RED, RED, RED, RED);
}

static void each_fault_is_named(void **state) {
    (void)state;
    const span some = BYTES("some pixels");
    const struct {
        recipe recipe;
        const char *words;
    } cases[] = {
        {{0, 1, 24, .pixels = some}, "no pixels"},
        {{-1, 1, 24, .pixels = some}, "no pixels"},
        {{1, 1, 64, .pixels = some}, "64 bits a pixel"},
        {{1, 1, 8, .pixels = some}, "no palette"},
        {{1, 1, 24, some, .header_size = 16}, "no header of 16 bytes"},
        {{1, 1, 24, some, .compression = RLE8}, "no compression 1 with 24 bits"},
        {{1, 1, 0, some, .compression = WRAPS_JPEG}, "wraps a JPEG"},
        {{1, 1, 32, some, .header_size = 108, BITFIELDS, {0x3FF00000, GREEN, BLUE}}, "0x3FF00000"},
        {{1, 1, 32, some, .header_size = 108, BITFIELDS, {RED, GREEN, 5}}, "0x00000005"},
        {{16000, 16000, 24, .pixels = some}, "cut short"},
        {{16000, 16000, 8, some, PALETTE, .compression = RLE8}, "cut short"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_invalid(bmp_decode, file_of(cases[i].recipe), cases[i].words);
    }
    assert_invalid(bmp_decode, span_of("GIF89a"), "does not begin");
    assert_invalid(bmp_decode, BYTES("BM\0\0\0\0\0\0\0\0\0\0\0\0\x28\0\0\0"), "inside its header");
    assert_refuses(bmp_decode, file_of((recipe){1, INT32_MIN, 24, .pixels = some}),
                   DECODE_TOO_LARGE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(palettes),
        cmocka_unit_test(headers_and_the_order_of_rows),
        cmocka_unit_test(masks_and_alpha),
        cmocka_unit_test(run_lengths),
        cmocka_unit_test(each_fault_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
