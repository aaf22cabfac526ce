#include "tester/project/imports.h"

#include "internal/count_of.h"

#include <stdlib.h>
#include <string.h>

// Mach-O puts an underscore before every name.
#ifdef __APPLE__
enum { NAME_PREFIX = 1 };
#else
enum { NAME_PREFIX = 0 };
#endif

static const char no_memory[] = "there is no memory";

static bool symbols_add(symbols *s, const char *name, size_t source, bool defined) {
    symbol *items = realloc(s->items, (s->count + 1) * sizeof *items);
    s->items = items ? items : s->items;
    char *copy = items ? strdup(name) : NULL;
    if (copy) {
        s->items[s->count++] = (symbol){copy, source, defined};
    }
    return copy != NULL;
}

static const symbol *symbols_find(const symbols *s, const char *name, bool defined) {
    for (size_t i = 0; i < s->count; i++) {
        if (s->items[i].defined == defined && strcmp(s->items[i].name, name) == 0) {
            return &s->items[i];
        }
    }
    return NULL;
}

void symbols_release(symbols *s) {
    for (size_t i = 0; i < s->count; i++) {
        free(s->items[i].name);
    }
    free(s->items);
    *s = (symbols){0};
}

// How many arguments from here on decide what the source says: 2, 1, or 0 for one that does not.
static size_t preprocessor_arguments(char *const *at) {
    static const char *const options[] = {"-I",       "-D",      "-U",   "-include",
                                          "-isystem", "-iquote", "-std="};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        const size_t length = strlen(options[i]);
        if (strncmp(*at, options[i], length) == 0) {
            return !(*at)[length] && at[1] ? 2 : 1;
        }
    }
    return 0;
}

// The Makefile's objects would not do: an optimiser turns loops into memset and printf into puts,
// and takes calls away. So each source is compiled again, plainly.
static bool compile_plainly(const project *p, const compilation *c, const char *object) {
    const char *const ending[] = {"-w", "-fno-builtin", "-c", c->source, "-o", object, NULL};
    size_t count = 1;
    while (c->arguments[count]) {
        count++;
    }
    const char **argv = calloc(count + COUNT_OF(ending), sizeof *argv), **end = argv;
    if (!argv) {
        return false;
    }
    *end++ = c->arguments[0];
    for (size_t i = 1, taking = 0; i < count; i++) {
        taking = taking > 1 ? 1 : preprocessor_arguments(c->arguments + i);
        if (taking) {
            *end++ = c->arguments[i];
        }
    }
    memcpy(end, ending, sizeof ending);
    child compiler;
    const bool compiled = !project_run(p, &compiler, argv, c->folder) && tool_succeeded(&compiler);
    free(argv);
    return compiled;
}

// nm -P prints a name, a space and a letter on each line. U is for a name that is undefined.
static const char *read_source(const project *p, size_t source, symbols *all) {
    const path object = workspace_path(&p->workspace, "plain.o");
    if (!compile_plainly(p, &p->sources.items[source], object.text)) {
        return "a source file could not be compiled again";
    }
    child nm;
    if (project_run(p, &nm, (const char *const[]){"nm", "-P", "-g", object.text, NULL}, NULL) ||
        !tool_succeeded(&nm)) {
        return "nm, from binutils, could not be run";
    }
    for (char *rest = nm.streams[0].text, *line; (line = strsep(&rest, "\n"));) {
        const char *name = strsep(&line, " ");
        if (line && !symbols_add(all, name + NAME_PREFIX, source, *line != 'U')) {
            return no_memory;
        }
    }
    return NULL;
}

// A breadth-first search over the sources, as a linker takes members from an archive.
static const char *follow_calls(const symbols *all, size_t source_count, symbols *imports) {
    const symbol *start = symbols_find(all, "main", true);
    if (!start) {
        return "no source file that was seen to be compiled has main";
    }
    size_t *queue = calloc(source_count, sizeof *queue), queued = 0;
    bool *reached = calloc(source_count, sizeof *reached);
    bool has_memory = queue && reached;
    if (has_memory) {
        reached[queue[queued++] = start->source] = true;
    }
    for (size_t next = 0; next < queued; next++) {
        for (const symbol *use = all->items; use < all->items + all->count; use++) {
            if (use->defined || use->source != queue[next]) {
                continue;
            }
            const symbol *definition = symbols_find(all, use->name, true);
            if (definition && !reached[definition->source]) {
                reached[queue[queued++] = definition->source] = true;
            } else if (!definition && !symbols_find(imports, use->name, false)) {
                has_memory &= symbols_add(imports, use->name, use->source, false);
            }
        }
    }
    free(queue);
    free(reached);
    return has_memory ? NULL : no_memory;
}

const char *imports_find(const project *p, symbols *imports) {
    symbols all = {0};
    const char *problem = NULL;
    for (size_t i = 0; i < p->sources.count && !problem; i++) {
        problem = read_source(p, i, &all);
    }
    problem = problem ? problem : follow_calls(&all, p->sources.count, imports);
    symbols_release(&all);
    return problem;
}
