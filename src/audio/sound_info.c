#include "audio/sound_info.h"

#include <stdarg.h>
#include <stdio.h>

// The header of a plain WAV file. The playground holds this much of each sound: see web/build.js.
enum { FIRST_READ_BYTES = 44 };

bool sound_inspect(arena *scratch, const cub_reader *reader, const char *path, size_t size,
                   sound_parser *parse, sound_info *info) {
    for (size_t length = MIN(size, FIRST_READ_BYTES);;) {
        char *start = arena_alloc(scratch, length, 1);
        const bool was_read = start && reader->read(reader->context, path, start, length);
        *info = (sound_info){0};
        const size_t wanted = was_read ? parse((span){start, length}, size, info) : 0;
        arena_free(scratch, start);
        if (wanted == 0) {
            return was_read;
        }
        // A cub_reader always reads from the start, so small steps would take quadratic time.
        length = MIN(MAX(wanted, 4 * length), size);
    }
}

bool sound_fault(sound_info *info, const char *format, ...) {
    if (!info->fault[0]) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(info->fault, sizeof info->fault, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool sound_check_format(sound_info *info, uint32_t channels, uint32_t rate) {
    if (channels == 0 || channels > CUB_MAX_CHANNELS) {
        return sound_fault(info, "has %u channels, but only 1 to %d can be played", channels,
                           CUB_MAX_CHANNELS);
    }
    if (rate == 0 || rate > CUB_HIGHEST_SAMPLE_RATE) {
        return sound_fault(info, "has a sample rate of %u Hz, which cannot be played", rate);
    }
    return true;
}
