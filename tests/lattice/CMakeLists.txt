hazemap_test(lattice hazemap::lattice)
