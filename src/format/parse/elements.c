#include "format/parse/elements.h"

#include "format/document/parse_notes.h"
#include "format/files/texture_formats.h"
#include "format/parse/color.h"
#include "format/parse/number.h"
#include "format/parse/sounds.h"
#include "format/parse/story.h"
#include "format/parse/textures.h"
#include "format/parse/tiles.h"
#include "format/parse/use_files.h"

static animation read_single_frame(loader *l, place path) {
    const texture_file picture = textures_read(l, path);
    return textures_split_frames(l, &picture, 1, 0);
}

static element_id element_of(place value) {
    span whole = value.line.text;
    return element_named(span_take_word(&whole));
}

// wall = ("NO" | "SO" | "WE" | "EA") path
static void read_wall(loader *l, place value) {
    l->defaults.faces[element_of(value)] = read_single_frame(l, value);
}

// For a path without a texture's extension.
static void reject_plane_path(diag *d, place value, const element *e) {
    span rest = value.at;
    span word = span_take_word(&rest);
    while (word.length > 0 && !textures_is_path(word)) {
        word = span_take_word(&rest);
    }
    const span extra = span_trim(rest);
    if (extra.length > 0) {
        diagnose(d, RULE_COLOR_SYNTAX, place_at(value, extra), "'%.*s' follows the path '%.*s'",
                 SPAN_ARGS(extra), SPAN_ARGS(span_between(value.at.start, span_end(word))));
    } else {
        diagnose(d, RULE_COLOR_SYNTAX, value, "the path '%.*s' does not end in %s",
                 SPAN_ARGS(value.at), texture_formats_extensions(d).text);
    }
    if (!diag_allows(d, RULE_DIALECT_EXTENDED)) {
        advise(d, "these rules take only a colour for %s, such as %s", e->identifier, e->example);
    } else if (extra.length > 0) {
        advise(d, "%s takes one path and nothing more: delete '%.*s'", e->identifier,
               SPAN_ARGS(extra));
    } else {
        advise(d, "name an %s file, or give a colour such as %s", texture_formats_names(d).text,
               e->example);
    }
}

// plane = ("F" | "C") (colour | path)
static void read_plane(loader *l, place value) {
    const element *e = &element_table[element_of(value)];
    surface *s = e == &element_table[ELEMENT_F] ? &l->defaults.floor : &l->defaults.ceiling;
    if (!textures_is_path(value.at)) {
        s->kind = SURFACE_COLOR;
        if (color_is_path(value.at)) {
            reject_plane_path(&l->diag, value, e);
        } else if (color_is_word(value.at) && diag_allows(&l->diag, RULE_DIALECT_EXTENDED)) {
            diagnose(&l->diag, RULE_COLOR_SYNTAX, value, "'%.*s' is neither a colour nor a path",
                     SPAN_ARGS(value.at));
            advise(&l->diag, "write red, green and blue from 0 to 255, as in %s, or name a texture",
                   e->example);
        } else {
            color_read(l, value, &s->color);
        }
        return;
    }
    diagnose(&l->diag, RULE_DIALECT_EXTENDED, value, "a texture for %s is an extension",
             e->identifier);
    advise(&l->diag, "give a colour, such as %s", e->example);
    *s = (surface){SURFACE_PICTURE, .picture = read_single_frame(l, value)};
}

// resolution = "R" number number
static void read_resolution(loader *l, place value) {
    span rest = value.at;
    span fault = {0};
    for (int i = 0; i < 2 && !fault.start; i++) {
        const span word = span_take_word(&rest);
        annotate_token(l, place_at(value, word), CUB_TOKEN_NUMBER);
        uint32_t *side = &l->scene->resolution[i];
        fault = span_to_u32(word, side) && *side > 0 ? fault : word;
    }
    if (fault.start || rest.length > 0) {
        diagnose(&l->diag, RULE_VALUE_INVALID,
                 place_at(value, fault.start ? fault : span_trim(rest)),
                 "R takes a width and a height, each a whole number above 0");
        advise(&l->diag, "write R %s", element_table[ELEMENT_R].example);
    }
}

// sprite = "S" path
// A TILE 2 overrides this, before or after it and in any file. So a legend can make these sprites
// solid.
static void read_sprite(loader *l, place value) {
    const animation picture = read_single_frame(l, value);
    if (!l->declared_at['2'].source) {
        l->scene->tiles['2'] = tile_plain(TILE_SPRITE);
        l->scene->tiles['2'].picture = picture;
    }
}

// door = ("DO" | "D") path
static void read_door(loader *l, place value) {
    l->defaults.door = read_single_frame(l, value);
}

// words = anything | '"' anything '"'
span elements_take_words(loader *l, place value) {
    annotate_token(l, value, CUB_TOKEN_TEXT);
    span words = value.at;
    if (words.length > 2 && *words.start == '"' && span_end(words)[-1] == '"') {
        words = (span){words.start + 1, words.length - 2};
    }
    return words;
}

const char *elements_read_free_text(loader *l, place value) {
    const span words = elements_take_words(l, value);
    if (words.length > LIMIT_TITLE_BYTES) {
        diagnose(&l->diag, RULE_LIMIT, value, "this has %zu bytes, but the limit is %d",
                 words.length, LIMIT_TITLE_BYTES);
        advise(&l->diag, "shorten it");
        return "";
    }
    text safe = {.storage = &l->scene->memory};
    text_add_printable(&safe, words);
    return text_string(&safe);
}

