# One folder that runs where it lies, as a zip and as an installer. Qt's parts are named here, because its own
# deployment tool cannot run in a cross-build and leaves out the plugin that the picture commands draw with.
install(TARGETS replab replab_launcher DESTINATION .)

if(REPLAB_BUNDLE_QT)
    install(FILES $<TARGET_RUNTIME_DLLS:replab> ${assets}/windows/qt.conf DESTINATION .)

    # These are loaded by QML's plugins. Which of them exist depends on the version of Qt.
    foreach(library QmlMeta QmlModels QmlWorkerScript QuickLayouts QuickTemplates2)
        install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}/Qt6${library}.dll DESTINATION . OPTIONAL)
    endforeach()
    foreach(plugin platforms/qwindows platforms/qoffscreen iconengines/qsvgicon imageformats/qsvg)
        cmake_path(GET plugin PARENT_PATH kind)
        install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}.dll DESTINATION plugins/${kind})
    endforeach()
    foreach(module QtQml QtQml/Base QtQml/Models QtQml/WorkerScript QtQuick QtQuick/Layouts QtQuick/Templates QtQuick/Window)
        set(folder ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_QML}/${module})
        file(GLOB files ${folder}/qmldir ${folder}/*plugin.dll)
        install(FILES ${files} DESTINATION qml/${module})
    endforeach()

    if(MINGW)
        foreach(library libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
            execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}.dll
                OUTPUT_VARIABLE printed OUTPUT_STRIP_TRAILING_WHITESPACE)
            cmake_path(GET printed PARENT_PATH with_the_libraries)
            cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH with_the_compiler)
            find_file(REPLAB_${library} ${library}.dll PATHS ${with_the_libraries} ${with_the_compiler}
                NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
            file(REAL_PATH ${REPLAB_${library}} runtime)
            install(FILES ${runtime} DESTINATION .)
        endforeach()
    else()
        set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
        include(InstallRequiredSystemLibraries)
    endif()
endif()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_SYSTEM_NAME windows-x64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY RepLab)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY RepLab)
set(CPACK_PACKAGE_EXECUTABLES replab RepLab)
set(CPACK_RESOURCE_FILE_LICENSE ${assets}/copyright)
set(CPACK_NSIS_PACKAGE_NAME RepLab)
set(CPACK_NSIS_DISPLAY_NAME RepLab)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALLED_ICON_NAME replab.exe)
set(CPACK_NSIS_MUI_ICON ${assets}/windows/replab.ico)
set(CPACK_NSIS_MUI_UNIICON ${assets}/windows/replab.ico)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)

# A double click opens a saved run.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\.replab" "" "RepLab.Run"
    WriteRegStr SHCTX "Software\Classes\RepLab.Run" "" "RepLab run"
    WriteRegStr SHCTX "Software\Classes\RepLab.Run\shell\open\command" "" '"$INSTDIR\replab.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\.replab"
    DeleteRegKey SHCTX "Software\Classes\RepLab.Run"
]])
