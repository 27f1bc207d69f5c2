<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Declare</name>
    <message numerus="yes">
        <source>{suit}: you hold %n card(s)</source>
        <translation>
            <numerusform>{suit}: you hold %n card</numerusform>
            <numerusform>{suit}: you hold %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message numerus="yes">
        <source>%n drill(s) due today.</source>
        <translation>
            <numerusform>%n drill due today.</numerusform>
            <numerusform>%n drills due today.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) still due today.</source>
        <translation>
            <numerusform>%n drill still due today.</numerusform>
            <numerusform>%n drills still due today.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right at the first try: {solved} of %n drill(s).</source>
        <translation>
            <numerusform>Right at the first try: {solved} of %n drill.</numerusform>
            <numerusform>Right at the first try: {solved} of %n drills.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This drill comes back in %n day(s).</source>
        <translation>
            <numerusform>This drill comes back in %n day.</numerusform>
            <numerusform>This drill comes back in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Taken back, for %n point(s)</source>
        <translation>
            <numerusform>Taken back, for %n point</numerusform>
            <numerusform>Taken back, for %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message numerus="yes">
        <source>%n more match(es) could not be made whole.</source>
        <translation>
            <numerusform>%n more match could not be made whole.</numerusform>
            <numerusform>%n more matches could not be made whole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Matches kept as they were: %n</source>
        <translation>
            <numerusform>Matches kept as they were: %n</numerusform>
            <numerusform>Matches kept as they were: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Matches repaired: %n</source>
        <translation>
            <numerusform>Matches repaired: %n</numerusform>
            <numerusform>Matches repaired: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The match last played on {date} has lost %n finished round(s). The rest is kept.</source>
        <translation>
            <numerusform>The match last played on {date} has lost %n finished round. The rest is kept.</numerusform>
            <numerusform>The match last played on {date} has lost %n finished rounds. The rest is kept.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message numerus="yes">
        <source>Hint: declare with the %n raised card(s).</source>
        <translation>
            <numerusform>Hint: declare with the raised card.</numerusform>
            <numerusform>Hint: declare with the %n raised cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hint: play the %n raised card(s).</source>
        <translation>
            <numerusform>Hint: play the raised card.</numerusform>
            <numerusform>Hint: play the %n raised cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message numerus="yes">
        <source>You have won {won} of %n round(s).</source>
        <translation>
            <numerusform>You have won {won} of %n round.</numerusform>
            <numerusform>You have won {won} of %n rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message numerus="yes">
        <source>That also cost your team %n point(s).</source>
        <translation>
            <numerusform>That also cost your team %n point.</numerusform>
            <numerusform>That also cost your team %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message numerus="yes">
        <source>It costs the other team %n point(s).</source>
        <translation>
            <numerusform>It costs the other team %n point.</numerusform>
            <numerusform>It costs the other team %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs your team %n point(s).</source>
        <translation>
            <numerusform>It costs your team %n point.</numerusform>
            <numerusform>It costs your team %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The throw can be beaten: %n card(s) go back to the hand.</source>
        <translation>
            <numerusform>The throw can be beaten: %n card goes back to the hand.</numerusform>
            <numerusform>The throw can be beaten: %n cards go back to the hand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win the trick, with %n point(s).</source>
        <translation>
            <numerusform>You win the trick, with %n point.</numerusform>
            <numerusform>You win the trick, with %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} wins the trick, with %n point(s).</source>
        <translation>
            <numerusform>{name} wins the trick, with %n point.</numerusform>
            <numerusform>{name} wins the trick, with %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewMatch</name>
    <message numerus="yes">
        <source>Full: about %n minute(s)</source>
        <translation>
            <numerusform>Full: about %n minute</numerusform>
            <numerusform>Full: about %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Medium: about %n minute(s)</source>
        <translation>
            <numerusform>Medium: about %n minute</numerusform>
            <numerusform>Medium: about %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Short: about %n minute(s)</source>
        <translation>
            <numerusform>Short: about %n minute</numerusform>
            <numerusform>Short: about %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your own: about %n minute(s)</source>
        <translation>
            <numerusform>Your own: about %n minute</numerusform>
            <numerusform>Your own: about %n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message numerus="yes">
        <source>The other team wins by %n level(s).</source>
        <translation>
            <numerusform>The other team wins by %n level.</numerusform>
            <numerusform>The other team wins by %n levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your team wins by %n level(s).</source>
        <translation>
            <numerusform>Your team wins by %n level.</numerusform>
            <numerusform>Your team wins by %n levels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message numerus="yes">
        <source>From %n round(s)</source>
        <translation>
            <numerusform>From %n round</numerusform>
            <numerusform>From %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrong in {errors} of %n decision(s), costing {levels} levels</source>
        <translation>
            <numerusform>Wrong in {errors} of %n decision, costing {levels} levels</numerusform>
            <numerusform>Wrong in {errors} of %n decisions, costing {levels} levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your rating settles after %n more round(s).</source>
        <translation>
            <numerusform>Your rating settles after %n more round.</numerusform>
            <numerusform>Your rating settles after %n more rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message numerus="yes">
        <source>Follow suit with %n card(s), including a tractor.</source>
        <translation>
            <numerusform>Follow suit with %n card, including a tractor.</numerusform>
            <numerusform>Follow suit with %n cards, including a tractor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow suit with {size} cards, including %n pair(s).</source>
        <translation>
            <numerusform>Follow suit with {size} cards, including %n pair.</numerusform>
            <numerusform>Follow suit with {size} cards, including %n pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n club(s).</source>
        <translation>
            <numerusform>Follow with a club.</numerusform>
            <numerusform>Follow with %n clubs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n diamond(s).</source>
        <translation>
            <numerusform>Follow with a diamond.</numerusform>
            <numerusform>Follow with %n diamonds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n heart(s).</source>
        <translation>
            <numerusform>Follow with a heart.</numerusform>
            <numerusform>Follow with %n hearts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n spade(s).</source>
        <translation>
            <numerusform>Follow with a spade.</numerusform>
            <numerusform>Follow with %n spades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n trump(s).</source>
        <translation>
            <numerusform>Follow with a trump.</numerusform>
            <numerusform>Follow with %n trumps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If this throw can be beaten, it costs up to %n point(s).</source>
        <translation>
            <numerusform>If this throw can be beaten, it costs up to %n point.</numerusform>
            <numerusform>If this throw can be beaten, it costs up to %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n card(s)</source>
        <translation>
            <numerusform>Play %n card</numerusform>
            <numerusform>Play %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play all you have of the suit led, and fill up to %n card(s).</source>
        <translation>
            <numerusform>Play all you have of the suit led, and fill up to %n card.</numerusform>
            <numerusform>Play all you have of the suit led, and fill up to %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cannot follow suit: play any %n card(s).</source>
        <translation>
            <numerusform>You cannot follow suit: play any card.</numerusform>
            <numerusform>You cannot follow suit: play any %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{chosen} of {needed} chosen, holding %n point(s).</source>
        <translation>
            <numerusform>{chosen} of {needed} chosen, holding %n point.</numerusform>
            <numerusform>{chosen} of {needed} chosen, holding %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message numerus="yes">
        <source>By winning the last trick the Attackers score the talon: %n point(s) on average after {cards}, and {count} after {other}.</source>
        <translation>
            <numerusform>By winning the last trick the Attackers score the talon: %n point on average after {cards}, and {count} after {other}.</numerusform>
            <numerusform>By winning the last trick the Attackers score the talon: %n points on average after {cards}, and {count} after {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If the Attackers win it, they score the %n point(s) that you buried, at least twice over.</source>
        <translation>
            <numerusform>If the Attackers win it, they score the %n point that you buried, at least twice over.</numerusform>
            <numerusform>If the Attackers win it, they score the %n points that you buried, at least twice over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its penalty costs your team %n point(s) on average.</source>
        <translation>
            <numerusform>Its penalty costs your team %n point on average.</numerusform>
            <numerusform>Its penalty costs your team %n points on average.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average the other team&apos;s later ruffs take %n point(s) after {cards}, and {count} after {other}.</source>
        <translation>
            <numerusform>On average the other team&apos;s later ruffs take %n point after {cards}, and {count} after {other}.</numerusform>
            <numerusform>On average the other team&apos;s later ruffs take %n points after {cards}, and {count} after {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average this trick gives the other team %n point(s) with {cards}, and {count} with {other}.</source>
        <translation>
            <numerusform>On average this trick gives the other team %n point with {cards}, and {count} with {other}.</numerusform>
            <numerusform>On average this trick gives the other team %n points with {cards}, and {count} with {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average you win %n point(s) in later tricks if you play {cards} now, and {count} if you play {other}.</source>
        <translation>
            <numerusform>On average you win %n point in later tricks if you play {cards} now, and {count} if you play {other}.</numerusform>
            <numerusform>On average you win %n points in later tricks if you play {cards} now, and {count} if you play {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average you win %n point(s) in tricks if you bury {cards}, and {count} if you bury {other}.</source>
        <translation>
            <numerusform>On average you win %n point in tricks if you bury {cards}, and {count} if you bury {other}.</numerusform>
            <numerusform>On average you win %n points in tricks if you bury {cards}, and {count} if you bury {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average your team collects %n point(s) from this trick with {cards}, and {count} with {other}.</source>
        <translation>
            <numerusform>On average your team collects %n point from this trick with {cards}, and {count} with {other}.</numerusform>
            <numerusform>On average your team collects %n points from this trick with {cards}, and {count} with {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing {cards} puts %n point(s) into the trick, and {other} only {count}.</source>
        <translation>
            <numerusform>Playing {cards} puts %n point into the trick, and {other} only {count}.</numerusform>
            <numerusform>Playing {cards} puts %n points into the trick, and {other} only {count}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing {cards} puts %n point(s) into the trick, while {other} puts in none.</source>
        <translation>
            <numerusform>Playing {cards} puts %n point into the trick, while {other} puts in none.</numerusform>
            <numerusform>Playing {cards} puts %n points into the trick, while {other} puts in none.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Attackers have %n point(s).</source>
        <translation>
            <numerusform>The Attackers have %n point.</numerusform>
            <numerusform>The Attackers have %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The gain outweighs the %n extra point(s) that {cards} puts into this trick.</source>
        <translation>
            <numerusform>The gain outweighs the %n extra point that {cards} puts into this trick.</numerusform>
            <numerusform>The gain outweighs the %n extra points that {cards} puts into this trick.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This trick already holds %n point(s).</source>
        <translation>
            <numerusform>This trick already holds %n point.</numerusform>
            <numerusform>This trick already holds %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {cards} the talon holds %n point(s), and with {other} none.</source>
        <translation>
            <numerusform>With {cards} the talon holds %n point, and with {other} none.</numerusform>
            <numerusform>With {cards} the talon holds %n points, and with {other} none.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {cards} the talon holds %n point(s), and with {other} only {count}.</source>
        <translation>
            <numerusform>With {cards} the talon holds %n point, and with {other} only {count}.</numerusform>
            <numerusform>With {cards} the talon holds %n points, and with {other} only {count}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n card(s) still to draw, so you can wait and see which suit grows long.</source>
        <translation>
            <numerusform>You have %n card still to draw, so you can wait and see which suit grows long.</numerusform>
            <numerusform>You have %n cards still to draw, so you can wait and see which suit grows long.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your team&apos;s later ruffs then take %n point(s) on average, instead of {count}.</source>
        <translation>
            <numerusform>Your team&apos;s later ruffs then take %n point on average, instead of {count}.</numerusform>
            <numerusform>Your team&apos;s later ruffs then take %n points on average, instead of {count}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message numerus="yes">
        <source>%n damaged match(es) left out.</source>
        <translation>
            <numerusform>%n damaged match left out.</numerusform>
            <numerusform>%n damaged matches left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) already in your history.</source>
        <translation>
            <numerusform>%n match already in your history.</numerusform>
            <numerusform>%n matches already in your history.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) brought up to date.</source>
        <translation>
            <numerusform>%n match brought up to date.</numerusform>
            <numerusform>%n matches brought up to date.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) exported.</source>
        <translation>
            <numerusform>%n match exported.</numerusform>
            <numerusform>%n matches exported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) imported.</source>
        <translation>
            <numerusform>%n match imported.</numerusform>
            <numerusform>%n matches imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) kept beside a copy that went differently.</source>
        <translation>
            <numerusform>%n match kept beside a copy that went differently.</numerusform>
            <numerusform>%n matches kept beside a copy that went differently.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) could not be imported.</source>
        <translation>
            <numerusform>%n more file could not be imported.</numerusform>
            <numerusform>%n more files could not be imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) had to end before a round that is lost.</source>
        <translation>
            <numerusform>%n record had to end before a round that is lost.</numerusform>
            <numerusform>%n records had to end before a round that is lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Matches not exported: %n</source>
        <translation>
            <numerusform>Matches not exported: %n</numerusform>
            <numerusform>Matches not exported: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Matches not imported: %n</source>
        <translation>
            <numerusform>Matches not imported: %n</numerusform>
            <numerusform>Matches not imported: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message numerus="yes">
        <source>Bury exactly %n card(s).</source>
        <translation>
            <numerusform>Bury exactly %n card.</numerusform>
            <numerusform>Bury exactly %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clubs were led: play %n club(s).</source>
        <translation>
            <numerusform>Clubs were led: play a club.</numerusform>
            <numerusform>Clubs were led: play %n clubs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Diamonds were led: play %n diamond(s).</source>
        <translation>
            <numerusform>Diamonds were led: play a diamond.</numerusform>
            <numerusform>Diamonds were led: play %n diamonds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hearts were led: play %n heart(s).</source>
        <translation>
            <numerusform>Hearts were led: play a heart.</numerusform>
            <numerusform>Hearts were led: play %n hearts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n card(s), as many as were led.</source>
        <translation>
            <numerusform>Play one card, as only one was led.</numerusform>
            <numerusform>Play %n cards, as many as were led.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Select %n card(s) first.</source>
        <translation>
            <numerusform>Select a card first.</numerusform>
            <numerusform>Select %n cards first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spades were led: play %n spade(s).</source>
        <translation>
            <numerusform>Spades were led: play a spade.</numerusform>
            <numerusform>Spades were led: play %n spades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trumps were led: play %n trump(s).</source>
        <translation>
            <numerusform>Trumps were led: play a trump.</numerusform>
            <numerusform>Trumps were led: play %n trumps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold a tractor of %n pair(s) in the suit led and must play it.</source>
        <translation>
            <numerusform>You hold a tractor of %n pair in the suit led and must play it.</numerusform>
            <numerusform>You hold a tractor of %n pairs in the suit led and must play it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold pairs in the suit led and must play %n of them.</source>
        <translation>
            <numerusform>You hold pairs in the suit led and must play %n of them.</numerusform>
            <numerusform>You hold pairs in the suit led and must play %n of them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n blunder</numerusform>
            <numerusform>%n blunders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(ies)</source>
        <translation>
            <numerusform>%n inaccuracy</numerusform>
            <numerusform>%n inaccuracies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sets</name>
    <message numerus="yes">
        <source>%n deal(s) won</source>
        <translation>
            <numerusform>%n deal won</numerusform>
            <numerusform>%n deals won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost by %n level(s)</source>
        <translation>
            <numerusform>Lost by %n level</numerusform>
            <numerusform>Lost by %n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won by %n level(s)</source>
        <translation>
            <numerusform>Won by %n level</numerusform>
            <numerusform>Won by %n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You did better than %n of the computer players.</source>
        <translation>
            <numerusform>You did better than %n of the computer players.</numerusform>
            <numerusform>You did better than %n of the computer players.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n loss(es)</source>
        <translation>
            <numerusform>%n loss</numerusform>
            <numerusform>%n losses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) analysed by another version of the coach.</source>
        <translation>
            <numerusform>%n round was analysed by another version of the coach.</numerusform>
            <numerusform>%n rounds were analysed by another version of the coach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) not analysed yet.</source>
        <translation>
            <numerusform>%n round has not been analysed yet.</numerusform>
            <numerusform>%n rounds have not been analysed yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Average of the last %n match(es)</source>
        <translation>
            <numerusform>The last match</numerusform>
            <numerusform>Average of the last %n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Average of the last %n round(s)</source>
        <translation>
            <numerusform>The last round</numerusform>
            <numerusform>Average of the last %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Match lost in %n round(s)</source>
        <translation>
            <numerusform>Match lost in %n round</numerusform>
            <numerusform>Match lost in %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Match won in %n round(s)</source>
        <translation>
            <numerusform>Match won in %n round</numerusform>
            <numerusform>Match won in %n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message numerus="yes">
        <source>The attackers become the defenders, and go up %n level(s).</source>
        <translation>
            <numerusform>The attackers become the defenders, and go up %n level.</numerusform>
            <numerusform>The attackers become the defenders, and go up %n levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The defenders hold, and go up %n level(s).</source>
        <translation>
            <numerusform>The defenders hold, and go up %n level.</numerusform>
            <numerusform>The defenders hold, and go up %n levels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n pair</numerusform>
            <numerusform>%n pairs</numerusform>
        </translation>
    </message>
</context>
</TS>
