#include "format/parse/properties.h"

#include <assert.h>

#include "format/document/parse_notes.h"
#include "format/files/normalize_path.h"
#include "format/files/path_search.h"
#include "format/files/texture_formats.h"
#include "format/parse/choice.h"
#include "format/parse/color.h"
#include "format/parse/deferred_files.h"
#include "format/parse/elements.h"
#include "format/parse/number.h"
#include "format/parse/sounds.h"

static void *member(tile_builder *d, const property *p) {
    return (char *)d + p->offset;
}

static void add_texture(loader *l, tile_builder *d, animation *into, place path, frame_layout how) {
    assert(d->texture_count < COUNT_OF(d->textures));
    struct pending_texture *pending = &d->textures[d->texture_count++];
    *pending = (struct pending_texture){into, {.path = path}, how};
    file f;
    if (!d->deferred) {
        pending->file = textures_read(l, path);
    } else if (textures_find(l, path, &f)) {
        deferred_files_add_texture(l, d, pending, &f);
    }
}

static void read_texture(loader *l, tile_builder *d, const property *p, place value) {
    add_texture(l, d, member(d, p), value, p->layout);
}

// surface = path | colour | "sky"
static void read_surface(loader *l, tile_builder *d, const property *p, place value) {
    surface *s = member(d, p);
    const bool is_floor = s == &d->tile.floor;
    if (textures_is_path(value.at)) {
        s->kind = SURFACE_PICTURE;
        add_texture(l, d, &s->picture, value,
                    is_floor && d->tile.kind == TILE_FLOOR ? FRAMES_FROM_PROPERTY : FRAMES_ONE);
    } else if (!is_floor && span_equals(value.at, "sky")) {
        annotate_token(l, value, CUB_TOKEN_KEYWORD);
        s->kind = SURFACE_SKY;
        l->tile_wants_sky = true;
    } else if (is_digit(*value.at.start) || *value.at.start == '#') {
        s->kind = SURFACE_COLOR;
        color_read(l, value, &s->color);
    } else {
        diagnose(&l->diag, RULE_VALUE_INVALID, value, "'%.*s' is not a %s", SPAN_ARGS(value.at),
                 p->name);
        advise(&l->diag, "give an %s file%s a colour such as 90,80,70",
               texture_formats_extensions(&l->diag).text, is_floor ? ", or" : ", the word sky, or");
    }
}

static void read_color(loader *l, tile_builder *d, const property *p, place value) {
    color_read(l, value, member(d, p));
}

static void read_color_key(loader *l, tile_builder *d, const property *p, place value) {
    d->sheet.has_color_key = color_read(l, value, member(d, p));
}

static void read_count(loader *l, tile_builder *d, const property *p, place value) {
    annotate_token(l, value, CUB_TOKEN_NUMBER);
    number_read_integer(&l->diag, value, p->name, (uint32_t)p->least, (uint32_t)p->most,
                        member(d, p));
}

static void read_decimal(loader *l, tile_builder *d, const property *p, place value) {
    annotate_token(l, value, CUB_TOKEN_NUMBER);
    number_read_decimal(&l->diag, value, p->name, p->least, p->most, member(d, p));
}

static void read_motion(loader *l, tile_builder *d, const property *p, place value) {
    annotate_token(l, value, CUB_TOKEN_KEYWORD);
    static const char *const motions[] = {"slide", "rise", "split"};
    *(door_motion *)member(d, p) =
        (door_motion)choice_read(&l->diag, value, "way to open", motions, COUNT_OF(motions));
}

static void read_sound(loader *l, tile_builder *d, const property *p, place value) {
    sound_id *into = member(d, p);
    file f;
    if (!d->deferred) {
        *into = sounds_read(l, value);
    } else if (sounds_find(l, value, &f)) {
        deferred_files_add_sound(l, d, into, value, &f);
    }
}

