add_subdirectory(cli)
if(ARGUARENA_GUI)
  add_subdirectory(gui)
endif()
