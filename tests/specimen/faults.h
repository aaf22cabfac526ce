// Faults of memory, at the moments where real programs have them.
#pragma once

#include "specimen.h"

void faults_on_key(scene *s);
void faults_on_frame(scene *s);
