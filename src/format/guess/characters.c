#include "format/guess/characters.h"

#include "format/guess/census.h"
#include "format/guess/character_pictures.h"
#include "format/guess/element_values.h"
#include "format/guess/stand_in_art.h"

// Fewer cells than this may be a handful of things in a small room.
enum { FEWEST_FLOORS = 8 };

static void decide(character *c, tile_kind kind, const char *reason) {
    c->kind = kind;
    c->reason = reason;
}

static bool fills_doorways(const character *c) {
    return is_undecided(c) && c->in_doorway == c->count;
}

// Enemies and items stand in doorways too, so a door needs a second sign.
static void find_doors(const loader *l, guesses *g) {
    if (g->characters[CELL_DOOR].count > 0) {
        return;
    }
    if (fills_doorways(&g->characters['d'])) {
        decide(&g->characters['d'], TILE_DOOR, "D is a door, and every d is in a doorway");
        return;
    }
    character *only = NULL;
    size_t count = 0;
    for (character *c = g->characters; c < g->characters + TILE_COUNT; c++) {
        only = fills_doorways(c) ? c : only;
        count += fills_doorways(c) || c->kind == TILE_DOOR;
    }
    const bool names_door =
        g->header.given_at[ELEMENT_DO].source || elements_has_picture(l, ELEMENT_DO);
    if (names_door && only && count == 1) {
        decide(only, TILE_DOOR, "the scene names a door, and only this is always in a doorway");
    }
}

// As the dots are in a map of # and '.'.
static void find_floor(const loader *l, guesses *g) {
    uint64_t walkable = 0, most = 0;
    character *commonest = NULL;
    for (size_t i = 0; i < TILE_COUNT; i++) {
        character *c = &g->characters[i];
        walkable += is_undecided(c) || tile_is_walkable(&l->scene->tiles[i]) ? c->count : 0;
        if (is_undecided(c) && c->count > most) {
            commonest = c;
            most = c->count;
        }
    }
    if (most >= FEWEST_FLOORS && 2 * most > walkable) {
        decide(commonest, TILE_FLOOR, "it covers most of the map");
    }
}

static surface surface_of(const picture *p) {
    return (surface){p->path ? SURFACE_PICTURE : SURFACE_UNSET, .picture = p->animation};
}

static tile tile_of(loader *l, const character *c) {
    if (c->has_marker) {
        return stand_in_marker(&l->scene->memory, c->first.at);
    }
    tile t = tile_plain(c->kind);
    t.picture = c->pictures[PICTURE_TEXTURE].animation;
    for (face f = 0; f < FACE_COUNT; f++) {
        t.faces[f] = c->pictures[f].animation;
    }
    t.floor = surface_of(&c->pictures[PICTURE_FLOOR]);
    t.ceiling = surface_of(&c->pictures[PICTURE_CEILING]);
    return t;
}

const char *characters_describe(const character *c) {
    switch (c->kind) {
    case TILE_WALL:
        return "a wall";
    case TILE_DOOR:
        return "a door";
    case TILE_SPRITE:
        return "a sprite";
    default:
        return c->has_marker ? "floor, with a marker" : "floor";
    }
}

static void report(loader *l, const character *c, uint8_t byte) {
    diag *d = &l->diag;
    text in_all = {.storage = l->scratch};
    if (c->count > 1) {
        text_add_format(&in_all, " (%u in all)", c->count);
    }
    if (cells_is_player(byte)) {
        diagnose(d, RULE_PLAYER_MULTIPLE, c->first, "%c is a player%s", byte, text_string(&in_all));
    } else if (byte == CELL_DOOR) {
        diagnose(d, RULE_MAP_OPEN, c->first, "a door cannot close the map%s", text_string(&in_all));
    } else {
        diagnose(d, RULE_MAP_CHARACTER, c->first, "'%.*s' means nothing in a map%s",
                 SPAN_ARGS(c->first.at), text_string(&in_all));
    }
    guessed(d, "%s%s%s", characters_describe(c), c->reason ? ", because " : "",
            c->reason ? c->reason : "");
    if (byte > ' ' && byte <= '~' && !cells_is_player(byte)) {
        advise(d, "%sto say what it is, correct the line TILE %c in what 'cub3D legend' writes",
               to_lower((char)byte) == 'o' ? "this is the letter, and floor is the digit 0; " : "",
               byte);
    } else {
        advise(d, "use another character, such as 0 for floor or 1 for a wall");
    }
}

void characters_decide(loader *l, guesses *g, clues *all) {
    for (size_t i = 0; i < TILE_COUNT; i++) {
        character *c = &g->characters[i];
        const bool is_wall = c->count > 0 && census_is_wall(l, g, (uint8_t)i);
        c->is_guessed =
            guesses_is_unknown(l, g, i) || (is_wall && tile_is_walkable(&l->scene->tiles[i]));
        if (c->is_guessed && is_wall) {
            decide(c, TILE_WALL, "it touches void");
        }
    }
    character_pictures_take_named(l, g, all);
    find_doors(l, g);
    find_floor(l, g);
    character_pictures_take_likely(l, g, all);
    for (size_t i = 0; i < TILE_COUNT; i++) {
        character *c = &g->characters[i];
        if (is_undecided(c)) {
            c->kind = TILE_FLOOR;
            c->has_marker = true;
        }
        if (c->is_guessed) {
            l->scene->tiles[i] = tile_of(l, c);
            report(l, c, (uint8_t)i);
        }
    }
    const character *doors = &g->characters[CELL_DOOR];
    if (doors->count > 0 && !doors->is_guessed) {
        cells_check_door_dialect(&l->diag, doors->first);
    }
}
