hazemap_test(layouts hazemap::import LibArchive::LibArchive)
hazemap_test(bad_input hazemap::import LibArchive::LibArchive)
hazemap_test(exact_reading hazemap::import LibArchive::LibArchive)
hazemap_test(row_source hazemap::import LibArchive::LibArchive)
