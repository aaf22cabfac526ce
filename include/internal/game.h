// Demos, levels and sound.
#pragma once

#include "cub3d_audio.h"

// ---- Games --------------------------------------------------------------------------------------

// Like cub_game_place, but only to draw from there. It also takes the cell of a solid sprite, and
// that of any door, which then stands open.
cub_status cub_game_place_camera(cub_game *game, cub_pose where);

// Gives the player of a new game the place, heading and inventory of the one in `old`. If something
// is in the way there now, the player moves to the nearest free floor that the spawn leads to.
cub_status cub_game_inherit(cub_game *game, const cub_game *old);

// ---- Demos --------------------------------------------------------------------------------------

// Writes a demo to a sink, and allocates nothing. Its members are its own.
typedef struct cub_recorder {
    cub_sink sink;
    bool failed;
    uint64_t ticks, size;
    cub_input held;
    uint32_t repeats; // ticks of `held` that are not written yet
} cub_recorder;

// The game must be new. `scene` and the options' legends are paths from the demo's folder.
void cub_recorder_begin(cub_recorder *recorder, cub_sink sink, const char *scene,
                        const cub_scene_options *options, const cub_game *game);

// Call it after each step. An input may turn by one revolution at most, and push at full speed.
// False if the recording must end here, because the sink has failed or a demo can be no longer.
bool cub_recorder_add(cub_recorder *recorder, const cub_input *input, const cub_game *game);

// Writes the ticks that are held back to share a line, but no hash, which takes a pass over the
// whole game. This and the next call return false if the sink ever failed.
bool cub_recorder_flush(cub_recorder *recorder);
bool cub_recorder_end(cub_recorder *recorder, const cub_game *game);

// ---- Levels and sound ---------------------------------------------------------------------------

// How the player is doing. In a scene that is no game, all but `level` and `health` stay zero.
typedef struct cub_standing {
    uint32_t level; // from 1
    uint32_t health, armour, ammunition, score;
    uint32_t enemies;   // that are still alive
    const char *weapon; // its name, or NULL
    bool dead, finished;
} cub_standing;

// The names last until the game is next stepped.
cub_standing cub_game_standing(const cub_game *game);

// Like cub_scene_load, for a level that the player comes to from another. The game as a whole was
// judged with its first level, so the levels that this one leads to are not read.
cub_status cub_scene_load_later_level(const char *path, const cub_scene_options *options,
                                      cub_report *report, cub_scene **scene);

// cub_game_travel for a game that has no campaign. It replaces both handles and destroys the old
// ones. On failure it changes nothing.
cub_status cub_game_travel_with_scene(cub_game **game, cub_scene **scene,
                                      const cub_scene_options *options, cub_report *report);

// With four arguments, cub_game_travel means that call.
#define CUB_FIFTH(a, b, c, d, fifth, ...) fifth
#define cub_game_travel(...)                                                                       \
    CUB_FIFTH(__VA_ARGS__, cub_game_travel_with_scene, 0, cub_game_travel, 0)(__VA_ARGS__)

typedef struct cub_sound {
    uint32_t id;
    uint8_t left, right; // how loud it is in each ear, up to 255
} cub_sound;

// The sounds that began in the latest tick, or as the level did, each once. Returns how many.
size_t cub_game_sounds(const cub_game *game, cub_sound sounds[CUB_MOST_SOUNDS]);
// The sprites' endless sounds that can be heard now, each once.
size_t cub_game_hums(const cub_game *game, cub_sound sounds[CUB_MOST_SOUNDS]);
