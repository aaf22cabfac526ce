#include "base/utf8.h"

#include "base/macros.h"

static size_t sequence_length(uint8_t lead) {
    return lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF8 ? 4 : 1;
}

int32_t utf8_code(span character) {
    static const int32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)character.start[0];
    if (lead < 0x80) {
        return lead;
    }
    if (character.length == 1 || character.length != sequence_length(lead)) {
        return UTF8_INVALID;
    }
    int32_t code = lead & (0x7F >> character.length);
    for (size_t i = 1; i < character.length; i++) {
        if ((character.start[i] & 0xC0) != 0x80) {
            return UTF8_INVALID;
        }
        code = code << 6 | (character.start[i] & 0x3F);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < smallest[character.length] || code > 0x10FFFF || surrogate ? UTF8_INVALID : code;
}

span utf8_take(span *s) {
    if (s->length == 0 || (uint8_t)s->start[0] < 0x80) {
        return span_take(s, 1);
    }
    const span promised = {s->start, MIN(sequence_length((uint8_t)s->start[0]), s->length)};
    return span_take(s, utf8_code(promised) == UTF8_INVALID ? 1 : promised.length);
}

bool utf8_is_printable(span character) {
    static const int32_t hidden[][2] = {
        {UTF8_INVALID, 0x1F}, // controls
        {0x7F, 0x9F},         // more controls
        {0x200B, 0x200B},     // zero-width space
        {0x200E, 0x200F},     // direction marks
        {0x2028, 0x202E},     // line separators and direction overrides
        {0x2066, 0x2069},     // direction isolates
        {0xFEFF, 0xFEFF},     // byte order mark
    };
    const int32_t code = utf8_code(character);
    for (size_t i = 0; i < COUNT_OF(hidden); i++) {
        if (code >= hidden[i][0] && code <= hidden[i][1]) {
            return false;
        }
    }
    return true;
}

size_t utf8_length(span s) {
    size_t count = 0;
    while (utf8_take(&s).length > 0) {
        count++;
    }
    return count;
}
