#include "tester/debug/symbolize.h"

#include "tester/system/child_process.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_INLINED = 6, REMEMBERED = 512, TOOL_MS = 10000, MOST_OPTIONS = 12 };

// One address is in several functions if some were inlined.
typedef struct lookup {
    uintptr_t address;
    source_place places[MOST_INLINED];
    size_t count; // 0 if its line is unknown
} lookup;

static struct {
    char file[PATH_MAX];
    lookup all[REMEMBERED];
    size_t count;
    bool has_tool, addr2line_works;
} cache;

static lookup *cached(uintptr_t address) {
    for (size_t i = 0; i < cache.count; i++) {
        if (cache.all[i].address == address) {
            return &cache.all[i];
        }
    }
    return NULL;
}

static void add_place(lookup *l, source_place place) {
    if (l && place.line && l->count < MOST_INLINED) {
        l->places[l->count++] = place;
    }
}

// Both tools print each address on a line of its own, and then its places:
//     addr2line = (function "\n" file ":" line "\n")*
//     gdb       = "Line " line " of \"" file "\" ..."
static void read_answers(const executable *e, char *text) {
    lookup *l = NULL;
    const char *previous = "";
    for (const char *line; (line = strsep(&text, "\n")); previous = line) {
        const char *colon = strrchr(line, ':'), *quote = strchr(line, '"');
        const elf_function *f = l ? executable_function(e, l->address) : NULL;
        if (strncmp(line, "0x", 2) == 0) {
            l = cached(strtoull(line, NULL, 16));
        } else if (f && quote && strncmp(line, "Line ", strlen("Line ")) == 0) {
            const uint32_t number = (uint32_t)strtoul(line + strlen("Line "), NULL, 10);
            add_place(l, source_place_of(f->name, quote + 1, strcspn(quote + 1, "\""), number));
        } else if (colon && strncmp(line, "/usr/include/", strlen("/usr/include/")) != 0) {
            const uint32_t number = (uint32_t)strtoul(colon + 1, NULL, 10);
            add_place(l, source_place_of(previous, line, (size_t)(colon - line), number));
        }
    }
}

static void run_tool(const executable *e, const char *const *argv) {
    static const char *const variables[] = {"DEBUGINFOD_URLS=", "LC_ALL=C", NULL};
    child tool;
    if (child_start_with(&tool, argv, (child_setup){.variables = variables}) == 0) {
        cache.has_tool = true;
        child_wait(&tool, TOOL_MS);
        child_stop(&tool);
        read_answers(e, tool.streams[0].text);
    }
}

typedef struct word {
    char text[sizeof "-ex=info line *0x0123456789abcdef"];
} word;

static void ask_addr2line(const executable *e, const lookup *wanted, size_t count) {
    const char *argv[MOST_OPTIONS + DEEPEST_STACK] = {"addr2line", "-afi", "-e", e->file};
    word words[DEEPEST_STACK];
    for (size_t i = 0; i < count; i++) {
        snprintf(words[i].text, sizeof(word), "%#" PRIxPTR, wanted[i].address);
        argv[4 + i] = words[i].text;
    }
    run_tool(e, argv);
}

// It reads no file of commands, neither the user's nor one that the executable names.
static void ask_gdb(const executable *e, const lookup *wanted, size_t count) {
    const char *argv[MOST_OPTIONS + 2 * DEEPEST_STACK] = {
        "gdb",  "-nx", "-batch", "-iex=set auto-load off", "-iex=set debuginfod enabled off",
        e->file};
    word words[2 * DEEPEST_STACK];
    for (size_t i = 0; i < 2 * count; i++) {
        snprintf(words[i].text, sizeof(word),
                 i % 2 ? "-ex=info line *%#" PRIxPTR : "-ex=echo %#" PRIxPTR "\\n",
                 wanted[i / 2].address);
        argv[6 + i] = words[i].text;
    }
    run_tool(e, argv);
}

static void look_up(const executable *e, const call_stack *stack) {
    if (strcmp(cache.file, e->file) != 0 || cache.count + stack->depth > REMEMBERED) {
        memcpy(cache.file, e->file, sizeof cache.file);
        cache.count = 0;
    }
    lookup *wanted = cache.all + cache.count;
    size_t count = 0;
    for (size_t i = 0; i < stack->depth; i++) {
        if (!cached(stack->addresses[i])) {
            wanted[count++] = (lookup){.address = stack->addresses[i]};
            cache.count++;
        }
    }
    if (count == 0 || !e->functions.has_lines) {
        return;
    }
    ask_addr2line(e, wanted, count);
    // An old addr2line cannot read what a new compiler writes. But gdb is slow to start, so it is
    // not asked once addr2line has shown that it can read this file.
    for (size_t i = 0; i < count; i++) {
        cache.addr2line_works |= wanted[i].count > 0;
    }
    if (!cache.addr2line_works) {
        ask_gdb(e, wanted, count);
    }
}

backtrace symbolize(const executable *e, const call_stack *stack) {
    if (e->functions.count == 0) {
        return (backtrace){.advice = "no backtrace: build with -g, and do not strip the program"};
    }
    call_stack own = {0};
    for (size_t i = 0; i < stack->depth; i++) {
        if (executable_owner(e, stack->addresses[i]) == OWNER_STUDENT) {
            own.addresses[own.depth++] = stack->addresses[i];
        }
    }
    look_up(e, &own);
    backtrace b = {0};
    for (size_t i = 0; i < own.depth; i++) {
        const lookup *l = cached(own.addresses[i]);
        for (size_t inlined = 0; inlined < l->count; inlined++) {
            backtrace_add(&b, &l->places[inlined]);
        }
        if (l->count == 0) {
            const source_place place =
                source_place_of(executable_function(e, l->address)->name, "", 0, 0);
            backtrace_add(&b, &place);
        }
    }
    if (b.count && e->functions.has_lines && !cache.has_tool) {
        b.advice = "install binutils or gdb to see files and lines";
    }
    return b;
}
