// The rules of the Makefile that remove what was built: clean, fclean and re.
#include "tester/checks/checks.h"
#include "tester/checks/project/project_check.h"
#include "tester/project/own_files.h"

#include <unistd.h>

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
        record_either(s, name, time_is_later(modified_time(program), linked),
                      "make re builds the program again",
                      "make re does not build the program again");
    }
}

void check_cleaning_rules(suite *s) {
    check_cleaning(s, "project/rule/clean", "clean", false);
    check_cleaning(s, "project/rule/fclean", "fclean", true);
    check_rule_re(s, "project/rule/re");
}
