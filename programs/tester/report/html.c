#include "tester/report/report.h"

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
    "summary { cursor: pointer; color: var(--faint) }\n"
    "table { border-collapse: collapse; width: 100%; font-size: .9rem }\n"
    "td { padding: .3rem .5rem; border-top: 1px solid var(--line); vertical-align: top }\n"
    "td:first-child { color: var(--tone); font-weight: bold; white-space: nowrap }\n"
    "td code { white-space: nowrap }\n"
    "</style>\n";

// Takes any number of bytes at a time, and writes four digits for every three.
typedef struct base64 {
    FILE *out;
    uint32_t bits;
    int count; // of bits that are not written yet
    size_t digits;
} base64;

static void base64_digit(base64 *b) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    b->count -= 6;
    b->digits++;
    fputc(digits[b->bits >> b->count & 63], b->out);
}

static bool base64_write(void *encoder, const void *bytes, size_t count) {
    base64 *b = encoder;
    for (size_t i = 0; i < count; i++) {
        b->bits = (b->bits & 0xFF) << 8 | ((const uint8_t *)bytes)[i];
        for (b->count += 8; b->count >= 6;) {
            base64_digit(b);
        }
    }
    return true;
}

static void base64_end(base64 *b) {
    if (b->count > 0) {
        b->bits <<= 6 - b->count;
        b->count = 6;
        base64_digit(b);
    }
    for (; b->digits % 4; b->digits++) {
        fputc('=', b->out);
    }
}

static void write_frame(FILE *out, const char *caption, const framebuffer *frame) {
    if (frame->pixels) {
        fprintf(out, "<figure><figcaption>%s</figcaption><img alt=\"%s\" ", caption, caption);
        fputs("src=\"data:image/png;base64,", out);
        base64 b = {.out = out};
        framebuffer_encode(frame, CUB_PNG, (cub_sink){base64_write, &b});
        base64_end(&b);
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

static void write_card(FILE *out, const results *r, const result *one) {
    fprintf(out, "<article class=\"%s\"><h3>%s</h3><p>", verdict_names[one->verdict], one->name);
    xml_write_escaped(out, one->detail);
    fprintf(out, "</p><details%s><summary>Evidence</summary><div class=\"row\">\n",
            one->verdict == FAIL && one->gravity != GRAVITY_WORDING ? " open" : "");
    write_frame(out, "Your frame", &one->theirs);
    write_frame(out, "Our frame", &one->ours);
    write_text(out, "The scene", one->scene);
    fputs("</div>\n", out);
    write_text(out, "What was printed", one->output);
    fputs("<figure><figcaption>To run it again</figcaption><pre>", out);
    xml_write_escaped(out, r->command);
    fprintf(out, " %s</pre></figure></details></article>\n", one->name);
}

static void write_cards(FILE *out, const results *r, verdict v, bool only_wording,
                        const char *heading) {
    size_t written = 0;
    for (const result *one = r->all; one < r->all + r->count; one++) {
        if (one->verdict == v && (one->gravity == GRAVITY_WORDING) == only_wording) {
            if (written++ == 0) {
                fprintf(out, "<h2>%s</h2>\n", heading);
            }
            write_card(out, r, one);
        }
    }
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
    write_cards(out, r, FAIL, false, "Failures");
    write_cards(out, r, FAIL, true, "Rightly rejected, but without <code>Error</code>");
    write_cards(out, r, NOTE, false, "Notes");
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
