// What the headers of a JPEG file declare: the frame, its tables and its scans (ITU-T T.81).
#pragma once

#include "image/decoder.h"

enum {
    JPEG_BLOCK = 64, // the coefficients of 8 by 8 samples
    JPEG_MAX_COMPONENTS = 4,
    JPEG_MAX_TABLES = 4,
    JPEG_MAX_CODE_BITS = 16,
    JPEG_UNSENT = UINT8_MAX,
};

typedef struct jpeg_huffman {
    span symbols; // in the order of their codes; empty if the table is not defined
    // By a code's length: the first 16-bit prefix that belongs to a longer code, and what to add to
    // a code to get its symbol's index.
    uint32_t limit[JPEG_MAX_CODE_BITS + 1];
    uint32_t offset[JPEG_MAX_CODE_BITS + 1];
} jpeg_huffman;

typedef struct jpeg_component {
    uint32_t id, quantization_table;
    uint32_t across, down;       // its blocks in an MCU, the unit in which scans interleave
    uint8_t low_bit[JPEG_BLOCK]; // the lowest bit sent of each coefficient, or JPEG_UNSENT
    uint64_t *nonzero;           // progressive: for each block, a bit for each AC coefficient
} jpeg_component;

typedef struct jpeg_frame {
    uint32_t width, height; // 0 before the frame's header
    bool is_progressive;
    uint32_t component_count;
    jpeg_component components[JPEG_MAX_COMPONENTS];
    uint32_t max_across, max_down;
    uint32_t restart_interval;               // in MCUs; 0 for none
    uint32_t dc_quantizers[JPEG_MAX_TABLES]; // at least 1, or 0 if the table is not defined
    jpeg_huffman dc_tables[JPEG_MAX_TABLES], ac_tables[JPEG_MAX_TABLES];
} jpeg_frame;

// A sequential scan sends all of each block. A progressive one sends a band of coefficients, either
// down to `low_bit` for the first time, or that one bit more.
typedef struct jpeg_scan {
    uint32_t component_count;
    jpeg_component *components[JPEG_MAX_COMPONENTS];
    const jpeg_huffman *dc[JPEG_MAX_COMPONENTS], *ac[JPEG_MAX_COMPONENTS];
    int dc_limits[JPEG_MAX_COMPONENTS]; // the largest DC value that fits in 16 bits once scaled
    uint32_t first, last, low_bit;
    bool refines;
} jpeg_scan;

// Each takes the data of one segment, and refuses whatever stb_image could not read safely.
bool jpeg_read_frame_header(decoder *d, jpeg_frame *f, span data);
bool jpeg_read_quantization_tables(decoder *d, jpeg_frame *f, span data);
bool jpeg_read_huffman_tables(decoder *d, jpeg_frame *f, span data);
bool jpeg_read_scan_header(decoder *d, jpeg_frame *f, span data, jpeg_scan *s);
