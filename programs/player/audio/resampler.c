#include "player/audio/resampler.h"

#include <SDL.h>
#include <string.h>

static double sinc(double x) {
    return x == 0 ? 1 : SDL_sin(M_PI * x) / (M_PI * x);
}

void resampler_start(resampler *r, uint32_t output_rate) {
    *r = (resampler){.output_rate = output_rate, .position = (RESAMPLER_DELAY + 1) * output_rate};
    for (int phase = 0; phase < RESAMPLER_PHASES; phase++) {
        double weights[RESAMPLER_TAPS];
        double sum = 0;
        for (int tap = 0; tap < RESAMPLER_TAPS; tap++) {
            const double x = tap - (RESAMPLER_DELAY - 1) - (double)phase / RESAMPLER_PHASES;
            weights[tap] = sinc(x) * sinc(x / RESAMPLER_DELAY);
            sum += weights[tap];
        }
        // They must add up to 1, or a steady level would ripple.
        for (int tap = 0; tap < RESAMPLER_TAPS; tap++) {
            r->weights[phase][tap] = (float)(weights[tap] / sum);
        }
    }
}

void resampler_put(resampler *r, stereo frame) {
    memmove(r->window, r->window + 1, sizeof r->window - sizeof frame);
    r->window[RESAMPLER_TAPS - 1] = frame;
    r->position -= r->output_rate;
}

stereo resampler_get(resampler *r, uint32_t input_rate) {
    const uint32_t position = r->position;
    r->position += input_rate;
    if (position == 0) {
        return r->window[RESAMPLER_DELAY - 1];
    }
    const float *weights = r->weights[position * RESAMPLER_PHASES / r->output_rate];
    stereo sum = {0, 0};
    for (int tap = 0; tap < RESAMPLER_TAPS; tap++) {
        sum.left += weights[tap] * r->window[tap].left;
        sum.right += weights[tap] * r->window[tap].right;
    }
    return sum;
}
