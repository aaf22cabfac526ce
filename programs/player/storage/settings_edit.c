#include "player/storage/settings_edit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t"
#define LINE_ENDS "\r\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

// ---- Values -------------------------------------------------------------------------------------

// CUB_ACTION_COUNT if it has none.
static cub_action action_of(const cub_settings *s, cub_control control) {
    cub_action action = CUB_ACTION_COUNT;
    cub_settings_action(s, control, &action);
    return action;
}

static void unbind(cub_settings *s, cub_control control) {
    const cub_action action = action_of(s, control);
    if (action == CUB_ACTION_COUNT) {
        return;
    }
    cub_control kept[CUB_CONTROLS_PER_ACTION] = {0};
    for (size_t i = 0, count = 0; i < CUB_CONTROLS_PER_ACTION; i++) {
        if (s->bindings[action][i] != control) {
            kept[count++] = s->bindings[action][i];
        }
    }
    memcpy(s->bindings[action], kept, sizeof kept);
}

// In an action that is full, it takes the last place.
static void bind_last(cub_settings *s, cub_action action, cub_control control) {
    size_t place = 0;
    while (place + 1 < CUB_CONTROLS_PER_ACTION && s->bindings[action][place] != CUB_NO_CONTROL) {
        place++;
    }
    s->bindings[action][place] = control;
}

static void merge_bindings(cub_settings *target, const cub_settings *before,
                           const cub_settings *after) {
    if (memcmp(target->bindings, before->bindings, sizeof target->bindings) == 0) {
        memcpy(target->bindings, after->bindings, sizeof target->bindings); // in the same order
        return;
    }
    for (cub_control control = 1; control < (cub_control)CUB_CONTROL_LIMIT; control++) {
        if (action_of(before, control) != action_of(after, control)) {
            unbind(target, control);
        }
    }
    for (cub_control control = 1; control < (cub_control)CUB_CONTROL_LIMIT; control++) {
        const cub_action action = action_of(after, control);
        if (action != CUB_ACTION_COUNT && action != action_of(before, control)) {
            bind_last(target, action, control);
        }
    }
}

void settings_merge(cub_settings *target, const cub_settings *before, const cub_settings *after) {
#define MERGE(member)                                                                              \
    (target->member = before->member == after->member ? target->member : after->member)
    MERGE(sensitivity);
    MERGE(fov);
    MERGE(sound_volume);
    MERGE(music_volume);
    MERGE(inverted_look);
    MERGE(full_screen);
    MERGE(less_flashing);
    MERGE(less_bobbing);
#undef MERGE
    merge_bindings(target, before, after);
}

// ---- Text ---------------------------------------------------------------------------------------

// A line is a key, a value and a comment. The key is its first word, and after `bind` the next too.
typedef struct setting_line {
    const char *start;
    const char *words[2]; // of the key; the second may be empty
    int lengths[2];
    const char *value; // with the blanks before it
    const char *rest;  // the blanks after the value, and the comment
    const char *next;  // the line after
} setting_line;

static int word_length(const char *at) {
    return *at == '#' ? 0 : (int)strcspn(at, BLANKS LINE_ENDS);
}

// Moves `*end` past the next word, if there is one, and returns where that begins.
static const char *take_word(const char **end) {
    const char *word = *end + strspn(*end, BLANKS);
    *end = word_length(word) > 0 ? word + word_length(word) : *end;
    return word;
}

static setting_line split_line(const char *start) {
    setting_line l = {.start = start, .words[1] = "", .value = start};
    l.words[0] = take_word(&l.value);
    l.lengths[0] = word_length(l.words[0]);
    if (l.lengths[0] == (int)strlen("bind") &&
        strncasecmp(l.words[0], "bind", strlen("bind")) == 0) {
        l.words[1] = take_word(&l.value);
        l.lengths[1] = word_length(l.words[1]);
    }
    for (l.rest = l.value; word_length(take_word(&l.rest)) > 0;) {
    }
    l.next = l.rest + strcspn(l.rest, LINE_ENDS);
    l.next += *l.next == '\r';
    l.next += *l.next == '\n';
    return l;
}

