// Any bytes as a scene to guess at. Guessing must mend what the report says it will, leave a valid
// scene alone, and write a legend that works.
#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "rig/fixture_files.h"
#include "rig/invariants.h"

enum { USUAL_REQUESTS = 400 }; // for memory, in loading a seed

static const char path[] = "maps/maze.cub";
static const char *const legend_path = "maps/guessed.legend";

// Guessing cannot help a faulty later level, nor a scene that its own guesses take past a limit,
// nor one whose few rows it takes for words.
static bool has_only_errors_beyond_guessing(const cub_report *report) {
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(report, i)); i++) {
        if (f->level == CUB_ERROR && strcmp(f->code, "limit") != 0 &&
            strcmp(f->code, "map-missing") != 0 &&
            !strstr(f->message, "a level that this leads to")) {
            return false;
        }
    }
    return true;
}

static void check_legend(cub_checker *checker, cub_scene_options options, cub_report *report) {
    const char *legend;
    must(cub_checker_write_legend(checker, path, legend_path, &options, report, &legend));
    assert(is_printable(legend, true));
    fixture_files_with(legend_path, legend, strlen(legend));
    options.legends = &legend_path;
    options.legend_count = 1;
    // The legend's own findings are no fault of the scene's.
    cub_checker_check(checker, path, &options, report);
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(report, i)); i++) {
        assert(strcmp(f->file, legend_path) != 0 || strcmp(f->code, "element-duplicate") == 0 ||
               strstr(f->message, "stock"));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    cub_scene_options options = fixture_files_with(path, bytes, size);
    options.rules = size % 4 == 0 ? (cub_rules)(size / 4 % CUB_RULE_SET_COUNT) : CUB_RULES_DEFAULT;
    cub_checker *checker;
    cub_report *report;
    must(cub_checker_create(NULL, &checker));
    must(cub_report_create(NULL, &report));
    const cub_status plain = cub_checker_check(checker, path, &options, report);
    const size_t plain_warnings = cub_report_total(report, CUB_WARNING);
    const bool is_suggested = cub_report_suggests_guessing(report);

    options.guess = true;
    const cub_status verdict = check_invariants(checker, path, &options);
    cub_checker_check(checker, path, &options, report);
    if (plain == CUB_OK) {
        assert(verdict == CUB_OK && cub_report_total(report, CUB_WARNING) == plain_warnings);
    } else if (verdict == CUB_OK) {
        assert(cub_report_total(report, CUB_WARNING) > 0);
    } else {
        assert(!is_suggested || has_only_errors_beyond_guessing(report));
    }
    if (verdict == CUB_OK && options.rules == CUB_RULES_DEFAULT) {
        check_legend(checker, options, report);
    }
    cub_report_destroy(report);
    cub_checker_destroy(checker);

    const uint64_t dice = hash_span(HASH_START, (span){(const char *)bytes, size}) >> 32;
    if (dice % 4 == 0) {
        check_out_of_memory(path, options, 1 + dice / 4 % USUAL_REQUESTS, verdict);
    }
    return 0;
}
