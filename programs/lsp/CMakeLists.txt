file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(lsp STATIC ${sources})
target_link_libraries(lsp PUBLIC programs-common)
