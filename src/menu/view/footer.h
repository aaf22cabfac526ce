// The bar that names the controls of the device that was used last.
#pragma once

#include "menu/view/geometry.h"

void footer_draw(const clipped_canvas *target, const cub_menu *m, const page_geometry *g);

// The entry that leaves the page, which can be clicked. It is empty on the title.
rect footer_back_button(const cub_menu *m, const page_geometry *g);
