#include "tester/debug/probe_log.h"

#include "internal/program_parts.h"
#include "tester/debug/executable.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LOG_NAME "stacks-"

static path find_library(const char *name) {
    cub_part library;
    path file;
    if (!cub_find_part(name, &library) || access(library.path, R_OK) != 0 ||
        snprintf(file.text, sizeof file.text, "%s", library.path) >= PATH_MAX) {
        return (path){""};
    }
    // LD_PRELOAD has no way to quote these, so such a file is named by a descriptor that we keep.
    if (strpbrk(file.text, " :$")) {
        const int descriptor = open(file.text, O_RDONLY | O_CLOEXEC);
        snprintf(file.text, sizeof file.text, "/proc/%d/fd/%d", getpid(), descriptor);
    }
    return file;
}

const char *probe_library(probe which) {
    static const char *const names[PROBES] = {"cub3D-backtrace.so", "cub3D-allocations.so"};
    static path found[PROBES];
    if (!found[which].text[0]) {
        found[which] = find_library(names[which]);
    }
    return found[which].text[0] ? found[which].text : NULL;
}

path probe_log_stem(const workspace *w) {
    return workspace_path(w, LOG_NAME);
}

static call_stack parse_stack(char *text) {
    call_stack stack = {0};
    while (*text == ' ' && stack.depth < DEEPEST_STACK) {
        stack.addresses[stack.depth++] = strtoull(text + 1, &text, 16);
    }
    return stack;
}

// Only the first executable to be heard from counts.
static void take_line(probe_log *log, char *line) {
    char *file = strchr(line, '\t'), *end = strchr(line, '\n');
    if (!file || !end || is_system_tool(++file)) {
        return;
    }
    *end = '\0';
    if (log->count > 0 && strcmp(file, log->executable.text) != 0) {
        return;
    }
    call_stack *stacks = realloc(log->stacks, (log->count + 1) * sizeof *stacks);
    if (stacks) {
        snprintf(log->executable.text, sizeof log->executable.text, "%s", file);
        log->stacks = stacks;
        log->stacks[log->count++] = parse_stack(line + 1);
    }
}

probe_log probe_log_read(const workspace *w, pid_t session, probe_event event) {
    probe_log log = {0};
    FILE *in = fopen(workspace_path(w, LOG_NAME "%d", session).text, "r");
    if (!in) {
        return log;
    }
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, in) > 0) {
        if (line[0] == (char)event) {
            take_line(&log, line);
        }
    }
    free(line);
    fclose(in);
    return log;
}

void probe_log_release(probe_log *log) {
    free(log->stacks);
    log->stacks = NULL;
    log->count = 0;
}

void probe_log_remove(const workspace *w, pid_t session) {
    unlink(workspace_path(w, LOG_NAME "%d", session).text);
}
