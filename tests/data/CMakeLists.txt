hazemap_test(containers hazemap::data)
hazemap_test(holdout hazemap::data)
