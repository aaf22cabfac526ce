#include "tester/report/rerun_command.h"

#include "common/cli/scene_options.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void write_word(FILE *out, const char *word) {
    bool plain = true;
    for (const char *c = word; *c; c++) {
        plain &= isalnum((unsigned char)*c) || strchr("/._-:+", *c);
    }
    fputs(plain ? " " : " '", out);
    for (const char *c = word; *c; c++) {
        fputs(*c == '\'' ? "'\\''" : (const char[]){*c, '\0'}, out);
    }
    fputs(plain ? "" : "'", out);
}

static void write_option(FILE *out, const char *name, const char *value) {
    if (value) {
        fprintf(out, " --%s", name);
        write_word(out, value);
    }
}

char *rerun_command(const suite *s) {
    char *command = NULL;
    size_t size;
    FILE *out = open_memstream(&command, &size);
    if (!out) {
        return NULL;
    }
    fputs("cub3D test", out);
    write_word(out, s->operand);
    if (s->rules->rules != CUB_RULES_SUBJECT) {
        fprintf(out, " --rules %s", cub_rules_name(s->rules->rules));
    }
    for (size_t i = 0; i < s->rules->override_count; i++) {
        static const char *const options[] = {"allow", "warn", "deny"};
        fprintf(out, " --%s %s", options[s->rules->overrides[i].level],
                s->rules->overrides[i].code);
    }
    write_option(out, "display", s->options->display);
    write_option(out, "start", s->options->start);
    write_option(out, "door", s->options->doors);
    write_option(out, "door-key", s->options->door_key);
    write_option(out, "sprite", s->options->sprites);
    write_option(out, "minimap-key", s->options->minimap_key);
    for (size_t i = 0; i < s->options->header_count; i++) {
        write_option(out, "header", s->options->header_lines[i]);
    }
    fprintf(out, "%s%s --keep /tmp --only", s->options->bonus ? " --bonus" : "",
            s->options->valgrind ? " --valgrind" : "");
    if (fclose(out) != 0) {
        free(command);
        return NULL;
    }
    return command;
}
