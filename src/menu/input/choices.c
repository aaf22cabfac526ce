#include "menu/input/choices.h"

#include "menu/model/item_text.h"
#include "menu/model/pages.h"
#include "menu/model/rebind.h"

static cub_menu_command command_for_slot(cub_menu_command_kind kind, uint32_t slot) {
    return (cub_menu_command){.kind = kind, .slot = slot};
}

cub_menu_command choice_resume(cub_menu *m) {
    pages_close_all(m);
    return command_of(CUB_MENU_RESUME);
}

cub_menu_command choice_back(cub_menu *m) {
    if (m->depth > 1) {
        pages_pop(m);
    } else if (top_page_id(m) != PAGE_TITLE) {
        return choice_resume(m);
    }
    return command_of(CUB_MENU_NOTHING);
}

cub_menu_command choice_of_value(cub_menu *m, setting_id which, fixed value) {
    if (value == setting_get(&m->settings, which)) {
        return command_of(CUB_MENU_NOTHING);
    }
    setting_set(&m->settings, which, value);
    return command_of(CUB_MENU_APPLY_SETTINGS);
}

cub_menu_command choice_of_control(cub_menu *m, cub_control control) {
    const menu_page *page = top_page(m);
    if (!rebind_assign(m, (cub_action)page->subject, control, page->id == PAGE_ADD_BINDING)) {
        return command_of(CUB_MENU_NOTHING);
    }
    pages_pop(m);
    return command_of(CUB_MENU_APPLY_SETTINGS);
}

// The save will be the newest, and so the first after "New save". To select it shows that it was
// made, and keeps a key that repeats from making more.
static cub_menu_command save_in(cub_menu *m, uint32_t slot) {
    top_page(m)->selected = 1;
    m->must_reveal = true;
    return command_for_slot(CUB_MENU_SAVE, slot);
}

static void reset_values(cub_menu *m) {
    for (setting_id which = 0; which < SETTING_COUNT; which++) {
        if (which != SETTING_FULL_SCREEN || !(m->flags & CUB_MENU_NO_FULL_SCREEN)) {
            setting_set(&m->settings, which, setting_defs[which].initial);
        }
    }
}

static cub_menu_command confirm(cub_menu *m) {
    const menu_page question = *top_page(m);
    pages_pop(m);
    if (question.id == PAGE_ASK_DELETE) {
        return command_for_slot(CUB_MENU_DELETE, question.subject);
    }
    if (question.id == PAGE_ASK_REPLACE) {
        return save_in(m, question.subject);
    }
    if (top_page_id(m) == PAGE_SETTINGS) {
        reset_values(m);
    } else {
        rebind_reset(m);
    }
    return command_of(CUB_MENU_APPLY_SETTINGS);
}

static cub_menu_command open_page(cub_menu *m, const game_facts *game, page_id id,
                                  uint32_t subject) {
    pages_push(m, game, id, subject);
    return command_of(CUB_MENU_NOTHING);
}

static cub_menu_command accept_slot(cub_menu *m, const game_facts *game, uint32_t slot) {
    if (m->slots[slot].fault) {
        words_append(m->message, sizeof m->message, m->slots[slot].fault);
        return command_of(CUB_MENU_NOTHING);
    }
    return top_page_id(m) == PAGE_SAVE ? open_page(m, game, PAGE_ASK_REPLACE, slot)
                                       : command_for_slot(CUB_MENU_LOAD, slot);
}

cub_menu_command choice_accept(cub_menu *m, const game_facts *game, const menu_item *item) {
    const uint32_t subject = item->subject;
    switch (item->kind) {
    case ITEM_CONTINUE:
    case ITEM_SLOT:
        return accept_slot(m, game, subject);
    case ITEM_RESUME:
        return choice_resume(m);
    case ITEM_LINK:
        return open_page(m, game, (page_id)subject, game->current_episode);
    case ITEM_TO_TITLE:
        return command_of(CUB_MENU_TO_TITLE);
    case ITEM_QUIT:
        return command_of(CUB_MENU_QUIT);
    case ITEM_EPISODE:
        return open_page(m, game, PAGE_DIFFICULTY, subject);
    case ITEM_DIFFICULTY:
        return (cub_menu_command){.kind = CUB_MENU_NEW_GAME,
                                  .episode = top_page(m)->subject,
                                  .difficulty = (cub_difficulty)subject};
    case ITEM_NEW_SAVE:
        return save_in(m, CUB_NEW_SLOT);
    case ITEM_SWITCH:
        return choice_of_value(m, (setting_id)subject,
                               SETTING_ONE - setting_get(&m->settings, (setting_id)subject));
    case ITEM_BINDING:
        return open_page(m, game, PAGE_REBIND, subject);
    case ITEM_LEFT_BUTTON:
        return choice_of_control(m, CUB_MOUSE_LEFT);
    case ITEM_CONFIRM:
        return confirm(m);
    case ITEM_CANCEL:
        return choice_back(m);
    default:
        return command_of(CUB_MENU_NOTHING);
    }
}

cub_menu_command choice_of_button(cub_menu *m, const game_facts *game, const menu_item *item,
                                  row_button which) {
    if (!item_has_button(m, item, which)) {
        return command_of(CUB_MENU_NOTHING);
    }
    if (item->kind == ITEM_SLOT) {
        return open_page(m, game, PAGE_ASK_DELETE, item->subject);
    }
    if (which == ROW_ADD) {
        return open_page(m, game, PAGE_ADD_BINDING, item->subject);
    }
    rebind_clear(m, (cub_action)item->subject);
    return command_of(CUB_MENU_APPLY_SETTINGS);
}
