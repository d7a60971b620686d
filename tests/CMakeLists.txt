find_package(Qt6 REQUIRED COMPONENTS Network Sql Test)

add_compile_definitions(${bounds_checks})

# hazemap_test(NAME LIBRARY...) builds NAME_test.cpp of the calling folder as one Qt Test program.
function(hazemap_test name)
    add_executable(${name}_test ${name}_test.cpp)
    set_target_properties(${name}_test PROPERTIES AUTOMOC ON)
    target_link_libraries(${name}_test PRIVATE Qt6::Test ${ARGN})
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen" TIMEOUT 600)
endfunction()

foreach(folder data lattice kernels linear factors ranking som segments gtm explore import project ui app bench fuzz)
    add_subdirectory(${folder})
endforeach()

foreach(module Charts Svg Sql Network Widgets Gui Core)
    get_target_property(folders Qt6::${module} INTERFACE_INCLUDE_DIRECTORIES)
    list(FILTER folders INCLUDE REGEX "/Qt${module}$")
    list(APPEND qt_module_folders ${folders})
endforeach()
add_test(NAME dependencies COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
    "-DQT_MODULE_FOLDERS=${qt_module_folders}" -P ${CMAKE_CURRENT_SOURCE_DIR}/dependencies.cmake)
