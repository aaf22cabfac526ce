#include "tester/project/compiler_log.h"

#include "internal/count_of.h"
#include "tester/project/own_files.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// A record is the working directory, the compiler and its arguments, each ended by a NUL.
static const char script[] = "#!/bin/sh\n"
                             "printf '%s\\0' \"$PWD\" \"${0##*/}\" \"$@\" > \"$CUB3D_CALLS/$$\"\n"
                             "PATH=$CUB3D_PATH\n"
                             "exec \"${0##*/}\" \"$@\" $CUB3D_FLAGS\n";

// Only compilers that exist get one, since a Makefile may ask which there are.
static void write_scripts_for(const workspace *w, int folder_length, const char *folder) {
    static const char *const names[] = {"cc", "gcc", "gcc-[0-9]*", "clang", "clang-[0-9]*"};
    for (size_t n = 0; n < COUNT_OF(names); n++) {
        path pattern;
        snprintf(pattern.text, sizeof pattern.text, "%.*s/%s", folder_length, folder, names[n]);
        glob_t found = {0};
        glob(pattern.text, 0, NULL, &found);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            const path file = workspace_path(w, "bin%s", strrchr(found.gl_pathv[i], '/'));
            FILE *out = workspace_create(&file);
            if (out) {
                fputs(script, out);
                fchmod(fileno(out), S_IRWXU);
                workspace_finish(out, &file);
            }
        }
        globfree(&found);
    }
}

void compiler_scripts_write(const workspace *w) {
    const char *rest = getenv("PATH");
    for (size_t length; rest && *rest; rest += length + (rest[length] == ':')) {
        length = strcspn(rest, ":");
        write_scripts_for(w, (int)length, rest);
    }
}

bool compilation_has(const compilation *c, const char *argument) {
    for (char **each = c->arguments + 1; *each; each++) {
        if (strcmp(*each, argument) == 0) {
            return true;
        }
    }
    return false;
}

static void compilation_release(compilation *c) {
    for (char **each = c->arguments; each && *each; each++) {
        free(*each);
    }
    free(c->arguments);
    free(c->folder);
    free(c->source);
}

// NULL at the end of the file.
static char *read_word(FILE *in) {
    char *word = NULL;
    size_t room = 0;
    if (getdelim(&word, &room, '\0', in) < 0) {
        free(word);
        return NULL;
    }
    return word;
}

static bool read_record(compilation *c, const char *file) {
    *c = (compilation){0};
    FILE *in = fopen(file, "rb");
    if (!in) {
        return false;
    }
    size_t words = 0;
    for (int byte; (byte = fgetc(in)) != EOF;) {
        words += byte == '\0';
    }
    rewind(in);
    c->folder = read_word(in);
    c->arguments = calloc(words + 1, sizeof *c->arguments);
    for (size_t i = 0; c->arguments && i + 1 < words; i++) {
        c->arguments[i] = read_word(in);
    }
    fclose(in);
    return c->folder && c->arguments && c->arguments[0];
}

// Returns an owned real path, or NULL unless the argument is a new source of the student's own.
static char *own_source(const compiler_log *log, const char *folder, const char *argument,
                        const char *root) {
    char joined[2 * PATH_MAX];
    snprintf(joined, sizeof joined, "%s/%s", argument[0] == '/' ? "" : folder, argument);
    char *source = has_suffix(argument, ".c") ? realpath(joined, NULL) : NULL;
    bool wanted = source && is_own_file(root, source);
    for (size_t i = 0; wanted && i < log->count; i++) {
        wanted = strcmp(log->items[i].source, source) != 0;
    }
    if (!wanted) {
        free(source);
        return NULL;
    }
    return source;
}

// One call may compile several sources, and each gets its own copy of the record.
static bool add_sources(compiler_log *log, const char *record, const char *root) {
    compilation call;
    const bool compiles = read_record(&call, record) && !compilation_has(&call, "-E") &&
                          !compilation_has(&call, "-M") && !compilation_has(&call, "-MM");
    bool added = true;
    for (size_t i = 1; compiles && added && call.arguments[i]; i++) {
        char *source = own_source(log, call.folder, call.arguments[i], root);
        compilation *items = source ? realloc(log->items, (log->count + 1) * sizeof *items) : NULL;
        if (items) {
            log->items = items;
            compilation *one = &items[log->count++];
            added = read_record(one, record);
            one->source = source;
        } else {
            added = !source;
            free(source);
        }
    }
    compilation_release(&call);
    return added;
}

static int by_source(const void *a, const void *b) {
    return strcmp(((const compilation *)a)->source, ((const compilation *)b)->source);
}

bool compiler_log_read(compiler_log *log, const char *records, const char *project_root) {
    char pattern[PATH_MAX + sizeof "/*"];
    snprintf(pattern, sizeof pattern, "%s/*", records);
    glob_t found = {0};
    bool read = glob(pattern, 0, NULL, &found) != GLOB_NOSPACE;
    for (size_t i = 0; read && i < found.gl_pathc; i++) {
        read = add_sources(log, found.gl_pathv[i], project_root);
    }
    globfree(&found);
    if (log->count > 0) {
        qsort(log->items, log->count, sizeof *log->items, by_source);
    }
    return read;
}

void compiler_log_release(compiler_log *log) {
    for (size_t i = 0; i < log->count; i++) {
        compilation_release(&log->items[i]);
    }
    free(log->items);
    *log = (compiler_log){0};
}
