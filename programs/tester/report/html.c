#include "tester/report/report.h"

#include "common/frames/png_url.h"
#include "tester/report/causes.h"
#include "tester/report/demands.h"

#include <stdlib.h>
#include <string.h>

// Every report of every release begins so, and is known by that.
static const char opening[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<title>cub3D test</title>\n<style>\n";

static const char style[] =
    ":root { color-scheme: light dark; --page: #f6f5f2; --card: #fff; --ink: #22232a;\n"
    "  --faint: #686b76; --line: #e0ded8; --pass: #1d7a45; --fail: #c22f2f; --note: #9a6700 }\n"
    "@media (prefers-color-scheme: dark) { :root { --page: #16171c; --card: #1f2128;\n"
    "  --ink: #e6e6ea; --faint: #9a9dab; --line: #33363f; --pass: #5fcf8e; --fail: #ff7b72;\n"
    "  --note: #e3b341 } }\n"
    "body { margin: 0 auto; padding: 1.5rem; max-width: 68rem; background: var(--page);\n"
    "  color: var(--ink); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }\n"
    "h1 { margin: 0 0 .75rem; font-size: 1.6rem } h1 code { color: var(--faint) }\n"
    "h3 { margin: 0; font: bold 1rem ui-monospace, monospace; color: var(--tone) }\n"
    ".pass { --tone: var(--pass) } .fail { --tone: var(--fail) }\n"
    ".note { --tone: var(--note) } .skip { --tone: var(--faint) }\n"
    ".row { display: flex; flex-wrap: wrap; gap: .75rem }\n"
    ".row > * { flex: 1 1 9rem; min-width: 0; margin: 0 }\n"
    "article, .total { background: var(--card); border: 1px solid var(--line);\n"
    "  border-radius: 8px; padding: .75rem 1rem }\n"
    ".total b { font-size: 1.6rem; color: var(--tone) }\n"
    "article { margin: 1rem 0; border-left: 4px solid var(--tone) }\n"
    "article p { margin: .25rem 0 .5rem } article .row > * { flex-basis: 18rem }\n"
    "figure { margin: .5rem 0 0 } figcaption { color: var(--faint); font-size: .85rem }\n"
    "img { display: block; width: 100%; border-radius: 4px }\n"
    "pre { margin: 0; padding: .5rem .75rem; max-height: 17rem; overflow: auto;\n"
    "  background: var(--page); border-radius: 4px; font: 12px/1.25 ui-monospace, monospace }\n"
    "mark { background: var(--fail); color: var(--card); font-weight: bold }\n"
    "blockquote { margin: .5rem 0; color: var(--faint); font-size: .9rem }\n"
    "h3 small { font: .8rem system-ui, sans-serif; text-transform: uppercase; margin-right: .5rem "
    "}\n"
    "summary { cursor: pointer; padding: .2rem 0 } summary code { color: var(--tone) }\n"
    "table { border-collapse: collapse; width: 100%; font-size: .9rem }\n"
    "td { padding: .3rem .5rem; border-top: 1px solid var(--line); vertical-align: top }\n"
    "td:first-child { color: var(--tone); font-weight: bold; white-space: nowrap }\n"
    "td code { white-space: nowrap }\n"
    "</style>\n";

static void write_frame(FILE *out, const char *caption, const framebuffer *frame) {
    if (frame->pixels) {
        fprintf(out, "<figure><figcaption>%s</figcaption><img alt=\"%s\" ", caption, caption);
        fputs("src=\"", out);
        png_url_write(out, frame);
        fputs("\"></figure>\n", out);
    }
}

static void write_text(FILE *out, const char *caption, const char *text) {
    if (text && *text) {
        // HTML drops a newline that comes first in <pre>, so that one must be ours.
        fprintf(out, "<figure><figcaption>%s</figcaption><pre>\n", caption);
        xml_write_escaped(out, text);
        fputs("</pre></figure>\n", out);
    }
}

// The faulty line is marked; a blank one shows as a marked space.
static void write_scene(FILE *out, const result *one) {
    char *text = one->scene && *one->scene ? strdup(one->scene) : NULL;
    if (!text) {
        return;
    }
    fputs("<figure><figcaption>The scene", out);
    if (one->scene_line) {
        fprintf(out, ", with its fault on line %u", one->scene_line);
    }
    fputs("</figcaption><pre>", out);
    uint32_t number = 1;
    for (char *rest = text, *line; (line = strsep(&rest, "\n")); number++) {
        const bool faulty = number == one->scene_line;
        fputs(faulty ? "\n<mark>" : "\n", out);
        xml_write_escaped(out, line);
        fputs(faulty ? " </mark>" : "", out);
    }
    fputs("</pre></figure>\n", out);
    free(text);
}

static void write_evidence(FILE *out, const results *r, const result *one, bool open) {
    fprintf(out, "<details%s><summary><code>%s</code>: ", open ? " open" : "", one->name);
    xml_write_escaped(out, one->detail);
    fputs("</summary>\n", out);
    write_text(out, "Where in your code", one->backtrace);
    fputs("<div class=\"row\">\n", out);
    write_frame(out, "Your frame", &one->theirs);
    write_frame(out, "Our frame", &one->ours);
    write_scene(out, one);
    fputs("</div>\n", out);
    write_text(out, "What was printed", one->output);
    fputs("<figure><figcaption>To run it again</figcaption><pre>", out);
    xml_write_escaped(out, r->command);
    fprintf(out, " %s</pre></figure></details>\n", one->name);
}

static void write_causes(FILE *out, const results *r) {
    causes found;
    causes_find(r, &found);
    if (found.count > 0) {
        fprintf(out, "<h2>Failures: %zu to mend, the gravest first</h2>\n", found.count);
    }
    for (const cause *c = found.all; c < found.all + found.count; c++) {
        fprintf(out, "<article class=\"fail\"><h3><small>%s</small>",
                gravity_name(c->first->gravity));
        xml_write_escaped(out, cause_title(c));
        fputs("</h3><blockquote>", out);
        xml_write_escaped(out, demand_of(c->first).text);
        fputs("</blockquote>\n", out);
        for (const result *one = c->first; one < r->all + r->count; one++) {
            if (cause_covers(c, one)) {
                write_evidence(out, r, one, one == c->first);
            }
        }
        fputs("</article>\n", out);
    }
}

static void write_unjudged(FILE *out, const results *r) {
    for (const result *gap = NULL; (gap = results_next_unjudged(r, gap));) {
        fprintf(out, "<article class=\"note\"><h3>Not judged: %.*s</h3><p>",
                result_group_length(gap), gap->name);
        xml_write_escaped(out, gap->detail);
        fputs("</p></article>\n", out);
    }
}

static void write_notes(FILE *out, const results *r) {
    if (r->totals[NOTE] == 0) {
        return;
    }
    fputs("<h2>Notes</h2>\n<article class=\"note\">\n", out);
    for (const result *one = r->all; one < r->all + r->count; one++) {
        if (one->verdict == NOTE) {
            write_evidence(out, r, one, false);
        }
    }
    fputs("</article>\n", out);
}

void report_html(FILE *out, const results *r) {
    fprintf(out, "%s%s<h1>cub3D test <code>", opening, style);
    xml_write_escaped(out, r->program);
    fputs("</code></h1>\n<div class=\"row\">\n", out);
    static const char *const totals[VERDICTS] = {"passed", "failed", "noted", "skipped"};
    for (verdict v = PASS; v < VERDICTS; v++) {
        fprintf(out, "<p class=\"total %s\"><b>%zu</b> %s</p>\n", verdict_names[v], r->totals[v],
                totals[v]);
    }
    fputs("</div>\n", out);
    write_unjudged(out, r);
    write_causes(out, r);
    write_notes(out, r);
    fputs("<h2>Every check</h2>\n<table>\n", out);
    for (const result *one = r->all; one < r->all + r->count; one++) {
        const char *said = verdict_names[one->verdict];
        fprintf(out, "<tr class=\"%s\"><td>%s<td><code>%s</code><td>", said, said, one->name);
        xml_write_escaped(out, one->detail);
        fputc('\n', out);
    }
    fprintf(out, "</table>\n<p><b>%s</b></p>\n</html>\n", results_describe_nearest(r).text);
}

bool report_html_is_ours(FILE *in) {
    char start[sizeof opening - 1];
    return fread(start, sizeof start, 1, in) == 1 && memcmp(start, opening, sizeof start) == 0;
}
