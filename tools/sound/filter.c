#include "filter.h"

#include "track.h"

#include <math.h>

static filter step(filter *f, double input, double hertz, double q) {
    const double g = tan(TAU / 2 * fmin(hertz / SAMPLE_RATE, 0.45));
    const double band = (f->band + g * (input - f->low)) / (1 + g * (g + 1 / q));
    const double low = f->low + g * band;
    *f = (filter){2 * band - f->band, 2 * low - f->low};
    return (filter){band / q, low};
}

double filter_low(filter *f, double input, double hertz, double q) {
    return step(f, input, hertz, q).low;
}

double filter_band(filter *f, double input, double hertz, double q) {
    return step(f, input, hertz, q).band;
}

double filter_high(filter *f, double input, double hertz, double q) {
    const filter out = step(f, input, hertz, q);
    return input - out.band - out.low;
}
