// Any bytes as settings. A refusal must be explained, and what is read must be fit to write, and
// must read back the same.
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "support/memory_sink.h"

static memory_sink spell(const cub_settings *settings) {
    memory_sink out = {0};
    const cub_status status = cub_settings_write(settings, memory_sink_open(&out));
    assert(status == CUB_OK);
    return out;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static cub_report *report;
    if (!report) {
        cub_report_create(NULL, &report);
    }
    cub_settings settings;
    cub_status status = cub_settings_read((const char *)bytes, size, "s", report, &settings);
    const cub_finding *finding = cub_report_finding(report, 0);
    assert(status == (finding ? CUB_INVALID : CUB_OK));
    for (size_t i = 0; (finding = cub_report_finding(report, i)); i++) {
        assert(finding->line > 0 && finding->message[0] && finding->help[0]);
    }
    const memory_sink first = spell(&settings);
    status = cub_settings_read(first.text, first.size, "s", NULL, &settings);
    const memory_sink second = spell(&settings);
    assert(status == CUB_OK && strcmp(first.text, second.text) == 0);
    free(first.text);
    free(second.text);
    return 0;
}
