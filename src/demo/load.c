#include "demo/demo.h"

#include "demo/header.h"
#include "demo/plain_text.h"
#include "demo/statement.h"
#include "format/files/file.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

// body = cue*
static void check_body(cub_demo *demo, diag *d) {
    lines cursor = demo->cursor;
    place statement;
    // Past the findings that can be shown, more of them would only cost time.
    while (d->errors <= LIMIT_FINDINGS && statement_next(&cursor, &demo->source, &statement)) {
        command c;
        if (!command_parse(d, statement, &c)) {
            continue;
        }
        demo->ticks += c.ticks;
        if (demo->ticks > LIMIT_DEMO_TICKS) {
            diagnose(d, RULE_LIMIT, c.where, "this takes the demo past the limit of %d ticks",
                     LIMIT_DEMO_TICKS);
            advise(d, "use smaller counts: there are %d ticks in a second", CUB_TICKS_PER_SECOND);
            return;
        }
    }
}

// demo = header body
void demo_load(cub_demo *demo, diag *d) {
    loader l = {.scratch = &demo->memory, .setting.reader = demo->options.reader, .diag = *d};
    source *s = &demo->source;
    const file f = file_inspect(&l, s->path);
    if (file_read(&l, &f, RULE_DEMO_INVALID, place_whole(s), &s->text)) {
        if (span_starts_with(s->text, BYTE_ORDER_MARK)) {
            span_take(&s->text, sizeof BYTE_ORDER_MARK - 1);
        }
        demo->cursor = lines_of(s->text);
        if (plain_text_check(&l.diag, s) && demo_read_header(demo, &l)) {
            check_body(demo, &l.diag);
        }
    }
    *d = l.diag;
}
