#include "format/parse/tiles.h"

#include "base/edit_distance.h"
#include "format/document/parse_notes.h"
#include "format/parse/choice.h"
#include "format/parse/deferred_files.h"
#include "format/parse/elements.h"
#include "format/parse/sprite_sheet.h"

enum { DEFAULT_FPS = 8, DEFAULT_RADIUS = 4 * CELL };
enum { MISSILE_SPEED = 5 * CELL, MISSILE_RANGE = 10 * CELL };

typedef struct tile_line {
    loader *loader;
    place kind_at;
    tile_builder builder;
    place given[MAX_PROPERTIES]; // `source` is NULL for a property that the line lacks
    bool has_unknown;
} tile_line;

static const place *given(const tile_line *t, const char *name) {
    const place *where = &t->given[property_index(t->builder.tile.kind, span_of(name))];
    return where->source ? where : NULL;
}

static void reject_property(tile_line *t, place name) {
    const char *known[MAX_PROPERTIES];
    size_t count = 0;
    for (size_t i = 0; property_at(i); i++) {
        if (property_at(i)->kinds & KIND(t->builder.tile.kind) && !t->given[i].source) {
            known[count++] = property_at(i)->name;
        }
    }
    diag *d = &t->loader->diag;
    diagnose(d, RULE_VALUE_INVALID, name, "'%.*s' is not a property of the kind %.*s",
             SPAN_ARGS(name.at), SPAN_ARGS(t->kind_at.at));
    if (textures_is_path(name.at) && given(t, "texture")) {
        advise(d, "put double quotes round a path that has spaces, or delete this");
    } else if (textures_is_path(name.at)) {
        advise(d, "write %s=%.*s, with double quotes round a path that has spaces",
               t->builder.tile.kind == TILE_FLOOR ? "floor" : "texture", SPAN_ARGS(name.at));
    } else if (span_starts_with(name.at, "#")) {
        elements_advise_on_comment(d, "a comment needs a line of its own");
    } else if (span_equals(name.at, "height")) {
        advise(d, "give heights in a FLOORS or CEILINGS layer below the map");
    } else if (given(t, "says") && !spelling_nearest(name.at, known, count)) {
        advise(d, "put double quotes round all the words that it says, or delete this");
    } else if (given(t, "boss") && !spelling_nearest(name.at, known, count)) {
        advise(d, "put double quotes round the boss's whole name, or delete this");
    } else {
        choice_advise(d, name.at, known, count);
    }
    t->has_unknown = true;
}

