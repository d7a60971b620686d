# Every build compiles the targets, so that they keep up with the code; the `address` preset also links them.
function(hazemap_fuzzer name)
    add_library(${name}_target OBJECT ${name}_fuzz.cpp)
    target_link_libraries(${name}_target PUBLIC ${ARGN})
    if(HAZEMAP_FUZZ)
        add_executable(${name}_fuzz)
        target_link_libraries(${name}_fuzz PRIVATE ${name}_target -fsanitize=fuzzer)
    endif()
endfunction()

hazemap_fuzzer(readers hazemap::import LibArchive::LibArchive)
hazemap_fuzzer(project_file hazemap::project LibArchive::LibArchive)
