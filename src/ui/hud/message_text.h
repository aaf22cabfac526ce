// The text of the HUD's message: what the player has just picked up, found or lacks.
#pragma once

#include "world/hud_state.h"

typedef struct message_text {
    char text[160]; // the longest, for an item that gives the most of everything, has 112 bytes
    uint32_t color;
} message_text;

message_text message_describe(const hud *h);
