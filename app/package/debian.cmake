# The Debian package, which "./dev package" makes.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The arguarena developers" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
"Agents play argument games and learn to argue. Agents with separate data argue
their way to shared rules. The same core solves plain, probabilistic and
assumption-based argumentation frameworks.

The package also holds C++ libraries, for agents and programs of your own.
Building against those needs the suggested -dev packages.")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
    GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(ARGUARENA_GUI)
  # What no binary's header shows. Qt's own libraries bring its xcb, offscreen and SVG plugins.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, fonts-inter, graphviz, qt6-qpa-plugins")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
endif()
set(boost ${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR})
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS
       parallel python3 slurm-client
       libbdd-dev libboost-iostreams${boost}-dev libcadical-dev libfmt-dev libssl-dev
       nlohmann-json3-dev)

# The libraries that are compiled into the programs. Their notices must go with them; only
# Boost's licence does not ask for that.
set(CPACK_ARGUARENA_BUILT_IN libbdd-dev libcadical-dev libcli11-dev libssl-dev
    nlohmann-json3-dev tao-pegtl-dev)
include(CPack)
