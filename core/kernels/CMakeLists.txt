hazemap_library(kernels
    SOURCES
        byte_marks.cpp
        factor_products.cpp
        factor_rows.cpp
        instruction_sets.cpp
        nearest_centres.cpp
        responsibilities.cpp
        som_online.cpp
        som_search.cpp
        som_sums.cpp
        sparse_product.cpp
    PRIVATE hwy::hwy)
