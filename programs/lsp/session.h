// One conversation with an editor: its lifecycle, and which function handles each message. It reads
// nothing itself, so a test can feed it bytes.
#pragma once

#include "lsp/capabilities.h"
#include "lsp/rpc/inbox.h"
#include "lsp/settings.h"
#include "lsp/workspace/workspace.h"

typedef struct session {
    inbox in;
    outbox out;
    workspace workspace;
    enum { SESSION_NEW, SESSION_RUNNING, SESSION_SHUT_DOWN } phase;
    bool has_exited;
    client_capabilities client;
    settings initial, settings;  // the first from the command line and initializationOptions
    json_int_t settings_request; // the id of the one whose answer is awaited, or 0
    bool must_publish;
} session;

// False if there is no memory. Release it either way. It must not move.
bool session_init(session *s, const cub_scene_options *options, FILE *output);
void session_release(session *s);

// Handles the messages in the inbox. An edit only changes the text, so that a burst of them is
// checked once.
void session_handle_messages(session *s);

// Checks the stale files, and publishes their diagnostics.
void session_refresh(session *s);
