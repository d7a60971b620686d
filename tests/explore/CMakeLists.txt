hazemap_test(attribute_traits hazemap::explore)
hazemap_test(recommend hazemap::explore)
hazemap_test(regions hazemap::explore)
hazemap_test(search hazemap::explore)
