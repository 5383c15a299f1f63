#pragma once

#include "app/coaching/async_coach.h"
#include "app/gui/models/board_model.h"
#include "app/gui/models/hint_model.h"
#include "app/gui/models/services.h"

namespace twenty48 {

/// A position that the player is setting up, with one cell selected.
class PracticeModel : public twenty48::BoardModel {
    Q_OBJECT
    TWENTY48_PAGE_MODEL(PracticeModel)
    Q_PROPERTY(int selectedCell READ selectedCell NOTIFY changed FINAL)
    Q_PROPERTY(int selectedValue READ selectedValue NOTIFY changed FINAL)
    Q_PROPERTY(bool playable READ isPlayable NOTIFY changed FINAL)
    /// The rules that will apply, or why the position cannot be played.
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)
    Q_PROPERTY(twenty48::HintModel* hint READ hint CONSTANT FINAL)

public:
    explicit PracticeModel(Services& services);

    int selectedCell() const { return m_selected; }
    int selectedValue() const { return shownBoard()[m_selected].value(); }
    bool isPlayable() const;
    QString remark() const;
    HintModel* hint() { return &m_hint; }

    void retranslate();

    /// Starts from the game's board, unless the player has set up another in this run.
    /// If so, asking the coach is a hint in that game.
    Q_INVOKABLE bool isGameInProgress() const;
    Q_INVOKABLE void open();
    /// Frees the coach.
    Q_INVOKABLE void close();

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

    Q_INVOKABLE void askCoach();
    Q_INVOKABLE void play();

signals:
    void changed();

private:
    Hint explained(const Advice& advice) const;
    void replace(const Board& board);
    void show(Shape shape);
    void select(Cell cell);
    void setTile(Tile tile);

    Session& m_session;
    const Settings& m_settings;
    Notices& m_notices;
    Narrator& m_narrator;
    /// Its top left cells are the position, so a smaller size keeps the hidden tiles.
    Board m_canvas{Board::maxSize};
    bool m_isEdited = false;
    Cell m_selected = 0;
    QString m_typed;
    HintModel m_hint;
    std::unique_ptr<AsyncCoach> m_coach;
};

} // namespace twenty48
