foreach(name project_file settings tables training_run)
    hazemap_test(${name} hazemap::project)
endforeach()
hazemap_test(answers hazemap::project)
