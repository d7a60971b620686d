hazemap_test(factor_kernels hazemap::kernels)
