hazemap_test(factor_kernels hazemap::kernels)
hazemap_test(em_kernels hazemap::data hazemap::kernels)
hazemap_test(byte_marks hazemap::data hazemap::kernels)
