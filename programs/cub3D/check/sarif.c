// The format `sarif`: SARIF 2.1.0, which code hosts and editors show beside the lines.
#include "common/errors.h"
#include "common/findings.h"
#include "common/json_output.h"
#include "cub3D/check/output_format.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// A message takes {0} for a placeholder and [a](b) for a link, and a scene's text must be neither.
static void write_message(FILE *out, const char *words) {
    const bool like_link = strstr(words, "](") != NULL;
    for (; *words; words++) {
        if (strchr("{}", *words)) {
            fputc(*words, out);
        } else if (like_link && strchr("[]\\", *words)) {
            fputc('\\', out);
        }
        fputc(*words, out);
    }
}

static void write_text(FILE *out, const cub_finding *f) {
    write_message(out, f->message);
    fputc('\n', out);
    write_message(out, f->help);
}

// A code host takes ./a.cub and a.cub for two files, and would show each finding twice.
static void write_uri(FILE *out, const cub_finding *f) {
    const char *path = f->file;
    while (strncmp(path, "./", 2) == 0) {
        path += 1 + strspn(path + 1, "/");
    }
    fputs(path[0] == '/' ? "file://" : "", out);
    for (const unsigned char *c = (const unsigned char *)path; *c; c++) {
        fprintf(out, isalnum(*c) || strchr("/-._~", *c) ? "%c" : "%%%02X", *c);
    }
}

static json_t *string_from(void (*write)(FILE *, const cub_finding *), const cub_finding *f) {
    char *bytes = NULL;
    size_t size;
    FILE *out = open_memstream(&bytes, &size);
    if (!out) {
        return NULL;
    }
    write(out, f);
    json_t *string = fclose(out) == 0 ? json_string(bytes) : NULL;
    free(bytes);
    return string;
}

static json_t *result_of(const cub_finding *f) {
    json_t *region = json_pack("{sI sI sI sI}", "startLine", (json_int_t)f->line, "startColumn",
                               (json_int_t)f->column, "endLine", (json_int_t)f->line, "endColumn",
                               (json_int_t)cub_finding_excerpt(f)->end_column);
    json_t *location = json_pack("{s{s{so} so}}", "physicalLocation", "artifactLocation", "uri",
                                 string_from(write_uri, f), "region", region);
    return json_pack("{ss sI ss s{so} s[o]}", "ruleId", f->code, "ruleIndex",
                     (json_int_t)(cub_rule_find(f->code) - cub_rule_at(0)), "level",
                     findings_severity(f->level), "message", "text", string_from(write_text, f),
                     "locations", location);
}

static bool add(check_run *run, const char *path, bool valid) {
    (void)path;
    (void)valid;
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(run->report, i)); i++) {
        if (json_array_append_new(run->gathered, result_of(f)) != 0) {
            fail_no_memory();
            return false;
        }
    }
    return true;
}

static json_t *rules_under(cub_rules set) {
    json_t *all = json_array();
    const cub_rule *r;
    for (size_t i = 0; (r = cub_rule_at(i)); i++) {
        const cub_level level = r->levels[set];
        json_t *each = json_pack("{ss s{ss} s{ss} s{ss} s{sb ss}}", "id", r->code,
                                 "shortDescription", "text", r->summary, "fullDescription", "text",
                                 r->reason, "help", "text", r->reason, "defaultConfiguration",
                                 "enabled", level != CUB_ALLOW, "level", findings_severity(level));
        if (json_array_append_new(all, each) != 0) {
            json_decref(all);
            return NULL;
        }
    }
    return all;
}

static bool finish(check_run *run) {
    json_t *tool = json_pack("{s{ss ss so}}", "driver", "name", "cub3D", "version", cub_version(),
                             "rules", rules_under(run->options->rules));
    return json_print(json_pack("{ss ss s[{so ss sO}]}", "$schema",
                                "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/"
                                "schemas/sarif-schema-2.1.0.json",
                                "version", "2.1.0", "runs", "tool", tool, "columnKind",
                                "unicodeCodePoints", "results", run->gathered));
}

const format sarif_format = {add, finish, false};
