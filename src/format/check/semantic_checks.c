#include "format/check/semantic_checks.h"

#include "format/check/missing_glyphs.h"
#include "scene/light_bake.h"

// A legend serves many scenes, so its tiles need not suit one whose map does not have them.
static bool is_relevant(const loader *l, size_t c) {
    const place where = l->declared_at[c];
    return where.source && !l->lacks_legend &&
           (!where.source->is_legend || l->cell_counts[c] > 0 || c == CELL_FLOOR);
}

static void check_sky(loader *l, const header *h) {
    if (h->given_at[ELEMENT_SKY].source || h->attempted[ELEMENT_SKY]) {
        return;
    }
    for (size_t c = 0; c < TILE_COUNT; c++) {
        if (is_relevant(l, c) && l->scene->tiles[c].ceiling.kind == SURFACE_SKY) {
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
        if (is_relevant(l, c) && drops && l->scene->tiles[drops].kind != TILE_ITEM) {
            diagnose(&l->diag, RULE_VALUE_INVALID, l->declared_at[c],
                     "this enemy drops '%c', which is not an item", drops);
            advise(&l->diag, "declare it, with a line that starts TILE %c item", drops);
        }
    }
}

static void check_count(loader *l, const rows *all, const char *what, size_t count, size_t most) {
    if (count > most) {
        diagnose(&l->diag, RULE_LIMIT, rows_start(all), "the map has %zu %s, but the limit is %zu",
                 count, what, most);
        advise(&l->diag, "use fewer");
    }
}

static void check_counts(loader *l, const rows *all) {
    size_t objects = 0;
    size_t lights = 0;
    size_t ambient_sources = 0;
    for (size_t c = 0; c < TILE_COUNT; c++) {
        const tile *t = &l->scene->tiles[c];
        objects += t->is_object ? l->cell_counts[c] : 0;
        lights += tile_emits_light(t) ? l->cell_counts[c] : 0;
        ambient_sources += tile_has_ambient_sound(t) ? l->cell_counts[c] : 0;
    }
    check_count(l, all, "doors, sprites and other things", objects, LIMIT_OBJECTS);
    check_count(l, all, "enemies", loader_count(l, TILE_ENEMY), LIMIT_ENEMIES);
    check_count(l, all, "lights", lights, LIMIT_LIGHTS);
    check_count(l, all, "sprites with a sound", ambient_sources, LIMIT_AMBIENT_SOUNDS);
    if (l->scene->heights && lights <= LIMIT_LIGHTS) {
        check_count(l, all, "cubic cells within reach of its lights",
                    (size_t)light_bake_volume(l->scene, l->cell_counts), LIMIT_LIGHT_VOLUME);
    }
}

void semantic_checks_run(loader *l, const header *h, const rows *all) {
    check_sky(l, h);
    check_drops(l);
    check_counts(l, all);
    glyphs_check(l, h);
}
