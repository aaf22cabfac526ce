#include "report.h"

#include <string.h>

const char *first_error(const cub_report *report) {
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(report, i)); i++) {
        if (f->level == CUB_ERROR) {
            return f->message;
        }
    }
    return NULL;
}

void answer_error(const cub_report *report) {
    const char *message = first_error(report);
    if (message) {
        answer_text("error", message);
    }
}

bool has_finding(const cub_report *report, const char *code) {
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(report, i)); i++) {
        if (strcmp(f->code, code) == 0) {
            return true;
        }
    }
    return false;
}
