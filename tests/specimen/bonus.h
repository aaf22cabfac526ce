// The bonus part. Each call does nothing unless a trait asks for it.
#pragma once

#include "specimen.h"

#include <X11/Xlib.h>

bool bonus_takes_element(scene *s, const char *line);
bool bonus_takes_cell(char cell); // as one that must be enclosed, like floor
bool bonus_is_solid(const scene *s, int x, int y);
const image *bonus_texture(const scene *s, int x, int y); // NULL for the wall's own

// These two return whether the frame must be drawn again.
bool bonus_take_event(scene *s, const XEvent *event);
bool bonus_tick(scene *s, Display *display, Window window);

void bonus_draw(const scene *s, const image *frame);
