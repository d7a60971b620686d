hazemap_test(containers hazemap::data)
