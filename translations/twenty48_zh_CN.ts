<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BoardCell</name>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1，第 %2 行，第 %3 列</translation>
    </message>
    <message>
        <source>Empty, row %1, column %2</source>
        <translation>空格，第 %1 行，第 %2 列</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board, %1 by %1</source>
        <translation>棋盘，%1 行 %1 列</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Keep all data in DIR, not the usual place.</source>
        <translation>把所有数据存放在 DIR，不使用默认位置。</translation>
    </message>
    <message>
        <source>Language for this run.</source>
        <translation>本次运行使用的语言。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>--lang takes en or zh, not “%1”.</source>
        <translation>--lang 只能是 en 或 zh，不能是“%1”。</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, and “%1” is not one.</source>
        <translation>--data-dir 需要一个文件夹，而“%1”不是文件夹。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 必须是 %2 到 %3 之间的整数，不能是“%4”。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 只能是 %2 之一，不能是“%3”。</translation>
    </message>
    <message>
        <source>For help, run: %1 --help</source>
        <translation>查看帮助请运行：%1 --help</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Slide positions read from standard input.</source>
        <translation>从标准输入读取局面并滑动。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>2048 in the terminal.</source>
        <translation>终端里的 2048。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Each command has its own --help.</source>
        <translation>每个命令都有各自的 --help。</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>请指定一个命令。</translation>
    </message>
    <message>
        <source>The line must end in a direction (left, right, up or down), not “%1”.</source>
        <translation>行末必须是方向（left、right、up 或 down），不能是“%1”。</translation>
    </message>
    <message>
        <source>Reads lines of POSITION DIRECTION (left, right, up or down) and prints POSITION POINTS
for each, with no new tile. Example: 2,0,2/0,4,0/0,0,8 left</source>
        <translation>逐行读取“局面 方向”（left、right、up 或 down），输出“局面 得分”，
不生成新方块。例如：2,0,2/0,4,0/0,0,8 left</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>可选 %1。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>CustomRulesEditor</name>
    <message>
        <source>Any board size</source>
        <translation>更多棋盘尺寸</translation>
    </message>
    <message>
        <source>New tiles after each move</source>
        <translation>每步出现的新方块</translation>
    </message>
    <message>
        <source>One tile</source>
        <translation>一个</translation>
    </message>
    <message>
        <source>Two tiles</source>
        <translation>两个</translation>
    </message>
    <message>
        <source>Chance of a 4: %1%</source>
        <translation>出现 4 的概率：%1%</translation>
    </message>
    <message>
        <source>Chance of a 4</source>
        <translation>出现 4 的概率</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>合并方式</translation>
    </message>
    <message>
        <source>Once a move</source>
        <translation>每步一次</translation>
    </message>
    <message>
        <source>In chains</source>
        <translation>连锁合并</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>计分方式</translation>
    </message>
    <message>
        <source>Sum of merges</source>
        <translation>合并累计</translation>
    </message>
    <message>
        <source>Sum of tiles</source>
        <translation>方块总和</translation>
    </message>
</context>
<context>
    <name>EndPanel</name>
    <message>
        <source>You made 2048!</source>
        <translation>合成 2048 了！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Play on for an even bigger tile?</source>
        <translation>要继续挑战更大的数字吗？</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Best tile</source>
        <translation>最大方块</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>继续挑战</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>GameHeader</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>Start a new game. The next four imply it.</source>
        <translation>开始新游戏。以下四个选项也会开始新游戏。</translation>
    </message>
    <message>
        <source>Play on an N×N board, from 3 to 8.</source>
        <translation>使用 N×N 的棋盘，N 为 3 到 8。</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>可选 %1。</translation>
    </message>
    <message>
        <source>The same seed deals the same tiles.</source>
        <translation>随机种子。种子相同，出现的方块也相同。</translation>
    </message>
    <message>
        <source>Start from P, such as 2,0,2/0,4,0/0,0,8.</source>
        <translation>从局面 P 开始，如 2,0,2/0,4,0/0,0,8。</translation>
    </message>
    <message>
        <source>--size is %1, but the position is %2×%2.</source>
        <translation>--size 是 %1，但局面是 %2×%2。</translation>
    </message>
    <message>
        <source>The position has no tiles, so it cannot be played.</source>
        <translation>这个局面没有任何方块，无法开始游戏。</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Swipe or press the arrow keys to join equal tiles.</source>
        <translation>滑动或按方向键，合并相同的数字。</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>GameWindow</name>
    <message>
        <source>The window could not open: a part of Qt Quick is missing.</source>
        <translation>无法打开窗口：缺少 Qt Quick 的部分组件。</translation>
    </message>
    <message>
        <source>Slide the tiles and join them to make 2048.</source>
        <translation>滑动方块，合成 2048。</translation>
    </message>
    <message>
        <source>There is no screen to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
        <translation>没有可用的屏幕，无法打开窗口：DISPLAY 和 WAYLAND_DISPLAY 均未设置。</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Twenty48</source>
        <translation>Twenty48 数字方块</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续本局</translation>
    </message>
    <message>
        <source>The game you are playing will be lost.</source>
        <translation>当前这一局将会丢失。</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>开始新游戏？</translation>
    </message>
