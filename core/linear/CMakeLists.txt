hazemap_library(linear
    SOURCES
        block_products.cpp
        truncated_svd.cpp
    PUBLIC hazemap::data
    PRIVATE hazemap::kernels Eigen3::Eigen)
