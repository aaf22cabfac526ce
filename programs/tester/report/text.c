#include "tester/report/report.h"

#include "common/terminal.h"
#include "tester/report/causes.h"
#include "tester/report/demands.h"

#include <string.h>

enum { NAME_WIDTH = 40, NAMED_CHECKS = 3, BACKTRACE_LINES = 6, OUTPUT_LINES = 60 };

void report_text_line(const result *latest) {
    const palette p = terminal_palette(stdout);
    const char *const colors[VERDICTS] = {p.good, p.error, p.warning, p.plain};
    printf("%s%s%s  %-*s %s\n", colors[latest->verdict], verdict_names[latest->verdict], p.plain,
           NAME_WIDTH, latest->name, latest->detail);
    fflush(stdout);
}

static void print_indented(const char *text, int most_lines) {
    for (int lines = 0; text && *text; lines++) {
        const size_t length = strcspn(text, "\n");
        fputs("       ", stdout);
        if (lines == most_lines) {
            puts("...");
            return;
        }
        terminal_write(stdout, sentence_of("%.*s", (int)length, text).text);
        putchar('\n');
        text += length + (text[length] == '\n');
    }
}

static void print_other_checks(const results *r, const cause *c) {
    size_t named = 0;
    for (const result *one = c->first + 1; one < r->all + r->count; one++) {
        if (named < NAMED_CHECKS && cause_covers(c, one)) {
            printf("%s%s", named++ ? ", " : "     Also fails ", one->name);
        }
    }
    if (named + 1 < c->count) {
        printf(" and %zu more", c->count - named - 1);
    }
    fputs(named ? ".\n" : "", stdout);
}

static void print_cause(const results *r, const cause *c, size_t number, const palette *p) {
    const result *first = c->first;
    printf("\n%3zu. %s%s%s [%s]\n", number, p->error, cause_title(c), p->plain,
           gravity_name(first->gravity));
    printf("     %s%s%s\n", first->cause[0] ? first->name : "", first->cause[0] ? ": " : "",
           first->detail);
    print_indented(first->backtrace, BACKTRACE_LINES);
    if (first->gravity == GRAVITY_BLOCKING) {
        print_indented(first->output, OUTPUT_LINES);
    }
    print_other_checks(r, c);
    printf("     %s\n", demand_of(first).text);
}

// The failures come again at the end, since they have scrolled away among the rest.
static void print_causes(const results *r, const palette *p) {
    causes found;
    causes_find(r, &found);
    printf("\n%sFailures%s\n%zu to mend, the gravest first.\n", p->strong, p->plain, found.count);
    for (size_t i = 0; i < found.count; i++) {
        print_cause(r, &found.all[i], i + 1, p);
    }
    fputs("\nTo run one again, and keep its scene:\n  ", stdout);
    terminal_write(stdout, r->command);
    printf(" %s\n", found.all[0].first->name);
}

bool report_text_end(const results *r) {
    const palette p = terminal_palette(stdout);
    const bool failed = r->totals[FAIL] > 0;
    if (failed) {
        print_causes(r, &p);
    }
    const result *gap = results_next_unjudged(r, NULL);
    const char *color = failed ? p.error : gap ? p.warning : p.good;
    for (putchar('\n'); gap; gap = results_next_unjudged(r, gap)) {
        printf("%sNot judged: %.*s%s (%s)\n", p.warning, result_group_length(gap), gap->name,
               p.plain, gap->detail);
    }
    printf("%s%zu passed, %zu failed%s, %zu noted, %zu skipped.\n%s\n", color, r->totals[PASS],
           r->totals[FAIL], p.plain, r->totals[NOTE], r->totals[SKIP],
           results_describe_nearest(r).text);
    return true;
}
