# What zig does in its own way. CMake reads this after its own rules for macOS.
set(CMAKE_C_ARCHIVE_CREATE "zig ar qcs <TARGET> <OBJECTS>")
set(CMAKE_C_ARCHIVE_APPEND "zig ar qs <TARGET> <OBJECTS>")
set(CMAKE_C_ARCHIVE_FINISH "")
# It makes no bundles, and dlopen takes a dynamic library too.
set(CMAKE_SHARED_MODULE_CREATE_C_FLAGS -dynamiclib)
