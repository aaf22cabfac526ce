// The last steps for a track: loudness, limiting, downsampling and the loop point.
#ifndef SOUND_MASTERING_H
#define SOUND_MASTERING_H

#include "track.h"

/// Removes rumble, fades the end unless it loops, and brings the loudest tenth of a second to about
/// `decibels` of full scale. Peaks are rounded off, so that nothing clips.
void master_finish(track *t, double decibels);

/// Halves the sample rate, after a low-pass filter that prevents aliasing.
void master_downsample(track *t);

/// Rotates a loop so that it begins and ends near zero. A resampler assumes silence before and
/// after a file, so any other loop point would click.
void master_move_loop_point(track *t);

#endif
