// The one header of SDL that describes the system. tools/build-macos puts this in place of Linux's.
#pragma once

#include "SDL_platform.h"

#define STDC_HEADERS 1
#define HAVE_INTTYPES_H 1
#define HAVE_MATH_H 1
#define HAVE_STDINT_H 1
#define HAVE_STDIO_H 1
#define HAVE_STRING_H 1
#define HAVE_SYS_TYPES_H 1
#define SDL_VIDEO_DRIVER_COCOA 1
