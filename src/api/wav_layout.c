// The call with which the player finds the samples in a WAV file.
#include "audio/sound_info.h"
#include "base/limits.h"
#include "scene/tile.h"
#include "sys/default_allocator.h"

_Static_assert((int)CUB_MAX_SOUNDS >= (int)MAX_SOUNDS, "the player has room for every sound");
_Static_assert((int)CUB_SOUND_MINUTES == (int)LIMIT_SOUND_MINUTES &&
                   (int)CUB_SCENE_SOUND_MINUTES == (int)LIMIT_SCENE_SOUND_MINUTES,
               "the player has room for all that check accepts");

bool cub_wav_inspect(const cub_reader *reader, const char *path, uint64_t size,
                     cub_wav_layout *layout) {
    arena scratch = sys_arena(NULL);
    sound_info info;
    const bool is_playable =
        size <= LIMIT_FILE_BYTES &&
        sound_inspect(&scratch, reader, path, (size_t)size, wav_parse, &info) && info.is_playable;
    arena_release(&scratch);
    if (is_playable) {
        *layout = info.wav;
    }
    return is_playable;
}
