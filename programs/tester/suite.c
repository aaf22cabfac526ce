#include "tester/suite.h"

#include "common/terminal.h"
#include "tester/system/interrupt.h"

#include <string.h>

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
    }
    return !s->options->list;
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
    return s->options->timeout * 1000;
}
