hazemap_library(kernels SOURCES instruction_sets.cpp PRIVATE hwy::hwy)
