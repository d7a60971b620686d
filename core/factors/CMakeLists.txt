hazemap_library(factors
    SOURCES
        factors.cpp
    PUBLIC hazemap::data
    PRIVATE hazemap::kernels Eigen3::Eigen)
