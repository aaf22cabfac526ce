#include "base/path.h"

span path_folder(span path) {
    while (path.length > 0 && path.start[path.length - 1] != '/') {
        path.length--;
    }
    return path;
}

span path_name(span path) {
    return span_between(span_end(path_folder(path)), span_end(path));
}

void path_go_up(text *folder) {
    // Each iteration drops one name. "." and the empty name between two slashes are not a step up.
    while (!span_equals(text_span(folder), "/")) {
        const span inner = {text_string(folder), MAX(folder->length, 1) - 1};
        const span name = path_name(inner);
        if (folder->length == 0 || span_equals(name, "..")) {
            text_add(folder, span_of("../"));
            return;
        }
        const bool is_step = name.length > 0 && !span_equals(name, ".");
        text_cut(folder, path_folder(inner).length);
        if (is_step) {
            return;
        }
    }
}
