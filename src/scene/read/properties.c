#include "scene/read/properties.h"

#include <assert.h>

#include "scene/read/color.h"
#include "scene/read/number.h"

static void *member(draft *d, const property *p) {
    return (char *)d + p->offset;
}

static void add_picture(loader *l, draft *d, reel *into, place path, bool animated) {
    assert(d->picture_count < COUNT_OF(d->pictures));
    d->pictures[d->picture_count++] =
        (struct pending_picture){into, textures_read(l, path), animated};
}

static void read_picture(loader *l, draft *d, const property *p, place value) {
    add_picture(l, d, member(d, p), value, true);
}

static void read_still(loader *l, draft *d, const property *p, place value) {
    add_picture(l, d, member(d, p), value, false);
}

// surface = path | colour | "sky"
static void read_surface(loader *l, draft *d, const property *p, place value) {
    surface *s = member(d, p);
    const bool is_floor = s == &d->tile.floor;
    if (textures_is_path(value.at)) {
        s->kind = SURFACE_PICTURE;
        add_picture(l, d, &s->picture, value, is_floor && d->tile.kind == TILE_FLOOR);
    } else if (!is_floor && span_equals(value.at, "sky")) {
        s->kind = SURFACE_SKY;
        l->tile_wants_sky = true;
    } else if (is_digit(*value.at.start) || *value.at.start == '#') {
        s->kind = SURFACE_COLOR;
        color_read(l, value, &s->color);
    } else {
        diagnose(&l->diag, RULE_VALUE_INVALID, value, "'%.*s' is not a %s", SPAN_ARGS(value.at),
                 p->name);
        advise(&l->diag, "give an .xpm or .png file%s a colour such as 90,80,70",
               is_floor ? ", or" : ", the word sky, or");
    }
}

static void read_color(loader *l, draft *d, const property *p, place value) {
    color_read(l, value, member(d, p));
}

static void read_count(loader *l, draft *d, const property *p, place value) {
    number_read_whole(&l->diag, value, p->name, (uint32_t)p->least, (uint32_t)p->most,
                      member(d, p));
}

static void read_decimal(loader *l, draft *d, const property *p, place value) {
    number_read_decimal(&l->diag, value, p->name, p->least, p->most, member(d, p));
}

static void read_motion(loader *l, draft *d, const property *p, place value) {
    static const char *const motions[] = {"slide", "rise", "split"};
    for (door_motion m = 0; m < COUNT_OF(motions); m++) {
        if (span_equals(value.at, motions[m])) {
            *(door_motion *)member(d, p) = m;
            return;
        }
    }
    diagnose(&l->diag, RULE_VALUE_INVALID, value, "'%.*s' is no way to open", SPAN_ARGS(value.at));
    advise(&l->diag, "use slide, rise or split");
}

enum {
    WALL = KIND(TILE_WALL),
    FLOOR = KIND(TILE_FLOOR),
    DOOR = KIND(TILE_DOOR),
    SPRITE = KIND(TILE_SPRITE),
    WALKABLE = FLOOR | DOOR | SPRITE,
    ANY = WALL | WALKABLE,
    HUNDREDTH = CELL / 100,
};

#define AT(member) offsetof(draft, member)

// clang-format off
static const property table[] = {
    {"texture", ANY & ~FLOOR, read_picture, AT(tile.picture), .example = "brick.png"},
    {"north", WALL, read_picture, AT(tile.faces[FACE_NORTH]), .example = "brick.png"},
    {"south", WALL, read_picture, AT(tile.faces[FACE_SOUTH]), .example = "brick.png"},
    {"west", WALL, read_picture, AT(tile.faces[FACE_WEST]), .example = "brick.png"},
    {"east", WALL, read_picture, AT(tile.faces[FACE_EAST]), .example = "brick.png"},
    {"floor", WALKABLE, read_surface, AT(tile.floor), .example = "tiles.png"},
    {"ceiling", WALKABLE, read_surface, AT(tile.ceiling), .example = "sky"},
    {"frames", ANY, read_count, AT(frames), "4", 1, 256, NULL},
    {"fps", ANY, read_count, AT(fps), "8", 1, CUB_TICKS_PER_SECOND, "frames"},
    {"glow", ANY, .offset = AT(tile.glows)},
    {"light", FLOOR | SPRITE, read_color, AT(tile.light.color), .example = "255,170,80"},
    {"radius", FLOOR | SPRITE, read_decimal, AT(tile.light.radius), "5", CELL / 2,
     LIMIT_LIGHT_RADIUS * (fixed)CELL, "light"},

    {"jamb", DOOR, read_still, AT(tile.jamb), .example = "frame.png"},
    {"opens", DOOR, read_motion, AT(tile.opens), .example = "rise"},
    {"wait", DOOR, read_decimal, AT(tile.waits), "4", 0, 3600 * (fixed)CELL, NULL},
    {"secret", DOOR, .offset = AT(tile.secret)},

    {"size", SPRITE, read_decimal, AT(tile.size), "0.5", HUNDREDTH, 4 * (fixed)CELL, NULL},
    {"lift", SPRITE, read_decimal, AT(tile.lift), "0.25", 0, 4 * (fixed)CELL, NULL},
    {"solid", SPRITE, .offset = AT(tile.solid)},
};
// clang-format on

static_assert(COUNT_OF(table) <= MOST_PROPERTIES, "a line keeps track of each");

const property *property_at(size_t index) {
    return index < COUNT_OF(table) ? &table[index] : NULL;
}
