#include "image/xpm_color.h"

#include "base/macros.h"
#include "image/x11_colors.h"

// The kinds of display that a definition can cater for, from worst to best. "s" only gives the
// colour a label.
static int rank_of(span word) {
    static const char *const visuals[] = {"s", "m", "g4", "g", "c"};
    for (int rank = 0; rank < (int)COUNT_OF(visuals); rank++) {
        if (span_equals(word, visuals[rank])) {
            return rank;
        }
    }
    return -1;
}

// definition = (visual word+)+
span xpm_color_choose(span definition) {
    span best = {definition.start, 0};
    int best_rank = 0;
    span word = span_take_word(&definition);
    for (int rank = rank_of(word); rank >= 0; rank = rank_of(word)) {
        span name = span_take_word(&definition);
        for (word = span_take_word(&definition); word.length > 0 && rank_of(word) < 0;
             word = span_take_word(&definition)) {
            name = span_between(name.start, span_end(word));
        }
        if (rank > best_rank && name.length > 0) {
            best = name;
            best_rank = rank;
        }
    }
    return best;
}

// hex = 3 channels of 1 to 4 digits each. Some programs write 8 digits; the first six count.
static bool parse_hex(span digits, texel *color) {
    uint32_t value;
    if (digits.length == 8 && span_hex_to_u32(digits, &value)) {
        digits.length = 6;
    }
    const size_t each = digits.length / 3;
    if (digits.length % 3 != 0 || each > 4) {
        return false;
    }
    const uint32_t largest = (1u << 4 * each) - 1;
    *color = 0;
    for (int channel = 0; channel < 3; channel++) {
        if (!span_hex_to_u32(span_take(&digits, each), &value)) {
            return false;
        }
        *color = *color << 8 | (value * 255 + largest / 2) / largest;
    }
    return true;
}

bool xpm_color_parse(span name, texel *color) {
    // Some converters put a # before whatever they write, None included.
    const bool hex = span_take_char(&name, '#');
    if (span_equals_any_case(name, "none") || span_equals_any_case(name, "transparent")) {
        *color = TEXEL_TRANSPARENT;
        return true;
    }
    return hex ? parse_hex(name, color) : x11_color(name, color);
}
