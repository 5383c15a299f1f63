# Run by cpack: makes the .deb depend on the shared libraries that the programs link.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

find_program(shlibdeps_program dpkg-shlibdeps)
find_program(file_program file)
if(shlibdeps_program AND file_program)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    return()
endif()

# Without those two, CPack would fail or leave the libraries out.
message(STATUS "No dpkg-dev or no file: requiring at least the library versions installed here")

function(output_of variable)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(${variable} "${output}" PARENT_SCOPE)
endfunction()

output_of(headers objdump -p ${CPACK_TWENTY48_PROGRAMS})
string(REGEX MATCHALL "NEEDED +[^\n]+" libraries "${headers}")
list(TRANSFORM libraries REPLACE "NEEDED +" "*/lib/${CPACK_TWENTY48_TRIPLET}/")

set(depends ${CPACK_DEBIAN_PACKAGE_DEPENDS})
foreach(library IN LISTS libraries)
    output_of(owner dpkg-query --search "${library}")
    string(REGEX MATCH "([^ \n]+): /" owner "${owner}")
    output_of(entry dpkg-query --show "--showformat=\${Package} (>= \${source:Upstream-Version})"
        "${CMAKE_MATCH_1}"
    )
    list(APPEND depends "${entry}")
endforeach()
list(REMOVE_DUPLICATES depends)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
