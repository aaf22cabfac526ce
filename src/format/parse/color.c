#include "format/parse/color.h"

#include <string.h>

#include "format/document/parse_notes.h"
#include "format/parse/elements.h"
#include "format/parse/line_shape.h"

enum { CHANNEL_COUNT = 3 };

static const char *const channel_names[CHANNEL_COUNT] = {"red", "green", "blue"};

static bool has_only(span s, const char *characters) {
    while (s.length > 0 && strchr(characters, *s.start)) {
        span_take(&s, 1);
    }
    return s.length == 0;
}

// "#DC6400", "0xDC6400", "DC6400" or "#D60".
static bool read_hexadecimal(span s, uint32_t *rgb) {
    const bool has_hash = span_take_char(&s, '#');
    if (span_starts_with(s, "0x") || span_starts_with(s, "0X")) {
        span_take(&s, 2);
    }
    if (has_hash && s.length == 3 && span_hex_to_u32(s, rgb)) {
        *rgb = 0x11 * ((*rgb & 0xF00) << 8 | (*rgb & 0xF0) << 4 | (*rgb & 0xF));
        return true;
    }
    return s.length == 6 && span_hex_to_u32(s, rgb);
}

// Three numbers with something other than commas between them, as in "1;2;3" or "rgb(1 2 3)".
static bool read_loosely(span s, uint32_t *rgb) {
    if (span_starts_with(s, "rgb")) {
        span_take(&s, 3);
    }
    int count = 0;
    for (*rgb = 0; s.length > 0;) {
        uint32_t channel;
        if (span_to_u32(span_take_digits(&s), &channel)) {
            *rgb = *rgb << 8 | channel;
            count += channel <= 255 ? 1 : CHANNEL_COUNT + 1;
        } else if (!strchr(" \t,;:./()[]{}\"'", *span_take(&s, 1).start)) {
            return false;
        }
    }
    return count == CHANNEL_COUNT;
}

static void advise_on_syntax(diag *d, span value, span channel) {
    uint32_t rgb;
    if (read_hexadecimal(value, &rgb) || read_loosely(value, &rgb)) {
        advise(d, "write %u,%u,%u: three decimal numbers, with commas", rgb >> 16, rgb >> 8 & 255,
               rgb & 255);
    } else if (span_has_any(channel, "#")) {
        elements_advise_on_comment(d, "a comment needs a line of its own");
    } else if (span_has_any(channel, "Oo") && has_only(channel, "Oo0123456789")) {
        advise(d, "this has the letter O: write the digit 0 (zero)");
    } else if (span_starts_with(channel, "-") || span_starts_with(channel, "+")) {
        advise(d, "use a number from 0 to 255, without a sign");
    } else {
        advise(d, "write red, green and blue from 0 to 255, as in 220,100,0");
    }
}

// colour = channel ',' channel ',' channel
// channel = blank* digit+ blank*
static bool split_channels(diag *d, place value, span channels[CHANNEL_COUNT]) {
    span rest = value.at;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        uint32_t number;
        const span channel = channels[i] = span_trim(span_take_field(&rest, ','));
        if (span_to_u32(channel, &number)) {
            continue;
        }
        if (channel.length == 0) {
            diagnose(d, RULE_COLOR_SYNTAX, place_at(value, channel), "%s is missing",
                     channel_names[i]);
        } else if (color_is_word(value.at)) {
            diagnose(d, RULE_COLOR_SYNTAX, value, "'%.*s' is not a colour", SPAN_ARGS(value.at));
        } else {
            diagnose(d, RULE_COLOR_SYNTAX, place_at(value, channel),
                     "%s is '%.*s', which is not a decimal number", channel_names[i],
                     SPAN_ARGS(channel));
        }
        advise_on_syntax(d, value.at, channel);
        return false;
    }
    const span tail = span_trim(span_between(span_end(channels[2]), span_end(value.at)));
    if (tail.length > 0) {
        diagnose(d, RULE_COLOR_SYNTAX, place_at(value, rest.length > 0 ? span_trim(rest) : tail),
                 rest.length > 0 ? "the colour goes on after blue" : "the colour ends in a comma");
        advise(d, "a colour is three numbers: delete '%.*s'", SPAN_ARGS(tail));
    }
    return tail.length == 0;
}

static void check_spaces(loader *l, place value, const span channels[CHANNEL_COUNT]) {
    if (!span_has_any(value.at, " \t")) {
        return;
    }
    text tight = {.storage = l->scratch};
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        text_add(&tight, span_of(i > 0 ? "," : ""));
        text_add(&tight, channels[i]);
    }
    span rest = value.at;
    span_take_word(&rest);
    diagnose(&l->diag, RULE_COLOR_SPACES, place_at(value, span_take_blanks(&rest)),
             "the colour has spaces in it");
    advise(&l->diag, "write %.*s", SPAN_ARGS(text_span(&tight)));
    fixes_offer(&l->fixes, &l->diag, FIX_REPLACE, value, text_span(&tight));
}

bool color_is_word(span value) {
    uint32_t rgb;
    return !span_has_any(value, ",#0123456789") && !read_hexadecimal(value, &rgb);
}

bool color_is_path(span value) {
    span before_comma = span_take_field(&value, ',');
    for (span word; (word = span_take_word(&before_comma)).length > 0 && *word.start != '#';) {
        if (line_shape_is_path(word)) {
            return true;
        }
    }
    return false;
}

bool color_read(loader *l, place value, uint32_t *color) {
    annotate_token(l, value, CUB_TOKEN_COLOR);
    span channels[CHANNEL_COUNT];
    if (color_is_path(value.at)) {
        diagnose(&l->diag, RULE_COLOR_SYNTAX, value, "'%.*s' is a path, not a colour",
                 SPAN_ARGS(value.at));
        advise(&l->diag, "write red, green and blue from 0 to 255, as in 220,100,0");
        return false;
    }
    if (!split_channels(&l->diag, value, channels)) {
        return false;
    }
    check_spaces(l, value, channels);
    bool in_range = true;
    uint32_t rgb = 0;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        uint32_t number = 0;
        span_to_u32(channels[i], &number);
        if (number > 255) {
            diagnose(&l->diag, RULE_COLOR_RANGE, place_at(value, channels[i]),
                     "%s is %.*s, but the largest value is 255", channel_names[i],
                     SPAN_ARGS(channels[i]));
            advise(&l->diag, "use a number from 0 to 255");
            in_range = false;
        }
        rgb = rgb << 8 | number;
    }
    *color = in_range ? rgb : *color;
    return in_range;
}
