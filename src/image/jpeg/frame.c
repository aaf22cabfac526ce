#include "image/jpeg/frame.h"

#include <string.h>

#include "image/bytes.h"

static bool fail_for(decoder *d, const char *what) {
    return decoder_fail(d, 0, "%s is damaged", what);
}

// component = id (across down) quantization_table
static bool read_components(decoder *d, jpeg_frame *f, span data) {
    for (size_t i = 0; i < f->component_count; i++) {
        const span entry = span_take(&data, 3);
        jpeg_component *c = &f->components[i];
        *c = (jpeg_component){bytes_at(entry, 0), bytes_at(entry, 2),
                              .across = bytes_at(entry, 1) >> 4, .down = bytes_at(entry, 1) & 0xF};
        memset(c->low_bit, JPEG_UNSENT, sizeof c->low_bit);
        if (MIN(c->across, c->down) == 0 || MAX(c->across, c->down) > 4 ||
            c->quantization_table >= JPEG_MAX_TABLES) {
            return fail_for(d, "the frame's header");
        }
        f->max_across = MAX(f->max_across, c->across);
        f->max_down = MAX(f->max_down, c->down);
    }
    for (size_t i = 0; i < f->component_count; i++) {
        if (f->max_across % f->components[i].across || f->max_down % f->components[i].down) {
            return decoder_fail(d, 0, "its colours are subsampled by a ratio that is no integer");
        }
    }
    return true;
}

// SOF = precision height width component_count component+
bool jpeg_read_frame_header(decoder *d, jpeg_frame *f, span data) {
    const span fixed_part = span_take(&data, 6);
    const uint32_t precision = bytes_at(fixed_part, 0), count = bytes_at(fixed_part, 5);
    if (f->width > 0 || count == 0 || data.length != 3 * count) {
        return fail_for(d, "the frame's header");
    }
    if (precision != 8) {
        return decoder_fail(d, 0, "it has %u bits a sample, and only 8 are supported", precision);
    }
    if (count == 2 || count > JPEG_MAX_COMPONENTS) {
        return decoder_fail(d, 0, "it has %u colour components, not 1, 3 or 4", count);
    }
    f->height = bytes_big_endian(fixed_part, 1, 2);
    f->width = bytes_big_endian(fixed_part, 3, 2);
    f->component_count = count;
    if (f->width == 0 || f->height == 0) {
        return decoder_fail(d, 0, "its header gives a width or a height of 0");
    }
    return decoder_check_size(d, f->width, f->height) && read_components(d, f, data);
}

// DQT = ((is_16_bit number) value{64})+
bool jpeg_read_quantization_tables(decoder *d, jpeg_frame *f, span data) {
    while (data.length > 0) {
        const uint32_t is_16_bit = bytes_at(data, 0) >> 4, number = bytes_at(data, 0) & 0xF;
        const size_t size = 1 + (1 + is_16_bit) * JPEG_BLOCK;
        const span table = span_take(&data, size);
        if (is_16_bit > 1 || number >= JPEG_MAX_TABLES || table.length < size) {
            return fail_for(d, "a quantization table");
        }
        f->dc_quantizers[number] = MAX(bytes_big_endian(table, 1, 1 + is_16_bit), 1);
    }
    return true;
}

// The codes are canonical: each length's are consecutive, and follow those of the length before.
// stb_image 2.27 writes past its arrays if there are too many, and misreads a 256th.
static bool take_huffman_table(span *data, jpeg_huffman *h) {
    const span counts = span_take(data, JPEG_MAX_CODE_BITS);
    uint32_t code = 0, total = 0;
    for (uint32_t length = 1; length <= JPEG_MAX_CODE_BITS; length++, code <<= 1) {
        h->offset[length] = total - code;
        code += bytes_at(counts, length - 1);
        total += bytes_at(counts, length - 1);
        h->limit[length] = code << (JPEG_MAX_CODE_BITS - length);
        if (code > 1u << length) {
            return false;
        }
    }
    h->symbols = span_take(data, total);
    return counts.length == JPEG_MAX_CODE_BITS && total <= UINT8_MAX && h->symbols.length == total;
}

