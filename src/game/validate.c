#include "game/validate.h"

#include <stdlib.h>

#include "base/macros.h"
#include "game/projectiles.h"

// Printable letters, and then only zeros.
static bool is_label(const label *name) {
    size_t i = 0;
    while (i < sizeof name->letters - 1 && name->letters[i] >= ' ') {
        i++;
    }
    while (i < sizeof name->letters && name->letters[i] == '\0') {
        i++;
    }
    return i == sizeof name->letters;
}

static bool are_names(const cub_game *game, const label *names, uint32_t count, uint32_t brought) {
    bool ok = brought <= count && count <= game->layout.lengths[PART_KEYS];
    for (uint32_t i = 0; ok && i < count; i++) {
        ok = label_is_set(&names[i]) && is_label(&names[i]);
    }
    return ok;
}

const char *validate_inventory(const cub_game *game) {
    const inventory_state *has = &game->state->inventory;
    const inventory_state *had = &game->state->at_entry;
    const bool ok = are_names(game, game->keys, has->key_count, had->key_count) &&
                    are_names(game, game->weapons, has->weapon_count, had->weapon_count) &&
                    is_label(&has->wielded) && is_label(&had->wielded) && had->health > 0;
    return ok ? NULL : "the inventory";
}

static bool is_floor(const cub_game *game, int32_t x, int32_t y) {
    return grid_contains(&game->scene->grid, x, y) &&
           tile_is_walkable(scene_tile(game->scene, x, y));
}

// A frame may show a body anywhere on the line between its last two positions. One that has just
// come through a portal was in the portal's cell.
static bool is_move(const cub_game *game, vec2 from, vec2 to) {
    const cell a = vec2_cell(from);
    const cell b = vec2_cell(to);
    const bool is_on_map = MIN(MIN(from.x, from.y), MIN(to.x, to.y)) >= 0 &&
                           grid_contains(&game->scene->grid, a.x, a.y);
    const portal *exit = is_on_map ? portal_at(game->scene, a) : NULL;
    if (exit) {
        return cell_equals(portal_front(exit), b);
    }
    return is_on_map && abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1 && is_floor(game, a.x, a.y) &&
           is_floor(game, b.x, b.y) && is_floor(game, a.x, b.y) && is_floor(game, b.x, a.y);
}

// No floor is anywhere near as high as this limit.
static bool is_above_floor(const cub_game *game, vec2 at, fixed feet) {
    const world w = game_world(game);
    return feet >= world_floor(&w, vec2_cell(at)) && feet < HEIGHT_SKY / 2;
}

// Elsewhere a frame keeps the eye between floor and ceiling, wherever the state has it.
static bool is_flat_eye(fixed height) {
    return height >= LYING && height <= STANDING + JUMP_HEIGHT;
}

static bool check_player(const cub_game *game) {
    const game_state *s = game->state;
    const player *p = &s->player;
    const fixed rise_left =
        p->climb > 0 ? p->climb * (p->climb + GRAVITY) / (2 * (fixed)GRAVITY) : 0;
    const bool suits_flat = p->altitude + rise_left <= JUMP_HEIGHT && p->glide == 0 &&
                            is_flat_eye(p->now.eye_height) && is_flat_eye(p->before.eye_height);
    const bool is_dead = s->phase == CUB_PHASE_DEAD;
    return is_move(game, p->before.at, p->now.at) && is_above_floor(game, p->now.at, p->altitude) &&
           (game->scene->heights || suits_flat) && (is_dead || p->height <= STANDING) &&
           is_dead == (s->inventory.health == 0) &&
           (!s->weapon || tile_is_weapon(game_tile(game, s->weapon)));
}

static bool check_progress(const cub_game *game) {
    const game_state *s = game->state;
    const tile *exit = &game->scene->tiles[s->exit];
    const tile *about = &game->scene->tiles[s->message_tile];
    const bool is_leaving = s->phase == CUB_PHASE_LEAVING;
    return (!s->words_tile || game_tile(game, s->words_tile)->says) &&
           (game->scene->is_game || s->phase == CUB_PHASE_PLAYING) &&
           (!is_leaving || (exit->kind == TILE_EXIT && exit->exit.next)) &&
           (s->message != MESSAGE_TAKEN || about->kind == TILE_ITEM) &&
           (s->message != MESSAGE_LOCKED || tile_is_locked(about)) &&
           (s->message != MESSAGE_NO_AMMO || tile_is_weapon(about)) && is_label(&s->gained.key) &&
           is_label(&s->gained.weapon) && s->tally.enemies.found == s->dead_count &&
           s->tally.enemies.of == game->scene->enemies.count;
}

