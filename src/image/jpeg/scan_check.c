#include "image/jpeg/scan_check.h"

#include <stdlib.h>
#include <string.h>

#include "image/bytes.h"

enum { MARKER_RST0 = 0xD0, RESTART_MARKERS = 8, MAX_DC_SIZE = 11 };

// The symbol of an AC coefficient is a run of zeros, and then the size of a value in bits. With a
// size of 0, the longest run means 16 zeros, and any other ends the block.
enum { LONGEST_RUN = 15 };

// In the data, a byte 0xFF is followed by 0. Anything else after it is a marker.
typedef struct bit_reader {
    const uint8_t *next, *end;
    uint64_t bits; // from the top down
    int count;     // of those; below 0 once more have been taken than the data has
    bool is_invalid;
    int dc[JPEG_MAX_COMPONENTS]; // the latest value
    uint32_t empty_blocks; // progressive: how many more blocks have no new coefficient in the band
} bit_reader;

static void refill(bit_reader *r) {
    while (r->count >= 0 && r->count <= 56 && r->next < r->end) {
        const uint8_t byte = *r->next;
        if (byte == 0xFF && (r->end - r->next < 2 || r->next[1] != 0)) {
            return;
        }
        r->next += byte == 0xFF ? 2 : 1;
        r->bits |= (uint64_t)byte << (56 - r->count);
        r->count += 8;
    }
}

static inline uint32_t peek_16_bits(bit_reader *r) {
    if (r->count < 16) {
        refill(r);
    }
    return (uint32_t)(r->bits >> 48);
}

// At most 16.
static inline uint32_t take_bits(bit_reader *r, uint32_t count) {
    const uint32_t value = peek_16_bits(r) >> (16 - count);
    r->bits <<= count;
    r->count -= (int)count;
    return value;
}

static inline uint32_t take_symbol(bit_reader *r, const jpeg_huffman *h) {
    const uint32_t prefix = peek_16_bits(r);
    for (uint32_t length = 1; length <= JPEG_MAX_CODE_BITS; length++) {
        if (prefix < h->limit[length]) {
            return (uint8_t)h->symbols.start[take_bits(r, length) + h->offset[length]];
        }
    }
    r->is_invalid = true;
    return 0;
}

// A DC value is sent as its difference from the one before. Some versions of stb_image refuse one
// that overflows, and the verdict must not depend on the version.
static void skip_dc(bit_reader *r, const jpeg_scan *s, size_t component) {
    if (s->refines) {
        take_bits(r, 1);
        return;
    }
    const uint32_t symbol = take_symbol(r, s->dc[component]), size = MIN(symbol, MAX_DC_SIZE);
    const int bits = (int)take_bits(r, size), range = 1 << size;
    r->dc[component] += bits >= range / 2 ? bits : bits - range + 1;
    r->is_invalid |= symbol > MAX_DC_SIZE || abs(r->dc[component]) > s->dc_limits[component];
}

// The first pass over a band. `nonzero` is NULL in a sequential file, which has no other.
static void skip_ac(bit_reader *r, const jpeg_scan *s, const jpeg_huffman *h, uint64_t *nonzero) {
    if (r->empty_blocks > 0) {
        r->empty_blocks--;
        return;
    }
    for (uint32_t k = MAX(s->first, 1); k <= s->last; k++) {
        const uint32_t symbol = take_symbol(r, h), run = symbol >> 4, size = symbol & 0xF;
        if (size == 0 && run < LONGEST_RUN) {
            r->empty_blocks = nonzero ? (1u << run) + take_bits(r, run) - 1 : 0;
            return;
        }
        k += run;
        take_bits(r, size);
        if (size > 0 && (k > s->last || size + s->low_bit > 14)) {
            r->is_invalid = true;
        } else if (size > 0 && nonzero) {
            *nonzero |= (uint64_t)1 << k;
        }
    }
}

// Passes `zeros` coefficients that are still zero, and returns the place of the next such one.
// Each of the others on the way has one correction bit.
static uint32_t skip_corrections(bit_reader *r, uint64_t nonzero, uint32_t k, uint32_t last,
                                 uint32_t zeros) {
    for (; k <= last; k++) {
        if (nonzero >> k & 1) {
            take_bits(r, 1);
        } else if (zeros-- == 0) {
            break;
        }
    }
    return k;
}

