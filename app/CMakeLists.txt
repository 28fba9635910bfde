if(NOT TARGET CLI11::CLI11)
    find_package(CLI11 REQUIRED)
endif()
set(CMAKE_AUTOMOC ON)

# Everything but main(), so that the tests drive the same window and commands as the program.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS */*.cpp */*.h)
list(FILTER sources EXCLUDE REGEX "/app/(launcher/)?main\\.cpp$")
qt_add_library(replab_app STATIC ${sources})
target_compile_definitions(replab_app PRIVATE
    REPLAB_VERSION="${PROJECT_VERSION}" REPLAB_FILE_NAME="replab${CMAKE_EXECUTABLE_SUFFIX}")
target_link_libraries(replab_app
    PUBLIC replab_sim Qt6::Concurrent Qt6::Quick Qt6::Widgets
    PRIVATE CLI11::CLI11 Qt6::Charts Qt6::Svg)
if(WIN32)
    target_compile_definitions(replab_app PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
    target_link_libraries(replab_app PRIVATE dxgi shell32)
endif()

build_by_folder(replab_app ${sources})

# Qt's type registration includes these headers by their bare names.
target_include_directories(replab_app PRIVATE gui gui/code gui/common gui/course gui/dialogs gui/editor gui/hunt
    gui/instruments gui/lesson gui/stage look)

file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
foreach(file IN LISTS qml_files)
    file(RELATIVE_PATH alias ${PROJECT_SOURCE_DIR}/qml ${file})
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
endforeach()
set_source_files_properties(${PROJECT_SOURCE_DIR}/qml/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()

# The QML holds no logic worth compiling ahead, which would double the time of the first build.
qt_add_qml_module(replab_app
    URI RepLab
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/RepLab
    DEPENDENCIES QtQuick
    NO_CACHEGEN
    QML_FILES ${qml_files})

file(GLOB bundled CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*.toml ${PROJECT_SOURCE_DIR}/lessons/tickets/*.toml
    ${PROJECT_SOURCE_DIR}/lessons/courses/*.toml ${PROJECT_SOURCE_DIR}/assets/*.svg
    ${PROJECT_SOURCE_DIR}/assets/game/*.in ${PROJECT_SOURCE_DIR}/assets/starters/*.toml
    ${PROJECT_SOURCE_DIR}/docs/examples/template.toml)
qt_add_resources(replab_app bundled PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${bundled})

# The fonts go inside the program. They come from REPLAB_EXTRAS, or from the system's packages.
foreach(font Inter-Regular Inter-Italic Inter-Medium Inter-SemiBold Inter-Bold
        JetBrainsMono-Regular JetBrainsMono-SemiBold JetBrainsMono-Bold)
    find_file(REPLAB_FONT_${font} NAMES ${font}.otf ${font}.ttf
        HINTS ${REPLAB_EXTRAS}/fonts
        PATHS /usr/share/fonts/opentype/inter /usr/share/fonts/truetype/jetbrains-mono NO_CMAKE_FIND_ROOT_PATH)
    if(REPLAB_FONT_${font})
        set_source_files_properties(${REPLAB_FONT_${font}} PROPERTIES QT_RESOURCE_ALIAS ${font})
        list(APPEND fonts ${REPLAB_FONT_${font}})
    elseif(REPLAB_EXTRAS)
        message(FATAL_ERROR "The font ${font} is not in ${REPLAB_EXTRAS}/fonts. scripts/gather-extras fills that folder.")
    else()
        message(WARNING "The font ${font} was not found, so the program will use the system's in its place.")
    endif()
endforeach()
if(fonts)
    qt_add_resources(replab_app fonts PREFIX /fonts OPTIONS --no-compress FILES ${fonts})
endif()

qt_add_executable(replab WIN32 main.cpp)
target_link_libraries(replab PRIVATE replab_app replab_appplugin)
set_target_properties(replab PROPERTIES QT_QML_ROOT_PATH ${PROJECT_SOURCE_DIR}/qml)

if(WIN32)
    # The resource file holds the icon, the version and the manifest, for any compiler.
    enable_language(RC)
    configure_file(${PROJECT_SOURCE_DIR}/assets/windows/replab.rc.in replab.rc @ONLY)
    target_sources(replab PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/replab.rc)
    target_link_options(replab PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)

    add_executable(replab_launcher launcher/main.cpp)
    set_target_properties(replab_launcher PROPERTIES OUTPUT_NAME replab SUFFIX .com PDB_NAME replab_launcher AUTOMOC OFF)
    target_link_libraries(replab_launcher PRIVATE replab_options)
    add_dependencies(replab replab_launcher)
elseif(APPLE AND REPLAB_BUNDLE_QT)
    set_source_files_properties(${PROJECT_SOURCE_DIR}/assets/replab.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    target_sources(replab PRIVATE ${PROJECT_SOURCE_DIR}/assets/replab.icns)
    set_target_properties(replab PROPERTIES MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME RepLab
        MACOSX_BUNDLE_ICON_FILE replab.icns MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
endif()
