// The rules of the Makefile that build, and that none of them links a second time.
#include "tester/checks/checks.h"
#include "tester/checks/project/project_check.h"
#include "tester/project/own_files.h"

#include <unistd.h>

static void check_no_relink(suite *s, const char *name, const char *target) {
    const struct timespec linked = modified_time(s->program.text);
    if (rule_works(s, name, target)) {
        record_either(s, name, !time_is_later(modified_time(s->program.text), linked),
                      "a second make leaves the program alone",
                      "a second make links the program again");
    }
}

static void check_rule_all(suite *s, const char *name) {
    if (project_check_begins(s, name, NEEDS_PROGRAM) && rule_works(s, name, "all")) {
        suite_record(s, name, PASS, "make all works");
    }
}

// make has nothing to say about a file that exists and has no rule, so the program goes first.
// It comes back afterwards, since the rule may fail.
static void check_rule_name(suite *s, const char *name) {
    if (!project_check_begins(s, name, NEEDS_PROGRAM)) {
        return;
    }
    const char *program = s->project->mandatory.text;
    const char *target = project_relative(s->project, program);
    const path aside = workspace_path(&s->project->workspace, "program");
    rename(program, aside.text);
    if (rule_works(s, name, target)) {
        record_either(s, name, is_program(program), sentence_of("make %s builds it", target).text,
                      "the rule with the program's name does not build it");
    }
    rename(aside.text, program);
}

// Some bonus rules only set a variable, and so build nothing while the plain objects are there.
static bool make_bonus(const project *p, child *make, bool *needed_cleaning) {
    const struct timespec linked = modified_time(p->mandatory.text);
    if (!project_make(p, make, "bonus")) {
        return false;
    }
    *needed_cleaning = !time_is_later(modified_time(project_newest_program(p).text), linked);
    if (*needed_cleaning) {
        remove(p->mandatory.text);
        project_make(p, make, "clean");
    }
    return !*needed_cleaning || project_make(p, make, "bonus");
}

// From here on the program under test is the one that `make bonus` built. False if it built none.
static bool build_bonus(suite *s, const char *name) {
    const bool wanted = project_check_begins(s, name, NEEDS_PROGRAM);
    if (s->options->list || !s->program.text[0]) {
        return false;
    }
    project *p = s->project;
    const path plain = workspace_path(&p->workspace, "plain-program");
    const bool kept = link(p->mandatory.text, plain.text) == 0;
    child make;
    bool needed_cleaning = false;
    const bool made = make_bonus(p, &make, &needed_cleaning);
    const path newest = project_newest_program(p);
    if (!made || !newest.text[0]) {
        const sentence detail = made ? sentence_of("make bonus links no program")
                                : lacks_rule(&make, "bonus")
                                    ? sentence_of("the Makefile has no rule 'bonus'")
                                    : describe_make_failure(&make, "bonus");
        result_blame(record_tool(s, name, FAIL, detail, &make), GRAVITY_BLOCKING,
                     "make bonus fails, so the other checks use what plain make built");
        rename(plain.text, p->mandatory.text);
        return false;
    }
    s->program = newest;
    p->has_bonus_program = kept && !files_are_equal(plain.text, newest.text);
    if (wanted && p->has_bonus_program && needed_cleaning) {
        suite_record(s, name, NOTE, "after plain make, make bonus builds nothing until make clean");
    } else if (wanted) {
        suite_record(s, name, PASS,
                     sentence_of("make bonus builds %s, which the other checks use",
                                 project_relative(p, newest.text))
                         .text);
    }
    return true;
}

void check_building_rules(suite *s) {
    if (project_check_begins(s, "project/no-relink", NEEDS_PROGRAM)) {
        check_no_relink(s, "project/no-relink", NULL);
    }
    check_rule_all(s, "project/rule/all");
    check_rule_name(s, "project/rule/name");
    if (!s->project || !s->options->bonus) {
        return;
    }
    const bool built = build_bonus(s, "project/rule/bonus");
    const char *name = "project/no-relink-bonus";
    if (!project_check_begins(s, name, NEEDS_PROGRAM)) {
        return;
    }
    if (built) {
        check_no_relink(s, name, "bonus");
    } else {
        suite_record(s, name, SKIP, "make bonus builds no program");
    }
}
