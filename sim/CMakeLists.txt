# The simulator: plain C++20, with no Qt, files, clock or threads.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(replab_sim STATIC ${sources})
target_include_directories(replab_sim PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(replab_sim PUBLIC fmt::fmt replab_options PRIVATE tomlplusplus::tomlplusplus)

# In position-independent code GCC would otherwise inline no function that has external linkage.
target_compile_options(replab_sim PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
build_by_folder(replab_sim ${sources})
