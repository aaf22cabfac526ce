// What make builds from a fresh copy of the project, and with which flags.
#include "common/terminal.h"
#include "internal/count_of.h"
#include "tester/checks/checks.h"
#include "tester/checks/project/project_check.h"
#include "tester/project/own_files.h"

#include <string.h>

#define BUILD_CHECK "project/build"

static bool make_program(project *p, child *make) {
    const bool made = project_make(p, make, NULL);
    const path named = workspace_path(&p->workspace, "project/cub3D");
    p->mandatory = is_program(named.text) ? named : project_newest_program(p);
    if (!made) {
        p->mandatory = (path){0};
    }
    return p->mandatory.text[0];
}

// A newer compiler warns of more. That is a failure, but no reason to leave the program untested.
static void build(suite *s, bool wanted) {
    project *p = s->project;
    progress_show("building", 0, s->expected);
    child make, again;
    if (make_program(p, &make)) {
        if (wanted) {
            suite_record(s, BUILD_CHECK, PASS, "make builds the program");
        }
        return;
    }
    if (lacked_network(&make)) {
        suite_record(s, BUILD_CHECK, SKIP, "make downloads something, and there is no network");
        return;
    }
    p->warnings_allowed = child_printed(&make, "-Werror");
    const bool goes_on = p->warnings_allowed && make_program(p, &again);
    const sentence detail =
        tool_succeeded(&make)
            ? sentence_of("make succeeds, but links no program")
            : sentence_of("%s%s", describe_make_failure(&make, NULL).text,
                          goes_on ? ". The other checks use a build without warnings" : "");
    if (wanted || !goes_on) {
        result_blame(record_tool(s, BUILD_CHECK, FAIL, detail, &make), GRAVITY_BLOCKING,
                     "the project does not build");
    }
}

static const char *missing_flag(const compilation *c) {
    static const char *const flags[] = {"-Wall", "-Wextra", "-Werror"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (!compilation_has(c, flags[i])) {
            return flags[i];
        }
    }
    return NULL;
}

static const char *weakening_flag(const compilation *c) {
    for (char **each = c->arguments; *each; each++) {
        if (strncmp(*each, "-Wno-", 5) == 0 || strcmp(*each, "-w") == 0) {
            return *each;
        }
    }
    return NULL;
}

static void check_flags(suite *s, const char *name) {
    if (!project_check_begins(s, name, NEEDS_SOURCES)) {
        return;
    }
    const project *p = s->project;
    const compilation *lacking = NULL, *weakened = NULL;
    size_t lacking_count = 0;
    for (size_t i = p->sources.count; i-- > 0;) {
        const compilation *c = &p->sources.items[i];
        lacking = missing_flag(c) ? c : lacking;
        lacking_count += missing_flag(c) != NULL;
        weakened = weakening_flag(c) ? c : weakened;
    }
    if (lacking) {
        const sentence detail =
            sentence_of("%s is compiled without %s; a flag is missing for %zu of %zu source files",
                        project_relative(p, lacking->source), missing_flag(lacking), lacking_count,
                        p->sources.count);
        result_blame(suite_record(s, name, FAIL, detail.text), GRAVITY_WRONG,
                     "the Makefile leaves out a flag");
    } else if (weakened) {
        const sentence detail =
            sentence_of("%s has the three flags, but also %s, which turns warnings off",
                        project_relative(p, weakened->source), weakening_flag(weakened));
        suite_record(s, name, NOTE, detail.text);
    } else {
        const sentence detail =
            sentence_of("all %zu source files get -Wall -Wextra -Werror", p->sources.count);
        suite_record(s, name, PASS, detail.text);
    }
}

static void check_name(suite *s, const char *name) {
    if (!project_check_begins(s, name, NEEDS_PROGRAM)) {
        return;
    }
    const char *made = project_relative(s->project, s->project->mandatory.text);
    if (strcmp(made, "cub3D") == 0) {
        suite_record(s, name, PASS, "the program is called cub3D");
    } else if (has_suffix(made, "/cub3D")) {
        suite_record(s, name, NOTE,
                     sentence_of("the program is %s; evaluators expect ./cub3D", made).text);
    } else {
        const sentence detail = sentence_of("the program is called %s, and not cub3D", made);
        result_blame(suite_record(s, name, FAIL, detail.text), GRAVITY_WRONG,
                     "the program has another name");
    }
}

void check_build(suite *s) {
    if (!s->project) {
        return;
    }
    const bool wanted = suite_wants(s, BUILD_CHECK);
    if (!s->options->list) {
        build(s, wanted);
        project_read_sources(s->project);
        s->program = s->project->mandatory;
    }
    check_flags(s, "project/flags");
    check_name(s, "project/name");
}
