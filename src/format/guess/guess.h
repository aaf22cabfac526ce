// `--guess`: reads a faulty scene a second time, and makes a world of whatever it holds. Every
// fault becomes a warning that says what was guessed. docs/guessing.md lists the guesses.
#pragma once

#include "format/guess/guesses.h"

// Reads `l->source` into `l->scene`, and leaves what it guessed in `l->guesses`.
void guess_read(loader *l);
