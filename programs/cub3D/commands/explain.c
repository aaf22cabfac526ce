// cub3D explain: what a rule is for.
#include "common/cli/scene_options.h"
#include "common/findings.h"
#include "common/terminal.h"
#include "cub3D/commands/commands.h"

#include <string.h>

enum { PAGE_WIDTH = 80 };

static const char *level_name(cub_level level) {
    return level == CUB_ALLOW ? "allowed" : findings_severity(level);
}

// Prints words from `column` on, and indents the lines that follow to it.
static void print_wrapped(const char *words, int column) {
    for (int at = column; *words;) {
        const int length = (int)strcspn(words, " ");
        if (at > column && at + 1 + length > PAGE_WIDTH) {
            printf("\n%*s", column, "");
            at = column;
        }
        at += printf("%s%.*s", at > column ? " " : "", length, words);
        words += length + (words[length] == ' ');
    }
    putchar('\n');
}

// Bytes that cannot be seen are spelt as in C, since for some rules they are the whole point.
static void print_example(const char *verdict, const cub_example *example) {
    printf("\n%s: %s%s\n", verdict, example->file, example->bytes ? "" : ", which does not exist");
    for (size_t i = 0; example->bytes && i < example->size; i++) {
        const unsigned char c = (unsigned char)example->bytes[i];
        const char *escape = c == '\t' ? "\\t" : c == '\r' ? "\\r" : NULL;
        if (i == 0 || example->bytes[i - 1] == '\n') {
            fputs(c == '\n' ? "  |" : "  | ", stdout);
        }
        if (escape) {
            fputs(escape, stdout);
        } else {
            printf(c == '\n' || (c >= ' ' && c <= '~') ? "%c" : "\\x%02X", c);
        }
    }
}

static void explain_rule(const cub_rule *r) {
    const palette colors = terminal_palette(stdout);
    printf("%s%s%s\n", colors.strong, r->code, colors.plain);
    print_wrapped(r->summary, 0);
    putchar('\n');
    print_wrapped(r->reason, 0);
    fputs("\nLevels:\n", stdout);
    for (size_t set = 0; set < CUB_RULE_SET_COUNT; set++) {
        printf("  %-9s%s\n", cub_rules_name((cub_rules)set), level_name(r->levels[set]));
    }
    puts(r->disputed ? "Programs disagree on this, so --allow, --warn and --deny can change it."
                     : "This is always an error.");
    print_example("Bad", &r->bad);
    print_example("Good", &r->good);
    if (r->setting) {
        putchar('\n');
        print_wrapped(r->setting, 0);
    }
}

static void list_rules(void) {
    static const char marks[] = {[CUB_ALLOW] = '-', [CUB_WARNING] = 'W', [CUB_ERROR] = 'E'};
    puts("Each rule's level under default, subject, strict and flood.\n"
         "E is an error, W is a warning, and - is allowed.\n");
    const cub_rule *r;
    for (size_t i = 0; (r = cub_rule_at(i)); i++) {
        int column = printf("%-22s", r->code);
        for (size_t set = 0; set < CUB_RULE_SET_COUNT; set++) {
            column += printf("%c ", marks[r->levels[set]]);
        }
        print_wrapped(r->summary, column + printf(" "));
    }
    puts("\n'cub3D explain CODE' gives a rule's reason, with examples.");
}

static exit_status explain(const invocation *c) {
    if (c->operand_count == 0) {
        list_rules();
        return EXIT_OK;
    }
    const cub_rule *r = rule_require(c->operands[0]);
    if (r) {
        explain_rule(r);
    }
    return r ? EXIT_OK : EXIT_WRONG_CALL;
}

const command explain_command = {
    .name = "explain",
    .usage = "[CODE]",
    .summary = "Say what a rule is for, with examples, or list the rules.",
    .run = explain,
};
