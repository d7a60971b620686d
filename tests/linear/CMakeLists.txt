hazemap_test(truncated_svd hazemap::linear)
