# What `cmake --install` gives a C programmer. The library and the game find their assets beside
# themselves, so all three go into lib/craton, and the usual places hold links.
include(GNUInstallDirs)

set(own_folder ${CMAKE_INSTALL_LIBDIR}/craton)
install(TARGETS library game DESTINATION ${own_folder})
install(DIRECTORY ${native}/assets DESTINATION ${own_folder})
install(DIRECTORY csrc/include/craton TYPE INCLUDE PATTERN testing.h EXCLUDE)
install(FILES LICENSE TYPE DOC)

# Every path is relative, so that --prefix and DESTDIR work.
set(staging ${CMAKE_BINARY_DIR}/install)
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(WRITE ${staging}/craton.pc "libdir=\${pcfiledir}/..
includedir=\${libdir}/${lib_to_include}

Name: craton
Description: A voxel engine
Version: ${PROJECT_VERSION}
Cflags: -I\${includedir}
Libs: -L\${libdir} -lcraton
")
file(CREATE_LINK craton/libcraton.so ${staging}/libcraton.so SYMBOLIC)
file(CREATE_LINK ${bin_to_lib}/craton/craton ${staging}/craton SYMBOLIC)
install(FILES ${staging}/craton.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${staging}/libcraton.so TYPE LIB)
install(FILES ${staging}/craton TYPE BIN)
