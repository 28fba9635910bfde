# Long checks that run outside CI, and need nothing but the simulator.
add_library(replab_scenarios STATIC
    ../support/actor_writer.cpp ../support/invariants.cpp ../support/played.cpp ../support/program_writer.cpp ../support/storm.cpp)
target_compile_definitions(replab_scenarios PUBLIC REPLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(replab_scenarios PUBLIC replab_sim)

find_package(Threads REQUIRED)
add_executable(replab_digests EXCLUDE_FROM_ALL print_digests.cpp)
add_executable(replab_storms EXCLUDE_FROM_ALL weather_storms.cpp)
add_executable(replab_races EXCLUDE_FROM_ALL race_the_worker.cpp ${PROJECT_SOURCE_DIR}/app/jobs/simulation_worker.cpp)
add_executable(replab_fuzz EXCLUDE_FROM_ALL fuzz_readers.cpp)
target_link_options(replab_fuzz PRIVATE -fsanitize=fuzzer)
foreach(tool replab_digests replab_storms replab_races replab_fuzz)
    target_link_libraries(${tool} PRIVATE replab_scenarios Threads::Threads)
endforeach()
