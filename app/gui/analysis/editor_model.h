#pragma once

#include "app/base/strings.h"
#include "app/gui/board/board_model.h"

#include "app/gui/analysis/position_draft.h"
#include "app/gui/shell/narrator.h"
#include "app/gui/shell/notices.h"
#include "app/gui/shell/page_model.h"
#include "app/session/session.h"

#include "core/notation/shape_names.h"

namespace twenty48 {

/// A position that the player is setting up, with one cell selected.
class EditorModel : public twenty48::BoardModel, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Session* session MEMBER m_session REQUIRED FINAL)

    Q_PROPERTY(twenty48::Notices* notices MEMBER m_notices REQUIRED FINAL)
    Q_PROPERTY(twenty48::Narrator* narrator MEMBER m_narrator REQUIRED FINAL)
    Q_PROPERTY(twenty48::PositionDraft* draft MEMBER m_draft REQUIRED FINAL)
    /// One of BoardSizes.
    Q_PROPERTY(QString size READ size NOTIFY changed FINAL)
    Q_PROPERTY(int selectedCell READ selectedCell NOTIFY changed FINAL)
    Q_PROPERTY(int selectedValue READ selectedValue NOTIFY changed FINAL)
    Q_PROPERTY(bool playable READ isPlayable NOTIFY changed FINAL)
    /// Why the position cannot be played, or empty.
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)

public:
    void componentComplete() override;

    QString size() const { return toQString(formatSize(shownBoard().shape())); }
    int selectedCell() const { return m_draft ? m_draft->selected : 0; }
    int selectedValue() const { return shownBoard()[selectedCell()].value(); }
    bool isPlayable() const;
    QString remark() const;

    /// Selects the cell. If it is empty or was selected already, its tile goes up a step.
    Q_INVOKABLE void tap(int cell);
    Q_INVOKABLE void moveSelection(twenty48::QmlDirection::Value direction);
    // These three change the selected cell.
    Q_INVOKABLE void place(int value);
    /// Doubles for 1, halves for -1. Below 2 and above the largest tile comes an empty cell.
    Q_INVOKABLE void stepTile(int steps);
    /// Places the smallest tile that begins with the digits typed so far.
    Q_INVOKABLE void typeDigit(int digit);

    Q_INVOKABLE void clear();
    /// Takes a size as the settings have it. The tiles that no longer fit come back with a larger
    /// size.
    Q_INVOKABLE void resize(const QString& size);
    Q_INVOKABLE void take(const QString& position);

    Q_INVOKABLE void startFrom(const twenty48::BoardModel* model);

signals:
    void changed();

private:
    void replace(const Board& board);
    void show(Shape shape);
    void select(Cell cell);
    void setTile(Tile tile);

    Session* m_session = nullptr;

    Notices* m_notices = nullptr;
    Narrator* m_narrator = nullptr;
    PositionDraft* m_draft = nullptr;
    QString m_typed;
};

} // namespace twenty48
