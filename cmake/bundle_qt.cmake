# Has Qt install itself beside the program: on macOS, and from Qt 6.5 on Linux.
set(script_keyword OUTPUT_SCRIPT)
if(Qt6_VERSION VERSION_LESS 6.5)
    set(script_keyword FILENAME_VARIABLE)
endif()
qt_generate_deploy_qml_app_script(TARGET replab ${script_keyword} deploy_script)

# Qt leaves out the plugin that the picture commands draw with.
set(plugins plugins)
if(APPLE)
    set(plugins replab.app/Contents/PlugIns)
endif()
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/platforms/libqoffscreen${CMAKE_SHARED_LIBRARY_SUFFIX}
    DESTINATION ${plugins}/platforms)
install(SCRIPT ${deploy_script})