// Whether a list has `count` different indices, all below `limit`.
static bool are_distinct(const uint32_t *list, uint32_t count, uint32_t limit, arena *scratch) {
    bool *is_listed = arena_alloc_zeroed(scratch, limit, sizeof *is_listed);
    bool ok = is_listed && count <= limit;
    for (uint32_t i = 0; ok && i < count; i++) {
        ok = list[i] < limit && !is_listed[list[i]];
        if (ok) {
            is_listed[list[i]] = true;
        }
    }
    return ok;
}

static bool check_doors(const cub_game *game, arena *scratch) {
    const uint32_t count = game->scene->doors.count;
    uint32_t busy = 0;
    for (uint32_t i = 0; i < count; i++) {
        busy += game->doors[i].is_busy;
    }
    bool ok = busy == game->state->busy_door_count &&
              are_distinct(game->busy_doors, busy, count, scratch);
    for (uint32_t i = 0; ok && i < busy; i++) {
        ok = game->doors[game->busy_doors[i]].is_busy;
    }
    return ok;
}

static bool check_lift(const cub_game *game, uint32_t index) {
    const lift_state *l = &game->lifts[index];
    if (!is_floor(game, l->at.x, l->at.y)) {
        return false;
    }
    const tile *t = scene_tile(game->scene, l->at.x, l->at.y);
    const lift_rise r = game->lift_rises[index];
    return tile_is_lift(t) && mechanisms_lift_at(&game->scene->mechanisms, l->at) == index &&
           MAX(r.now, r.before) <= t->platform.rises && (l->is_busy || r.now == r.before);
}

static bool check_lifts(const cub_game *game, arena *scratch) {
    const uint32_t count = game->scene->mechanisms.lift_count;
    uint32_t busy = 0;
    bool ok = game->state->ridden_lift <= count;
    for (uint32_t i = 0; ok && i < count; i++) {
        ok = check_lift(game, i);
        busy += game->lifts[i].is_busy;
    }
    ok = ok && busy == game->state->busy_lift_count &&
         are_distinct(game->busy_lifts, busy, count, scratch);
    for (uint32_t i = 0; ok && i < busy; i++) {
        ok = game->lifts[game->busy_lifts[i]].is_busy;
    }
    return ok;
}

// A corpse's glide is how far it has to fall.
static bool check_enemy_height(const cub_game *game, const enemy *e) {
    return e->ai_state == DEAD ||
           (is_above_floor(game, e->at, e->altitude) && abs(e->glide) <= MAX_GLIDE);
}

static bool check_enemy(const cub_game *game, uint32_t index) {
    const enemy *e = &game->enemies[index];
    const cell start = game->scene->enemies.cells[index];
    return e->tile == grid_at(&game->scene->grid, start.x, start.y) &&
           is_move(game, e->before, e->at) && check_enemy_height(game, e) &&
           e->seen_through <= game->scene->mechanisms.portal_cells.count &&
           (e->ai_state == DEAD) == (e->health <= 0) &&
           (e->ai_state != ASLEEP || cell_equals(vec2_cell(e->at), start));
}

// Those that are awake are listed in rising order, and no others.
static bool check_enemies(const cub_game *game) {
    uint32_t awake = 0;
    uint32_t dead = 0;
    for (uint32_t i = 0; i < game->scene->enemies.count; i++) {
        const uint32_t state = game->enemies[i].ai_state;
        if (!check_enemy(game, i) ||
            (state != ASLEEP && state != DEAD && game->awake[awake++] != i)) {
            return false;
        }
        dead += state == DEAD;
    }
    return awake == game->state->awake_count && dead == game->state->dead_count;
}

static bool comes_before(cell a, cell b) {
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}

static bool check_dead(const cub_game *game, arena *scratch) {
    const uint32_t count = game->state->dead_count;
    bool ok = are_distinct(game->dead, count, game->scene->enemies.count, scratch);
    for (uint32_t i = 0; ok && i < count; i++) {
        const enemy *e = &game->enemies[game->dead[i]];
        ok = e->ai_state == DEAD && cell_equals(game->dead_cells[i], vec2_cell(e->at)) &&
             (i == 0 || !comes_before(game->dead_cells[i], game->dead_cells[i - 1]));
    }
    return ok;
}

// Indices fall along each bucket, so none can loop or list an enemy twice.
static bool check_spatial_hash(const cub_game *game) {
    const uint32_t count = game->scene->enemies.count;
    uint32_t listed = 0;
    for (uint32_t bucket = 0; bucket < game->layout.lengths[PART_BUCKETS]; bucket++) {
        uint32_t most = count;
        for (uint32_t number = game->buckets[bucket]; number > 0; listed++) {
            const enemy *e = number <= most ? &game->enemies[number - 1] : NULL;
            if (!e || e->ai_state == DEAD || e->bucket != bucket) {
                return false;
            }
            most = number - 1;
            number = e->next_in_bucket;
        }
    }
    return listed == count - game->state->dead_count;
}

