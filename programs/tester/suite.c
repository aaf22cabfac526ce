#include "tester/suite.h"

#include "common/stopwatch.h"
#include "common/terminal.h"
#include "tester/system/interrupt.h"

#include <string.h>

enum { PATIENT_HANGS = 3, SHORT_TIMEOUT_MS = 2000 };

// filter = name ("," name)*, where a name may stop short at a slash
static bool filter_admits(const char *filter, const char *name) {
    for (size_t length; *filter; filter += length + (filter[length] == ',')) {
        length = strcspn(filter, ",");
        if (length > 0 && strncmp(filter, name, length) == 0 &&
            (!name[length] || name[length] == '/' || name[length - 1] == '/')) {
            return true;
        }
    }
    return false;
}

bool suite_wants(suite *s, const char *name) {
    if (interrupted() || (s->options->only && !filter_admits(s->options->only, name))) {
        return false;
    }
    if (s->options->list) {
        results_add(&s->results, name, SKIP, "");
        return false;
    }
    if (s->deadline && stopwatch_now() > s->deadline) {
        result *r = suite_record(s, name, SKIP,
                                 "the run's time was used up by slow starts or hangs: use --only, "
                                 "or a longer --timeout");
        if (r) {
            r->out_of_time = true;
        }
        return false;
    }
    return true;
}

result *suite_record(suite *s, const char *name, verdict v, const char *detail) {
    if (interrupted()) {
        return NULL;
    }
    result *added = results_add(&s->results, name, v, detail);
    progress_end();
    if (s->announce) {
        s->announce(added);
    }
    progress_show("testing", s->results.count, s->expected);
    return added;
}

uint32_t suite_timeout_ms(const suite *s) {
    if (s->options->timeout) {
        return s->options->timeout * 1000;
    }
    size_t hangs = 0;
    for (size_t i = 0; i < s->results.count; i++) {
        hangs += s->results.all[i].gravity == GRAVITY_HANG;
    }
    return hangs < PATIENT_HANGS ? DEFAULT_TIMEOUT * 1000 : SHORT_TIMEOUT_MS;
}
