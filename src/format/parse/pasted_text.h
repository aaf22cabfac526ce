// Undoes what copying and pasting does to a scene or a legend: look-alike characters, and quotes
// round a value. Each cause is one error, however many lines have it. The steps after this one
// read the plain text, so no other finding follows from it.
//
// Whatever is valid as it stands is left alone: a title, a hint, a comment, a line that is skipped,
// and the path of a file that has such a name.
#pragma once

#include "format/loader.h"

// Replaces `s->text`, if there is anything to undo. Every line keeps its number.
void pasted_check(loader *l, source *s);
