// The functions that the subject allows, against those that the student's own code calls.
#include "tester/checks/checks.h"
#include "tester/checks/project/project_check.h"
#include "tester/project/imports.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#define CHECK "project/functions"

static bool is_among(const char *name, const char *words) {
    const size_t length = strlen(name);
    for (const char *at = words; (at = strstr(at, name)); at++) {
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || !at[length])) {
            return true;
        }
    }
    return false;
}

static bool has_prefix(const char *name, const char *prefix) {
    return strncmp(name, prefix, strlen(prefix)) == 0;
}

// The dynamic linker knows which library a name is in, so no list of them is needed.
static bool is_in_math_library(const char *name) {
    Dl_info found, math;
    const void *address = dlsym(RTLD_DEFAULT, name);
    return address && dladdr(address, &found) && dladdr(dlsym(RTLD_DEFAULT, "cos"), &math) &&
           found.dli_fbase == math.dli_fbase;
}

// The name as the student wrote it, where a header replaced it. NULL if it is the compiler's own.
static const char *name_in_source(const char *name) {
    if (has_prefix(name, "__isoc")) {
        return strchr(name + 2, '_') + 1;
    }
    if (has_prefix(name, "__assert")) {
        return "assert";
    }
    if (has_prefix(name, "__ctype")) {
        return "<ctype.h>";
    }
    return has_prefix(name, "__") || has_prefix(name, "_GLOBAL") ? NULL : name;
}

static bool file_calls(const char *file, const char *name) {
    char *text = NULL;
    size_t room = 0;
    FILE *in = fopen(file, "rb");
    bool calls = false;
    if (in && getdelim(&text, &room, '\0', in) > 0) {
        for (const char *at = text; !calls && (at = strstr(at, name)); at++) {
            calls = at > text && strchr(" \t\n(", at[-1]) && at[strlen(name)] == '(';
        }
    }
    if (in) {
        fclose(in);
    }
    free(text);
    return calls;
}

static verdict verdict_on(const char *name, const char *source) {
    if (is_among(name, "open open64 close read write printf malloc free perror strerror exit "
                       "gettimeofday stdin stdout stderr") ||
        has_prefix(name, "mlx_") || is_in_math_library(name)) {
        return PASS;
    }
    // Compilers call these to copy or clear a structure.
    if (is_among(name, "memcpy memmove memset") && !file_calls(source, name)) {
        return PASS;
    }
    // These are in <stdlib.h>, but compile to no call, so an evaluator's nm does not show them.
    return is_among(name, "abs labs llabs") ? NOTE : FAIL;
}

// Lists the calls that have this verdict, as "usleep (src/loop.c), ...".
static sentence list_calls(const project *p, const symbols *imports, verdict wanted) {
    sentence list = {""};
    for (size_t i = 0; i < imports->count; i++) {
        const char *name = name_in_source(imports->items[i].name);
        const char *source = p->sources.items[imports->items[i].source].source;
        if (name && verdict_on(name, source) == wanted) {
            list = sentence_of("%s%s%s (%s)", list.text, list.text[0] ? ", " : "", name,
                               project_relative(p, source));
        }
    }
    return list;
}

static void judge(suite *s, const symbols *imports) {
    const sentence forbidden = list_calls(s->project, imports, FAIL);
    const sentence doubtful = list_calls(s->project, imports, NOTE);
    if (forbidden.text[0] && s->options->bonus && !s->project->has_bonus_program) {
        const sentence detail = sentence_of(
            "only a bonus may call these, and you must justify each: %s", forbidden.text);
        suite_record(s, CHECK, NOTE, detail.text);
    } else if (forbidden.text[0]) {
        const sentence detail = sentence_of("what plain make builds calls %s", forbidden.text);
        result_blame(suite_record(s, CHECK, FAIL, detail.text), GRAVITY_WRONG,
                     "a forbidden function is called");
    } else if (doubtful.text[0]) {
        const sentence detail =
            sentence_of("not in the math library, though usually accepted: %s", doubtful.text);
        suite_record(s, CHECK, NOTE, detail.text);
    } else {
        suite_record(s, CHECK, PASS, "your code calls only what the subject allows");
    }
}

void check_functions(suite *s) {
    if (!project_check_begins(s, CHECK, NEEDS_SOURCES)) {
        return;
    }
    symbols imports = {0};
    const char *problem = imports_find(s->project, &imports);
    if (problem) {
        suite_record(s, CHECK, SKIP, problem);
    } else {
        judge(s, &imports);
    }
    symbols_release(&imports);
}
