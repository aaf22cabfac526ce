// Where there is no root, `make setup` puts Xvfb, valgrind and Xlib's headers in .deps/ beside us.
#pragma once

// Adds that folder to the search paths of our children, after whatever the user has set.
void private_tools_expose(void);
