// Games: a player in a scene, advanced one tick at a time.
#ifndef CUB3D_GAME_H
#define CUB3D_GAME_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { CUB_TICKS_PER_SECOND = 60, CUB_UNIT = 1000000 };

enum cub_button {
    CUB_FORWARD = 1 << 0,
    CUB_BACK = 1 << 1,
    CUB_LEFT = 1 << 2,
    CUB_RIGHT = 1 << 3,
    CUB_TURN_LEFT = 1 << 4,
    CUB_TURN_RIGHT = 1 << 5,
    CUB_RUN = 1 << 6,
    CUB_USE = 1 << 7,
    CUB_FIRE = 1 << 8,
    CUB_JUMP = 1 << 9,
    CUB_CROUCH = 1 << 10,
    CUB_NEXT_WEAPON = 1 << 11,
    CUB_PREVIOUS_WEAPON = 1 << 12,
    CUB_WEAPON_1 = 1 << 13, ///< Weapons are numbered in the order they were found.
    CUB_WEAPON_2 = 1 << 14,
    CUB_WEAPON_3 = 1 << 15,
    CUB_WEAPON_4 = 1 << 16,
};

/// What the player does during one tick.
typedef struct cub_input {
    uint32_t buttons; ///< The `cub_button`s that are held. Opposites cancel.
    int32_t turn;     ///< To the right, as by a mouse. CUB_UNIT is one degree.
    int32_t look;     ///< Upwards, likewise.
    int32_t advance;  ///< Forwards, as by a stick. CUB_UNIT is full speed.
    int32_t sidestep; ///< To the right, likewise.
    int32_t reserved[3];
} cub_input;

typedef struct cub_pose {
    double x, y;
    double heading;
} cub_pose;

/// Starts a game at the scene's spawn. On failure `*game` is NULL.
/// To go on to further levels, and to save or record, start it with cub_campaign_start instead.
cub_status cub_game_create(const cub_scene *scene, cub_game **game);
void cub_game_destroy(cub_game *game);

/// How hard the enemies are. docs/games.md says what each changes.
typedef enum cub_difficulty {
    CUB_DIFFICULTY_NORMAL,
    CUB_DIFFICULTY_EASY,
    CUB_DIFFICULTY_HARD,
} cub_difficulty;

/// The name that `--difficulty` takes, or NULL if there is no such one. The name lasts for ever.
const char *cub_difficulty_name(cub_difficulty difficulty);

/// Sets the difficulty for the whole game. After its first tick that is CUB_BAD_ARGUMENT. Do it
/// before cub_recording_create. cub_game_reset and cub_game_reload keep it.
cub_status cub_game_set_difficulty(cub_game *game, cub_difficulty difficulty);
cub_difficulty cub_game_difficulty(const cub_game *game);

/// Advances the game by one tick. `input` may be NULL, which waits.
void cub_game_step(cub_game *game, const cub_input *input);

/// Where the player is. The heading is in [0, 360).
cub_pose cub_game_pose(const cub_game *game);

/// Puts the player on the floor at `where`, to the nearest millionth. Refuses with
/// CUB_BAD_ARGUMENT, and changes nothing, if the player could not be there: in a solid cell, under
/// a ceiling too low to crouch under, or in a door that is not open wide enough to pass.
cub_status cub_game_place(cub_game *game, cub_pose where);

/// Makes the game as it was when it was new: at tick 0, in the first level. It allocates only if
/// the game is in another level. On failure the game is unchanged.
cub_status cub_game_reset(cub_game *game);

/// Makes a second game that goes on just as `game` would. On failure `*clone` is NULL.
cub_status cub_game_clone(const cub_game *game, cub_game **clone);

/// Makes `to` the same as `from`, including its scene, its campaign and the latest tick's events.
/// This is one memcpy if `to` is a clone of `from` and both are still in that level. Otherwise it
/// may allocate, and on failure `to` is unchanged.
cub_status cub_game_copy(cub_game *to, const cub_game *from);

/// The scene of the level that the game is in.
const cub_scene *cub_game_scene(const cub_game *game);

/// How many ticks have run since the game began, in all of its levels.
uint64_t cub_game_ticks(const cub_game *game);

/// False if every frame would look alike until the next input, so that a program may sleep.
bool cub_game_is_animating(const cub_game *game);

/// Whether the scene has an item, an enemy, an exit, a lock or a harmful floor. Only then does the
/// HUD show more than the words of signs.
bool cub_scene_is_game(const cub_scene *scene);

/// Hashes of all that decides how a game goes on, and of nothing that is only seen or heard. They
/// are the same on every machine, and are those that new demos hold. Each takes a pass over the
/// game's state or the scene's map.
uint64_t cub_game_hash(const cub_game *game);
uint64_t cub_scene_hash(const cub_scene *scene);

#ifdef __cplusplus
}
#endif

#endif
