hazemap_test(factor_accuracy hazemap::factors)
hazemap_test(factor_parts hazemap::factors)
hazemap_test(factor_trainer hazemap::factors)
