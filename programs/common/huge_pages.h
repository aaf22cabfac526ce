// A level is hundreds of small textures, each too small for a huge page of its own. In ordinary
// pages, the faults that bring them in take a sixth of the time to the first frame.
#pragma once

// Asks for huge pages under the next few megabytes that malloc gives out. It changes a setting of
// the whole process, which is why the library does not do it. Only glibc on Linux takes notice.
void huge_pages_back_heap(void);