// Each dead enemy that drops an item has its own, and there are no others.
static bool check_items(const cub_game *game) {
    const uint32_t placed = game->scene->items.count;
    const uint32_t count = game->state->item_count;
    uint32_t dropped = 0;
    bool ok = count <= game->layout.lengths[PART_TAKEN];
    for (uint32_t i = 0; ok && i < game->state->dead_count; i++) {
        const enemy *e = &game->enemies[game->dead[i]];
        if (enemy_tile(game, e)->enemy.drops) {
            dropped++;
            ok = e->dropped_item >= placed && e->dropped_item < count &&
                 game->droppers[e->dropped_item - placed] == game->dead[i];
        }
    }
    return ok && count == placed + dropped;
}

// A projectile may end inside a wall, or in the void that borders the map.
static bool is_by_map(const cub_game *game, vec2 at) {
    const cell c = vec2_cell(at);
    return at.x > -CELL / 2 && at.y > -CELL / 2 && c.x <= game->scene->grid.width &&
           c.y <= game->scene->grid.height;
}

static bool check_projectiles(const cub_game *game) {
    const game_state *s = game->state;
    const uint32_t room = game->layout.lengths[PART_IMPACTS];
    bool ok = s->impact_count <= room && s->first_impact < MAX(room, 1);
    for (uint32_t i = 0; ok && i < s->impact_count; i++) {
        const impact *hit = impact_at(game, i);
        const tile *owner = &game->scene->tiles[hit->tile];
        ok = (owner->kind == TILE_ENEMY || tile_is_weapon(owner)) && is_by_map(game, hit->at) &&
             hit->age < IMPACT_TICKS && (i == 0 || hit->age <= impact_at(game, i - 1)->age);
    }
    for (uint32_t i = 0; ok && i < game->layout.lengths[PART_MISSILES]; i++) {
        const missile *m = &game->missiles[i];
        ok = !m->shooter ||
             (m->shooter <= game->scene->enemies.count &&
              missile_owner(game, m)->enemy.missile_speed > 0 && is_by_map(game, m->at));
    }
    return ok;
}

// A search goes on from each cell in its queue, so those must be on the map. None may be further
// from the origin than its steps say, or the offsets of later ones could overflow.
static bool check_flow_field(const cub_game *game) {
    const flow_field *f = &game->pursuit;
    const flow_search *s = f->search;
    bool ok = s->head <= s->tail && s->tail <= f->queue_length;
    for (uint32_t i = s->head; ok && i < s->tail; i++) {
        const flow_offset offset = f->queue[i];
        const cell c = {s->origin.x + offset.x, s->origin.y + offset.y};
        const flow_cell there = *flow_field_at(f, c);
        ok = is_floor(game, c.x, c.y) && there.search == s->number &&
             abs(offset.x) + abs(offset.y) <= there.steps;
    }
    for (uint32_t i = 0; ok && i < game->layout.lengths[PART_PATH_SEARCHES]; i++) {
        ok = directed_field_is_valid(&game->paths[i], game->scene);
    }
    return ok;
}

static bool check_journal(const cub_game *game) {
    const journal_state *j = game->journal;
    const grid *g = &game->scene->grid;
    bool ok = j->seen_from.x <= j->seen_until.x && j->seen_until.x <= g->width &&
              j->seen_from.y <= j->seen_until.y && j->seen_until.y <= g->height;
    for (uint32_t i = 0; ok && i < j->note_count; i++) {
        ok = game->notes[i] && game_tile(game, game->notes[i])->says;
    }
    return ok;
}

// Each check relies on those before it.
const char *validate_game(const cub_game *game, arena *scratch) {
    const char *fault = validate_inventory(game);
    if (fault) {
        return fault;
    }
    if (!check_lifts(game, scratch)) {
        return "the lifts";
    }
    if (!check_player(game)) {
        return "the player";
    }
    if (!check_doors(game, scratch)) {
        return "the doors";
    }
    if (!check_enemies(game)) {
        return "the enemies";
    }
    if (!check_dead(game, scratch)) {
        return "the dead enemies";
    }
    if (!check_spatial_hash(game)) {
        return "the enemies' buckets";
    }
    if (!check_items(game)) {
        return "the items";
    }
    if (!check_projectiles(game)) {
        return "the projectiles";
    }
    if (!check_flow_field(game)) {
        return "the enemies' paths";
    }
    if (!check_journal(game)) {
        return "the journal";
    }
    return check_progress(game) ? NULL : "the progress through the level";
}
