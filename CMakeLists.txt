cmake_minimum_required(VERSION 3.21)
project(RepLab VERSION 0.1.0 DESCRIPTION "A sandbox for learning Unreal Engine's network replication" LANGUAGES CXX)

option(REPLAB_APP "Build the program. Without it, nothing needs Qt" ON)
option(REPLAB_TESTS "Build the tests and the benchmark" ON)
if(WIN32 OR APPLE)
    set(lacks_system_qt ON)
endif()
option(REPLAB_BUNDLE_QT "Install Qt's libraries beside the program" ${lacks_system_qt})
option(REPLAB_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(REPLAB_HEADER_ONLY)
    include(cmake/header_only.cmake)
else()
    find_package(fmt REQUIRED)
    find_package(tomlplusplus REQUIRED)
endif()

# A fused multiply-add rounds differently, and a run must give the same numbers on every machine.
add_library(replab_options INTERFACE)
if(MSVC)
    target_compile_options(replab_options INTERFACE /W3 /utf-8 /fp:precise $<$<BOOL:${REPLAB_WERROR}>:/WX>)
else()
    target_compile_options(replab_options INTERFACE
        -Wall -Wextra -Wpedantic -ffp-contract=off $<$<BOOL:${REPLAB_WERROR}>:-Werror>)
endif()

# Parsing library headers is nearly half of a build.
set(standard_headers <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <optional> <span> <string>
    <variant> <vector> <fmt/format.h>)

add_subdirectory(sim)
if(REPLAB_APP)
    add_subdirectory(app)
    include(cmake/install.cmake)
endif()
if(REPLAB_TESTS OR NOT REPLAB_APP)
    add_subdirectory(tests/tools)
endif()
if(REPLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
