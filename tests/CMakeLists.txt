find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

# Catch2's runner is slow to optimise, and gains nothing from it.
add_library(replab_test_support STATIC support/catch_main.cpp support/linked_pair.cpp)
set_source_files_properties(support/catch_main.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
target_link_libraries(replab_test_support PUBLIC replab_scenarios Catch2::Catch2 rapidcheck)

# A test spends its time in the code that it tests, so its own need not be optimised either.
function(add_test_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE replab_test_support)
    target_compile_options(${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
endfunction()

function(add_window_program name)
    add_test_program(${name} ${ARGN} support/monkey.cpp support/window_driver.cpp)
    target_compile_definitions(${name} PRIVATE REPLAB_PROGRAM="$<TARGET_FILE:replab>" REPLAB_COMPILER="${CMAKE_CXX_COMPILER}")
    target_link_libraries(${name} PRIVATE replab_app replab_appplugin Qt6::Test)
    add_dependencies(${name} replab)
endfunction()

file(GLOB_RECURSE sim_tests CONFIGURE_DEPENDS sim/*.cpp)
add_test_program(replab_sim_tests ${sim_tests})
build_by_folder(replab_sim_tests ${sim_tests})
add_test(NAME simulator COMMAND replab_sim_tests)

add_test(NAME lessons COMMAND replab check --seeds 10)

# The rest drive the program through sh, signals and Linux's limits.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

file(GLOB_RECURSE app_tests CONFIGURE_DEPENDS app/*.cpp)
add_window_program(replab_app_tests ${app_tests})
build_by_folder(replab_app_tests ${app_tests})
add_test(NAME app COMMAND replab_app_tests)

# scripts/bench builds and runs these.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*_bench.cpp)
add_window_program(replab_bench EXCLUDE_FROM_ALL ${benchmarks})
build_by_folder(replab_bench ${benchmarks})
add_executable(ns3_star EXCLUDE_FROM_ALL bench/ns3_star.cpp)
target_link_libraries(ns3_star PRIVATE ns3-core ns3-network ns3-internet ns3-point-to-point)
set_target_properties(ns3_star PROPERTIES CXX_STANDARD 17)  # its headers are not valid C++20