static bool same_word(const setting_line *a, const setting_line *b, size_t i) {
    return a->lengths[i] == b->lengths[i] &&
           strncasecmp(a->words[i], b->words[i], (size_t)a->lengths[i]) == 0;
}

static bool find_line(const char *text, const setting_line *key, setting_line *found) {
    for (; key->lengths[0] > 0 && *text; text = found->next) {
        *found = split_line(text);
        if (same_word(found, key, 0) && same_word(found, key, 1)) {
            return true;
        }
    }
    return false;
}

// Whether `full`, which has every setting, gives another value than this line does.
static bool differs(const char *full, const setting_line *l) {
    setting_line other;
    return find_line(full, l, &other) &&
           (other.rest - other.value != l->rest - l->value ||
            memcmp(other.value, l->value, (size_t)(l->rest - l->value)) != 0);
}

static bool has_statement(const char *text) {
    text += strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) ? 0 : strlen(BYTE_ORDER_MARK);
    while (*text && split_line(text).lengths[0] == 0) {
        text = split_line(text).next;
    }
    return *text != '\0';
}

static void put(FILE *out, const char *start, const char *end) {
    fwrite(start, 1, (size_t)(end - start), out);
}

// `now` is what `text` means, and `wanted` what it should mean, both as the library writes them.
static void write_edited(FILE *out, const char *text, const char *now, const char *wanted) {
    setting_line l;
    setting_line other;
    for (const char *at = text; *at; at = l.next) {
        l = split_line(at);
        const bool changes = find_line(wanted, &l, &other) && differs(now, &other);
        put(out, l.start, l.value);
        put(out, changes ? other.value : l.value, changes ? other.rest : l.rest);
        put(out, l.rest, l.next);
    }
    const char *line_end = strstr(text, "\r\n") ? "\r\n" : "\n";
    if (*text && !strchr(LINE_ENDS, text[strlen(text) - 1])) {
        fputs(line_end, out);
    }
    const bool is_new = !has_statement(text);
    for (const char *at = wanted; *at; at = l.next) {
        l = split_line(at);
        if (is_new || (differs(now, &l) && !find_line(text, &l, &other))) {
            put(out, l.start, l.start + strcspn(l.start, LINE_ENDS));
            fputs(line_end, out);
        }
    }
}

static bool append(void *stream, const void *bytes, size_t count) {
    return fwrite(bytes, 1, count, stream) == count;
}

// Closes a stream from open_memstream, and returns its text or NULL.
static char *finish(FILE *out, char **text, bool is_written) {
    is_written = is_written && !ferror(out);
    if (fclose(out) != 0 || !is_written) {
        free(*text);
        return NULL;
    }
    return *text;
}

static char *text_of(const cub_settings *s) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    return out ? finish(out, &text, cub_settings_write(s, (cub_sink){append, out}) == CUB_OK)
               : NULL;
}

static char *edit(const char *text, const char *wanted) {
    cub_settings meaning;
    cub_settings_read(text, strlen(text), "", NULL, &meaning);
    char *now = text_of(&meaning);
    char *edited = NULL;
    size_t size;
    FILE *out = now ? open_memstream(&edited, &size) : NULL;
    if (out) {
        write_edited(out, text, now, wanted);
        edited = finish(out, &edited, true);
    }
    free(now);
    return edited;
}

// It takes two passes. A control that the first takes off a line goes back to its default action,
// if that has no line of its own, and the second then gives that action one.
char *settings_edit_text(const char *text, const cub_settings *wanted) {
    char *goal = text_of(wanted);
    char *once = goal ? edit(text, goal) : NULL;
    char *twice = once ? edit(once, goal) : NULL;
    free(once);
    free(goal);
    return twice;
}
