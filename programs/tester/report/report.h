// The forms that the results take. Those that return false have said why.
#pragma once

#include "tester/results.h"

#include <stdio.h>

// Text comes as the checks run, and then its ending.
void report_text_line(const result *latest);
bool report_text_end(const results *r);

bool report_json(const results *r);
bool report_junit(const results *r);

// One page that needs no other file.
void report_html(FILE *out, const results *r);

// Whether a file begins as such a page does.
bool report_html_is_ours(FILE *in);

// Writes a user's bytes so that they stay text in XML and HTML. Newlines are kept.
void xml_write_escaped(FILE *out, const char *untrusted);
