#include "format/guess/stand_ins.h"

#include "format/guess/element_values.h"
#include "format/guess/stand_in_art.h"

static void fill_element(loader *l, guesses *g, element_id id) {
    if (elements_has_value(l, id)) {
        return;
    }
    if (id == ELEMENT_F || id == ELEMENT_C) {
        elements_set_color(l, id, id == ELEMENT_F ? STAND_IN_FLOOR : STAND_IN_CEILING);
    } else {
        elements_set_picture(l, id, stand_in_wall(&l->scene->memory, (face)id));
    }
    const element *e = &element_table[id];
    if (!g->header.given_at[id].source) {
        diagnose(&l->diag, RULE_ELEMENT_MISSING, rows_start(&g->rows), "%s is missing",
                 e->identifier);
        guessed(&l->diag, "%s", elements_stand_in_for(id));
        advise(&l->diag, "above the map, add a line such as %s %s", e->identifier, e->example);
    }
}

static void mend_surface(const cub_scene *scene, surface *s) {
    if ((s->kind == SURFACE_PICTURE && !s->picture.frames) ||
        (s->kind == SURFACE_SKY && !scene->sky)) {
        s->kind = SURFACE_UNSET;
    }
}

// A faulty TILE line has been reported, and has left its tile without some part.
static void mend_tile(loader *l, const guesses *g, size_t c) {
    tile *t = &l->scene->tiles[c];
    mend_surface(l->scene, &t->floor);
    mend_surface(l->scene, &t->ceiling);
    if (t->kind == TILE_DOOR && t->door.opens > DOOR_SPLITS) {
        t->door.opens = DOOR_SLIDES;
    }
    if (t->kind == TILE_ENEMY && l->scene->tiles[t->enemy.drops].kind != TILE_ITEM) {
        t->enemy.drops = 0;
    }
    const bool needs_picture = t->kind == TILE_SPRITE || t->kind == TILE_ENEMY ||
                               t->kind == TILE_ITEM || t->kind == TILE_WINDOW;
    if (needs_picture && !t->picture.frames && !(tile_is_held(t) && g->characters[c].count == 0)) {
        const char letter = (char)c;
        const tile marker = stand_in_marker(&l->scene->memory, (span){&letter, 1});
        t->picture = marker.picture;
        t->size = t->kind == TILE_SPRITE ? marker.size : t->size;
    }
}

void stand_ins_fill(loader *l, guesses *g) {
    for (element_id id = 0; id < REQUIRED_ELEMENTS; id++) {
        fill_element(l, g, id);
    }
    for (size_t c = 0; c < TILE_COUNT; c++) {
        mend_tile(l, g, c);
    }
}
