// Findings, as `cub3D check` gives them.
#include "page.h"

// It lasts from one keystroke to the next, so that a texture is decoded once.
static cub_checker *checker;

static void answer_finding(const cub_finding *f) {
    answer_record(NULL);
    answer_text("code", f->code);
    answer_text("severity", f->level == CUB_ERROR ? "error" : "warning");
    answer_text("file", f->file);
    answer_number("line", f->line);
    answer_number("column", f->column);
    answer_number("endColumn", cub_finding_excerpt(f)->end_column);
    answer_text("message", f->message);
    answer_text("help", f->help);
    answer_end();
}

cub_status FOR_PAGE(check)(const char *path, cub_rules rules) {
    cub_report *report;
    if ((!checker && cub_checker_create(NULL, &checker) != CUB_OK) ||
        cub_report_create(NULL, &report) != CUB_OK) {
        return CUB_NO_MEMORY;
    }
    const cub_status status = cub_checker_check(checker, path, page_options(rules), report);
    answer_number("errors", (double)cub_report_total(report, CUB_ERROR));
    answer_number("warnings", (double)cub_report_total(report, CUB_WARNING));
    answer_list("findings");
    for (size_t i = 0; cub_report_finding(report, i); i++) {
        answer_finding(cub_report_finding(report, i));
    }
    answer_end();
    cub_report_destroy(report);
    return status;
}
