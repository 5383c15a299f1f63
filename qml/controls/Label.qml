import QtQuick
import Twenty48
import Twenty48.Models

Text {
    Accessible.name: text
    Accessible.role: Accessible.StaticText
    color: Theme.ink
    font.pixelSize: Theme.bodySize
    rightPadding: padding + (wrapMode === Text.Wrap && text.length > 6 ? Typesetter.orphanMargin(text, font, width - leftPadding - padding) : 0)
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
}
