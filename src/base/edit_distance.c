#include "base/edit_distance.h"

#include "base/macros.h"

enum { MAX_WORD_LENGTH = 255, MAX_EDITS = 3 };

unsigned spelling_distance(span typed, span known) {
    const size_t longer = MAX(typed.length, known.length);
    const size_t allowed = MIN(longer / 3, MAX_EDITS);
    if (longer > MAX_WORD_LENGTH || longer - MIN(typed.length, known.length) > allowed) {
        return SPELLING_TOO_FAR;
    }
    // Row i holds the distances from the first i bytes of `typed`. A swap looks two rows back.
    unsigned rows[3][MAX_WORD_LENGTH + 1];
    for (unsigned j = 0; j <= known.length; j++) {
        rows[0][j] = j;
    }
    for (unsigned i = 1; i <= typed.length; i++) {
        unsigned *row = rows[i % 3];
        const unsigned *above = rows[(i - 1) % 3];
        row[0] = i;
        for (unsigned j = 1; j <= known.length; j++) {
            const char a = to_lower(typed.start[i - 1]);
            const char b = to_lower(known.start[j - 1]);
            row[j] = MIN(MIN(above[j], row[j - 1]) + 1, above[j - 1] + (a != b));
            if (i > 1 && j > 1 && a == to_lower(known.start[j - 2]) &&
                b == to_lower(typed.start[i - 2])) {
                row[j] = MIN(row[j], rows[(i - 2) % 3][j - 2] + 1);
            }
        }
    }
    const unsigned distance = rows[typed.length % 3][known.length];
    return distance <= allowed ? distance : SPELLING_TOO_FAR;
}

const char *spelling_nearest(span typed, const char *const *known, size_t count) {
    const char *nearest = NULL;
    unsigned least = SPELLING_TOO_FAR;
    for (size_t i = 0; i < count; i++) {
        const unsigned distance = spelling_distance(typed, span_of(known[i]));
        if (distance < least) {
            least = distance;
            nearest = known[i];
        }
    }
    return nearest;
}
