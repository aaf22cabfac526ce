// Changes the sample rate with a Lanczos filter, one frame at a time. At equal rates it changes
// nothing. SDL's own resampler overflows at low rates, and slips at each piece of a stream.
#pragma once

#include "player/audio/decoder.h"

enum { RESAMPLER_TAPS = 8, RESAMPLER_PHASES = 512 };

// Output lags input by this many frames.
enum { RESAMPLER_DELAY = RESAMPLER_TAPS / 2 };

typedef struct resampler {
    uint32_t output_rate;
    uint32_t position; // of the next output past the window's middle, in frames times output_rate
    stereo window[RESAMPLER_TAPS]; // the latest input
    float weights[RESAMPLER_PHASES][RESAMPLER_TAPS];
} resampler;

void resampler_start(resampler *r, uint32_t output_rate);

static inline bool resampler_needs_input(const resampler *r) {
    return r->position >= r->output_rate;
}

// Only while it needs input.
void resampler_put(resampler *r, stereo frame);

// Only while it does not.
stereo resampler_get(resampler *r, uint32_t input_rate);