</context>
<context>
    <name>PercentSlider</name>
    <message>
        <source>Less</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增加</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>[options]</source>
        <translation>[选项]</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>参数：</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>未知选项“%1”。</translation>
    </message>
    <message>
        <source>Unknown options: %1.</source>
        <translation>未知选项：%1。</translation>
    </message>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>“%1”后面缺少值。</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>“%1”后面不应带值。</translation>
    </message>
</context>
<context>
    <name>RuleExample</name>
    <message numerus="yes">
        <source>Then %n new tile(s), always a %1.</source>
        <translation>
            <numerusform>随后出现 %n 个新方块，总是 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %n new tile(s), with a %1% chance of a 4.</source>
        <translation>
            <numerusform>随后出现 %n 个新方块，%1% 的概率是 4。</numerusform>
        </translation>
    </message>
    <message>
        <source>For example, a move to the left:</source>
        <translation>例如，向左滑动一次：</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 变为 %2</translation>
    </message>
    <message>
        <source>The score is the sum of the board.</source>
        <translation>得分是棋盘上所有数字之和。</translation>
    </message>
    <message>
        <source>Each merge scores the tile it makes.</source>
        <translation>每次合并，合成多少就得多少分。</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Your next game will be %1. Starting it now ends this one.</source>
        <translation>下一局将是 %1。立即开始会结束当前这一局。</translation>
    </message>
    <message>
        <source>Your next game will be %1.</source>
        <translation>下一局将是 %1。</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>立即开始</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>After 2048</source>
        <translation>合成 2048 之后</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>询问我</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>继续挑战</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>结束游戏</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>SubPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>ThinScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>滚动条</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>One new tile a move. One in ten is a 4.</source>
        <translation>每步一个新方块，十分之一的概率是 4。</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>One new tile a move. One in six is a 4.</source>
        <translation>每步一个新方块，六分之一的概率是 4。</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>双倍</translation>
    </message>
    <message>
        <source>Two new tiles a move, both 2s.</source>
        <translation>每步两个新方块，都是 2。</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>连锁</translation>
    </message>
    <message>
        <source>Merged tiles merge again in the same move.</source>
        <translation>合成的方块在同一步里还能继续合并。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Separates the items of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>局面第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>The position is blank. Write it like 2,0,2/0,4,0/0,0,8.</source>
        <translation>局面是空的。写法示例：2,0,2/0,4,0/0,0,8。</translation>
    </message>
    <message>
        <source>A bracket in the position has no partner.</source>
        <translation>局面里的括号不成对。</translation>
    </message>
    <message>
        <source>A position code has one character a cell, such as 16 for 4×4, but this has %1.</source>
        <translation>局面代码每格一个字符（如 4×4 为 16 个），而这里有 %1 个。</translation>
    </message>
    <message numerus="yes">
        <source>The position has %n row(s), but a board has 3 to 8.</source>
        <translation>
            <numerusform>局面有 %n 行，而棋盘只能有 3 到 8 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cell(s), but a square board with %2 rows needs %2.</source>
        <translation>
            <numerusform>局面第 %1 行有 %n 格，而 %2 行的正方形棋盘每行应有 %2 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>the cell is missing. Write 0 for an empty cell.</source>
        <translation>缺少内容，空格请写 0。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>%1 is not a tile. A tile is a power of two: 2, 4, 8 and so on.</source>
        <translation>%1 不是有效的方块。方块必须是 2 的幂，如 2、4、8。</translation>
    </message>
    <message>
        <source>“%1” is too large. The largest tile is %2.</source>
        <translation>“%1”太大了，方块最大为 %2。</translation>
    </message>
    <message>
        <source>Your own rules, on 3×3 up to 8×8.</source>
        <translation>自己定规则，棋盘可选 3×3 到 8×8。</translation>
    </message>
</context>
</TS>
