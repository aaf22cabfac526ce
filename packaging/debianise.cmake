# Runs on the files of the package before they are packed, and does what Debian's policy asks.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${usr}/share/doc/cub3d/changelog
     "cub3d (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * The changes are in the project's git history.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
execute_process(COMMAND gzip -9n ${usr}/share/doc/cub3d/changelog ${usr}/share/man/man6/cub3D.6
                COMMAND_ERROR_IS_FATAL ANY)
# Debian's zsh looks here, and not in site-functions.
file(RENAME ${usr}/share/zsh/site-functions ${usr}/share/zsh/vendor-completions)
