#include "tester/results.h"

#include "common/cli/scene_options.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const verdict_names[VERDICTS] = {"pass", "fail", "note", "skip"};

#define CUT_MARK "..."

// Each piece is whole characters, so leaving out one that does not fit keeps the detail UTF-8.
static bool append_to_detail(void *detail, const void *bytes, size_t count) {
    const size_t used = strlen(detail);
    if (used + count + sizeof CUT_MARK > LONGEST_DETAIL) {
        return false;
    }
    memcpy((char *)detail + used, bytes, count);
    return true;
}

result *results_add(results *r, const char *name, verdict v, const char *detail) {
    assert(r->count < MAX_RESULTS);
    result *added = &r->all[r->count++];
    snprintf(added->name, sizeof added->name, "%s", name);
    added->verdict = v;
    if (cub_write_printable(detail, strlen(detail), (cub_sink){append_to_detail, added->detail}) !=
        CUB_OK) {
        stpcpy(strchr(added->detail, '\0'), CUT_MARK);
    }
    r->totals[v]++;
    return added;
}

void result_blame(result *r, gravity g, const char *format, ...) {
    if (r) {
        r->gravity = g;
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(r->cause, sizeof r->cause, format, arguments);
        va_end(arguments);
    }
}

void results_release(results *r) {
    for (size_t i = 0; i < r->count; i++) {
        free(r->all[i].backtrace);
        free(r->all[i].scene);
        free(r->all[i].output);
        free(r->all[i].theirs.pixels);
        free(r->all[i].ours.pixels);
    }
    free(r->command);
}

cub_rules results_nearest(const results *r) {
    cub_rules nearest = CUB_RULES_SUBJECT; // it wins a tie
    for (cub_rules set = CUB_RULES_DEFAULT; set <= CUB_RULES_FLOOD; set++) {
        nearest = r->agreed[set] > r->agreed[nearest] ? set : nearest;
    }
    return nearest;
}

sentence results_describe_nearest(const results *r) {
    if (r->compared == 0) {
        return sentence_of("Nearest rule set: unknown, since no disputed scene was judged.");
    }
    const cub_rules nearest = results_nearest(r);
    return sentence_of("Nearest rule set: %s, which agrees on %zu of %zu disputed scenes.",
                       cub_rules_name((cub_rules)nearest), r->agreed[nearest], r->compared);
}

sentence sentence_of(const char *format, ...) {
    sentence s;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(s.text, sizeof s.text, format, arguments);
    va_end(arguments);
    return s;
}
