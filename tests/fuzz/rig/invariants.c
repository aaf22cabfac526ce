#include "rig/invariants.h"

#include <assert.h>
#include <string.h>

#include "base/utf8.h"
#include "rig/fixture_files.h"
#include "support/counting_allocator.h"

void must(cub_status status) {
    assert(status == CUB_OK);
}

bool is_printable(const char *string, bool has_lines) {
    for (span rest = span_of(string); rest.length > 0;) {
        const span character = utf8_take(&rest);
        if (!utf8_is_printable(character) && !(has_lines && *character.start == '\n')) {
            return false;
        }
    }
    return true;
}

static void audit_finding(const cub_finding *f) {
    const size_t file_size = fixture_file_size(f->file);
    assert(f->code && cub_rule_find(f->code));
    assert(f->level == CUB_WARNING || f->level == CUB_ERROR);
    assert(f->line >= 1 && f->line <= file_size + 1);
    assert(f->column >= 1 && f->column <= file_size + 1);
    assert(f->message[0] && is_printable(f->message, false));
    assert(f->help[0] && is_printable(f->help, false));
    const cub_excerpt *excerpt = cub_finding_excerpt(f);
    assert(is_printable(excerpt->above, true) && is_printable(excerpt->below, true));
    assert(is_printable(excerpt->caret, false));
}

static void audit_report(const cub_report *report, const char *path, cub_status verdict) {
    bool shows_an_error = false;
    const cub_finding *before = NULL;
    for (size_t i = 0; cub_report_finding(report, i); i++) {
        const cub_finding *f = cub_report_finding(report, i);
        audit_finding(f);
        shows_an_error |= f->level == CUB_ERROR;
        if (strcmp(f->file, path) == 0) {
            assert(!before || before->line < f->line ||
                   (before->line == f->line && before->column <= f->column));
            before = f;
        }
    }
    assert(verdict == (cub_report_total(report, CUB_ERROR) > 0 ? CUB_INVALID : CUB_OK));
    assert(shows_an_error == (verdict == CUB_INVALID));
}

static bool has_error_outside(const cub_report *report, const char *path) {
    bool has_one = false;
    for (size_t i = 0; cub_report_finding(report, i); i++) {
        const cub_finding *f = cub_report_finding(report, i);
        has_one |= f->level == CUB_ERROR && strcmp(f->file, path) != 0;
    }
    return has_one;
}

cub_status check_invariants(cub_checker *checker, const char *path,
                            const cub_scene_options *options) {
    cub_report *report;
    cub_scene *scene;
    must(cub_report_create(NULL, &report));
    const cub_status verdict = cub_scene_load(path, options, report, &scene);
    audit_report(report, path, verdict);
    assert((scene != NULL) == (verdict == CUB_OK));
    assert(!scene || is_printable(cub_scene_title(scene), false));

    const size_t errors = cub_report_total(report, CUB_ERROR);
    const cub_status checked = cub_checker_check(checker, path, options, report);
    assert(checked == (cub_report_total(report, CUB_ERROR) > 0 ? CUB_INVALID : CUB_OK));
    // Only `check` opens the files of a legend's unused tiles, so it may find more there.
    assert(cub_report_total(report, CUB_ERROR) == errors ||
           (checked == CUB_INVALID && has_error_outside(report, path)));
    cub_scene_destroy(scene);
    cub_report_destroy(report);
    return verdict;
}

void check_out_of_memory(const char *path, cub_scene_options options, size_t refuse,
                         cub_status verdict) {
    counting_allocator books = {.refuse = refuse};
    const cub_allocator allocator = counting_allocator_interface(&books);
    options.allocator = &allocator;
    cub_report *report;
    cub_scene *scene;
    cub_report_create(&allocator, &report);
    const cub_status status = cub_scene_load(path, &options, report, &scene);
    assert(status == verdict || status == CUB_NO_MEMORY);
    cub_scene_destroy(scene);
    cub_report_destroy(report);
    assert(books.live == 0);
}
