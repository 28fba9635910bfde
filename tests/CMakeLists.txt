find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Catch2's runner is slow to optimise, and gains nothing from it.
add_library(replab_test_support STATIC support/catch_main.cpp support/linked_pair.cpp support/played.cpp)
set_source_files_properties(support/catch_main.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
target_compile_definitions(replab_test_support PUBLIC REPLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(replab_test_support PUBLIC replab_sim Catch2::Catch2 rapidcheck)

file(GLOB_RECURSE sim_tests CONFIGURE_DEPENDS sim/*.cpp)
add_executable(replab_sim_tests ${sim_tests})
target_link_libraries(replab_sim_tests PRIVATE replab_test_support)
add_test(NAME simulator COMMAND replab_sim_tests)

file(GLOB_RECURSE app_tests CONFIGURE_DEPENDS app/*.cpp)
add_executable(replab_app_tests ${app_tests} support/window_driver.cpp)
target_compile_definitions(replab_app_tests PRIVATE REPLAB_PROGRAM="$<TARGET_FILE:replab>")
target_link_libraries(replab_app_tests PRIVATE replab_test_support replab_app replab_appplugin Qt6::Test)
add_dependencies(replab_app_tests replab)
add_test(NAME app COMMAND replab_app_tests)

add_test(NAME lessons COMMAND replab check --seeds 10)

if(UNIX)
    add_executable(replab_bench bench/time_travel.cpp)
    target_link_libraries(replab_bench PRIVATE replab_sim)
endif()
