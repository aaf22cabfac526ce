#include "format/parse/choice.h"

#include "base/edit_distance.h"

size_t choice_read(diag *d, place word, const char *noun, const char *const *known, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (span_equals(word.at, known[i])) {
            return i;
        }
    }
    if (word.at.length > 0) {
        diagnose(d, RULE_VALUE_INVALID, word, "'%.*s' is no %s", SPAN_ARGS(word.at), noun);
    } else {
        diagnose(d, RULE_VALUE_INVALID, word, "the %s is missing", noun);
    }
    choice_advise(d, word.at, known, count);
    return count;
}

void choice_advise(diag *d, span typed, const char *const *known, size_t count) {
    const char *meant = spelling_nearest(typed, known, count);
    if (meant) {
        advise(d, "did you mean %s?", meant);
    }
    for (size_t i = 0; i < count && !meant; i++) {
        advise(d, "%s%s", i == 0 ? "use " : i + 1 < count ? ", " : " or ", known[i]);
    }
}
