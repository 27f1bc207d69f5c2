<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="eu" sourcelanguage="en">
<context>
    <name>Cards</name>
    <message>
        <source>Clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>black joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>six</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{suit}, level {rank}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Club player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declarers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Us</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{preset} (house rules)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message numerus="yes">
        <source>It costs that team %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody declared, so the cards are dealt again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody declared, so the talon is turned up to make trumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruff!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The declarers won the last trick, so the talon is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponents capture the talon: {buried} × {multiplier} = {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The throw can be beaten: %n card(s) go back to the hand.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There are no points in the talon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tractor!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trump: {trump}. You take the talon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trump: {trump}. {name} takes the talon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You declare: {suit}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have buried eight cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play: {cards}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You try a throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You win the trick, with %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You win the trick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} declares: {suit}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has buried eight cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} plays: {cards}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} tries a throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} wins the trick, with %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the trick.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>d MMM yyyy</source>
        <comment>A Qt date format</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <comment>A Qt date format</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>A declaration is one card of the trump rank, a pair of them or a pair of jokers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lead must be all of one suit, or all trumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Bury exactly %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the cards to lead first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Clubs were led: play %n club(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Diamonds were led: play %n diamond(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hearts were led: play %n heart(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It is another player&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a stronger declaration overcalls the standing one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Play %n card(s), as many as were led.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spades were led: play %n spade(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be done at this point of the round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck must have two of each of the 54 cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starter must draw first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The throw failed and you can beat its lead, so you must.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules allow no throws: lead a single, a pair or a tractor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those cards are not in the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Trumps were led: play %n trump(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You hold a pair of clubs and must play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hold a pair of diamonds and must play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hold a pair of hearts and must play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hold a pair of spades and must play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hold a pair of trumps and must play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You hold a tractor of %n pair(s) in the suit led and must play it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold pairs in the suit led and must play %n of them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You may not overcall your own declaration.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Card table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Talon</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
