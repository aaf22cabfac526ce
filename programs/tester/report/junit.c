#include "tester/report/report.h"

#include "internal/count_of.h"
#include "tester/report/demands.h"

// GitLab shows a failure's content and not its message, and Jenkins shows both.
static void write_failure(const result *one) {
    fputs("<failure message=\"", stdout);
    xml_write_escaped(stdout, one->detail);
    fputs("\">", stdout);
    xml_write_escaped(stdout, one->detail);
    const sentence demand = demand_of(one);
    const char *const parts[][2] = {{"", demand.text},
                                    {"Where in your code:\n", one->backtrace},
                                    {"The scene:\n", one->scene},
                                    {"What was printed:\n", one->output}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i][1] && *parts[i][1]) {
            printf("\n\n%s", parts[i][0]);
            xml_write_escaped(stdout, parts[i][1]);
        }
    }
    fputs("</failure>", stdout);
}

// JUnit has no notes, so a note is a pass that has something to say.
static void write_case(const result *one) {
    printf("    <testcase classname=\"%.*s\" name=\"%s\">", result_group_length(one), one->name,
           one->name);
    if (one->verdict == FAIL) {
        write_failure(one);
    } else if (one->verdict == SKIP) {
        fputs("<skipped message=\"", stdout);
        xml_write_escaped(stdout, one->detail);
        fputs("\">", stdout);
        xml_write_escaped(stdout, one->detail);
        fputs("</skipped>", stdout);
    } else {
        fputs(one->verdict == NOTE ? "<system-out>note: " : "<system-out>", stdout);
        xml_write_escaped(stdout, one->detail);
        fputs("</system-out>", stdout);
    }
    puts("</testcase>");
}

bool report_junit(const results *r) {
    printf("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
           "  <testsuite name=\"cub3D test\" tests=\"%zu\" failures=\"%zu\" errors=\"0\" "
           "skipped=\"%zu\">\n",
           r->count, r->totals[FAIL], r->totals[SKIP]);
    for (size_t i = 0; i < r->count; i++) {
        write_case(&r->all[i]);
    }
    printf("    <system-out>%s</system-out>\n  </testsuite>\n</testsuites>\n",
           results_describe_nearest(r).text);
    return true;
}
