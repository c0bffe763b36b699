# Makes the targets arguarena::cadical and arguarena::bdd, for libraries that bring none of their
# own, or sets missing_solvers to a message. An installed arguarena runs this too.

function(arguarena_find_solver name header package)
  find_path(ARGUARENA_${name}_INCLUDE_DIR ${header})
  # Linked statically, they cost nothing at start-up, and BuDDy's inner calls can be wrapped.
  find_library(ARGUARENA_${name}_LIBRARY NAMES lib${name}.a ${name})
  if(NOT ARGUARENA_${name}_INCLUDE_DIR OR NOT ARGUARENA_${name}_LIBRARY)
    set(missing_solvers "${missing_solvers}The library ${name} is missing; on Debian, install ${package}.\n"
        PARENT_SCOPE)
  elseif(NOT TARGET arguarena::${name})
    add_library(arguarena::${name} UNKNOWN IMPORTED)
    set_target_properties(arguarena::${name} PROPERTIES
                          IMPORTED_LOCATION ${ARGUARENA_${name}_LIBRARY}
                          INTERFACE_INCLUDE_DIRECTORIES ${ARGUARENA_${name}_INCLUDE_DIR})
  endif()
endfunction()

set(missing_solvers "")
arguarena_find_solver(cadical cadical.hpp libcadical-dev)
arguarena_find_solver(bdd bdd.h libbdd-dev)
