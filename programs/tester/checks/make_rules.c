// The rules that the Makefile must have, and that none of them links a second time.
#include "tester/checks/checks.h"
#include "tester/checks/project_check.h"
#include "tester/project/own_files.h"

#include <unistd.h>

static bool lacks_rule(const child *make, const char *target) {
    return child_printed(make, sentence_of("No rule to make target '%s'.", target).text) ||
           child_printed(make, sentence_of("No rule to make target `%s'.", target).text);
}

// Runs make, and records a failure if that fails.
static bool rule_works(suite *s, const char *name, const char *target) {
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

static void judge(suite *s, const char *name, bool passed, const char *right, const char *wrong) {
    result *r = suite_record(s, name, passed ? PASS : FAIL, passed ? right : wrong);
    if (!passed) {
        result_blame(r, GRAVITY_WRONG, "%s", wrong);
    }
}

static void check_no_relink(suite *s, const char *name, const char *target) {
    const struct timespec linked = modified_time(s->program.text);
    if (rule_works(s, name, target)) {
        judge(s, name, !time_is_later(modified_time(s->program.text), linked),
              "a second make leaves the program alone", "a second make links the program again");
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
        judge(s, name, is_program(program), sentence_of("make %s builds it", target).text,
              "the rule with the program's name does not build it");
    }
    rename(aside.text, program);
}

// From here on the program under test is the one that `make bonus` built.
static void build_bonus(suite *s, const char *name) {
    const bool wanted = project_check_begins(s, name, NEEDS_PROGRAM);
    if (s->options->list || !s->program.text[0]) {
        return;
    }
    const struct timespec linked = modified_time(s->program.text);
    child make;
    const bool made = project_make(s->project, &make, "bonus");
    const path newest = project_newest_program(s->project);
    s->project->has_bonus_program = made && time_is_later(modified_time(newest.text), linked);
    if (s->project->has_bonus_program) {
        s->program = newest;
    }
    const sentence detail = made ? sentence_of("make bonus works, and the other checks use %s",
                                               project_relative(s->project, s->program.text))
                            : lacks_rule(&make, "bonus")
                                ? sentence_of("the Makefile has no rule 'bonus'")
                                : describe_make_failure(&make, "bonus");
    if (made && wanted) {
        suite_record(s, name, PASS, detail.text);
    } else if (!made) {
        result_blame(record_tool(s, name, FAIL, detail, &make), GRAVITY_BLOCKING,
                     "make bonus fails, so the other checks use what plain make built");
    }
    if (!is_program(s->program.text)) {
        project_make(s->project, &make, NULL); // the bonus rule removed it before it failed
    }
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
    build_bonus(s, "project/rule/bonus");
    const char *name = "project/no-relink-bonus";
    if (!project_check_begins(s, name, NEEDS_PROGRAM)) {
        return;
    }
    if (s->project->has_bonus_program) {
        check_no_relink(s, name, "bonus");
    } else {
        suite_record(s, name, SKIP, "make bonus builds no program of its own");
    }
}

static void find_object(const char *file, void *found) {
    if (has_suffix(file, ".o")) {
        snprintf(((path *)found)->text, sizeof(path), "%s", file);
    }
}

// The subject names these rules and does not say what each does, so what they leave is a note.
static void check_cleaning(suite *s, const char *name, const char *target, bool removes_program) {
    if (!project_check_begins(s, name, NEEDS_PROGRAM)) {
        return;
    }
    const project *p = s->project;
    const bool had_program = access(p->mandatory.text, F_OK) == 0;
    if (!rule_works(s, name, target)) {
        return;
    }
    path left = {0};
    own_files_visit(p->root.text, find_object, &left);
    const bool has_program = access(p->mandatory.text, F_OK) == 0;
    left = removes_program && has_program ? p->mandatory : left;
    if (left.text[0]) {
        suite_record(s, name, NOTE,
                     sentence_of("make %s leaves %s", target, project_relative(p, left.text)).text);
    } else if (!removes_program && had_program && !has_program) {
        suite_record(s, name, NOTE, "make clean removes the program too, which is fclean's job");
    } else {
        suite_record(s, name, PASS,
                     removes_program ? "make fclean removes the objects and the program"
                                     : "make clean removes the objects");
    }
}

static void check_rule_re(suite *s, const char *name) {
    if (!project_check_begins(s, name, NEEDS_PROGRAM)) {
        return;
    }
    const char *program = s->project->mandatory.text;
    const struct timespec linked = modified_time(program);
    if (rule_works(s, name, "re")) {
        judge(s, name, time_is_later(modified_time(program), linked),
              "make re builds the program again", "make re does not build the program again");
    }
}

void check_cleaning_rules(suite *s) {
    check_cleaning(s, "project/rule/clean", "clean", false);
    check_cleaning(s, "project/rule/fclean", "fclean", true);
    check_rule_re(s, "project/rule/re");
}
