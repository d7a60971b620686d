# Writes model_definition.cpp, with a digest of the files in SOURCES.
foreach(source IN LISTS SOURCES)
    file(SHA1 ${source} digest)
    string(SHA1 all "${all}${digest}")
endforeach()
file(WRITE model_definition.cpp "namespace hazemap { extern const char* const modelDefinition = \"${all}\"; }\n")
