find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
    return()
endif()

add_compile_options(-U${bounds_checks})
add_custom_target(benchmarks)

# hazemap_benchmark(NAME LIBRARY...) builds NAME_bench.cpp as part of the `benchmarks` target.
function(hazemap_benchmark name)
    add_executable(${name}_bench EXCLUDE_FROM_ALL ${name}_bench.cpp)
    target_link_libraries(${name}_bench PRIVATE benchmark::benchmark_main ${ARGN})
    add_dependencies(benchmarks ${name}_bench)
endfunction()

hazemap_benchmark(factors hazemap::explore)
hazemap_benchmark(ranking hazemap::ranking)
hazemap_benchmark(som hazemap::som)
hazemap_benchmark(explore hazemap::explore)
hazemap_benchmark(gtm hazemap::explore hazemap::import)
hazemap_benchmark(import hazemap::import)
hazemap_benchmark(project hazemap::project)
hazemap_benchmark(window window_driver)

add_executable(generate_data EXCLUDE_FROM_ALL generate_data.cpp)
target_link_libraries(generate_data PRIVATE hazemap::data TBB::tbb)
add_dependencies(benchmarks generate_data)
