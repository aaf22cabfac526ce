#include "format/check/semantic_checks.h"

#include "format/check/missing_glyphs.h"
#include "format/check/tile_places.h"
#include "scene/light_bake.h"

static void check_sky(loader *l, const header *h) {
    if (h->given_at[ELEMENT_SKY].source || h->attempted[ELEMENT_SKY]) {
        return;
    }
    for (size_t c = 0; c < TILE_COUNT; c++) {
        if (tile_is_relevant(l, c) && l->scene->tiles[c].ceiling.kind == SURFACE_SKY) {
            diagnose(&l->diag, RULE_VALUE_INVALID, l->declared_at[c],
                     "this tile's ceiling is the sky, but the scene has none");
            advise(&l->diag, "add a line such as SKY %s", element_table[ELEMENT_SKY].example);
            return;
        }
    }
}

static void check_drops(loader *l) {
    for (size_t c = 0; c < TILE_COUNT; c++) {
        const tile *t = &l->scene->tiles[c];
        const uint8_t drops = t->kind == TILE_ENEMY ? t->enemy.drops : 0;
        if (tile_is_relevant(l, c) && drops && l->scene->tiles[drops].kind != TILE_ITEM) {
            diagnose(&l->diag, RULE_VALUE_INVALID, l->declared_at[c],
                     "this enemy drops '%c', which is not an item", drops);
            advise(&l->diag, "declare it, with a line that starts TILE %c item", drops);
        }
    }
}

void semantic_checks_count(loader *l, const rows *all) {
    size_t objects = 0;
    size_t lights = 0;
    size_t ambient_sources = 0;
    for (size_t c = 0; c < TILE_COUNT; c++) {
        const tile *t = &l->scene->tiles[c];
        objects += t->is_object ? l->cell_counts[c] : 0;
        lights += tile_emits_light(t) ? l->cell_counts[c] : 0;
        ambient_sources += tile_has_ambient_sound(t) ? l->cell_counts[c] : 0;
    }
    rows_check_count(&l->diag, all, "doors, sprites and other things", objects, LIMIT_OBJECTS);
    rows_check_count(&l->diag, all, "enemies", loader_count(l, TILE_ENEMY), LIMIT_ENEMIES);
    rows_check_count(&l->diag, all, "lights", lights, LIMIT_LIGHTS);
    rows_check_count(&l->diag, all, "sprites with a sound", ambient_sources, LIMIT_AMBIENT_SOUNDS);
    if (l->scene->heights && lights <= LIMIT_LIGHTS) {
        rows_check_count(&l->diag, all, "cubic cells within reach of its lights",
                         (size_t)light_bake_volume(l->scene, l->cell_counts), LIMIT_LIGHT_VOLUME);
    }
}

void semantic_checks_run(loader *l, const header *h) {
    check_sky(l, h);
    check_drops(l);
    glyphs_check(l, h);
}
