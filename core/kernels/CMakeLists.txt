hazemap_library(kernels
    SOURCES
        instruction_sets.cpp
        som_online.cpp
        som_search.cpp
        som_sums.cpp
    PRIVATE hwy::hwy)
