#include "image/decoder.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/limits.h"
#include "base/utf8.h"

const char *decoder_guess_format(span bytes) {
    static const char *const signatures[][2] = {
        {"\x89PNG", "PNG"}, {"/* XPM */", "XPM"}, {"\xFF\xD8\xFF", "JPEG"},
        {"GIF8", "GIF"},    {"BM", "BMP"},        {"RIFF", "WebP"},
        {"! XPM2", "XPM2"}, {"!XPM42", "XPM42"},  {"version https://git-lfs", "Git LFS pointer"},
    };
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        if (span_starts_with(bytes, signatures[i][0])) {
            return signatures[i][1];
        }
    }
    span_take(&bytes, 4); // in these, the length of the first box
    if (span_starts_with(bytes, "ftypheic") || span_starts_with(bytes, "ftypavif")) {
        return span_starts_with(bytes, "ftypheic") ? "HEIC" : "AVIF";
    }
    return NULL;
}

const char *decoder_format_article(const char *format) {
    const bool is_initialism = format[1] == '\0' || to_lower(format[1]) != format[1];
    return strchr(is_initialism ? "AEFHILMNORSX" : "AEIOaeio", format[0]) ? "an" : "a";
}

bool decoder_check_size(decoder *d, uint32_t width, uint32_t height) {
    d->outcome.width = width;
    d->outcome.height = height;
    if (MAX(width, height) > LIMIT_TEXTURE_SIDE || (uint64_t)width * height > d->pixels_allowed) {
        d->outcome.result = DECODE_TOO_LARGE;
        return false;
    }
    return true;
}

bool decoder_begin(decoder *d, uint32_t width, uint32_t height, uint64_t max_pixels) {
    if (!decoder_check_size(d, width, height)) {
        return false;
    }
    return !d->storage || (uint64_t)width * height > max_pixels ||
           image_create(&d->picture, d->storage, width, height) || decoder_out_of_memory(d);
}

bool decoder_fail(decoder *d, uint32_t line, const char *format, ...) {
    d->outcome.result = DECODE_INVALID;
    d->outcome.line = line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(d->outcome.message, sizeof d->outcome.message, format, arguments);
    va_end(arguments);
    return false;
}

bool decoder_fail_cut_short(decoder *d) {
    return decoder_fail(d, 0, "the file is cut short");
}

bool decoder_out_of_memory(decoder *d) {
    d->outcome.result = DECODE_NO_MEMORY;
    return false;
}

void decoder_advise(decoder *d, const char *format, ...) {
    const size_t used = strlen(d->outcome.help);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(d->outcome.help + used, sizeof d->outcome.help - used, format, arguments);
    va_end(arguments);
}

short_quote decoder_quote(span bytes) {
    static const char ellipsis[] = "...";
    short_quote q = {{0}};
    for (size_t used = 0; bytes.length > 0;) {
        const span taken = utf8_take(&bytes);
        // A NUL would end the message. Findings escape the other control characters.
        const span character = taken.start[0] == '\0' ? span_of("\\x00") : taken;
        if (used + character.length > sizeof q.text - sizeof ellipsis) {
            memcpy(q.text + used, ellipsis, sizeof ellipsis);
            break;
        }
        memcpy(q.text + used, character.start, character.length);
        used += character.length;
    }
    return q;
}
