# {fmt}, toml++ and CLI11 from the headers in REPLAB_HEADER_ONLY, for a compiler that cannot link this system's builds.
# They are copied, since the rest of that folder is not for that compiler.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(COPY ${REPLAB_HEADER_ONLY}/fmt ${REPLAB_HEADER_ONLY}/toml++ ${REPLAB_HEADER_ONLY}/CLI DESTINATION ${headers})
foreach(library fmt::fmt tomlplusplus::tomlplusplus CLI11::CLI11)
    add_library(${library} INTERFACE IMPORTED)
    target_include_directories(${library} INTERFACE ${headers})
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
