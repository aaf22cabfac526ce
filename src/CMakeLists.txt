add_library(cub3d STATIC)
target_include_directories(cub3d PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
target_compile_definitions(cub3d PRIVATE CUB3D_VERSION="${PROJECT_VERSION}")

# Each folder is a layer, and every C file in it belongs to the library, but for the choices below.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)

# sys/bare/ stands in for these where there are no files and no threads.
if(CMAKE_SYSTEM_NAME STREQUAL Generic)
    list(REMOVE_ITEM sources sys/cpu.c sys/default_reader.c sys/heap.c sys/stock_places.c
                             sys/thread_pool.c sys/program_parts.c api/program_parts.c)
else()
    list(FILTER sources EXCLUDE REGEX "^sys/bare/")
    find_package(Threads REQUIRED)
    target_link_libraries(cub3d PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
endif()

# Without libpng no image can be saved.
if(CUB3D_LIBRARY_ONLY)
    list(REMOVE_ITEM sources image/encoder.c api/image_encode.c)
else()
    find_package(PNG REQUIRED)
    target_link_libraries(cub3d PRIVATE PNG::PNG)
endif()

# stb_image is a header alone, so the host's copy serves every processor. Its arithmetic may overflow
# on a file with absurd coefficients, and must then wrap.
find_path(STB_INCLUDE_DIR stb_image.h REQUIRED PATHS /usr/include ${PROJECT_SOURCE_DIR}/.conda/include
          PATH_SUFFIXES stb)
set_source_files_properties(image/stb.c PROPERTIES COMPILE_OPTIONS
                            "-isystem;${STB_INCLUDE_DIR};-fwrapv;-Wno-unused-function")

# Otherwise a compiler keeps the branches in the kernels' plain loops, and cannot vectorise them. Nothing
# reads the floating-point flags, so it changes no result.
file(GLOB kernels RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} render/kernels/*.c)
set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS
                            "-fno-trapping-math;$<$<C_COMPILER_ID:GNU>:-fno-thread-jumps>")

target_sources(cub3d PRIVATE ${sources})

# A page is downloaded, so its code is made small, in step with how seldom it runs.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    set(warm "^(image|render|scene|ui/draw)/")
    string(APPEND warm "|/(cells|census|closure|flood_fill|holes|level_graph|rows|stand_in_art)\\.c$")
    set(hot "^render/(kernels/wasm|surfaces/floor_scanline)")
    string(APPEND hot "|^render/heights/edge_cast")
    set(cold "^image/font/|^render/surfaces/(billboard|sky|sprite|wall)")
    string(APPEND cold "|^render/visibility/(depth|door|frustum|scene|sprite)")
    foreach(source IN LISTS sources)
        if(source MATCHES "${hot}")
            set_source_files_properties(${source} PROPERTIES COMPILE_FLAGS -O3)
        elseif(source MATCHES "${warm}" AND NOT source MATCHES "${cold}")
            set_source_files_properties(${source} PROPERTIES COMPILE_FLAGS -Os)
        else()
            set_source_files_properties(${source} PROPERTIES COMPILE_FLAGS -Oz)
        endif()
    endforeach()
endif()

# cub3D exports the library to the player. An inner name must not replace one in SDL's libraries.
set_target_properties(cub3d PROPERTIES C_VISIBILITY_PRESET hidden)
list(FILTER sources INCLUDE REGEX "^api/")
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -fvisibility=default)

# In C an enumeration constant is a plain int. Newer versions of clang warn as if this were C++.
target_compile_options(cub3d PUBLIC $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion>)

# With 32-bit pointers, a uint32_t times a ptrdiff_t is unsigned, and wraps to the same address.
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    target_compile_options(cub3d PRIVATE -Wno-sign-conversion)
endif()

# gcc would pair a small struct's members into vectors. A load of two members that were stored one by
# one stalls until both stores are done.
file(GLOB_RECURSE frame_sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     render/*.c ui/*.c image/font/*.c game/*.c)
list(REMOVE_ITEM frame_sources ${kernels})
set_property(SOURCE ${frame_sources} APPEND PROPERTY COMPILE_OPTIONS
             $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

# It would also clear a struct of a few hundred bytes with `rep stos`, which is slow to start.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    set_property(SOURCE ${frame_sources} APPEND PROPERTY COMPILE_OPTIONS -mstringop-strategy=libcall)
endif()
