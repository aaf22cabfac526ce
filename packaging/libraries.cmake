# The two libraries that are installed, cub3d-static and cub3d-shared. The same objects make both.
include(CheckLinkerFlag)

set_target_properties(cub3d PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(NOT APPLE)
    target_compile_options(cub3d PRIVATE -fno-semantic-interposition)
endif()
find_package(PNG REQUIRED)
find_package(Threads REQUIRED)

# Only the calls that the public headers declare are left global in either. In the static one, that
# takes joining the objects first. Otherwise a name of ours could clash with one of the caller's.
file(GLOB headers CONFIGURE_DEPENDS ../include/cub3d/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(names "")
foreach(header IN LISTS headers)
    file(STRINGS ${header} declarations REGEX "^[a-z].*[ *]cub_[a-z_]+\\(")
    string(REGEX MATCHALL "cub_[a-z_]+\\(" calls "${declarations}")
    list(APPEND names ${calls})
endforeach()
string(REGEX REPLACE "\\(;?" "\n" names "${names}")
if(APPLE)
    string(REGEX REPLACE "([^\n]+)" "_\\1" names "${names}") # as Mach-O spells C's names
endif()
set(exports ${CMAKE_CURRENT_BINARY_DIR}/exports.txt)
file(CONFIGURE OUTPUT ${exports} CONTENT "${names}")

set(objects ${CMAKE_CURRENT_BINARY_DIR}/cub3d.o)
if(APPLE)
    file(CONFIGURE OUTPUT only_main.txt CONTENT "_main\n")
    check_linker_flag(C "LINKER:-exported_symbols_list,${CMAKE_CURRENT_BINARY_DIR}/only_main.txt"
                      LINKER_TAKES_EXPORTS)
endif()
if(NOT APPLE)
    add_custom_command(OUTPUT cub3d.o
        COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:cub3d> -o joined.o
        COMMAND ${CMAKE_OBJCOPY} --keep-global-symbols=${exports} joined.o cub3d.o
        DEPENDS cub3d ${exports} VERBATIM)
elseif(LINKER_TAKES_EXPORTS)
    string(REGEX REPLACE "([^;]+)" "-arch;\\1" architectures "${CMAKE_OSX_ARCHITECTURES}")
    add_custom_command(OUTPUT cub3d.o
        COMMAND ${CMAKE_C_COMPILER} ${architectures} -r -nostdlib $<TARGET_OBJECTS:cub3d>
                -Xlinker -exported_symbols_list -Xlinker ${exports} -o cub3d.o
        DEPENDS cub3d ${exports} VERBATIM COMMAND_EXPAND_LISTS)
else()
    message(NOTICE "This linker takes no list of exports: the libraries keep their inner names")
    set(objects $<TARGET_OBJECTS:cub3d>)
endif()
add_custom_target(cub3d-objects DEPENDS ${objects})
add_dependencies(cub3d-objects cub3d)

foreach(kind IN ITEMS static shared)
    string(TOUPPER ${kind} type)
    add_library(cub3d-${kind} ${type} ${objects})
    add_dependencies(cub3d-${kind} cub3d-objects)
    set_target_properties(cub3d-${kind} PROPERTIES OUTPUT_NAME cub3d LINKER_LANGUAGE C)
    target_link_libraries(cub3d-${kind} PRIVATE PNG::PNG Threads::Threads ${CMAKE_DL_LIBS})
endforeach()
set_target_properties(cub3d-static PROPERTIES EXPORT_NAME static)
# The interface only ever grows, so the number in the library's name stays as it is.
set_target_properties(cub3d-shared PROPERTIES EXPORT_NAME cub3d VERSION ${PROJECT_VERSION} SOVERSION 0)
