set(QT_QML_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml-modules")

# A static QML module, in the form that both Qt 6.4 and the newest Qt accept.
# A macro, because Qt finishes the module in the calling directory's scope.
macro(twenty48_add_qml_module target uri)
    if(COMMAND qt_policy AND QT_KNOWN_POLICY_QTP0004)
        qt_policy(SET QTP0004 NEW)
    endif()
    qt_add_library(${target} STATIC)
    qt_add_qml_module(${target} URI ${uri} VERSION 1.0 RESOURCE_PREFIX /qt/qml ${ARGN})
endmacro()
