# What `make install` and `make package` put where. Every path is relative to the prefix, and none
# is compiled in, so an installation can be moved.
include(CMakePackageConfigHelpers)

# The same objects make both libraries.
set_target_properties(cub3d PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(cub3d PRIVATE -fno-semantic-interposition)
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
set(exports ${CMAKE_CURRENT_BINARY_DIR}/exports.txt)
file(CONFIGURE OUTPUT ${exports} CONTENT "${names}")
add_custom_command(OUTPUT cub3d.o
    COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:cub3d> -o joined.o
    COMMAND ${CMAKE_OBJCOPY} --keep-global-symbols=${exports} joined.o cub3d.o
    DEPENDS cub3d ${exports} VERBATIM)
add_custom_target(cub3d-object DEPENDS cub3d.o)
foreach(kind IN ITEMS static shared)
    string(TOUPPER ${kind} type)
    add_library(cub3d-${kind} ${type} ${CMAKE_CURRENT_BINARY_DIR}/cub3d.o)
    add_dependencies(cub3d-${kind} cub3d-object)
    set_target_properties(cub3d-${kind} PROPERTIES OUTPUT_NAME cub3d LINKER_LANGUAGE C)
    target_link_libraries(cub3d-${kind} PRIVATE PNG::PNG Threads::Threads ${CMAKE_DL_LIBS})
endforeach()
set_target_properties(cub3d-static PROPERTIES EXPORT_NAME static)
# The interface only ever grows, so the number in the library's name stays as it is.
set_target_properties(cub3d-shared PROPERTIES EXPORT_NAME cub3d VERSION ${PROJECT_VERSION} SOVERSION 0)

find_program(SCDOC scdoc)
if(SCDOC)
    add_custom_command(OUTPUT cub3D.6
        COMMAND ${SCDOC} < ${CMAKE_CURRENT_SOURCE_DIR}/cub3D.6.scd > cub3D.6
        DEPENDS cub3D.6.scd)
    add_custom_target(manual ALL DEPENDS cub3D.6)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cub3D.6 DESTINATION share/man/man6)
else()
    message(NOTICE "Building without scdoc: there will be no manual page")
endif()

configure_file(cub3d.pc.in cub3d.pc @ONLY)
write_basic_package_version_file(cub3dConfigVersion.cmake COMPATIBILITY AnyNewerVersion)

install(TARGETS cub3D DESTINATION bin)
if(TARGET cub3D-play)
    install(TARGETS cub3D-play DESTINATION libexec/cub3D)
endif()
if(TARGET cub3D-test)
    install(TARGETS cub3D-test cub3D-backtrace cub3D-allocations DESTINATION libexec/cub3D)
endif()
install(DIRECTORY ../assets/ DESTINATION share/cub3D)
install(FILES ../include/cub3d.h DESTINATION include)
install(DIRECTORY ../include/cub3d DESTINATION include)
install(TARGETS cub3d-static cub3d-shared EXPORT cub3dTargets DESTINATION lib
        INCLUDES DESTINATION include)
install(EXPORT cub3dTargets NAMESPACE cub3d:: DESTINATION lib/cmake/cub3d)
install(FILES cub3dConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/cub3dConfigVersion.cmake
        DESTINATION lib/cmake/cub3d)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cub3d.pc DESTINATION lib/pkgconfig)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME cub3D)
install(FILES completion.zsh DESTINATION share/zsh/site-functions RENAME _cub3D)
# The manual keeps its place beside the README, so that the links between them hold.
install(FILES ../README.md ../CHANGELOG.md DESTINATION share/doc/cub3d)
install(DIRECTORY ../docs DESTINATION share/doc/cub3d)
install(FILES ../LICENSE DESTINATION share/doc/cub3d RENAME copyright)

include(debian.cmake)
