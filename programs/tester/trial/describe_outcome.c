#include "tester/trial/describe_outcome.h"

#include "tester/system/crash.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_QUOTE = 100 };

static int quotable(const char *line) {
    const size_t length = strcspn(line, "\n");
    return length < LONGEST_QUOTE ? (int)length : LONGEST_QUOTE;
}

static sentence describe_crash(const child *c) {
    const crash_signal *crash = crash_signal_of(c);
    if (crash) {
        return sentence_of("crashed with %s (signal %d, %s)", crash->name, crash->signal,
                           crash->meaning);
    }
    if (c->signal) {
        return sentence_of("crashed with signal %d (%s)", c->signal, strsignal(c->signal));
    }
    const char *report = crash_sanitizer_report(c);
    return sentence_of("crashed: %.*s", quotable(report), report);
}

// The line that best tells why the program stopped, or an empty string. A line that holds only the
// word `Error` tells nothing, so the next is taken if there is one.
static const char *reason_in(const char *words) {
    const char *first = words + strspn(words, " \n");
    const char *line = strcasestr(words, "error");
    if (!line) {
        return first;
    }
    const char *after = line + strlen("error");
    after += strspn(after, " :");
    if (*after == '\n') {
        after += strspn(after, " \n");
        return *after ? after : first;
    }
    while (line > words && line[-1] != '\n') {
        line--;
    }
    return line;
}

static sentence describe_improper(const trial *t) {
    const sentence words = program_output(t);
    const char *line = reason_in(words.text);
    if (!*line) {
        return sentence_of("rejected in silence (exit status %d, and nothing printed)",
                           t->child.status);
    }
    const char *word = strcasestr(words.text, "error");
    if (word && word[strlen("error")] == '\n') {
        return sentence_of("rejected with '%.5s' in place of 'Error' (it says \"%.*s\")", word,
                           quotable(line), line);
    }
    return sentence_of("rejected with %s (it says \"%.*s\")",
                       strstr(words.text, "Error") ? "no newline straight after 'Error'"
                                                   : "a message that lacks 'Error'",
                       quotable(line), line);
}

sentence describe_outcome(const trial *t) {
    switch (t->outcome) {
    case OUTCOME_PLAYED:
        return sentence_of("played");
    case OUTCOME_REJECTED:
        return sentence_of("rejected properly");
    case OUTCOME_SILENT:
        return describe_improper(t);
    case OUTCOME_CRASHED:
        return describe_crash(&t->child);
    case OUTCOME_HUNG:
        break;
    }
    if (child_floods(&t->child)) {
        return sentence_of("hung, printing more than %d MiB", CHILD_MAX_MIB);
    }
    return sentence_of("hung (%s after %u seconds)",
                       t->window ? "an empty window" : "no window and no exit", t->limit_ms / 1000);
}

sentence describe_refusal(const trial *t) {
    const sentence words = program_output(t);
    const char *reason = reason_in(words.text);
    if ((t->outcome != OUTCOME_REJECTED && t->outcome != OUTCOME_SILENT) || !*reason) {
        return describe_outcome(t);
    }
    return sentence_of("rejected (it says \"%.*s\")", quotable(reason), reason);
}

bool program_explains(const trial *t) {
    size_t letters = 0;
    for (size_t i = 0; i < CHILD_STREAMS; i++) {
        for (const char *c = t->child.streams[i].text; *c; c++) {
            letters += isalpha((unsigned char)*c) || (unsigned char)*c > SCHAR_MAX;
        }
    }
    return letters > (child_printed(&t->child, "Error") ? strlen("Error") : 0);
}

sentence program_output(const trial *t) {
    sentence words = {{0}};
    const size_t path_length = strlen(t->scene.text);
    size_t used = 0;
    for (size_t i = CHILD_STREAMS; i-- > 0;) {
        for (const char *c = t->child.streams[i].text; *c && used + 1 < sizeof words.text;) {
            if (path_length > 0 && strncmp(c, t->scene.text, path_length) == 0) {
                c += path_length;
                words.text[used++] = '*';
            } else {
                words.text[used++] = *c++;
            }
        }
    }
    return words;
}
