# CPack runs this on the installed files, to put them as Debian's policy asks.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(doc ${share}/doc/arguarena)

function(compress)
  execute_process(COMMAND gzip -9n ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(GLOB pages ${share}/man/man1/*.1)
foreach(page IN LISTS pages)
  if(IS_SYMLINK ${page})
    file(READ_SYMLINK ${page} target)
    file(REMOVE ${page})
    file(CREATE_LINK ${target}.gz ${page}.gz SYMBOLIC)
  else()
    compress(${page})
  endif()
endforeach()

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

file(RENAME ${doc}/CHANGELOG.md ${doc}/changelog)
compress(${doc}/changelog)

file(READ ${doc}/LICENSE licence)
file(WRITE ${doc}/copyright "${licence}
arguarena-gui links QCustomPlot, so that program as a whole is under the GNU
General Public License, version 3: see /usr/share/common-licenses/GPL-3.

R. S. Michalski and R. L. Chilausky collected the example table soybean.arff.

The notices of the libraries that are compiled into the programs are in the
folder built-in, beside this file.
")
file(MAKE_DIRECTORY ${doc}/built-in)
foreach(package IN LISTS CPACK_ARGUARENA_BUILT_IN)
  file(COPY_FILE /usr/share/doc/${package}/copyright ${doc}/built-in/${package})
endforeach()
execute_process(COMMAND chmod -R u=rwX,go=rX ${share} COMMAND_ERROR_IS_FATAL ANY)
