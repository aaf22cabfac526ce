#include "tester/report/causes.h"

#include <stdlib.h>
#include <string.h>

bool cause_covers(const cause *c, const result *one) {
    return one == c->first ||
           (one->verdict == FAIL && one->cause[0] && strcmp(one->cause, c->first->cause) == 0);
}

static int gravest_first(const void *a, const void *b) {
    const result *x = ((const cause *)a)->first, *y = ((const cause *)b)->first;
    return x->gravity != y->gravity ? (int)y->gravity - (int)x->gravity : (x > y) - (x < y);
}

void causes_find(const results *r, causes *out) {
    out->count = 0;
    for (const result *one = r->all; one < r->all + r->count; one++) {
        if (one->verdict != FAIL) {
            continue;
        }
        cause *c = out->all;
        while (c < out->all + out->count && !cause_covers(c, one)) {
            c++;
        }
        if (c == out->all + out->count) {
            out->all[out->count++] = (cause){one, 0};
        }
        c->count++;
    }
    qsort(out->all, out->count, sizeof *out->all, gravest_first);
}

const char *gravity_name(gravity g) {
    static const char *const names[] = {"wording", "wrong", "leak",    "invalid access",
                                        "hang",    "crash", "blocking"};
    return names[g - GRAVITY_WORDING];
}

const char *cause_title(const cause *c) {
    return c->first->cause[0] ? c->first->cause : c->first->name;
}
