// The page's one menu. It holds the settings too.
#pragma once

#include "page.h"

// NULL until the page has called `create_menu`.
cub_menu *page_menu(void);
