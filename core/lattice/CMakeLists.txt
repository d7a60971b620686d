hazemap_library(lattice SOURCES lattice.cpp mean_position.cpp u_matrix.cpp PUBLIC hazemap::data)
