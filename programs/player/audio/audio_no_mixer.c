// Stands in for speaker.c, clips.c and audio/ in a build without SDL2_mixer.
#include "player/audio/audio.h"

speaker *speaker_create(void) {
    return NULL;
}

void speaker_destroy(speaker *s) {
    (void)s;
}

void speaker_enter(speaker *s, const cub_scene *scene) {
    (void)s;
    (void)scene;
}

void speaker_play(speaker *s, const cub_game *game) {
    (void)s;
    (void)game;
}

void speaker_follow(speaker *s, const cub_game *game) {
    (void)s;
    (void)game;
}

void speaker_pause(speaker *s, bool paused) {
    (void)s;
    (void)paused;
}
