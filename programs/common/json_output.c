#include "common/json_output.h"

#include "common/errors.h"
#include "cub3d.h"

#include <string.h>

enum { SIGNIFICANT_DIGITS = 12 };

static bool append_to_string(void *string, const void *bytes, size_t count) {
    json_t *joined = json_pack("s+%", json_string_value(string), bytes, count);
    const bool appended = json_string_set(string, json_string_value(joined)) == 0;
    json_decref(joined);
    return appended;
}

json_t *json_path(const char *path) {
    json_t *string = json_string(path);
    if (string) {
        return string;
    }
    string = json_string("");
    if (string &&
        cub_write_printable(path, strlen(path), (cub_sink){append_to_string, string}) != CUB_OK) {
        json_decref(string);
        return NULL;
    }
    return string;
}

bool json_print(json_t *document) {
    if (!document) {
        fail_no_memory();
        return false;
    }
    // Plain ASCII, so that no control character in a name can reach a terminal.
    const size_t style =
        JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS);
    const bool printed = json_dumpf(document, stdout, style) == 0 && putchar('\n') != EOF;
    json_decref(document);
    if (!stdout_flush()) {
        return false;
    }
    if (!printed) {
        fail_no_memory();
    }
    return printed;
}
