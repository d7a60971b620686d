foreach(name answers guided journeys project_file recommendations settings tables training_run)
    hazemap_test(${name} hazemap::project)
endforeach()
