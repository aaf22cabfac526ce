// Sound files that pass `check`, for a disk in memory.
#pragma once

#include "support/memory_fs.h"

// Silence in 8-bit mono. At a low rate, a long sound is a small file.
void memory_fs_put_wav(memory_fs *d, const char *path, uint32_t rate, uint32_t frames);

// Opus in which each packet is one byte, and stands for 20 ms of silence. At most 255 packets.
void memory_fs_put_ogg(memory_fs *d, const char *path, uint8_t packets);

// Writes the checksum into an Ogg page.
void ogg_page_seal(uint8_t *page, size_t size);
