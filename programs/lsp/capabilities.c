#include "lsp/capabilities.h"

#include "lsp/features/features.h"

#include <string.h>

enum { SYNC_INCREMENTAL = 2 };

static const char *const encoding_names[ENCODING_COUNT] = {
    [ENCODING_UTF16] = "utf-16", [ENCODING_UTF8] = "utf-8", [ENCODING_UTF32] = "utf-32"};

static bool is_word(const json_t *value, const char *word) {
    return json_is_string(value) && strcmp(json_string_value(value), word) == 0;
}

// The client lists them in its order of preference.
static position_encoding choose_encoding(const json_t *offered) {
    for (size_t i = 0; i < json_array_size(offered); i++) {
        for (position_encoding e = 0; e < ENCODING_COUNT; e++) {
            if (is_word(json_array_get(offered, i), encoding_names[e])) {
                return e;
            }
        }
    }
    return ENCODING_UTF16;
}

static const json_t *nested(const json_t *object, const char *outer, const char *inner) {
    return json_object_get(json_object_get(object, outer), inner);
}

client_capabilities capabilities_read(const json_t *capabilities) {
    const json_t *workspace_part = json_object_get(capabilities, "workspace");
    const json_t *formats =
        nested(json_object_get(capabilities, "textDocument"), "hover", "contentFormat");
    return (client_capabilities){
        .encoding = choose_encoding(nested(capabilities, "general", "positionEncodings")),
        .shows_markdown = is_word(json_array_get(formats, 0), "markdown"),
        .answers_configuration = json_is_true(json_object_get(workspace_part, "configuration")),
        .registers_configuration =
            json_is_true(nested(workspace_part, "didChangeConfiguration", "dynamicRegistration")),
        .refreshes_tokens =
            json_is_true(nested(workspace_part, "semanticTokens", "refreshSupport")),
    };
}

json_t *capabilities_of_server(const client_capabilities *client) {
    // clang-format off
    return json_pack("{s{ss ss} s{ss s{sb si} s{s{sb sb}} s{s[ssss]} sb sb sb sb s{s[ss]} s{so sb sb}}}",
        "serverInfo", "name", "cub3D", "version", cub_version(),
        "capabilities",
            "positionEncoding", encoding_names[client->encoding],
            "textDocumentSync", "openClose", true, "change", SYNC_INCREMENTAL,
            "workspace", "workspaceFolders", "supported", true, "changeNotifications", true,
            "completionProvider", "triggerCharacters", "/", "=", ":", "\"",
            "hoverProvider", true,
            "definitionProvider", true,
            "referencesProvider", true,
            "colorProvider", true,
            "codeActionProvider", "codeActionKinds", ACTION_QUICK_FIX, ACTION_FIX_ALL,
            "semanticTokensProvider", "legend", semantic_tokens_legend(), "full", true, "range", true);
    // clang-format on
}
