# The programs of the web app, for the Qt that scripts/web-kit builds. scripts/web builds them, and
# puts the page around them.

# The compiler's flags come first, so this one wins.
set(TWENTY48_WEB_LINK_LEVEL z CACHE STRING "-O level of the link: z is small, and 1 takes seconds")
# Safari on a phone refuses to reserve more.
set(memory -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB)

target_link_libraries(twenty48_app PRIVATE Qt6::CorePrivate)

# Not qt_add_executable(), which wants Qt's own platform plug-in and page.
twenty48_list_sources(web_sources web)
list(FILTER web_sources EXCLUDE REGEX "/worker/")
add_executable(twenty48 ${web_sources})
target_compile_definitions(twenty48 PRIVATE QT_STATICPLUGIN)
# Every pixel goes through it.
set_source_files_properties(web/canvas/canvas_store.cpp PROPERTIES COMPILE_OPTIONS -O3)
target_link_libraries(twenty48 PRIVATE
    Qt6::GuiPrivate
    Qt6::qmlplugin Qt6::modelsplugin Qt6::qtquick2plugin Qt6::quickwindow
    Qt6::qtquicktemplates2plugin Qt6::qquicklayoutsplugin
)
qt_import_plugins(twenty48 EXCLUDE_BY_TYPE iconengines imageformats platforms qmltooling)
target_link_options(twenty48 PRIVATE
    -O${TWENTY48_WEB_LINK_LEVEL} ${memory} -sINITIAL_MEMORY=48MB -lembind -sENVIRONMENT=web
    -sFETCH_SUPPORT_INDEXEDDB=0
    -sMODULARIZE -sEXPORT_NAME=twenty48_entry
    -sEXPORTED_RUNTIME_METHODS=FS,callMain,UTF16ToString,stringToUTF16
)

# The coach for the worker, with vector instructions and without.
twenty48_list_sources(coach_sources "${PROJECT_SOURCE_DIR}/core/coach" "${PROJECT_SOURCE_DIR}/core/review")
list(FILTER coach_sources EXCLUDE REGEX "/training/")
add_library(coach_simd_objects OBJECT ${coach_sources})
target_compile_options(coach_simd_objects PRIVATE -O3 -msimd128)

foreach(suffix IN ITEMS "" _simd)
    add_executable(coach${suffix} web/worker/main.cpp)
    target_link_options(coach${suffix} PRIVATE
        --no-entry -sSTANDALONE_WASM -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
    )
    set_target_properties(coach${suffix} PROPERTIES SUFFIX .wasm)

    # tests/web/support/signature.js runs it.
    add_executable(signature${suffix} EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/tests/portable/signature.cpp")
    target_link_options(signature${suffix} PRIVATE
        -sMODULARIZE -sEXPORT_NAME=signature -sEXPORTED_RUNTIME_METHODS=FS,callMain -sSINGLE_FILE
    )

    foreach(target IN ITEMS coach${suffix} signature${suffix})
        set_target_properties(${target} PROPERTIES AUTOMOC OFF)
        target_link_options(${target} PRIVATE -O3 ${memory} -sSTACK_SIZE=1MB)
        target_link_libraries(${target} PRIVATE
            $<TARGET_NAME_IF_EXISTS:coach${suffix}_objects> twenty48_service
        )
    endforeach()
    add_dependencies(twenty48 coach${suffix})
endforeach()
