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

// hex = 3 channels of 1 to 4 digits each. A fourth channel, alpha, is ignored.
static bool parse_hex(span digits, texel *color) {
    const size_t channels = digits.length % 3 == 0 ? 3 : 4;
    const size_t each = digits.length / channels;
    if (digits.length % channels != 0 || each > 4) {
        return false;
    }
    const uint32_t largest = (1u << 4 * each) - 1;
    uint32_t value;
    *color = 0;
    for (int channel = 0; channel < 3; channel++) {
        if (!span_hex_to_u32(span_take(&digits, each), &value)) {
            return false;
        }
        *color = *color << 8 | (value * 255 + largest / 2) / largest;
    }
    return digits.length == 0 || span_hex_to_u32(digits, &value);
}

// channel = digit+ "%"?   (0 to 255, or 0% to 100%)
static bool take_channel(span *rest, uint32_t *value) {
    span_take_blanks(rest);
    const bool is_number = span_to_u32(span_take_digits(rest), value);
    const uint32_t largest = span_take_char(rest, '%') ? 100 : 255;
    span_take_blanks(rest);
    if (!is_number || *value > largest) {
        return false;
    }
    *value = *value * 255 / largest;
    return true;
}

// function = "gray(" channel ")" | "s"? "rgb(" channel "," channel "," channel ")"
static bool parse_function(span rest, texel *color) {
    const span name = span_take_field(&rest, '(');
    uint32_t red = 0, green = 0, blue = 0;
    bool parsed = take_channel(&rest, &red);
    if (span_equals_any_case(name, "gray")) {
        green = blue = red;
    } else {
        parsed = parsed &&
                 (span_equals_any_case(name, "rgb") || span_equals_any_case(name, "srgb")) &&
                 span_take_char(&rest, ',') && take_channel(&rest, &green) &&
                 span_take_char(&rest, ',') && take_channel(&rest, &blue);
    }
    *color = red << 16 | green << 8 | blue;
    return parsed && span_equals(rest, ")");
}

// XPM's own word for no colour, and ImageMagick's words that are not X11's.
static bool parse_keyword(span name, texel *color) {
    static const struct {
        const char *name;
        texel color;
    } keywords[] = {
        {"none", TEXEL_TRANSPARENT},   {"transparent", TEXEL_TRANSPARENT},
        {"freeze", TEXEL_TRANSPARENT}, {"matte", TEXEL_TRANSPARENT},
        {"opaque", 0x000000},          {"fractal", 0x808080},
    };
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (span_equals_any_case(name, keywords[i].name)) {
            *color = keywords[i].color;
            return true;
        }
    }
    return false;
}

bool xpm_color_parse(span name, texel *color) {
    if (span_take_char(&name, '#')) {
        // Some converters put a # before whatever they write, None included.
        return parse_hex(name, color) || parse_keyword(name, color);
    }
    return x11_color(name, color) || parse_keyword(name, color) || parse_function(name, color);
}
