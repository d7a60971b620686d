hazemap_library(som
    SOURCES
        samples.cpp
        som_options.cpp
    PUBLIC hazemap::lattice
    PRIVATE hazemap::kernels Eigen3::Eigen)
