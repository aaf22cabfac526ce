#include "tester/results.h"

#include "common/cli/scene_options.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const verdict_names[VERDICTS] = {"pass", "fail", "note", "skip"};

#define CUT_MARK "..."

typedef struct text_buffer {
    char *text;
    size_t room;
} text_buffer;

// Each piece is whole characters, so leaving out one that does not fit keeps the text UTF-8.
static bool append(void *context, const void *bytes, size_t count) {
    const text_buffer *b = context;
    const size_t used = strlen(b->text);
    if (used + count + sizeof CUT_MARK > b->room) {
        return false;
    }
    memcpy(b->text + used, bytes, count);
    return true;
}

static void copy_printable(text_buffer to, const char *untrusted) {
    memset(to.text, 0, to.room);
    if (cub_write_printable(untrusted, strlen(untrusted), (cub_sink){append, &to}) != CUB_OK) {
        stpcpy(strchr(to.text, '\0'), CUT_MARK);
    }
}

result *results_add(results *r, const char *name, verdict v, const char *detail) {
    assert(r->count < MAX_RESULTS);
    result *added = &r->all[r->count++];
    snprintf(added->name, sizeof added->name, "%s", name);
    added->verdict = v;
    copy_printable((text_buffer){added->detail, sizeof added->detail}, detail);
    r->totals[v]++;
    return added;
}

void result_blame(result *r, gravity g, const char *format, ...) {
    if (r) {
        r->gravity = g;
        sentence words;
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(words.text, sizeof words.text, format, arguments);
        va_end(arguments);
        copy_printable((text_buffer){r->cause, sizeof r->cause}, words.text);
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

int result_group_length(const result *r) {
    return (int)strcspn(r->name, "/");
}

// The check that stands for the group of `member` if that was not judged, or else NULL.
static const result *reason_for_group(const results *r, const result *member) {
    const result *first = NULL;
    bool judged = false;
    for (const result *one = r->all; one < r->all + r->count; one++) {
        if (strncmp(one->name, member->name, (size_t)result_group_length(member) + 1) != 0) {
            continue;
        }
        if (one->out_of_time) {
            return one;
        }
        first = first ? first : one;
        judged |= one->verdict != SKIP;
    }
    return judged ? NULL : first;
}

const result *results_next_unjudged(const results *r, const result *previous) {
    for (const result *one = previous ? previous + 1 : r->all; one < r->all + r->count; one++) {
        if (one->verdict == SKIP && reason_for_group(r, one) == one) {
            return one;
        }
    }
    return NULL;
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
