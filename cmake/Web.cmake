# The program of the web app. scripts/web builds it, and puts the page around it.

if(Qt6_VERSION VERSION_LESS 6.8 OR NOT QT_FEATURE_thread)
    message(FATAL_ERROR "The web app needs Qt 6.8 or later for WebAssembly, with threads.")
endif()
if(NOT TARGET Qt6::GuiPrivate)
    find_package(Qt6 REQUIRED COMPONENTS CorePrivate GuiPrivate)
endif()
target_link_libraries(twenty48_app PRIVATE Qt6::CorePrivate)

twenty48_list_sources(web_sources web)
qt_add_executable(twenty48 ${web_sources})
target_link_libraries(twenty48 PRIVATE
    Qt6::GuiPrivate
    # A static Qt looks for QML imports only in this folder, which has none.
    Qt6::qtquicktemplates2plugin Qt6::qquicklayoutsplugin Qt6::quickwindow
)
qt_import_plugins(twenty48 EXCLUDE_BY_TYPE iconengines imageformats qmltooling tls)
set_target_properties(twenty48 PROPERTIES
    # For QML's loader, a scan and a coach. fillWorkerPool() adds the rest.
    QT_WASM_PTHREAD_POOL_SIZE 3
    QT_WASM_INITIAL_MEMORY 48MB
    # Safari on a phone refuses to reserve more.
    QT_WASM_MAXIMUM_MEMORY 1GB
)
target_link_options(twenty48 PRIVATE
    "SHELL:-s ENVIRONMENT=web,worker"
    "SHELL:-s DEFAULT_PTHREAD_STACK_SIZE=1MB"
    -Wno-pthreads-mem-growth
)

# The Release flags come first, so this one wins.
set(TWENTY48_WEB_LINK_LEVEL s CACHE STRING "-O level of the link: s is small, and 1 takes seconds")
target_link_options(twenty48 PRIVATE -O${TWENTY48_WEB_LINK_LEVEL})

# The coach as the app has it, for Node. tests/web/slow/same_as_desktop.js runs it.
add_executable(signature EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/tests/portable/signature.cpp")
set_target_properties(signature PROPERTIES SUFFIX .cjs)
target_link_libraries(signature PRIVATE twenty48_coach)
target_link_options(signature PRIVATE -O1 -pthread -sNODERAWFS -sINITIAL_MEMORY=256MB -sSTACK_SIZE=1MB)
