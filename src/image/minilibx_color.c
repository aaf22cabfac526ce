#include "image/minilibx_color.h"

#include <stdlib.h>

#include "base/macros.h"
#include "image/x11_colors.h"

// X11's names with a space, cut to two words. MiniLibX knows no other way to space a name.
// clang-format off
static const char *const two_word_names[] = {
    "alice blue", "antique white", "blanched almond", "blue violet", "cadet blue",
    "cornflower blue", "dark blue", "dark cyan", "dark goldenrod", "dark gray", "dark green",
    "dark grey", "dark khaki", "dark magenta", "dark olive", "dark orange", "dark orchid",
    "dark red", "dark salmon", "dark sea", "dark slate", "dark turquoise", "dark violet",
    "deep pink", "deep sky", "dim gray", "dim grey", "dodger blue", "floral white", "forest green",
    "ghost white", "green yellow", "hot pink", "indian red", "lavender blush", "lawn green",
    "lemon chiffon", "light blue", "light coral", "light cyan", "light goldenrod", "light gray",
    "light green", "light grey", "light pink", "light salmon", "light sea", "light sky",
    "light slate", "light steel", "light yellow", "lime green", "medium aquamarine", "medium blue",
    "medium orchid", "medium purple", "medium sea", "medium slate", "medium spring",
    "medium turquoise", "medium violet", "midnight blue", "mint cream", "misty rose",
    "navajo white", "navy blue", "old lace", "olive drab", "orange red", "pale goldenrod",
    "pale green", "pale turquoise", "pale violet", "papaya whip", "peach puff", "powder blue",
    "rosy brown", "royal blue", "saddle brown", "sandy brown", "sea green", "sky blue",
    "slate blue", "slate gray", "slate grey", "spring green", "steel blue", "violet red",
    "white smoke", "yellow green",
};
// clang-format on

static bool words_are(span first, span second, const char *name) {
    const span known = span_of(name);
    const size_t space = first.length;
    if (space + 1 + second.length != known.length || name[space] != ' ') {
        return false;
    }
    for (size_t i = 0; i < space; i++) {
        if (to_lower(first.start[i]) != name[i]) {
            return false;
        }
    }
    return span_equals_any_case(second, name + space + 1);
}

static bool look_up_two_words(span first, span second, texel *color) {
    // Cut short, "light goldenrod yellow" hides the real colour of this name.
    if (words_are(first, second, "light goldenrod")) {
        return x11_color(span_of("light goldenrod yellow"), color);
    }
    for (size_t i = 0; i < COUNT_OF(two_word_names); i++) {
        if (words_are(first, second, two_word_names[i])) {
            return x11_color(span_of(two_word_names[i]), color);
        }
    }
    return false;
}

static bool look_up_word(span word, texel *color) {
    if (span_equals_any_case(word, "none")) {
        *color = TEXEL_TRANSPARENT;
        return true;
    }
    // The numbered slate grays are the only ones that it does not also know as "grey".
    const span stem = {word.start, word.length - 1};
    return !span_ends_with_any_case(stem, "slategrey") && x11_classic_color(word, color);
}

// However many digits there are, they make one long, of which the low 32 bits are kept.
static texel parse_hex(span word) {
    char *end;
    const texel value = (texel)strtoll(word.start + 1, &end, 16);
    if (end > span_end(word)) {
        return 0; // strtoll skipped blanks, and found the next word
    }
    return value == UINT32_MAX ? TEXEL_TRANSPARENT : value; // -1 stands for None
}

// definition = word* "c" word word?   (the rest is ignored)
minilibx_color minilibx_color_parse(span definition) {
    span word;
    do {
        word = span_take_word(&definition);
    } while (word.length > 0 && !span_equals(word, "c"));
    const span first = span_take_word(&definition);
    const span second = span_take_word(&definition);
    minilibx_color color = {.words = first};
    if (span_starts_with(first, "#")) {
        color.is_known = true;
        color.value = parse_hex(first);
    } else if (second.length > 0) {
        color.words = span_between(first.start, span_end(second));
        color.has_two_words = true;
        color.is_known = look_up_two_words(first, second, &color.value);
    } else if (first.length > 0) {
        color.is_known = look_up_word(first, &color.value);
    }
    return color;
}
