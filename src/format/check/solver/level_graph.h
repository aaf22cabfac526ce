// A level, reduced to what decides whether it can be finished. Its nodes are rooms, and the cells
// that may stop the player between them. A graph does not point to its scene, so it can outlive it.
#pragma once

#include "format/parse/cells.h"

enum { NO_TILE = UINT8_MAX, NO_CHANNEL = UINT8_MAX };
#define NO_NODE UINT32_MAX
#define NO_LINK UINT32_MAX

typedef enum barrier_kind {
    BARRIER_NONE,
    BARRIER_LEDGE,
    BARRIER_LIFT,
    BARRIER_CEILING
} barrier_kind;

// A place that the player cannot pass, whatever is open.
typedef struct barrier {
    barrier_kind kind;
    uint32_t line, column;
    int32_t low, high; // the floor or the lift's top, and then the ledge or the ceiling
} barrier;

typedef struct graph_tile {
    tile_kind kind;
    uint8_t character;
    uint8_t drops;    // the index of an item, or NO_TILE
    bool is_held;     // as the level begins
    bool is_present;  // on the map, held, or dropped by an enemy on the map
    bool can_move;    // of an enemy
    bool leaves_keys; // of an exit
    // A channel's number is the index of the first tile that receives it.
    uint8_t sends, receives;
    label channel;     // that it receives
    label key, weapon; // that an item gives, or that a door needs
    uint32_t ammo, health;
    uint32_t damage, cost, pellets; // of a weapon
    place where;                    // of an exit or a lock, without its source
    barrier in_the_way;             // of an exit, a key or a sender
} graph_tile;

typedef enum node_kind {
    NODE_ROOM,     // connected cells with nothing in the way
    NODE_LOCK,     // a locked door
    NODE_BLOCKER,  // an enemy that cannot move, and fills a corridor until it dies
    NODE_RECEIVER, // a door that opens for a channel, or a lift that a channel moves
    NODE_EXIT,
} node_kind;

// The items or the enemies of one tile in one node. A floor or a switch that sends is an item.
typedef struct tile_group {
    uint8_t tile;
    uint32_t count;
    uint32_t node;
    uint32_t line; // of one of them
} tile_group;

typedef struct group_list {
    tile_group *groups; // sorted by node
    size_t count, capacity;
} group_list;

typedef struct group_range {
    uint32_t first, end;
} group_range;

typedef struct graph_node {
    node_kind kind;
    uint8_t tile;       // unless it is a room
    bool can_be_passed; // of an exit, whose edge is a step
    bool stops_shots;   // of a door, while it is shut
    uint32_t line;
    uint32_t first_link;
    group_range items, enemies;
} graph_node;

typedef enum link_user {
    LINK_PLAYER = 1,
    LINK_ENEMY = 2,
    LINK_SHOT = 4,
    LINK_BACKWARDS = 8, // the player can come the other way
    LINK_ANY = 15,
} link_user;

// The links of one node form a list.
typedef struct graph_link {
    uint32_t to, next;
    uint8_t users; // a set of link_user
} graph_link;

typedef struct level_graph {
    const char *path;
    graph_tile *tiles; // in the order of their characters
    size_t tile_count;
    graph_node *nodes; // none if the level has no exit
    graph_link *links;
    size_t node_count, link_count;
    group_list items, enemies; // only those that give or send something, or are in the way
    uint32_t start;            // the room with the player in it
    bool has_heights;
    bool has_enemy_that_sends;
} level_graph;

// NULL if the map is too faulty or too intricate to tell, or if memory runs out.
const level_graph *level_graph_build(loader *l, arena *storage, rows *all,
                                     const map_summary *found);

static inline bool graph_tile_is_exit(const graph_tile *t) {
    return t->kind == TILE_EXIT && t->is_present;
}

static inline bool graph_tile_is_lock(const graph_tile *t) {
    return t->kind == TILE_DOOR && t->is_present && label_is_set(&t->key);
}
