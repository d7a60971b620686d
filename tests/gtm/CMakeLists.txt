hazemap_test(counts hazemap::gtm)
hazemap_test(gtm_inference hazemap::gtm)
hazemap_test(gtm_trainer hazemap::gtm)
