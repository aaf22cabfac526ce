#include "format/parse/number.h"

void number_read_integer(diag *d, place value, const char *name, uint32_t least, uint32_t most,
                         uint32_t *number) {
    uint32_t read;
    if (span_to_u32(value.at, &read) && read >= least && read <= most) {
        *number = read;
        return;
    }
    diagnose(d, RULE_VALUE_INVALID, value, "%s cannot be '%.*s'", name, SPAN_ARGS(value.at));
    advise(d, "use a whole number from %u to %u", least, most);
}

void number_read_decimal(diag *d, place value, const char *name, fixed least, fixed most,
                         fixed *number) {
    fixed read;
    if (fixed_parse(value.at, &read) && read >= least && read <= most) {
        *number = read;
        return;
    }
    diagnose(d, RULE_VALUE_INVALID, value, "%s cannot be '%.*s'", name, SPAN_ARGS(value.at));
    advise(d, "use a number from %g to %g%s", (double)least / CELL, (double)most / CELL,
           span_find(value.at, ',').length > 0 ? ", with a point and not a comma" : "");
}
