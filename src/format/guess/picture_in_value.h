// Finds the picture or the colour in a value that is not written as the format asks.
#pragma once

#include "format/guess/guesses.h"

// Takes the first picture that `value` names. Its `path` is NULL if none can be found and decoded.
// This reports nothing.
picture pictures_find(loader *l, place value);

// Up to the first word with an image's extension, so that it may have spaces. Or else one word.
span pictures_first_path(span value);

// The words of `value` after its first path.
span pictures_after_first(span value);

// Whether it shows a shape on a background, as a sprite does and a wall does not.
bool pictures_is_cut_out(const picture *p);

// Makes a plain background transparent, if the picture has no transparent part of its own.
void pictures_apply_color_key(loader *l, picture *p);

// A picture that is this many times as wide as it is high is a row of square frames.
enum { FEWEST_SPRITE_FRAMES = 3, FEWEST_WALL_FRAMES = 6 };
void pictures_split_frames(loader *l, picture *p, uint32_t fewest);

bool pictures_find_color(span value, uint32_t *color);