// label = (letter | digit | '-' | '_' | ' ')+, in which letter case does not count
static void read_label(loader *l, tile_builder *d, const property *p, place value) {
    annotate_token(l, value, CUB_TOKEN_TEXT);
    label name = {0};
    bool is_valid = value.at.length < sizeof name.letters;
    for (size_t i = 0; i < value.at.length && is_valid; i++) {
        const char c = name.letters[i] = to_lower(value.at.start[i]);
        is_valid = (c >= 'a' && c <= 'z') || is_digit(c) || strchr("-_ ", c);
    }
    if (is_valid) {
        *(label *)member(d, p) = name;
        return;
    }
    diagnose(&l->diag, RULE_VALUE_INVALID, value, "a %s cannot be named '%.*s'", p->name,
             SPAN_ARGS(value.at));
    advise(&l->diag, "use up to %zu ASCII letters, digits, hyphens and spaces",
           sizeof name.letters - 1);
}

static void read_words(loader *l, tile_builder *d, const property *p, place value) {
    *(const char **)member(d, p) = elements_read_free_text(l, value);
}

static void read_character(loader *l, tile_builder *d, const property *p, place value) {
    annotate_token(l, value, CUB_TOKEN_CHARACTER);
    if (value.at.length == 1) {
        *(uint8_t *)member(d, p) = (uint8_t)*value.at.start;
        return;
    }
    diagnose(&l->diag, RULE_VALUE_INVALID, value, "'%.*s' is not one character",
             SPAN_ARGS(value.at));
    advise(&l->diag, "give the map character of an item");
}

static void read_level(loader *l, tile_builder *d, const property *p, place value) {
    annotate_token(l, value, CUB_TOKEN_PATH);
    file f;
    if (search_for(l, value, RULE_VALUE_INVALID, &f)) {
        *(const char **)member(d, p) = short_path(l, &l->scene->memory, f.path);
        d->next_given_at = value;
    } else {
        d->next_suggested = f.path;
    }
}

enum {
    WALL = KIND(TILE_WALL),
    FLOOR = KIND(TILE_FLOOR),
    DOOR = KIND(TILE_DOOR),
    SPRITE = KIND(TILE_SPRITE),
    ITEM = KIND(TILE_ITEM),
    ENEMY = KIND(TILE_ENEMY),
    EXIT = KIND(TILE_EXIT),
    SWITCH = KIND(TILE_SWITCH),
    PORTAL = KIND(TILE_PORTAL),
    WINDOW = KIND(TILE_WINDOW),
    BILLBOARD = SPRITE | ITEM | ENEMY | EXIT,
    WALKABLE = FLOOR | DOOR | WINDOW | BILLBOARD,
    ANY = WALL | SWITCH | PORTAL | WALKABLE,
};

// Each of these gives a row its reader, its member of the builder, and an example.
#define OF(reader, member, sample)                                                                 \
    .read = (reader), .offset = offsetof(tile_builder, member), .example = (sample)
