// Demos, levels and sound.
#pragma once

#include "cub3d.h"

// ---- Games --------------------------------------------------------------------------------------

// False if frames would all look alike until the next input.
bool cub_game_is_moving(const cub_game *game);

uint64_t cub_game_ticks(const cub_game *game);

// These cover what decides how a game goes on, and nothing of its looks. They are the same on
// every machine and in every release.
uint64_t cub_game_hash(const cub_game *game);
uint64_t cub_scene_hash(const cub_scene *scene);

// Like cub_game_place, but only to draw from there. It also takes the cell of a solid sprite, and
// that of any door, which then stands open.
cub_status cub_game_place_camera(cub_game *game, cub_pose where);

// Gives the player of a new game the place, heading and inventory of the one in `old`. If something
// is in the way there now, the player moves to the nearest free floor that the spawn leads to.
cub_status cub_game_inherit(cub_game *game, const cub_game *old);

// ---- Demos --------------------------------------------------------------------------------------

// A scene's name and the input for each tick, which can be played through once:
//
//     while (cub_demo_verify(demo, game, report) == CUB_OK && cub_demo_next(demo, &input)) {
//         cub_game_step(game, &input);
//     }
typedef struct cub_demo cub_demo;

// Like cub_scene_load, but what `options` points to must outlive the demo.
cub_status cub_demo_load(const char *path, const cub_scene_options *options, cub_report *report,
                         cub_demo **demo);
void cub_demo_destroy(cub_demo *demo);

// What to give cub_scene_load. The options are the demo's own, with the caller's over them.
const char *cub_demo_scene(const cub_demo *demo);
const cub_scene_options *cub_demo_options(const cub_demo *demo);

uint64_t cub_demo_ticks(const cub_demo *demo);
uint64_t cub_demo_played(const cub_demo *demo);

// The input for the next tick. False if there are none left.
bool cub_demo_next(cub_demo *demo, cub_input *input);

// Compares the game with the hashes that the demo has at this point, if any. The first difference
// is added to `report`, which may be NULL.
cub_status cub_demo_verify(cub_demo *demo, const cub_game *game, cub_report *report);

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

// Whether it has an item, an enemy, an exit or a lock.
bool cub_scene_is_game(const cub_scene *scene);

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
// The keys in the order they were taken, and NULL after the last.
const char *cub_game_key(const cub_game *game, size_t index);

// The path of the level that the player has just left for, or NULL.
const char *cub_game_destination(const cub_game *game);

// Like cub_scene_load, for a level that the player comes to from another. The game as a whole was
// judged with its first level, so the levels that this one leads to are not read.
cub_status cub_scene_load_later_level(const char *path, const cub_scene_options *options,
                                      cub_report *report, cub_scene **scene);

// A tick reads no files, so it stops short at an exit. Call this after each one. If the player has
// just left a level, it loads the next, replaces both handles and destroys the old ones. Otherwise,
// and on failure, it changes nothing.
cub_status cub_game_travel(cub_game **game, cub_scene **scene, const cub_scene_options *options,
                           cub_report *report);

// The path of a WAV or Ogg file. Sounds are numbered from 1, and NULL comes after the last.
const char *cub_scene_sound(const cub_scene *scene, uint32_t id);
// The sound to play over and over, or 0.
uint32_t cub_scene_music(const cub_scene *scene);

typedef struct cub_sound {
    uint32_t id;
    uint8_t left, right; // how loud it is in each ear, up to 255
} cub_sound;

// More than any valid scene has.
enum { CUB_MOST_SOUNDS = 400 };

// The sounds that began in the latest tick, or as the level did, each once. Returns how many.
size_t cub_game_sounds(const cub_game *game, cub_sound sounds[CUB_MOST_SOUNDS]);
// The sprites' endless sounds that can be heard now, each once.
size_t cub_game_hums(const cub_game *game, cub_sound sounds[CUB_MOST_SOUNDS]);
