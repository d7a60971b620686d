find_package(Qt6 REQUIRED COMPONENTS Test)

# hazemap_test(NAME LIBRARY...) builds NAME_test.cpp of the calling folder as one Qt Test program.
function(hazemap_test name)
    add_executable(${name}_test ${name}_test.cpp)
    set_target_properties(${name}_test PROPERTIES AUTOMOC ON)
    target_link_libraries(${name}_test PRIVATE Qt6::Test ${ARGN})
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen" TIMEOUT 600)
endfunction()

foreach(folder data lattice kernels factors som gtm explore import project ui app bench fuzz)
    add_subdirectory(${folder})
endforeach()
