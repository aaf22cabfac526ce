// With no file system there is nowhere to look, so a caller must name the stock's folder.
#include "sys/stock_places.h"

stock_places sys_stock_places(arena *storage) {
    (void)storage;
    return (stock_places){0};
}
