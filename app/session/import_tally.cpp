#include "app/session/import_tally.h"

#include "app/base/command_error.h"
#include "app/messages/reason_wording.h"

namespace twenty48 {

void ImportTally::add(const QString& path, Session& session)
{
    ++files;
    try {
        FileContents contents = GameFile::readAny(path);
        Journal* journal = std::get_if<Journal>(&contents);
        const int added = journal ? session.addToHistory(std::move(*journal))
                                  : session.restore(std::get<Backup>(contents));
        newGames += added;
        repeats += added == 0;
    } catch (const CommandError& error) {
        failures << error.message();
    }
}

QString ImportTally::summary() const
{
    return joinSentences(
        {tr("%n game(s) added to the history.", nullptr, newGames),
         repeats > 0 ? tr("%n file(s) held nothing new.", nullptr, repeats) : QString(),
         failures.isEmpty()
             ? QString()
             : tr("%n file(s) could not be opened.", nullptr, static_cast<int>(failures.size()))});
}

} // namespace twenty48
