# Long checks that run outside CI, and need nothing but the simulator.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
    add_executable(replab_fuzz fuzz_readers.cpp)
    target_link_options(replab_fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(replab_fuzz OBJECT fuzz_readers.cpp)
endif()
target_link_libraries(replab_fuzz PRIVATE replab_sim)
