// A menu is a stack of pages, and a page is a list of items. The items are listed afresh for each
// call, so they cannot disagree with the game, the slots or the settings.
#pragma once

#include "base/arena.h"
#include "base/limits.h"
#include "settings/controls.h"
#include "ui/draw/paint.h"

typedef enum page_id {
    PAGE_TITLE,
    PAGE_IN_GAME,
    PAGE_OPENING,
    PAGE_JOURNAL,
    PAGE_EPISODES,
    PAGE_DIFFICULTY, // its subject is an episode
    PAGE_LEVELS,
    PAGE_LOAD,
    PAGE_SAVE,
    PAGE_SETTINGS,
    PAGE_KEYS,
    PAGE_GAMEPAD,
    PAGE_REBIND,      // waits for a control. Its subject is an action
    PAGE_ADD_BINDING, // likewise
    PAGE_ASK_REPLACE, // its subject is a slot
    PAGE_ASK_DELETE,  // likewise
    PAGE_ASK_RESET,   // resets what the page under it shows
    PAGE_COUNT
} page_id;

enum { NO_ITEM = -1 };

typedef struct menu_page {
    page_id id;
    uint32_t subject;
    int32_t selected; // or NO_ITEM
    int32_t scroll;   // in pixels
} menu_page;

typedef enum item_kind {
    ITEM_CONTINUE, // its subject is a slot
    ITEM_RESUME,
    ITEM_LINK, // its subject is a page
    ITEM_TO_TITLE,
    ITEM_QUIT,
    ITEM_EPISODE,
    ITEM_DIFFICULTY,
    ITEM_NEW_SAVE,
    ITEM_SLOT,
    ITEM_SLIDER, // its subject is a setting
    ITEM_SWITCH, // likewise
    ITEM_BINDING,
    ITEM_LEFT_BUTTON, // binds the left mouse button, which elsewhere only clicks
    ITEM_CONFIRM,
    ITEM_CANCEL,
    ITEM_SECTION,
    ITEM_PROSE,
} item_kind;

typedef struct menu_item {
    item_kind kind;
    uint32_t subject;
    const char *label;
    bool is_enabled;     // it can be selected
    int32_t top, height; // in pixels, from the top of the list. The layout sets them
} menu_item;

typedef enum drag { DRAG_NONE, DRAG_SLIDER, DRAG_SCROLLBAR, DRAG_LIST } drag;

// The deepest is a question, over a page of bindings, over the settings, over the first page.
enum { MENU_DEPTH = 4 };
enum { MENU_MESSAGE_BYTES = 1024, MENU_DESCRIPTION_BYTES = 8192 };

struct cub_menu {
    arena memory; // holds the menu itself
    uint32_t flags;
    cub_settings settings;
    const cub_slot *slots;
    uint32_t slot_count;

    menu_page stack[MENU_DEPTH];
    int32_t depth; // 0 if the menu is closed
    menu_item items[LIMIT_MENU_ITEMS];
    int32_t item_count;

    rect frame;         // that was last drawn
    device last_device; // whose controls the footer names
    int32_t pointer_x, pointer_y;
    drag drag;
    // Where a click opened a question. The pointer selects nothing until it has left there, so
    // that a double click cannot answer it.
    rect guard;
    bool must_reveal; // the next layout scrolls to the selected item

    char message[MENU_MESSAGE_BYTES];
    char description[MENU_DESCRIPTION_BYTES];
};

// All that the menu knows of a game. The strings are never NULL, but for `opening`.
typedef struct game_facts {
    const char *name, *level_title, *opening;
    cub_difficulty difficulty;
    bool can_save;
    bool has_hint; // it is the first note
    uint32_t episode_count, current_episode;

    const cub_game *game; // only to be passed to these two, which give NULL after the last
    const char *(*episode_title)(const cub_game *game, size_t index);
    const char *(*note)(const cub_game *game, size_t index);
} game_facts;

static inline menu_page *top_page(cub_menu *m) {
    return &m->stack[m->depth - 1];
}

static inline page_id top_page_id(const cub_menu *m) {
    return m->stack[m->depth - 1].id;
}

// NULL if none is.
static inline const menu_item *selected_item(const cub_menu *m) {
    const int32_t index = m->stack[m->depth - 1].selected;
    return index == NO_ITEM ? NULL : &m->items[index];
}

// Whether the bindings that are open are the gamepad's, or else those of the keyboard and mouse.
static inline bool is_binding_gamepad(const cub_menu *m) {
    return top_page_id(m) == PAGE_GAMEPAD ||
           (m->depth > 1 && m->stack[m->depth - 2].id == PAGE_GAMEPAD);
}

static inline bool is_awaiting_control(const cub_menu *m) {
    return top_page_id(m) == PAGE_REBIND || top_page_id(m) == PAGE_ADD_BINDING;
}

static inline bool is_asking_about_slot(const cub_menu *m) {
    return top_page_id(m) == PAGE_ASK_REPLACE || top_page_id(m) == PAGE_ASK_DELETE;
}
