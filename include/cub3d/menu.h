// Menus: the title, the menu of a game in play, and the pages behind them.
//
// A menu opens no file, and knows no clock and no window. Your program tells it which saves there
// are, passes it input, and carries out the command that each input returns.
#ifndef CUB3D_MENU_H
#define CUB3D_MENU_H

#include "render.h"
#include "save.h"
#include "settings.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cub_menu cub_menu;

enum cub_menu_flag {
    CUB_MENU_NO_QUIT = 1 << 0,        ///< Leaves out Quit, as a web page must.
    CUB_MENU_NO_FULL_SCREEN = 1 << 1, ///< Leaves out that setting.
};

typedef struct cub_menu_options {
    const cub_settings *settings; ///< To start with. The default is cub_settings_default.
    uint32_t flags;               ///< Any `cub_menu_flag`s.
    const cub_allocator *allocator;
    const void *reserved[4];
} cub_menu_options;

/// Makes a menu that is closed. On failure `*menu` is NULL. No later call allocates.
cub_status cub_menu_create(const cub_menu_options *options, cub_menu **menu);
void cub_menu_destroy(cub_menu *menu);

typedef enum cub_slot_kind {
    CUB_SLOT_MANUAL,      ///< Made in the menu. The menu offers to replace only these.
    CUB_SLOT_QUICK,       ///< Made with CUB_ACTION_QUICK_SAVE.
    CUB_SLOT_AUTOMATIC,   ///< Made when play ended.
    CUB_SLOT_LEVEL_START, ///< Made as a level began. These are the levels reached.
} cub_slot_kind;

/// A save, as the menu lists it.
typedef struct cub_slot {
    cub_slot_kind kind;
    uint32_t episode;         ///< Its index among cub_campaign_episode's.
    cub_save_summary summary; ///< Unless there is a `fault`.
    const char *fault;        ///< Why it cannot be loaded, or NULL.
    const char *time;         ///< When it was made, in the words that the player should see.
    cub_image picture;        ///< Best at CUB_SLOT_WIDTH by CUB_SLOT_HEIGHT. It may have no pixels.
    const void *reserved[4];
} cub_slot;

enum { CUB_SLOT_WIDTH = 256, CUB_SLOT_HEIGHT = 144 };

/// Tells the menu the game's saves, the newest first. It keeps the pointer, and so the slots and
/// all that they point to must last until the next call.
void cub_menu_set_slots(cub_menu *menu, const cub_slot *slots, size_t count);

typedef enum cub_menu_page {
    CUB_MENU_TITLE,   ///< For a game that has not begun, or is over. It cannot be resumed.
    CUB_MENU_IN_GAME, ///< What Esc opens.
    CUB_MENU_OPENING, ///< The game's opening. The menu stays closed if there is none.
    CUB_MENU_JOURNAL, ///< The hint, and the signs that have been read.
} cub_menu_page;

/// Opens the menu at a page. The game must be of a campaign. This and the calls below keep no
/// pointer to it.
void cub_menu_open(cub_menu *menu, const cub_game *game, cub_menu_page page);
void cub_menu_close(cub_menu *menu);
bool cub_menu_is_open(const cub_menu *menu);

/// Shows a copy of some words, such as why a save failed, until the next press.
void cub_menu_show_message(cub_menu *menu, const char *words);

/// The settings as the player has changed them. The pointer lasts as long as the menu.
const cub_settings *cub_menu_settings(const cub_menu *menu);
/// For a change that was made outside the menu, as by F11. Settings with a value or a binding that
/// cub_settings_write would refuse are ignored.
void cub_menu_set_settings(cub_menu *menu, const cub_settings *settings);

typedef enum cub_menu_command_kind {
    CUB_MENU_NOTHING,
    CUB_MENU_RESUME,         ///< The menu has closed.
    CUB_MENU_NEW_GAME,       ///< Start `episode` at `difficulty`, and open CUB_MENU_OPENING.
    CUB_MENU_LOAD,           ///< Load `slot`, and close the menu if that works.
    CUB_MENU_SAVE,           ///< Save in place of `slot`, or as a new save if it is CUB_NEW_SLOT.
    CUB_MENU_DELETE,         ///< Delete `slot`. The player has confirmed it.
    CUB_MENU_APPLY_SETTINGS, ///< cub_menu_settings has changed. Use it, and store it.
    CUB_MENU_TO_TITLE,       ///< Leave the game, and open CUB_MENU_TITLE.
    CUB_MENU_QUIT,
} cub_menu_command_kind;

#define CUB_NEW_SLOT UINT32_MAX

typedef struct cub_menu_command {
    cub_menu_command_kind kind;
    uint32_t slot; ///< An index into the slots.
    uint32_t episode;
    cub_difficulty difficulty;
    uint32_t reserved[4];
} cub_menu_command;

/// A key or a button goes down, a key repeats, or the wheel turns. Give a stick as the direction
/// pad. A mouse button acts where the pointer last was. Leave out the repeats of Enter and Space,
/// which would choose on the next page too.
cub_menu_command cub_menu_press(cub_menu *menu, const cub_game *game, cub_control control);

/// The pointer is at this pixel of the frame that was last drawn. `is_held` says whether the left
/// button is down, which drags a slider.
cub_menu_command cub_menu_point(cub_menu *menu, const cub_game *game, int32_t x, int32_t y,
                                bool is_held);

/// The page's heading and the selected item in plain words, for a screen reader or a test. It lasts
/// until the next call on the menu.
const char *cub_menu_describe(cub_menu *menu, const cub_game *game);

/// Draws the menu, if it is open, over a frame of `game` that the renderer has finished with
/// CUB_DRAW_NO_HUD. It cannot fail, and allocates nothing.
void cub_renderer_draw_menu(cub_renderer *renderer, const cub_game *game, const cub_frame *frame,
                            cub_menu *menu);

#ifdef __cplusplus
}
#endif

#endif
