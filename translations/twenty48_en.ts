<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BackupReport</name>
    <message numerus="yes">
        <source>%n game(s) backed up.</source>
        <translation>
            <numerusform>%n game backed up.</numerusform>
            <numerusform>%n games backed up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read in full.</source>
        <translation>
            <numerusform>%n file could not be read in full.</numerusform>
            <numerusform>%n files could not be read in full.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message numerus="yes">
        <source>%n game(s) will count as someone else&apos;s. If you played them, run this again with --mine.</source>
        <translation>
            <numerusform>%n game counts as someone else&apos;s. If you played it, run this again with --mine.</numerusform>
            <numerusform>%n games count as someone else&apos;s. If you played them, run this again with --mine.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EndPanel</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStrip</name>
    <message numerus="yes">
        <source>%n move(s) undone</source>
        <translation>
            <numerusform>%n move undone</numerusform>
            <numerusform>%n moves undone</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HintWording</name>
    <message numerus="yes">
        <source>Perfect play lasts %n move(s) on average.</source>
        <translation>
            <numerusform>Perfect play lasts %n move on average.</numerusform>
            <numerusform>Perfect play lasts %n moves on average.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportReport</name>
    <message numerus="yes">
        <source>%n game(s) added to the history.</source>
        <translation>
            <numerusform>%n game added to the history.</numerusform>
            <numerusform>%n games added to the history.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) held nothing new.</source>
        <translation>
            <numerusform>%n file held nothing new.</numerusform>
            <numerusform>%n files held nothing new.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be opened.</source>
        <translation>
            <numerusform>%n file could not be opened.</numerusform>
            <numerusform>%n files could not be opened.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n backup(s) could not be restored in full.</source>
        <translation>
            <numerusform>%n backup could not be restored in full.</numerusform>
            <numerusform>%n backups could not be restored in full.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleLink</name>
    <message numerus="yes">
        <source>%n played today</source>
        <translation>
            <numerusform>%n played today</numerusform>
            <numerusform>%n played today</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReasonWording</name>
    <message numerus="yes">
        <source>%1 leaves only %n cell(s) free.</source>
        <translation>
            <numerusform>%1 leaves only %n cell free.</numerusform>
            <numerusform>%1 leaves only %n cells free.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is worth a %1 risk of losing within %n move(s).</source>
        <translation>
            <numerusform>That is worth a %1 risk of losing within %n move.</numerusform>
            <numerusform>That is worth a %1 risk of losing within %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risks a dead end within %n move(s).</source>
        <translation>
            <numerusform>%1 risks a dead end within %n move.</numerusform>
            <numerusform>%1 risks a dead end within %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewWording</name>
    <message numerus="yes">
        <source>The coach cannot judge %n move(s).</source>
        <translation>
            <numerusform>The coach cannot judge %n move.</numerusform>
            <numerusform>The coach cannot judge %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in this game.</source>
        <translation>
            <numerusform>Once in this game.</numerusform>
            <numerusform>%n times in this game.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TransferPage</name>
    <message numerus="yes">
        <source>Did you play the %n Twenty48 game(s) among them? Only your own games count for your records.</source>
        <translation>
            <numerusform>Did you play the Twenty48 game among them? Only your own games count for your records.</numerusform>
            <numerusform>Did you play the %n Twenty48 games among them? Only your own games count for your records.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n new tile(s)</source>
        <translation>
            <numerusform>%n new tile</numerusform>
            <numerusform>%n new tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved game(s) could not be read in full: damaged, or from a newer Twenty48. Your records stand.</source>
        <translation>
            <numerusform>%n saved game could not be read in full: damaged, or from a newer Twenty48. Your records stand.</numerusform>
            <numerusform>%n saved games could not be read in full: damaged, or from a newer Twenty48. Your records stand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The position has %n row(s), but a board has 3 to 8, or 2 rows of 4.</source>
        <translation>
            <numerusform>The position has %n row, but a board has 3 to 8, or 2 rows of 4.</numerusform>
            <numerusform>The position has %n rows, but a board has 3 to 8, or 2 rows of 4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cell(s), but this board needs %2.</source>
        <translation>
            <numerusform>Row %1 has %n cell, but this board needs %2.</numerusform>
            <numerusform>Row %1 has %n cells, but this board needs %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::GameStore</name>
    <message numerus="yes">
        <source>This game is damaged, so only its first %n move(s) could be used. Its file is untouched.</source>
        <translation>
            <numerusform>This game is damaged, so only its first move could be used. Its file is untouched.</numerusform>
            <numerusform>This game is damaged, so only its first %n moves could be used. Its file is untouched.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::MissionModel</name>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>%n move left</numerusform>
            <numerusform>%n moves left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ReplayModel</name>
    <message numerus="yes">
        <source>After %n move(s).</source>
        <translation>
            <numerusform>After %n move.</numerusform>
            <numerusform>After %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ShareModel</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::Transfer</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::TrendModel</name>
    <message numerus="yes">
        <source>Reviewing %n game(s)…</source>
        <translation>
            <numerusform>Reviewing %n game…</numerusform>
            <numerusform>Reviewing %n games…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n game(s).</source>
        <translation>
            <numerusform>In %1 of %n game.</numerusform>
            <numerusform>In %1 of your last %n games.</numerusform>
        </translation>
    </message>
</context>
</TS>
