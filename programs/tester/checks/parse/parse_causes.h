// Names the slip behind a wrong answer to a case, in words that every case with that slip shares.
#pragma once

#include "tester/checks/parse/parse_cases.h"

// The program played a scene that it must reject, or else refused one that it must play.
sentence parse_cause(const parse_case *c, bool played);
