#include "faults.h"

void faults_on_key(scene *s) {
    (void)s;
}

void faults_on_frame(scene *s) {
    (void)s;
}
