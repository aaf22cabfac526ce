// The Norm, as norminette judges it in the student's own sources and headers.
#include "tester/checks/checks.h"
#include "tester/checks/project/project_check.h"
#include "tester/project/own_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define CHECK "project/norm"

enum { MAX_FILES = 4000 };

typedef struct command_line {
    const project *project;
    char *words[1 + MAX_FILES + 1]; // norminette, the files, which are owned, and NULL
    size_t files;
    bool incomplete;
} command_line;

// The ./ keeps a name from being an option.
static void add_if_source(const char *file, void *context) {
    command_line *c = context;
    if (!has_suffix(file, ".c") && !has_suffix(file, ".h")) {
        return;
    }
    char *word;
    if (c->files < MAX_FILES && asprintf(&word, "./%s", project_relative(c->project, file)) >= 0) {
        c->words[++c->files] = word;
    } else {
        c->incomplete = true;
    }
}

// It prints "NAME: OK!" or "NAME: Error!" for each file, and then that file's faults.
static void judge(suite *s, child *norminette, size_t files) {
    static const char mark[] = ": Error!\n";
    stream *printed = &norminette->streams[0];
    char *first = strstr(printed->text, mark);
    if (!first && tool_succeeded(norminette)) {
        suite_record(s, CHECK, PASS, sentence_of("norminette accepts all %zu files", files).text);
        return;
    }
    if (!first) {
        record_tool(s, CHECK, SKIP, sentence_of("norminette ended without a verdict"), norminette);
        return;
    }
    const char *fault = first + strlen(mark), *name = first;
    fault += strspn(fault, "\t");
    while (name > printed->text && name[-1] != '\n') {
        name--;
    }
    const sentence detail =
        sentence_of("norminette's first complaint is about %.*s: %.*s", (int)(first - name), name,
                    (int)strcspn(fault, "\t\n"), fault);
    memmove(printed->text, name, strlen(name) + 1);
    result_blame(record_tool(s, CHECK, FAIL, detail, norminette), GRAVITY_WRONG,
                 "the code breaks the Norm");
}

void check_norm(suite *s) {
    if (!project_check_begins(s, CHECK, NEEDS_NOTHING)) {
        return;
    }
    command_line c = {.project = s->project, .words = {"norminette"}};
    own_files_visit(s->project->root.text, add_if_source, &c);
    child norminette;
    int error;
    if (c.files == 0 || c.incomplete) {
        suite_record(s, CHECK, SKIP, c.files ? "there are too many files" : "there is no C file");
    } else if ((error = project_run(s->project, &norminette, (const char *const *)c.words, NULL))) {
        suite_record(s, CHECK, SKIP,
                     error == ENOENT ? "norminette is not installed" : "norminette cannot be run");
    } else {
        judge(s, &norminette, c.files);
    }
    for (size_t i = 1; i <= c.files; i++) {
        free(c.words[i]);
    }
}
