// Writes docs/rules.md to standard output, from the library's table of rules.
#include <stdio.h>
#include <string.h>

#include "cub3d_internal.h"

typedef struct line {
    const char *start;
    size_t length; // with the newline; 0 after the last
} line;

static line line_at(const cub_example *e, size_t offset) {
    if (offset >= e->size) {
        return (line){"", 0};
    }
    const char *start = e->bytes + offset;
    return (line){start, (size_t)((const char *)memchr(start, '\n', e->size - offset) + 1 - start)};
}

static bool has_line(const cub_example *e, line wanted) {
    line each;
    for (size_t at = 0; (each = line_at(e, at)).length > 0; at += each.length) {
        if (each.length == wanted.length && memcmp(each.start, wanted.start, each.length) == 0) {
            return true;
        }
    }
    return false;
}

// A map is shown whole, and an element only if the other example lacks it.
static void print_lines(char sign, const cub_example *e, const cub_example *other, bool with_map) {
    bool in_map = false;
    line each;
    for (size_t at = 0; (each = line_at(e, at)).length > 0; at += each.length) {
        if (in_map ? with_map : each.length > 1 && !has_line(other, each)) {
            putchar(sign);
            for (size_t i = 0; i < each.length; i++) {
                const unsigned char c = (unsigned char)each.start[i];
                printf(c == '\n' || (c >= ' ' && c <= '~') ? "%c" : "\\x%02X", c);
            }
        }
        in_map |= each.length == 1;
    }
}

static const char *map_of(const cub_example *e) {
    const char *gap = memmem(e->bytes, e->size, "\n\n", 2);
    return gap ? gap : "";
}

static void print_examples(const cub_rule *r) {
    puts("```diff");
    if (strcmp(r->bad.file, r->good.file) != 0) {
        printf("-cub3D check %s\n+cub3D check %s\n", r->bad.file, r->good.file);
    } else {
        const bool maps_differ = strcmp(map_of(&r->bad), map_of(&r->good)) != 0;
        print_lines('-', &r->bad, &r->good, maps_differ);
        print_lines('+', &r->good, &r->bad, maps_differ);
    }
    puts("```");
}

int main(void) {
    static const char *const levels[] = {"–", "warning", "**error**"};
    puts("# Rules\n\n"
         "<!-- `make docs` writes this page from src/diag/rules.c. -->\n\n"
         "Each finding names one of these rules. A dash means that it is allowed in silence.\n"
         "`--allow`, `--warn` and `--deny` change the level of any rule that is not always an "
         "error.\n[The scene format](scene-format.md) says whom each rule set is for.\n\n"
         "| Code | default | subject | strict | flood |\n|---|---|---|---|---|");
    const cub_rule *r;
    for (size_t i = 0; (r = cub_rule_at(i)); i++) {
        printf("| [`%s`](#%s) |", r->code, r->code);
        for (size_t set = 0; set < CUB_RULE_SET_COUNT; set++) {
            printf(" %s |", levels[r->levels[set]]);
        }
        putchar('\n');
    }
    puts("\nEach example shows only the lines that differ: `-` is faulty and `+` is mended.\n"
         "`cub3D explain CODE` prints both scenes whole.");
    for (size_t i = 0; (r = cub_rule_at(i)); i++) {
        printf("\n## %s\n\n%s.%s\n\n%s\n\n", r->code, r->summary,
               r->disputed ? "" : " Always an error.", r->reason);
        if (r->setting) {
            printf("%s\n\n", r->setting);
        }
        print_examples(r);
    }
    return fflush(stdout) != 0;
}
