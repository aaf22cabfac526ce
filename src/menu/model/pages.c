#include "menu/model/pages.h"

#include <assert.h>

#include "base/macros.h"
#include "menu/model/labels.h"
#include "settings/values.h"

static void add_if(cub_menu *m, item_kind kind, uint32_t subject, const char *label,
                   bool is_enabled) {
    if (m->item_count < LIMIT_MENU_ITEMS) {
        m->items[m->item_count++] = (menu_item){kind, subject, label, .is_enabled = is_enabled};
    }
}

static void add(cub_menu *m, item_kind kind, uint32_t subject, const char *label) {
    add_if(m, kind, subject, label, kind != ITEM_SECTION && kind != ITEM_PROSE);
}

static bool is_level_reached(const cub_slot *slot) {
    return slot->kind == CUB_SLOT_LEVEL_START && !slot->fault;
}

static bool is_replaceable(const cub_slot *slot) {
    return slot->kind == CUB_SLOT_MANUAL && !slot->fault;
}

// The newest slot that passes the test, or the count of slots.
static uint32_t find_slot(const cub_menu *m, bool (*test)(const cub_slot *)) {
    uint32_t i = 0;
    while (i < m->slot_count && !test(&m->slots[i])) {
        i++;
    }
    return i;
}

static bool was_won_since(const cub_menu *m, uint32_t index) {
    for (const cub_slot *s = m->slots; s <= &m->slots[index]; s++) {
        if (!s->fault && s->summary.is_finished && s->episode == m->slots[index].episode) {
            return true;
        }
    }
    return false;
}

static uint32_t find_slot_to_continue(const cub_menu *m) {
    uint32_t i = 0;
    while (i < m->slot_count && (m->slots[i].fault || was_won_since(m, i))) {
        i++;
    }
    return i;
}

static void add_starts(cub_menu *m, const game_facts *game) {
    add(m, ITEM_LINK, game->episode_count > 1 ? PAGE_EPISODES : PAGE_DIFFICULTY, "New game");
    add_if(m, ITEM_LINK, PAGE_LEVELS, "Levels", find_slot(m, is_level_reached) < m->slot_count);
}

static void add_quit(cub_menu *m) {
    if (!(m->flags & CUB_MENU_NO_QUIT)) {
        add(m, ITEM_QUIT, 0, "Quit");
    }
}

static void list_title(cub_menu *m, const game_facts *game) {
    const uint32_t newest = find_slot_to_continue(m);
    if (newest < m->slot_count) {
        add(m, ITEM_CONTINUE, newest, "Continue");
    }
    add_starts(m, game);
    add_if(m, ITEM_LINK, PAGE_LOAD, "Load", m->slot_count > 0);
    add(m, ITEM_LINK, PAGE_SETTINGS, "Settings");
    add_quit(m);
}

static void list_in_game(cub_menu *m, const game_facts *game) {
    add(m, ITEM_RESUME, 0, "Resume");
    add_if(m, ITEM_LINK, PAGE_SAVE, "Save", game->can_save);
    add_if(m, ITEM_LINK, PAGE_LOAD, "Load", m->slot_count > 0);
    add(m, ITEM_LINK, PAGE_JOURNAL, "Journal");
    add(m, ITEM_LINK, PAGE_SETTINGS, "Settings");
    add_starts(m, game);
    add(m, ITEM_TO_TITLE, 0, "Title");
    add_quit(m);
}

static void list_opening(cub_menu *m, const game_facts *game) {
    add(m, ITEM_PROSE, 0, game->opening ? game->opening : "");
}

// What helps with this level comes first, so that a long opening does not hide it.
static void list_journal(cub_menu *m, const game_facts *game) {
    const size_t first_sign = game->has_hint ? 1 : 0;
    const char *note;
    for (size_t i = 0; i < LIMIT_MENU_ITEMS && (note = game->note(game->game, i)); i++) {
        if (i <= first_sign) {
            add(m, ITEM_SECTION, 0, i < first_sign ? "Hint" : "Signs");
        }
        add(m, ITEM_PROSE, 0, note);
    }
    if (game->opening) {
        add(m, ITEM_SECTION, 0, "Story");
        add(m, ITEM_PROSE, 0, game->opening);
    }
    if (m->item_count == 0) {
        add(m, ITEM_PROSE, 0, "The signs that you read in this level will be kept here.");
    }
}

static void list_episodes(cub_menu *m, const game_facts *game) {
    for (uint32_t i = 0; i < game->episode_count; i++) {
        add(m, ITEM_EPISODE, i, game->episode_title(game->game, i));
    }
}

