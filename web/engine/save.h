// Saves, which the page keeps as texts. Their paths start from the project's root.
#pragma once

#include "page.h"

// As cub_save_load.
cub_status save_from_text(const char *text, cub_report *report, cub_save **save);
