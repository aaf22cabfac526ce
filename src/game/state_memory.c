#include "game/state_memory.h"

#include "base/macros.h"
#include "game/enemies/ai.h"
#include "game/fields.h"
#include "game/hud_view.h"
#include "world/seen_cells.h"

// Room for names grows in steps, so that games in one level nearly always have the same layout.
enum { NAME_STEP = 32 };

static uint32_t name_room(const cub_scene *scene, uint32_t brought) {
    uint32_t declared = 0;
    for (size_t c = 0; c < TILE_COUNT; c++) {
        declared += scene->tiles[c].kind == TILE_ITEM;
    }
    return declared + (brought / NAME_STEP + 1) * NAME_STEP;
}

// A power of two, and more than two for each enemy.
static uint32_t bucket_count(uint32_t enemies) {
    uint32_t count = 1;
    while (count <= 2 * enemies) {
        count *= 2;
    }
    return count;
}

// While an impact lasts, every missile in flight may strike, and so may a whole shot and a new
// missile from each enemy in every tick.
static uint32_t impact_room(uint32_t enemies) {
    return MAX_MISSILES + (MIN(enemies, MAX_MISSILES) + MAX_PELLETS) * IMPACT_TICKS;
}

static bool any_tile(const cub_scene *scene, const cell_list *list, bool (*test)(const tile *)) {
    bool any = false;
    for (uint32_t i = 0; i < list->count && !any; i++) {
        any = test(scene_tile(scene, list->cells[i].x, list->cells[i].y));
    }
    return any;
}

static void choose_path_lengths(cub_game *game) {
    const cub_scene *scene = game->scene;
    uint32_t *n = game->layout.lengths;
    if (!scene->heights && scene->mechanisms.teleporters.count == 0 && !scene->has_harmful_floor) {
        game->pursuit = flow_field_for(&scene->grid, FLOW_FIELD_MAX_STEPS);
        n[PART_FLOW_CELLS] = flow_field_cell_count(&game->pursuit);
        n[PART_FLOW_QUEUE] = game->pursuit.queue_length;
        return;
    }
    const uint32_t fields = 1 + any_tile(scene, &scene->enemies, tile_flies);
    game->paths[0] = directed_field_for(&scene->grid, TRAVEL_WALKING, FLOW_FIELD_MAX_STEPS);
    game->paths[1] = directed_field_for(&scene->grid, TRAVEL_FLYING, FLOW_FIELD_MAX_STEPS);
    n[PART_PATH_SEARCHES] = fields;
    n[PART_PATH_NODES] = fields * directed_field_node_count(game->paths);
    n[PART_PATH_SLOTS] = fields * directed_field_slot_count(game->paths);
}

static void choose_lengths(cub_game *game, uint32_t room_for_names) {
    const cub_scene *scene = game->scene;
    const uint32_t doors = scene->doors.count;
    const uint32_t enemies = scene->enemies.count;
    uint32_t *n = game->layout.lengths;
    n[PART_STATE] = 1;
    n[PART_KEYS] = n[PART_WEAPONS] = room_for_names;
    n[PART_DOOR_OPENINGS] = n[PART_DOORS] = n[PART_BUSY_DOORS] = doors;
    n[PART_ENEMIES] = n[PART_AWAKE] = n[PART_DEAD] = n[PART_DEAD_CELLS] = enemies;
    n[PART_DROPPERS] = enemies;
    n[PART_TAKEN] = scene->items.count + enemies;
    n[PART_IMPACTS] = scene->is_game ? impact_room(enemies) : 0;
    n[PART_LIFT_RISES] = n[PART_LIFTS] = n[PART_BUSY_LIFTS] = scene->mechanisms.lift_count;
    n[PART_SWITCHES] = scene->mechanisms.switches.count;
    n[PART_JOURNAL] = 1;
    n[PART_NOTES] = TILE_COUNT;
    n[PART_SEEN] = seen_word_count(&scene->grid);
    if (enemies > 0) {
        n[PART_BUCKETS] = bucket_count(enemies);
        n[PART_MISSILES] = MAX_MISSILES;
        choose_path_lengths(game);
    }
}

// The most that a record can need: the largest power of two, up to 8, that divides its size.
static size_t alignment_of(part p) {
    const size_t size = record_types[p].size | 8;
    return size & ~(size - 1);
}

// The parts that need the most alignment come first, so there are no gaps.
static void choose_offsets(block_layout *layout) {
    for (size_t alignment = 8; alignment > 0; alignment /= 2) {
        for (part p = 0; p < PART_COUNT; p++) {
            if (alignment_of(p) == alignment) {
                layout->offsets[p] = layout->size;
                layout->size += layout->lengths[p] * record_types[p].size;
            }
        }
    }
}

