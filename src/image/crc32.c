#include "image/crc32.h"

#include "base/macros.h"

#define CRC32_POLYNOMIAL 0xEDB88320u

// A CRC is linear, so only the entries for single bits need the division.
void crc32_prepare(crc32_table *table) {
    uint32_t remainder = 1;
    for (size_t slice = 0; slice < COUNT_OF(table->slices); slice++) {
        uint32_t *entries = table->slices[slice];
        entries[0] = 0;
        for (uint32_t bit = 128; bit > 0; bit >>= 1) {
            remainder = remainder >> 1 ^ (remainder & 1 ? CRC32_POLYNOMIAL : 0);
            for (uint32_t higher = 0; higher < 256; higher += 2 * bit) {
                entries[higher + bit] = entries[higher] ^ remainder;
            }
        }
    }
}

uint32_t crc32_of(const crc32_table *table, span bytes) {
    const uint8_t *b = (const uint8_t *)bytes.start;
    uint32_t crc = UINT32_MAX;
    for (size_t words = bytes.length / 4; words > 0; words--, b += 4) {
        crc ^= b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
        crc = table->slices[3][crc & 0xFF] ^ table->slices[2][crc >> 8 & 0xFF] ^
              table->slices[1][crc >> 16 & 0xFF] ^ table->slices[0][crc >> 24];
    }
    for (size_t i = 0; i < bytes.length % 4; i++) {
        crc = crc >> 8 ^ table->slices[0][(crc ^ b[i]) & 0xFF];
    }
    return ~crc;
}
