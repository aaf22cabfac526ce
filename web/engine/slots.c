// The saves that the menu lists. It keeps pointers into them, so they are copied here.
#include <stdlib.h>
#include <string.h>

#include "menu.h"
#include "report.h"
#include "save.h"

enum { PICTURE_BYTES = CUB_SLOT_WIDTH * CUB_SLOT_HEIGHT * 4 };

// What one slot points to.
typedef struct slot_memory {
    cub_save *save;
    char *fault, *time;
    void *pixels;
} slot_memory;

typedef struct slot_list {
    cub_slot *slots;
    slot_memory *memory;
    size_t count;
} slot_list;

static slot_list listed, next;

static void discard(slot_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        cub_save_destroy(list->memory[i].save);
        free(list->memory[i].fault);
        free(list->memory[i].time);
        free(list->memory[i].pixels);
    }
    free(list->slots);
    free(list->memory);
    *list = (slot_list){0};
}

static void *copy_of(const void *bytes, size_t size) {
    void *copy = malloc(size);
    return copy ? memcpy(copy, bytes, size) : NULL;
}

static char *copy_of_text(const char *text) {
    return text ? copy_of(text, strlen(text) + 1) : NULL;
}

// The page then calls `add_slot` that many times, and `show_slots`.
cub_status FOR_PAGE(begin_slots)(size_t count) {
    discard(&next);
    next.slots = calloc(count + 1, sizeof *next.slots);
    next.memory = calloc(count + 1, sizeof *next.memory);
    return next.slots && next.memory ? CUB_OK : CUB_NO_MEMORY;
}

// `pixels` are as a canvas has them, or NULL. Answers with the error if the save has one.
cub_status FOR_PAGE(add_slot)(cub_slot_kind kind, uint32_t episode, const char *text,
                              const char *time, const void *pixels) {
    cub_report *report;
    if (cub_report_create(NULL, &report) != CUB_OK) {
        return CUB_NO_MEMORY;
    }
    slot_memory *m = &next.memory[next.count];
    const cub_status status = save_from_text(text, report, &m->save);
    m->fault = copy_of_text(first_error(report));
    m->time = copy_of_text(time);
    m->pixels = pixels ? copy_of(pixels, PICTURE_BYTES) : NULL;
    next.slots[next.count++] = (cub_slot){
        .kind = kind,
        .episode = episode,
        .summary = m->save ? cub_save_summarize(m->save) : (cub_save_summary){0},
        .fault = m->fault,
        .time = m->time,
        .picture = {m->pixels, CUB_SLOT_WIDTH, CUB_SLOT_HEIGHT, .format = CUB_PIXELS_RGBA_BYTES},
    };
    answer_error(report);
    cub_report_destroy(report);
    return m->time && (m->save || m->fault) ? status : CUB_NO_MEMORY;
}

void FOR_PAGE(show_slots)(void) {
    cub_menu_set_slots(page_menu(), next.slots, next.count);
    discard(&listed);
    listed = next;
    next = (slot_list){0};
}