static void point_into_block(cub_game *game) {
    game->keys = record_at(game, PART_KEYS, 0);
    game->weapons = record_at(game, PART_WEAPONS, 0);
    game->door_openings = record_at(game, PART_DOOR_OPENINGS, 0);
    game->doors = record_at(game, PART_DOORS, 0);
    game->busy_doors = record_at(game, PART_BUSY_DOORS, 0);
    game->enemies = record_at(game, PART_ENEMIES, 0);
    game->awake = record_at(game, PART_AWAKE, 0);
    game->dead = record_at(game, PART_DEAD, 0);
    game->dead_cells = record_at(game, PART_DEAD_CELLS, 0);
    game->buckets = record_at(game, PART_BUCKETS, 0);
    game->is_taken = record_at(game, PART_TAKEN, 0);
    game->droppers = record_at(game, PART_DROPPERS, 0);
    game->missiles = record_at(game, PART_MISSILES, 0);
    game->impacts = record_at(game, PART_IMPACTS, 0);
    game->pursuit.search = &game->state->pursuit;
    game->pursuit.cells = record_at(game, PART_FLOW_CELLS, 0);
    game->pursuit.queue = record_at(game, PART_FLOW_QUEUE, 0);
    game->lift_rises = record_at(game, PART_LIFT_RISES, 0);
    game->lifts = record_at(game, PART_LIFTS, 0);
    game->busy_lifts = record_at(game, PART_BUSY_LIFTS, 0);
    game->switches = record_at(game, PART_SWITCHES, 0);
    game->journal = record_at(game, PART_JOURNAL, 0);
    game->notes = record_at(game, PART_NOTES, 0);
    game->seen = record_at(game, PART_SEEN, 0);
    for (size_t i = 0; i < game->layout.lengths[PART_PATH_SEARCHES]; i++) {
        directed_field *f = &game->paths[i];
        f->search = record_at(game, PART_PATH_SEARCHES, i);
        f->nodes = record_at(game, PART_PATH_NODES, i * directed_field_node_count(f));
        f->slots = record_at(game, PART_PATH_SLOTS, i * directed_field_slot_count(f));
    }
}

// In one tick each door can be found and move, each lift can start, and each tile's channel can
// carry a pulse. Each enemy can strike, pass a portal, teleport and have its item taken, each
// missile can land, and each pellet can hit and kill. Other kinds happen three times at most.
static size_t event_room(const cub_scene *scene) {
    const size_t moving = 2 * (size_t)scene->doors.count + scene->mechanisms.lift_count;
    const size_t fight = 4 * (size_t)scene->enemies.count + MAX_MISSILES + 2 * (size_t)MAX_PELLETS;
    return moving + (scene->is_game ? fight + TILE_COUNT : 0) + 32;
}

static cub_game *allocate(const cub_scene *scene, uint32_t room_for_names) {
    const arena empty = {.allocator = scene->memory.allocator};
    arena memory = empty;
    cub_game *game = arena_alloc(&memory, 1, sizeof *game);
    if (!game) {
        return NULL;
    }
    *game = (cub_game){.memory = memory, .level_memory = empty, .scene = scene};
    game->is_peaceful =
        scene->enemies.count == 0 && !any_tile(scene, &scene->items, tile_is_weapon);
    choose_lengths(game, room_for_names);
    choose_offsets(&game->layout);
    arena *storage = &game->level_memory;
    game->state = arena_alloc_zeroed(storage, 1, game->layout.size);
    game->sounds = arena_alloc(storage, scene->sound_count, sizeof *game->sounds);
    game->events = arena_alloc(storage, event_room(scene), sizeof *game->events);
    enemies_prepare(game);
    if (storage->failed) {
        game_free(game);
        return NULL;
    }
    point_into_block(game);
    return game;
}

cub_game *game_allocate(const cub_scene *scene, uint32_t names) {
    return allocate(scene, name_room(scene, names));
}

void game_free(cub_game *game) {
    if (game) {
        arena_release(&game->level_memory);
        arena_release(&game->memory);
    }
}

uint32_t game_name_count(const cub_game *game) {
    return MAX(game->state->inventory.key_count, game->state->inventory.weapon_count);
}

void game_replace(cub_game *game, cub_game *replacement) {
    const arena memory = game->memory;
    arena_release(&game->level_memory);
    *game = *replacement;
    game->memory = memory;
    arena_release(&replacement->memory);
    hud_view_update(game);
}

static void copy_within_level(cub_game *to, const cub_game *from) {
    memcpy(to->state, from->state, from->layout.size);
    to->has_no_missiles = from->has_no_missiles;
    to->campaign = from->campaign;
    to->level_path = from->level_path;
    to->sound_count = from->sound_count;
    to->event_count = from->event_count;
    memcpy(to->sounds, from->sounds, from->sound_count * sizeof *from->sounds);
    memcpy(to->events, from->events, from->event_count * sizeof *from->events);
    memcpy(to->previous_title, from->previous_title, sizeof from->previous_title);
    hud_view_update(to);
}

cub_game *game_clone(const cub_game *from) {
    cub_game *clone = allocate(from->scene, from->layout.lengths[PART_KEYS]);
    if (clone) {
        copy_within_level(clone, from);
    }
    return clone;
}

bool game_copy(cub_game *to, const cub_game *from) {
    if (to == from) {
        return true;
    }
    if (to->scene == from->scene && to->layout.size == from->layout.size) {
        copy_within_level(to, from);
        return true;
    }
    cub_game *clone = game_clone(from);
    if (clone) {
        game_replace(to, clone);
    }
    return clone != NULL;
}

void game_clear_part(cub_game *game, part p) {
    memset(record_at(game, p, 0), 0, game->layout.lengths[p] * record_types[p].size);
}
