<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Tractor</source>
        <translation>关于拖拉机</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Play Tractor (Sheng Ji) against the computer.</source>
        <translation>和电脑一起打拖拉机（升级）。</translation>
    </message>
    <message>
        <source>This game is free software under the MIT licence. It uses Qt under the GNU LGPL, version 3, and the other libraries listed here. The notices are in English.</source>
        <translation>本游戏是采用MIT许可证的自由软件，依照GNU LGPL第3版使用Qt，还用到了这里列出的其他程序库。以下声明为英文原文。</translation>
    </message>
    <message>
        <source>Version {version}, with Qt {qt} and Python {python}</source>
        <translation>版本{version}（Qt {qt}，Python {python}）</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Got it</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Clubs</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>红桃</translation>
    </message>
    <message>
        <source>No trump</source>
        <translation>无主</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>黑桃</translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation>主牌</translation>
    </message>
    <message>
        <source>a black joker</source>
        <translation>小王</translation>
    </message>
    <message>
        <source>a red joker</source>
        <translation>大王</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>A</translation>
    </message>
    <message>
        <source>black joker</source>
        <translation>小王</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>8</translation>
    </message>
    <message>
        <source>five</source>
        <translation>5</translation>
    </message>
    <message>
        <source>four</source>
        <translation>4</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>J</translation>
    </message>
    <message>
        <source>king</source>
        <translation>K</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>9</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>red joker</source>
        <translation>大王</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>7</translation>
    </message>
    <message>
        <source>six</source>
        <translation>6</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>10</translation>
    </message>
    <message>
        <source>three</source>
        <translation>3</translation>
    </message>
    <message>
        <source>two</source>
        <translation>2</translation>
    </message>
    <message>
        <source>two black jokers</source>
        <translation>一对小王</translation>
    </message>
    <message>
        <source>two red jokers</source>
        <translation>一对大王</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>梅花{rank}</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>方块{rank}</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>红桃{rank}</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>黑桃{rank}</translation>
    </message>
    <message>
        <source>{rank}{symbol}</source>
        <comment>A card in short, such as K♥</comment>
        <translation>{symbol}{rank}</translation>
    </message>
    <message>
        <source>{suit}, level {rank}</source>
        <translation>{suit}，打{rank}</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Clear the selection</source>
        <translation>取消选牌</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>单击</translation>
    </message>
    <message>
        <source>Click the table</source>
        <translation>单击牌桌</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Declare with one of the five buttons</source>
        <translation>按对应的五个按钮之一亮主</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Drag along the hand</source>
        <translation>沿手牌拖动</translation>
    </message>
    <message>
        <source>Drag to the middle</source>
        <translation>拖到牌桌中央</translation>
    </message>
    <message>
        <source>In a review: next or previous mistake</source>
        <translation>复盘时跳到下一处或上一处失误</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Mouse and keyboard</source>
        <translation>鼠标和键盘</translation>
    </message>
    <message>
        <source>Move along the hand; with Shift, select</source>
        <translation>在手牌间移动；按住Shift可同时选牌</translation>
    </message>
    <message>
        <source>Move to another suit</source>
        <translation>跳到另一门花色</translation>
    </message>
    <message>
        <source>Play or bury</source>
        <translation>出牌或埋底</translation>
    </message>
    <message>
        <source>Play, bury, pass or skip the wait</source>
        <translation>出牌、埋底、过，或跳过等待</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Select a card, or let it go</source>
        <translation>选中或放回一张牌</translation>
    </message>
    <message>
        <source>Select a range</source>
        <translation>连选多张</translation>
    </message>
    <message>
        <source>Select its pair</source>
        <translation>选中整个对子</translation>
    </message>
    <message>
        <source>Select its tractor</source>
        <translation>选中整个拖拉机</translation>
    </message>
    <message>
        <source>Shift-click</source>
        <translation>Shift+单击</translation>
    </message>
    <message>
        <source>Skip the wait</source>
        <translation>跳过等待</translation>
    </message>
    <message>
        <source>With a screen reader: the table, or the hand</source>
        <translation>使用读屏软件时：在牌桌和手牌之间切换</translation>
    </message>
</context>
<context>
    <name>Declare</name>
    <message>
        <source>Declare by showing: {cards}</source>
        <translation>亮出{cards}来定主</translation>
    </message>
    <message>
        <source>Take over the talon by showing: {cards}</source>
        <translation>亮出{cards}来炒底</translation>
    </message>
    <message numerus="yes">
        <source>{suit}: you hold %n card(s)</source>
        <translation>
            <numerusform>{suit}：你有%n张</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message numerus="yes">
        <source>%n drill(s) due today.</source>
        <translation>
            <numerusform>今天有%n道题要复习。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) still due today.</source>
        <translation>
            <numerusform>今天还有%n道题要复习。</numerusform>
        </translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>全部专题</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>第{number}题，共{count}题</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>Drills are off, because the stronger computer players are missing.</source>
        <translation>缺少较强的电脑玩家，无法使用习题。</translation>
    </message>
    <message>
        <source>Find the best play, and learn from mistakes.</source>
        <translation>找出最佳出法，从失误中学习。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next drill</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>On the table is an example from real play.</source>
        <translation>牌桌上是一个实战例子。</translation>
    </message>
    <message numerus="yes">
        <source>Right at the first try: {solved} of %n drill(s).</source>
        <translation>
            <numerusform>做了%n道题，一次答对{solved}道。</numerusform>
        </translation>
    </message>
    <message>
        <source>Select cards in your hand. The Left arrow key shows the play so far.</source>
        <translation>在手牌中选牌。按左方向键可以回看之前的出牌。</translation>
    </message>
    <message>
        <source>Select your cards, and press Check.</source>
        <translation>选好牌后按“提交”。</translation>
    </message>
    <message>
        <source>Step on to the end to answer the drill.</source>
        <translation>前进到最后一步才能作答。</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The best choice is {better}. The trap is {worse}.</source>
        <translation>最佳选择是{better}，容易错选成{worse}。</translation>
    </message>
    <message>
        <source>The strip above has the unseen cards.</source>
        <translation>上方是还没见过的牌。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>专题</translation>
    </message>
    <message>
        <source>There is a better choice than that. Try again.</source>
        <translation>还有更好的选择，再试一次。</translation>
    </message>
    <message>
        <source>They will come back among your drills.</source>
        <translation>以后复习时还会遇到。</translation>
    </message>
    <message numerus="yes">
        <source>This drill comes back in %n day(s).</source>
        <translation>
            <numerusform>这道题%n天后再复习。</numerusform>
        </translation>
    </message>
    <message>
        <source>This drill comes back tomorrow.</source>
        <translation>这道题明天再复习。</translation>
    </message>
    <message>
        <source>This drill is easy.</source>
        <translation>难度：简单。</translation>
    </message>
    <message>
        <source>This drill is hard.</source>
        <translation>难度：困难。</translation>
    </message>
    <message>
        <source>This drill is of medium difficulty.</source>
        <translation>难度：中等。</translation>
    </message>
    <message>
        <source>This is a mistake of your own, with the suits changed round.</source>
        <translation>这是你自己的一次失误，花色已经调换。</translation>
    </message>
    <message>
        <source>Trap</source>
        <comment>The tempting wrong choice</comment>
        <translation>易错</translation>
    </message>
    <message>
        <source>What would you lead?</source>
        <translation>该你先出，出什么？</translation>
    </message>
    <message>
        <source>What would you play?</source>
        <translation>该你跟牌，出什么？</translation>
    </message>
    <message>
        <source>Which eight cards would you bury?</source>
        <translation>你会埋哪8张牌？</translation>
    </message>
    <message>
        <source>You have done all of these drills for now.</source>
        <translation>这些题暂时都做完了。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>我来试试</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>可以</translation>
    </message>
    <message>
        <source>Another hand</source>
        <translation>别人的手牌</translation>
    </message>
    <message>
        <source>Attackers&apos; points</source>
        <translation>闲家得分</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>一样大</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>甩牌失败</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>Next starter</source>
        <translation>下局庄家</translation>
    </message>
    <message>
        <source>No fall</source>
        <translation>不降级</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不可以</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>甩牌成功</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>收回</translation>
    </message>
    <message numerus="yes">
        <source>Taken back, for %n point(s)</source>
        <translation>
            <numerusform>收回，罚%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>The defenders fall to level {level}</source>
        <translation>庄家方降到{level}</translation>
    </message>
    <message>
        <source>The forced lead</source>
        <translation>强制出小</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>首出</translation>
    </message>
    <message>
        <source>The player on the starter&apos;s right</source>
        <translation>庄家的下家</translation>
    </message>
    <message>
        <source>The starter&apos;s partner</source>
        <translation>庄家的对家</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>胜方</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>你的手牌</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message numerus="yes">
        <source>%n more match(es) could not be made whole.</source>
        <translation>
            <numerusform>另有%n场比赛未能完整恢复。</numerusform>
        </translation>
    </message>
    <message>
        <source>A match of unknown date could not be made whole.</source>
        <translation>有一场日期不明的比赛未能完整恢复。</translation>
    </message>
    <message>
        <source>Another program is using the history. Try again.</source>
        <translation>另一个程序正在使用历史记录，请重试。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详情</translation>
    </message>
    <message>
        <source>Details of the error</source>
        <translation>错误详情</translation>
    </message>
    <message numerus="yes">
        <source>Matches kept as they were: %n</source>
        <translation>
            <numerusform>完好保留的比赛：%n场</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Matches repaired: %n</source>
        <translation>
            <numerusform>已修复的比赛：%n场</numerusform>
        </translation>
    </message>
    <message>
        <source>Not saving yet: another program is using the history. Play can go on.</source>
        <translation>暂未保存：另一个程序正在使用历史记录。你可以继续打牌。</translation>
    </message>
    <message>
        <source>Not saving yet: the history is being repaired.</source>
        <translation>暂未保存：正在修复历史记录。</translation>
    </message>
    <message>
        <source>Not saving: the data folder is read-only. Saving will catch up when it can.</source>
        <translation>无法保存：数据文件夹是只读的。恢复可写后会自动补存。</translation>
    </message>
    <message>
        <source>Not saving: the disk is full. Free some space and saving will catch up.</source>
        <translation>无法保存：磁盘已满。腾出空间后会自动补存。</translation>
    </message>
    <message>
        <source>Not saving: the disk reported an error. Saving will catch up when it can.</source>
        <translation>无法保存：磁盘出错。恢复正常后会自动补存。</translation>
    </message>
    <message>
        <source>Not saving: the history belongs to a newer version of the game.</source>
        <translation>无法保存：历史记录来自更新版本的游戏。</translation>
    </message>
    <message>
        <source>Something went wrong in the game. You can keep playing; if it stops responding, restart it and the match resumes from the last saved move.

To report the error, copy the details below. They are also in this file: {path}</source>
        <translation>游戏出了点问题。你可以继续打牌；如果游戏没有响应，重新启动后，比赛会从最后保存的一步继续。

如需报告这个错误，请复制下面的详情。详情也保存在这个文件里：{path}</translation>
    </message>
    <message>
        <source>That match cannot be replayed: its saved moves are damaged.</source>
        <translation>这场比赛保存的出牌记录已损坏，无法回放。</translation>
    </message>
    <message>
        <source>That match or round is no longer in the history.</source>
        <translation>这场比赛或这一局已不在历史记录里。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>The disk reported an error.</source>
        <translation>磁盘出错。</translation>
    </message>
    <message>
        <source>The file as it was has been kept: {path}</source>
        <translation>原文件已保留：{path}</translation>
    </message>
    <message>
        <source>The file with your history was damaged.</source>
        <translation>历史记录文件已损坏。</translation>
    </message>
    <message>
        <source>The file with your history was missing.</source>
        <translation>找不到历史记录文件。</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>无法写入这个文件夹。</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>文件夹不存在。</translation>
    </message>
    <message>
        <source>The history belongs to a newer version of the game.</source>
        <translation>历史记录来自更新版本的游戏。</translation>
    </message>
    <message>
        <source>The history is damaged. The game will repair it; then try again.</source>
        <translation>历史记录已损坏。游戏会自动修复，请稍后重试。</translation>
    </message>
    <message>
        <source>The latest backup is from {date}. If any play or review since then is missing, it could not be read.</source>
        <translation>最近的备份是{date}的。此后的牌局或复盘如有缺失，是因为已无法读取。</translation>
    </message>
    <message numerus="yes">
        <source>The match last played on {date} has lost %n finished round(s). The rest is kept.</source>
        <translation>
            <numerusform>最后一次在{date}打的那场比赛，丢失了已打完的%n局，其余部分已保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>The match last played on {date} keeps its finished rounds, but may lack its latest moves or its players&apos; names.</source>
        <translation>最后一次在{date}打的那场比赛，已打完的各局都在，但可能缺少最后几步或玩家的名字。</translation>
    </message>
    <message>
        <source>The settings file cannot be opened, and has been left untouched. Changes to the settings are saved only if it can be opened before you quit.

File: {path}</source>
        <translation>无法打开设置文件，因此未作改动。只有在退出前能打开它，对设置的修改才会保存。

文件：{path}</translation>
    </message>
    <message>
        <source>The settings file could not be read, so the settings are back at their defaults.</source>
        <translation>无法读取设置文件，已恢复默认设置。</translation>
    </message>
    <message>
        <source>There was no backup, so a new history has been started.</source>
        <translation>没有可用的备份，已新建历史记录。</translation>
    </message>
    <message>
        <source>There was no backup. If a match is missing, it could not be read.</source>
        <translation>没有可用的备份。如有比赛缺失，是因为已无法读取。</translation>
    </message>
    <message>
        <source>These settings could not be read, and are back at their defaults: {names}</source>
        <translation>以下设置无法读取，已恢复默认值：{names}</translation>
    </message>
    <message>
        <source>This could not be saved: {path}

{reason}</source>
        <translation>无法保存：{path}

{reason}</translation>
    </message>
    <message>
        <source>Tractor is already running with this data folder: {folder}</source>
        <translation>已有一个拖拉机游戏在使用这个数据文件夹：{folder}</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>意外错误</translation>
    </message>
    <message>
        <source>Your history has been rebuilt.</source>
        <translation>历史记录已重建。</translation>
    </message>
    <message>
        <source>Your history was saved by a newer version of the game, so it has been left untouched. You can play, but nothing is saved until you update.

File: {path}</source>
        <translation>你的历史记录是由更新版本的游戏保存的，因此未作任何改动。你仍可以打牌，但更新游戏之前不会保存。

文件：{path}</translation>
    </message>
    <message>
        <source>Your last match could not be resumed. It is still in the list of matches, where you can export it.</source>
        <translation>无法继续上一场比赛。它仍在比赛列表里，可以从那里导出。</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Any pairs may follow a tractor, and a failed throw costs points.</source>
        <translation>跟拖拉机时出任意对子即可，甩牌失败要罚分。</translation>
    </message>
    <message>
        <source>As most people play online: a tractor calls for a tractor, and Ace must be defended.</source>
        <translation>网上最常见的打法：有拖拉机必须跟拖拉机，A必打。</translation>
    </message>
    <message>
        <source>Attackers</source>
        <translation>闲家</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Changzhu</source>
        <translation>常主</translation>
    </message>
    <message>
        <source>Chaodipi</source>
        <translation>炒地皮</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>熟手</translation>
    </message>
    <message>
        <source>Defenders</source>
        <translation>庄家方</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东家</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>现代</translation>
    </message>
    <message>
        <source>Modern, but pairs rank by suit, and a stronger pair takes over the buried talon.</source>
        <translation>在现代规则的基础上，对子按花色比大小，埋底之后还能用更大的对子炒底。</translation>
    </message>
    <message>
        <source>Modern, but twos are always trumps, play starts at level 3, and 3 and J must be defended too.</source>
        <translation>在现代规则的基础上，2永远是主牌，从3打起，3和J也必打。</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北家</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>单张</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南家</translation>
    </message>
    <message>
        <source>The stronger players are missing, because the game was installed without a C compiler. Club players take their seats, and review is off.</source>
        <translation>安装游戏时没有C编译器，所以缺少较强的电脑玩家。现由熟手代打，复盘功能不可用。</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>甩牌</translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation>拖拉机</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>我方</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西家</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>{player} cannot play, because its weights file is missing or damaged. {stand_in} takes its seats until you install the game again.</source>
        <translation>“{player}”的权重文件丢失或损坏，无法上场。重新安装游戏之前，由“{stand_in}”代打。</translation>
    </message>
    <message>
        <source>{preset} (house rules)</source>
        <translation>{preset}（自定义）</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <translation>你的手牌</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <comment>Read out after a card&apos;s name</comment>
        <translation>不能出</translation>
    </message>
    <message>
        <source>second copy</source>
        <comment>Read out after a card&apos;s name</comment>
        <translation>第二张</translation>
    </message>
    <message>
        <source>selected</source>
        <comment>Read out after a card&apos;s name</comment>
        <translation>已选中</translation>
    </message>
    <message>
        <source>trump</source>
        <comment>Read out after a card&apos;s name</comment>
        <translation>主牌</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Hint: bury the raised cards.</source>
        <translation>提示：把选中的牌埋掉。</translation>
    </message>
    <message numerus="yes">
        <source>Hint: declare with the %n raised card(s).</source>
        <translation>
            <numerusform>提示：亮出选中的%n张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: do not declare yet.</source>
        <translation>提示：先别亮主。</translation>
    </message>
    <message>
        <source>Hint: pass.</source>
        <translation>提示：过。</translation>
    </message>
    <message numerus="yes">
        <source>Hint: play the %n raised card(s).</source>
        <translation>
            <numerusform>提示：出选中的%n张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: take over the talon with the raised pair.</source>
        <translation>提示：用选中的对子炒底。</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>正在想提示…</translation>
    </message>
    <message>
        <source>The coach could not check this choice.</source>
        <translation>教练没能核对这一手。</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>A short one, with a strong partner and gentle opponents.</source>
        <translation>短程比赛：对家很强，对手较弱。</translation>
    </message>
    <message>
        <source>All finished. Take any of them again.</source>
        <translation>全部学完了，随时可以重温。</translation>
    </message>
    <message>
        <source>Choose the players, the length and the rules.</source>
        <translation>自选对家、对手、赛程和规则。</translation>
    </message>
    <message>
        <source>Continue the match</source>
        <translation>继续比赛</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <translation>下一课：{lesson}</translation>
    </message>
    <message>
        <source>Play your first match</source>
        <translation>开始第一场比赛</translation>
    </message>
    <message>
        <source>Round {number}. Our level: {ours}. Their level: {theirs}.
The other team: {team}</source>
        <translation>第{number}局，我方打{ours}，对方打{theirs}。
对手：{team}</translation>
    </message>
    <message>
        <source>Sheng Ji, the card game of pairs and partners.
Be the first team to climb past Ace.</source>
        <translation>又叫升级，打的是对子和配合。
先打过A的一方获胜。</translation>
    </message>
    <message numerus="yes">
        <source>You have won {won} of %n round(s).</source>
        <translation>
            <numerusform>你打了%n局，赢了{won}局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your results, and the coach&apos;s review of every round.</source>
        <translation>你的战绩，以及教练对每一局的复盘。</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>A name for these rules</source>
        <translation>给这套规则起个名字</translation>
    </message>
    <message>
        <source>Declaring</source>
        <translation>亮主</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Level {rank}</source>
        <translation>打{rank}</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>级数</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>规则方案</translation>
    </message>
    <message>
        <source>Start from one of these, change any option on the other tabs, and save the result under a name.</source>
        <translation>先选一套，再到其他标签页修改选项，最后起个名字保存。</translation>
    </message>
    <message>
        <source>Talon</source>
        <translation>底牌</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>甩牌</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>出牌</translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation>主牌</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>使用这套规则</translation>
    </message>
    <message>
        <source>{preset}, with these changed: {options}</source>
        <translation>以{preset}为基础，改动了：{options}</translation>
    </message>
