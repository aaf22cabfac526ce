#include "tester/report/report.h"

#include "common/terminal.h"

enum { NAME_WIDTH = 40 };

void report_text_line(const result *latest) {
    const palette p = terminal_palette(stdout);
    const char *const colors[VERDICTS] = {p.good, p.error, p.warning, p.plain};
    printf("%s%s%s  %-*s %s\n", colors[latest->verdict], verdict_names[latest->verdict], p.plain,
           NAME_WIDTH, latest->name, latest->detail);
    fflush(stdout);
}

// The failures come again at the end, since they have scrolled away among the rest.
static void repeat_failures(const results *r, const palette *p) {
    const result *first = NULL, *wording = NULL;
    size_t wordings = 0;
    printf("\n%sFailures%s\n", p->strong, p->plain);
    for (const result *one = r->all; one < r->all + r->count; one++) {
        if ((one->gravity == GRAVITY_WORDING)) {
            wording = wordings++ ? wording : one;
        } else if (one->verdict == FAIL) {
            first = first ? first : one;
            printf("  %s%s%s\n    %s\n", p->error, one->name, p->plain, one->detail);
        }
    }
    if (wording) {
        printf("  %s%s%s", p->error, wording->name, p->plain);
        if (wordings > 1) {
            printf(", and %zu more like it", wordings - 1);
        }
        printf("\n    %s\n", wording->detail);
        first = first ? first : wording;
    }
    if (first) {
        fputs("\nTo run one again, and keep its scene:\n  ", stdout);
        terminal_write(stdout, r->command);
        printf(" %s\n", first->name);
    }
}

bool report_text_end(const results *r) {
    const palette p = terminal_palette(stdout);
    const bool failed = r->totals[FAIL] > 0;
    if (failed) {
        repeat_failures(r, &p);
    }
    printf("\n%s%zu passed, %zu failed%s, %zu noted, %zu skipped.\n%s\n", failed ? p.error : p.good,
           r->totals[PASS], r->totals[FAIL], p.plain, r->totals[NOTE], r->totals[SKIP],
           results_describe_nearest(r).text);
    return true;
}
