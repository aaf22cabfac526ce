// A flow field for scenes where a step may be possible one way only, or lead far across the map:
// those with heights, portals, teleporters or harmful floors. The cells that it reaches need not
// lie near each other, so it keeps them in a hash table. Other scenes use flow_field.h, which is
// quicker.
//
// A breadth-first search goes backwards from the origin, and may be spread over several ticks.
// Until it reaches a cell, that cell keeps its path from the search before.
#pragma once

#include "world/world.h"

typedef enum travel {
    TRAVEL_WALKING, // crosses as few harmful cells as it can
    TRAVEL_FLYING,
    TRAVEL_SOUND, // passes any gap, and no teleporter
} travel;

typedef struct path_node {
    cell at;
    uint16_t slot; // where the hash table lists it
    uint8_t steps;
    uint8_t side; // the face of `at` by which the path leaves
} path_node;

// A field has two halves, for the latest search and the one before it.
typedef struct path_search {
    uint32_t latest;    // which half
    uint32_t counts[2]; // of the nodes in each half, in the order they were found
    uint32_t head;      // it has gone on from every harmless node before this one
    // Harmful nodes wait until no other is left. Then it goes on from those in this range.
    uint32_t harmful_head, harmful_end;
} path_search;

// It points to memory that its owner provides. All zeros is a field with no paths.
typedef struct directed_field {
    travel by;
    uint32_t most_steps;
    uint32_t capacity;   // the most nodes in a half; a search that fills it ends there
    uint32_t table_size; // the slots in a half; a power of two
    path_search *search;
    path_node *nodes;
    uint16_t *slots; // the index of a node plus 1, or 0
} directed_field;

// A field of the right size, without its memory.
directed_field directed_field_for(const grid *map, travel by, uint32_t most_steps);
// One with its memory. If memory runs out, the arena knows.
directed_field directed_field_create(arena *storage, const grid *map, travel by,
                                     uint32_t most_steps);

static inline uint32_t directed_field_node_count(const directed_field *f) {
    return 2 * f->capacity;
}

static inline uint32_t directed_field_slot_count(const directed_field *f) {
    return 2 * f->table_size;
}

// The nodes of the latest search.
static inline path_node *directed_field_nodes(const directed_field *f, uint32_t *count) {
    *count = f->search->counts[f->search->latest];
    return f->nodes + (size_t)f->search->latest * f->capacity;
}

void directed_field_begin(const directed_field *f, cell origin);
// Goes on with the search for up to `budget` cells.
void directed_field_extend(const directed_field *f, const world *w, uint32_t budget);
bool directed_field_is_complete(const directed_field *f);

// From the latest search, or else the one before. NULL if neither came there.
const path_node *directed_field_find(const directed_field *f, cell c);

// Whether what travels so can go from a cell to `to`, which touches it, once any door is opened.
bool directed_field_allows(const directed_field *f, const world *w, cell from, cell to);

// Whether a field that came from a save is one that searches can go on with.
bool directed_field_is_valid(const directed_field *f, const cub_scene *scene);