// DHT = ((is_ac number) count{16} symbol*)+
bool jpeg_read_huffman_tables(decoder *d, jpeg_frame *f, span data) {
    while (data.length > 0) {
        const uint32_t which = bytes_at(span_take(&data, 1), 0);
        const uint32_t is_ac = which >> 4, number = which & 0xF;
        if (is_ac > 1 || number >= JPEG_MAX_TABLES ||
            !take_huffman_table(&data, is_ac ? &f->ac_tables[number] : &f->dc_tables[number])) {
            return fail_for(d, "a Huffman table");
        }
    }
    return true;
}

// band = first last (high_bit low_bit)
static bool read_band(const jpeg_frame *f, span band, jpeg_scan *s) {
    const uint32_t high_bit = bytes_at(band, 2) >> 4;
    s->first = bytes_at(band, 0);
    s->last = f->is_progressive ? bytes_at(band, 1) : JPEG_BLOCK - 1;
    s->low_bit = bytes_at(band, 2) & 0xF;
    s->refines = high_bit > 0;
    if (!f->is_progressive) {
        return s->first == 0 && high_bit == 0 && s->low_bit == 0;
    }
    const bool is_valid =
        s->first == 0 ? s->last == 0
                      : s->first <= s->last && s->last < JPEG_BLOCK && s->component_count == 1;
    return is_valid && MAX(high_bit, s->low_bit) <= 13 &&
           (!s->refines || high_bit == s->low_bit + 1);
}

// Each bit of a coefficient is sent once, from the highest down, and DC comes before AC.
static bool record_band(jpeg_component *c, const jpeg_scan *s) {
    bool follows = s->first == 0 || c->low_bit[0] != JPEG_UNSENT;
    for (uint32_t k = s->first; k <= s->last; k++) {
        follows &= c->low_bit[k] == (s->refines ? s->low_bit + 1 : JPEG_UNSENT);
        c->low_bit[k] = (uint8_t)s->low_bit;
    }
    return follows;
}

static jpeg_component *find_component(jpeg_frame *f, uint32_t id) {
    for (size_t i = 0; i < f->component_count; i++) {
        if (f->components[i].id == id) {
            return &f->components[i];
        }
    }
    return NULL;
}

// SOS = component_count (id (dc_table ac_table))+ band
bool jpeg_read_scan_header(decoder *d, jpeg_frame *f, span data, jpeg_scan *s) {
    *s = (jpeg_scan){.component_count = bytes_at(span_take(&data, 1), 0)};
    const span entries = span_take(&data, 2 * s->component_count);
    if (s->component_count == 0 || s->component_count > f->component_count || data.length != 3 ||
        !read_band(f, data, s)) {
        return fail_for(d, "the header of a scan");
    }
    for (size_t i = 0; i < s->component_count; i++) {
        jpeg_component *c = find_component(f, bytes_at(entries, 2 * i));
        const uint32_t tables = bytes_at(entries, 2 * i + 1), dc = tables >> 4, ac = tables & 0xF;
        if (!c || MAX(dc, ac) >= JPEG_MAX_TABLES || !record_band(c, s)) {
            return fail_for(d, "the header of a scan");
        }
        s->components[i] = c;
        s->dc[i] = &f->dc_tables[dc];
        s->ac[i] = &f->ac_tables[ac];
        const uint32_t quantizer = f->dc_quantizers[c->quantization_table];
        if (quantizer == 0) {
            return decoder_fail(d, 0, "it lacks a quantization table");
        }
        s->dc_limits[i] =
            (int)(f->is_progressive ? (uint32_t)INT16_MAX >> s->low_bit : INT16_MAX / quantizer);
        if ((s->first == 0 && !s->refines && s->dc[i]->symbols.length == 0) ||
            (s->last > 0 && s->ac[i]->symbols.length == 0)) {
            return decoder_fail(d, 0, "it lacks a Huffman table, as frames of a video may");
        }
    }
    return true;
}
