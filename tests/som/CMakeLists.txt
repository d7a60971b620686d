hazemap_test(som_epoch hazemap::som hazemap::kernels)
hazemap_test(som_trainer hazemap::som)
hazemap_test(table_scaling hazemap::som)
