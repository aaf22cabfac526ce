#include "tester/checks/valgrind_log.h"

#include "internal/count_of.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

// Valgrind prints up to three stacks of 30 frames, and this holds them at 700 bytes a frame.
enum { LONGEST_RECORD = 1 << 16 };

static bool mentions(const char *record, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strstr(record, words[i])) {
            return true;
        }
    }
    return false;
}

// These leak or misread whatever their caller does. An unloaded driver leaves no name at all.
static bool is_foreign(const char *record) {
    static const char *const libraries[] = {
        "mlx_mouse_hide", "libGL",      "_dri.so", "libLLVM", "libgallium", "glfw",    "libSDL",
        "libdbus",        "libXcursor", "dlopen",  "_dl_",    "_Xlc",       "XOpenIM", ": ???\n",
    };
    return mentions(record, libraries, COUNT_OF(libraries));
}

// A wrapper's shell, and the tools that it calls, are not under test.
static bool is_wrapper(const char *record) {
    static const char *const folders[] = {"(in /usr/bin/", "(in /bin/"};
    return mentions(record, folders, COUNT_OF(folders));
}

// The record's first line, and the first frame that is not valgrind's own.
static sentence summary_of(const char *record) {
    const char *frame = record;
    sentence line = {""};
    while ((frame = strstr(frame, " 0x")) && (frame = strstr(frame, ": "))) {
        line = sentence_of("%.*s", (int)strcspn(frame + 2, "\n"), frame + 2);
        if (!strstr(line.text, "vg_replace") && !strstr(line.text, "vgpreload")) {
            break;
        }
    }
    const char *number = strstr(record, " in loss record");
    return sentence_of("%.*s, in %s",
                       (int)(number ? number - record : strchr(record, '\n') - record), record,
                       line.text);
}

static void take_record(const char *record, memory_faults *f) {
    const bool invalid = strncmp(record, "Invalid ", strlen("Invalid ")) == 0;
    const bool lost = strstr(record, "are definitely lost in loss record");
    if ((!invalid && !lost && !strstr(record, "are still reachable in loss record")) ||
        is_wrapper(record)) {
        return;
    }
    if (is_foreign(record)) {
        f->foreign += invalid || lost;
        return;
    }
    if (invalid ? f->invalid == 0 : f->invalid + f->lost == 0 && (lost || f->reachable == 0)) {
        f->first = summary_of(record);
        f->excerpt[0] = '\0';
    }
    ++*(invalid ? &f->invalid : lost ? &f->lost : &f->reachable);
    const size_t used = strlen(f->excerpt);
    if (used + strlen(record) + 1 < sizeof f->excerpt) {
        stpcpy(stpcpy(f->excerpt + used, record), "\n");
    }
}

// line = "==" pid "== " text; a line with no text ends a record
static void read_log(FILE *log, memory_faults *f) {
    char record[LONGEST_RECORD] = "";
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, log) > 0) {
        const char *text = strstr(line, "== ");
        text = text && strchr(text, '\n') ? text + strlen("== ") : "";
        const size_t used = strlen(record);
        if (*text == '\n') {
            take_record(record, f);
            record[0] = '\0';
        } else if (used + strlen(text) < sizeof record && strncmp(text, "Thread ", 7) != 0) {
            stpcpy(record + used, text);
        }
    }
    free(line);
}

void valgrind_log_read(const path *stem, memory_faults *faults) {
    *faults = (memory_faults){0};
    char pattern[sizeof *stem + 1];
    stpcpy(stpcpy(pattern, stem->text), "*");
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *log = fopen(found.gl_pathv[i], "r");
        if (log) {
            faults->logs++;
            read_log(log, faults);
            fclose(log);
        }
    }
    globfree(&found);
}
