# The desktop's files, and the Debian package. With Qt beside the program, it is an archive instead.
install(FILES ${assets}/replab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${assets}/replab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${assets}/replab-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME replab.xml)
install(FILES ${assets}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/replab)

file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/replab.1.gz PATHS ${assets}/replab.1 FORMAT raw COMPRESSION GZip)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets}/replab.1)
install(FILES ${PROJECT_BINARY_DIR}/replab.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

if(REPLAB_BUNDLE_QT)
    set(CPACK_GENERATOR TGZ)
    return()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# These are loaded as the program runs, so dpkg-shlibdeps cannot find them.
set(qml_modules qtqml qtqml-workerscript qtquick qtquick-layouts qtquick-templates qtquick-window)
list(TRANSFORM qml_modules PREPEND qml6-module-)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS ${qml_modules} qt6-qpa-plugins fonts-inter fonts-jetbrains-mono)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-droid-fallback")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
