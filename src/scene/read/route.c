// A key is never used up, so the order of keys and doors cannot matter. One search therefore
// settles it, if the locked doors that it meets wait until their keys turn up.
#include "scene/read/route.h"

#include "scene/read/survey.h"

typedef struct route {
    const cub_scene *scene;
    survey survey;
    label_set keys;
    int32_t *waiting;
    size_t waiting_count, waiting_capacity;
} route;

static const tile *tile_at(const route *r, ptrdiff_t at) {
    return &r->scene->tiles[r->scene->grid.cells[at]];
}

static void gain_key(route *r, const tile *t) {
    if (t->kind == TILE_DOOR || !t->goods.key.letters[0] ||
        !label_set_add(&r->keys, &t->goods.key)) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < r->waiting_count; i++) {
        if (label_equals(&tile_at(r, r->waiting[i])->goods.key, &t->goods.key)) {
            survey_push(&r->survey, r->waiting[i]);
        } else {
            r->waiting[kept++] = r->waiting[i];
        }
    }
    r->waiting_count = kept;
}

static void approach(route *r, ptrdiff_t at) {
    const tile *t = tile_at(r, at);
    if (survey_mark(&r->survey, at) != MARK_UNSEEN || t->solid) {
        return;
    }
    r->survey.marks[at] = MARK_REACHED;
    if (!tile_is_locked(t) || label_set_has(&r->keys, &t->goods.key)) {
        survey_push(&r->survey, at);
        return;
    }
    int32_t *waiting = arena_grow(r->survey.home, r->waiting, &r->waiting_capacity,
                                  r->waiting_count + 1, sizeof *waiting);
    if (waiting) {
        waiting[r->waiting_count++] = (int32_t)at;
        r->waiting = waiting;
    }
}

static bool leads_to_exit(route *r, ptrdiff_t start) {
    for (size_t c = 0; c < TILE_COUNT; c++) {
        if (r->scene->tiles[c].held) {
            gain_key(r, &r->scene->tiles[c]);
        }
    }
    approach(r, start);
    for (ptrdiff_t at; survey_pop(&r->survey, &at);) {
        const tile *t = tile_at(r, at);
        if (t->kind == TILE_EXIT) {
            return true;
        }
        gain_key(r, t->kind == TILE_ENEMY ? &r->scene->tiles[t->temper.drops] : t);
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            approach(r, at + r->survey.steps[direction]);
        }
    }
    return false;
}

static place first_exit(const cub_scene *scene, rows *all) {
    cell c = {0, 0};
    while (scene_tile(scene, c.x, c.y)->kind != TILE_EXIT) {
        c = c.x + 1 < scene->grid.width ? (cell){c.x + 1, c.y} : (cell){0, c.y + 1};
    }
    return rows_place(all, c.x, c.y);
}

void route_check(loader *l, rows *all, const census *found) {
    const cub_scene *scene = l->scene;
    label keys[TILE_COUNT];
    route r = {.scene = scene, .keys = {keys}};
    if (loader_count(l, TILE_EXIT) == 0 || found->players == 0 || found->has_strays ||
        !survey_create(&r.survey, l->scratch, scene) ||
        leads_to_exit(&r, grid_index(&scene->grid, found->player_x, found->player_y))) {
        return;
    }
    diagnose(&l->diag, RULE_EXIT_UNREACHABLE, first_exit(scene, all),
             "no order of keys and doors leads to an exit");
    if (r.waiting_count == 0) {
        advise(&l->diag, "walls or solid sprites are in the way: open a path");
        return;
    }
    const ptrdiff_t stride = scene->grid.stride;
    const place door =
        rows_place(all, (int32_t)(r.waiting[0] % stride), (int32_t)(r.waiting[0] / stride));
    advise(&l->diag, "the door '%.*s' on line %u needs the key %s, which the player cannot get",
           SPAN_ARGS(door.at), door.line.number, tile_at(&r, r.waiting[0])->goods.key.letters);
}
