// Only valgrind's XML names both the object and the source line of a frame. It has one element to a
// line, so it is read by lines.
#include "tester/checks/memory/valgrind_log.h"

#include "tester/checks/memory/valgrind_error.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct reader {
    memory_faults *faults;
    valgrind_error error;
    sentence title; // of the next stack
    struct {
        uintptr_t address;
        path object;
        char function[LONGEST_DETAIL], file[LONGEST_DETAIL];
        uint32_t line;
    } frame;
    bool is_tool, ended; // of the process whose log this is
    size_t programs, summaries;
} reader;

static bool is(const char *line, const char *tag) {
    return strncmp(line, tag, strlen(tag)) == 0;
}

static void unescape(char *out, size_t room, const char *text) {
    for (; *text && *text != '<' && room > 1; room--) {
        const char *entity_end = *text == '&' ? strchr(text, ';') : NULL;
        *out++ = (char)(is(text, "&lt;") ? '<' : is(text, "&gt;") ? '>' : *text);
        text = (entity_end ? entity_end : text) + 1;
    }
    *out = '\0';
}

static fault_kind kind_of(const char *name) {
    if (strcmp(name, "Leak_DefinitelyLost") == 0) {
        return FAULT_LOST;
    }
    if (strcmp(name, "Leak_PossiblyLost") == 0) {
        return FAULT_POSSIBLY_LOST;
    }
    if (strcmp(name, "Leak_StillReachable") == 0) {
        return FAULT_REACHABLE;
    }
    const bool invalid = is(name, "Invalid") || is(name, "SyscallParam") || is(name, "Overlap");
    return invalid ? FAULT_INVALID : FAULT_NONE;
}

static void quote(memory_faults *f, const char *indent, const char *line) {
    const size_t used = strlen(f->excerpt);
    if (used + strlen(indent) + strlen(line) + 1 < sizeof f->excerpt) {
        sprintf(f->excerpt + used, "%s%s\n", indent, line);
    }
}

static void take_error(memory_faults *f, const valgrind_error *e) {
    const fault_kind kind = valgrind_error_charge(e);
    f->foreign += kind == FAULT_NONE && e->kind > FAULT_REACHABLE;
    if (kind == FAULT_NONE || kind < f->gravest) {
        return;
    }
    if (kind > f->gravest) {
        const char *title = e->stacks[0].title.text, *number = strstr(title, " in loss record");
        f->gravest = kind;
        f->what =
            sentence_of("%.*s", (int)(number ? (size_t)(number - title) : strlen(title)), title);
        f->where = valgrind_stack_backtrace(&e->stacks[0]);
        f->excerpt[0] = '\0';
    }
    for (const valgrind_stack *stack = e->stacks; stack < e->stacks + e->count; stack++) {
        quote(f, "", stack->title.text);
        for (size_t i = 0; i < stack->depth; i++) {
            quote(f, "    ", source_place_text(&stack->frames[i].place).text);
        }
    }
    quote(f, "", "");
}

static void end_frame(reader *r) {
    valgrind_stack *stack = r->error.count ? &r->error.stacks[r->error.count - 1] : NULL;
    if (stack && stack->depth < VALGRIND_FRAMES) {
        stack->frames[stack->depth++] = (valgrind_frame){
            r->frame.address, owner_of_function(r->frame.object.text, r->frame.function),
            source_place_of(r->frame.function[0] ? r->frame.function : "???", r->frame.file,
                            strlen(r->frame.file), r->frame.line)};
    }
    memset(&r->frame, 0, sizeof r->frame);
}

static void take_frame_line(reader *r, const char *line, const char *text) {
    if (is(line, "<ip>")) {
        r->frame.address = strtoull(text, NULL, 16);
    } else if (is(line, "<obj>")) {
        unescape(r->frame.object.text, sizeof r->frame.object.text, text);
    } else if (is(line, "<fn>")) {
        unescape(r->frame.function, sizeof r->frame.function, text);
    } else if (is(line, "<file>")) {
        unescape(r->frame.file, sizeof r->frame.file, text);
    } else if (is(line, "<line>")) {
        r->frame.line = (uint32_t)strtoul(text, NULL, 10);
    } else if (is(line, "</frame>")) {
        end_frame(r);
    }
}

static void take_xml_line(reader *r, const char *line) {
    const char *text = strchr(line, '>') ? strchr(line, '>') + 1 : "";
    valgrind_error *e = &r->error;
    if (is(line, "<exe>")) {
        r->is_tool = is_system_tool(text); // the program's comes after valgrind's own
    } else if (is(line, "<error>") || is(line, "<fatal_signal>")) {
        memset(e, 0, sizeof *e);
    } else if (is(line, "<kind>")) {
        char name[LONGEST_SYMBOL];
        unescape(name, sizeof name, text);
        e->kind = kind_of(name);
    } else if (is(line, "<what>") || is(line, "<auxwhat>") || is(line, "<text>")) {
        unescape(r->title.text, sizeof r->title.text, text);
    } else if (is(line, "<stack>") && e->count < VALGRIND_STACKS) {
        e->stacks[e->count++].title = r->title;
    } else if (is(line, "</error>") && e->kind != FAULT_NONE && !r->is_tool) {
        take_error(r->faults, e);
    } else if (is(line, "</fatal_signal>") && r->faults->crash.count == 0) {
        r->faults->crash = valgrind_stack_backtrace(&e->stacks[0]);
    } else if (is(line, "</valgrindoutput>")) {
        r->ended = true;
    } else {
        take_frame_line(r, line, text);
    }
}

// Valgrind's own troubles are only in the log of plain text.
static void take_text_line(reader *r, const char *line) {
    r->faults->bad_debug_info |=
        strstr(line, "unhandled dwarf2") || strstr(line, "debuginfo reader");
    r->faults->bad_instruction |= strstr(line, "Unrecognised instruction") != NULL;
}

static void read_log(reader *r, FILE *log, bool is_xml) {
    r->is_tool = r->ended = false;
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, log) > 0) {
        (is_xml ? take_xml_line : take_text_line)(r, line + strspn(line, " "));
    }
    free(line);
    r->programs += is_xml && !r->is_tool;
    r->summaries += r->ended && !r->is_tool;
}

void valgrind_log_read(const path *stem, memory_faults *faults) {
    *faults = (memory_faults){0};
    reader r = {.faults = faults};
    path file = *stem;
    char *name = strrchr(file.text, '/') + 1;
    const char *prefix = stem->text + (name - file.text);
    *name = '\0';
    DIR *folder = opendir(file.text);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        snprintf(name, (size_t)(file.text + sizeof file.text - name), "%s", entry->d_name);
        FILE *log = is(name, prefix) ? fopen(file.text, "r") : NULL;
        if (log) {
            read_log(&r, log, strstr(name, ".xml") != NULL);
            fclose(log);
        }
    }
    if (folder) {
        closedir(folder);
    }
    faults->has_summary = r.programs > 0 && r.summaries == r.programs;
}
