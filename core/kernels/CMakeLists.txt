hazemap_library(kernels
    SOURCES
        factor_rows.cpp
        instruction_sets.cpp
        som_online.cpp
        som_search.cpp
        som_sums.cpp
    PRIVATE hwy::hwy)