static void skip_ac_refinement(bit_reader *r, const jpeg_scan *s, const jpeg_huffman *h,
                               uint64_t *nonzero) {
    uint32_t k = s->first;
    for (; r->empty_blocks == 0 && k <= s->last; k++) {
        const uint32_t symbol = take_symbol(r, h), run = symbol >> 4, size = symbol & 0xF;
        if (size == 0 && run < LONGEST_RUN) {
            r->empty_blocks = (1u << run) + take_bits(r, run);
            break;
        }
        take_bits(r, size); // the sign
        k = skip_corrections(r, *nonzero, k, s->last, run);
        if (size > 1 || (size == 1 && k > s->last)) {
            r->is_invalid = true;
        } else if (size == 1) {
            *nonzero |= (uint64_t)1 << k;
        }
    }
    if (r->empty_blocks > 0) {
        skip_corrections(r, *nonzero, k, s->last, JPEG_BLOCK);
        r->empty_blocks--;
    }
}

// In a scan of one component, an MCU is one block.
static void skip_mcu(bit_reader *r, const jpeg_scan *s, size_t mcu) {
    for (size_t i = 0; i < s->component_count; i++) {
        const jpeg_component *c = s->components[i];
        const uint32_t blocks = s->component_count == 1 ? 1 : c->across * c->down;
        for (uint32_t block = 0; block < blocks; block++) {
            if (s->first == 0) {
                skip_dc(r, s, i);
            }
            if (s->last > 0 && s->refines) {
                skip_ac_refinement(r, s, s->ac[i], &c->nonzero[mcu]);
            } else if (s->last > 0) {
                skip_ac(r, s, s->ac[i], s->first > 0 ? &c->nonzero[mcu] : NULL);
            }
        }
    }
}

static size_t count_mcus(const jpeg_frame *f, const jpeg_scan *s) {
    const bool is_alone = s->component_count == 1;
    const uint32_t width = 8 * f->max_across / (is_alone ? s->components[0]->across : 1);
    const uint32_t height = 8 * f->max_down / (is_alone ? s->components[0]->down : 1);
    return (size_t)((f->width + width - 1) / width) * ((f->height + height - 1) / height);
}

// Takes the data of the MCUs from `first` up to `end`.
static bool take_interval(decoder *d, const jpeg_scan *s, size_t first, size_t end, span *rest,
                          span *data) {
    const uint8_t *start = (const uint8_t *)rest->start;
    bit_reader r = {.next = start, .end = start + rest->length};
    for (size_t mcu = first; mcu < end; mcu++) {
        skip_mcu(&r, s, mcu);
        if (r.count < 0 || r.is_invalid) {
            return r.end - r.next < 2
                       ? decoder_fail_cut_short(d)
                       : decoder_fail(d, 0, "its compressed pixels are damaged, or too few");
        }
    }
    for (; r.count >= 8; r.count -= 8) { // give back the bytes that were read ahead
        r.next -= r.next - start >= 2 && r.next[-1] == 0 && r.next[-2] == 0xFF ? 2 : 1;
    }
    *data = span_take(rest, (size_t)(r.next - start));
    return true;
}

uint32_t jpeg_take_marker(span *rest) {
    while (rest->length > 0) {
        span_take_field(rest, '\xFF');
        const uint32_t code = bytes_at(*rest, 0);
        if (code != 0 && code != 0xFF) {
            span_take(rest, 1);
            return code;
        }
    }
    return 0;
}

bool jpeg_check_scan(decoder *d, const jpeg_frame *f, const jpeg_scan *s, arena *memory, span *rest,
                     char *copy, size_t *copied) {
    const size_t count = count_mcus(f, s);
    jpeg_component *c = s->components[0];
    // A scan of DC came first, and showed that the file is long enough for so many blocks.
    if (s->first > 0 && !c->nonzero) {
        c->nonzero = arena_alloc_zeroed(memory, count, sizeof *c->nonzero);
        if (!c->nonzero) {
            return decoder_out_of_memory(d);
        }
    }
    const size_t interval = f->restart_interval > 0 ? f->restart_interval : count;
    for (size_t first = 0; first < count; first += interval) {
        if (first > 0) {
            const uint32_t marker = jpeg_take_marker(rest);
            if (marker != MARKER_RST0 + (first / interval - 1) % RESTART_MARKERS) {
                return marker == 0 ? decoder_fail_cut_short(d)
                                   : decoder_fail(d, 0, "a part of its pixels is missing");
            }
            copy[(*copied)++] = '\xFF';
            copy[(*copied)++] = (char)marker;
        }
        span data = {0};
        if (!take_interval(d, s, first, MIN(first + interval, count), rest, &data)) {
            return false;
        }
        memcpy(copy + *copied, data.start, data.length);
        *copied += data.length;
    }
    return true;
}
