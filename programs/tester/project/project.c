#include "tester/project/project.h"

#include "common/errors.h"
#include "tester/project/copy.h"
#include "tester/project/own_files.h"
#include "tester/system/interrupt.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool has_makefile(const char *folder) {
    char file[2 * PATH_MAX];
    snprintf(file, sizeof file, "%s/Makefile", folder);
    const bool capital = access(file, F_OK) == 0;
    snprintf(file, sizeof file, "%s/makefile", folder);
    return capital || access(file, F_OK) == 0;
}

bool project_open(project *p, const char *folder, uint32_t limit_ms) {
    p->limit_ms = limit_ms;
    path original;
    if (!realpath(folder, original.text) || !has_makefile(original.text)) {
        fail("cannot build '%s': it has no Makefile", folder);
        hint("name the folder in which you run make, or else your program");
        return false;
    }
    if (!workspace_open(&p->workspace, NULL)) {
        return false;
    }
    const path copy = workspace_path(&p->workspace, "project");
    if (!project_copy(original.text, copy.text)) {
        return false;
    }
    compiler_scripts_write(&p->workspace);
    if (mkdir(workspace_path(&p->workspace, "calls").text, 0700) != 0 ||
        !realpath(copy.text, p->root.text) || chdir(p->root.text) != 0 ||
        setenv("PWD", p->root.text, true) != 0) {
        fail("cannot work in '%s': %s", copy.text, strerror(errno));
        return false;
    }
    return true;
}

void project_close(project *p) {
    compiler_log_release(&p->sources);
    workspace_close(&p->workspace);
}

int project_run(const project *p, child *tool, const char *const *argv, const char *folder) {
    const int error = child_start_in(tool, argv, folder);
    if (!error) {
        child_wait(tool, p->limit_ms);
        child_stop(tool);
    }
    return error;
}

bool tool_succeeded(const child *tool) {
    return tool->ended && tool->status == 0 && tool->signal == 0;
}

static void give_up_for_memory(void) {
    fail_no_memory();
    interrupt_raise();
}

// The variables are make's alone, so that the program never sees them. A make that runs the tester
// must not pass its options on. Debugging information changes no code and gives backtraces their
// lines, in the version that every valgrind reads.
bool project_make(const project *p, child *make, const char *target) {
    const char *search = getenv("PATH"), *root = p->workspace.root;
    char *own_path = NULL, *real_path = NULL;
    if (asprintf(&own_path, "PATH=%s/bin:%s", root, search ? search : "") < 0 ||
        asprintf(&real_path, "CUB3D_PATH=%s", search ? search : "") < 0) {
        give_up_for_memory();
        *make = (child){0};
        return false;
    }
    char calls[WORKSPACE_LONGEST + sizeof "CUB3D_CALLS=/calls"];
    snprintf(calls, sizeof calls, "CUB3D_CALLS=%s/calls", root);
    const char *flags =
        p->warnings_allowed ? "CUB3D_FLAGS=-g -gdwarf-4 -w" : "CUB3D_FLAGS=-g -gdwarf-4";
    const char *const argv[] = {"/usr/bin/env", "MAKEFLAGS=", "MAKELEVEL=", "LC_ALL=C",
                                own_path,       real_path,    calls,        flags,
                                "make",         target,       NULL};
    const int error = project_run(p, make, argv, p->root.text);
    free(own_path);
    free(real_path);
    return !error && tool_succeeded(make);
}

void project_read_sources(project *p) {
    const path records = workspace_path(&p->workspace, "calls");
    if (!compiler_log_read(&p->sources, records.text, p->root.text)) {
        compiler_log_release(&p->sources);
        give_up_for_memory();
    }
}

static void keep_if_newer(const char *file, void *context) {
    path *newest = context;
    if (time_is_later(modified_time(file), modified_time(newest->text)) && is_program(file)) {
        snprintf(newest->text, sizeof newest->text, "%s", file);
    }
}

path project_newest_program(const project *p) {
    path newest = {0};
    own_files_visit(p->root.text, keep_if_newer, &newest);
    // One that is older than the copy came with it.
    const path scripts = workspace_path(&p->workspace, "bin");
    return time_is_later(modified_time(scripts.text), modified_time(newest.text)) ? (path){0}
                                                                                  : newest;
}

const char *project_relative(const project *p, const char *file) {
    return file + strlen(p->root.text) + 1;
}
