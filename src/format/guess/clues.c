#include "format/guess/clues.h"

#include "format/guess/census.h"
#include "format/guess/element_values.h"
#include "format/guess/picture_in_value.h"
#include "format/suggest/near_element.h"

// So many pictures are tried for one element, in case the best ones are absent.
enum { MAX_TRIES = 4 };

void clues_add(loader *l, clues *all, place whole) {
    clue *items = arena_grow(l->scratch, all->items, &all->capacity, all->count + 1, sizeof *items);
    if (items) {
        items[all->count++] = clue_read(whole);
        all->items = items;
    }
}

picture clues_take_picture(loader *l, clue *c, const char *use) {
    picture found = pictures_find(l, c->value);
    found.named_at = c->identifier;
    c->use = found.path ? use : c->use;
    return found;
}

static bool is_for_character(const loader *l, const guesses *g, const clue *c) {
    return c->character && g->characters[c->character].count > 0 &&
           (!cells_is_player(c->character) || census_is_wall(l, g, c->character));
}

// How well a clue suits the whole scene in this role. 0 if it does not.
static int rank_for_scene(const loader *l, const guesses *g, const clue *c, role wanted) {
    const bool is_wall = wanted < ROLE_FLOOR;
    if (c->role != wanted && !(is_wall && (c->role == ROLE_WALL || c->character == CELL_WALL))) {
        return 0;
    }
    if (c->role != wanted && c->role != ROLE_WALL && c->role != ROLE_TEXTURE &&
        c->identifier.at.length > 1) {
        return 0; // such as E1, for a first enemy
    }
    const bool is_for_plain_cell = c->character == (is_wall ? CELL_WALL : CELL_FLOOR);
    if (is_for_plain_cell || (!c->is_for_one && !is_for_character(l, g, c))) {
        return c->role == wanted ? 3 : 2;
    }
    return 1;
}

// A picture that is as tall as it is wide would be smeared round the horizon.
static bool is_panorama(const picture *p) {
    const image *i = p->animation.frames[0]->levels;
    return i->width * 2 >= i->height * 3;
}

static const char *const uses[] = {
    [ELEMENT_NO] = "it gives NO",
    [ELEMENT_SO] = "it gives SO",
    [ELEMENT_WE] = "it gives WE",
    [ELEMENT_EA] = "it gives EA",
    [ELEMENT_F] = "it gives the floor",
    [ELEMENT_C] = "it gives the ceiling",
    [ELEMENT_DO] = "it gives the doors' picture",
    [ELEMENT_SKY] = "it gives the sky",
};

static bool apply(loader *l, guesses *g, clue *c, element_id id) {
    const char *use = c->role == ROLE_WALL ? "it gives the walls' picture" : uses[id];
    const picture found = clues_take_picture(l, c, use);
    uint32_t color;
    if (!found.path) {
        const bool gives_color = !elements_has_value(l, id) &&
                                 pictures_find_color(c->value.at, &color) &&
                                 elements_set_color(l, id, color);
        c->use = gives_color ? use : c->use;
        return gives_color;
    }
    if (id == ELEMENT_SKY && !is_panorama(&found) && !elements_has_picture(l, ELEMENT_C)) {
        id = ELEMENT_C;
        c->use = uses[id];
    }
    g->pictures[id] = found;
    elements_set_picture(l, id, found.animation);
    return true;
}

// A picture replaces a colour, unless it was only meant for some cells.
static void apply_role(loader *l, guesses *g, clues *all, role r, element_id id) {
    const int lowest = elements_has_value(l, id) || id >= REQUIRED_ELEMENTS ? 2 : 1;
    const bool takes_any = id == ELEMENT_DO && g->characters[CELL_DOOR].count > 0;
    int tries = elements_has_picture(l, id) ? 0 : MAX_TRIES;
    for (int rank = 3; rank >= (takes_any ? 1 : lowest); rank--) {
        for (size_t i = 0; i < all->count && tries > 0; i++) {
            if (rank_for_scene(l, g, &all->items[i], r) == rank) {
                tries = apply(l, g, &all->items[i], id) ? 0 : tries - 1;
            }
        }
    }
}

// S0 is a misspelling where SO is missing, and otherwise it may be a first sprite.
static void read_misspellings(const guesses *g, clues *all) {
    for (size_t i = 0; i < all->count; i++) {
        clue *c = &all->items[i];
        const element_id id = near_element_meant_by(c->identifier.at);
        if (id < (element_id)FACE_COUNT && !g->header.given_at[id].source &&
            c->identifier.at.length > 1) {
            *c = (clue){c->identifier, c->value, .role = (role)id};
        }
    }
}

void clues_apply_to_elements(loader *l, guesses *g, clues *all) {
    read_misspellings(g, all);
    for (element_id id = 0; id < REQUIRED_ELEMENTS; id++) {
        apply_role(l, g, all, (role)id, id);
    }
    apply_role(l, g, all, ROLE_DOOR, ELEMENT_DO);
    apply_role(l, g, all, ROLE_SKY, ELEMENT_SKY);
}

// How well a clue suits one picture of the character that it names. 0 if it does not.
static int rank_for_character(const clue *c, picture_slot slot) {
    const bool is_bare =
        c->identifier.at.length == 1 && (uint8_t)*c->identifier.at.start == c->character;
    if (slot == PICTURE_TEXTURE && is_bare) {
        return 4; // the identifier is the character itself, even if it is F or E
    }
    if (slot != PICTURE_TEXTURE) {
        const role wanted = slot == PICTURE_FLOOR     ? ROLE_FLOOR
                            : slot == PICTURE_CEILING ? ROLE_CEILING
                                                      : (role)slot;
        return c->role == wanted && !is_bare;
    }
    switch (c->role) {
    case ROLE_WALL:
    case ROLE_DOOR:
    case ROLE_TEXTURE:
        return 3;
    case ROLE_SPRITE:
        return 2;
    default:
        return c->role == ROLE_NONE;
    }
}

clue *clues_for_character(clues *all, uint8_t c, picture_slot slot) {
    clue *best = NULL;
    int best_rank = 0;
    for (size_t i = 0; i < all->count; i++) {
        const int rank =
            all->items[i].character == c ? rank_for_character(&all->items[i], slot) : 0;
        if (rank > best_rank) {
            best = &all->items[i];
            best_rank = rank;
        }
    }
    return best;
}

void clues_report(loader *l, const clues *all) {
    for (size_t i = 0; i < all->count; i++) {
        const clue *c = &all->items[i];
        const bool is_joined = element_named(c->identifier.at) < ELEMENT_COUNT;
        diagnose(&l->diag, RULE_ELEMENT_UNKNOWN, place_from_start(c->identifier),
                 is_joined ? "no space follows '%.*s'" : "'%.*s' is not an element",
                 SPAN_ARGS(c->identifier.at));
        guessed(&l->diag, "%s", c->use ? c->use : "the line is skipped");
        advise(&l->diag, is_joined ? "put a space, and nothing else, before the value"
                         : c->use  ? "'cub3D legend' writes a valid line to use in its place"
                                   : "delete it, or start it with # to make it a comment");
    }
}
