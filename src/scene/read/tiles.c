#include "scene/read/tiles.h"

#include <string.h>

#include "base/spelling.h"
#include "scene/read/properties.h"

enum { DEFAULT_FPS = 8, DEFAULT_RADIUS = 4 * CELL, DEFAULT_WAIT = 4 * CELL };

// In the order of `tile_kind`, from TILE_WALL on.
static const char *const kind_names[] = {"wall", "floor", "door", "sprite"};

typedef struct tile_line {
    loader *loader;
    place kind_at;
    draft draft;
    place given[MOST_PROPERTIES]; // `source` is NULL for a property that the line lacks
    bool has_unknown;
} tile_line;

tile tiles_plain(tile_kind kind) {
    return (tile){.kind = kind, .waits = DEFAULT_WAIT, .size = CELL};
}

bool tiles_claim(loader *l, place where, uint8_t character) {
    const place first = l->declared_at[character];
    if (!first.source) {
        l->declared_at[character] = where;
        return true;
    }
    diagnose(&l->diag, RULE_ELEMENT_DUPLICATE, place_from_start(where), "'%c' is already declared",
             character);
    cite(&l->diag, first, where);
    advise(&l->diag, "keep one of the two, or use another character");
    return false;
}

static size_t index_of(span name) {
    size_t index = 0;
    while (property_at(index) && !span_equals(name, property_at(index)->name)) {
        index++;
    }
    return index;
}

static const place *given(const tile_line *t, const char *name) {
    const place *where = &t->given[index_of(span_of(name))];
    return where->source ? where : NULL;
}

static void advise_choice(diag *d, span typed, const char *const *known, size_t count) {
    const char *meant = spelling_nearest(typed, known, count);
    if (meant) {
        advise(d, "did you mean %s?", meant);
    }
    for (size_t i = 0; i < count && !meant; i++) {
        advise(d, "%s%s", i == 0 ? "use " : i + 1 < count ? ", " : " or ", known[i]);
    }
}

static void reject_property(tile_line *t, place name) {
    const char *known[MOST_PROPERTIES];
    size_t count = 0;
    for (size_t i = 0; property_at(i); i++) {
        if (property_at(i)->kinds & KIND(t->draft.tile.kind)) {
            known[count++] = property_at(i)->name;
        }
    }
    diag *d = &t->loader->diag;
    diagnose(d, RULE_VALUE_INVALID, name, "'%.*s' is not a property of the kind %.*s",
             SPAN_ARGS(name.at), SPAN_ARGS(t->kind_at.at));
    if (textures_is_path(name.at)) {
        advise(d, "write texture=%.*s, with double quotes round a path that has spaces",
               SPAN_ARGS(name.at));
    } else if (span_starts_with(name.at, "#")) {
        advise(d, "a comment needs a line of its own");
    } else {
        advise_choice(d, name.at, known, count);
    }
    t->has_unknown = true;
}

static void read_property(tile_line *t, place name, place value, bool has_value) {
    diag *d = &t->loader->diag;
    const size_t index = index_of(name.at);
    const property *p = property_at(index);
    if (!p || !(p->kinds & KIND(t->draft.tile.kind))) {
        reject_property(t, name);
        return;
    }
    if (t->given[index].source) {
        diagnose(d, RULE_VALUE_INVALID, name, "%s is given twice", p->name);
        advise(d, "keep one of the two");
        return;
    }
    t->given[index] = name;
    if (!p->read && has_value) {
        diagnose(d, RULE_VALUE_INVALID, value, "%s takes no value", p->name);
        advise(d, "write %s alone, or leave it out", p->name);
    } else if (!p->read) {
        *((bool *)&t->draft + p->offset) = true;
    } else if (value.at.length == 0) {
        diagnose(d, RULE_VALUE_INVALID, name, "%s has no value", p->name);
        advise(d, "write %s=%s, for example", p->name, p->example);
    } else {
        p->read(t->loader, &t->draft, p, value);
    }
}

// Takes what follows the `=`. False if a quote is left open.
static bool take_value(span *rest, span *value) {
    span_take_blanks(rest);
    if (!span_take_char(rest, '"')) {
        // In "size= lift=1" the second word is no value.
        span ahead = *rest;
        const span word = span_take_word(&ahead);
        const bool is_next = is_blank(rest->start[-1]) && span_find(word, '=').length > 0;
        *value = span_take(rest, is_next ? 0 : word.length);
        return true;
    }
    const bool closed = span_find(*rest, '"').length > 0;
    *value = span_take_field(rest, '"');
    return closed;
}

