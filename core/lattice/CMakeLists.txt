hazemap_library(lattice SOURCES lattice.cpp PUBLIC hazemap::data)
