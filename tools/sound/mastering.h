// The last things that are done to a track.
#ifndef SOUND_MASTERING_H
#define SOUND_MASTERING_H

#include "track.h"

/// Removes rumble, fades the end unless it loops, and brings the loudest tenth of a second to about
/// `decibels` of full scale. Peaks are rounded off, so that nothing clips.
void master_finish(track *t, double decibels);

/// Keeps every other sample, having removed what half the rate cannot hold.
void master_downsample(track *t);

/// Turns a loop so that it begins and ends where it is near zero. A player that resamples takes a
/// file to lie between silences, and would otherwise tick at the join.
void master_move_loop_point(track *t);

#endif
