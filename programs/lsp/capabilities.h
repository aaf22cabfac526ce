// What the client and the server tell each other in `initialize`.
#pragma once

#include "lsp/text/text_buffer.h"

typedef struct client_capabilities {
    position_encoding encoding;
    bool shows_markdown;          // in hovers
    bool answers_configuration;   // workspace/configuration
    bool registers_configuration; // it sends didChangeConfiguration to a server that registers
    bool refreshes_tokens;        // workspace/semanticTokens/refresh
} client_capabilities;

client_capabilities capabilities_read(const json_t *capabilities);

// The InitializeResult. NULL if there is no memory.
json_t *capabilities_of_server(const client_capabilities *client);
