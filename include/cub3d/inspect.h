// What is in a game: the player, the progress so far, the enemies, the items and the missiles.
//
// These calls only read, and allocate nothing. A name lasts until its game is next changed.
// Positions are in cells, and `z` is the height of the feet above the default floor, at 0.
#ifndef CUB3D_INSPECT_H
#define CUB3D_INSPECT_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cub_player {
    double x, y, z;
    double heading;    ///< In [0, 360).
    double pitch;      ///< Degrees above level.
    double eye_height; ///< Above the feet. Crouching lowers it.
    uint32_t health, armour, ammunition, score;
    const char *weapon;    ///< The name of the one in hand, or NULL.
    uint32_t reload_ticks; ///< Until it can fire again.
    uint32_t key_count, weapon_count;
    uint32_t reserved[17];
} cub_player;

cub_player cub_game_player(const cub_game *game);

/// The names of the player's keys in the order they were taken, and NULL after the last.
const char *cub_game_key(const cub_game *game, size_t index);
/// Likewise for weapons. CUB_WEAPON_1 takes up the first.
const char *cub_game_weapon(const cub_game *game, size_t index);

typedef enum cub_phase {
    CUB_PHASE_PLAYING,
    CUB_PHASE_DEAD,     ///< After a moment, CUB_USE or CUB_FIRE starts the level again.
    CUB_PHASE_LEAVING,  ///< The player is at an exit to another level: see cub_game_travel.
    CUB_PHASE_FINISHED, ///< The player has reached an exit that ends the game.
} cub_phase;

/// How a level has gone since it last began.
typedef struct cub_tally {
    uint64_t ticks; ///< Of play.
    uint32_t enemies_killed, enemies;
    uint32_t items_taken, items; ///< Those of the map, and not those that enemies drop.
    uint32_t secrets_found, secrets;
    uint32_t reserved[8];
} cub_tally;

typedef struct cub_progress {
    cub_phase phase;
    uint32_t phase_ticks; ///< Since that phase began.
    uint32_t level;       ///< From 1. It goes up at each exit, even one that leads back.
    cub_tally tally;
    cub_tally previous_tally; ///< Of the level before, or zeros.
    uint32_t reserved[8];
} cub_progress;

cub_progress cub_game_progress(const cub_game *game);

/// How the whole game has gone, up to now.
typedef struct cub_totals {
    /// The sum of this level's and of each that was left. Its ticks include those of attempts that
    /// ended in death.
    cub_tally tally;
    uint32_t levels; ///< That have been finished.
    uint32_t deaths;
    uint32_t score;
    cub_difficulty difficulty;
    uint32_t reserved[8];
} cub_totals;

cub_totals cub_game_totals(const cub_game *game);

/// The level's hint, and then the words of each sign in the order that they were first read. NULL
/// after the last. They last as long as the scene.
const char *cub_game_note(const cub_game *game, size_t index);

/// The scene's `OPENING` and `ENDING`, with a newline between paragraphs, or NULL. They last as
/// long as the scene.
const char *cub_scene_opening(const cub_scene *scene);
const char *cub_scene_ending(const cub_scene *scene);

/// Later releases may add states.
typedef enum cub_enemy_state {
    CUB_ENEMY_ASLEEP,
    CUB_ENEMY_CHASING,
    CUB_ENEMY_ATTACKING,
    CUB_ENEMY_FLINCHING,
    CUB_ENEMY_DEAD,
} cub_enemy_state;

typedef struct cub_enemy {
    double x, y, z;
    cub_enemy_state state;
    uint32_t state_ticks; ///< Since that state began.
    uint32_t health, full_health;
    uint32_t tile;    ///< Its map character.
    bool sees_player; ///< When it last looked.
    uint32_t reserved[13];
} cub_enemy;

/// The enemies of the level, living and dead. Each keeps its index, which is in the order of the
/// map: row by row, from west to east.
size_t cub_game_enemy_count(const cub_game *game);
/// False, with `*enemy` unchanged, if there is no such index.
bool cub_game_enemy(const cub_game *game, size_t index, cub_enemy *enemy);

typedef struct cub_item {
    double x, y, z;
    const char *key, *weapon;                   ///< The names of those that it gives, or NULL.
    uint32_t health, armour, ammunition, score; ///< What it gives, if the player has room.
    uint32_t tile;                              ///< Its map character.
    bool is_taken;
    bool was_dropped; ///< By an enemy.
    uint32_t reserved[13];
} cub_item;

/// The items of the level, taken or not: those of the map in its order, and then those that enemies
/// have dropped. So the count may grow, and each keeps its index until the level begins again.
size_t cub_game_item_count(const cub_game *game);
/// False, with `*item` unchanged, if there is no such index.
bool cub_game_item(const cub_game *game, size_t index, cub_item *item);

typedef struct cub_missile {
    double x, y;
    double velocity_x, velocity_y; ///< In cells a second.
    uint32_t enemy;                ///< The index of the one that threw it.
    uint32_t reserved_index;
    double z, velocity_z; ///< Of its middle.
    uint32_t reserved[6];
} cub_missile;

/// Stores up to `capacity` of the missiles in flight, and returns how many there are, which may be
/// more. `missiles` may be NULL if `capacity` is 0.
size_t cub_game_missiles(const cub_game *game, cub_missile *missiles, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