static void list_difficulties(cub_menu *m, const game_facts *game) {
    (void)game;
    const cub_difficulty order[] = {CUB_DIFFICULTY_EASY, CUB_DIFFICULTY_NORMAL,
                                    CUB_DIFFICULTY_HARD};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        add(m, ITEM_DIFFICULTY, order[i], label_of_difficulty(order[i]));
    }
}

static void add_slot(cub_menu *m, uint32_t index, bool is_enabled) {
    const cub_slot *slot = &m->slots[index];
    const char *title = slot->summary.title ? slot->summary.title : "";
    add_if(m, ITEM_SLOT, index, slot->fault ? "Cannot be loaded" : title, is_enabled);
}

static bool is_same_level(const cub_slot *a, const cub_slot *b) {
    const char *first = a->summary.level_path;
    const char *second = b->summary.level_path;
    return first && second ? strcmp(first, second) == 0 : a->summary.level == b->summary.level;
}

// Inserts a level among the items from `first` on, which are in the order of play, unless a newer
// save of it is there.
static void add_level(cub_menu *m, int32_t first, uint32_t index) {
    const cub_slot *slot = &m->slots[index];
    int32_t at = first;
    for (int32_t i = first; i < m->item_count; i++) {
        const cub_slot *listed = &m->slots[m->items[i].subject];
        if (is_same_level(listed, slot)) {
            return;
        }
        at += listed->summary.level <= slot->summary.level;
    }
    const int32_t last = m->item_count;
    add_slot(m, index, true);
    if (m->item_count > last) {
        const menu_item added = m->items[last];
        memmove(&m->items[at + 1], &m->items[at], (size_t)(last - at) * sizeof added);
        m->items[at] = added;
    }
}

static void list_levels(cub_menu *m, const game_facts *game) {
    for (uint32_t episode = 0; episode < game->episode_count; episode++) {
        const int32_t before = m->item_count;
        if (game->episode_count > 1) {
            add(m, ITEM_SECTION, 0, game->episode_title(game->game, episode));
        }
        const int32_t first = m->item_count;
        for (uint32_t i = 0; i < m->slot_count; i++) {
            if (is_level_reached(&m->slots[i]) && m->slots[i].episode == episode) {
                add_level(m, first, i);
            }
        }
        m->item_count = m->item_count > first ? m->item_count : before;
    }
    if (m->item_count == 0) {
        add(m, ITEM_PROSE, 0, "No level has been reached yet.");
    }
}

static void list_load(cub_menu *m, const game_facts *game) {
    (void)game;
    for (uint32_t i = 0; i < m->slot_count; i++) {
        add_slot(m, i, true);
    }
    if (m->slot_count == 0) {
        add(m, ITEM_PROSE, 0, "There are no saves.");
    }
}

static void list_save(cub_menu *m, const game_facts *game) {
    add_if(m, ITEM_NEW_SAVE, 0, "New save", game->can_save);
    for (uint32_t i = 0; i < m->slot_count; i++) {
        if (is_replaceable(&m->slots[i])) {
            add_slot(m, i, game->can_save);
        }
    }
}

static void list_settings(cub_menu *m, const game_facts *game) {
    (void)game;
    add(m, ITEM_LINK, PAGE_KEYS, "Keyboard and mouse");
    add(m, ITEM_LINK, PAGE_GAMEPAD, "Gamepad");
    for (setting_id which = 0; which < SETTING_COUNT; which++) {
        if (which != SETTING_FULL_SCREEN || !(m->flags & CUB_MENU_NO_FULL_SCREEN)) {
            add(m, setting_defs[which].type == SETTING_SWITCH ? ITEM_SWITCH : ITEM_SLIDER, which,
                label_of_setting(which));
        }
    }
    add(m, ITEM_LINK, PAGE_ASK_RESET, "Reset to defaults");
}

static void list_bindings(cub_menu *m, const game_facts *game) {
    (void)game;
    for (cub_action action = 0; action < CUB_ACTION_COUNT; action++) {
        const char *group = label_of_group_from(action);
        if (group) {
            add(m, ITEM_SECTION, 0, group);
        }
        add(m, ITEM_BINDING, action, label_of_action(action));
    }
    add(m, ITEM_LINK, PAGE_ASK_RESET, "Reset to defaults");
}

static void list_awaiting(cub_menu *m, const game_facts *game) {
    (void)game;
    if (is_binding_gamepad(m)) {
        add(m, ITEM_PROSE, 0, "Press a button on the gamepad.");
    } else {
        add(m, ITEM_PROSE, 0, "Press a key or a mouse button, or turn the wheel.");
        add(m, ITEM_LEFT_BUTTON, 0, "Click here for the left button");
    }
}

