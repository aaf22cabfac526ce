// Events: what happened in the latest tick, and what there is to hear.
//
// These calls only read, and allocate nothing. The library plays no sound itself.
#ifndef CUB3D_EVENTS_H
#define CUB3D_EVENTS_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Each says what the event's `tile`, `index` and `amount` are. Later releases may add kinds, so
/// skip any that you do not know.
typedef enum cub_event_kind {
    CUB_EVENT_SOUND,       ///< `index`: the sound. Each begins once in a tick, where it is nearest.
    CUB_EVENT_LEVEL_START, ///< Also after a death. `amount`: the level's number.
    CUB_EVENT_EXIT,        ///< `tile`: the exit that the player has reached.
    CUB_EVENT_PICKUP,      ///< `tile`, `index`: the item.
    CUB_EVENT_SHOT,        ///< `tile`: the player's weapon. `amount`: the ammunition spent.
    CUB_EVENT_ENEMY_HIT,   ///< `tile`, `index`: the enemy. `amount`: the damage of one pellet.
    CUB_EVENT_ENEMY_DEATH, ///< `tile`, `index`: the enemy.
    CUB_EVENT_PLAYER_HIT,  ///< `tile`, `index`: the attacker. `amount`: the damage before armour.
    CUB_EVENT_PLAYER_DEATH, ///< `tile`, `index`: the attacker. A harmful floor has no index.
    CUB_EVENT_DOOR_OPENS,   ///< A shut door begins to move. `tile`: the door.
    CUB_EVENT_DOOR_SHUTS,   ///< A wide open door begins to move. `tile`: the door.
    CUB_EVENT_DOOR_LOCKED,  ///< The player lacks its key. `tile`: the door.
    CUB_EVENT_SECRET,       ///< The player has found one. `tile`: the door.
    CUB_EVENT_PULSE,        ///< A channel carries one. `tile`: what sent it.
    CUB_EVENT_TELEPORT, ///< `tile`: the teleporter left. `index`: 0, or an enemy's index plus 1.
    CUB_EVENT_PORTAL,   ///< `tile`: the portal entered. `index`: 0, or an enemy's index plus 1.
    CUB_EVENT_LIFT,     ///< A lift begins to move. `tile`: the lift. `amount`: 1 if it rises.
    CUB_EVENT_WORDS,    ///< The words of a `says` are shown. `tile`: what says them.
} cub_event_kind;

/// Members that a kind does not use are zero.
typedef struct cub_event {
    cub_event_kind kind;
    uint32_t tile; ///< A map character. The pistol of a scene that gives no weapon has 0xFF.
    uint32_t index, amount;
    double x, y, z;     ///< Where the sound, item, enemy, door or lift is; otherwise the player.
    double left, right; ///< How loud a sound is in each ear, from 0 to 1.
    uint32_t reserved[8];
} cub_event;

/// The events of the latest tick, or of the level's start if no tick has run since. None is ever
/// dropped. They are in the order they happened, except that sounds come last.
size_t cub_game_event_count(const cub_game *game);
/// False, with `*event` unchanged, if there is no such index.
bool cub_game_event(const cub_game *game, size_t index, cub_event *event);

/// A sound that repeats for as long as the player is near its sprite.
typedef struct cub_ambient_sound {
    uint32_t sound;
    double left, right; ///< How loud it is in each ear, from 0 to 1.
    uint32_t reserved[4];
} cub_ambient_sound;

/// Writes up to `capacity` of those that can be heard now, each once, and returns how many it
/// wrote. Room for cub_scene_sound_count of them is always enough.
size_t cub_game_ambient_sounds(const cub_game *game, cub_ambient_sound *sounds, size_t capacity);

/// A scene numbers its sounds from 1 to this count.
uint32_t cub_scene_sound_count(const cub_scene *scene);
/// The path of a WAV or Ogg Vorbis file, or NULL if there is no such sound.
/// It lasts as long as the scene.
const char *cub_scene_sound_path(const cub_scene *scene, uint32_t sound);
/// The sound to repeat throughout the level, or 0.
uint32_t cub_scene_music(const cub_scene *scene);

#ifdef __cplusplus
}
#endif

#endif
