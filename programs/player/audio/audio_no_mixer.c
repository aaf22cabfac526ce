// Stands in for the rest of this folder in a build without SDL2_mixer.
#include "player/audio/audio.h"

audio *audio_create(void) {
    return NULL;
}

void audio_destroy(audio *s) {
    (void)s;
}

void audio_enter(audio *s, const cub_scene *scene) {
    (void)s;
    (void)scene;
}

void audio_play(audio *s, const cub_game *game) {
    (void)s;
    (void)game;
}

void audio_follow(audio *s, const cub_game *game) {
    (void)s;
    (void)game;
}

void audio_pause(audio *s, bool holds_sounds, bool holds_music) {
    (void)s;
    (void)holds_sounds;
    (void)holds_music;
}

void audio_stop_sounds(audio *s) {
    (void)s;
}

void audio_set_volumes(audio *s, uint32_t sound_volume, uint32_t music_volume) {
    (void)s;
    (void)sound_volume;
    (void)music_volume;
}
