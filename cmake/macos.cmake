# macOS from another system, with zig's clang, headers and linker. tools/build-macos uses this, and
# gives CMAKE_SYSTEM_PROCESSOR, and in CMAKE_FIND_ROOT_PATH the libraries that zig does not have.
set(CMAKE_SYSTEM_NAME Darwin)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_SYSTEM_PROCESSOR)
set(CMAKE_C_COMPILER zig cc -target ${CMAKE_SYSTEM_PROCESSOR}-macos)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)

# Without optimisation, zig would turn on UBSan.
set(CMAKE_C_FLAGS_INIT -fno-sanitize=undefined)

set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_LIST_DIR}/macos_zig_rules.cmake)
# CMake insists on this tool, which only installing would run.
set(CMAKE_INSTALL_NAME_TOOL install_name_tool CACHE FILEPATH "")
