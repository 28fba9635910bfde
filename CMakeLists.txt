cmake_minimum_required(VERSION 3.21)
project(RepLab VERSION 0.1.0 DESCRIPTION "A sandbox for learning Unreal Engine's network replication" LANGUAGES CXX)

option(REPLAB_TESTS "Build the tests and the benchmark" ON)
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

find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)

# A fused multiply-add rounds differently, and a run must give the same numbers on every machine.
add_library(replab_options INTERFACE)
if(MSVC)
    target_compile_options(replab_options INTERFACE /W3 /utf-8 /fp:precise $<$<BOOL:${REPLAB_WERROR}>:/WX>)
else()
    target_compile_options(replab_options INTERFACE
        -Wall -Wextra -Wpedantic -ffp-contract=off $<$<BOOL:${REPLAB_WERROR}>:-Werror>)
endif()

add_subdirectory(sim)
add_subdirectory(app)
if(REPLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
