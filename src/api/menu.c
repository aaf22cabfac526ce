// The public calls of the menu.
#include "api/draw.h"
#include "api/menu_facts.h"
#include "api/reserved.h"
#include "menu/input/choices.h"
#include "menu/input/pointer.h"
#include "menu/input/presses.h"
#include "menu/model/item_text.h"
#include "menu/model/pages.h"
#include "menu/view/page_view.h"
#include "sys/default_allocator.h"

enum { KNOWN_FLAGS = CUB_MENU_NO_QUIT | CUB_MENU_NO_FULL_SCREEN };

// Input that comes before the first frame is laid out as if in this one.
static const rect first_frame = {0, 0, 1280, 720};

cub_status cub_menu_create(const cub_menu_options *options, cub_menu **menu) {
    *menu = NULL;
    const cub_menu_options o = options ? *options : (cub_menu_options){0};
    if ((o.flags & ~(uint32_t)KNOWN_FLAGS) != 0 || !RESERVED_IS_ZERO(&o) ||
        (o.settings && !settings_are_valid(o.settings))) {
        return CUB_BAD_ARGUMENT;
    }
    arena memory = sys_arena(o.allocator);
    cub_menu *made = arena_alloc(&memory, 1, sizeof *made);
    if (!made) {
        return CUB_NO_MEMORY;
    }
    memset(made, 0, sizeof *made);
    made->memory = memory;
    made->flags = o.flags;
    made->settings = o.settings ? *o.settings : settings_default();
    made->frame = first_frame;
    made->pointer_x = made->pointer_y = -1;
    *menu = made;
    return CUB_OK;
}

void cub_menu_destroy(cub_menu *menu) {
    if (menu) {
        arena_release(&menu->memory);
    }
}

void cub_menu_set_slots(cub_menu *menu, const cub_slot *slots, size_t count) {
    menu->slots = slots;
    menu->slot_count = slots ? (uint32_t)MIN(count, UINT32_MAX - 1) : 0;
    menu->must_reveal = true;
    // The index that a question was about may now be another save's.
    if (menu->depth > 0 && is_asking_about_slot(menu)) {
        pages_pop(menu);
    }
}

void cub_menu_open(cub_menu *menu, const cub_game *game, cub_menu_page page) {
    const game_facts facts = menu_facts_of(game);
    const page_id id = page == CUB_MENU_TITLE     ? PAGE_TITLE
                       : page == CUB_MENU_OPENING ? PAGE_OPENING
                       : page == CUB_MENU_JOURNAL ? PAGE_JOURNAL
                                                  : PAGE_IN_GAME;
    menu->depth = 0;
    if (id != PAGE_OPENING || facts.opening) {
        pages_push(menu, &facts, id, 0);
    }
}

void cub_menu_close(cub_menu *menu) {
    pages_close_all(menu);
}

bool cub_menu_is_open(const cub_menu *menu) {
    return menu->depth > 0;
}

void cub_menu_show_message(cub_menu *menu, const char *words) {
    menu->message[0] = '\0';
    words_append(menu->message, sizeof menu->message, words ? words : "");
}

const cub_settings *cub_menu_settings(const cub_menu *menu) {
    return &menu->settings;
}

void cub_menu_set_settings(cub_menu *menu, const cub_settings *settings) {
    if (settings_are_valid(settings)) {
        menu->settings = *settings;
    }
}

cub_menu_command cub_menu_press(cub_menu *menu, const cub_game *game, cub_control control) {
    if (menu->depth == 0 || !control_is_known(control)) {
        return command_of(CUB_MENU_NOTHING);
    }
    const game_facts facts = menu_facts_of(game);
    return presses_handle(menu, &facts, control);
}

cub_menu_command cub_menu_point(cub_menu *menu, const cub_game *game, int32_t x, int32_t y,
                                bool is_held) {
    if (menu->depth == 0) {
        return command_of(CUB_MENU_NOTHING);
    }
    const game_facts facts = menu_facts_of(game);
    return pointer_moves(menu, &facts, CLAMP(x, -1, LIMIT_FRAME_SIDE),
                         CLAMP(y, -1, LIMIT_FRAME_SIDE), is_held);
}

const char *cub_menu_describe(cub_menu *menu, const cub_game *game) {
    if (menu->depth == 0) {
        return "";
    }
    const game_facts facts = menu_facts_of(game);
    pages_list_items(menu, &facts);
    item_text_describe(menu, &facts);
    return menu->description;
}

void cub_renderer_draw_menu(cub_renderer *renderer, const cub_game *game, const cub_frame *frame,
                            cub_menu *menu) {
    const rect whole = {0, 0, renderer->projection.width, renderer->projection.height};
    menu->must_reveal |= whole.width != menu->frame.width || whole.height != menu->frame.height;
    menu->frame = whole;
    if (menu->depth > 0) {
        const game_facts facts = menu_facts_of(game);
        page_view_draw(&(clipped_canvas){canvas_of_frame(renderer, frame), whole, renderer->kernel},
                       menu, &facts);
    }
}
