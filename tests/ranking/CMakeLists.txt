hazemap_test(ranker hazemap::ranking)
