find_package(Qt6 REQUIRED COMPONENTS Network)

hazemap_library(download SOURCES download.cpp PUBLIC hazemap::import PRIVATE Qt6::Network)
