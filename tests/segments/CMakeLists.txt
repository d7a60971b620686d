hazemap_test(segments hazemap::segments)
hazemap_test(spaces hazemap::segments hazemap::gtm)
hazemap_test(guided_som hazemap::segments)
hazemap_test(nearest_centres hazemap::data hazemap::kernels)
