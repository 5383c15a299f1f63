# The C++ types that QML sees.

twenty48_list_sources(sources .)
twenty48_add_qml_module(twenty48_models Twenty48.Models DEPENDENCIES QtQuick SOURCES ${sources})
target_link_libraries(twenty48_models PUBLIC twenty48_app Qt6::Quick)
# Qt's generated registration code includes the headers by their bare names.
target_include_directories(twenty48_models PRIVATE .)
