#include "tester/report/report.h"

#include <string.h>

// JUnit has no notes, so a note is a pass that has something to say.
static void write_case(const result *one) {
    static const char *const around[VERDICTS][2] = {
        [PASS] = {"<system-out>", "</system-out>"},
        [FAIL] = {"<failure message=\"", "\"/>"},
        [NOTE] = {"<system-out>note: ", "</system-out>"},
        [SKIP] = {"<skipped message=\"", "\"/>"},
    };
    printf("    <testcase classname=\"%.*s\" name=\"%s\">%s", (int)strcspn(one->name, "/"),
           one->name, one->name, around[one->verdict][0]);
    xml_write_escaped(stdout, one->detail);
    printf("%s</testcase>\n", around[one->verdict][1]);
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
