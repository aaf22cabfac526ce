// The formats for people: `text`, with excerpts and a verdict, and `short`, a line a finding.
#include "common/cli/scene_options.h"
#include "common/errors.h"
#include "common/findings.h"
#include "common/terminal.h"
#include "cub3D/check/output_format.h"

#include <inttypes.h>
#include <string.h>

static void print_count(size_t count, const char *noun) {
    printf("%zu %s%s", count, noun, count == 1 ? "" : "s");
}

static void print_verdict(const check_run *run, const char *path, bool valid) {
    const palette colors = terminal_palette(stdout);
    fputs(colors.strong, stdout);
    terminal_write(stdout, path);
    printf(": %s%s%s under %s", valid ? colors.good : colors.error, valid ? "valid" : "invalid",
           colors.plain, cub_rules_name(run->options->rules));
    fputs(run->options->guess ? " and --guess" : "", stdout);
    const char *joint = ", with ";
    for (cub_level level = CUB_ERROR; level >= CUB_WARNING; level--) {
        if (cub_report_total(run->report, level) > 0) {
            fputs(joint, stdout);
            print_count(cub_report_total(run->report, level), findings_severity(level));
            joint = " and ";
        }
    }
    putchar('\n');
}

static bool is_first_of_its_code(const cub_report *report, size_t index) {
    const char *code = cub_report_finding(report, index)->code;
    while (index > 0 && strcmp(cub_report_finding(report, index - 1)->code, code) != 0) {
        index--;
    }
    return index == 0;
}

static void print_reasons(const cub_report *report) {
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(report, i)); i++) {
        if (f->level == CUB_ERROR && is_first_of_its_code(report, i)) {
            printf("    line %" PRIu32 ": %s [%s]\n", f->line, f->message, f->code);
        }
    }
}

static bool has_error(const cub_report *report, const char *code) {
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(report, i)); i++) {
        if (f->level == CUB_ERROR && strcmp(f->code, code) == 0) {
            return true;
        }
    }
    return false;
}

typedef struct set_list {
    const char *names[CUB_RULE_SET_COUNT];
    size_t count;
} set_list;

static void print_sets(const set_list *sets, const char *verdict) {
    for (size_t i = 0; i < sets->count; i++) {
        printf("%s%s", i == 0 ? "  " : i + 1 < sets->count ? ", " : " and ", sets->names[i]);
    }
    if (sets->count > 0) {
        printf(" would %s\n", verdict);
    }
}

// The answer to "will my evaluator's program take this?". A scene that uses the extensions is
// expected to fail there, so it gets no details.
static bool print_other_verdicts(check_run *run, const char *path) {
    const cub_rule *extensions = cub_rule_find("dialect-extended");
    set_list accepting = {0};
    set_list without_extensions = {0};
    for (cub_rules rules = 0; rules <= CUB_RULES_FLOOD; rules++) {
        if (rules == run->options->rules) {
            continue;
        }
        cub_scene_options options = *run->options;
        options.rules = rules;
        options.guess = false;
        // Warnings are not shown here, and some take time to find.
        options.overrides = &(cub_override){"warnings", CUB_ALLOW};
        options.override_count = 1;
        const bool is_known =
            without_extensions.count > 0 && extensions->levels[rules] == CUB_ERROR;
        const cub_status status =
            is_known ? CUB_INVALID : cub_checker_check(run->checker, path, &options, run->report);
        if (status == CUB_OK) {
            accepting.names[accepting.count++] = cub_rules_name((cub_rules)rules);
        } else if (status != CUB_INVALID) {
            fail_no_memory();
            return false;
        } else if (is_known || has_error(run->report, extensions->code)) {
            without_extensions.names[without_extensions.count++] = cub_rules_name((cub_rules)rules);
        } else {
            printf("  %s would reject it:\n", cub_rules_name((cub_rules)rules));
            print_reasons(run->report);
        }
    }
    print_sets(&without_extensions, "reject it, since it uses extensions [dialect-extended]");
    print_sets(&accepting, "accept it");
    return true;
}

static bool add_in_full(check_run *run, const char *path, bool valid) {
    fputs(run->scenes > 1 ? "\n" : "", stdout);
    findings_print(stdout, run->report);
    fputs(cub_report_finding(run->report, 0) ? "\n" : "", stdout);
    print_verdict(run, path, valid);
    if (cub_report_suggests_guessing(run->report)) {
        puts("  " GUESS_HINT);
    }
    return !valid || print_other_verdicts(run, path);
}

static bool print_totals(check_run *run) {
    if (run->scenes > 1) {
        printf("\n%zu scenes: %zu valid, %zu invalid, ", run->scenes, run->scenes - run->invalid,
               run->invalid);
        print_count(run->warnings, "warning");
        putchar('\n');
    }
    return true;
}

static bool add_in_short(check_run *run, const char *path, bool valid) {
    (void)path;
    (void)valid;
    findings_print_short(stdout, run->report);
    return true;
}

const format text_format = {add_in_full, print_totals, true};
const format short_format = {add_in_short, NULL, true};
