#include "tester/debug/backtrace.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void copy_printable(char out[LONGEST_SYMBOL], const char *text, size_t length) {
    for (size_t i = 0; i < length && i + 1 < LONGEST_SYMBOL; i++) {
        out[i] = text[i] >= ' ' && text[i] <= '~' ? text[i] : '?';
    }
}

source_place source_place_of(const char *function, const char *file, size_t file_length,
                             uint32_t line) {
    source_place place = {.line = line};
    // The compiler's copies of a function have names such as parse.constprop.0.
    copy_printable(place.function, function, strcspn(function, "."));
    const char *name = file + file_length;
    while (name > file && name[-1] != '/') {
        name--;
    }
    copy_printable(place.file, name, (size_t)(file + file_length - name));
    return place;
}

sentence source_place_text(const source_place *place) {
    if (place->line) {
        return sentence_of("%s (%s:%u)", place->function, place->file, place->line);
    }
    return place->file[0] ? sentence_of("%s (%s)", place->function, place->file)
                          : sentence_of("%s", place->function);
}

void backtrace_add(backtrace *b, const source_place *place) {
    for (size_t i = 0; i < b->count; i++) {
        if (memcmp(&b->frames[i], place, sizeof *place) == 0) {
            return;
        }
    }
    if (b->count < BACKTRACE_FRAMES) {
        b->frames[b->count++] = *place;
    }
}

static bool is_libft(const source_place *place) {
    static const char *const prefixes[] = {"ft_str",    "ft_mem",   "ft_lst",       "ft_put",
                                           "ft_calloc", "ft_bzero", "ft_substr",    "ft_split",
                                           "ft_atoi",   "ft_itoa",  "get_next_line"};
    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++) {
        if (strncmp(place->function, prefixes[i], strlen(prefixes[i])) == 0) {
            return true;
        }
    }
    return false;
}

sentence backtrace_place(const backtrace *b) {
    const sentence innermost = source_place_text(&b->frames[0]);
    for (size_t i = 1; i < b->count && is_libft(&b->frames[0]); i++) {
        if (!is_libft(&b->frames[i])) {
            return sentence_of("%s, called from %s", innermost.text,
                               source_place_text(&b->frames[i]).text);
        }
    }
    return innermost;
}

static const char *advice_for(const backtrace *b) {
    for (size_t i = 0; i < b->count && !b->advice; i++) {
        if (!b->frames[i].line) {
            return "build every file with -g to see files and lines";
        }
    }
    return b->advice;
}

// Owned, and NULL if there is nothing to say.
static char *text_of(const backtrace *b) {
    const char *advice = advice_for(b);
    char *text = NULL;
    size_t length;
    FILE *out = b->count || advice ? open_memstream(&text, &length) : NULL;
    if (!out) {
        return NULL;
    }
    for (size_t i = 0; i < b->count; i++) {
        fprintf(out, "%s\n", source_place_text(&b->frames[i]).text);
    }
    if (advice) {
        fprintf(out, "(%s)\n", advice);
    }
    fclose(out);
    return text;
}

void backtrace_blame(const backtrace *b, result *r, gravity g, const char *what) {
    if (!r) {
        return;
    }
    backtrace shown = *b;
    for (size_t i = 0; g == GRAVITY_HANG && i < shown.count; i++) {
        shown.frames[i].line = 0; // one loop is caught on a different line each time
    }
    result_blame(r, g, "%s%s%s", what, b->count ? " in " : "", backtrace_place(&shown).text);
    free(r->backtrace);
    r->backtrace = text_of(b);
}
