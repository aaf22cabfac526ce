// cub3d-sound FOLDER: synthesises every sound, and writes it in FOLDER/sound.
//
// Noise is seeded, so every run gives the same files. Another maths library may round a sample's
// last bit differently.
#include "mastering.h"
#include "reverb.h"
#include "sound_defs.h"
#include "wav_writer.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const collection *const collections[] = {
    &citadel_music,   &citadel_ambient_loops, &citadel_player, &citadel_doors,  &citadel_pickups,
    &citadel_enemies, &citadel_mechanisms,    &aerie_music,    &aerie_ambience, &aerie_enemies,
};

static bool fail(const char *action, const char *name) {
    fprintf(stderr, "cub3d-sound: cannot %s %s: %s\n", action, name, strerror(errno));
    return false;
}

static bool make_folder(const char *path) {
    return mkdir(path, 0777) == 0 || errno == EEXIST || fail("make the folder", path);
}

static bool make_sound(const sound *s, const char *folder) {
    track t;
    if (!track_create(&t, s->seconds, s->loops)) {
        return fail("make", s->name);
    }
    s->play(&t);
    // The reverb of a short sound must fade before the sound ends.
    reverb_apply(&t, s->reverb, fmin(s->seconds, 2.8));
    master_finish(&t, s->decibels);
    if (s->half_rate) {
        master_downsample(&t);
    }
    if (s->loops) {
        master_move_loop_point(&t);
    }
    const bool saved =
        wav_save(folder, s->name, &t, s->half_rate ? SAMPLE_RATE / 2 : SAMPLE_RATE) ||
        fail("write", s->name);
    track_destroy(&t);
    return saved;
}

int main(int argc, char **argv) {
    char folder[PATH_MAX];
    if (argc != 2 || argv[1][0] == '\0' || argv[1][0] == '-' ||
        snprintf(folder, sizeof folder, "%s/sound", argv[1]) >= PATH_MAX) {
        fputs("usage: cub3d-sound FOLDER\nWrites every sound in FOLDER/sound.\n", stderr);
        return EXIT_FAILURE;
    }
    bool made = make_folder(argv[1]) && make_folder(folder);
    for (int i = 0; i < (int)COUNT_OF(collections); i++) {
        for (int j = 0; made && j < collections[i]->count; j++) {
            made = make_sound(&collections[i]->sounds[j], folder);
        }
    }
    return made ? EXIT_SUCCESS : EXIT_FAILURE;
}
