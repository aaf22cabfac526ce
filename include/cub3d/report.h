// Findings: what is wrong with a file, and where.
#ifndef CUB3D_REPORT_H
#define CUB3D_REPORT_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum cub_level { CUB_ALLOW, CUB_WARNING, CUB_ERROR } cub_level;

/// One fault in one place. Every string but `file` is printable UTF-8.
typedef struct cub_finding {
    const char *code; ///< The rule that was broken, such as "map-open".
    cub_level level;
    const char *file;
    uint32_t line;   ///< From 1.
    uint32_t column; ///< From 1, in characters.
    const char *message;
    const char *help;
} cub_finding;

/// Makes an empty report. `allocator` may be NULL. On failure `*report` is NULL.
cub_status cub_report_create(const cub_allocator *allocator, cub_report **report);
void cub_report_destroy(cub_report *report);

/// The findings in file order, and NULL after the last. A report keeps 100 at most, and drops
/// warnings before errors. A finding lasts until its report is used again or destroyed.
const cub_finding *cub_report_finding(const cub_report *report, size_t index);

/// The lines of the file that show a finding, with their numbers, in printable UTF-8. Print
/// `above`, `caret`, a space, the finding's help, a newline and `below`:
///
///        6 | C 255,256,0
///          |       ^^^ use a number from 0 to 255
///
/// The strings are empty if the finding is about the whole file. Only the library makes this
/// struct, so later releases may add members at its end.
typedef struct cub_excerpt {
    const char *above;   ///< Whole lines, down to the finding's own.
    const char *caret;   ///< Has no newline.
    const char *below;   ///< Whole lines.
    uint32_t end_column; ///< Just after the last character at fault. From 1, in characters.
} cub_excerpt;

/// `finding` must come from cub_report_finding, and not be a copy. The excerpt is never NULL, and
/// lasts as long as the finding does.
const cub_excerpt *cub_finding_excerpt(const cub_finding *finding);

/// How many findings of this level there were, those that were dropped included.
size_t cub_report_total(const cub_report *report, cub_level level);

/// Whether it has errors, and only such as the option `guess` turns into warnings. Guessing may
/// still fail, if it passes a limit or finds that the rows are no map.
bool cub_report_suggests_guessing(const cub_report *report);

#ifdef __cplusplus
}
#endif

#endif