// property = name | name '=' word | name '=' '"' anything but '"' '"'
static void read_properties(tile_line *t, span rest) {
    for (span_take_blanks(&rest); rest.length > 0; span_take_blanks(&rest)) {
        span word = rest;
        word = span_take_word(&word);
        const span name = span_take(&rest, span_take_field(&word, '=').length);
        span value = {span_end(name), 0};
        span_take_blanks(&rest);
        const bool has_value = span_take_char(&rest, '=');
        if (has_value && !take_value(&rest, &value)) {
            diagnose(&t->loader->diag, RULE_VALUE_INVALID,
                     place_at(t->kind_at, (span){value.start - 1, 1}), "this quote is not closed");
            advise(&t->loader->diag, "end the value with another \"");
            t->has_unknown = true;
            return;
        }
        read_property(t, place_at(t->kind_at, name), place_at(t->kind_at, value), has_value);
        if (span_starts_with(name, "#")) {
            return;
        }
    }
}

// A property that was not understood may be the very one that seems to be missing.
static void check_complete(const tile_line *t) {
    diag *d = &t->loader->diag;
    for (size_t i = 0; property_at(i) && !t->has_unknown; i++) {
        const property *p = property_at(i);
        if (t->given[i].source && p->needs && !given(t, p->needs)) {
            diagnose(d, RULE_VALUE_INVALID, t->given[i], "%s means nothing without %s", p->name,
                     p->needs);
            advise(d, "add %s=%s, for example", p->needs,
                   property_at(index_of(span_of(p->needs)))->example);
        }
    }
    if (t->draft.tile.kind == TILE_SPRITE && !given(t, "texture") && !t->has_unknown) {
        diagnose(d, RULE_VALUE_INVALID, t->kind_at, "the kind %.*s needs a texture",
                 SPAN_ARGS(t->kind_at.at));
        advise(d, "add texture=FILE.png");
    }
}

static void cut_pictures(tile_line *t) {
    const draft *d = &t->draft;
    bool any_animated = false;
    for (size_t i = 0; i < d->picture_count; i++) {
        const struct pending_picture *p = &d->pictures[i];
        any_animated |= p->animated;
        *p->into = textures_cut(t->loader, &p->file, p->animated ? d->frames : 1, d->fps);
    }
    if (d->frames > 1 && !any_animated && !t->has_unknown && d->tile.kind != TILE_SPRITE &&
        !given(t, "texture")) {
        diagnose(&t->loader->diag, RULE_VALUE_INVALID, *given(t, "frames"),
                 "there is no picture to cut into frames");
        advise(&t->loader->diag, "add %s=FILE.png", d->tile.kind == TILE_FLOOR ? "floor" : "texture");
    }
}

static bool check_character(diag *d, place character) {
    const char c = *character.at.start;
    if (character.at.length > 1 || c <= ' ' || c > '~') {
        diagnose(d, RULE_VALUE_INVALID, character, "'%.*s' is not one ASCII character",
                 SPAN_ARGS(character.at));
        advise(d, "write the character, its kind and its properties: TILE 2 wall texture=a.png");
        return false;
    }
    if (strchr("NSEW", c)) {
        diagnose(d, RULE_VALUE_INVALID, character, "%c is always the player", c);
        advise(d, "use another character");
        return false;
    }
    return true;
}

// TILE_UNDECLARED if the word is faulty.
static tile_kind read_kind(diag *d, place word, uint8_t character) {
    size_t index = 0;
    while (index < COUNT_OF(kind_names) && !span_equals(word.at, kind_names[index])) {
        index++;
    }
    const tile_kind kind = (tile_kind)(TILE_WALL + index);
    if (index == COUNT_OF(kind_names)) {
        diagnose(d, RULE_VALUE_INVALID, word,
                 word.at.length > 0 ? "'%.*s' is not a kind of tile" : "the tile has no kind%.*s",
                 SPAN_ARGS(word.at));
        advise_choice(d, word.at, kind_names, COUNT_OF(kind_names));
        return TILE_UNDECLARED;
    }
    if ((character == CELL_WALL && kind != TILE_WALL) ||
        (character == CELL_FLOOR && kind != TILE_FLOOR)) {
        diagnose(d, RULE_VALUE_INVALID, word, "0 is always floor, and 1 is always a wall");
        advise(d, "keep its kind, or use another character");
        return TILE_UNDECLARED;
    }
    return kind;
}

// tile = "TILE" character kind property*
void tiles_read(loader *l, place value) {
    span rest = value.at;
    const place character = place_at(value, span_take_word(&rest));
    const uint8_t c = (uint8_t)*character.at.start;
    if (!check_character(&l->diag, character) || !tiles_claim(l, character, c)) {
        return;
    }
    tile_line t = {.loader = l, .kind_at = place_at(value, span_take_word(&rest))};
    const tile_kind kind = read_kind(&l->diag, t.kind_at, c);
    if (kind == TILE_UNDECLARED) {
        return;
    }
    t.draft = (draft){.tile = tiles_plain(kind), .frames = 1, .fps = DEFAULT_FPS};
    read_properties(&t, rest);
    check_complete(&t);
    cut_pictures(&t);
    tile *done = &t.draft.tile;
    done->light.radius = given(&t, "light") && !given(&t, "radius") ? DEFAULT_RADIUS : done->light.radius;
    done->waits = done->secret && !given(&t, "wait") ? 0 : done->waits;
    l->scene->tiles[c] = *done;
}
