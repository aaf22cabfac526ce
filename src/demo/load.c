#include "demo/demo.h"

#include "demo/plain_text.h"
#include "demo/statement.h"

// body = command*
static void check_body(cub_demo *demo, diag *d) {
    lines cursor = demo->header.cursor;
    place statement;
    // Past the findings that can be shown, more of them would only cost time.
    while (d->errors <= LIMIT_FINDINGS &&
           statement_next(&cursor, &demo->header.source, &statement)) {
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
    header *h = &demo->header;
    loader l = header_loader(h, d);
    if (header_open(h, &l, RULE_DEMO_INVALID) && plain_text_check(&l.diag, &h->source) &&
        header_read_demo(h, &l)) {
        check_body(demo, &l.diag);
    }
    *d = l.diag;
}
