// A feedback delay network: eight delays of unrelated lengths feed one another through a
// Householder matrix, which scatters the sound and loses none of it.
#include "reverb.h"

#include <math.h>

enum { LINES = 8, MAX_DELAY = 1847 };

static const int lengths[LINES] = {419, 563, 743, 907, 1117, 1361, 1601, MAX_DELAY};

typedef struct {
    double lines[LINES][MAX_DELAY];
    double dulled[LINES];
    double gains[LINES];
    int clock;
} delay_network;

static double delay_network_step(delay_network *r, double input) {
    double sum = 0;
    double heard = 0;
    for (int i = 0; i < LINES; i++) {
        // Air absorbs high frequencies faster.
        r->dulled[i] += 0.7 * (r->lines[i][r->clock % lengths[i]] * r->gains[i] - r->dulled[i]);
        sum += r->dulled[i];
        heard += i % 2 ? r->dulled[i] : -r->dulled[i];
    }
    for (int i = 0; i < LINES; i++) {
        r->lines[i][r->clock % lengths[i]] = input + r->dulled[(i + 1) % LINES] - sum * 2 / LINES;
    }
    r->clock++;
    return heard / LINES;
}

void reverb_apply(track *t, double wet, double seconds) {
    delay_network r = {0};
    for (int i = 0; i < LINES; i++) {
        r.gains[i] = pow(0.001, lengths[i] / (seconds * SAMPLE_RATE));
    }
    // The start of a loop must contain the reverb of its end.
    for (int i = 0; t->loops && i < t->count; i++) {
        delay_network_step(&r, t->samples[i]);
    }
    for (int i = 0; i < t->count; i++) {
        t->samples[i] += wet * delay_network_step(&r, t->samples[i]);
    }
}
