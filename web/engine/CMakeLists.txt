# The playground's engine: the library, and the calls that the page makes into it.
file(GLOB sources CONFIGURE_DEPENDS *.c)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    add_executable(engine ${sources})
    set_target_properties(engine PROPERTIES SUFFIX .wasm)
    target_compile_options(engine PRIVATE -Wno-sign-conversion) # as the library has it
    target_compile_options(engine PRIVATE -Os)
    # The page never asks for the scalar kernel. With this list of kernels, the linker leaves it out.
    target_sources(engine PRIVATE ${PROJECT_SOURCE_DIR}/src/render/kernels/kernel.c)
    target_include_directories(engine PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(engine PRIVATE ONLY_SIMD_KERNELS)
    target_link_options(engine PRIVATE -mexec-model=reactor -Wl,--strip-all,--compress-relocations)
else()
    # Never built: it only tells clang-tidy how to read these files.
    add_library(engine OBJECT EXCLUDE_FROM_ALL ${sources})
endif()
target_link_libraries(engine PRIVATE cub3d)
# Only the page calls what is exported, and it reads no header.
target_compile_options(engine PRIVATE -Wno-missing-prototypes)
