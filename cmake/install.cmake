# What `cmake --install` lays out besides the program, and the Debian package that CPack makes of it.
include(GNUInstallDirs)
set(assets ${PROJECT_SOURCE_DIR}/assets)

install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/replab)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/replab)

if(WIN32 OR APPLE)
    return()
endif()

install(FILES ${assets}/replab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${assets}/replab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${assets}/replab-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME replab.xml)
install(FILES ${assets}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/replab)

file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/replab.1.gz PATHS ${assets}/replab.1 FORMAT raw COMPRESSION GZip)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets}/replab.1)
install(FILES ${PROJECT_BINARY_DIR}/replab.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME replab)
set(CPACK_PACKAGE_CONTACT "The RepLab project")
set(CPACK_PACKAGE_DESCRIPTION "A server and its clients fight over a simulated network. Change a line of
Unreal code, drag the latency, and watch what each machine gets to see.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# These are loaded as the program runs, so dpkg-shlibdeps cannot find them.
set(qml_modules qtqml qtqml-workerscript qtquick qtquick-layouts qtquick-templates qtquick-window)
list(TRANSFORM qml_modules PREPEND qml6-module-)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS ${qml_modules} qt6-qpa-plugins fonts-inter fonts-jetbrains-mono)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-droid-fallback")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