static void read_title(loader *l, place value) {
    l->scene->title = elements_read_free_text(l, value);
}

static void read_hint(loader *l, place value) {
    l->scene->hint = elements_read_free_text(l, value);
}

// music = "MUSIC" path
static void read_music(loader *l, place value) {
    l->scene->music = sounds_read_music(l, value);
}

// sky = "SKY" path
static void read_sky(loader *l, place value) {
    const texture_pixels *pixels = textures_read(l, value).pixels;
    l->scene->sky =
        pixels ? texture_create_proportional(&l->scene->memory, &pixels->picture) : NULL;
}

// fog = "FOG" colour distance
static void read_fog(loader *l, place value) {
    span distance = {span_end(value.at), 0};
    while (distance.start > value.at.start && !is_blank(distance.start[-1])) {
        distance = (span){distance.start - 1, distance.length + 1};
    }
    const span color = span_trim(span_between(value.at.start, distance.start));
    if (color.length == 0 || span_ends_with(color, ",")) {
        diagnose(&l->diag, RULE_VALUE_INVALID, value, "FOG takes a colour and then a distance");
        advise(&l->diag, "write FOG %s, for example", element_table[ELEMENT_FOG].example);
    } else if (color_read(l, place_at(value, color), &l->scene->fog.color)) {
        annotate_token(l, place_at(value, distance), CUB_TOKEN_NUMBER);
        number_read_decimal(&l->diag, place_at(value, distance), "the distance", CELL / 100,
                            100000 * (fixed)CELL, &l->scene->fog.distance);
    }
}

// ambient = "AMBIENT" colour
static void read_ambient(loader *l, place value) {
    color_read(l, value, &l->scene->ambient);
}

#define CLASSIC RULE_COUNT
#define EXTENDED RULE_DIALECT_EXTENDED

const element element_table[ELEMENT_COUNT] = {
    [ELEMENT_NO] = {"NO", "./north.xpm", CLASSIC, read_wall},
    [ELEMENT_SO] = {"SO", "./south.xpm", CLASSIC, read_wall},
    [ELEMENT_WE] = {"WE", "./west.xpm", CLASSIC, read_wall},
    [ELEMENT_EA] = {"EA", "./east.xpm", CLASSIC, read_wall},
    [ELEMENT_F] = {"F", "220,100,0", CLASSIC, read_plane},
    [ELEMENT_C] = {"C", "225,230,255", CLASSIC, read_plane},
    [ELEMENT_R] = {"R", "1280 720", RULE_DIALECT_2020, read_resolution},
    [ELEMENT_S] = {"S", "./sprite.xpm", RULE_DIALECT_2020, read_sprite},
    [ELEMENT_DO] = {"DO", "./door.xpm", EXTENDED, read_door},
    [ELEMENT_TITLE] = {"TITLE", "The Foundry", EXTENDED, read_title},
    [ELEMENT_SKY] = {"SKY", "dusk.png", EXTENDED, read_sky},
    [ELEMENT_FOG] = {"FOG", "10,10,16 12", EXTENDED, read_fog},
    [ELEMENT_AMBIENT] = {"AMBIENT", "60,60,80", EXTENDED, read_ambient},
    [ELEMENT_HINT] = {"HINT", "Find the red key", EXTENDED, read_hint},
    [ELEMENT_MUSIC] = {"MUSIC", "march.ogg", EXTENDED, read_music},
    [ELEMENT_SOUND] = {"SOUND", "hurt ouch.wav", EXTENDED, sounds_read_cue},
    [ELEMENT_USE] = {"USE", "foundry.legend", EXTENDED, legends_use},
    [ELEMENT_TILE] = {"TILE", "2 wall texture=brick.png", EXTENDED, tiles_read},
    [ELEMENT_GAME] = {"GAME", "The Iron Crown", EXTENDED, story_read_name},
    [ELEMENT_EPISODE] = {"EPISODE", "level1.cub The Foundry", EXTENDED, story_read_episode},
    [ELEMENT_OPENING] = {"OPENING", "The gate shuts behind you.", EXTENDED, story_read_opening},
    [ELEMENT_ENDING] = {"ENDING", "You walk out into the dawn.", EXTENDED, story_read_ending},
};

element_id element_named(span word) {
    if (word.length == 0 || *word.start < 'A' || *word.start > 'Z') {
        return ELEMENT_COUNT;
    }
    if (span_equals(word, "D")) {
        return ELEMENT_DO;
    }
    element_id id = 0;
    while (id < ELEMENT_COUNT && (*word.start != *element_table[id].identifier ||
                                  !span_equals(word, element_table[id].identifier))) {
        id++;
    }
    return id;
}

bool element_has_free_text(element_id id) {
    return id == ELEMENT_TITLE || id == ELEMENT_HINT || id == ELEMENT_GAME ||
           id == ELEMENT_EPISODE || id == ELEMENT_OPENING || id == ELEMENT_ENDING;
}

bool element_is_allowed(const diag *d, element_id id) {
    return element_table[id].dialect == CLASSIC || diag_allows(d, element_table[id].dialect);
}

void elements_advise_on_comment(diag *d, const char *how) {
    advise(d, "%s",
           diag_allows(d, RULE_DIALECT_EXTENDED) ? how : "these rules have no comments: delete it");
}
