// Completion: finds the line before the cursor, and the grammar that it follows.
#include "lsp/features/completion/items.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

json_t *completions(const query *q) {
    text_buffer *text = &q->file->text;
    const cub_extent whole = text_buffer_line(text, text_buffer_position(text, q->at.start).line);
    slice line = {text->bytes + whole.start, text->bytes + q->at.start};
    const size_t mark = strlen(BYTE_ORDER_MARK);
    if (whole.start == 0 && q->at.start >= mark && memcmp(line.start, BYTE_ORDER_MARK, mark) == 0) {
        line.start += mark;
    }
    item_list list = {q->file, line.end, .items = json_array()};
    if (cub_path_kind_of(q->file->path) == CUB_PATH_DEMO) {
        complete_demo_line(&list, line);
    } else {
        complete_scene_line(&list, line);
    }
    return json_pack("{sb so}", "isIncomplete", list.is_incomplete, "items", list.items);
}
