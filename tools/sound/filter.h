// A state-variable filter with trapezoidal integrators, which stays stable while it is swept.
// It starts as {0}. `q` is the resonance: 0.7 has none, and 20 rings.
#ifndef SOUND_FILTER_H
#define SOUND_FILTER_H

typedef struct {
    double band, low;
} filter;

double filter_low(filter *f, double input, double hertz, double q);
/// What lies at `hertz` passes unchanged.
double filter_band(filter *f, double input, double hertz, double q);
double filter_high(filter *f, double input, double hertz, double q);

#endif
