#include "base/lookalike.h"

#include "base/utf8.h"

// The full-width forms are in the order of ASCII.
enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };

// In order of code point.
static const struct {
    int32_t first, last;
    lookalike is;
} ranges[] = {
    {0x00A0, 0x00A0, {LOOKALIKE_NO_BREAK_SPACE, ' '}},
    {0x00AB, 0x00AB, {LOOKALIKE_ANGLE_QUOTE, '"'}},
    {0x00AD, 0x00AD, {LOOKALIKE_OTHER_INVISIBLE, '\0'}}, // soft hyphen
    {0x00BB, 0x00BB, {LOOKALIKE_ANGLE_QUOTE, '"'}},
    {0x0391, 0x0391, {LOOKALIKE_LETTER, 'A'}}, // Greek
    {0x0395, 0x0395, {LOOKALIKE_LETTER, 'E'}},
    {0x039D, 0x039D, {LOOKALIKE_LETTER, 'N'}},
    {0x039F, 0x039F, {LOOKALIKE_LETTER, 'O'}},
    {0x0410, 0x0410, {LOOKALIKE_LETTER, 'A'}}, // Cyrillic
    {0x0415, 0x0415, {LOOKALIKE_LETTER, 'E'}},
    {0x041E, 0x041E, {LOOKALIKE_LETTER, 'O'}},
    {0x0421, 0x0421, {LOOKALIKE_LETTER, 'C'}},
    {0x2000, 0x200A, {LOOKALIKE_OTHER_SPACE, ' '}},
    {0x200B, 0x200B, {LOOKALIKE_ZERO_WIDTH_SPACE, '\0'}},
    {0x200C, 0x200F, {LOOKALIKE_OTHER_INVISIBLE, '\0'}}, // joiners and direction marks
    {0x2010, 0x2013, {LOOKALIKE_DASH, '-'}},
    {0x2018, 0x201B, {LOOKALIKE_CURLY_QUOTE, '\''}},
    {0x201C, 0x201F, {LOOKALIKE_CURLY_QUOTE, '"'}},
    {0x202A, 0x202E, {LOOKALIKE_OTHER_INVISIBLE, '\0'}}, // direction overrides
    {0x202F, 0x202F, {LOOKALIKE_NARROW_SPACE, ' '}},
    {0x205F, 0x205F, {LOOKALIKE_OTHER_SPACE, ' '}},
    {0x2060, 0x2069, {LOOKALIKE_OTHER_INVISIBLE, '\0'}}, // word joiner and direction isolates
    {0x2212, 0x2212, {LOOKALIKE_DASH, '-'}},
    {0x3000, 0x3000, {LOOKALIKE_OTHER_SPACE, ' '}},
    {0x3001, 0x3001, {LOOKALIKE_FULL_WIDTH, ','}},
    {0xFE00, 0xFE0F, {LOOKALIKE_OTHER_INVISIBLE, '\0'}}, // variation selectors
    {0xFEFF, 0xFEFF, {LOOKALIKE_ZERO_WIDTH_SPACE, '\0'}},
};

static const struct {
    const char *name, *remedy;
} kinds[LOOKALIKE_NONE] = {
    [LOOKALIKE_NO_BREAK_SPACE] = {"a no-break space", "type a plain space in its place"},
    [LOOKALIKE_NARROW_SPACE] = {"a narrow no-break space", "type a plain space in its place"},
    [LOOKALIKE_OTHER_SPACE] = {"a typographic space", "type a plain space in its place"},
    [LOOKALIKE_ZERO_WIDTH_SPACE] = {"a zero-width space", "delete it"},
    [LOOKALIKE_OTHER_INVISIBLE] = {"an invisible character", "delete it"},
    [LOOKALIKE_CURLY_QUOTE] = {"a curly quote", "type straight quotes"},
    [LOOKALIKE_ANGLE_QUOTE] = {"an angle quote", "type straight quotes"},
    [LOOKALIKE_DASH] = {"a typographic dash", "type a plain hyphen (-) in its place"},
    [LOOKALIKE_FULL_WIDTH] = {"a full-width character", "type its ASCII form"},
    [LOOKALIKE_LETTER] = {"a Greek or Cyrillic letter", "type the Latin letter in its place"},
};

lookalike lookalike_of(span character) {
    const int32_t code = utf8_code(character);
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST) {
        return (lookalike){LOOKALIKE_FULL_WIDTH, (char)(code - FULL_WIDTH_FIRST + '!')};
    }
    for (size_t i = 0; i < COUNT_OF(ranges) && code >= ranges[i].first; i++) {
        if (code <= ranges[i].last) {
            return ranges[i].is;
        }
    }
    return (lookalike){LOOKALIKE_NONE, *character.start};
}

span lookalike_find(span s) {
    while (s.length > 0) {
        const span character = utf8_take(&s);
        if (character.length > 1 && lookalike_of(character).kind != LOOKALIKE_NONE) {
            return character;
        }
    }
    return s;
}

const char *lookalike_name(lookalike_kind kind) {
    return kinds[kind].name;
}

const char *lookalike_remedy(lookalike_kind kind) {
    return kinds[kind].remedy;
}

void lookalike_add_plain(text *out, span s) {
    for (span found; (found = lookalike_find(s)).length > 0;) {
        const char plain = lookalike_of(found).plain;
        text_add(out, span_between(s.start, found.start));
        text_add_repeated(out, plain, plain != '\0');
        s = span_between(span_end(found), span_end(s));
    }
    text_add(out, s);
}
