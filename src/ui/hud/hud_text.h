// The HUD's lines of text. Each shrinks to fit the frame, and is left out if it still does not.
#pragma once

#include "ui/hud/hud_context.h"
#include "ui/text/paragraph.h"

// How long a level's title stays, and how long anything takes to fade.
enum { TITLE_TICKS = 6 * CUB_TICKS_PER_SECOND, FADE_TICKS = 24 };

enum { BACKDROP_COLOR = 0x0B0F17 };

// In dots: from one line of a caption to the next, and how far its backdrop extends past each end.
enum { BACKDROP_HEIGHT = 12, BACKDROP_END = 4 };

// Wraps a caption so that it fits, with its backdrop, in `width` pixels.
paragraph caption_wrap(span words, int32_t width, int32_t scale);

// False if it has too many lines for a box of this size, even with the smallest letters. It reads
// no more of the words than would fit.
bool caption_may_fit(span words, int32_t width, int32_t height);

// Each line is centred on `middle`, on a dark backdrop.
void caption_draw(const clipped_canvas *target, int32_t middle, int32_t y, const paragraph *p,
                  int32_t scale, uint32_t color, float opacity);

// Whether a message is showing: something that was just taken or found, or is missing.
bool captions_have_message(const hud_context *ctx);
void captions_draw_message(const hud_context *ctx);

void captions_draw_death(const hud_context *ctx);

// For a frame that has no room for the final statistics.
void captions_draw_victory(const hud_context *ctx);
