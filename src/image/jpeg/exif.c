#include "image/jpeg/exif.h"

#include "image/bytes.h"

enum { TAG_ORIENTATION = 0x0112, TYPE_LONG = 4, ENTRY_SIZE = 12 };

static uint32_t number_at(span tiff, size_t offset, size_t count) {
    return span_starts_with(tiff, "II") ? bytes_little_endian(tiff, offset, count)
                                        : bytes_big_endian(tiff, offset, count);
}

// exif      = "Exif" 0 0 ("II" | "MM") 42 directory_offset ...
// directory = entry_count (tag type value_count value)*
//
// Only the first directory is the picture's. The second is the thumbnail's.
bool exif_read_orientation(span segment, orientation *o) {
    static const orientation by_value[] = {
        {false, false, false}, {true, false, false}, {true, true, false}, {false, true, false},
        {false, false, true},  {false, true, true},  {true, true, true},  {true, false, true},
    };
    if (!span_starts_with(span_take(&segment, 6), "Exif") || number_at(segment, 2, 2) != 42) {
        return false;
    }
    const size_t directory = number_at(segment, 4, 4);
    const uint32_t count = number_at(segment, directory, 2);
    for (size_t i = 0; i < count; i++) {
        const size_t at = directory + 2 + i * ENTRY_SIZE;
        const size_t value_size = number_at(segment, at + 2, 2) == TYPE_LONG ? 4 : 2;
        const uint32_t value = number_at(segment, at + 8, value_size);
        if (number_at(segment, at, 2) == TAG_ORIENTATION && value >= 1 && value <= 8) {
            *o = by_value[value - 1];
            return true;
        }
    }
    return false;
}
