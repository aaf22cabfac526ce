#include "score.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static double take_pitch(const char **text) {
    static const int from_a[] = {0, 2, -9, -7, -5, -4, -2}; // an octave begins at C
    const char *at = *text;
    assert(*at >= 'A' && *at <= 'G');
    int semitones = from_a[*at++ - 'A'];
    if (*at == '#' || *at == 'b') {
        semitones += *at++ == '#' ? 1 : -1;
    }
    const int octave = *at++ - '0';
    *text = at;
    return 440 * exp2(octave - 4 + semitones / 12.0);
}

void score_play(track *t, part p, const char *score) {
    double now = 0;
    double beats = 1;
    while (*score) {
        double pitch = 0;
        if (*score == '-') {
            score++;
        } else {
            pitch = take_pitch(&score);
        }
        if (*score == ':') {
            char *end;
            beats = strtod(score + 1, &end);
            score = end;
        }
        if (pitch > 0) {
            // Vary the volume and the timing a little, as a musician does.
            const double late = 0.003 * (1 + track_random(t));
            const double gain = p.gain * (1 + 0.12 * track_random(t));
            p.play(t, (note){now * p.beat + late, beats * p.beat + p.ring, pitch, .gain = gain,
                             .attack = p.attack, .decay = p.decay});
        }
        now += beats;
        score += strspn(score, " |");
    }
    // A part that does not fill its loop has a bar of the wrong length.
    assert(!t->loops || samples_in(now * p.beat) == t->count);
}
