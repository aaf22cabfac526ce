#include "format/guess/character_pictures.h"

#include "format/guess/picture_in_value.h"

static const char *use_for(loader *l, const character *c) {
    text use = {.storage = l->scratch};
    text_add_format(&use, "it gives a picture of '%.*s'", SPAN_ARGS(c->first.at));
    return text_string(&use);
}

static void set_kind(loader *l, character *c, tile_kind kind, place named_at) {
    text reason = {.storage = l->scratch};
    text_add_format(&reason, "line %u names its picture", named_at.line.number);
    c->kind = kind;
    c->reason = text_string(&reason);
}

// TILE_UNDECLARED if the picture does not suit the clue. W1 may be a weapon as well as a wall.
static tile_kind kind_shown(const picture *p, role r) {
    if (r == ROLE_DOOR || r == ROLE_SPRITE) {
        return r == ROLE_DOOR ? TILE_DOOR : TILE_SPRITE;
    }
    if (!pictures_is_cut_out(p)) {
        return TILE_WALL;
    }
    return r == ROLE_WALL ? TILE_UNDECLARED : TILE_SPRITE;
}

// A window in an outer wall has transparent parts too.
static bool suits(const character *c, tile_kind shown, role r, bool must_be_sprite) {
    if (c->kind == TILE_WALL) {
        return shown != TILE_SPRITE || r == ROLE_TEXTURE;
    }
    return must_be_sprite ? shown == TILE_SPRITE : shown != TILE_UNDECLARED;
}

static void take_texture(loader *l, character *c, clue *from, bool must_be_sprite) {
    const char *earlier_use = from->use;
    picture found = clues_take_picture(l, from, use_for(l, c));
    const tile_kind kind = found.path ? kind_shown(&found, from->role) : TILE_UNDECLARED;
    if (!found.path || !suits(c, kind, from->role, must_be_sprite)) {
        from->use = earlier_use;
        return;
    }
    if (is_undecided(c)) {
        set_kind(l, c, kind, from->identifier);
    }
    if (c->kind == TILE_SPRITE) {
        pictures_apply_color_key(l, &found);
    }
    pictures_split_frames(l, &found,
                          c->kind == TILE_SPRITE ? FEWEST_SPRITE_FRAMES : FEWEST_WALL_FRAMES);
    c->pictures[PICTURE_TEXTURE] = found;
}

// A face makes a wall of an undecided character, and a floor or a ceiling makes it floor.
static void take_surface(loader *l, character *c, clue *from, picture_slot slot) {
    const bool is_face = slot < PICTURE_TEXTURE;
    if (is_undecided(c) || is_face == (c->kind == TILE_WALL)) {
        c->pictures[slot] = clues_take_picture(l, from, use_for(l, c));
    }
    if (is_undecided(c) && c->pictures[slot].path) {
        set_kind(l, c, is_face ? TILE_WALL : TILE_FLOOR, from->identifier);
    }
}

// A side with several paths lists the pictures of the walls 1, 2, 3 and so on.
static void take_from_lists(loader *l, guesses *g) {
    for (face f = 0; f < FACE_COUNT; f++) {
        const place identifier = g->header.given_at[f];
        if (!identifier.source) {
            continue;
        }
        span rest =
            span_trim(span_between(span_end(identifier.at), span_end(identifier.line.text)));
        for (int digit = '2'; digit <= '9'; digit++) {
            character *c = &g->characters[digit];
            rest = pictures_after_first(rest);
            if ((is_undecided(c) || c->kind == TILE_WALL) && !c->pictures[PICTURE_TEXTURE].path &&
                !c->pictures[f].path) {
                c->pictures[f] = pictures_find(l, place_at(identifier, rest));
            }
            if (is_undecided(c) && c->pictures[f].path) {
                set_kind(l, c, TILE_WALL, identifier);
            }
        }
    }
}

