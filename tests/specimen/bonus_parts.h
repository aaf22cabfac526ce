// The parts behind bonus.h.
#pragma once

#include "bonus.h"

// A scene's doors all open and close together.
bool door_is(char cell);
bool door_is_shut(void);
const image *door_texture(void);
bool door_takes_element(const char *line);
void door_take_event(const scene *s, const XEvent *event);
bool door_tick(scene *s);

bool mouse_take_event(scene *s, const XEvent *event);
bool mouse_tick(scene *s, Display *display, Window window);

bool sprite_is(char cell);
void draw_sprites(const scene *s, const image *frame);

bool minimap_take_event(const XEvent *event);
void draw_minimap(const scene *s, const image *frame);

KeySym key_pressed(const XEvent *event); // or NoSymbol
double seconds_now(void);
// What lies outside the frame is left out.
void fill_rectangle(const image *frame, int left, int top, int width, int height, uint32_t color);
