// Each runs the tests of the file that has its name, and returns how many failed.
#pragma once

int test_strips(void);
int test_faces(void);
int test_walls(void);
int test_spans(void);
int test_paint(void);
int test_sky(void);