static void read_property(tile_line *t, place name, place value, bool has_value) {
    diag *d = &t->loader->diag;
    const size_t index = property_index(t->builder.tile.kind, name.at);
    const property *p = property_at(index);
    if (!p) {
        reject_property(t, name);
        return;
    }
    if (t->given[index].source) {
        diagnose(d, RULE_VALUE_INVALID, name, "%s is given twice", p->name);
        advise(d, "keep one of the two");
        return;
    }
    t->given[index] = name;
    annotate_property(t->loader, name, p->name, value.at);
    if (!p->read && has_value) {
        diagnose(d, RULE_VALUE_INVALID, value, "%s takes no value", p->name);
        advise(d, "write %s alone, or leave it out", p->name);
    } else if (!p->read) {
        *((bool *)&t->builder + p->offset) = true;
    } else if (value.at.length == 0) {
        diagnose(d, RULE_VALUE_INVALID, name, "%s has no value", p->name);
        advise(d, "write %s=%s, for example", p->name, p->example);
    } else {
        p->read(t->loader, &t->builder, p, value);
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

typedef struct written_property {
    span name, value;
    bool has_value;
} written_property;

// property = name | name '=' word | name '=' '"' anything but '"' '"'
// False if a quote is left open.
static bool take_property(span *rest, written_property *p) {
    span word = *rest;
    word = span_take_word(&word);
    p->name = span_take(rest, span_take_field(&word, '=').length);
    p->value = (span){span_end(p->name), 0};
    span_take_blanks(rest);
    p->has_value = span_take_char(rest, '=');
    const bool is_closed = !p->has_value || take_value(rest, &p->value);
    span_take_blanks(rest);
    return is_closed;
}

static void read_properties(tile_line *t, span rest) {
    // Each property counts once, so a line with more words than that already has an error.
    span_take_blanks(&rest);
    for (int count = 0; rest.length > 0 && count <= MAX_PROPERTIES; count++) {
        written_property p;
        if (!take_property(&rest, &p)) {
            diagnose(&t->loader->diag, RULE_VALUE_INVALID,
                     place_at(t->kind_at, (span){p.value.start - 1, 1}),
                     "this quote is not closed");
            advise(&t->loader->diag, "end the value with another \"");
            t->has_unknown = true;
            return;
        }
        read_property(t, place_at(t->kind_at, p.name), place_at(t->kind_at, p.value), p.has_value);
        if (span_starts_with(p.name, "#")) {
            return;
        }
    }
}

bool tiles_find_value(place character, const char *name, span *value) {
    span rest = span_between(span_end(character.at), span_end(character.line.text));
    span_take_word(&rest); // the kind
    span_take_blanks(&rest);
    for (written_property p; rest.length > 0 && take_property(&rest, &p);) {
        if (span_equals(p.name, name)) {
            *value = p.value;
            return true;
        }
    }
    return false;
}

static void check_needs(const tile_line *t, const property *p, place where) {
    const property *needed = property_at(property_index(t->builder.tile.kind, span_of(p->needs)));
    if (!given(t, p->needs)) {
        diagnose(&t->loader->diag, RULE_VALUE_INVALID, where, "%s means nothing without %s",
                 p->name, p->needs);
        advise(&t->loader->diag, "add %s=%s, for example", p->needs, needed->example);
    }
}

static const char *allowed_extension(const diag *d) {
    return diag_allows(d, RULE_TEXTURE_PNG) ? "png" : "xpm";
}

static bool needs_texture(const tile *t) {
    return t->kind == TILE_SPRITE || t->kind == TILE_ENEMY || t->kind == TILE_WINDOW ||
           (t->kind == TILE_ITEM && !t->item.held);
}

static void check_complete(const tile_line *t) {
    diag *d = &t->loader->diag;
    const tile *made = &t->builder.tile;
    for (size_t i = 0; property_at(i); i++) {
        if (t->given[i].source && property_at(i)->needs) {
            check_needs(t, property_at(i), t->given[i]);
        }
    }
    bool has_frames = given(t, "texture");
    for (size_t i = 0; i < t->builder.texture_count; i++) {
        has_frames |= t->builder.textures[i].layout == FRAMES_FROM_PROPERTY;
    }
    if (needs_texture(made) && !has_frames) {
        diagnose(d, RULE_VALUE_INVALID, t->kind_at, "the kind %.*s needs a texture",
                 SPAN_ARGS(t->kind_at.at));
        advise(d, "add texture=FILE.%s", allowed_extension(d));
    } else if (t->builder.sheet.frames > 1 && !has_frames) {
        diagnose(d, RULE_VALUE_INVALID, *given(t, "frames"),
                 "there is no picture to cut into frames");
        advise(d, "add %s=FILE.%s", made->kind == TILE_FLOOR ? "floor" : "texture",
               allowed_extension(d));
    }
}

// The defaults that depend on other properties.
static void complete(tile_line *t) {
    tile *made = &t->builder.tile;
    if (given(t, "light") && !given(t, "radius")) {
        made->light.radius = DEFAULT_RADIUS;
    }
    if (made->secret && !given(t, "wait")) {
        made->door.wait = 0;
    }
    if (given(t, "receives") && !given(t, "wait")) {
        *(made->kind == TILE_DOOR ? &made->door.wait : &made->platform.wait) = 0;
    }
    if (given(t, "missile") && !given(t, "missile-speed")) {
        made->enemy.missile_speed = MISSILE_SPEED;
    }
    if (given(t, "missile") && !given(t, "range")) {
        made->enemy.attack.range = MISSILE_RANGE;
    }
}

static bool is_one_character(span word) {
    return word.length == 1 && *word.start > ' ' && *word.start <= '~';
}

bool tiles_may_declare(span word) {
    return is_one_character(word) && !span_has_any(word, "NSEW");
}

static bool check_character(diag *d, place character) {
    if (!is_one_character(character.at)) {
        diagnose(d, RULE_VALUE_INVALID, character, "'%.*s' is not one ASCII character",
                 SPAN_ARGS(character.at));
        advise(d, "write the character, its kind and its properties: TILE 2 wall texture=a.xpm");
        return false;
    }
    if (!tiles_may_declare(character.at)) {
        diagnose(d, RULE_VALUE_INVALID, character, "%c is always the player", *character.at.start);
        advise(d, "use another character");
        return false;
    }
    return true;
}

// For the things that a property makes of another kind. False for any other word.
static bool reject_property_as_kind(diag *d, place word) {
    static const char *const forms[][2] = {{"lift", "floor rises=1"},
                                           {"mirror", "wall mirror"},
                                           {"teleporter", "floor teleport=north"}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (span_equals(word.at, forms[i][0])) {
            diagnose(d, RULE_VALUE_INVALID, word, "'%s' is no kind of tile", forms[i][0]);
            advise(d, "for a %s, write %s", forms[i][0], forms[i][1]);
            return true;
        }
    }
    return false;
}

// TILE_UNDECLARED if the word is faulty.
static tile_kind read_kind(diag *d, place word, uint8_t character) {
    const char *names[TILE_KIND_COUNT];
    tile_kind kinds[TILE_KIND_COUNT];
    size_t count = 0;
    for (tile_kind each = 0; each < TILE_KIND_COUNT; each++) {
        kinds[count] = each;
        names[count] = tile_kind_name(each);
        count += names[count] != NULL;
    }
    if (reject_property_as_kind(d, word)) {
        return TILE_UNDECLARED;
    }
    const size_t index = choice_read(d, word, "kind of tile", names, count);
    if (index == count) {
        return TILE_UNDECLARED;
    }
    const tile_kind kind = kinds[index];
    if ((character == CELL_WALL && kind != TILE_WALL) ||
        (character == CELL_FLOOR && kind != TILE_FLOOR)) {
        diagnose(d, RULE_VALUE_INVALID, word, "0 is always floor, and 1 is always a wall");
        advise(d, "keep its kind, or use another character");
        return TILE_UNDECLARED;
    }
    return kind;
}

// Plain floor is everywhere, even under the player.
static void check_plain_floor(tile_line *t) {
    const place *where = given(t, "rises") ? given(t, "rises") : given(t, "teleport");
    if (where) {
        diagnose(&t->loader->diag, RULE_VALUE_INVALID, *where, "0 cannot have %.*s",
                 SPAN_ARGS(where->at));
        advise(&t->loader->diag, "use another character for a lift or a teleporter");
        t->builder.tile.platform.rises = 0;
        t->builder.tile.pair = (label){0};
    }
}

// Whether the line gives a part of a mechanism a value that was refused.
static bool has_refused_mechanism(const tile_line *t) {
    const tile *made = &t->builder.tile;
    return (given(t, "sends") && !label_is_set(&made->sends)) ||
           (given(t, "receives") && !label_is_set(&made->receives)) ||
           ((given(t, "link") || given(t, "teleport")) && !label_is_set(&made->pair)) ||
           (given(t, "rises") && !tile_is_lift(made));
}

void tiles_reserve(loader *l, uint8_t character, tile_kind kind) {
    if (l->scene->tiles[character].kind == TILE_UNDECLARED && kind != TILE_UNDECLARED) {
        l->scene->tiles[character] = tile_plain(kind);
    }
}

void tiles_reserve_line(loader *l, place value) {
    span rest = value.at;
    const uint8_t c = (uint8_t)*span_take_word(&rest).start;
    diag silent = {0};
    tiles_reserve(l, c, read_kind(&silent, place_at(value, span_take_word(&rest)), c));
}

// tile = "TILE" character kind property*
void tiles_read(loader *l, place value) {
    span rest = value.at;
    const place character = place_at(value, span_take_word(&rest));
    const uint8_t c = (uint8_t)*character.at.start;
    if (!check_character(&l->diag, character)) {
        return;
    }
    l->declared_at[c] = character;
    annotate_token(l, character, CUB_TOKEN_CHARACTER);
    tile_line t = {.loader = l, .kind_at = place_at(value, span_take_word(&rest))};
    const tile_kind kind = read_kind(&l->diag, t.kind_at, c);
    if (kind == TILE_UNDECLARED) {
        l->is_partly_read[c] = true;
        return;
    }
    annotate_token(l, t.kind_at, CUB_TOKEN_KEYWORD);
    annotate_tile(l, c);
    t.builder = (tile_builder){.tile = tile_plain(kind),
                               .sheet = {.frames = 1, .view_frames = 1, .fps = DEFAULT_FPS},
                               .deferred = deferred_files_begin(l, character)};
    read_properties(&t, rest);
    // A property that was not understood may be the very one that seems to be missing.
    if (!t.has_unknown) {
        check_complete(&t);
    }
    if (c == CELL_FLOOR) {
        check_plain_floor(&t);
    }
    complete(&t);
    if (t.builder.deferred) {
        t.builder.deferred->sheet = t.builder.sheet;
    } else {
        sprite_sheet_apply(l, &t.builder);
    }
    l->scene->tiles[c] = t.builder.tile;
    l->is_partly_read[c] = t.has_unknown || has_refused_mechanism(&t);
    l->next_given_at[c] = t.builder.next_given_at;
    l->next_suggested[c] = t.builder.next_suggested;
}
