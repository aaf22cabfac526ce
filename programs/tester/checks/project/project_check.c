#include "tester/checks/project/project_check.h"

#include "internal/count_of.h"

#include <string.h>

enum { KEPT_BYTES = 4000, QUOTED_BYTES = 300 };

bool project_check_begins(suite *s, const char *name, project_need need) {
    if (!s->project || !suite_wants(s, name)) {
        return false;
    }
    if (need != NEEDS_NOTHING && !s->project->mandatory.text[0]) {
        suite_record(s, name, SKIP, "the project does not build");
    } else if (need == NEEDS_SOURCES && s->project->sources.count == 0) {
        suite_record(
            s, name, SKIP,
            "the compiler's calls were not seen: name it as cc, gcc or clang, with no path");
    } else {
        return true;
    }
    return false;
}

// The first of these that is there says most.
static const char *find_reason(const char *errors) {
    static const char *const marks[] = {"undefined reference", "cannot find", "error", "fatal",
                                        "not found",           "No such",     "***"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const char *line = strstr(errors, marks[i]);
        while (line && line > errors && line[-1] != '\n') {
            line--;
        }
        if (line) {
            return line;
        }
    }
    return errors;
}

bool lacked_network(const child *make) {
    return child_printed(make, "Could not resolve host") ||
           child_printed(make, "unable to resolve host");
}

sentence describe_make_failure(const child *make, const char *target) {
    const sentence command = sentence_of("make%s%s", target ? " " : "", target ? target : "");
    if (!make->ended) {
        return sentence_of("%s did not end in time", command.text);
    }
    const char *reason = find_reason(make->streams[1].text);
    const size_t length = strcspn(reason, "\n");
    return sentence_of("%s fails: %.*s", command.text,
                       (int)(length < QUOTED_BYTES ? length : QUOTED_BYTES), reason);
}

result *record_tool(suite *s, const char *name, verdict v, sentence detail, const child *tool) {
    result *r = suite_record(s, name, v, detail.text);
    if (r) {
        const stream *shown = &tool->streams[tool->streams[1].length > 0];
        r->output = strndup(shown->text, KEPT_BYTES);
    }
    return r;
}

bool lacks_rule(const child *make, const char *target) {
    return child_printed(make, sentence_of("No rule to make target '%s'.", target).text) ||
           child_printed(make, sentence_of("No rule to make target `%s'.", target).text);
}

bool rule_works(suite *s, const char *name, const char *target) {
    child make;
    if (project_make(s->project, &make, target)) {
        return true;
    }
    if (lacked_network(&make)) {
        suite_record(s, name, SKIP, "make downloads something, and there is no network");
        return false;
    }
    const bool absent = target && lacks_rule(&make, target);
    const sentence detail = absent ? sentence_of("the Makefile has no rule '%s'", target)
                                   : describe_make_failure(&make, target);
    result_blame(record_tool(s, name, FAIL, detail, &make), GRAVITY_WRONG,
                 "a rule of the Makefile %s", absent ? "is missing" : "fails");
    return false;
}

void record_either(suite *s, const char *name, bool passed, const char *right, const char *wrong) {
    result *r = suite_record(s, name, passed ? PASS : FAIL, passed ? right : wrong);
    if (!passed) {
        result_blame(r, GRAVITY_WRONG, "%s", wrong);
    }
}