</context>
<context>
    <name>Joining</name>
    <message>
        <source>{first} {next}</source>
        <comment>Two sentences</comment>
        <translation>{first}{next}</translation>
    </message>
    <message>
        <source>{first}, {next}</source>
        <comment>Two items of a list</comment>
        <translation>{first}、{next}</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <translation>{label}：{value}</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The game cannot be shown in {language}, because no installed font has its characters. Install one, such as Noto Sans for that language, and start the game again.</source>
        <translation>系统里没有能显示{language}的字体，游戏无法使用这种语言。请安装相应的字体（如Noto Sans），再重新启动游戏。</translation>
    </message>
    <message>
        <source>any</source>
        <comment>Fonts for what the system&apos;s own lacks, best first, between commas</comment>
        <translation>Microsoft YaHei UI, PingFang SC, Noto Sans CJK SC, Noto Sans SC, Source Han Sans SC, WenQuanYi Micro Hei</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A pair is two cards of the same rank and the same suit.</source>
        <translation>花色和点数都相同的两张牌才是对子。</translation>
    </message>
    <message>
        <source>A pair of jokers overcalls any other pair, and then no suit is trumps.</source>
        <translation>一对王可以反其他任何对子，反了就打无主。</translation>
    </message>
    <message>
        <source>A real round deals you 25 cards, and works just the same. Press H at any time for a hint, and open the review after a round to see what you could do better.</source>
        <translation>正式的一局每人25张牌，打法完全一样。随时可以按H看提示；打完一局再打开复盘，看看哪里还能打得更好。</translation>
    </message>
    <message>
        <source>A ruff must have the same shape as the lead. Your two small trumps take {points} points, where the joker and the ace together would have lost.</source>
        <translation>毙牌必须和首出的牌型相同。你用一对小主就拿下了{points}分；要是出王加A，反而毙不住。</translation>
    </message>
    <message>
        <source>A seven is worth nothing. Your ten adds 10 points to the trick.</source>
        <translation>7不算分。出10，这一墩就多10分。</translation>
    </message>
    <message>
        <source>A smaller lead multiplies the talon less. Play all four together.</source>
        <translation>首出的牌少了，底牌翻的倍数也少。把四张一起打出去。</translation>
    </message>
    <message>
        <source>A throw leads several singles, pairs or tractors of one suit at once. It stands only if nobody can beat any part of it in that suit. Throw all your spades that cannot be beaten.</source>
        <translation>把同一门花色的几组单张、对子或拖拉机一次打出，叫甩牌。每一组在这门花色里都没人大得过，才算成功。把你手里没人大得过的黑桃全甩出去。</translation>
    </message>
    <message>
        <source>A tractor strips the other hands of their pairs. When you hold one, it is usually your best lead.</source>
        <translation>拖拉机能把别人手里的对子都逼出来。手里有拖拉机，通常就该先出它。</translation>
    </message>
    <message>
        <source>An ace could capture your king and its 10 points.</source>
        <translation>别人的A会吃掉你的K，这10分就丢了。</translation>
    </message>
    <message>
        <source>Another player could still overcall your single card by showing a pair. But you have just drawn its twin: press the hearts button again to show your own pair.</source>
        <translation>你只亮了一张，别人还能用对子反主。好在你刚摸到另一张：再按一次红桃按钮，亮成一对来自保。</translation>
    </message>
    <message>
        <source>Any higher spade beats the six. Leave it out.</source>
        <translation>随便一张大点的黑桃都能大过6，别带上它。</translation>
    </message>
    <message>
        <source>At level 7, any seven beats the ace of trumps. When two cards are equal, the one played first wins.</source>
        <translation>打7时，任何一张7都比主花色的A大。两张牌一样大时，先出的算大。</translation>
    </message>
    <message>
        <source>At level 7, eights and sixes are neighbours. Jacks and nines are not, because the tens lie between them.</source>
        <translation>打7时，8和6是相连的；J和9中间隔着10，不相连。</translation>
    </message>
    <message>
        <source>At level J, win the last trick with a jack and the defenders fall back.</source>
        <translation>打J时，用J赢下最后一墩，就能把庄家方勾下去。</translation>
    </message>
    <message>
        <source>Attackers go up a level at {needed}, and another for each further {step}.</source>
        <translation>闲家得{needed}分就升1级，此后每多{step}分再升1级。</translation>
    </message>
    <message>
        <source>Attackers take over at {needed}, and go up a level for each further {step}.</source>
        <translation>闲家得{needed}分就上台，此后每多{step}分升1级。</translation>
    </message>
    <message>
        <source>Back to the match</source>
        <translation>返回比赛</translation>
    </message>
    <message>
        <source>By these rules every lead is a single, a pair or a tractor. Throws can be allowed in the house rules of a new match.</source>
        <translation>按当前规则，首出只能是单张、对子或拖拉机。想甩牌，可以在新比赛的自定义规则里开启。</translation>
    </message>
    <message>
        <source>By your rules every two is a trump as well, whatever the level.</source>
        <translation>按当前规则，不论打几，所有的2也都是主牌。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Declaring and burying</source>
        <translation>亮主与埋底</translation>
    </message>
    <message>
        <source>Defenders gain a level if the attackers stay under {needed}, another for every {step} points fewer, and {most} if they get nothing.</source>
        <translation>闲家不到{needed}分，庄家方升1级；每再少{step}分，多升1级；闲家一分未得，升{most}级。</translation>
    </message>
    <message>
        <source>Defenders gain levels: {few} if the attackers stay under {needed}, {more} under {step}, and {most} if they get nothing.</source>
        <translation>庄家方这样升级：闲家不到{needed}分，升{few}级；不到{step}分（小光），升{more}级；一分未得（大光），升{most}级。</translation>
    </message>
    <message>
        <source>Each card of the pair or tractor led doubles the multiplier.</source>
        <translation>首出的对子或拖拉机每多一张牌，倍数就翻一番。</translation>
    </message>
    <message>
        <source>Each team has a level, starting at {start}. Winning rounds raises it, and the first team to go beyond Ace wins the match. In this round the defenders are at level 7.</source>
        <translation>两队各有自己的级数，都从{start}打起。赢牌就能升级，先打过A的一队赢得比赛。这一局庄家方打7。</translation>
    </message>
    <message>
        <source>East held a king, so the throw failed: your aces went back, and you had to lead the queen alone.</source>
        <translation>东家手里有K，甩牌失败：你的一对A被收回，只能单出Q。</translation>
    </message>
    <message>
        <source>East leads a pair of aces, and West has piled points on it. You have no clubs. Steal the trick!</source>
        <translation>东家出了一对A，西家又往里加了分。你没有梅花，把这一墩抢过来！</translation>
    </message>
    <message>
        <source>East leads a tractor that you cannot beat. By these rules you must follow with two pairs if you hold them, but any two will do. Give away no points.</source>
        <translation>东家出了拖拉机，你大不过。按当前规则，有两对就必须跟两对，但跟哪两对由你选。别送分。</translation>
    </message>
    <message>
        <source>East leads a tractor. By these rules, if you hold a tractor as long in that suit you must play it, even when it loses. A play that is forced is selected for you.</source>
        <translation>东家出了拖拉机。按当前规则，你在这门花色里有同样长的拖拉机就必须跟，大不过也得出。只有一种出法时，游戏会替你选好牌。</translation>
    </message>
    <message>
        <source>Eights are lower than jacks. Your other pair wins the trick.</source>
        <translation>8比J小。出另一对才能赢下这一墩。</translation>
    </message>
    <message>
        <source>Everyone must play as many cards as were led. Only a higher pair beats a pair, so East&apos;s ace and king both fall to your queens: {points} points for you.</source>
        <translation>首出几张，每人就得跟几张。对子只能用更大的对子来压，所以东家的A和K都输给了你的一对Q：{points}分到手。</translation>
    </message>
    <message>
        <source>Following and points</source>
        <translation>跟牌与分牌</translation>
    </message>
    <message>
        <source>Go to the next lesson</source>
        <translation>进入下一课</translation>
    </message>
    <message>
        <source>In each round one team, the attackers, collects points and needs {needed} to win. The other team, the defenders, tries to stop them. Here you are the attackers, and the bar at the top shows your {points}.</source>
        <translation>每一局都有一队当闲家，负责抓分，得{needed}分就赢；另一队是庄家方，要设法阻止。现在你们是闲家，顶栏显示你们已得{points}分。</translation>
    </message>
    <message>
        <source>In the first round, whoever declares last becomes the starter, and that team the defenders.</source>
        <translation>第一局里，最后亮主的人当庄家，其所在的一队就是庄家方。</translation>
    </message>
    <message>
        <source>Keep your aces: they win tricks.</source>
        <translation>把A留着，它们能赢墩。</translation>
    </message>
    <message>
        <source>Keep your fives, tens and kings: buried points can be captured.</source>
        <translation>把5、10、K留着：埋下去的分可能被抠底。</translation>
    </message>
    <message>
        <source>Learn some strategy</source>
        <translation>学点打法</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}: {title}</source>
        <translation>第{number}课（共{count}课）：{title}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Levels that only defenders can pass: {levels}.</source>
        <translation>必打的级数（只有坐庄获胜才能过）：{levels}。</translation>
    </message>
    <message>
        <source>Look for two pairs of one suit, with no rank between them.</source>
        <translation>找找同一门花色里点数相连的两对。</translation>
    </message>
    <message>
        <source>Many tables allow a throw: several top cards of one suit, led at once. Your rules do not, so cash your winners one play at a time. Begin with the pair.</source>
        <translation>很多地方允许甩牌，也就是把一门花色里最大的几张一次打出。当前规则不允许，所以大牌要一手一手地出。先出对子。</translation>
    </message>
    <message>
        <source>Nearly! Bury all your clubs, so that you can ruff that suit.</source>
        <translation>就差一点！把梅花全埋掉，以后就能毙这门花色。</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Not quite. Have another go.</source>
        <translation>不太对，再试一次。</translation>
    </message>
    <message>
        <source>Now West is winning, with the other ace of spades. Follow suit, and give nothing away.</source>
        <translation>现在西家的另一张黑桃A最大。跟一张黑桃，别送分。</translation>
    </message>
    <message>
        <source>Now finish in style: lead the whole tractor.</source>
        <translation>来个漂亮的收尾：把整个拖拉机打出去。</translation>
    </message>
    <message>
        <source>Now for the start of a real round. While the cards are dealt, anyone may declare: showing a card of the level, here {level}, makes its suit trumps. Watch your hand grow.</source>
        <translation>现在来看一局牌是怎么开始的。摸牌时谁都可以亮主：亮出一张级牌（这局是{level}），它的花色就成为主花色。留意你摸到的牌。</translation>
    </message>
    <message>
        <source>Now get one wrong, while it is only a lesson. Both kings of diamonds are still out. Throw your aces together with the queen, and watch.</source>
        <translation>趁着是教程，故意甩错一次。两张方块K都还没出。把一对A连同Q一起甩出去，看看会怎样。</translation>
    </message>
    <message>
        <source>Now suppose that you hold these cards, and that East has the lead.</source>
        <translation>现在假设你拿着这手牌，轮到东家先出。</translation>
    </message>
    <message>
        <source>Now you would bury any eight, and the others would be asked again. West stays the starter, so you still attack: points that you bury are yours, multiplied, only if your team wins the last trick.</source>
        <translation>接下来你要任选8张埋底，然后再问其他三家炒不炒。庄家仍是西家，你还是闲家：你埋的分，只有我方赢下最后一墩才能翻倍拿到。</translation>
    </message>
    <message>
        <source>Only a higher tractor, or a ruff with a tractor of trumps, beats a tractor. It has even dragged out East&apos;s pair of aces, and wins {points} points.</source>
        <translation>要大过拖拉机，只能用更大的拖拉机，或者用主牌拖拉机来毙。你这一手连东家的一对A都逼了出来，拿下{points}分。</translation>
    </message>
    <message>
        <source>Only a pair of trumps can ruff a pair. Look for two that are alike.</source>
        <translation>对子只能用主牌对子来毙。找两张一模一样的主牌。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Pairs overcall each other by suit: diamonds are the weakest, then clubs, hearts and spades.</source>
        <translation>对子之间按花色反主：方块最小，往上依次是梅花、红桃、黑桃。</translation>
    </message>
    <message>
        <source>Progress in this lesson</source>
        <translation>本课进度</translation>
    </message>
    <message>
        <source>Red jokers overcall black ones.</source>
        <translation>一对大王可以反一对小王。</translation>
    </message>
    <message>
        <source>Seven lessons on the rules and then seven on strategy, a minute or two each. Rules: {rules}.</source>
        <translation>前7课讲规则，后7课讲打法，每课一两分钟。规则：{rules}。</translation>
    </message>
    <message>
        <source>Show both of your level cards in hearts.</source>
        <translation>把两张红桃级牌都亮出来。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>开始学习</translation>
    </message>
    <message numerus="yes">
        <source>That also cost your team %n point(s).</source>
        <translation>
            <numerusform>我方还因此被罚了%n分。</numerusform>
        </translation>
    </message>
    <message>
        <source>That could be beaten. No spade beats your ace.</source>
        <translation>这张可能被别人压住。黑桃里没有比你的A更大的了。</translation>
    </message>
    <message>
        <source>That is a spade, but only your ace is sure to win.</source>
        <translation>这张确实是黑桃，但只有A才稳赢。</translation>
    </message>
    <message>
        <source>That is allowed, but just this once throw all three diamonds.</source>
        <translation>这样出也可以，不过这次请把三张方块都甩出去。</translation>
    </message>
    <message>
        <source>That is no trump, so West&apos;s ace would win the trick.</source>
        <translation>这张不是主牌，这一墩会被西家的A赢走。</translation>
    </message>
    <message>
        <source>That is {points} points. With no pair you play any two cards of the suit, and if it runs out you fill up with other cards.</source>
        <translation>拿到{points}分。没有对子时，跟这门花色的任意两张；这门花色不够，就垫别的牌凑足张数。</translation>
    </message>
    <message>
        <source>That would win, but so does your lowest trump. Save the high ones.</source>
        <translation>这张能赢，但最小的主牌也能赢。把大主留着。</translation>
    </message>
    <message>
        <source>The buttons above your hand count your cards in each suit, and light up when you may declare. Many trumps win many tricks, so declare your longest suit.</source>
        <translation>手牌上方的按钮显示你每门花色有几张，可以亮主时就会亮起。主牌越多，赢的墩越多，所以要亮最长的那门。</translation>
    </message>
    <message>
        <source>The joker wins, but a lower trump does too. Save the joker.</source>
        <translation>王能赢，但小一点的主牌也能赢。把王留着。</translation>
    </message>
    <message>
        <source>The jokers are worth most in the last trick. Lead the ace first.</source>
        <translation>王留到最后一墩才最值钱。先出A。</translation>
    </message>
    <message>
        <source>The last trick</source>
        <translation>最后一墩</translation>
    </message>
    <message>
        <source>The lessons stay in the View menu</source>
        <translation>以后还可以从“视图”菜单打开教程</translation>
    </message>
    <message>
        <source>The longer the pair or tractor led, the greater the multiplier.</source>
        <translation>首出的对子或拖拉机越长，倍数越高。</translation>
    </message>
    <message>
        <source>The more cards are led to that trick, the greater the multiplier.</source>
        <translation>这一墩首出的张数越多，倍数越高。</translation>
    </message>
    <message>
        <source>The queen is lower than the ace. Which trumps stand above it?</source>
        <translation>Q比A小。哪些主牌比A大？</translation>
    </message>
    <message>
        <source>The smallest trump beats an ace, and takes {points} points. Remember that you may ruff only when you have no card of the suit led.</source>
        <translation>最小的主牌也大过副牌A，拿下{points}分。记住：手里没有首出的那门花色时才能毙。</translation>
    </message>
    <message>
        <source>The starter now leads.</source>
        <translation>现在由庄家先出牌。</translation>
    </message>
    <message>
        <source>The starter takes the last eight cards, the talon (marked with a plus), and buries any eight. Keep your trumps, aces and points, and get rid of one whole suit. Select eight cards and press Bury.</source>
        <translation>最后8张是底牌（标有加号），由庄家拿起，再任选8张埋回去。留下主牌、A和分牌，并把一门花色埋光。选好8张，按“埋底”。</translation>
    </message>
    <message>
        <source>The talon&apos;s {buried} points count {multiplier} times, which brings you to {total}. You win the round and become the defenders, and your level is now {level}.</source>
        <translation>底牌里的{buried}分乘以{multiplier}，你们的总分达到{total}分。你们赢下这一局，上台坐庄，下一局打{level}。</translation>
    </message>
    <message>
        <source>The throw stands, and wins {points} points. Only a ruff of the same shape could have beaten it: here, a pair of trumps and a single trump.</source>
        <translation>甩牌成功，拿下{points}分。别人只有用相同的牌型来毙才能赢，在这里就是一对主牌加一张主牌。</translation>
    </message>
    <message>
        <source>The trick is yours, with its {points} points. Only three ranks score: a five is worth 5, a ten 10 and a king 10. The two decks hold {total} points in all.</source>
        <translation>这一墩归你，里面有{points}分。只有三种牌算分：5算5分，10和K各算10分。两副牌一共{total}分。</translation>
    </message>
    <message>
        <source>There is a trump among those. Even a low one can win a trick.</source>
        <translation>里面有主牌。再小的主牌也可能赢下一墩。</translation>
    </message>
    <message>
        <source>These rules add no penalty.</source>
        <translation>按当前规则，甩错不罚分。</translation>
    </message>
    <message>
        <source>This is the move that the lesson asks for.</source>
        <translation>本课要的就是这一步。</translation>
    </message>
    <message>
        <source>This round is at level 7, so the sevens have left their suits to be trumps. That makes new neighbours. Can you find the tractor?</source>
        <translation>这一局打7，所有的7都离开原来的花色成了主牌，于是有些牌就连上了。你能找到拖拉机吗？</translation>
    </message>
    <message>
        <source>This time West has declared diamonds and buried. But under your rules a pair can still overcall, and it takes the buried cards too. Press the lit button.</source>
        <translation>这一次，西家亮了方块，也埋好了底。但按当前规则，这时还能用对子反主，并且拿走底牌，这叫炒底。请按亮起的按钮。</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>甩牌</translation>
    </message>
    <message>
        <source>Tractor is played by two teams, with two decks. North, across the table, is your partner. Everyone plays a card in turn, and the highest card of the suit led wins that trick. Aces are high.</source>
        <translation>拖拉机由四人分两队对打，用两副牌。坐在你对面的北家是你的对家，和你一队。每人轮流出一张牌，合起来叫一墩；首出的花色里谁的牌最大，谁就赢下这一墩。A最大。</translation>
    </message>
    <message>
        <source>Tractors</source>
        <translation>拖拉机</translation>
    </message>
    <message>
        <source>Trumps and levels</source>
        <translation>主牌与级数</translation>
    </message>
    <message>
        <source>Trumps are one suit. From the top: red joker, black joker, seven of hearts, the other sevens, then hearts from the ace down. Trumps were led: beat West&apos;s ace as cheaply as you can.</source>
        <translation>所有主牌算作同一门花色，从大到小是：大王、小王、红桃7、其他的7，然后是红桃A往下。这一墩首出的是主牌：用尽量小的牌压住西家的A。</translation>
    </message>
    <message>
        <source>Trumps are one suit. From the top: the jokers, the sevens, the twos, then hearts from the ace down. Trumps were led: beat West&apos;s ace as cheaply as you can.</source>
        <translation>所有主牌算作同一门花色，从大到小是：大小王、所有的7、所有的2，然后是红桃A往下。这一墩首出的是主牌：用尽量小的牌压住西家的A。</translation>
    </message>
    <message>
        <source>Trumps beat every other suit. They are the jokers, one suit (here hearts), and every card of the defenders&apos; level (here all the sevens). In your hand they stand apart and carry a star.</source>
        <translation>主牌比其他花色都大。主牌包括大小王、一门主花色（这局是红桃），以及庄家方所打级数的那些牌，即级牌（这局是所有的7）。它们在你手里单独排在一起，并带有星标。</translation>
    </message>
    <message>
        <source>Two or more pairs that are neighbours in one suit make a tractor, the play that gives the game its name. Find yours and lead it: a right-click selects all of it.</source>
        <translation>同一门花色里相连的两对或更多对叫拖拉机，这个游戏就因此得名。找出你的拖拉机打出去：右键单击可以整个选中。</translation>
    </message>
    <message>
        <source>Unless somebody takes over the talon, the starter now leads.</source>
        <translation>如果没人炒底，现在就由庄家先出牌。</translation>
    </message>
    <message>
        <source>Well done.</source>
        <translation>打得好。</translation>
    </message>
    <message>
        <source>West has led a spade, and you must follow suit if you can. Win the trick: click your highest spade, then press the Play button or drag the card to the middle.</source>
        <translation>西家出了黑桃，你有黑桃就必须跟。来赢下这一墩：单击你最大的黑桃，再按“出牌”，或者把它拖到牌桌中央。</translation>
    </message>
    <message>
        <source>West leads the ace of spades. Your seven is a trump, not a spade, so you have no spades and may play anything. Winning with a trump is called a ruff: ruff with your lowest.</source>
        <translation>西家出了黑桃A。你的7是主牌，不算黑桃，所以你已经没有黑桃，出什么都行。用主牌压副牌叫“毙”：用最小的主牌毙了它。</translation>
    </message>
    <message>
        <source>West would win your ten. Keep it for a trick that your team wins.</source>
        <translation>你的10会被西家赢走。把它留给我方能赢的那一墩。</translation>
    </message>
    <message>
        <source>When a pair is led and you hold a pair in that suit, you must play one. That is why your ace is dimmed. Beat East&apos;s jacks.</source>
        <translation>别人首出对子时，你在这门花色里有对子就必须跟对子，所以你的A变暗了。来压住东家的一对J。</translation>
    </message>
    <message>
        <source>Whoever can beat that lead must do so.</source>
        <translation>谁能大过这手牌，谁就必须压。</translation>
    </message>
    <message>
        <source>Whoever wins a trick leads to the next, with any card. Try diamonds, but do not risk your king: both aces are still out.</source>
        <translation>谁赢了上一墩，下一墩就由谁先出，出哪张都行。试试方块，但别拿K冒险：两张A都还没出。</translation>
    </message>
    <message>
        <source>With a suit gone you can ruff it from the very first trick, and the talon holds no points for the attackers to capture.</source>
        <translation>埋光了一门花色，从第一墩起就能毙它；底牌里没有分，也不怕闲家抠底。</translation>
    </message>
    <message>
        <source>With the sevens gone, which rank comes just below the eight?</source>
        <translation>7不在了，紧挨在8下面的是几？</translation>
    </message>
    <message>
        <source>With two decks, every card has a twin. Two identical cards are a pair, and you may lead them together. Find your pair and lead it: a double-click selects both cards.</source>
        <translation>用的是两副牌，所以每种牌都有两张。两张完全相同的牌就是对子，可以一起出。找出你的对子打出去：双击可以同时选中两张。</translation>
    </message>
    <message>
        <source>You are ready to play</source>
        <translation>你可以上桌了</translation>
    </message>
    <message>
        <source>You are the attackers again, with only {points} points. But if the attackers win the last trick, they capture the points buried in the talon, multiplied.</source>
        <translation>你们又是闲家，目前只有{points}分。不过闲家赢下最后一墩就能抠底：底牌里的分翻倍后归闲家。</translation>
    </message>
    <message>
        <source>You have few clubs. Hearts would give you many more trumps.</source>
        <translation>你的梅花很少。亮红桃，主牌会多得多。</translation>
    </message>
    <message>
        <source>You have few diamonds. Show your pair to make hearts trumps.</source>
        <translation>你的方块很少。亮出对子，把主改成红桃。</translation>
    </message>
    <message>
        <source>You hold one ace, so no pair of spades can beat your kings.</source>
        <translation>你手里有一张A，所以没有哪对黑桃能大过你的一对K。</translation>
    </message>
    <message>
        <source>You hold one ace, so nobody has a pair of aces: your ace and your kings are safe.</source>
        <translation>你手里有一张A，别人就不可能有一对A：你的A和一对K都是最大的。</translation>
    </message>
    <message>
        <source>You may even overcall yourself.</source>
        <translation>你还可以反自己亮的主。</translation>
    </message>
    <message>
        <source>You may lead that, but this time try your club.</source>
        <translation>这样出也可以，不过这次先试试梅花。</translation>
    </message>
    <message>
        <source>You may lead that, but this time try your low diamond.</source>
        <translation>这张也可以出，不过这次请试试小方块。</translation>
    </message>
    <message>
        <source>You still have the lead. Now cash your other winner.</source>
        <translation>还是你先出。把另一张大牌也打出去。</translation>
    </message>
    <message>
        <source>You won that trick, so you lead. Play your club, and keep your trumps.</source>
        <translation>你赢了这一墩，所以由你先出。出梅花，把主牌留着。</translation>
    </message>
    <message>
        <source>Your four jokers are the highest tractor there is. Lead so that you keep all of them for the last trick.</source>
        <translation>你的四张王是最大的拖拉机。想想先出什么，才能把它们全留到最后一墩。</translation>
    </message>
    <message>
        <source>Your pair would have stood even if another pair had come first.</source>
        <translation>就算别人先用对子反了，你补成一对后仍然算你的。</translation>
    </message>
    <message>
        <source>Your partner won that trick, and is winning this one with the ace of clubs. You score as a team, so give it some points.</source>
        <translation>对家赢了上一墩，这一墩又是对家的梅花A最大。得分是两人合算的，给对家加点分吧。</translation>
    </message>
    <message>
        <source>Your tens would give East 20 more points.</source>
        <translation>出一对10，就要多送给东家20分。</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>{number}. {title}  ✓ done</source>
        <translation>{number}. {title}  ✓ 已完成</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;About Tractor</source>
        <translation>关于拖拉机(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Daily set</source>
        <translation>每日挑战(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Declare</source>
        <translation>亮主(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Export this match…</source>
        <translation>导出本场比赛(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Finish the round</source>
        <translation>自动打完(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Home page</source>
        <translation>主页(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Import matches…</source>
        <translation>导入比赛(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Last trick</source>
        <translation>上一墩(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>教程(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Mouse and keyboard</source>
        <translation>鼠标和键盘(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New match…</source>
        <translation>新比赛(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>打牌(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Review the last round</source>
        <translation>复盘上一局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Rule book</source>
        <translation>规则说明(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Statistics and history</source>
        <translation>统计与历史记录(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Talon</source>
        <translation>底牌(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Card &amp;table</source>
        <translation>牌桌(&amp;T)</translation>
    </message>
    <message>
        <source>Dr&amp;ills</source>
        <translation>习题(&amp;I)</translation>
    </message>
    <message>
        <source>Export &amp;all matches…</source>
        <translation>导出全部比赛(&amp;A)…</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
    <message>
        <source>Play for &amp;me</source>
        <translation>托管(&amp;M)</translation>
    </message>
    <message>
        <source>T&amp;ricks of this round</source>
        <translation>本局出牌记录(&amp;R)</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>A jack won the last trick, so the defenders fall to level {level}.</source>
        <translation>闲家用J赢下最后一墩，庄家方降到{level}。</translation>
    </message>
    <message>
        <source>All have passed, so the play begins.</source>
        <translation>没人炒底，开始出牌。</translation>
    </message>
    <message>
        <source>Higher trumps beat the earlier ruff.</source>
        <translation>用更大的主牌盖毙。</translation>
    </message>
    <message numerus="yes">
        <source>It costs the other team %n point(s).</source>
        <translation>
            <numerusform>对方被罚%n分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs your team %n point(s).</source>
        <translation>
            <numerusform>我方被罚%n分。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the highest play of the suit led.</source>
        <translation>这手牌最大。</translation>
    </message>
    <message>
        <source>Match won!</source>
        <translation>比赛获胜！</translation>
    </message>
    <message>
        <source>Nobody declared, so no suit is trumps.</source>
        <translation>无人亮主，本局打无主。</translation>
    </message>
    <message>
        <source>Nobody declared, so the cards are dealt again.</source>
        <translation>无人亮主，重新发牌。</translation>
    </message>
    <message>
        <source>Nobody declared, so the talon is turned up to make trumps.</source>
        <translation>无人亮主，翻底牌定主。</translation>
    </message>
    <message>
        <source>Nobody matched the lead&apos;s suit and shape.</source>
        <translation>没有人跟出同花色、同牌型的牌。</translation>
    </message>
    <message>
        <source>Of two equal plays, the first wins.</source>
        <translation>一样大时，先出的赢。</translation>
    </message>
    <message>
        <source>Only trumps of the same shape beat a throw.</source>
        <translation>甩牌只能用同牌型的主牌来毙。</translation>
    </message>
    <message>
        <source>Overcall!</source>
        <translation>炒！</translation>
    </message>
    <message>
        <source>Round won!</source>
        <translation>本局获胜！</translation>
    </message>
    <message>
        <source>Ruff!</source>
        <translation>毙！</translation>
    </message>
    <message>
        <source>The attackers capture the talon: {buried} × {multiplier} = {points}.</source>
        <translation>闲家抠底：{buried} × {multiplier} = {points}分。</translation>
    </message>
    <message>
        <source>The defenders won the last trick, so the talon is safe.</source>
        <translation>庄家方赢下最后一墩，保底成功。</translation>
    </message>
    <message numerus="yes">
        <source>The throw can be beaten: %n card(s) go back to the hand.</source>
        <translation>
            <numerusform>甩牌失败，收回%n张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no points in the talon.</source>
        <translation>底牌里没有分。</translation>
    </message>
    <message>
        <source>Tractor!</source>
        <translation>拖拉机！</translation>
    </message>
    <message>
        <source>Trump: {trump}. You take the buried cards.</source>
        <translation>本局：{trump}。你拿走底牌。</translation>
    </message>
    <message>
        <source>Trump: {trump}. You take the talon.</source>
        <translation>本局：{trump}。你拿起底牌。</translation>
    </message>
    <message>
        <source>Trump: {trump}. {name} takes the buried cards.</source>
        <translation>本局：{trump}。{name}拿走底牌。</translation>
    </message>
    <message>
        <source>Trump: {trump}. {name} takes the talon.</source>
        <translation>本局：{trump}。{name}拿起底牌。</translation>
    </message>
    <message>
        <source>Trumps beat the suit led.</source>
        <translation>主牌毙了副牌。</translation>
    </message>
    <message>
        <source>Up to level {level}!</source>
        <translation>升级，打{level}！</translation>
    </message>
    <message>
        <source>You cannot overcall, so you pass.</source>
        <translation>你没法炒底，过。</translation>
    </message>
    <message>
        <source>You declare: {suit}.</source>
        <translation>你亮了{suit}。</translation>
    </message>
    <message>
        <source>You have buried eight cards.</source>
        <translation>你埋好了8张底牌。</translation>
    </message>
    <message>
        <source>You overcall: {suit}.</source>
        <translation>你炒底，改打{suit}。</translation>
    </message>
    <message>
        <source>You pass.</source>
        <translation>你不炒。</translation>
    </message>
    <message>
        <source>You play: {cards}.</source>
        <translation>你出了{cards}。</translation>
    </message>
    <message>
        <source>You try a throw.</source>
        <translation>你试着甩牌。</translation>
    </message>
    <message numerus="yes">
        <source>You win the trick, with %n point(s).</source>
        <translation>
            <numerusform>你赢下这一墩，里面有%n分。</numerusform>
        </translation>
    </message>
    <message>
        <source>You win the trick.</source>
        <translation>你赢下这一墩。</translation>
    </message>
    <message>
        <source>{name} declares: {suit}.</source>
        <translation>{name}亮了{suit}。</translation>
    </message>
    <message>
        <source>{name} has buried eight cards.</source>
        <translation>{name}埋好了8张底牌。</translation>
    </message>
    <message>
        <source>{name} overcalls: {suit}.</source>
        <translation>{name}炒底，改打{suit}。</translation>
    </message>
    <message>
        <source>{name} passes.</source>
        <translation>{name}不炒。</translation>
    </message>
    <message>
        <source>{name} plays: {cards}.</source>
        <translation>{name}出了{cards}。</translation>
    </message>
    <message>
        <source>{name} tries a throw.</source>
        <translation>{name}试着甩牌。</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins the trick, with %n point(s).</source>
        <translation>
            <numerusform>{name}赢下这一墩，里面有%n分。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the trick.</source>
        <translation>{name}赢下这一墩。</translation>
    </message>
</context>
<context>
    <name>NewMatch</name>
    <message>
        <source>&amp;House rules…</source>
        <translation>自定义规则(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>赛程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>Both teams start at level {level}. The first past Ace wins.</source>
        <translation>两队都从{level}打起，先打过A的获胜。</translation>
    </message>
    <message numerus="yes">
        <source>Full: about %n minute(s)</source>
        <translation>
            <numerusform>全程：约%n分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Medium: about %n minute(s)</source>
        <translation>
            <numerusform>中程：约%n分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>New match</source>
        <translation>新比赛</translation>
    </message>
    <message numerus="yes">
        <source>Short: about %n minute(s)</source>
        <translation>
            <numerusform>短程：约%n分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>开始比赛</translation>
    </message>
    <message>
        <source>The &amp;other team</source>
        <translation>对手(&amp;O)</translation>
    </message>
    <message>
        <source>The strongest: they learned by playing themselves.</source>
        <translation>最强的电脑玩家，靠自我对弈练成。</translation>
    </message>
    <message>
        <source>The unfinished match stays in your history, ready to resume.</source>
        <translation>没打完的比赛会留在历史记录里，随时可以继续。</translation>
    </message>
    <message>
        <source>They count cards, and notice who is out of a suit.</source>
        <translation>会记牌，也会留意谁缺哪门花色。</translation>
    </message>
    <message>
        <source>They have sound habits, but do not remember the cards.</source>
        <translation>打法规矩，但不记牌。</translation>
    </message>
    <message>
        <source>They try each play against many guesses at the hidden cards.</source>
        <translation>会反复推测别人的手牌，逐一试算各种出法。</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>你的名字(&amp;N)</translation>
    </message>
    <message>
        <source>Your &amp;partner</source>
        <translation>对家(&amp;P)</translation>
    </message>
    <message>
        <source>Your own choice of options, fixed for the whole match.</source>
        <translation>各项规则由你自己定，整场比赛不变。</translation>
    </message>
    <message numerus="yes">
        <source>Your own: about %n minute(s)</source>
        <translation>
            <numerusform>自定义：约%n分钟</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>MMM yyyy</source>
        <comment>A Qt date format</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>A Qt date format</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <comment>A Qt date format</comment>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>10 points for each card taken back.</source>
        <translation>每收回一张牌罚10分。</translation>
    </message>
    <message>
        <source>10 points, however many cards go back.</source>
        <translation>不论收回几张，都罚10分。</translation>
    </message>
    <message>
        <source>A jack in the last trick does nothing special.</source>
        <translation>最后一墩出J没有特殊效果。</translation>
    </message>
    <message>
        <source>A pair of jokers can call for a round with no trump suit.</source>
        <translation>亮一对王，这一局就打无主。</translation>
    </message>
    <message>
        <source>A pair of jokers overcalls any suit.</source>
        <translation>一对王可以反任何花色。</translation>
    </message>
    <message>
        <source>A team cannot jump over such a level, and leaves it only by winning there as defenders.</source>
        <translation>必打的级数不能跳过，只有坐庄打这一级并获胜，才能继续往上升。</translation>
    </message>
    <message>
        <source>A throw cashes several unbeatable cards of a suit in one trick.</source>
        <translation>甩牌可以在一墩里打出一门花色的好几张大牌。</translation>
    </message>
    <message>
        <source>A throw fails if another hand can beat a part of it.</source>
        <translation>只要有一组能被别人压住，甩牌就失败。</translation>
    </message>
    <message>
        <source>A two is the lowest card of its suit.</source>
        <translation>2是各门花色里最小的牌。</translation>
    </message>
    <message>
        <source>After a failed throw</source>
        <translation>甩牌失败之后</translation>
    </message>
    <message>
        <source>All pairs of the trump rank are equal.</source>
        <translation>各花色的级牌对子一样大。</translation>
    </message>
    <message>
        <source>Any level can be jumped over.</source>
        <translation>任何一级都可以跳过。</translation>
    </message>
    <message>
        <source>Any pairs of the suit will do.</source>
        <translation>跟这门花色的任意对子即可。</translation>
    </message>
    <message>
        <source>At level J, an attacker wins the last trick with a jack.</source>
        <translation>指打J时，闲家用J赢下最后一墩。</translation>
    </message>
    <message>
        <source>Attackers who win the last trick score the buried points this many times.</source>
        <translation>闲家赢下最后一墩时，底牌里的分要乘以这个倍数。</translation>
    </message>
    <message>
        <source>Both teams start at level {rank}.</source>
        <translation>两队都从{rank}打起。</translation>
    </message>
    <message>
        <source>Declaring with jokers</source>
        <translation>用王亮主</translation>
    </message>
    <message>
        <source>Either pair of jokers is final.</source>
        <translation>一对大王或一对小王亮出后，都不能再反。</translation>
    </message>
    <message>
        <source>Every two is a trump, just below the trump rank.</source>
        <translation>所有的2都是主牌，仅次于级牌。</translation>
    </message>
    <message>
        <source>Following a tractor</source>
        <translation>跟拖拉机</translation>
    </message>
    <message>
        <source>If nobody declares</source>
        <translation>无人亮主时</translation>
    </message>
    <message>
        <source>It costs no points.</source>
        <translation>不罚分。</translation>
    </message>
    <message>
        <source>It decides how many trumps a round without a trump suit has.</source>
        <translation>关系到打无主时一共有多少张主牌。</translation>
    </message>
    <message>
        <source>It decides whether one pair can overcall another.</source>
        <translation>对子能不能反对子？</translation>
    </message>
    <message>
        <source>It decides whether you may change your mind about the trump suit.</source>
        <translation>亮主之后，能不能改亮别的？</translation>
    </message>
    <message>
        <source>It decides which pairs you must give up when a tractor is led.</source>
        <translation>别人出拖拉机时，必须跟哪些对子？</translation>
    </message>
    <message>
        <source>It doubles with each card in the last lead&apos;s longest component.</source>
        <translation>按最后一墩首出的最长一组，每张翻一番：单张2倍，对子4倍，两连对16倍。</translation>
    </message>
    <message>
        <source>It matters when both pairs of jokers want to declare.</source>
        <translation>一对大王和一对小王都想亮主时，就看这一条。</translation>
    </message>
    <message>
        <source>Its cards are equal trumps, just below the black joker.</source>
        <translation>级牌都是主牌，彼此一样大，仅次于小王。</translation>
    </message>
    <message>
        <source>Its cards are ordinary ones, and only the jokers are trumps.</source>
        <translation>级牌只是普通的牌，只有大小王是主牌。</translation>
    </message>
    <message>
        <source>Jokers cannot be declared.</source>
        <translation>不能用王亮主。</translation>
    </message>
    <message>
        <source>Levels that must be defended</source>
        <translation>必打的级数</translation>
    </message>
    <message>
        <source>Many tables make every two a trump, at any level.</source>
        <translation>很多地方不论打几，2都算主牌。</translation>
    </message>
    <message>
        <source>Nobody has to beat the forced lead.</source>
        <translation>甩错后强制出的小牌，别人可以不压。</translation>
    </message>
    <message>
        <source>Once a pair has overcalled your card, it is too late.</source>
        <translation>亮的单张被对子反了之后，就不能再补。</translation>
    </message>
    <message>
        <source>One level for every 20 points.</source>
        <translation>每20分一级。</translation>
    </message>
    <message>
        <source>One level for every 40 points.</source>
        <translation>每40分一级。</translation>
    </message>
    <message>
        <source>Overcalling yourself</source>
        <translation>自反</translation>
    </message>
    <message>
        <source>Pairs of different suits</source>
        <translation>不同花色的对子</translation>
    </message>
    <message>
        <source>Permanent twos</source>
        <translation>2为常主</translation>
    </message>
    <message>
        <source>Points for each level</source>
        <translation>每级的分数</translation>
    </message>
    <message>
        <source>Red jokers against black</source>
        <translation>大王反小王</translation>
    </message>
    <message>
        <source>Reinforcing late</source>
        <translation>被反后补对</translation>
    </message>
    <message>
        <source>Showing your card&apos;s pair wins the declaration back from another pair.</source>
        <translation>把自己亮过的单张补成一对，就能从别人的对子手里把主夺回来。</translation>
    </message>
    <message>
        <source>Smaller steps make every point count, and the match shorter.</source>
        <translation>每级的分数越少，每一分就越要紧，比赛也越短。</translation>
    </message>
    <message>
        <source>Start higher for a shorter match.</source>
        <translation>起始级数越高，比赛越短。</translation>
    </message>
    <message>
        <source>Starting level</source>
        <translation>起始级数</translation>
    </message>
    <message>
        <source>Taking over the talon</source>
        <translation>炒地皮</translation>
    </message>
    <message>
        <source>The cards are dealt again, with the same starter.</source>
        <translation>重新发牌，庄家不变。</translation>
    </message>
    <message>
        <source>The cost of a failed throw</source>
        <translation>甩牌失败的罚分</translation>
    </message>
    <message>
        <source>The defenders fall back to the starting level.</source>
        <translation>庄家方降回起始级数。</translation>
    </message>
    <message>
        <source>The first player who can beat the forced lead in its suit must do so.</source>
        <translation>甩错后强制出的小牌，第一个能用同花色压住的人必须压。</translation>
    </message>
    <message>
        <source>The first round is always dealt again; this is for the later ones.</source>
        <translation>第一局总是重新发牌，这一条只管以后各局。</translation>
    </message>
    <message>
        <source>The jack drop</source>
        <translation>J到底</translation>
    </message>
    <message>
        <source>The jack drop needs a round at level J. Under Levels, start the match at J or lower.</source>
        <translation>J到底要打到J才用得上。请在“级数”里把起始级数改为J或更低。</translation>
    </message>
    <message>
        <source>The red jokers overcall the black ones.</source>
        <translation>一对大王可以反一对小王。</translation>
    </message>
    <message>
        <source>The round is played with no trump suit.</source>
        <translation>这一局打无主。</translation>
    </message>
    <message>
        <source>The ruff whose longest component is higher wins.</source>
        <translation>比最长的那一组，大的赢。</translation>
    </message>
    <message>
        <source>The ruff with the highest pair wins.</source>
        <translation>比最大的对子，大的赢。</translation>
    </message>
    <message>
        <source>The starter&apos;s burial is final.</source>
        <translation>庄家埋底之后，不能再反。</translation>
    </message>
    <message>
        <source>The talon is turned up until a card of the trump rank names the suit.</source>
        <translation>逐张翻开底牌，由翻到的第一张级牌定主。</translation>
    </message>
    <message>
        <source>The talon&apos;s first card names the suit; a joker means no trump suit.</source>
        <translation>由第一张底牌定主；如果是王，就打无主。</translation>
    </message>
    <message>
        <source>The talon&apos;s multiplier</source>
        <translation>抠底倍数</translation>
    </message>
    <message>
        <source>The thrower must then lead the part that can be beaten.</source>
        <translation>甩错的人必须出能被压住的那一组（强制出小）。</translation>
    </message>
    <message>
        <source>The trump rank when there is no trump suit</source>
        <translation>无主时的级牌</translation>
    </message>
    <message>
        <source>The trump suit and the talon can still change hands after a burial. Most tables that allow it also rank pairs by suit: see Declaring.</source>
        <translation>埋底之后，别人仍可以反主并拿走底牌。这样玩时，对子一般还要按花色分大小，请在“亮主”里设置。</translation>
    </message>
    <message>
        <source>The trump suit&apos;s jack sends the defenders back to the starting level, and any other jack to level 6.</source>
        <translation>用主花色的J，庄家方降回起始级数；用其他的J，降到6。</translation>
    </message>
    <message>
        <source>These must be won as defenders: {ranks}.</source>
        <translation>必须坐庄打赢的级数：{ranks}。</translation>
    </message>
    <message>
        <source>They gain one more level, so 80 points already earn one.</source>
        <translation>上台即升级：闲家多升1级，得80分就能升1级。</translation>
    </message>
    <message>
        <source>They rank by suit, from the weakest: diamonds, clubs, hearts, spades.</source>
        <translation>按花色比大小，从小到大是：方块、梅花、红桃、黑桃。</translation>
    </message>
    <message>
        <source>They take over at 80 points, but need more to go up a level.</source>
        <translation>闲家得80分就上台，但要得更多分才能升级。</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>甩牌</translation>
    </message>
    <message>
        <source>Twice the number of cards in the last lead&apos;s longest component.</source>
        <translation>最后一墩首出的最长一组的张数乘以2：单张2倍，对子4倍，两连对8倍。</translation>
    </message>
    <message>
        <source>Twice the number of cards in the last lead.</source>
        <translation>最后一墩首出的总张数乘以2，甩牌时每张都算。</translation>
    </message>
    <message>
        <source>Two players trump the same throw, and only one can win.</source>
        <translation>两家毙同一手甩牌，只有一家能赢。</translation>
    </message>
    <message>
        <source>Two ruffs of one throw</source>
        <translation>两家都毙甩牌时</translation>
    </message>
    <message>
        <source>When the attackers win</source>
        <translation>闲家获胜时</translation>
    </message>
    <message>
        <source>Whoever shows a stronger pair takes the buried cards and buries again.</source>
        <translation>谁亮出更大的对子，谁就拿起底牌重新埋。</translation>
    </message>
    <message>
        <source>Winning attackers always become the next defenders.</source>
        <translation>闲家获胜后，下一局总是由他们坐庄。</translation>
    </message>
    <message>
        <source>Without house rules: {rule}</source>
        <translation>原规则：{rule}</translation>
    </message>
    <message>
        <source>You may lead only a single, a pair or a tractor.</source>
        <translation>首出只能是单张、对子或拖拉机。</translation>
    </message>
    <message>
        <source>You may lead several components of one suit together.</source>
        <translation>同一门花色的几组牌可以一起出。</translation>
    </message>
    <message>
        <source>You may only turn your single card into its pair.</source>
        <translation>只能把自己亮的单张加成一对来自保。</translation>
    </message>
    <message>
        <source>You may overcall yourself with anything stronger.</source>
        <translation>可以用任何更大的牌反自己亮的主。</translation>
    </message>
    <message>
        <source>You must play the longest tractors you can, inside a throw too.</source>
        <translation>必须尽量跟最长的拖拉机，甩牌里的拖拉机也一样。</translation>
    </message>
    <message>
        <source>You owe a tractor only to a lone tractor, and only if yours is as long.</source>
        <translation>只有首出恰好是一个拖拉机，而你又有同样长的拖拉机时，才必须跟。</translation>
    </message>
    <message>
        <source>You showed one card, were overcalled, and now hold its twin.</source>
        <translation>指你亮了单张，被人反了，后来又摸到同样的一张。</translation>
    </message>
    <message>
        <source>{preset} differs: {rule}</source>
        <translation>“{preset}”规则下：{rule}</translation>
    </message>
</context>
<context>
    <name>Overcall</name>
    <message>
        <source>Pass</source>
        <comment>Leave the buried cards alone</comment>
        <translation>不炒</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>Peek</name>
    <message>
        <source>These cards were turned up.</source>
        <translation>这些是翻开的底牌。</translation>
    </message>
    <message>
        <source>You buried these cards, but the talon has changed hands since.</source>
        <translation>这些是你埋过的牌，但底牌后来被炒走了。</translation>
    </message>
    <message>
        <source>You buried these cards.</source>
        <translation>这些是你埋的底牌。</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Back to the review</source>
        <translation>返回复盘</translation>
    </message>
    <message>
        <source>Better than in the match</source>
        <translation>比实战打得好</translation>
    </message>
    <message>
        <source>In the match</source>
        <translation>实战</translation>
    </message>
    <message>
        <source>Nobody declared, so this deal is not played</source>
        <translation>无人亮主，这一局不打了</translation>
    </message>
    <message>
        <source>Nothing here counts, and your match waits as you left it.</source>
        <translation>练习不计成绩，你的比赛会原样保留。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>The other team takes over as the defenders.</source>
        <translation>对方上台。</translation>
    </message>
    <message numerus="yes">
        <source>The other team wins by %n level(s).</source>
        <translation>
            <numerusform>对方获胜，升%n级。</numerusform>
        </translation>
    </message>
    <message>
        <source>The practice is over</source>
        <translation>练习结束</translation>
    </message>
    <message>
        <source>The same result as in the match</source>
        <translation>和实战结果相同</translation>
    </message>
    <message>
        <source>This time</source>
        <translation>这一次</translation>
    </message>
    <message>
        <source>Worse than in the match</source>
        <translation>不如实战</translation>
    </message>
    <message>
        <source>Your team takes over as the defenders.</source>
        <translation>我方上台。</translation>
    </message>
    <message numerus="yes">
        <source>Your team wins by %n level(s).</source>
        <translation>
            <numerusform>我方获胜，升%n级。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Cost each time that it arises</source>
        <translation>每次遇到时的损失</translation>
    </message>
    <message>
        <source>Decisions made with a hint, or with the tutor on, do not count.</source>
        <translation>用了提示或开着失误提醒时打的牌不算。</translation>
    </message>
    <message>
        <source>Each bar is what the theme costs you, on average, when it comes up.</source>
        <translation>横条表示每遇到一次平均损失多少。</translation>
    </message>
    <message>
        <source>Finish a round, and it starts here.</source>
        <translation>打完一局，这里就会显示。</translation>
    </message>
    <message numerus="yes">
        <source>From %n round(s)</source>
        <translation>
            <numerusform>根据%n局估算</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentler opponents would suit you for now.</source>
        <translation>目前弱一些的对手更适合你。</translation>
    </message>
    <message>
        <source>It appears once one of your rounds has been analysed.</source>
        <translation>分析过你打的一局之后就会显示。</translation>
    </message>
    <message>
        <source>It follows your decisions, not your cards</source>
        <translation>只看决策，不看牌运</translation>
    </message>
    <message>
        <source>It is too early to be sure.</source>
        <translation>现在下结论还早。</translation>
    </message>
    <message>
        <source>It is too early to see a trend.</source>
        <translation>现在还看不出趋势。</translation>
    </message>
    <message>
        <source>Keep playing, and your trend will show here.</source>
        <translation>继续打下去，这里就会显示你的趋势。</translation>
    </message>
    <message>
        <source>Learning the game</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Likely between {low} and {high}</source>
        <translation>很可能在{low}到{high}之间</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>可能的范围</translation>
    </message>
    <message>
        <source>New match: {opponents}</source>
        <translation>新比赛：对阵{opponents}</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>去练习</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>实力</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>定级中</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>实力分</translation>
    </message>
    <message>
        <source>See an example</source>
        <translation>看一例</translation>
    </message>
    <message>
        <source>The coach sorts your errors by theme. The three that cost you most will appear here, with drills to mend them.</source>
        <translation>教练会按专题整理你的失误。损失最大的三个专题会显示在这里，并配有相应的习题。</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>该练什么</translation>
    </message>
    <message numerus="yes">
        <source>Wrong in {errors} of %n decision(s), costing {levels} levels</source>
        <translation>
            <numerusform>%n次决策中错了{errors}次，损失{levels}级</numerusform>
        </translation>
    </message>
    <message>
        <source>You are getting better.</source>
        <translation>你在进步。</translation>
    </message>
    <message>
        <source>You are holding steady.</source>
        <translation>你的水平保持稳定。</translation>
    </message>
    <message>
        <source>You are ready for stronger opponents.</source>
        <translation>你可以挑战更强的对手了。</translation>
    </message>
    <message>
        <source>You have no rating yet.</source>
        <translation>你还没有实力分。</translation>
    </message>
    <message>
        <source>Your play has gained about {points} points since {date}.</source>
        <translation>自{date}以来，你的实力分提高了约{points}分。</translation>
    </message>
    <message>
        <source>Your play has lost about {points} points since {date}.</source>
        <translation>自{date}以来，你的实力分下降了约{points}分。</translation>
    </message>
    <message>
        <source>Your play has slipped.</source>
        <translation>你的水平有所下滑。</translation>
    </message>
    <message>
        <source>Your play is down about {points} points since {date}, but that could be chance.</source>
        <translation>自{date}以来，你的实力分下降了约{points}分，但也可能只是正常波动。</translation>
    </message>
    <message>
        <source>Your play is up about {points} points since {date}, but that could be chance.</source>
        <translation>自{date}以来，你的实力分提高了约{points}分，但也可能只是正常波动。</translation>
    </message>
    <message>
        <source>Your play shows no clear change since {date}.</source>
        <translation>自{date}以来，你的水平没有明显变化。</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>你的实力分</translation>
    </message>
    <message numerus="yes">
        <source>Your rating settles after %n more round(s).</source>
        <translation>
            <numerusform>再打%n局，你的实力分就会稳定下来。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rating will climb through these bands as you improve.</source>
        <translation>随着你的进步，实力分会逐档上升。</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Back to the game</source>
        <translation>返回牌局</translation>
    </message>
    <message>
        <source>Bury ({chosen} of {needed})</source>
        <translation>埋底（{chosen}/{needed}）</translation>
    </message>
    <message>
        <source>Choose eight cards to bury. The talon&apos;s are marked with a plus.</source>
        <translation>请选8张牌埋底。带加号的是刚拿到的底牌。</translation>
    </message>
    <message>
        <source>Deal on</source>
        <translation>继续发牌</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>亮主</translation>
    </message>
    <message numerus="yes">
        <source>Follow suit with %n card(s), including a tractor.</source>
        <translation>
            <numerusform>请跟%n张同花色的牌，其中要有拖拉机。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow suit with {size} cards, including %n pair(s).</source>
        <translation>
            <numerusform>请跟{size}张同花色的牌，其中要有%n对。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n club(s).</source>
        <translation>
            <numerusform>请跟%n张梅花。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n diamond(s).</source>
        <translation>
            <numerusform>请跟%n张方块。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n heart(s).</source>
        <translation>
            <numerusform>请跟%n张红桃。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n spade(s).</source>
        <translation>
            <numerusform>请跟%n张黑桃。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n trump(s).</source>
        <translation>
            <numerusform>请跟%n张主牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow with a pair of clubs.</source>
        <translation>请跟一对梅花。</translation>
    </message>
    <message>
        <source>Follow with a pair of diamonds.</source>
        <translation>请跟一对方块。</translation>
    </message>
    <message>
        <source>Follow with a pair of hearts.</source>
        <translation>请跟一对红桃。</translation>
    </message>
    <message>
        <source>Follow with a pair of spades.</source>
        <translation>请跟一对黑桃。</translation>
    </message>
    <message>
        <source>Follow with a pair of trumps.</source>
        <translation>请跟一对主牌。</translation>
    </message>
    <message numerus="yes">
        <source>If this throw can be beaten, it costs up to %n point(s).</source>
        <translation>
            <numerusform>甩牌失败的话，最多罚%n分。</numerusform>
        </translation>
    </message>
    <message>
        <source>If this throw can be beaten, you must lead a beatable part.</source>
        <translation>甩牌失败的话，只能出其中不够大的那一组。</translation>
    </message>
    <message>
        <source>Last call: declare with a lit button, or pass.</source>
        <translation>最后机会：按亮起的按钮亮主，或者过。</translation>
    </message>
    <message>
        <source>Not a pair: only identical cards make one.</source>
        <translation>这不是对子：两张完全相同的牌才算对子。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>不亮</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>出牌</translation>
    </message>
    <message numerus="yes">
        <source>Play %n card(s)</source>
        <translation>
            <numerusform>出%n张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Play ({chosen} of {needed})</source>
        <translation>出牌（{chosen}/{needed}）</translation>
    </message>
    <message numerus="yes">
        <source>Play all you have of the suit led, and fill up to %n card(s).</source>
        <translation>
            <numerusform>把首出的花色全部跟出，再垫牌凑足%n张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play pair</source>
        <translation>出对子</translation>
    </message>
    <message>
        <source>Play single</source>
        <translation>出单张</translation>
    </message>
    <message>
        <source>Play tractor</source>
        <translation>出拖拉机</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>取消托管</translation>
    </message>
    <message>
        <source>Take over the talon with a lit button, or pass.</source>
        <translation>按亮起的按钮炒底，或者过。</translation>
    </message>
    <message>
        <source>Take the talon</source>
        <translation>炒底</translation>
    </message>
    <message>
        <source>The computer is playing for you.</source>
        <translation>托管中，电脑正在替你出牌。</translation>
    </message>
    <message>
        <source>The deal waits. Declare, or press Esc to go on.</source>
        <translation>发牌已暂停。请亮主，或按Esc继续。</translation>
    </message>
    <message>
        <source>The throw failed, and you must beat its lead.</source>
        <translation>甩牌失败，你必须压这手牌。</translation>
    </message>
    <message>
        <source>This throw is safe: nobody has higher cards of its suit.</source>
        <translation>这手牌稳甩：这门花色里没人有更大的牌。</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>甩牌</translation>
    </message>
    <message>
        <source>Throw (risks {points})</source>
        <translation>甩牌（可能罚{points}分）</translation>
    </message>
    <message>
        <source>To declare you need a card of rank {rank}.</source>
        <translation>摸到{rank}才能亮主。</translation>
    </message>
    <message numerus="yes">
        <source>You cannot follow suit: play any %n card(s).</source>
        <translation>
            <numerusform>你没有这门花色，可以任意出%n张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>You may declare with a lit button.</source>
        <translation>按亮起的按钮就能亮主。</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>该你先出。</translation>
    </message>
    <message numerus="yes">
        <source>{chosen} of {needed} chosen, holding %n point(s).</source>
        <translation>
            <numerusform>已选{chosen}/{needed}张，共%n分。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is burying eight cards.</source>
        <translation>{name}正在埋底。</translation>
    </message>
    <message>
        <source>{name} is to play.</source>
        <translation>轮到{name}出牌。</translation>
    </message>
    <message>
        <source>{name} may take over the talon.</source>
        <translation>等{name}决定炒不炒底。</translation>
    </message>
</context>
<context>
    <name>Quitting</name>
    <message>
        <source>An import or export is still running.</source>
        <translation>导入或导出还在进行。</translation>
    </message>
    <message>
        <source>Export the match…</source>
        <translation>导出比赛…</translation>
    </message>
    <message>
        <source>If you quit now, the play that could not be saved is lost.</source>
        <translation>现在退出的话，没能保存的进度会丢失。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>Quit when it is done</source>
        <translation>完成后退出</translation>
    </message>
    <message>
        <source>Stop it and quit</source>
        <translation>停止并退出</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Another choice would do about as well.</source>
        <translation>换一种选择，结果也差不多。</translation>
    </message>
    <message>
        <source>Burying {cards} breaks up your pair, {kept}.</source>
        <translation>埋{cards}就把{kept}拆开了。</translation>
    </message>
    <message>
        <source>Burying {cards} instead lets you keep {kept}.</source>
        <translation>改埋{cards}，就能留下{kept}。</translation>
    </message>
    <message>
        <source>Burying {cards} instead of {other} leaves you with no {suit}.</source>
        <translation>不埋{other}，改埋{cards}，就能把{suit}埋光。</translation>
    </message>
    <message>
        <source>Burying {cards} rather than {other} leaves you with fewer {suit}: {amount} instead of {count}.</source>
        <translation>埋{other}，{suit}还剩{count}张；改埋{cards}，就只剩{amount}张。</translation>
    </message>
    <message numerus="yes">
        <source>By winning the last trick the Attackers score the talon: %n point(s) on average after {cards}, and {count} after {other}.</source>
        <translation>
            <numerusform>闲家赢下最后一墩就能抠底：出{cards}，闲家平均抠到%n分；出{other}则是{count}分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Either way, the round is as good as lost.</source>
        <translation>不管出哪一手，这一局都算是输定了。</translation>
    </message>
    <message>
        <source>Either way, the round is as good as won.</source>
        <translation>不管出哪一手，这一局都算是赢定了。</translation>
    </message>
    <message>
        <source>If nobody declares, the talon decides the trump suit for you.</source>
        <translation>如果没人亮主，主花色就由不得你，要看底牌了。</translation>
    </message>
    <message>
        <source>If the Attackers win it, they score any buried points, at least twice over.</source>
        <translation>最后一墩要是被闲家赢走，底牌里的分至少按两倍算给闲家。</translation>
    </message>
    <message numerus="yes">
        <source>If the Attackers win it, they score the %n point(s) that you buried, at least twice over.</source>
        <translation>
            <numerusform>最后一墩要是被闲家赢走，你埋的%n分至少按两倍算给闲家。</numerusform>
        </translation>
    </message>
    <message>
        <source>If you bury {cards}, the Attackers win the last trick, and with it the talon&apos;s points, {often}.</source>
        <translation>埋{cards}的话，闲家{often}抠底得分。</translation>
    </message>
    <message>
        <source>If you keep {kept} back, the pair may take over the talon after the burial.</source>
        <translation>留着{kept}不亮，等埋底之后还可能用它炒底。</translation>
    </message>
    <message>
        <source>If you keep {kept}, it wins you a later trick {often}.</source>
        <translation>留着{kept}，后面{often}靠它赢一墩。</translation>
    </message>
    <message>
        <source>If you keep {kept}, the other team captures it later {often}.</source>
        <translation>留着{kept}，后面{often}被对方抓走。</translation>
    </message>
    <message>
        <source>If you keep {kept}, they win a later trick together {often}.</source>
        <translation>留着{kept}，后面{often}靠它们一起出赢一墩。</translation>
    </message>
    <message>
        <source>If you keep {kept}, your team collects it in a later trick {often}.</source>
        <translation>留着{kept}，这些分后面{often}落到我方手里。</translation>
    </message>
    <message>
        <source>If you play {cards}, your partner takes the trick by a ruff {often}.</source>
        <translation>你出{cards}，对家{often}把这一墩毙走。</translation>
    </message>
    <message>
        <source>In the first round, the team whose declaration stands gets the talon and the first lead.</source>
        <translation>第一局里，哪队亮的主最终算数，哪队就拿底牌、先出牌。</translation>
    </message>
    <message>
        <source>It also changes the trumps that the other team buried for.</source>
        <translation>对方是按现在的主埋的底，换主还能打乱他们的安排。</translation>
    </message>
    <message numerus="yes">
        <source>Its penalty costs your team %n point(s) on average.</source>
        <translation>
            <numerusform>甩错要罚分，平均下来我方要被罚%n分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept for later and played whole, {kept} would win you a trick {often}, but {spent} would do so {otherwise}.</source>
        <translation>留着{kept}，后面{often}不拆开就赢一墩；留着{spent}则{otherwise:only}。</translation>
    </message>
    <message>
        <source>Kept for later, {kept} would win you a trick {often}, but {spent} would do so {otherwise}.</source>
        <translation>留着{kept}，后面{often}靠它赢一墩；留着{spent}则{otherwise:only}。</translation>
    </message>
    <message>
        <source>Leading {cards} makes everyone who has trumps spend some.</source>
        <translation>出{cards}吊主，有主牌的人都得跟。</translation>
    </message>
    <message>
        <source>Nobody can beat {cards} in its own suit.</source>
        <translation>这门花色里没人大得过{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>On average the other team&apos;s later ruffs take %n point(s) after {cards}, and {count} after {other}.</source>
        <translation>
            <numerusform>出{cards}，对方后面平均能毙走%n分；出{other}则是{count}分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average this trick gives the other team %n point(s) with {cards}, and {count} with {other}.</source>
        <translation>
            <numerusform>出{cards}，对方这一墩平均拿走%n分；出{other}则是{count}分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average you win %n point(s) in later tricks if you play {cards} now, and {count} if you play {other}.</source>
        <translation>
            <numerusform>现在出{cards}，你后面平均能收下%n分；出{other}则是{count}分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average you win %n point(s) in tricks if you bury {cards}, and {count} if you bury {other}.</source>
        <translation>
            <numerusform>埋{cards}，你这一局平均能收下%n分；埋{other}则是{count}分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average your team collects %n point(s) from this trick with {cards}, and {count} with {other}.</source>
        <translation>
            <numerusform>出{cards}，我方这一墩平均收下%n分；出{other}则是{count}分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a play of the same shape can beat {cards}.</source>
        <translation>要压住{cards}，得有相同的牌型才行。</translation>
    </message>
    <message>
        <source>Over the rest of the round {cards} does better than {other}, but for no one simple reason.</source>
        <translation>从整局来看，出{cards}比出{other}好，但原因不是一句话能说清的。</translation>
    </message>
    <message>
        <source>Overcalling gives you the buried cards, and lets you bury your weakest.</source>
        <translation>炒底能拿到底牌，还能把自己最差的牌埋掉。</translation>
    </message>
    <message>
        <source>Overcalling takes away the trumps that the other team chose for itself.</source>
        <translation>反主能换掉对方给自己选的主。</translation>
    </message>
    <message>
        <source>Overcalling would take away the trumps that your partner chose.</source>
        <translation>反主会换掉对家选的主。</translation>
    </message>
    <message>
        <source>Played now, {cards} would win you a trick {often}; kept for later, {otherwise}.</source>
        <translation>现在出{cards}，{often}赢下这一墩；留到后面再出，则{otherwise}赢。</translation>
    </message>
    <message>
        <source>Played now, {cards} would win you a trick {often}; later, they would win one together {otherwise}.</source>
        <translation>现在出{cards}，{often}赢下这一墩；留到后面，则{otherwise}一起出赢一墩。</translation>
    </message>
    <message>
        <source>Playing {cards} breaks up your pair, {kept}; {other} leaves it whole.</source>
        <translation>出{cards}要拆开{kept}，出{other}就不用拆对。</translation>
    </message>
    <message>
        <source>Playing {cards} does about as well as playing {other}.</source>
        <translation>出{cards}和出{other}差别不大。</translation>
    </message>
    <message>
        <source>Playing {cards} leaves you with fewer {suit}: {amount} instead of {count}.</source>
        <translation>出{cards}，{suit}就只剩{amount}张，否则还有{count}张。</translation>
    </message>
    <message>
        <source>Playing {cards} leaves you with no {suit}.</source>
        <translation>出了{cards}，你的{suit}就打光了。</translation>
    </message>
    <message numerus="yes">
        <source>Playing {cards} puts %n point(s) into the trick, and {other} only {count}.</source>
        <translation>
            <numerusform>出{cards}带%n分，出{other}只带{count}分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing {cards} puts %n point(s) into the trick, while {other} puts in none.</source>
        <translation>
            <numerusform>出{cards}带%n分，出{other}不带分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing {cards} saves {kept} for later.</source>
        <translation>出{cards}，就能把{kept}留到后面。</translation>
    </message>
    <message>
        <source>Showing the pair makes your choice much harder to overcall.</source>
        <translation>亮成一对，别人就很难再反了。</translation>
    </message>
    <message>
        <source>Showing the pair shuts out the pairs of the weaker suits.</source>
        <translation>亮成一对，花色更小的对子就反不了了。</translation>
    </message>
    <message numerus="yes">
        <source>The Attackers have %n point(s).</source>
        <translation>
            <numerusform>闲家已得%n分。</numerusform>
        </translation>
    </message>
    <message>
        <source>The Attackers win the last trick with a jack, which sends the Defenders down, {often} after {cards} but {otherwise} after {other}.</source>
        <translation>出{cards}，闲家{often}用J赢下最后一墩，把庄家方勾下去；出{other}则{otherwise:only}。</translation>
    </message>
    <message>
        <source>The Attackers&apos; score stands at {amount}.</source>
        <translation>闲家目前是{amount}分。</translation>
    </message>
    <message>
        <source>The better choice gains over the whole round, but for no one simple reason.</source>
        <translation>从整局来看，推荐的选择更好，但原因不是一句话能说清的。</translation>
    </message>
    <message>
        <source>The coach sees no other choice that is worth weighing.</source>
        <translation>教练看不出还有别的值得考虑的打法。</translation>
    </message>
    <message numerus="yes">
        <source>The gain outweighs the %n extra point(s) that {cards} puts into this trick.</source>
        <translation>
            <numerusform>出{cards}，这一墩虽然可能多送%n分，但还是划算。</numerusform>
        </translation>
    </message>
    <message>
        <source>The other cards are the same in both plays.</source>
        <translation>两种出法的其余牌相同。</translation>
    </message>
    <message>
        <source>The rules leave you no other choice.</source>
        <translation>按规则，你只有这一种出法。</translation>
    </message>
    <message>
        <source>The throw of {cards} fails {often}, because someone can beat a part of it.</source>
        <translation>甩{cards}，{often}因为其中一组不够大而甩错。</translation>
    </message>
    <message>
        <source>They reach {amount}, which changes the result, {often} after {cards} but {otherwise} after {other}.</source>
        <comment>They are the Attackers</comment>
        <translation>{amount}分是道坎：出{cards}，闲家{often}拿够；出{other}则{otherwise:only}。</translation>
    </message>
    <message>
        <source>This supposes that nobody takes over the talon.</source>
        <translation>以上假定没人再炒底。</translation>
    </message>
    <message numerus="yes">
        <source>This trick already holds %n point(s).</source>
        <translation>
            <numerusform>这一墩里已经有%n分。</numerusform>
        </translation>
    </message>
    <message>
        <source>This trick goes to the other team {often} with either play.</source>
        <translation>不管出哪一手，这一墩{often}被对方赢走。</translation>
    </message>
    <message>
        <source>This trick holds no points so far.</source>
        <translation>这一墩里目前还没有分。</translation>
    </message>
    <message>
        <source>This trick is sure to go to the other team with either play.</source>
        <translation>不管出哪一手，这一墩都肯定被对方赢走。</translation>
    </message>
    <message>
        <source>Why is this better than {cards}?</source>
        <translation>为什么比出{cards}好？</translation>
    </message>
    <message>
        <source>Winning lets you lead {kept}, which nobody can beat in its own suit.</source>
        <translation>赢下这一墩，你就能接着出{kept}，这门花色里没人大得过。</translation>
    </message>
    <message>
        <source>With no trump suit, you hold {amount} of the {count} trumps.</source>
        <translation>打无主的话，{count}张主牌里你有{amount}张。</translation>
    </message>
    <message numerus="yes">
        <source>With {cards} the talon holds %n point(s), and with {other} none.</source>
        <translation>
            <numerusform>埋{cards}，底牌里有%n分；埋{other}则没有分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {cards} the talon holds %n point(s), and with {other} only {count}.</source>
        <translation>
            <numerusform>埋{cards}，底牌里有%n分；埋{other}只有{count}分。</numerusform>
        </translation>
    </message>
    <message>
        <source>With {cards}, the other team takes this trick by a ruff {often}.</source>
        <translation>出{cards}，这一墩{often}被对方毙走。</translation>
    </message>
    <message>
        <source>With {cards}, this trick goes to the other team {often}.</source>
        <translation>出{cards}，这一墩{often}被对方赢走。</translation>
    </message>
    <message>
        <source>With {cards}, this trick is sure to go to the other team.</source>
        <translation>出{cards}，这一墩肯定被对方赢走。</translation>
    </message>
    <message>
        <source>With {cards}, your team is sure to win this trick.</source>
        <translation>出{cards}，这一墩我方稳赢。</translation>
    </message>
    <message>
        <source>With {cards}, your team wins this trick {often}.</source>
        <translation>出{cards}，我方{often}赢下这一墩。</translation>
    </message>
    <message>
        <source>With {suit} as trumps, you hold {amount} of the {count} trumps.</source>
        <translation>以{suit}为主的话，{count}张主牌里你有{amount}张。</translation>
    </message>
    <message>
        <source>You can lead {cards} all at once: this throw cannot fail.</source>
        <translation>{cards}可以一起甩出去，肯定甩得成。</translation>
    </message>
    <message>
        <source>You can try {cards} all at once: this throw stands {often}.</source>
        <translation>可以试着把{cards}一起甩出去，{often}甩成。</translation>
    </message>
    <message numerus="yes">
        <source>You have %n card(s) still to draw, so you can wait and see which suit grows long.</source>
        <translation>
            <numerusform>你还有%n张牌没摸，可以等等看哪门花色更长。</numerusform>
        </translation>
    </message>
    <message>
        <source>You then get to ruff a trick of {suit} and win it {often}, instead of {otherwise}.</source>
        <translation>这样，你后面{often}毙到一墩{suit}，否则{otherwise:only}。</translation>
    </message>
    <message>
        <source>You win this trick yourself, and so lead the next, {often} with {cards} but {otherwise} with {other}.</source>
        <translation>出{cards}，你{often}自己上手，拿到出牌权；出{other}则{otherwise:only}。</translation>
    </message>
    <message>
        <source>Your partner has buried to suit the trumps as they stand.</source>
        <translation>对家是按现在的主埋的底。</translation>
    </message>
    <message>
        <source>Your partner has no {suit}, and takes the trick by a ruff {often} if you play {cards}.</source>
        <translation>对家没有{suit}了，你出{cards}，对家{often}把这一墩毙走。</translation>
    </message>
    <message>
        <source>Your partner wins this trick, and so leads the next, {often} with {cards} but {otherwise} with {other}.</source>
        <translation>出{cards}，对家{often}上手，拿到出牌权；出{other}则{otherwise:only}。</translation>
    </message>
    <message>
        <source>Your team is sure to win this trick with either play.</source>
        <translation>不管出哪一手，这一墩我方都稳赢。</translation>
    </message>
    <message>
        <source>Your team wins the last trick {often} after {cards}, but {otherwise} after {other}.</source>
        <translation>出{cards}，我方{often}赢下最后一墩；出{other}则{otherwise:only}。</translation>
    </message>
    <message>
        <source>Your team wins this trick {often} with either play.</source>
        <translation>不管出哪一手，我方{often}赢下这一墩。</translation>
    </message>
    <message>
        <source>Your team wins this trick {often} with {cards}, but {otherwise} with {other}.</source>
        <translation>出{cards}，我方{often}赢下这一墩；出{other}则{otherwise:only}。</translation>
    </message>
    <message numerus="yes">
        <source>Your team&apos;s later ruffs then take %n point(s) on average, instead of {count}.</source>
        <translation>
            <numerusform>这样，我方后面平均能毙到%n分，否则是{count}分。</numerusform>
        </translation>
    </message>
    <message>
        <source>almost every time</source>
        <comment>How often something happens</comment>
        <translation>几乎一定会</translation>
    </message>
    <message>
        <source>clubs</source>
        <comment>Within a sentence</comment>
        <translation>梅花</translation>
    </message>
    <message>
        <source>diamonds</source>
        <comment>Within a sentence</comment>
        <translation>方块</translation>
    </message>
    <message>
        <source>hardly ever</source>
        <comment>How often something happens</comment>
        <translation>几乎不会</translation>
    </message>
    <message>
        <source>hearts</source>
        <comment>Within a sentence</comment>
        <translation>红桃</translation>
    </message>
    <message>
        <source>once in 10</source>
        <comment>How often something happens</comment>
        <translation>有一成可能</translation>
    </message>
    <message>
        <source>spades</source>
        <comment>Within a sentence</comment>
        <translation>黑桃</translation>
    </message>
    <message>
        <source>trumps</source>
        <comment>Within a sentence</comment>
        <translation>主牌</translation>
    </message>
    <message>
        <source>{count} times in 10</source>
        <comment>How often something happens: 2 to 9</comment>
        <translation>有{count:word}成可能</translation>
    </message>
    <message>
        <source>{name} has no {suit}, and takes the trick by a ruff {often} if you play {cards}.</source>
        <translation>你出{cards}，{name}没有{suit}了，{often}把这一墩毙走。</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message numerus="yes">
        <source>%n damaged match(es) left out.</source>
        <translation>
            <numerusform>已略过%n场损坏的比赛。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) already in your history.</source>
        <translation>
            <numerusform>有%n场比赛已在历史记录里。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) brought up to date.</source>
        <translation>
            <numerusform>已更新%n场比赛。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) exported.</source>
        <translation>
            <numerusform>已导出%n场比赛。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) imported.</source>
        <translation>
            <numerusform>已导入%n场比赛。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) kept beside a copy that went differently.</source>
        <translation>
            <numerusform>有%n场比赛与已有的记录过程不同，两份都已保留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) could not be imported.</source>
        <translation>
            <numerusform>另有%n个文件无法导入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) had to end before a round that is lost.</source>
        <translation>
            <numerusform>有%n份牌谱因为其中一局丢失，只保留到那一局之前。</numerusform>
        </translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Checking the records…</source>
        <translation>正在检查牌谱…</translation>
    </message>
    <message>
        <source>Comma-separated text</source>
        <translation>逗号分隔的文本</translation>
    </message>
    <message>
        <source>Did you play these matches yourself? Only your own count in your statistics.</source>
        <translation>这些比赛是你自己打的吗？只有你自己打的才计入统计。</translation>
    </message>
    <message>
        <source>Export all matches</source>
        <translation>导出全部比赛</translation>
    </message>
    <message>
        <source>Export the match</source>
        <translation>导出比赛</translation>
    </message>
    <message>
        <source>Import matches</source>
        <translation>导入比赛</translation>
    </message>
    <message>
        <source>Match records</source>
        <translation>牌谱</translation>
    </message>
    <message>
        <source>Match records and history files</source>
        <translation>牌谱和历史记录文件</translation>
    </message>
    <message numerus="yes">
        <source>Matches not exported: %n</source>
        <translation>
            <numerusform>未导出的比赛：%n场</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Matches not imported: %n</source>
        <translation>
            <numerusform>未导入的比赛：%n场</numerusform>
        </translation>
    </message>
    <message>
        <source>Not imported: {file}
{reason}</source>
        <translation>未导入：{file}
{reason}</translation>
    </message>
    <message>
        <source>Round {round}, action {action}: {reason}</source>
        <translation>第{round}局第{action}步：{reason}</translation>
    </message>
    <message>
        <source>Round {round}: {reason}</source>
        <translation>第{round}局：{reason}</translation>
    </message>
    <message>
        <source>Save rounds</source>
        <translation>导出各局数据</translation>
    </message>
    <message>
        <source>Someone else&apos;s</source>
        <translation>是别人打的</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>Storing the matches…</source>
        <translation>正在保存比赛…</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>无法打开文件。</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>The file holds no match that can be read.</source>
        <translation>文件里没有能读取的比赛。</translation>
    </message>
    <message>
        <source>The file is cut short: it ends in the middle of the record.</source>
        <translation>文件不完整：牌谱写到一半就结束了。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The file is nested too deeply to be a record.</source>
        <translation>文件的嵌套层数太多，不是牌谱。</translation>
    </message>
    <message>
        <source>The file is not a Tractor match record.</source>
        <translation>这个文件不是拖拉机牌谱。</translation>
    </message>
    <message>
        <source>The file is not valid JSON (line {line}).</source>
        <translation>文件不是有效的JSON（第{line}行）。</translation>
    </message>
    <message>
        <source>The file is too large. The limit is {limit} MB.</source>
        <translation>文件太大，不能超过{limit} MB。</translation>
    </message>
    <message>
        <source>The history file is too large. The limit is {limit} MB.</source>
        <translation>历史记录文件太大，不能超过{limit} MB。</translation>
    </message>
    <message>
        <source>The history file was saved by a newer version of the game.</source>
        <translation>这个历史记录文件是由更新版本的游戏保存的。</translation>
    </message>
    <message>
        <source>The jack drop cannot be played from a starting level above J: {text}</source>
        <translation>起始级数高于J时不能用“J到底”：{text}</translation>
    </message>
    <message>
        <source>The match was exported to:
{file}</source>
        <translation>比赛已导出到：
{file}</translation>
    </message>
    <message>
        <source>The record needs a newer version of the game (record version {version}).</source>
        <translation>这份牌谱需要更新版本的游戏（牌谱版本{version}）。</translation>
    </message>
    <message>
        <source>The result does not match the play.
In the file: {recorded}
Played: {actual}</source>
        <translation>记录的结果与出牌过程不符。
文件中的结果：{recorded}
实际结果：{actual}</translation>
    </message>
    <message>
        <source>The rules do not allow this. {rule}</source>
        <translation>这一步不符合规则。{rule}</translation>
    </message>
    <message>
        <source>The text cannot be read (line {line}). Save the file as UTF-8.</source>
        <translation>无法读取文本（第{line}行）。请将文件保存为UTF-8编码。</translation>
    </message>
    <message>
        <source>There is a result, but the play is unfinished.</source>
        <translation>记录了结果，但这一局还没打完。</translation>
    </message>
    <message>
        <source>They are mine</source>
        <translation>是我打的</translation>
    </message>
    <message>
        <source>This entry is missing or wrong: {key}</source>
        <translation>这一项缺失或有误：{key}</translation>
    </message>
    <message>
        <source>This file is damaged, so only its sound part was read: {file}</source>
        <translation>这个文件已损坏，只读取了完好的部分：{file}</translation>
    </message>
    <message>
        <source>This is not a card: {text}</source>
        <translation>这不是一张牌：{text}</translation>
    </message>
    <message>
        <source>This is not a level: {text}</source>
        <translation>这不是级数：{text}</translation>
    </message>
    <message>
        <source>This is not a trump: {text}</source>
        <translation>无法识别这个主牌：{text}</translation>
    </message>
    <message>
        <source>This is the history that the game is using.</source>
        <translation>这就是游戏正在使用的历史记录。</translation>
    </message>
    <message>
        <source>Unknown rule option: {text}</source>
        <translation>未知的规则选项：{text}</translation>
    </message>
    <message>
        <source>Unknown rule set: {text}</source>
        <translation>未知的规则：{text}</translation>
    </message>
    <message>
        <source>Unknown value of a rule: {option} = {text}</source>
        <translation>规则的取值无法识别：{option} = {text}</translation>
    </message>
    <message>
        <source>Writing the records…</source>
        <translation>正在写入牌谱…</translation>
    </message>
    <message>
        <source>Writing the spreadsheet…</source>
        <translation>正在写入电子表格…</translation>
    </message>
    <message>
        <source>beyond A</source>
        <translation>已过A</translation>
    </message>
    <message>
        <source>trump {trump}, starter {seat}, points {points}, levels {levels}</source>
        <translation>主牌{trump}，庄家{seat}，得分{points}，级数{levels}</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>A declaration is one card of the trump rank, a pair of them or a pair of jokers.</source>
        <translation>亮主要用一张级牌、一对级牌或一对王。</translation>
    </message>
    <message>
        <source>A lead must be all of one suit, or all trumps.</source>
        <translation>首出的牌必须是同一门花色，或者全是主牌。</translation>
    </message>
    <message numerus="yes">
        <source>Bury exactly %n card(s).</source>
        <translation>
            <numerusform>底牌必须正好埋%n张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the cards to lead first.</source>
        <translation>请先选好要出的牌。</translation>
    </message>
    <message numerus="yes">
        <source>Clubs were led: play %n club(s).</source>
        <translation>
            <numerusform>首出的是梅花，请跟%n张梅花。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Diamonds were led: play %n diamond(s).</source>
        <translation>
            <numerusform>首出的是方块，请跟%n张方块。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card of rank {rank} is a trump.</source>
        <translation>所有的{rank}都是主牌。</translation>
    </message>
    <message numerus="yes">
        <source>Hearts were led: play %n heart(s).</source>
        <translation>
            <numerusform>首出的是红桃，请跟%n张红桃。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is another player&apos;s turn.</source>
        <translation>现在轮到别人。</translation>
    </message>
    <message>
        <source>Only a stronger declaration overcalls the standing one.</source>
        <translation>反主要用比已亮的更大的牌。</translation>
    </message>
    <message numerus="yes">
        <source>Play %n card(s), as many as were led.</source>
        <translation>
            <numerusform>要和首出一样，出%n张牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Select %n card(s) first.</source>
        <translation>
            <numerusform>请先选%n张牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spades were led: play %n spade(s).</source>
        <translation>
            <numerusform>首出的是黑桃，请跟%n张黑桃。</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be done at this point of the round.</source>
        <translation>现在还不能这样做。</translation>
    </message>
    <message>
        <source>That pair has already been declared in this round.</source>
        <translation>这个对子本局已经亮过了。</translation>
    </message>
    <message>
        <source>The deck must have two of each of the 54 cards.</source>
        <translation>两副牌必须齐全：54种牌各两张。</translation>
    </message>
    <message>
        <source>The starter must draw first.</source>
        <translation>必须由庄家先摸牌。</translation>
    </message>
    <message>
        <source>The throw failed and you can beat its lead, so you must.</source>
        <translation>甩牌失败了，你能大过这手牌，就必须压。</translation>
    </message>
    <message>
        <source>These rules allow no throws: lead a single, a pair or a tractor.</source>
        <translation>当前规则不允许甩牌，请出单张、对子或拖拉机。</translation>
    </message>
    <message>
        <source>Those cards are not in the hand.</source>
        <translation>手里没有这些牌。</translation>
    </message>
    <message numerus="yes">
        <source>Trumps were led: play %n trump(s).</source>
        <translation>
            <numerusform>首出的是主牌，请跟%n张主牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Under these rules jokers cannot be declared.</source>
        <translation>按当前规则，不能用王亮主。</translation>
    </message>
    <message>
        <source>You hold a pair of clubs and must play it.</source>
        <translation>你有梅花对子，必须跟对子。</translation>
    </message>
    <message>
        <source>You hold a pair of diamonds and must play it.</source>
        <translation>你有方块对子，必须跟对子。</translation>
    </message>
    <message>
        <source>You hold a pair of hearts and must play it.</source>
        <translation>你有红桃对子，必须跟对子。</translation>
    </message>
    <message>
        <source>You hold a pair of spades and must play it.</source>
        <translation>你有黑桃对子，必须跟对子。</translation>
    </message>
    <message>
        <source>You hold a pair of trumps and must play it.</source>
        <translation>你有主牌对子，必须跟对子。</translation>
    </message>
    <message numerus="yes">
        <source>You hold a tractor of %n pair(s) in the suit led and must play it.</source>
        <translation>
            <numerusform>你在首出的花色里有%n连对的拖拉机，必须跟出来。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold pairs in the suit led and must play %n of them.</source>
        <translation>
            <numerusform>你在首出的花色里有对子，必须跟%n对。</numerusform>
        </translation>
    </message>
    <message>
        <source>You may not overcall your own declaration.</source>
        <translation>不能反自己亮的主。</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>&amp;All hands</source>
        <translation>四家手牌(&amp;A)</translation>
    </message>
    <message>
        <source>All hands are drawn.</source>
        <translation>牌已摸完。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Position in the round</source>
        <translation>本局进度</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>牌局</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The record has no round to replay.</source>
        <translation>这份牌谱里没有可回放的牌局。</translation>
    </message>
    <message>
        <source>Whose play to review</source>
        <translation>复盘哪一家</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n次严重失误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(ies)</source>
        <translation>
            <numerusform>%n次轻微失误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n次失误</numerusform>
        </translation>
    </message>
    <message>
        <source>A likely continuation</source>
        <translation>可能的后续</translation>
    </message>
    <message>
        <source>A very hard deal: with all hands known, the cards gave you only a {chance} chance.</source>
        <translation>这一局很难赢：按四家的牌看，我方胜率只有{chance}。</translation>
    </message>
    <message>
        <source>All &amp;decisions</source>
        <translation>全部决策(&amp;D)</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>其他打法</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Analyse again with today&apos;s coach</source>
        <translation>用当前版本的教练重新分析</translation>
    </message>
    <message>
        <source>Analysing your decisions…</source>
        <translation>正在分析你的决策…</translation>
    </message>
    <message>
        <source>Attackers&apos;
points</source>
        <comment>A narrow column&apos;s heading, on two lines</comment>
        <translation>闲家
得分</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>Better choice</source>
        <translation>更好的选择</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>严重失误</translation>
    </message>
    <message>
        <source>Burying</source>
        <translation>埋底</translation>
    </message>
    <message>
        <source>Can you find better? Select cards in your hand.</source>
        <translation>你能找到更好的打法吗？请在手牌里选牌。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Careless</source>
        <translation>大意</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Choose a decision from the list.</source>
        <translation>请在列表中选择一步。</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>思路</translation>
    </message>
    <message>
        <source>Declaring</source>
        <translation>亮主</translation>
    </message>
    <message>
        <source>Equal</source>
        <comment>Too close to the best to call an error</comment>
        <translation>差不多</translation>
    </message>
    <message>
        <source>Every decision was fine.</source>
        <translation>每一步都没问题。</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>没问题</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>跟牌</translation>
    </message>
    <message>
        <source>In all, the decisions cost {levels} levels.</source>
        <translation>这些决策共损失{levels}级。</translation>
    </message>
    <message>
        <source>In levels, the decisions cost nothing.</source>
        <translation>按级数算，这些决策没有造成损失。</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>轻微失误</translation>
    </message>
    <message>
        <source>It was easy to go wrong here.</source>
        <translation>这里很容易选错，但这一步选对了。</translation>
    </message>
    <message>
        <source>Judged by: {version}</source>
        <translation>教练版本：{version}</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>首出</translation>
    </message>
    <message>
        <source>Levels
lost</source>
        <comment>A narrow column&apos;s heading, on two lines</comment>
        <translation>损失
级数</translation>
    </message>
    <message>
        <source>Levels lost on average, against the best choice</source>
        <translation>与最佳选择相比，平均损失的级数</translation>
    </message>
    <message>
        <source>Levels not gained because a level must be defended still count half.</source>
        <translation>因必打而升不了的级数，按一半计算。</translation>
    </message>
    <message>
        <source>Margin</source>
        <comment>An error that left the chance of winning as it was</comment>
        <translation>分差</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>下一处</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>别无选择</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>没有失误</translation>
    </message>
    <message>
        <source>Not declaring</source>
        <translation>不亮主</translation>
    </message>
    <message>
        <source>Only a finished round can be analysed.</source>
        <translation>打完的牌局才能分析。</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里接着打</translation>
    </message>
    <message>
        <source>Play on from this decision. It does not count in your match.</source>
        <translation>从这一步接着打，不计入比赛。</translation>
    </message>
    <message>
        <source>Play the same cards from the start. It does not count in your match.</source>
        <translation>用同样的牌从头再打，不计入比赛。</translation>
    </message>
    <message>
        <source>Progress of the analysis</source>
        <translation>分析进度</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Replay the deal</source>
        <translation>重打本局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Review is off, because the stronger computer players are missing.</source>
        <translation>缺少较强的电脑玩家，复盘功能不可用。</translation>
    </message>
    <message>
        <source>Select any other cards to ask the coach about them.</source>
        <translation>另选几张牌，就能问问教练这样打如何。</translation>
    </message>
    <message>
        <source>Select the cards that you would choose now.</source>
        <translation>现在再让你选，你会选哪些牌？</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Step on with the Right arrow key, and compare the two choices.</source>
        <translation>按右方向键一步步往下看，比较两种选择。</translation>
    </message>
    <message>
        <source>Step through a likely continuation of each choice.</source>
        <translation>逐步查看每种选择之后可能的打法。</translation>
    </message>
    <message>
        <source>That is an improvement, but there is better still. Try again.</source>
        <translation>有进步，但还有更好的。再试一次。</translation>
    </message>
    <message>
        <source>That is no real improvement. Try again.</source>
        <translation>这样并没有好多少。再试一次。</translation>
    </message>
    <message>
        <source>That is what you chose at the table. Try something else.</source>
        <translation>这就是你实战中的选择，换一种试试。</translation>
    </message>
    <message>
        <source>That is worse than your first choice. Try again.</source>
        <translation>这还不如你原来的选择。再试一次。</translation>
    </message>
    <message>
        <source>That lowers your team&apos;s chance of winning the round from {before} to {after}.</source>
        <translation>这样一来，我方本局的胜率就从{before}降到{after}。</translation>
    </message>
    <message>
        <source>That risks the size of the result, not who wins the round.</source>
        <translation>这不影响本局谁赢，只影响输赢多少。</translation>
    </message>
    <message>
        <source>The Attackers can expect {after} points instead of {before}.</source>
        <translation>闲家的预期得分从{before}分变成{after}分。</translation>
    </message>
    <message>
        <source>The best choice need not win most often: how many levels are won or lost counts too.</source>
        <translation>最佳选择的胜率不一定最高：输赢的级数也要算在内。</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>教练正在思考…</translation>
    </message>
    <message>
        <source>The coach prefers {cards}.</source>
        <translation>教练推荐{cards}。</translation>
    </message>
    <message>
        <source>The computer made this choice for you.</source>
        <translation>这一步是电脑替你选的。</translation>
    </message>
    <message>
        <source>The moments that mattered</source>
        <translation>关键时刻</translation>
    </message>
    <message>
        <source>The round was all but lost. Only the margin was still at stake.</source>
        <translation>这一局几乎必败，只剩输多输少的问题。</translation>
    </message>
    <message>
        <source>The round was all but won. Only the margin was still at stake.</source>
        <translation>这一局几乎必胜，只剩赢多赢少的问题。</translation>
    </message>
    <message>
        <source>The row in bold: {label}.</source>
        <translation>加粗的一行：{label}。</translation>
    </message>
    <message>
        <source>These are the real hands.</source>
        <translation>这是实战中的手牌。</translation>
    </message>
    <message>
        <source>These hands are imagined: they fit all that you knew. When the coach plays out the real ones, the better choice happens to gain nothing.</source>
        <translation>这些手牌是假想的，但符合你当时知道的一切。教练用实战的手牌打下去时，更好的选择碰巧占不到便宜。</translation>
    </message>
    <message>
        <source>This round has not been analysed.</source>
        <translation>这一局尚未分析。</translation>
    </message>
    <message>
        <source>Try not declaring</source>
        <translation>试试不亮主</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>妙手</translation>
    </message>
    <message>
        <source>What the cards gave is worked out from all four real hands. Every other figure uses only what you could know.</source>
        <translation>“论牌”的胜率是按四家真实的手牌算的，其余数字只依据你当时能知道的信息。</translation>
    </message>
    <message>
        <source>Wins
round</source>
        <comment>A narrow column&apos;s heading, on two lines</comment>
        <translation>本局
胜率</translation>
    </message>
    <message>
        <source>With all hands known, the cards gave you a {chance} chance, and you gave none of it away.</source>
        <translation>按四家的牌看，我方胜率是{chance}，你没有打错。</translation>
    </message>
    <message>
        <source>With all hands known, the cards gave you a {chance} chance, and your errors hardly changed it.</source>
        <translation>按四家的牌看，我方胜率是{chance}，你的失误对它几乎没有影响。</translation>
    </message>
    <message>
        <source>With all hands known, the cards gave you a {chance} chance.</source>
        <translation>按四家的牌看，我方胜率是{chance}。</translation>
    </message>
    <message>
        <source>With all hands known, the cards gave you a {chance} chance; from what you could see, it was as high as {peak}.</source>
        <translation>按四家的牌看，我方胜率是{chance}；按你当时知道的看，一度高达{peak}。</translation>
    </message>
    <message>
        <source>With all hands known, the cards gave you a {chance} chance; from what you could see, your errors gave away {lost}.</source>
        <translation>按四家的牌看，我方胜率是{chance}；按你当时知道的看，你的失误丢了{lost}。</translation>
    </message>
    <message>
        <source>With {cards}</source>
        <translation>选{cards}</translation>
    </message>
    <message>
        <source>Worse choice</source>
        <translation>较差的选择</translation>
    </message>
    <message>
        <source>You are in {name}&apos;s seat, and know only what it knew.</source>
        <translation>你坐在{name}的位置上，只知道这一家当时知道的信息。</translation>
    </message>
    <message>
        <source>You buried {cards}.</source>
        <translation>你埋了{cards}。</translation>
    </message>
    <message>
        <source>You declared with {cards}.</source>
        <translation>你亮了{cards}。</translation>
    </message>
    <message>
        <source>You did not declare.</source>
        <translation>你没有亮主。</translation>
    </message>
    <message>
        <source>You found it</source>
        <translation>答对了</translation>
    </message>
    <message>
        <source>You left the talon alone.</source>
        <translation>你没有炒底。</translation>
    </message>
    <message>
        <source>You made no choice in this round</source>
        <translation>这一局没有你自己做的决定</translation>
    </message>
    <message>
        <source>You played {cards}.</source>
        <translation>你出了{cards}。</translation>
    </message>
    <message>
        <source>You took over the talon with {cards}.</source>
        <translation>你用{cards}炒了底。</translation>
    </message>
    <message>
        <source>Your chance of winning the round, trick by trick</source>
        <translation>本局胜率随每一墩的变化</translation>
    </message>
    <message>
        <source>Your decisions</source>
        <translation>你的决策</translation>
    </message>
    <message>
        <source>Your team lost the round</source>
        <translation>我方输掉本局</translation>
    </message>
    <message>
        <source>Your team won the round</source>
        <translation>我方赢下本局</translation>
    </message>
    <message>
        <source>Your team&apos;s expected result in levels, trick by trick</source>
        <translation>我方的预期结果（级）随每一墩的变化</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>The choice that you made</comment>
        <translation>你的选择</translation>
    </message>
    <message>
        <source>{name} buried {cards}.</source>
        <translation>{name}埋了{cards}。</translation>
    </message>
    <message>
        <source>{name} declared with {cards}.</source>
        <translation>{name}亮了{cards}。</translation>
    </message>
    <message>
        <source>{name} did not declare.</source>
        <translation>{name}没有亮主。</translation>
    </message>
    <message>
        <source>{name} left the talon alone.</source>
        <translation>{name}没有炒底。</translation>
    </message>
    <message>
        <source>{name} played {cards}.</source>
        <translation>{name}出了{cards}。</translation>
    </message>
    <message>
        <source>{name} took over the talon with {cards}.</source>
        <translation>{name}用{cards}炒了底。</translation>
    </message>
    <message>
        <source>{verdict} · Theme: {theme}</source>
        <translation>{verdict} · 专题：{theme}</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>1. Everyone draws 25 cards, and may declare a trump suit on the way.</source>
        <translation>1. 每人摸25张牌，摸牌时可以亮主。</translation>
    </message>
    <message>
        <source>2. The starter, one of the defenders, takes the 8 cards left over and buries 8.</source>
        <translation>2. 庄家拿起剩下的8张底牌，再埋下8张。庄家和对家合称庄家方。</translation>
    </message>
    <message>
        <source>3. Tricks are played until the hands are empty.</source>
        <translation>3. 一墩一墩地出牌，直到手牌出完。</translation>
    </message>
    <message>
        <source>4. The attackers&apos; points decide who goes up, and who starts next.</source>
        <translation>4. 按闲家的得分决定哪队升级、下局谁坐庄。</translation>
    </message>
    <message>
        <source>A buried talon, and what it gives the attackers after different last leads.</source>
        <translation>同样的底牌，最后一墩首出的牌不同，闲家抠底的得分也不同。</translation>
    </message>
    <message>
        <source>A defender&apos;s penalty is added to the attackers&apos; points, and an attacker&apos;s is taken from them, even below zero. It is never multiplied.</source>
        <translation>庄家方甩错，罚分加给闲家；闲家甩错，从闲家的得分里扣，可以扣成负数。罚分不翻倍。</translation>
    </message>
    <message>
        <source>A pair draws out a pair, even a valuable one.</source>
        <translation>有对子就得跟对子，哪怕是分牌。</translation>
    </message>
    <message>
        <source>A paragraph marked like this one settles a point that the original rules leave open.</source>
        <translation>带有这个标记的段落，是对原始规则没有讲明之处所作的补充。</translation>
    </message>
    <message>
        <source>A play can win only if it has the shape of the lead and is all in the suit led, or all trumps. The highest such play takes the trick and its points. Of equal plays, the earlier wins.</source>
        <translation>只有牌型与首出相同，并且全是首出的花色或全是主牌，才有资格比大小。其中最大的赢下这一墩和里面的分；一样大时，先出的算大。</translation>
    </message>
    <message>
        <source>A round, step by step</source>
        <translation>一局的流程</translation>
    </message>
    <message>
        <source>A side suit, from highest to lowest.</source>
        <translation>一门副牌，从大到小。</translation>
    </message>
    <message>
        <source>A stronger declaration overcalls the standing one; an equal one does not. In the first round, the player whose declaration stands becomes the starter. After that, declaring never changes the starter.</source>
        <translation>反主要用更大的牌，一样大的不能反。第一局由最后亮主的人当庄家；从第二局起，亮主不再影响谁坐庄。</translation>
    </message>
    <message>
        <source>A suit closes up over the missing trump rank, so here the eight and the six are neighbours.</source>
        <translation>级牌抽走后，前后两张就连上了，所以这里8和6相连。</translation>
    </message>
    <message>
        <source>A throw leads several components of one suit at once: singles, pairs or tractors. It is read as its longest tractors first, then pairs, then singles.</source>
        <translation>甩牌是把同一门花色的几组牌一次打出，每组可以是单张、对子或拖拉机。分组时先取最长的拖拉机，再取对子，剩下的算单张。</translation>
    </message>
    <message>
        <source>A total below zero counts as zero. The table goes on, with one more level for every further {step} points.</source>
        <translation>总分为负时按0分算。表中没列出的，每多{step}分再升1级。</translation>
    </message>
    <message>
        <source>A tractor is led, and you hold three pairs.</source>
        <translation>别人首出拖拉机，你手里有三对。</translation>
    </message>
    <message>
        <source>A two declares only at level 2, where this rule changes nothing. With no trump suit, the twos are trumps only if the trump rank is.</source>
        <translation>只有打2时才能用2亮主，那时这条规则不起作用。打无主时，级牌算主牌，2才算主牌。</translation>
    </message>
    <message>
        <source>All the trumps at level 7 with no trump suit.</source>
        <translation>打7、无主时的全部主牌。</translation>
    </message>
    <message>
        <source>An equal ace and a lone king beat nothing here.</source>
        <translation>一样大的A和单张的K，在这里都压不住。</translation>
    </message>
    <message>
        <source>At any moment until the starter takes the talon, you may declare by showing one card of the trump rank or an identical pair of them, which makes their suit trumps. An identical pair of jokers declares that there is no trump suit. The cards stay in your hand.</source>
        <translation>庄家拿起底牌之前，随时可以亮主：亮出一张级牌或一对级牌，它的花色就成为主花色；亮出一对大王或一对小王，就打无主。亮过的牌仍留在手里。</translation>
    </message>
    <message>
        <source>Buried points are safe only if the defenders win the last trick. If the attackers win it, those points are multiplied and added to their total.</source>
        <translation>庄家方赢下最后一墩，才能保住底牌里的分。如果最后一墩被闲家赢走，就叫抠底：底牌里的分翻倍后计入闲家的得分。</translation>
    </message>
    <message>
        <source>Classic is this game&apos;s default. Any rule set can be the starting point for house rules, which are chosen with a new match and last until its end.</source>
        <translation>本游戏默认使用经典规则。每套规则都可以作为自定义规则的基础。规则在开始新比赛时选定，整场比赛不变。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Dealing and declaring</source>
        <translation>摸牌与亮主</translation>
    </message>
    <message>
        <source>Declarations at level 7, from weakest to strongest.</source>
        <translation>打7时可以亮的牌，从小到大。</translation>
    </message>
    <message>
        <source>Each team has a level, which climbs from 2 to A as it wins rounds. The first team to go beyond A wins the match.</source>
        <translation>两队各有自己的级数，赢牌就升级，从2一直打到A。先打过A的一队赢得比赛。</translation>
    </message>
    <message>
        <source>Equal pairs are not neighbours, and the ace does not join the lowest card. Any other lead in one suit is a throw, which has its own section.</source>
        <translation>一样大的两对不算相连，A和最小的牌也不相连。除此之外，同一门花色的其他出法都算甩牌，详见“甩牌”一节。</translation>
    </message>
    <message>
        <source>Every component must be unbeatable in its suit. The throw fails if another hand holds a higher single, a higher pair, or a higher tractor at least as long. Equal cards, buried cards and possible ruffs do not count.</source>
        <translation>甩出的每一组都必须是这门花色里最大的。只要另外三家中有人有更大的单张、更大的对子，或者不比它短的更大的拖拉机，相应的那一组就甩不成，甩牌即告失败。一样大的牌、底牌里的牌，以及别人能不能毙，都不考虑。</translation>
    </message>
    <message>
        <source>Everyone sees the attempt. You must lead one component that can be beaten, and take the rest back. It is the one with the fewest cards, then the lowest, then the first in the order spades, hearts, diamonds, clubs.</source>
        <translation>想甩的牌会亮给所有人看。你必须打出其中能被压住的一组，其余的收回。有几组都能被压住时，出张数最少的；张数相同，出最小的；仍然相同，按黑桃、红桃、方块、梅花的顺序取第一组。</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>跟牌</translation>
    </message>
    <message>
        <source>From 80 to {most} points the teams change roles and nobody goes up.</source>
        <translation>闲家得80至{most}分时上台，两队都不升级。</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>House rules in force</source>
        <translation>当前的自定义规则</translation>
    </message>
    <message>
        <source>How to read this book</source>
        <translation>阅读说明</translation>
    </message>
    <message>
        <source>If nobody declares</source>
        <translation>无人亮主时</translation>
    </message>
    <message>
        <source>If pairs were led, you must play as many pairs of that suit, as far as you hold them.</source>
        <translation>首出有几对，你就要跟这门花色的几对；不够时，有几对跟几对。</translation>
    </message>
    <message>
        <source>If the cards can be read in several equally long ways, the components of every reading are considered.</source>
        <translation>如果有几种同样长的分组方法，每种分法里的各组都要考虑。</translation>
    </message>
    <message>
        <source>In each round one team, the attackers, tries to capture 80 of the 200 points in the cards. The other team, the defenders, tries to stop them. Whoever succeeds wins the round.</source>
        <translation>每一局都有一队当闲家，要从全部200分里抓到80分；另一队是庄家方，要设法阻止。哪队达到目的，哪队就赢下这一局。</translation>
    </message>
    <message>
        <source>It describes the rules in force, and in every example sevens and clubs are trumps unless it says otherwise. A shaded box holds a rule that can be changed for a new match.</source>
        <translation>这里讲的是当前使用的规则。除非另有说明，例子都是打7、梅花为主。带底色的方框里是可选规则，开始新比赛时可以更改。</translation>
    </message>
    <message>
        <source>It takes a pair of trumps to ruff a pair.</source>
        <translation>对子要用主牌对子才能毙。</translation>
    </message>
    <message>
        <source>Jacks and clubs are trumps, and an attacker wins the last trick with these.</source>
        <translation>打J、梅花为主，闲家用这些牌赢下最后一墩。</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>首出</translation>
    </message>
    <message>
        <source>Many tables add some of these rules. Each box says what holds in your game, and the example under it shows the house rule at work.</source>
        <translation>很多地方会加上其中几条规则。每个方框写的是你当前的规则，下面的例子演示这条规则启用后的效果。</translation>
    </message>
    <message>
        <source>One ruff has the higher pair, the other the higher tractor.</source>
        <translation>一家毙的对子更大，另一家毙的拖拉机更大。</translation>
    </message>
    <message>
        <source>One talon, turned up as far as a seven, or only by its first card.</source>
        <translation>同一份底牌：一直翻到7为止，或者只翻第一张。</translation>
    </message>
    <message>
        <source>Only a ruff beats a throw that stands, and it must match every component. Ruffs are compared by their pairs, or by their highest card if no pair was led.</source>
        <translation>甩牌成功后，别人只能靠毙来赢，而且每一组的牌型都要对上。几家都毙时比对子；甩的牌里没有对子，就比最大的单张。</translation>
    </message>
    <message>
        <source>Only kings, tens and fives carry points.</source>
        <translation>只有5、10、K是分牌。</translation>
    </message>
    <message>
        <source>Only the attackers collect points: those in the tricks they win, the multiplied talon if they win the last trick, and any penalties for failed throws. The winners of the round are the next defenders.</source>
        <translation>只有闲家计分，包括赢得的各墩里的分、赢下最后一墩时翻倍的底牌分，以及甩牌失败的罚分。赢下这一局的一队，下一局坐庄。</translation>
    </message>
    <message>
        <source>Other accounts of the game, and its match records, call the defenders the declarers, and the attackers the opponents.</source>
        <translation>闲家也叫抓分方。在牌谱文件里，庄家方记作declarers，闲家记作opponents。</translation>
    </message>
    <message>
        <source>Play as many cards as were led, and as many of them as you can in the suit led. If that suit runs out, make up the number with any cards. You are never obliged to ruff.</source>
        <translation>首出几张就跟几张，并且要尽量跟首出的花色。这门花色不够时，可以垫任何牌凑足张数。毙不毙由你决定。</translation>
    </message>
    <message>
        <source>Reinforced late, your diamonds stand again.</source>
        <translation>补成一对后，主又回到你的方块。</translation>
    </message>
    <message>
        <source>Ruffing a throw</source>
        <translation>毙甩牌</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>规则说明</translation>
    </message>
    <message>
        <source>Rules in force: {rules}</source>
        <translation>当前规则：{rules}</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>补充规定</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>计分</translation>
    </message>
    <message>
        <source>That duty falls on the first player in turn who can meet it.</source>
        <translation>按出牌顺序，由第一个压得住的人来压。</translation>
    </message>
    <message>
        <source>That is no use against jokers, or once the talon has been taken. No pair may be declared twice in a round.</source>
        <translation>被一对王反了，或者底牌已被拿起，就不能再补。同一个对子在一局里不能亮两次。</translation>
    </message>
    <message>
        <source>The 8 cards that nobody draws are the talon. The starter takes them, then buries any 8 cards face down. Burying a whole suit lets you ruff it from the first trick.</source>
        <translation>摸完后剩下的8张是底牌。庄家拿起底牌，再任选8张扣着埋下。把一门花色埋光，从第一墩起就能毙它。</translation>
    </message>
    <message>
        <source>The defenders&apos; level is the trump rank of the round. The players draw one card at a time, the starter first, until each holds 25.</source>
        <translation>庄家方打几，几就是这一局的级牌。从庄家开始，每人轮流摸一张，直到各有25张。</translation>
    </message>
    <message>
        <source>The first of two equal trumps wins.</source>
        <translation>两张主牌一样大时，先出的算大。</translation>
    </message>
    <message>
        <source>The first round has no starter yet, so a random player draws first.</source>
        <translation>第一局还没有庄家，随机选一人先摸。</translation>
    </message>
    <message>
        <source>The first round is dealt again. In later rounds the talon is turned up, card by card, for all to see, and the first card of the trump rank names the suit. If there is none, the highest card other than a joker does; of equal cards, the first.</source>
        <translation>第一局无人亮主就重新发牌。以后各局则当众逐张翻开底牌，翻到的第一张级牌决定主花色。如果没有级牌，就看除王以外最大的一张；一样大时，取先翻到的。</translation>
    </message>
    <message>
        <source>The first team to go beyond A wins. Reaching A is not enough.</source>
        <translation>先打过A的一队获胜，只升到A还不算赢。</translation>
    </message>
    <message>
        <source>The game in brief</source>
        <translation>玩法简介</translation>
    </message>
    <message>
        <source>The jokers, every card of the trump rank and the whole trump suit are trumps. They form one suit for every purpose: when sevens are trumps, the seven of hearts is not a heart.</source>
        <translation>大小王、所有级牌和整门主花色都是主牌。无论何时，它们都算作同一门花色：打7时，红桃7是主牌，不算红桃。</translation>
    </message>
    <message>
        <source>The kings beat the jacks.</source>
        <translation>一对K大过一对J。</translation>
    </message>
    <message>
        <source>The order of the cards</source>
        <translation>牌的大小</translation>
    </message>
    <message>
        <source>The other suits are side suits, and run from the ace down to the three.</source>
        <translation>其余花色都是副牌，A最大，3最小。</translation>
    </message>
    <message>
        <source>The other suits are side suits, and run from the ace down to the two.</source>
        <translation>其余花色都是副牌，A最大，2最小。</translation>
    </message>
    <message>
        <source>The owner of the standing declaration must pass. If nobody declared during the draw, nobody is asked.</source>
        <translation>当前亮着主的人只能过。如果摸牌时没人亮主，就不再询问。</translation>
    </message>
    <message>
        <source>The pairs inside a throw must be matched in the same way.</source>
        <translation>甩牌里的对子也要照此跟。</translation>
    </message>
    <message>
        <source>The round&apos;s result then counts from the new level, whoever won. Nobody falls below the starting level, and levels that must be defended must be passed again.</source>
        <translation>不论哪队获胜，本局的结果都从降级后的级数算起。级数不会降到起始级数以下，必打的级数要重新打过。</translation>
    </message>
    <message>
        <source>The rule sets</source>
        <translation>规则方案</translation>
    </message>
    <message>
        <source>The starter leads to the first trick, and the winner of each trick leads to the next. A lead is all of one suit, or all trumps.</source>
        <translation>第一墩由庄家首出，此后谁赢了上一墩，就由谁首出。首出的牌必须是同一门花色，或者全是主牌。</translation>
    </message>
    <message>
        <source>The starter stays the starter, and leads. The talon scores as usual, whoever buried it, so an attacker may bury points to win them with the last trick. You see only the cards that you take and leave.</source>
        <translation>庄家不变，仍由庄家首出。不论谁埋的底，底牌都照常计分，所以闲家可以故意埋分，再赢下最后一墩把它抠回来。你只看得到自己拿起和埋下的牌。</translation>
    </message>
    <message>
        <source>The talon</source>
        <translation>底牌</translation>
    </message>
    <message>
        <source>The three plain leads, and a mixture of suits.</source>
        <translation>三种基本牌型，以及一手混了花色的牌。</translation>
    </message>
    <message>
        <source>The top trumps when twos are permanent.</source>
        <translation>2为常主时最大的几张主牌。</translation>
    </message>
    <message>
        <source>The trumps, from highest to lowest.</source>
        <translation>主牌，从大到小。</translation>
    </message>
    <message>
        <source>These are neither tractors nor pairs.</source>
        <translation>这些既不是拖拉机，也不是对子。</translation>
    </message>
    <message>
        <source>These pairs are neighbours.</source>
        <translation>这些对子是相连的。</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>甩牌</translation>
    </message>
    <message>
        <source>To match the lead, a tractor may be cut into shorter tractors, pairs or singles, and a pair into singles. A play counts in its best cutting.</source>
        <translation>为了对上首出的牌型，拖拉机可以拆成更短的拖拉机、对子或单张，对子也可以拆成单张。比大小时，按最有利的拆法算。</translation>
    </message>
    <message>
        <source>Tractor is a trick-taking game for two teams of two, played with two decks and their four jokers. Your partner sits opposite you, and the turn passes to the right.</source>
        <translation>拖拉机又叫升级，四人分两队对打，用两副牌，连同四张王。坐在你对面的是对家，和你一队。出牌按逆时针方向轮流，你右边是下家。</translation>
    </message>
    <message>
        <source>Tractors climb through the twos.</source>
        <translation>常主2也能连成拖拉机。</translation>
    </message>
    <message>
        <source>Tractors follow the order of the round. They step over the trump rank in a side suit, and climb through it to the jokers in trumps.</source>
        <translation>对子是否相连，要看本局的大小顺序：副牌里跳过级牌；主牌里则经过级牌，一直连到大小王。</translation>
    </message>
    <message>
        <source>Trumps beat any side suit. Playing them when you have none of the suit led is called ruffing.</source>
        <translation>主牌比任何副牌都大。手里没有首出的花色时，用主牌来压，叫作“毙”。</translation>
    </message>
    <message>
        <source>Two high cards do not beat a pair.</source>
        <translation>两张单牌再大，也大不过对子。</translation>
    </message>
    <message>
        <source>When a throw fails</source>
        <translation>甩牌失败时</translation>
    </message>
    <message>
        <source>Where Classic and Modern differ</source>
        <translation>经典规则与现代规则的区别</translation>
    </message>
    <message>
        <source>Winning a trick</source>
        <translation>比大小</translation>
    </message>
    <message>
        <source>Winning the match</source>
        <translation>赢得比赛</translation>
    </message>
    <message>
        <source>With jokers barred, the pair stands.</source>
        <translation>不许用王亮主时，这个对子就没人能反。</translation>
    </message>
    <message>
        <source>With no trump suit</source>
        <translation>无主时</translation>
    </message>
    <message>
        <source>With pairs ranked by suit, hearts overcall clubs and diamonds do not.</source>
        <translation>对子按花色比大小时，红桃能反梅花，方块不能。</translation>
    </message>
    <message>
        <source>With this rule, the other three players are asked in turn after every burial. Each may pass, or overcall with a pair: that sets the trumps, and its owner takes the 8 buried cards and buries any 8. Three passes in a row begin the play.</source>
        <translation>启用这条规则后，每次埋底之后都要依次询问另外三家。每家可以过，也可以用对子炒底：主牌随之改变，炒底的人拿起8张底牌，再任选8张埋下。连续三家都过，就开始出牌。</translation>
    </message>
    <message>
        <source>You bury, East takes over the talon, and you take it back.</source>
        <translation>你埋底，东家炒底，你再炒回来。</translation>
    </message>
    <message>
        <source>You may always turn your standing single card into its pair. Once overcalled, you may come back with anything stronger.</source>
        <translation>自己亮的单张还没被反时，随时可以加成一对来自保。被别人反了以后，可以用任何更大的牌再反回来。</translation>
    </message>
    <message>
        <source>You may lead a single card, a pair of identical cards, or a tractor: two or more pairs that are neighbours in their suit&apos;s order.</source>
        <translation>首出可以是单张、对子（两张完全相同的牌）或拖拉机（同一门花色里大小相连的两对或更多对）。</translation>
    </message>
    <message>
        <source>Your last spade must go.</source>
        <translation>最后一张黑桃也必须跟出去。</translation>
    </message>
    <message>
        <source>Your partner&apos;s hand counts too. A tractor inside a throw is one component.</source>
        <translation>对家的手牌也算在内。甩牌里的一个拖拉机算作一组。</translation>
    </message>
</context>
<context>
    <name>Score</name>
    <message>
        <source>Attackers&apos; points</source>
        <translation>闲家得分</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Jokers only</source>
        <comment>Nothing else is a trump</comment>
        <translation>只有王是主</translation>
    </message>
    <message>
        <source>No suit yet</source>
        <translation>尚未亮主</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>尚未确定</translation>
    </message>
    <message>
        <source>Our level</source>
        <translation>我方级数</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>第{number}局</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>比分</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>庄家</translation>
    </message>
    <message>
        <source>Starter: {name}</source>
        <translation>庄家：{name}</translation>
    </message>
    <message>
        <source>Their level</source>
        <translation>对方级数</translation>
    </message>
    <message>
        <source>They have enough</source>
        <translation>对方已够分</translation>
    </message>
    <message>
        <source>They need {more} more</source>
        <translation>对方还差{more}分</translation>
    </message>
    <message>
        <source>Trump</source>
        <translation>主牌</translation>
    </message>
    <message>
        <source>We attack</source>
        <translation>我方是闲家</translation>
    </message>
    <message>
        <source>We defend</source>
        <translation>我方坐庄</translation>
    </message>
    <message>
        <source>We have enough</source>
        <translation>我方已够分</translation>
    </message>
    <message>
        <source>We need {more} more</source>
        <translation>我方还差{more}分</translation>
    </message>
    <message>
        <source>next level in {more}</source>
        <translation>再得{more}分多升一级</translation>
    </message>
    <message>
        <source>rank {rank}</source>
        <comment>Read out after the trump suit</comment>
        <translation>打{rank}</translation>
    </message>
    <message>
        <source>{left} still in play</source>
        <translation>还剩{left}分可抓</translation>
    </message>
</context>
<context>
    <name>Sets</name>
    <message numerus="yes">
        <source>%n deal(s) won</source>
        <translation>
            <numerusform>赢了%n局</numerusform>
        </translation>
    </message>
    <message>
        <source>A code has {count} letters and digits.</source>
        <translation>挑战码由{count}个字母或数字组成。</translation>
    </message>
    <message>
        <source>Buried: {cards}</source>
        <translation>埋底：{cards}</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>挑战码</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>Conceded: {points}</source>
        <translation>丢了{points}分</translation>
    </message>
    <message>
        <source>Continue deal {number}</source>
        <translation>继续第{number}局</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Daily set</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Daily set: deal {number} of {count}</source>
        <translation>每日挑战：第{number}局，共{count}局</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>第{number}局</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>亮主</translation>
    </message>
    <message>
        <source>Declared: {cards}</source>
        <translation>亮主：{cards}</translation>
    </message>
    <message>
        <source>Each figure is the points that your team won or lost in the trick. Click a play to see it. Up and Down switch between the two rounds.</source>
        <translation>数字是我方在这一墩赢得或失去的分数。单击一手牌可看那一墩。上下方向键在两边之间切换。</translation>
    </message>
    <message>
        <source>Everyone gets these four deals, with an Expert in each other seat. After each deal, see what the computer players made of your cards.</source>
        <translation>人人都打这4局同样的牌，另外三家都是高手。每打完一局，就能看到电脑拿你的牌打得怎样。</translation>
    </message>
    <message>
        <source>Finished. There is a new one tomorrow.</source>
        <translation>已完成，明天有新的挑战。</translation>
    </message>
    <message>
        <source>Four deals leave room for luck, so the reviews tell you more.</source>
        <translation>只打4局，运气的成分不小，复盘更能说明问题。</translation>
    </message>
    <message>
        <source>Four deals, the same for everyone today.</source>
        <translation>每天4局，人人拿同样的牌。</translation>
    </message>
    <message>
        <source>Levels: {levels}</source>
        <translation>净胜级数：{levels}</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>输了</translation>
    </message>
    <message numerus="yes">
        <source>Lost by %n level(s)</source>
        <translation>
            <numerusform>输了，对方升%n级</numerusform>
        </translation>
    </message>
    <message>
        <source>No computer player did better than you.</source>
        <translation>没有哪个电脑玩家比你打得好。</translation>
    </message>
    <message>
        <source>No declaration</source>
        <translation>没有亮主</translation>
    </message>
    <message>
        <source>Play deal {number}</source>
        <translation>打第{number}局</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>See how the computer players did</source>
        <translation>看看电脑打得怎样</translation>
    </message>
    <message>
        <source>Taken: {points}</source>
        <translation>得了{points}分</translation>
    </message>
    <message>
        <source>Talon</source>
        <translation>底牌</translation>
    </message>
    <message>
        <source>The cards played from your seat</source>
        <translation>你这个座位出的牌</translation>
    </message>
    <message>
        <source>The code is copied. A friend who types it here gets the same deals.</source>
        <translation>挑战码已复制。朋友在这里输入它，就能拿到同样的牌。</translation>
    </message>
    <message>
        <source>The computer players are playing your cards…</source>
        <translation>电脑正在用你的牌打…</translation>
    </message>
    <message>
        <source>This code has a typing mistake in it.</source>
        <translation>这个挑战码输错了。</translation>
    </message>
    <message>
        <source>This code is for a day that has not come yet.</source>
        <translation>这个挑战码对应的日期还没到。</translation>
    </message>
    <message>
        <source>This code is for rules that only a newer version of the game has.</source>
        <translation>这个挑战码所用的规则需要更新版本的游戏。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Type a friend&apos;s code here to play the same set.</source>
        <translation>在这里输入朋友的挑战码，就能打同样的牌。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>赢了</translation>
    </message>
    <message numerus="yes">
        <source>Won by %n level(s)</source>
        <translation>
            <numerusform>赢了，升%n级</numerusform>
        </translation>
    </message>
    <message>
        <source>You attack</source>
        <translation>你是闲家</translation>
    </message>
    <message>
        <source>You bury and defend</source>
        <translation>你坐庄</translation>
    </message>
    <message>
        <source>You can leave at any time, and go on later.</source>
        <translation>可以随时离开，以后接着打。</translation>
    </message>
    <message>
        <source>You defend</source>
        <translation>对家坐庄</translation>
    </message>
    <message numerus="yes">
        <source>You did better than %n of the computer players.</source>
        <translation>
            <numerusform>你的成绩超过了%n个电脑玩家。</numerusform>
        </translation>
    </message>
    <message>
        <source>You did better than every computer player!</source>
        <translation>你的成绩超过了所有电脑玩家！</translation>
    </message>
    <message>
        <source>You did not beat the computer players this time.</source>
        <translation>这次没能胜过电脑玩家。</translation>
    </message>
    <message>
        <source>You had help</source>
        <translation>用过辅助</translation>
    </message>
    <message>
        <source>{cards} · loses {points}</source>
        <translation>{cards} · 丢{points}分</translation>
    </message>
    <message>
        <source>{cards} · wins {points}</source>
        <translation>{cards} · 赢{points}分</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>&amp;Deal speed</source>
        <translation>发牌速度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Large cards</source>
        <translation>大号牌面(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Order in each suit</source>
        <translation>同花色内的排序(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Play speed</source>
        <translation>出牌速度(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>音量(&amp;V)</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Four-&amp;colour deck</source>
        <translation>四色牌(&amp;C)</translation>
    </message>
    <message>
        <source>High to low</source>
        <translation>从大到小</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>外观与声音</translation>
    </message>
    <message>
        <source>Low to high</source>
        <translation>从小到大</translation>
    </message>
    <message>
        <source>Make &amp;forced plays for me</source>
        <translation>只有一种出法时自动出牌(&amp;F)</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>靠左</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>靠右</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>打牌</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>减少动画(&amp;M)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Show the card trac&amp;ker</source>
        <translation>显示记牌器(&amp;K)</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>The rules are chosen when you set up a new match.</source>
        <translation>规则在开始新比赛时选择。</translation>
    </message>
    <message>
        <source>Trumps in &amp;your hand</source>
        <translation>主牌位置(&amp;Y)</translation>
    </message>
    <message>
        <source>Tutor: let the coach &amp;warn me of mistakes (unrated)</source>
        <translation>失误提醒：让教练指出我的失误（不计实力分）(&amp;W)</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n loss(es)</source>
        <translation>
            <numerusform>%n连败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) analysed by another version of the coach.</source>
        <translation>
            <numerusform>有%n局是由其他版本的教练分析的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) not analysed yet.</source>
        <translation>
            <numerusform>还有%n局尚未分析。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n连胜</numerusform>
        </translation>
    </message>
    <message>
        <source>A match appears here once a team has gone beyond Ace.</source>
        <translation>有一队打过A之后，比赛就会显示在这里。</translation>
    </message>
    <message>
        <source>All</source>
        <comment>All difficulties together</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>All matches</source>
        <translation>全部比赛</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>全部牌局</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>所有难度</translation>
    </message>
    <message>
        <source>Any rules</source>
        <translation>所有规则</translation>
    </message>
    <message>
        <source>As Attackers</source>
        <translation>当闲家时</translation>
    </message>
    <message>
        <source>As Defenders</source>
        <translation>坐庄时</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>用过辅助</translation>
    </message>
    <message>
        <source>Attackers&apos; points: they win from 80</source>
        <translation>闲家得分：80分获胜</translation>
    </message>
    <message>
        <source>Attackers&apos; points: {points}</source>
        <translation>闲家得分：{points}</translation>
    </message>
    <message>
        <source>Autoplayed</source>
        <translation>电脑代打</translation>
    </message>
    <message>
        <source>Autoplayed</source>
        <comment>Said of one match</comment>
        <translation>电脑代打</translation>
    </message>
    <message numerus="yes">
        <source>Average of the last %n match(es)</source>
        <translation>
            <numerusform>最近%n场的平均值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Average of the last %n round(s)</source>
        <translation>
            <numerusform>最近%n局的平均值</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Best: {streak}</source>
        <translation>最佳：{streak}</translation>
    </message>
    <message>
        <source>Click or press Enter to review the round</source>
        <translation>单击或按回车键复盘这一局</translation>
    </message>
    <message>
        <source>Defenders of the round</source>
        <translation>本局的庄家方</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the match</source>
        <translation>删除比赛</translation>
    </message>
    <message>
        <source>Delete this match? Its rounds leave your statistics, and this cannot be undone.

Last played: {date}</source>
        <translation>要删除这场比赛吗？其中各局将不再计入统计，而且无法恢复。

上次游戏时间：{date}</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Each round&apos;s points appear here, against the 80 that decide it.</source>
        <translation>这里会显示每局的得分，并标出决定胜负的80分线。</translation>
    </message>
    <message>
        <source>Earlier match</source>
        <translation>上一场</translation>
    </message>
    <message>
        <source>Every match that you play is saved and charted here.</source>
        <translation>你打的每场比赛都会保存下来，在这里绘成图表。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Finish a round and your results start here: how often you win, in which role, and whether you are getting better.</source>
        <translation>打完一局，这里就会开始记录你的战绩：胜率多少，坐庄和当闲家哪个更拿手，有没有进步。</translation>
    </message>
    <message>
        <source>Finish a round to see both teams climb from 2 to A.</source>
        <translation>打完一局，就能看到两队从2升到A的过程。</translation>
    </message>
    <message>
        <source>I played this match</source>
        <translation>这场比赛是我打的</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Include imported rounds that you did not play</source>
        <translation>计入导入的、不是你打的牌局</translation>
    </message>
    <message>
        <source>Include rounds in which the computer took every seat</source>
        <translation>计入四家都由电脑来打的牌局</translation>
    </message>
    <message>
        <source>Include rounds played with an undo or a hint</source>
        <translation>计入用过撤销或提示的牌局</translation>
    </message>
    <message>
        <source>Include:</source>
        <translation>计入：</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>最近12个月</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>最近24小时</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近30天</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近7天</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>上次游戏时间</translation>
    </message>
    <message>
        <source>Later match</source>
        <translation>下一场</translation>
    </message>
    <message>
        <source>Left and Right choose the column to sort by; Space reverses it.</source>
        <translation>用左右方向键选择排序的列，按空格键反转顺序。</translation>
    </message>
    <message>
        <source>Level progress</source>
        <translation>升级进程</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>级数</translation>
    </message>
    <message>
        <source>Levels a round</source>
        <translation>平均每局升级</translation>
    </message>
    <message>
        <source>Levels lost in 100 decisions of each kind</source>
        <translation>各类决策每100次损失的级数</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Luck and skill, in levels</source>
        <translation>运气与技术（级数）</translation>
    </message>
    <message>
        <source>Luck: what the cards were worth</source>
        <translation>运气：牌的好坏</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>单场比赛</translation>
    </message>
    <message numerus="yes">
        <source>Match lost in %n round(s)</source>
        <translation>
            <numerusform>打了%n局，比赛告负</numerusform>
        </translation>
    </message>
    <message>
        <source>Match win rate</source>
        <translation>比赛胜率</translation>
    </message>
    <message numerus="yes">
        <source>Match won in %n round(s)</source>
        <translation>
            <numerusform>打了%n局，比赛获胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Matches played</source>
        <translation>比赛场数</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>比赛胜率</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>还没有比赛</translation>
    </message>
    <message>
        <source>No matches yet. Play one, or import the records from another computer.</source>
        <translation>还没有比赛。先打一场，或者从另一台电脑导入牌谱。</translation>
    </message>
    <message>
        <source>No rounds to show yet.</source>
        <translation>还没有可显示的牌局。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Our level: {level}</source>
        <translation>我方级数：{level}</translation>
    </message>
    <message>
        <source>Ours, as Attackers</source>
        <translation>我方当闲家时的得分</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>走势</translation>
    </message>
    <message>
        <source>Overall: {rate}</source>
        <translation>总体：{rate}</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>罚分</translation>
    </message>
    <message>
        <source>People</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Played with an undo or a hint</source>
        <translation>用过撤销或提示</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Points a round</source>
        <translation>平均每局得分</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>局次</translation>
    </message>
    <message>
        <source>Round win rate</source>
        <translation>单局胜率</translation>
    </message>
    <message>
        <source>Round {number}: lost as Attackers</source>
        <translation>第{number}局：当闲家，负</translation>
    </message>
    <message>
        <source>Round {number}: lost as Defenders</source>
        <translation>第{number}局：坐庄，负</translation>
    </message>
    <message>
        <source>Round {number}: won as Attackers</source>
        <translation>第{number}局：当闲家，胜</translation>
    </message>
    <message>
        <source>Round {number}: won as Defenders</source>
        <translation>第{number}局：坐庄，胜</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Rounds analysed</source>
        <translation>已分析的牌局</translation>
    </message>
    <message>
        <source>Rounds analysed: {done} of {total}. You can play on.</source>
        <translation>已分析{done}/{total}局。你可以继续打牌。</translation>
    </message>
    <message>
        <source>Rounds in a row</source>
        <translation>当前连胜/连败局数</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>已打局数</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>单局胜率</translation>
    </message>
    <message>
        <source>Rounds won: {tally}</source>
        <translation>获胜局数：{tally}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Save as a spreadsheet…</source>
        <translation>导出为表格…</translation>
    </message>
    <message>
        <source>Save this chart as a picture</source>
        <translation>将这张图表保存为图片</translation>
    </message>
    <message>
        <source>Score history</source>
        <translation>各局得分</translation>
    </message>
    <message>
        <source>Show all rounds</source>
        <translation>显示全部牌局</translation>
    </message>
    <message>
        <source>Show charts</source>
        <translation>显示图表</translation>
    </message>
    <message>
        <source>Skill: what your errors cost</source>
        <translation>技术：失误造成的损失</translation>
    </message>
    <message>
        <source>Someone else&apos;s</source>
        <translation>别人的</translation>
    </message>
    <message>
        <source>Someone else&apos;s</source>
        <comment>Said of one match</comment>
        <translation>别人的</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Talon</source>
        <translation>底牌</translation>
    </message>
    <message>
        <source>The cards: {levels} levels</source>
        <translation>牌运：{levels}级</translation>
    </message>
    <message>
        <source>The history was not changed</source>
        <translation>历史记录未被改动</translation>
    </message>
    <message>
        <source>Their level: {level}</source>
        <translation>对方级数：{level}</translation>
    </message>
    <message>
        <source>Theirs, when we defended</source>
        <translation>我方坐庄时对方的得分</translation>
    </message>
    <message>
        <source>These filters leave out all of your stored rounds.</source>
        <translation>没有符合这些筛选条件的牌局。</translation>
    </message>
    <message>
        <source>They won</source>
        <translation>对方获胜</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Tricks {tricks}, talon {talon}, penalties {penalties}</source>
        <translation>抓分{tricks}，抠底{talon}，罚分{penalties}</translation>
    </message>
    <message>
        <source>Trump: {trump}</source>
        <translation>主牌：{trump}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未打完</translation>
    </message>
    <message>
        <source>Us {gained}, them {conceded}</source>
        <translation>我方{gained}，对方{conceded}</translation>
    </message>
    <message>
        <source>Us {ours}, them {theirs}</source>
        <comment>The two teams&apos; levels</comment>
        <translation>我方{ours}，对方{theirs}</translation>
    </message>
    <message>
        <source>We won</source>
        <translation>我方获胜</translation>
    </message>
    <message>
        <source>What your decisions cost appears here once a round is analysed.</source>
        <translation>分析过一局之后，这里会显示你的决策造成了多少损失。</translation>
    </message>
    <message>
        <source>Win rate: {rate}</source>
        <translation>胜率：{rate}</translation>
    </message>
    <message>
        <source>Wins by difficulty and role</source>
        <translation>各难度下坐庄与当闲家的胜率</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>The level beyond Ace</comment>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Your errors: {levels} levels</source>
        <translation>你的失误：{levels}级</translation>
    </message>
    <message>
        <source>beyond A</source>
        <comment>In place of a team&apos;s level</comment>
        <translation>已过A</translation>
    </message>
    <message>
        <source>{group}: {rate} ({tally})</source>
        <translation>{group}：{rate}（{tally}）</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won}/{played}</translation>
    </message>
</context>
<context>
    <name>Strategy</name>
    <message>
        <source>An ace or a high trump can win only one trick. When this trick is already lost, or already your partner&apos;s, play low and keep the high card for later.</source>
        <translation>一张A或大主只能赢一墩。如果这一墩已经输了，或者对家已经最大，就出小牌，把大牌留到后面。</translation>
    </message>
    <message>
        <source>Before you throw, think which cards of that suit are still out. If none can beat any part of the throw, it is safe. If one can, you may have to lead just that weak part.</source>
        <translation>甩牌之前，先想想这门花色还有哪些牌没出。每一组都没有牌能大过，甩牌才稳。否则可能甩牌失败，只能出小的那一组。</translation>
    </message>
    <message>
        <source>Lead a pair whole, and not one card at a time. Any higher card beats a single, but few hands hold a higher pair in the same suit.</source>
        <translation>对子要一起出，不要拆成单张。单张随便一张大牌就能压，同花色更大的对子却很少有人有。</translation>
    </message>
    <message>
        <source>Only a pair can beat a pair, so even a low one may win a trick. When you are not trying to win and a single card will do, leave your pairs whole.</source>
        <translation>只有对子才能压对子，所以小对也可能赢一墩。不争这一墩、又有单张可出时，就不要拆对。</translation>
    </message>
    <message>
        <source>Points count for whichever team wins the trick. When your partner is sure to win it, add a five, a ten or a king: kept in your hand, it may fall to the other team later.</source>
        <translation>哪一方赢下这一墩，分就归哪一方。对家稳赢时，就加上5、10或K：留在手里，以后可能被对方抓走。</translation>
    </message>
    <message>
        <source>When the other team is about to take points, win the trick if you can, with a higher card or with a trump. You gain those points, and you choose the next lead.</source>
        <translation>对方就要得分时，能压就压，能毙就毙。这样既抢下了分，下一墩也由你先出。</translation>
    </message>
    <message>
        <source>When the other team is winning and you cannot beat it, play cards that are worth nothing. Your points can wait for a trick that your team wins.</source>
        <translation>对方最大而你又压不住时，就出不带分的牌。分牌留到我方赢的那一墩再出。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Level {level} must be defended before going higher.</source>
        <translation>{level}必打，坐庄打赢后才能继续升级。</translation>
    </message>
    <message>
        <source>New match…</source>
        <translation>新比赛…</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Our level: {us}. Their level: {them}.</source>
        <translation>我方打{us}，对方打{them}。</translation>
    </message>
    <message>
        <source>Our points, as the attackers</source>
        <translation>我方（闲家）得分</translation>
    </message>
    <message>
        <source>Penalty points</source>
        <translation>罚分</translation>
    </message>
    <message>
        <source>Points in the talon (not captured)</source>
        <translation>底牌分（未抠底）</translation>
    </message>
    <message>
        <source>Points in the talon ({buried} × {multiplier})</source>
        <translation>底牌分（{buried} × {multiplier}）</translation>
    </message>
    <message>
        <source>Points in tricks</source>
        <translation>抓分</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message numerus="yes">
        <source>The attackers become the defenders, and go up %n level(s).</source>
        <translation>
            <numerusform>闲家上台，升%n级。</numerusform>
        </translation>
    </message>
    <message>
        <source>The attackers become the defenders. Nobody goes up.</source>
        <translation>闲家上台，不升级。</translation>
    </message>
    <message numerus="yes">
        <source>The defenders hold, and go up %n level(s).</source>
        <translation>
            <numerusform>庄家方守庄成功，升%n级。</numerusform>
        </translation>
    </message>
    <message>
        <source>The other team wins the match</source>
        <translation>对方赢得比赛</translation>
    </message>
    <message>
        <source>The other team wins the round</source>
        <translation>对方赢下本局</translation>
    </message>
    <message>
        <source>The talon as buried</source>
        <translation>埋下的底牌</translation>
    </message>
    <message>
        <source>The talon as dealt</source>
        <translation>原来的底牌</translation>
    </message>
    <message>
        <source>Their points, as the attackers</source>
        <translation>对方（闲家）得分</translation>
    </message>
    <message>
        <source>They have gone beyond Ace.</source>
        <translation>对方已经打过A。</translation>
    </message>
    <message>
        <source>Total points</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>You and your partner have gone beyond Ace.</source>
        <translation>你和对家已经打过A。</translation>
    </message>
    <message>
        <source>You start the next round, at level {level}.</source>
        <translation>下一局由你坐庄，打{level}。</translation>
    </message>
    <message>
        <source>Your team wins the match!</source>
        <translation>我方赢得比赛！</translation>
    </message>
    <message>
        <source>Your team wins the round</source>
        <translation>我方赢下本局</translation>
    </message>
    <message>
        <source>{name} starts the next round, at level {level}.</source>
        <translation>下一局由{name}坐庄，打{level}。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>Captured: {points}</source>
        <translation>已抓{points}分</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>垫牌</translation>
    </message>
    <message>
        <source>Drop cards on the talon</source>
        <translation>把要埋的牌拖到这里</translation>
    </message>
    <message>
        <source>Failed throw</source>
        <translation>甩牌失败</translation>
    </message>
    <message>
        <source>Finish the round</source>
        <translation>自动打完</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>上一墩</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>首出</translation>
    </message>
    <message>
        <source>Lead · {kind}</source>
        <translation>首出 · {kind}</translation>
    </message>
    <message>
        <source>Open this rule in the rule book</source>
        <translation>在规则说明中查看这条规则</translation>
    </message>
    <message>
        <source>Overruff</source>
        <translation>盖毙</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>对家</translation>
    </message>
    <message>
        <source>Partner · Starter</source>
        <translation>对家 · 庄家</translation>
    </message>
    <message>
        <source>Play for me</source>
        <translation>托管</translation>
    </message>
    <message>
        <source>Ruff</source>
        <translation>毙</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>庄家</translation>
    </message>
    <message>
        <source>Talon</source>
        <translation>底牌</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>no</source>
        <comment>Followed by the emblems of suits that a seat lacks</comment>
        <translation>缺</translation>
    </message>
    <message>
        <source>{play} · Highest</source>
        <translation>{play} · 最大</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>Are your points safer in the talon or in hand?</source>
        <translation>你的分是埋在底里安全，还是留在手里安全？</translation>
    </message>
    <message>
        <source>Burying a short suit</source>
        <translation>埋掉短门</translation>
    </message>
    <message>
        <source>Choosing trumps</source>
        <translation>选主</translation>
    </message>
    <message>
        <source>Drawing trumps</source>
        <translation>吊主</translation>
    </message>
    <message>
        <source>Emptying a suit</source>
        <translation>打出缺门</translation>
    </message>
    <message>
        <source>How can you help your partner win this trick?</source>
        <translation>怎样才能帮对家赢下这一墩？</translation>
    </message>
    <message>
        <source>How can you leave the other team fewer ruffs?</source>
        <translation>怎样才能让对方少毙几次？</translation>
    </message>
    <message>
        <source>How cheaply could the next player take this trick?</source>
        <translation>下家用多小的牌就能赢走这一墩？</translation>
    </message>
    <message>
        <source>How many points do the Attackers need to change the result?</source>
        <translation>闲家还差多少分就能改变结果？</translation>
    </message>
    <message>
        <source>Keeping pairs whole</source>
        <translation>不拆对子</translation>
    </message>
    <message>
        <source>Keeping points safe</source>
        <translation>不给对方送分</translation>
    </message>
    <message>
        <source>Keeping strong cards</source>
        <translation>埋底留大牌</translation>
    </message>
    <message>
        <source>Leading pairs and tractors</source>
        <translation>出对子和拖拉机</translation>
    </message>
    <message>
        <source>Letting your partner win</source>
        <translation>让对家上手</translation>
    </message>
    <message>
        <source>Playing high enough</source>
        <translation>出牌要够大</translation>
    </message>
    <message>
        <source>Points for your partner</source>
        <translation>给对家加分</translation>
    </message>
    <message>
        <source>Points in the talon</source>
        <translation>底牌里的分</translation>
    </message>
    <message>
        <source>Saving high cards</source>
        <translation>留牌待用</translation>
    </message>
    <message>
        <source>Taking the trick</source>
        <translation>抢分上手</translation>
    </message>
    <message>
        <source>The last trick</source>
        <translation>最后一墩</translation>
    </message>
    <message>
        <source>The score that matters</source>
        <translation>关键分数线</translation>
    </message>
    <message>
        <source>What can win now, but perhaps not later?</source>
        <translation>哪些牌现在能赢，以后就未必了？</translation>
    </message>
    <message>
        <source>What could your team gain from this trick?</source>
        <translation>我方能从这一墩得到什么？</translation>
    </message>
    <message>
        <source>What does this play do to your pairs?</source>
        <translation>这样打，你的对子会怎样？</translation>
    </message>
    <message>
        <source>What will your team need to win the last trick?</source>
        <translation>要赢下最后一墩，我方需要什么牌？</translation>
    </message>
    <message>
        <source>When to overcall</source>
        <translation>何时反主</translation>
    </message>
    <message>
        <source>When to throw</source>
        <translation>何时甩牌</translation>
    </message>
    <message>
        <source>Which cards would you rather have for the rest of the round?</source>
        <translation>后面的牌局里，你更想留着哪些牌？</translation>
    </message>
    <message>
        <source>Which lead would be the hardest to match?</source>
        <translation>出什么牌，别人最难跟？</translation>
    </message>
    <message>
        <source>Which of the buried cards could have won a trick?</source>
        <translation>埋掉的牌里，哪张本来能赢一墩？</translation>
    </message>
    <message>
        <source>Which of your cards can still be beaten in their suit, and which cannot?</source>
        <translation>你的牌里，哪些在本花色还会被人压住，哪些已经最大？</translation>
    </message>
    <message>
        <source>Which of your cards could be worth more later?</source>
        <translation>你的哪些牌留到后面更有用？</translation>
    </message>
    <message>
        <source>Which suit could you run out of, to ruff it soon?</source>
        <translation>哪门花色可以打光，好早点毙它？</translation>
    </message>
    <message>
        <source>Which trumps suit your hand best?</source>
        <translation>以哪门为主最适合你这手牌？</translation>
    </message>
    <message>
        <source>Who can ruff</source>
        <translation>谁能毙</translation>
    </message>
    <message>
        <source>Who is likely to get the points that you play?</source>
        <translation>你出的分多半会落到谁手里？</translation>
    </message>
    <message>
        <source>Who may have run out of which suit?</source>
        <translation>谁可能已经缺了哪门花色？</translation>
    </message>
    <message>
        <source>Will your point cards find a better trick than this one?</source>
        <translation>你的分牌还能等到比这更好的机会吗？</translation>
    </message>
    <message>
        <source>Winning while you can</source>
        <translation>能赢就赢</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>A discard is not all of the suit led, and cannot win.</source>
        <translation>垫牌里有别的花色，不可能赢下这一墩。</translation>
    </message>
    <message>
        <source>A pair is two identical cards.</source>
        <translation>两张完全相同的牌是对子。</translation>
    </message>
    <message>
        <source>A ruff wins with trumps when you are out of the suit led.</source>
        <translation>没有首出的花色时，可以用主牌毙。</translation>
    </message>
    <message>
        <source>A throw is several winners of one suit, led together.</source>
        <translation>甩牌是把同一花色的几张大牌一起打出。</translation>
    </message>
    <message>
        <source>A tractor is a run of neighbouring pairs in one suit.</source>
        <translation>拖拉机是同一花色中相连的对子。</translation>
    </message>
    <message>
        <source>An overruff beats a ruff with higher trumps.</source>
        <translation>盖毙是用更大的主牌压过别人毙的牌。</translation>
    </message>
    <message>
        <source>Cards of rank {rank} outside the trump suit are equal.</source>
        <translation>主花色以外的{rank}一样大。</translation>
    </message>
    <message>
        <source>Every two is a trump as well.</source>
        <translation>所有的2也都是主牌。</translation>
    </message>
    <message>
        <source>If an attacker wins the last trick with a jack, the defenders fall back.</source>
        <translation>闲家用J赢下最后一墩，庄家方就要降级。</translation>
    </message>
    <message>
        <source>Levels that must be won as the defenders: {levels}.</source>
        <translation>必打的级数：{levels}。</translation>
    </message>
    <message>
        <source>Look at the cards of the talon that you know ({key}).</source>
        <translation>查看你见过的底牌（{key}）。</translation>
    </message>
    <message>
        <source>No suit is trumps yet. Show a card of rank {rank} to make its suit trumps.</source>
        <translation>还没有人亮主。亮出一张{rank}，它的花色就是主花色。</translation>
    </message>
    <message>
        <source>Nothing can change the result, so play the rest at once ({key}).</source>
        <translation>胜负和级数已定，可以直接打完剩下的牌（{key}）。</translation>
    </message>
    <message>
        <source>Only the attackers&apos; points are counted: 5 for a five, and 10 for a ten or a king. With 80 they win the round, and each mark on the bar is worth a level.</source>
        <translation>只算闲家的得分：5算5分，10和K各算10分。闲家得到80分就上台，进度条上每过一个刻度差一级。</translation>
    </message>
    <message>
        <source>Penalties for failed throws are included: {points}.</source>
        <translation>其中包含甩牌失败的罚分：{points}。</translation>
    </message>
    <message>
        <source>Raise the cards that the coach would choose, and say why ({key}).</source>
        <translation>选中教练会出的牌，并说明理由（{key}）。</translation>
    </message>
    <message>
        <source>Read the rule</source>
        <translation>查看规则</translation>
    </message>
    <message>
        <source>See the previous trick again, and why it was won ({key}).</source>
        <translation>再看一遍上一墩，以及它为什么赢（{key}）。</translation>
    </message>
    <message>
        <source>Take back your last decision ({key}).</source>
        <translation>撤销你的上一步（{key}）。</translation>
    </message>
    <message>
        <source>The cards that you have not seen, with a dot for each copy. Two dots may be a pair. Some may lie in the talon, unless you buried it.</source>
        <translation>你还没见过的牌，每个点代表一张，两个点可能是一对。如果不是你埋的底，有些牌可能在底牌里。</translation>
    </message>
    <message>
        <source>The computer takes your seat until you take over. Its plays do not count as yours ({key}).</source>
        <translation>由电脑替你出牌，直到你取消托管。托管时出的牌不算你的成绩（{key}）。</translation>
    </message>
    <message>
        <source>The eight buried cards. If the attackers win the last trick, they get the points among them at least twice over.</source>
        <translation>埋下的8张牌。闲家赢下最后一墩就抠底，底牌分至少翻倍。</translation>
    </message>
    <message>
        <source>The eight buried cards. Whoever overcalls with a pair sets the trumps, takes these cards and buries any eight.</source>
        <translation>埋下的8张牌。谁用对子反主，谁就定主、拿走这些牌，再任选8张埋底。</translation>
    </message>
    <message>
        <source>The fives, tens and kings that the attackers have won in tricks.</source>
        <translation>闲家在各墩中赢得的5、10和K。</translation>
    </message>
    <message>
        <source>The highest play of the lead&apos;s suit and shape wins, unless it is ruffed.</source>
        <translation>同花色、同牌型中最大的赢，除非被主牌毙掉。</translation>
    </message>
    <message>
        <source>The points in this trick. They count only if the attackers win the trick.</source>
        <translation>这一墩里的分。只有闲家赢下这一墩才计分。</translation>
    </message>
    <message>
        <source>The rules of this match: {rules}.</source>
        <translation>本场比赛的规则：{rules}。</translation>
    </message>
    <message>
        <source>The starter takes the talon, buries and leads first.</source>
        <translation>庄家拿底牌、埋底，并且先出牌。</translation>
    </message>
    <message>
        <source>The starter&apos;s team defends. The other team attacks: it wins the round with 80 points.</source>
        <translation>庄家和对家守庄。另外两人是闲家，得到80分就上台。</translation>
    </message>
    <message>
        <source>The throw could be beaten, so only this part of it is led.</source>
        <translation>甩牌失败，只能出其中这一组。</translation>
    </message>
    <message>
        <source>This player was the last to take over the talon.</source>
        <translation>最后一个炒底的是这一家。</translation>
    </message>
    <message>
        <source>Trumps beat every other suit. Here they are, from the highest down.</source>
        <translation>主牌大过所有副牌。下面从大到小列出主牌。</translation>
    </message>
    <message>
        <source>Winning rounds takes a team up the levels. The first to go beyond Ace wins.</source>
        <translation>赢一局可以升级，先打过A的一方获胜。</translation>
    </message>
    <message>
        <source>You declared by showing {cards}.</source>
        <translation>你亮了{cards}。</translation>
    </message>
    <message>
        <source>{name} declared by showing {cards}.</source>
        <translation>{name}亮了{cards}。</translation>
    </message>
    <message>
        <source>{name} did not follow suit, and so has run out of: {suits}.</source>
        <translation>{name}没有跟出同花色的牌，所以已经缺门：{suits}。</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n对</numerusform>
        </translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>记牌器</translation>
    </message>
    <message>
        <source>While a round is played, the unseen cards show here.</source>
        <translation>出牌过程中，这里显示你还没见过的牌。</translation>
    </message>
</context>
<context>
    <name>Tricks</name>
    <message>
        <source>Taken back from a failed throw:</source>
        <translation>甩牌失败后收回：</translation>
    </message>
    <message>
        <source>The latest trick is at the top, and each starts with its lead.</source>
        <translation>最近的一墩在最上面，每墩从首出的牌开始排列。</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>第{number}墩</translation>
    </message>
    <message>
        <source>Tricks of this round</source>
        <translation>本局出牌记录</translation>
    </message>
    <message>
        <source>Winner: {name}</source>
        <translation>{name}赢</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Give me a clue</source>
        <translation>给点思路</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>就这样打</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>收回重出</translation>
    </message>
    <message>
        <source>That looks like a big mistake.</source>
        <translation>这一手像是严重失误。</translation>
    </message>
    <message>
        <source>That looks like a mistake.</source>
        <translation>这一手像是失误。</translation>
    </message>
    <message>
        <source>Your cards are back. Choose again.</source>
        <translation>牌已收回，请重新选择。</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>Enter: {last}. Escape: {first}.</source>
        <translation>回车：{last}。Esc：{first}。</translation>
    </message>
    <message>
        <source>Press {key} to declare: {suit}.</source>
        <translation>按{key}亮主：{suit}。</translation>
    </message>
    <message>
        <source>Press {key} to take over the talon: {suit}.</source>
        <translation>按{key}炒底：{suit}。</translation>
    </message>
    <message>
        <source>Selected: {cards}.</source>
        <translation>已选中：{cards}。</translation>
    </message>
    <message>
        <source>You hold: {cards}.</source>
        <translation>你的手牌：{cards}。</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>New to Tractor? Learn it in ten minutes</source>
        <translation>第一次玩？十分钟学会拖拉机</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>马上开始</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>查看规则</translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation>拖拉机</translation>
    </message>
</context>
</TS>