void character_pictures_take_named(loader *l, guesses *g, clues *all) {
    for (size_t i = 0; i < TILE_COUNT; i++) {
        character *c = &g->characters[i];
        clue *from = c->is_guessed ? clues_for_character(all, (uint8_t)i, PICTURE_TEXTURE) : NULL;
        if (from) {
            take_texture(l, c, from, false);
        }
        if (from && from->role == ROLE_DOOR && is_undecided(c)) {
            set_kind(l, c, TILE_DOOR, from->identifier); // though its picture is absent
        }
        for (picture_slot slot = 0; c->is_guessed && slot < PICTURE_SLOT_COUNT; slot++) {
            from = slot != PICTURE_TEXTURE ? clues_for_character(all, (uint8_t)i, slot) : NULL;
            if (from) {
                take_surface(l, c, from, slot);
            }
        }
    }
    take_from_lists(l, g);
}

static bool is_free(const clue *c) {
    return !c->use && c->role >= ROLE_DOOR && c->role != ROLE_SKY && c->role != ROLE_OTHER_FILE;
}

// Such as IT for I, or KEY for K.
static bool has_identifier_initial(const clue *c, uint8_t letter) {
    return is_free(c) && !c->character &&
           to_lower(*c->identifier.at.start) == to_lower((char)letter);
}

// Such as barrel.xpm for B.
static bool has_file_initial(const clue *c, uint8_t letter) {
    return is_free(c) && c->role != ROLE_DOOR && clue_file_initial(c) == to_lower((char)letter);
}

static void take_by_initial(loader *l, guesses *g, clues *all,
                            bool (*matches)(const clue *, uint8_t), bool must_be_sprite) {
    for (int letter = 'A'; letter <= 'z'; letter++) {
        character *c = &g->characters[letter];
        const bool is_bare_wall = c->kind == TILE_WALL && !c->pictures[PICTURE_TEXTURE].path;
        if (!is_letter((char)letter) || !(is_undecided(c) || (is_bare_wall && !must_be_sprite))) {
            continue;
        }
        size_t i = 0;
        while (i < all->count && !matches(&all->items[i], (uint8_t)letter)) {
            i++;
        }
        if (i < all->count) {
            take_texture(l, c, &all->items[i], must_be_sprite);
        }
    }
}

// The assignment of 2020 had S for the sprite 2, and its bonus added more that start with S.
static bool is_sprite(const guesses *g, const clue *c) {
    return c->role == ROLE_SPRITE || (g->header.given_at[ELEMENT_S].source &&
                                      c->role == ROLE_NONE && *c->identifier.at.start == 'S');
}

// Sprites that name no character go to the digits in turn, or to the one character that is left.
static void take_in_order(loader *l, guesses *g, clues *all) {
    uint8_t digit = g->header.given_at[ELEMENT_S].source ? '3' : '2';
    clue *unused = NULL;
    size_t unused_count = 0;
    for (size_t i = 0; i < all->count; i++) {
        clue *from = &all->items[i];
        if (from->use || !is_sprite(g, from)) {
            continue;
        }
        from->role = ROLE_SPRITE;
        if (digit <= '9' && is_undecided(&g->characters[digit])) {
            take_texture(l, &g->characters[digit], from, true);
        }
        digit = (uint8_t)MIN(digit + 1, '9' + 1);
        unused = from->use ? unused : from;
        unused_count += !from->use;
    }
    character *left = NULL;
    size_t left_count = 0;
    for (character *c = g->characters; c < g->characters + TILE_COUNT; c++) {
        left = is_undecided(c) ? c : left;
        left_count += is_undecided(c);
    }
    if (unused_count == 1 && left_count == 1) {
        take_texture(l, left, unused, true);
    }
}

void character_pictures_take_likely(loader *l, guesses *g, clues *all) {
    take_by_initial(l, g, all, has_identifier_initial, false);
    take_by_initial(l, g, all, has_file_initial, true);
    take_in_order(l, g, all);
}