#define FLAG(member) .offset = offsetof(tile_builder, member)
#define TEXTURE(member, how) OF(read_texture, member, "picture.png"), .layout = (how)
#define SOUND(member) OF(read_sound, member, "sound.wav")
#define INTEGER(member, sample, low, high)                                                         \
    OF(read_count, member, #sample), .least = (low), .most = (high)
#define DECIMAL(member, sample, low, high)                                                         \
    OF(read_decimal, member, #sample), .least = (fixed)((low)*CELL), .most = (fixed)(high)*CELL

// clang-format off
// The rows that weapons and enemies share.
#define ATTACK(kind, def, needed) \
    {"damage",       (kind), INTEGER(tile.def.attack.damage, 10, 0, 1000000), .needs = (needed)}, \
    {"range",        (kind), DECIMAL(tile.def.attack.range, 8, 0.5, 64), .needs = (needed)}, \
    {"reload",       (kind), DECIMAL(tile.def.attack.reload, 1, 0.01, 60), .needs = (needed)}, \
    {"impact",       (kind), TEXTURE(tile.def.attack.impact, FRAMES_SQUARE), .needs = (needed)}, \
    {"attack-sound", (kind), SOUND(tile.def.attack.sound), .needs = (needed)}

static const property table[] = {
    {"texture",       ANY & ~FLOOR, TEXTURE(tile.picture, FRAMES_FROM_PROPERTY)},
    {"north",         WALL,         TEXTURE(tile.faces[FACE_NORTH], FRAMES_FROM_PROPERTY)},
    {"south",         WALL,         TEXTURE(tile.faces[FACE_SOUTH], FRAMES_FROM_PROPERTY)},
    {"west",          WALL,         TEXTURE(tile.faces[FACE_WEST], FRAMES_FROM_PROPERTY)},
    {"east",          WALL,         TEXTURE(tile.faces[FACE_EAST], FRAMES_FROM_PROPERTY)},
    {"side",          ANY,          TEXTURE(tile.side, FRAMES_ONE)},
    {"floor",         WALKABLE,     OF(read_surface, tile.floor, "tiles.png")},
    {"ceiling",       WALKABLE,     OF(read_surface, tile.ceiling, "sky")},
    {"frames",        ANY,          INTEGER(sheet.frames, 4, 1, 256)},
    {"fps",           ANY,          INTEGER(sheet.fps, 8, 1, CUB_TICKS_PER_SECOND)},
    {"glow",          ANY,          FLAG(tile.glows)},
    {"light",  FLOOR | SPRITE | EXIT, OF(read_color, tile.light.color, "255,170,80")},
    {"radius", FLOOR | SPRITE | EXIT, DECIMAL(tile.light.radius, 5, 0.5, LIMIT_LIGHT_RADIUS),
                                      .needs = "light"},
    {"sound", FLOOR | DOOR | SPRITE | ITEM | SWITCH | PORTAL, SOUND(tile.sound)},

    {"transparent", DOOR | WINDOW | BILLBOARD, OF(read_color_key, sheet.color_key, "255,0,255")},

    {"jamb",          DOOR,         TEXTURE(tile.door.jamb, FRAMES_ONE)},
    {"opens",         DOOR,         OF(read_motion, tile.door.opens, "rise")},
    {"wait",          DOOR,         DECIMAL(tile.door.wait, 4, 0, 3600)},
    {"secret",        DOOR,         FLAG(tile.secret)},
    {"bars",          DOOR,         FLAG(tile.bars)},

    {"sends", SWITCH | FLOOR | ITEM | ENEMY, OF(read_label, tile.sends, "gate")},
    {"receives",      DOOR | FLOOR, OF(read_label, tile.receives, "gate")},
    {"says", WALL | SWITCH | WINDOW | DOOR | FLOOR | SPRITE,
                                    OF(read_words, tile.says, "\"Mind the step.\"")},
    {"mirror",        WALL,         FLAG(tile.mirror)},
    {"link",          PORTAL,       OF(read_label, tile.pair, "blue")},
    {"teleport",      FLOOR,        OF(read_label, tile.pair, "north")},
    {"damage",        FLOOR,        INTEGER(tile.platform.damage, 20, 0, 1000000)},
    {"rises",         FLOOR,        DECIMAL(tile.platform.rises, 1, 0.01, 36)},
    {"raised",        FLOOR,        FLAG(tile.platform.is_raised), .needs = "rises"},
    {"speed",         FLOOR,        DECIMAL(tile.platform.speed, 1, 0.1, 8), .needs = "rises"},
    {"wait",          FLOOR,        DECIMAL(tile.platform.wait, 2, 0, 3600), .needs = "rises"},

    {"size",          BILLBOARD,     DECIMAL(tile.size, 0.5, 0.01, 4)},
    {"lift",          BILLBOARD,     DECIMAL(tile.lift, 0.25, 0, 4)},
    {"solid",         SPRITE,       FLAG(tile.solid)},

    {"key",           DOOR,         OF(read_label, tile.door.key, "red")},
    {"key",           ITEM,         OF(read_label, tile.item.gives.key, "red")},
    {"health",        ITEM,         INTEGER(tile.item.gives.health, 25, 1, 1000000)},
    {"armour",        ITEM,         INTEGER(tile.item.gives.armour, 50, 1, 1000000)},
    {"ammo",          ITEM,         INTEGER(tile.item.gives.ammo, 10, 1, 1000000)},
    {"score",         ITEM,         INTEGER(tile.item.gives.score, 100, 0, 1000000)},
    {"held",          ITEM,         FLAG(tile.item.held)},
    {"weapon",        ITEM,         OF(read_label, tile.item.gives.weapon, "crossbow")},
    {"view",          ITEM,         TEXTURE(tile.item.weapon.attack.picture, FRAMES_FROM_VIEW_PROPERTY),
                                    .needs = "weapon"},
    {"view-frames",   ITEM,         INTEGER(sheet.view_frames, 4, 1, 256), .needs = "view"},
    {"pellets",       ITEM,         INTEGER(tile.item.weapon.pellets, 6, 1, 32), .needs = "weapon"},
    {"spread",        ITEM,         DECIMAL(tile.item.weapon.spread, 10, 0, 90), .needs = "weapon"},
    {"cost",          ITEM,         INTEGER(tile.item.weapon.cost, 1, 0, 100), .needs = "weapon"},
    ATTACK(ITEM, item.weapon, "weapon"),

    {"health",        ENEMY,        INTEGER(tile.enemy.health, 25, 1, 1000000)},
    {"score",         ENEMY,        INTEGER(tile.enemy.score, 100, 0, 1000000)},
    ATTACK(ENEMY, enemy, NULL),
    {"speed",         ENEMY,        DECIMAL(tile.enemy.speed, 1.5, 0, 8)},
    {"sight",         ENEMY,        DECIMAL(tile.enemy.sight, 16, 0, 64)},
    {"hearing",       ENEMY,        DECIMAL(tile.enemy.hearing, 12, 0, 32)},
    {"windup",        ENEMY,        DECIMAL(tile.enemy.windup, 0.4, 0.01, 60)},
    {"flinch",        ENEMY,        DECIMAL(tile.enemy.flinch, 0.2, 0, 60)},
    {"push",          ENEMY,        DECIMAL(tile.enemy.push, 1.5, 0, MAX_PUSH / CELL)},
    {"boss",          ENEMY,        OF(read_words, tile.enemy.boss, "\"The Warden\"")},
    {"phantom",       ENEMY,        FLAG(tile.enemy.is_phantom)},
    {"drops",         ENEMY,        OF(read_character, tile.enemy.drops, "k")},
    {"missile",       ENEMY,        TEXTURE(tile.enemy.missile, FRAMES_SQUARE)},
    {"missile-speed", ENEMY,        DECIMAL(tile.enemy.missile_speed, 5, 0.5, 20),
                                    .needs = "missile"},
    {"attack",        ENEMY,        TEXTURE(tile.enemy.attack.picture, FRAMES_LIKE_TEXTURE)},
    {"pain",          ENEMY,        TEXTURE(tile.enemy.pain, FRAMES_LIKE_TEXTURE)},
    {"death",         ENEMY,        TEXTURE(tile.enemy.death, FRAMES_LIKE_TEXTURE)},
    {"alert-sound",   ENEMY,        SOUND(tile.enemy.alert_sound)},
    {"pain-sound",    ENEMY,        SOUND(tile.enemy.pain_sound)},
    {"death-sound",   ENEMY,        SOUND(tile.enemy.death_sound)},

    {"next",          EXIT,         OF(read_level, tile.exit.next, "level2.cub")},
    {"leave-keys",    EXIT,         FLAG(tile.exit.leaves_keys)},
};
// clang-format on

static_assert(COUNT_OF(table) < MAX_PROPERTIES, "a line keeps track of each");

const property *property_at(size_t index) {
    return index < COUNT_OF(table) ? &table[index] : NULL;
}

// The first letter rules out most rows, and a stock legend has thousands of names to look up.
size_t property_index(tile_kind kind, span name) {
    for (size_t i = 0; i < COUNT_OF(table) && name.length > 0; i++) {
        if (*table[i].name == *name.start && table[i].kinds & KIND(kind) &&
            span_equals(name, table[i].name)) {
            return i;
        }
    }
    return COUNT_OF(table);
}
