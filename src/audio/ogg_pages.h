// Splits an Ogg file into its pages (RFC 3533). Like a decoder, it skips whatever lies between
// them, and any page whose checksum is wrong.
#pragma once

#include "base/span.h"

typedef struct ogg_page {
    bool is_first, is_last; // of its stream
    uint32_t serial;        // the same in every page of a stream
    uint32_t sequence;
    uint64_t granule; // in audio, the frames up to the last packet that ends here
    span lacing;      // the size of each segment. One under 255 bytes ends a packet
    span body;
} ogg_page;

typedef struct ogg_pages {
    span rest;
    uint32_t bad_checksums;
    uint32_t crc_table[256];
} ogg_pages;

void ogg_pages_start(ogg_pages *pages, span file);

// False if there are no more.
bool ogg_pages_next(ogg_pages *pages, ogg_page *page);
