#include "audio/ogg_pages.h"

#include <string.h>

#include "audio/sound_info.h"

enum { HEADER_BYTES = 27, CHECKSUM_AT = 22, FLAG_FIRST = 2, FLAG_LAST = 4 };
enum { CRC_POLYNOMIAL = 0x04C11DB7 };

// False pages may overlap, so each can cost a checksum of 64 KiB for a few bytes of file.
enum { MAX_BAD_CHECKSUMS = 1000 };

void ogg_pages_start(ogg_pages *pages, span file) {
    *pages = (ogg_pages){.rest = file};
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte << 24;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc << 1 ^ (crc >> 31 ? CRC_POLYNOMIAL : 0);
        }
        pages->crc_table[byte] = crc;
    }
}

static uint32_t crc_add(const ogg_pages *pages, uint32_t crc, span bytes) {
    for (size_t i = 0; i < bytes.length; i++) {
        crc = crc << 8 ^ pages->crc_table[crc >> 24 ^ u8_at(bytes, i)];
    }
    return crc;
}

// The checksum's own four bytes count as zeros.
static bool has_right_checksum(const ogg_pages *pages, span page) {
    const uint32_t stated = u32_at(page, CHECKSUM_AT);
    uint32_t crc = crc_add(pages, 0, span_take(&page, CHECKSUM_AT));
    crc = crc_add(pages, crc, (span){"\0\0\0\0", span_take(&page, 4).length});
    return crc_add(pages, crc, page) == stated;
}

// page = "OggS" 0 flags:1 granule:8 serial:4 sequence:4 checksum:4 count:1 lacing:count body
static bool take_page(ogg_pages *pages, ogg_page *page) {
    span rest = pages->rest;
    const span header = span_take(&rest, HEADER_BYTES);
    if (memcmp(header.start, "OggS\0", 5) != 0) {
        return false;
    }
    const span lacing = span_take(&rest, u8_at(header, 26));
    size_t body_size = 0;
    for (size_t i = 0; i < lacing.length; i++) {
        body_size += u8_at(lacing, i);
    }
    const span body = span_take(&rest, body_size);
    if (lacing.length < u8_at(header, 26) || body.length < body_size ||
        !has_right_checksum(pages, span_between(header.start, rest.start))) {
        pages->bad_checksums++;
        return false;
    }
    *page = (ogg_page){.is_first = u8_at(header, 5) & FLAG_FIRST,
                       .is_last = u8_at(header, 5) & FLAG_LAST,
                       .granule = little_endian(header, 6, 8),
                       .serial = u32_at(header, 14),
                       .sequence = u32_at(header, 18),
                       .lacing = lacing,
                       .body = body};
    pages->rest = rest;
    return true;
}

bool ogg_pages_next(ogg_pages *pages, ogg_page *page) {
    while (pages->rest.length >= HEADER_BYTES && pages->bad_checksums < MAX_BAD_CHECKSUMS) {
        if (take_page(pages, page)) {
            return true;
        }
        span_take(&pages->rest, 1);
    }
    return false;
}
