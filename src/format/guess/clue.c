#include "format/guess/clue.h"

#include <string.h>

#include "base/path.h"
#include "format/guess/picture_in_value.h"
#include "format/parse/line_shape.h"
#include "format/parse/textures.h"

// The words that authors use for each role, in identifiers and in the names of files. A word of up
// to three letters must match exactly, and a longer one may be the start of another.
static const char *const role_words[ROLE_NONE][10] = {
    [ROLE_NORTH] = {"n", "no", "north"},
    [ROLE_SOUTH] = {"s", "so", "south"},
    [ROLE_WEST] = {"w", "we", "west"},
    [ROLE_EAST] = {"e", "ea", "east"},
    [ROLE_FLOOR] = {"f", "fl", "ft", "flr", "floor", "ground"},
    [ROLE_CEILING] = {"c", "ce", "ct", "cl", "ceil", "roof"},
    [ROLE_WALL] = {"wa", "wl", "wall"},
    [ROLE_DOOR] = {"d", "do", "dr", "dt", "door", "gate"},
    [ROLE_SKY] = {"sk", "sb", "sky", "skybox", "skydome"},
    [ROLE_SPRITE] = {"sp", "spr", "sprite", "obj", "object", "it", "item", "en", "enemy", "mob"},
    [ROLE_TEXTURE] = {"t", "tx", "tex", "text", "img", "tile"},
};

static span take_letters(span *s) {
    size_t count = 0;
    while (count < s->length && is_letter(s->start[count])) {
        count++;
    }
    return span_take(s, count);
}

static role role_of_word(span word) {
    for (role r = 0; r < ROLE_NONE; r++) {
        for (size_t i = 0; i < COUNT_OF(role_words[r]) && role_words[r][i]; i++) {
            const size_t length = strlen(role_words[r][i]);
            const span start = {word.start, length > 3 ? MIN(length, word.length) : word.length};
            if (span_equals_any_case(start, role_words[r][i])) {
                return r;
            }
        }
    }
    return ROLE_NONE;
}

// The first word that has a role decides, as in FLOOR_TEXTURE and TEX_FLOOR. `shortest` leaves out
// the abbreviations.
static role role_of_words(span name, size_t shortest) {
    role found = ROLE_NONE;
    while (name.length > 0 && found >= ROLE_TEXTURE) {
        const span word = take_letters(&name);
        found = word.length >= shortest ? MIN(found, role_of_word(word)) : found;
        span_take(&name, 1);
    }
    return found;
}

static span file_name(const clue *c) {
    return path_name(pictures_first_path(c->value.at));
}

char clue_file_initial(const clue *c) {
    const span name = file_name(c);
    return name.length > 0 ? to_lower(*name.start) : '\0';
}

// Splits NO./north.xpm and F:1,2,3, and takes the sign off FLOOR: and FLOOR =.
static void split(place whole, clue *c) {
    span rest = whole.at;
    span word = span_take_word(&rest);
    size_t length = 0;
    while (length < word.length &&
           (is_letter(word.start[length]) || is_digit(word.start[length]))) {
        length++;
    }
    span joined = span_between(word.start + length, span_end(whole.at));
    if (length > 0 && length < word.length && strchr(":=.", *joined.start) &&
        (*joined.start != '.' || joined.length > 2)) {
        word.length = length;
        rest = joined;
    } else if (word.length > 2 && span_ends_with(word, ":") && !span_ends_with(word, "_:")) {
        word.length--;
    }
    rest = span_trim(rest);
    if (span_starts_with(rest, ":") || span_starts_with(rest, "=")) {
        span_take(&rest, 1);
    }
    c->identifier = place_at(whole, word);
    c->value = place_at(whole, span_trim(rest));
}

// The forms are "2", "W2", "Wa", "WALL_X" and "TEX 2". Returns what stands before the character.
static span find_character(clue *c) {
    const span name = c->identifier.at;
    span rest = c->value.at;
    const span word = span_take_word(&rest);
    if (word.length == 1 && span_trim(rest).length > 0) {
        c->character = (uint8_t)*word.start;
        c->value.at = span_trim(rest);
        return name;
    }
    rest = name;
    span prefix = take_letters(&rest);
    if (name.length == 1) {
        c->character = (uint8_t)*name.start;
    } else if (name.length == 2 && prefix.length == 2 && to_lower(*name.start) != *name.start &&
               to_lower(name.start[1]) == name.start[1]) {
        c->character = (uint8_t)name.start[1];
        prefix.length = 1;
    } else if (rest.length == 1) {
        c->character = (uint8_t)*rest.start;
    } else if (rest.length >= 2 && *rest.start == '_' &&
               (rest.length == 2 || rest.start[2] == '_')) {
        c->character = (uint8_t)rest.start[1];
    }
    return c->character && name.length > 1 ? prefix : name;
}

clue clue_read(place whole) {
    clue c = {0};
    split(whole, &c);
    const span name = c.identifier.at;
    const span prefix = find_character(&c);
    if (line_shape_ends_in_extension(file_name(&c)) && !textures_is_path(file_name(&c))) {
        return (clue){c.identifier, c.value, .role = ROLE_OTHER_FILE};
    }
    c.role = role_of_words(prefix, 1);
    c.is_for_one = c.character && prefix.length == 1 && name.length > 1;
    // W2 is a wall and S2 a sprite, but W_2 and S_2 are sides of one. E2 may be anything.
    if (c.is_for_one && c.role < ROLE_FLOOR && name.start[1] != '_') {
        c.role = c.role == ROLE_WEST ? ROLE_WALL : c.role == ROLE_SOUTH ? ROLE_SPRITE : ROLE_NONE;
    }
    const role of_file = role_of_words(file_name(&c), 3);
    if (c.role >= ROLE_TEXTURE && of_file >= ROLE_FLOOR && of_file < ROLE_TEXTURE) {
        c.role = of_file;
        c.is_for_one = c.character != 0;
    }
    return c;
}
