// A title screen or a menu, which takes the keys and clicks until the game starts.
#pragma once

#include "specimen.h"

#include <X11/Xlib.h>

typedef struct menu {
    bool open;
} menu;

menu menu_create(void);
void menu_draw(const menu *m, const image *frame);

// Returns false if the player has chosen Quit.
bool menu_take_event(menu *m, XEvent *event, int width, int height);
