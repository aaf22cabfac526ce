#include "menu.h"

#include "play.h"

static cub_menu *menu;

cub_menu *page_menu(void) {
    return menu;
}

// The page has its own button for full screen, which a browser grants only to a click.
cub_status FOR_PAGE(create_menu)(void) {
    const cub_menu_options options = {.flags = CUB_MENU_NO_QUIT | CUB_MENU_NO_FULL_SCREEN};
    return menu ? CUB_OK : cub_menu_create(&options, &menu);
}

void FOR_PAGE(open_menu)(cub_menu_page page) {
    cub_menu_open(menu, play_game(), page);
}

void FOR_PAGE(close_menu)(void) {
    cub_menu_close(menu);
}

bool FOR_PAGE(is_menu_open)(void) {
    return cub_menu_is_open(menu);
}

void FOR_PAGE(show_menu_message)(const char *words) {
    cub_menu_show_message(menu, words);
}

const char *FOR_PAGE(describe_menu)(void) {
    return cub_menu_describe(menu, play_game());
}

static const char *name_of(cub_menu_command_kind kind) {
    switch (kind) {
    case CUB_MENU_RESUME:
        return "resume";
    case CUB_MENU_NEW_GAME:
        return "newGame";
    case CUB_MENU_LOAD:
        return "load";
    case CUB_MENU_SAVE:
        return "save";
    case CUB_MENU_DELETE:
        return "delete";
    case CUB_MENU_APPLY_SETTINGS:
        return "applySettings";
    case CUB_MENU_TO_TITLE:
        return "toTitle";
    default:
        return "nothing";
    }
}

static void answer_command(cub_menu_command command) {
    answer_text("kind", name_of(command.kind));
    answer_number("slot", command.slot);
    answer_number("episode", command.episode);
    answer_number("difficulty", command.difficulty);
}

void FOR_PAGE(press_menu)(cub_control control) {
    answer_command(cub_menu_press(menu, play_game(), control));
}

void FOR_PAGE(point_menu)(int32_t x, int32_t y, bool is_held) {
    answer_command(cub_menu_point(menu, play_game(), x, y, is_held));
}
