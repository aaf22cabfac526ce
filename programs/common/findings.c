#include "common/findings.h"

#include "common/terminal.h"

#include <inttypes.h>
#include <string.h>

const char *findings_severity(cub_level level) {
    return level == CUB_ERROR ? "error" : "warning";
}

static size_t count_kept(const cub_report *report) {
    size_t count = 0;
    while (cub_report_finding(report, count)) {
        count++;
    }
    return count;
}

size_t findings_dropped(const cub_report *report) {
    return cub_report_total(report, CUB_ERROR) + cub_report_total(report, CUB_WARNING) -
           count_kept(report);
}

static const char *color_of(const cub_finding *f, const palette *colors) {
    return f->level == CUB_ERROR ? colors->error : colors->warning;
}

static void print_headline(FILE *stream, const cub_finding *f, const palette *colors) {
    fputs(colors->strong, stream);
    terminal_write(stream, f->file);
    fprintf(stream, ":%" PRIu32 ":%" PRIu32 ": %s%s[%s]%s: %s\n", f->line, f->column,
            color_of(f, colors), findings_severity(f->level), f->code, colors->plain, f->message);
}

static void print_excerpt(FILE *stream, const cub_finding *f, const palette *colors) {
    const cub_excerpt *excerpt = cub_finding_excerpt(f);
    if (!excerpt->caret[0]) {
        fprintf(stream, "%shelp%s: %s\n", colors->strong, colors->plain, f->help);
        return;
    }
    const int margin = (int)strcspn(excerpt->caret, "^");
    fprintf(stream, "%s%.*s%s%s %s%s\n%s", excerpt->above, margin, excerpt->caret,
            color_of(f, colors), excerpt->caret + margin, f->help, colors->plain, excerpt->below);
}

static void print_report(FILE *stream, const cub_report *report, bool in_full) {
    const palette colors = terminal_palette(stream);
    const char *gap = in_full ? "\n" : "";
    const size_t kept = count_kept(report);
    for (size_t i = 0; i < kept; i++) {
        const cub_finding *f = cub_report_finding(report, i);
        fputs(i > 0 ? gap : "", stream);
        print_headline(stream, f, &colors);
        if (in_full) {
            print_excerpt(stream, f, &colors);
        }
    }
    const size_t dropped = findings_dropped(report);
    if (dropped > 0) {
        fprintf(stream, "%s... and %zu more finding%s\n", gap, dropped, dropped == 1 ? "" : "s");
    }
}

void findings_print(FILE *stream, const cub_report *report) {
    print_report(stream, report, true);
}

void findings_print_short(FILE *stream, const cub_report *report) {
    print_report(stream, report, false);
}
