// The Karplus-Strong string: a burst of noise goes round a loop one period long, and is smoothed a
// little on each lap, so that the high partials die first, as they do on gut.
#include "instrument.h"

#include <assert.h>

enum { MAX_PERIOD = 1024 };

static void excite(track *t, double *string, int period) {
    double smooth = 0;
    double mean = 0;
    for (int i = 0; i < period; i++) {
        // The triangle is the string drawn aside near the bridge, and the noise is the fingernail.
        const double along = (double)i / period;
        smooth += 0.5 * (track_random(t) - smooth);
        string[i] = 1.6 * (along < 0.15 ? along / 0.15 : (1 - along) / 0.85) + smooth;
        mean += string[i] / period;
    }
    for (int i = 0; i < period; i++) {
        string[i] -= mean;
    }
}

void pluck(track *t, note n) {
    // The smoothing delays by half a sample. An all-pass filter makes up the fraction that is left,
    // without which high notes would be out of tune.
    const double delay = SAMPLE_RATE / n.pitch - 0.5;
    const int period = (int)(delay - 0.2);
    const double tuning = (1 - (delay - period)) / (1 + (delay - period));
    assert(period > 0 && period <= MAX_PERIOD);
    double string[MAX_PERIOD] = {0};
    excite(t, string, period);

    double last = 0;
    double last_smoothed = 0;
    double tuned = 0;
    for (int i = 0; i < samples_in(n.length); i++) {
        const double now = string[i % period];
        const double smoothed = 0.498 * (now + last);
        tuned = tuning * (smoothed - tuned) + last_smoothed;
        string[i % period] = tuned;
        last = now;
        last_smoothed = smoothed;
        track_add(t, &n, i, now * note_level(&n, i));
    }
}
