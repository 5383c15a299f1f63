# Language level, warnings, sanitizers and where programs land.

option(TWENTY48_WERROR "Treat compiler warnings as errors" OFF)
set(TWENTY48_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(NOT multi_config AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Parsing Qt's headers takes most of a file's compile time, so files are compiled in batches.
option(CMAKE_UNITY_BUILD "Compile several source files as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
# The generator expression stops multi-config generators from appending Release/ or Debug/.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)

if(MSVC)
    # A batch of files has more sections than a plain object file can hold.
    add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${TWENTY48_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
                        $<$<BOOL:${TWENTY48_WERROR}>:-Werror>)
    # In a batch, GCC takes every source file for a header.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()

if(TWENTY48_SANITIZE)
    add_compile_options(-fsanitize=${TWENTY48_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${TWENTY48_SANITIZE})
endif()