static void list_question(cub_menu *m, const game_facts *game) {
    (void)game;
    const page_id id = top_page_id(m);
    if (id == PAGE_ASK_RESET) {
        const page_id under = m->stack[m->depth - 2].id;
        add(m, ITEM_PROSE, 0,
            under == PAGE_KEYS      ? "Give every key and mouse button its default action?"
            : under == PAGE_GAMEPAD ? "Give every button of the gamepad its default action?"
                                    : "Give every slider and switch its default value?");
    } else {
        add_slot(m, top_page(m)->subject, false);
        add(m, ITEM_PROSE, 0, "This save will be lost.");
    }
    add(m, ITEM_CANCEL, 0, "Cancel");
    add(m, ITEM_CONFIRM, 0,
        id == PAGE_ASK_RESET    ? "Reset"
        : id == PAGE_ASK_DELETE ? "Delete"
                                : "Replace");
}

static const struct {
    const char *heading; // NULL if it varies
    void (*list)(cub_menu *m, const game_facts *game);
} pages[PAGE_COUNT] = {
    [PAGE_TITLE] = {NULL, list_title},
    [PAGE_IN_GAME] = {"Paused", list_in_game},
    [PAGE_OPENING] = {NULL, list_opening},
    [PAGE_JOURNAL] = {"Journal", list_journal},
    [PAGE_EPISODES] = {"Episode", list_episodes},
    [PAGE_DIFFICULTY] = {"Difficulty", list_difficulties},
    [PAGE_LEVELS] = {"Levels", list_levels},
    [PAGE_LOAD] = {"Load", list_load},
    [PAGE_SAVE] = {"Save", list_save},
    [PAGE_SETTINGS] = {"Settings", list_settings},
    [PAGE_KEYS] = {"Keyboard and mouse", list_bindings},
    [PAGE_GAMEPAD] = {"Gamepad", list_bindings},
    [PAGE_REBIND] = {NULL, list_awaiting},
    [PAGE_ADD_BINDING] = {NULL, list_awaiting},
    [PAGE_ASK_REPLACE] = {"Replace?", list_question},
    [PAGE_ASK_DELETE] = {"Delete?", list_question},
    [PAGE_ASK_RESET] = {"Reset?", list_question},
};

const char *pages_heading(const cub_menu *m, const game_facts *game) {
    const menu_page *page = &m->stack[m->depth - 1];
    if (is_awaiting_control(m)) {
        return label_of_action((cub_action)page->subject);
    }
    if (page->id == PAGE_OPENING) {
        return game->episode_title(game->game, game->current_episode);
    }
    return page->id == PAGE_TITLE ? game->name : pages[page->id].heading;
}

// The first enabled item from `wanted` on, or else the last before it.
static int32_t nearest_enabled(const cub_menu *m, int32_t wanted) {
    int32_t found = NO_ITEM;
    for (int32_t i = 0; i < m->item_count && found < MAX(wanted, 0); i++) {
        found = m->items[i].is_enabled ? i : found;
    }
    return found;
}

void pages_list_items(cub_menu *m, const game_facts *game) {
    menu_page *page = top_page(m);
    m->item_count = 0;
    pages[page->id].list(m, game);
    // While a control is awaited, no key would choose an item, so only the pointer selects one.
    if (page->selected != NO_ITEM || !is_awaiting_control(m)) {
        page->selected = nearest_enabled(m, page->selected);
    }
}

static bool is_likeliest(const cub_menu *m, const game_facts *game, const menu_item *item) {
    return (item->kind == ITEM_EPISODE && item->subject == game->current_episode) ||
           (item->kind == ITEM_DIFFICULTY && item->subject == CUB_DIFFICULTY_NORMAL) ||
           (item->kind == ITEM_SLOT && top_page_id(m) == PAGE_LEVELS &&
            item->subject == find_slot(m, is_level_reached));
}

void pages_push(cub_menu *m, const game_facts *game, page_id id, uint32_t subject) {
    assert(m->depth < MENU_DEPTH);
    m->stack[m->depth++] = (menu_page){id, subject, .selected = NO_ITEM};
    m->guard = (rect){0};
    m->drag = DRAG_NONE;
    m->must_reveal = true;
    pages_list_items(m, game);
    for (int32_t i = 0; i < m->item_count; i++) {
        if (is_likeliest(m, game, &m->items[i])) {
            top_page(m)->selected = i;
        }
    }
}

void pages_pop(cub_menu *m) {
    m->depth--;
    m->guard = (rect){0};
    m->drag = DRAG_NONE;
    m->must_reveal = true;
}

void pages_close_all(cub_menu *m) {
    m->depth = 0;
    m->drag = DRAG_NONE;
    m->message[0] = '\0';
}
