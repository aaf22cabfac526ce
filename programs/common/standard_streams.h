// Descriptors 0 to 2, which the program may be started without.
#pragma once

// Fills those that are closed. Otherwise the next file to be opened would become standard error,
// and have warnings written into it. Writing to a filled one still fails.
void standard_streams_reserve(void);
