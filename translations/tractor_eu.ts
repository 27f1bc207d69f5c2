<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="eu" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Tractor</source>
        <translation>Traktoreari buruz</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizentziak</translation>
    </message>
    <message>
        <source>Play Tractor (Sheng Ji) against the computer.</source>
        <translation>Jokatu Traktorean (Sheng Ji) ordenagailuaren aurka.</translation>
    </message>
    <message>
        <source>This game is free software under the MIT licence. It uses Qt under the GNU LGPL, version 3, and the other libraries listed here. The notices are in English.</source>
        <translation>Joko hau software librea da, MIT lizentziapean. Qt erabiltzen du, GNU LGPL lizentziaren 3. bertsioaren arabera, baita hemen zerrendatutako beste liburutegiak ere. Oharrak ingelesez daude.</translation>
    </message>
    <message>
        <source>Version {version}, with Qt {qt} and Python {python}</source>
        <translation>Bertsioa: {version} (Qt {qt}, Python {python})</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Got it</source>
        <translation>Ulertuta</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Clubs</source>
        <translation>Hirustak</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Diamanteak</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Bihotzak</translation>
    </message>
    <message>
        <source>No trump</source>
        <translation>Triunforik ez</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Pikak</translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation>Triunfoak</translation>
    </message>
    <message>
        <source>a black joker</source>
        <translation>komodin beltza</translation>
    </message>
    <message>
        <source>a red joker</source>
        <translation>komodin gorria</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>bateko</translation>
    </message>
    <message>
        <source>black joker</source>
        <translation>komodin beltza</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>zortziko</translation>
    </message>
    <message>
        <source>five</source>
        <translation>bosteko</translation>
    </message>
    <message>
        <source>four</source>
        <translation>lauko</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>txanka</translation>
    </message>
    <message>
        <source>king</source>
        <translation>errege</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>bederatziko</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>erregina</translation>
    </message>
    <message>
        <source>red joker</source>
        <translation>komodin gorria</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>zazpiko</translation>
    </message>
    <message>
        <source>six</source>
        <translation>seiko</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>hamarreko</translation>
    </message>
    <message>
        <source>three</source>
        <translation>hiruko</translation>
    </message>
    <message>
        <source>two</source>
        <translation>biko</translation>
    </message>
    <message>
        <source>two black jokers</source>
        <translation>bi komodin beltzak</translation>
    </message>
    <message>
        <source>two red jokers</source>
        <translation>bi komodin gorriak</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>{rank} hirusta</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>{rank} diamantea</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>{rank} bihotza</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>{rank} pika</translation>
    </message>
    <message>
        <source>{rank}{symbol}</source>
        <comment>A card in short, such as K♥</comment>
        <translation>{rank}{symbol}</translation>
    </message>
    <message>
        <source>{suit}, level {rank}</source>
        <translation>{suit}, {rank:level} maila</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Clear the selection</source>
        <translation>Garbitu hautapena</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klik</translation>
    </message>
    <message>
        <source>Click the table</source>
        <translation>Klik mahaian</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Aginduak</translation>
    </message>
    <message>
        <source>Declare with one of the five buttons</source>
        <translation>Deklaratu bost botoietako batekin</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Klik bikoitza</translation>
    </message>
    <message>
        <source>Drag along the hand</source>
        <translation>Arrastatu eskuan zehar</translation>
    </message>
    <message>
        <source>Drag to the middle</source>
        <translation>Arrastatu erdira</translation>
    </message>
    <message>
        <source>In a review: next or previous mistake</source>
        <translation>Analisian: hurrengo edo aurreko akatsa</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teklatua</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Sagua</translation>
    </message>
    <message>
        <source>Mouse and keyboard</source>
        <translation>Sagua eta teklatua</translation>
    </message>
    <message>
        <source>Move along the hand; with Shift, select</source>
        <translation>Mugitu eskuan; Maius teklarekin, hautatu</translation>
    </message>
    <message>
        <source>Move to another suit</source>
        <translation>Joan beste sail batera</translation>
    </message>
    <message>
        <source>Play or bury</source>
        <translation>Jokatu edo baztertu</translation>
    </message>
    <message>
        <source>Play, bury, pass or skip the wait</source>
        <translation>Jokatu, baztertu, paso egin edo itxaronaldia saltatu</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Eskuineko klika</translation>
    </message>
    <message>
        <source>Select a card, or let it go</source>
        <translation>Hautatu karta bat, edo askatu</translation>
    </message>
    <message>
        <source>Select a range</source>
        <translation>Hautatu tarte bat</translation>
    </message>
    <message>
        <source>Select its pair</source>
        <translation>Hautatu haren parea</translation>
    </message>
    <message>
        <source>Select its tractor</source>
        <translation>Hautatu haren traktorea</translation>
    </message>
    <message>
        <source>Shift-click</source>
        <translation>Maius + klik</translation>
    </message>
    <message>
        <source>Skip the wait</source>
        <translation>Saltatu itxaronaldia</translation>
    </message>
    <message>
        <source>With a screen reader: the table, or the hand</source>
        <translation>Pantaila-irakurgailuarekin: mahaia edo eskua</translation>
    </message>
</context>
<context>
    <name>Declare</name>
    <message>
        <source>Declare by showing: {cards}</source>
        <translation>Deklaratu hau erakutsiz: {cards}</translation>
    </message>
    <message>
        <source>Take over the talon by showing: {cards}</source>
        <translation>Eskuratu hondoa hau erakutsiz: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>{suit}: you hold %n card(s)</source>
        <translation>
            <numerusform>{suit}: karta bat duzu</numerusform>
            <numerusform>{suit}: %n karta dituzu</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message numerus="yes">
        <source>%n drill(s) due today.</source>
        <translation>
            <numerusform>Ariketa bat duzu gaurko.</numerusform>
            <numerusform>%n ariketa dituzu gaurko.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) still due today.</source>
        <translation>
            <numerusform>Ariketa bat falta zaizu gaur.</numerusform>
            <numerusform>%n ariketa falta zaizkizu gaur.</numerusform>
        </translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Gai guztiak</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>{number}. ariketa ({count} guztira)</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Ariketak</translation>
    </message>
    <message>
        <source>Drills are off, because the stronger computer players are missing.</source>
        <translation>Ariketak ez daude erabilgarri, ordenagailuaren jokalari indartsuenak falta direlako.</translation>
    </message>
    <message>
        <source>Find the best play, and learn from mistakes.</source>
        <translation>Aurkitu jokaldirik onena, eta ikasi akatsetatik.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Amaitu</translation>
    </message>
    <message>
        <source>Next drill</source>
        <translation>Hurrengoa</translation>
    </message>
    <message>
        <source>On the table is an example from real play.</source>
        <translation>Mahaian, benetako partida bateko adibidea duzu.</translation>
    </message>
    <message numerus="yes">
        <source>Right at the first try: {solved} of %n drill(s).</source>
        <translation>
            <numerusform>Lehen saiakeran asmatutako ariketak: {solved}/%n.</numerusform>
            <numerusform>Lehen saiakeran asmatutako ariketak: {solved}/%n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select cards in your hand. The Left arrow key shows the play so far.</source>
        <translation>Hautatu kartak zure eskuan. Ezkerreko gezi-teklak orain arteko jokoa erakusten du.</translation>
    </message>
    <message>
        <source>Select your cards, and press Check.</source>
        <translation>Hautatu kartak, eta sakatu Egiaztatu.</translation>
    </message>
    <message>
        <source>Step on to the end to answer the drill.</source>
        <translation>Joan amaieraraino ariketari erantzuteko.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Erantzuna</translation>
    </message>
    <message>
        <source>The best choice is {better}. The trap is {worse}.</source>
        <translation>Aukerarik onena: {better}. Amarrua: {worse}.</translation>
    </message>
    <message>
        <source>The strip above has the unseen cards.</source>
        <translation>Ikusi gabeko kartak goian daude.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Gaia</translation>
    </message>
    <message>
        <source>There is a better choice than that. Try again.</source>
        <translation>Badago aukera hoberik. Saiatu berriro.</translation>
    </message>
    <message>
        <source>They will come back among your drills.</source>
        <translation>Ariketen artean agertuko zaizkizu berriro.</translation>
    </message>
    <message numerus="yes">
        <source>This drill comes back in %n day(s).</source>
        <translation>
            <numerusform>Ariketa hau egun bat barru agertuko zaizu berriro.</numerusform>
            <numerusform>Ariketa hau %n egun barru agertuko zaizu berriro.</numerusform>
        </translation>
    </message>
    <message>
        <source>This drill comes back tomorrow.</source>
        <translation>Ariketa hau bihar agertuko zaizu berriro.</translation>
    </message>
    <message>
        <source>This drill is easy.</source>
        <translation>Ariketa hau erraza da.</translation>
    </message>
    <message>
        <source>This drill is hard.</source>
        <translation>Ariketa hau zaila da.</translation>
    </message>
    <message>
        <source>This drill is of medium difficulty.</source>
        <translation>Ariketa hau zailtasun ertainekoa da.</translation>
    </message>
    <message>
        <source>This is a mistake of your own, with the suits changed round.</source>
        <translation>Zuk egindako akats bat da hau, sailak aldatuta.</translation>
    </message>
    <message>
        <source>Trap</source>
        <comment>The tempting wrong choice</comment>
        <translation>Amarrua</translation>
    </message>
    <message>
        <source>What would you lead?</source>
        <translation>Zer aterako zenuke?</translation>
    </message>
    <message>
        <source>What would you play?</source>
        <translation>Zer jokatuko zenuke?</translation>
    </message>
    <message>
        <source>Which eight cards would you bury?</source>
        <translation>Zein zortzi karta baztertuko zenituzke?</translation>
    </message>
    <message>
        <source>You have done all of these drills for now.</source>
        <translation>Oraingoz, ariketa hauek guztiak egin dituzu.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Zure txanda</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>Puntu bat</numerusform>
            <numerusform>%n puntu</numerusform>
        </translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Zilegi da</translation>
    </message>
    <message>
        <source>Another hand</source>
        <translation>Beste esku bat</translation>
    </message>
    <message>
        <source>Attackers&apos; points</source>
        <translation>Erasotzaileen puntuak</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Berdinak</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Huts egiten du</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Mailak</translation>
    </message>
    <message>
        <source>Next starter</source>
        <translation>Hurrengo haslea</translation>
    </message>
    <message>
        <source>No fall</source>
        <translation>Ez dira jaisten</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Ez da zilegi</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Aurrera doa</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Eskura itzulita</translation>
    </message>
    <message numerus="yes">
        <source>Taken back, for %n point(s)</source>
        <translation>
            <numerusform>Eskura itzulita, puntu bateko zigorrarekin</numerusform>
            <numerusform>Eskura itzulita, %n puntuko zigorrarekin</numerusform>
        </translation>
    </message>
    <message>
        <source>The defenders fall to level {level}</source>
        <translation>Defendatzaileak {level:level} mailara jaisten dira</translation>
    </message>
    <message>
        <source>The forced lead</source>
        <translation>Irteera behartua</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>Irteera</translation>
    </message>
    <message>
        <source>The player on the starter&apos;s right</source>
        <translation>Haslearen eskuineko jokalaria</translation>
    </message>
    <message>
        <source>The starter&apos;s partner</source>
        <translation>Haslearen bikotekidea</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Irabazleak</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Irabazlea</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Zure eskua</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message numerus="yes">
        <source>%n more match(es) could not be made whole.</source>
        <translation>
            <numerusform>Beste partida bat ezin izan da osorik berreskuratu.</numerusform>
            <numerusform>Beste %n partida ezin izan dira osorik berreskuratu.</numerusform>
        </translation>
    </message>
    <message>
        <source>A match of unknown date could not be made whole.</source>
        <translation>Data ezezaguneko partida bat ezin izan da osorik berreskuratu.</translation>
    </message>
    <message>
        <source>Another program is using the history. Try again.</source>
        <translation>Beste programa bat historia erabiltzen ari da. Saiatu berriro.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Utzi</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Itxi</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiatuta</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>Kopiatu xehetasunak</translation>
    </message>
    <message>
        <source>Details of the error</source>
        <translation>Errorearen xehetasunak</translation>
    </message>
    <message numerus="yes">
        <source>Matches kept as they were: %n</source>
        <translation>
            <numerusform>Zeuden bezala gordetako partidak: %n</numerusform>
            <numerusform>Zeuden bezala gordetako partidak: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Matches repaired: %n</source>
        <translation>
            <numerusform>Konpondutako partidak: %n</numerusform>
            <numerusform>Konpondutako partidak: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Not saving yet: another program is using the history. Play can go on.</source>
        <translation>Oraindik ez da gorde: beste programa bat historia erabiltzen ari da. Jokatzen jarrai dezakezu.</translation>
    </message>
    <message>
        <source>Not saving yet: the history is being repaired.</source>
        <translation>Oraindik ez da gordetzen ari: historia konpontzen ari da.</translation>
    </message>
    <message>
        <source>Not saving: the data folder is read-only. Saving will catch up when it can.</source>
        <translation>Ez da gordetzen ari: datuen karpeta irakurtzeko soilik da. Ahal denean gordeko da dena.</translation>
    </message>
    <message>
        <source>Not saving: the disk is full. Free some space and saving will catch up.</source>
        <translation>Ez da gordetzen ari: diskoa beteta dago. Egin lekua, eta dena gordeko da.</translation>
    </message>
    <message>
        <source>Not saving: the disk reported an error. Saving will catch up when it can.</source>
        <translation>Ez da gordetzen ari: diskoak errore bat eman du. Ahal denean gordeko da dena.</translation>
    </message>
    <message>
        <source>Not saving: the history belongs to a newer version of the game.</source>
        <translation>Ez da gordetzen ari: historia jokoaren bertsio berriago batena da.</translation>
    </message>
    <message>
        <source>Something went wrong in the game. You can keep playing; if it stops responding, restart it and the match resumes from the last saved move.

To report the error, copy the details below. They are also in this file: {path}</source>
        <translation>Zerbaitek huts egin du jokoan. Jokatzen jarrai dezakezu; erantzuteari uzten badio, berrabiarazi, eta partidak gordetako azken jokalditik jarraituko du.

Errorearen berri emateko, kopiatu beheko xehetasunak. Fitxategi honetan ere badaude: {path}</translation>
    </message>
    <message>
        <source>That match cannot be replayed: its saved moves are damaged.</source>
        <translation>Partida hori ezin da berriro ikusi: gordetako jokaldiak hondatuta daude.</translation>
    </message>
    <message>
        <source>That match or round is no longer in the history.</source>
        <translation>Partida edo erronda hori jada ez dago historian.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Diskoa beteta dago.</translation>
    </message>
    <message>
        <source>The disk reported an error.</source>
        <translation>Diskoak errore bat eman du.</translation>
    </message>
    <message>
        <source>The file as it was has been kept: {path}</source>
        <translation>Fitxategia zegoen bezala gorde da: {path}</translation>
    </message>
    <message>
        <source>The file with your history was damaged.</source>
        <translation>Zure historiaren fitxategia hondatuta zegoen.</translation>
    </message>
    <message>
        <source>The file with your history was missing.</source>
        <translation>Zure historiaren fitxategia falta zen.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>Ezin da karpetan idatzi.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>Karpeta ez da existitzen.</translation>
    </message>
    <message>
        <source>The history belongs to a newer version of the game.</source>
        <translation>Historia jokoaren bertsio berriago batena da.</translation>
    </message>
    <message>
        <source>The history is damaged. The game will repair it; then try again.</source>
        <translation>Historia hondatuta dago. Jokoak konponduko du; ondoren, saiatu berriro.</translation>
    </message>
    <message>
        <source>The latest backup is from {date}. If any play or review since then is missing, it could not be read.</source>
        <translation>Azken babeskopiaren data: {date}. Geroagoko jokaldiren edo analisiren bat falta bada, irakurri ezin izan delako da.</translation>
    </message>
    <message numerus="yes">
        <source>The match last played on {date} has lost %n finished round(s). The rest is kept.</source>
        <translation>
            <numerusform>Azken aldiz {date} datan jokatutako partidak amaitutako erronda bat galdu du. Gainerakoa gorde da.</numerusform>
            <numerusform>Azken aldiz {date} datan jokatutako partidak amaitutako %n erronda galdu ditu. Gainerakoa gorde da.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match last played on {date} keeps its finished rounds, but may lack its latest moves or its players&apos; names.</source>
        <translation>Azken aldiz {date} datan jokatutako partidak amaitutako errondak gorde ditu, baina baliteke azken jokaldiak edo jokalarien izenak falta izatea.</translation>
    </message>
    <message>
        <source>The settings file cannot be opened, and has been left untouched. Changes to the settings are saved only if it can be opened before you quit.

File: {path}</source>
        <translation>Ezarpenen fitxategia ezin da ireki, eta ukitu gabe utzi da. Irten aurretik ireki badaiteke soilik gordeko dira ezarpenen aldaketak.

Fitxategia: {path}</translation>
    </message>
    <message>
        <source>The settings file could not be read, so the settings are back at their defaults.</source>
        <translation>Ezin izan da ezarpenen fitxategia irakurri; beraz, ezarpenak hasierako balioetara itzuli dira.</translation>
    </message>
    <message>
        <source>There was no backup, so a new history has been started.</source>
        <translation>Ez zegoen babeskopiarik; beraz, historia berri bat hasi da.</translation>
    </message>
    <message>
        <source>There was no backup. If a match is missing, it could not be read.</source>
        <translation>Ez zegoen babeskopiarik. Partidaren bat falta bada, irakurri ezin izan delako da.</translation>
    </message>
    <message>
        <source>These settings could not be read, and are back at their defaults: {names}</source>
        <translation>Ezarpen hauek ezin izan dira irakurri, eta hasierako balioetara itzuli dira: {names}</translation>
    </message>
    <message>
        <source>This could not be saved: {path}

{reason}</source>
        <translation>Ezin izan da hau gorde: {path}

{reason}</translation>
    </message>
    <message>
        <source>Tractor is already running with this data folder: {folder}</source>
        <translation>Traktorea martxan dago jada datu-karpeta honekin: {folder}</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>Ustekabeko errorea</translation>
    </message>
    <message>
        <source>Your history has been rebuilt.</source>
        <translation>Zure historia berreraiki da.</translation>
    </message>
    <message>
        <source>Your history was saved by a newer version of the game, so it has been left untouched. You can play, but nothing is saved until you update.

File: {path}</source>
        <translation>Zure historia jokoaren bertsio berriago batek gorde zuen; beraz, ez da ukitu. Joka dezakezu, baina ez da ezer gordeko jokoa eguneratu arte.

Fitxategia: {path}</translation>
    </message>
    <message>
        <source>Your last match could not be resumed. It is still in the list of matches, where you can export it.</source>
        <translation>Ezin izan zaio azken partidari berrekin. Partiden zerrendan dago oraindik, eta handik esporta dezakezu.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Any pairs may follow a tractor, and a failed throw costs points.</source>
        <translation>Traktore bati edozein parerekin jarrai dakioke, eta huts egindako jaurtiketak puntu-zigorra du.</translation>
    </message>
    <message>
        <source>As most people play online: a tractor calls for a tractor, and Ace must be defended.</source>
        <translation>Sarean gehien jokatzen den bezala: traktoreak traktorea eskatzen du, eta A maila defendatu egin behar da.</translation>
    </message>
    <message>
        <source>Attackers</source>
        <translation>Erasotzaileak</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Hasiberria</translation>
    </message>
    <message>
        <source>Changzhu</source>
        <translation>Changzhu</translation>
    </message>
    <message>
        <source>Chaodipi</source>
        <translation>Chaodipi</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasikoa</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Klubekoa</translation>
    </message>
    <message>
        <source>Defenders</source>
        <translation>Defendatzaileak</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ekialdea</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Aditua</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maisua</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Modernoa</translation>
    </message>
    <message>
        <source>Modern, but pairs rank by suit, and a stronger pair takes over the buried talon.</source>
        <translation>Modernoa, baina pareak sailaren arabera ordenatzen dira, eta pare indartsuagoarekin baztertutako hondoa eskuratzen da.</translation>
    </message>
    <message>
        <source>Modern, but twos are always trumps, play starts at level 3, and 3 and J must be defended too.</source>
        <translation>Modernoa, baina bikoak beti dira triunfo, 3ko mailan hasten da, eta 3ko maila eta J maila ere defendatu behar dira.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Iparraldea</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Parea</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Ausazkoa</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Karta bakarra</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Hegoaldea</translation>
    </message>
    <message>
        <source>The stronger players are missing, because the game was installed without a C compiler. Club players take their seats, and review is off.</source>
        <translation>Jokalari indartsuenak falta dira, jokoa C konpiladorerik gabe instalatu delako. Klubeko jokalariek hartuko dute haien lekua, eta ez dago analisirik.</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Haiek</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Jaurtiketa</translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation>Traktorea</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Gu</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Mendebaldea</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>{player} cannot play, because its weights file is missing or damaged. {stand_in} takes its seats until you install the game again.</source>
        <translation>«{player}» jokalariak ezin du jokatu, haren pisuen fitxategia falta delako edo hondatuta dagoelako. Jokoa berriro instalatu arte, «{stand_in}» izango da ordezkoa.</translation>
    </message>
    <message>
        <source>{preset} (house rules)</source>
        <translation>{preset} (etxeko arauak)</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <translation>Zure eskua</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <comment>Read out after a card&apos;s name</comment>
        <translation>ezin da jokatu</translation>
    </message>
    <message>
        <source>second copy</source>
        <comment>Read out after a card&apos;s name</comment>
        <translation>bigarren alea</translation>
    </message>
    <message>
        <source>selected</source>
        <comment>Read out after a card&apos;s name</comment>
        <translation>hautatuta</translation>
    </message>
    <message>
        <source>trump</source>
        <comment>Read out after a card&apos;s name</comment>
        <translation>triunfoa</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Hint: bury the raised cards.</source>
        <translation>Iradokizuna: baztertu altxatutako kartak.</translation>
    </message>
    <message numerus="yes">
        <source>Hint: declare with the %n raised card(s).</source>
        <translation>
            <numerusform>Iradokizuna: deklaratu altxatutako kartarekin.</numerusform>
            <numerusform>Iradokizuna: deklaratu altxatutako %n kartekin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: do not declare yet.</source>
        <translation>Iradokizuna: ez deklaratu oraindik.</translation>
    </message>
    <message>
        <source>Hint: pass.</source>
        <translation>Iradokizuna: egin paso.</translation>
    </message>
    <message numerus="yes">
        <source>Hint: play the %n raised card(s).</source>
        <translation>
            <numerusform>Iradokizuna: jokatu altxatutako karta.</numerusform>
            <numerusform>Iradokizuna: jokatu altxatutako %n kartak.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: take over the talon with the raised pair.</source>
        <translation>Iradokizuna: eskuratu hondoa altxatutako parearekin.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Iradokizun baten bila…</translation>
    </message>
    <message>
        <source>The coach could not check this choice.</source>
        <translation>Entrenatzaileak ezin izan du aukera hau egiaztatu.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>A short one, with a strong partner and gentle opponents.</source>
        <translation>Partida laburra, bikotekide trebe batekin eta aurkari errazekin.</translation>
    </message>
    <message>
        <source>All finished. Take any of them again.</source>
        <translation>Denak eginda. Errepikatu nahi duzuna.</translation>
    </message>
    <message>
        <source>Choose the players, the length and the rules.</source>
        <translation>Aukeratu jokalariak, iraupena eta arauak.</translation>
    </message>
    <message>
        <source>Continue the match</source>
        <translation>Jarraitu partidarekin</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hasiera</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <translation>Hurrengoa: {lesson}</translation>
    </message>
    <message>
        <source>Play your first match</source>
        <translation>Jokatu zure lehen partida</translation>
    </message>
    <message>
        <source>Round {number}. Our level: {ours}. Their level: {theirs}.
The other team: {team}</source>
        <translation>{number}. erronda. Gure maila: {ours}. Haien maila: {theirs}.
Beste taldea: {team}</translation>
    </message>
    <message>
        <source>Sheng Ji, the card game of pairs and partners.
Be the first team to climb past Ace.</source>
        <translation>Sheng Ji, pareen eta bikoteen karta-jokoa.
Gainditu A maila besteek baino lehen.</translation>
    </message>
    <message numerus="yes">
        <source>You have won {won} of %n round(s).</source>
        <translation>
            <numerusform>Irabazitako errondak: {won}/%n.</numerusform>
            <numerusform>Irabazitako errondak: {won}/%n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your results, and the coach&apos;s review of every round.</source>
        <translation>Zure emaitzak, eta erronda bakoitzaren analisia.</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ordeztu</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Gorde</translation>
    </message>
    <message>
        <source>A name for these rules</source>
        <translation>Arau hauen izena</translation>
    </message>
    <message>
        <source>Declaring</source>
        <translation>Deklaratzea</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Etxeko arauak</translation>
    </message>
    <message>
        <source>Level {rank}</source>
        <translation>{rank:level} maila</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Mailak</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kendu</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Arau-multzoak</translation>
    </message>
    <message>
        <source>Start from one of these, change any option on the other tabs, and save the result under a name.</source>
        <translation>Hasi hauetako batetik, aldatu nahi dituzun aukerak beste fitxetan, eta gorde emaitza izen batekin.</translation>
    </message>
    <message>
        <source>Talon</source>
        <translation>Hondoa</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>Jaurtiketak</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Eskualdiak</translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation>Triunfoak</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Erabili arau hauek</translation>
    </message>
    <message>
        <source>{preset}, with these changed: {options}</source>
        <translation>{preset}, hauek aldatuta: {options}</translation>
    </message>
</context>
<context>
    <name>Joining</name>
    <message>
        <source>{first} {next}</source>
        <comment>Two sentences</comment>
        <translation>{first} {next}</translation>
    </message>
    <message>
        <source>{first}, {next}</source>
        <comment>Two items of a list</comment>
        <translation>{first}, {next}</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <translation>{label}: {value}</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The game cannot be shown in {language}, because no installed font has its characters. Install one, such as Noto Sans for that language, and start the game again.</source>
        <translation>Ezin da jokoa hizkuntza honetan erakutsi: {language}. Instalatutako letra-tipoek ez dituzte haren karaktereak. Instalatu bat (adibidez, hizkuntza horretarako Noto Sans) eta berrabiarazi jokoa.</translation>
    </message>
    <message>
        <source>any</source>
        <comment>Fonts for what the system&apos;s own lacks, best first, between commas</comment>
        <translation>edozein</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A pair is two cards of the same rank and the same suit.</source>
        <translation>Balio eta sail bereko bi kartak parea osatzen dute.</translation>
    </message>
    <message>
        <source>A pair of jokers overcalls any other pair, and then no suit is trumps.</source>
        <translation>Komodin-pareak beste edozein pare gainditzen du, eta orduan ez dago triunfo-sailik.</translation>
    </message>
    <message>
        <source>A real round deals you 25 cards, and works just the same. Press H at any time for a hint, and open the review after a round to see what you could do better.</source>
        <translation>Benetako erronda batean 25 karta izango dituzu, eta dena berdin dabil. Sakatu H iradokizun bat nahi duzunean, eta ireki analisia errondaren ondoren, zer egin zenezakeen hobeto ikusteko.</translation>
    </message>
    <message>
        <source>A ruff must have the same shape as the lead. Your two small trumps take {points} points, where the joker and the ace together would have lost.</source>
        <translation>Mozketak irteeraren forma bera izan behar du. Zure bi triunfo baxuek {points} puntu hartu dituzte; komodinak eta batekoak, batera, galdu egingo zuten.</translation>
    </message>
    <message>
        <source>A seven is worth nothing. Your ten adds 10 points to the trick.</source>
        <translation>Zazpikoak ez du ezer balio. Hamarrekoak 10 puntu gehitzen dizkio eskualdiari.</translation>
    </message>
    <message>
        <source>A smaller lead multiplies the talon less. Play all four together.</source>
        <translation>Irteera laburrago batek gutxiago biderkatzen du hondoa. Jokatu laurak batera.</translation>
    </message>
    <message>
        <source>A throw leads several singles, pairs or tractors of one suit at once. It stands only if nobody can beat any part of it in that suit. Throw all your spades that cannot be beaten.</source>
        <translation>Jaurtiketa batean sail bereko zenbait karta bakar, pare edo traktore ateratzen dira batera. Inork sail horretan haren osagairik gainditu ezin badu bakarrik egiten du aurrera. Jaurti gainditu ezin diren zure pika guztiak.</translation>
    </message>
    <message>
        <source>A tractor strips the other hands of their pairs. When you hold one, it is usually your best lead.</source>
        <translation>Traktoreak parerik gabe uzten ditu beste eskuak. Bat duzunean, hori izan ohi da zure irteerarik onena.</translation>
    </message>
    <message>
        <source>An ace could capture your king and its 10 points.</source>
        <translation>Bateko batek zure erregea eta haren 10 puntuak har ditzake.</translation>
    </message>
    <message>
        <source>Another player could still overcall your single card by showing a pair. But you have just drawn its twin: press the hearts button again to show your own pair.</source>
        <translation>Beste jokalari batek zure karta bakarra gaindi dezake oraindik, parea erakutsiz. Baina haren bikia hartu berri duzu: sakatu berriro bihotzen botoia, zure parea erakusteko.</translation>
    </message>
    <message>
        <source>Any higher spade beats the six. Leave it out.</source>
        <translation>Edozein pika altuagok gainditzen du seikoa. Utzi kanpoan.</translation>
    </message>
    <message>
        <source>At level 7, any seven beats the ace of trumps. When two cards are equal, the one played first wins.</source>
        <translation>7ko mailan, edozein zazpikok gainditzen du triunfo-saileko batekoa. Bi karta berdinak direnean, lehenik jokatu denak irabazten du.</translation>
    </message>
    <message>
        <source>At level 7, eights and sixes are neighbours. Jacks and nines are not, because the tens lie between them.</source>
        <translation>7ko mailan, zortzikoak eta seikoak ondoz ondokoak dira. Txankak eta bederatzikoak ez, hamarrekoak tartean daudelako.</translation>
    </message>
    <message>
        <source>At level J, win the last trick with a jack and the defenders fall back.</source>
        <translation>J mailan, irabazi azken eskualdia txanka batekin, eta defendatzaileak mailaz jaitsiko dira.</translation>
    </message>
    <message>
        <source>Attackers go up a level at {needed}, and another for each further {step}.</source>
        <translation>Erasotzaileak maila bat igotzen dira {needed} punturekin, eta beste maila bat hortik gorako {step} puntu bakoitzeko.</translation>
    </message>
    <message>
        <source>Attackers take over at {needed}, and go up a level for each further {step}.</source>
        <translation>Erasotzaileak defendatzaile bihurtzen dira {needed} punturekin, eta maila bat igotzen dira hortik gorako {step} puntu bakoitzeko.</translation>
    </message>
    <message>
        <source>Back to the match</source>
        <translation>Itzuli partidara</translation>
    </message>
    <message>
        <source>By these rules every lead is a single, a pair or a tractor. Throws can be allowed in the house rules of a new match.</source>
        <translation>Arau hauekin, karta bakarra, parea edo traktorea baino ezin da atera. Jaurtiketak partida berri baten etxeko arauetan onar daitezke.</translation>
    </message>
    <message>
        <source>By your rules every two is a trump as well, whatever the level.</source>
        <translation>Zure arauetan biko guztiak ere triunfoak dira, maila edozein dela ere.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Jarraitu</translation>
    </message>
    <message>
        <source>Declaring and burying</source>
        <translation>Deklaratzea eta baztertzea</translation>
    </message>
    <message>
        <source>Defenders gain a level if the attackers stay under {needed}, another for every {step} points fewer, and {most} if they get nothing.</source>
        <translation>Defendatzaileak maila bat igotzen dira erasotzaileak {needed} puntura iristen ez badira; beste bat, {step} puntu gutxiago bakoitzeko; eta {most} maila, erasotzaileek punturik lortzen ez badute.</translation>
    </message>
    <message>
        <source>Defenders gain levels: {few} if the attackers stay under {needed}, {more} under {step}, and {most} if they get nothing.</source>
        <translation>Hona zenbat maila igotzen diren defendatzaileak: {few}, erasotzaileak {needed} puntura iristen ez badira; {more}, {step} puntura iristen ez badira; eta {most}, punturik lortzen ez badute.</translation>
    </message>
    <message>
        <source>Each card of the pair or tractor led doubles the multiplier.</source>
        <translation>Ateratako parearen edo traktorearen karta bakoitzak bikoiztu egiten du biderkatzailea.</translation>
    </message>
    <message>
        <source>Each team has a level, starting at {start}. Winning rounds raises it, and the first team to go beyond Ace wins the match. In this round the defenders are at level 7.</source>
        <translation>Talde bakoitzak bere maila du, eta {start:level} mailan hasten da. Errondak irabaziz igotzen da, eta A maila gainditzen duen lehen taldeak irabazten du partida. Erronda honetan, defendatzaileak 7ko mailan daude.</translation>
    </message>
    <message>
        <source>East held a king, so the throw failed: your aces went back, and you had to lead the queen alone.</source>
        <translation>Ekialdeak errege bat zuen; beraz, jaurtiketak huts egin du: batekoak eskura itzuli dira, eta erregina bakarrik atera behar izan duzu.</translation>
    </message>
    <message>
        <source>East leads a pair of aces, and West has piled points on it. You have no clubs. Steal the trick!</source>
        <translation>Ekialdeak bateko-parea atera du, eta Mendebaldeak puntuak gehitu dizkio. Ez duzu hirustarik. Lapurtu eskualdia!</translation>
    </message>
    <message>
        <source>East leads a tractor that you cannot beat. By these rules you must follow with two pairs if you hold them, but any two will do. Give away no points.</source>
        <translation>Ekialdeak gainditu ezin duzun traktore bat atera du. Arau hauekin bi pare jokatu behar dituzu, baldin badituzu, baina nahi dituzunak aukera ditzakezu. Ez oparitu punturik.</translation>
    </message>
    <message>
        <source>East leads a tractor. By these rules, if you hold a tractor as long in that suit you must play it, even when it loses. A play that is forced is selected for you.</source>
        <translation>Ekialdeak traktore bat atera du. Arau hauekin, sail horretan luzera bereko traktorerik baduzu, jokatu egin behar duzu, galdu arren. Jokaldi behartua hautatuta agertzen zaizu.</translation>
    </message>
    <message>
        <source>Eights are lower than jacks. Your other pair wins the trick.</source>
        <translation>Zortzikoak txankak baino baxuagoak dira. Zure beste pareak irabaziko luke eskualdia.</translation>
    </message>
    <message>
        <source>Everyone must play as many cards as were led. Only a higher pair beats a pair, so East&apos;s ace and king both fall to your queens: {points} points for you.</source>
        <translation>Denek irteeran adina karta jokatu behar dituzte. Parea gainditzeko pare altuagoa behar da; beraz, zure erreginek Ekialdearen batekoa eta erregea hartu dituzte: {points} puntu zuretzat.</translation>
    </message>
    <message>
        <source>Following and points</source>
        <translation>Sailari jarraitzea eta puntuak</translation>
    </message>
    <message>
        <source>Go to the next lesson</source>
        <translation>Joan hurrengo ikasgaira</translation>
    </message>
    <message>
        <source>In each round one team, the attackers, collects points and needs {needed} to win. The other team, the defenders, tries to stop them. Here you are the attackers, and the bar at the top shows your {points}.</source>
        <translation>Erronda bakoitzean, erasotzaileek puntuak biltzen dituzte, eta {needed} behar dituzte irabazteko. Defendatzaileak hori eragozten saiatzen dira. Hemen zuek zarete erasotzaileak, eta goiko barrak erakusten du {points} puntu dituzuela.</translation>
    </message>
    <message>
        <source>In the first round, whoever declares last becomes the starter, and that team the defenders.</source>
        <translation>Lehen errondan, azkena deklaratzen duena da haslea, eta haren taldekoak dira defendatzaileak.</translation>
    </message>
    <message>
        <source>Keep your aces: they win tricks.</source>
        <translation>Gorde batekoak: eskualdiak irabazten dituzte.</translation>
    </message>
    <message>
        <source>Keep your fives, tens and kings: buried points can be captured.</source>
        <translation>Gorde bostekoak, hamarrekoak eta erregeak: baztertutako puntuak erasotzaileek har ditzakete.</translation>
    </message>
    <message>
        <source>Learn some strategy</source>
        <translation>Ikasi estrategia</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Irten</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}: {title}</source>
        <translation>{number}. ikasgaia ({count} guztira): {title}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Ikasgaiak</translation>
    </message>
    <message>
        <source>Levels that only defenders can pass: {levels}.</source>
        <translation>Defendatzaileek bakarrik gaindi ditzaketen mailak: {levels}.</translation>
    </message>
    <message>
        <source>Look for two pairs of one suit, with no rank between them.</source>
        <translation>Bilatu sail bereko bi pare, tartean beste baliorik ez dutenak.</translation>
    </message>
    <message>
        <source>Many tables allow a throw: several top cards of one suit, led at once. Your rules do not, so cash your winners one play at a time. Begin with the pair.</source>
        <translation>Mahai askotan jaurtiketa onartzen da: sail bateko goiko zenbait karta batera ateratzea. Zure arauetan ez; beraz, jokatu karta irabazleak banan-banan. Hasi parearekin.</translation>
    </message>
    <message>
        <source>Nearly! Bury all your clubs, so that you can ruff that suit.</source>
        <translation>Ia-ia! Baztertu hirusta guztiak, sail hori moztu ahal izateko.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Hurrengo ikasgaia</translation>
    </message>
    <message>
        <source>Not quite. Have another go.</source>
        <translation>Ez da hori. Saiatu berriro.</translation>
    </message>
    <message>
        <source>Now West is winning, with the other ace of spades. Follow suit, and give nothing away.</source>
        <translation>Orain Mendebaldea ari da irabazten, beste bateko pikarekin. Jarraitu sailari, eta ez oparitu ezer.</translation>
    </message>
    <message>
        <source>Now finish in style: lead the whole tractor.</source>
        <translation>Orain amaitu dotore: atera traktore osoa.</translation>
    </message>
    <message>
        <source>Now for the start of a real round. While the cards are dealt, anyone may declare: showing a card of the level, here {level}, makes its suit trumps. Watch your hand grow.</source>
        <translation>Orain, benetako erronda baten hasiera. Kartak banatu bitartean edonork deklara dezake: {level:level} mailako karta bat erakutsiz gero, haren saila triunfo bihurtzen da. Begiratu nola hazten den zure eskua.</translation>
    </message>
    <message>
        <source>Now get one wrong, while it is only a lesson. Both kings of diamonds are still out. Throw your aces together with the queen, and watch.</source>
        <translation>Orain egin huts nahita, ikasgaia baino ez da eta. Bi errege diamanteak jokatu gabe daude. Jaurti batekoak eta erregina batera, eta begiratu.</translation>
    </message>
    <message>
        <source>Now suppose that you hold these cards, and that East has the lead.</source>
        <translation>Demagun orain karta hauek dituzula, eta Ekialdea ateratzen dela.</translation>
    </message>
    <message>
        <source>Now you would bury any eight, and the others would be asked again. West stays the starter, so you still attack: points that you bury are yours, multiplied, only if your team wins the last trick.</source>
        <translation>Orain nahi dituzun zortzi karta baztertuko zenituzke, eta besteei berriro galdetuko litzaieke. Mendebaldea da oraindik haslea; beraz, erasotzaile zara: baztertzen dituzun puntuak zureak izango dira, biderkatuta, zure taldeak azken eskualdia irabazten badu bakarrik.</translation>
    </message>
    <message>
        <source>Only a higher tractor, or a ruff with a tractor of trumps, beats a tractor. It has even dragged out East&apos;s pair of aces, and wins {points} points.</source>
        <translation>Traktorea gainditzeko, traktore altuagoa behar da, edo triunfo-traktore batekin moztu. Zureak Ekialdea bateko-parea jokatzera ere behartu du, eta {points} puntu irabazi ditu.</translation>
    </message>
    <message>
        <source>Only a pair of trumps can ruff a pair. Look for two that are alike.</source>
        <translation>Parea mozteko triunfo-parea behar da. Bilatu bi triunfo berdin.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pareak</translation>
    </message>
    <message>
        <source>Pairs overcall each other by suit: diamonds are the weakest, then clubs, hearts and spades.</source>
        <translation>Pareek sailaren arabera gainditzen dute elkar: diamanteak dira ahulenak, eta gero hirustak, bihotzak eta pikak datoz.</translation>
    </message>
    <message>
        <source>Progress in this lesson</source>
        <translation>Ikasgai honetako aurrerapena</translation>
    </message>
    <message>
        <source>Red jokers overcall black ones.</source>
        <translation>Komodin gorriek beltzak gainditzen dituzte.</translation>
    </message>
    <message>
        <source>Seven lessons on the rules and then seven on strategy, a minute or two each. Rules: {rules}.</source>
        <translation>Zazpi ikasgai arauei buruz eta beste zazpi estrategiari buruz, minutu bat edo bi bakoitza. Arauak: {rules}.</translation>
    </message>
    <message>
        <source>Show both of your level cards in hearts.</source>
        <translation>Erakutsi triunfo-mailako zure bi bihotzak.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltatu</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Hasi ikasgaia</translation>
    </message>
    <message numerus="yes">
        <source>That also cost your team %n point(s).</source>
        <translation>
            <numerusform>Gainera, puntu bateko zigorra ezarri zaio zure taldeari.</numerusform>
            <numerusform>Gainera, %n puntuko zigorra ezarri zaio zure taldeari.</numerusform>
        </translation>
    </message>
    <message>
        <source>That could be beaten. No spade beats your ace.</source>
        <translation>Hori gaindi dezakete. Pika batek ere ez du zure batekoa gainditzen.</translation>
    </message>
    <message>
        <source>That is a spade, but only your ace is sure to win.</source>
        <translation>Pika da, bai, baina batekoak bakarrik irabaziko du ziur.</translation>
    </message>
    <message>
        <source>That is allowed, but just this once throw all three diamonds.</source>
        <translation>Hori joka dezakezu, baina oraingo honetan jaurti hiru diamanteak.</translation>
    </message>
    <message>
        <source>That is no trump, so West&apos;s ace would win the trick.</source>
        <translation>Hori ez da triunfoa; beraz, Mendebaldearen batekoak irabaziko luke eskualdia.</translation>
    </message>
    <message>
        <source>That is {points} points. With no pair you play any two cards of the suit, and if it runs out you fill up with other cards.</source>
        <translation>{points} puntu dira. Parerik ez baduzu, sail horretako nahi dituzun bi karta jokatzen dituzu; eta saila agortzen bazaizu, beste karta batzuekin osatzen duzu.</translation>
    </message>
    <message>
        <source>That would win, but so does your lowest trump. Save the high ones.</source>
        <translation>Horrek irabaziko luke, baina triunforik baxuenak ere bai. Gorde altuak.</translation>
    </message>
    <message>
        <source>The buttons above your hand count your cards in each suit, and light up when you may declare. Many trumps win many tricks, so declare your longest suit.</source>
        <translation>Eskuaren gaineko botoiek sail bakoitzeko zenbat karta dituzun erakusten dute, eta piztu egiten dira deklara dezakezunean. Triunfo askok eskualdi asko irabazten dituzte: deklaratu zure sailik luzeena.</translation>
    </message>
    <message>
        <source>The joker wins, but a lower trump does too. Save the joker.</source>
        <translation>Komodinak irabaziko luke, baina triunfo baxuago batek ere bai. Gorde komodina.</translation>
    </message>
    <message>
        <source>The jokers are worth most in the last trick. Lead the ace first.</source>
        <translation>Komodinek azken eskualdian balio dute gehien. Atera batekoa lehenik.</translation>
    </message>
    <message>
        <source>The last trick</source>
        <translation>Azken eskualdia</translation>
    </message>
    <message>
        <source>The lessons stay in the View menu</source>
        <translation>Ikasgaiak Ikusi menuan daude beti</translation>
    </message>
    <message>
        <source>The longer the pair or tractor led, the greater the multiplier.</source>
        <translation>Ateratako parea edo traktorea zenbat eta luzeagoa, orduan eta biderkatzaile handiagoa.</translation>
    </message>
    <message>
        <source>The more cards are led to that trick, the greater the multiplier.</source>
        <translation>Eskualdi horretan zenbat eta karta gehiago atera, orduan eta biderkatzaile handiagoa.</translation>
    </message>
    <message>
        <source>The queen is lower than the ace. Which trumps stand above it?</source>
        <translation>Erregina batekoa baino baxuagoa da. Zein triunfo daude haren gainetik?</translation>
    </message>
    <message>
        <source>The smallest trump beats an ace, and takes {points} points. Remember that you may ruff only when you have no card of the suit led.</source>
        <translation>Triunforik baxuenak batekoa gainditu du, eta {points} puntu hartu ditu. Gogoratu: irteerako saileko kartarik ez duzunean bakarrik motz dezakezu.</translation>
    </message>
    <message>
        <source>The starter now leads.</source>
        <translation>Orain haslea ateratzen da.</translation>
    </message>
    <message>
        <source>The starter takes the last eight cards, the talon (marked with a plus), and buries any eight. Keep your trumps, aces and points, and get rid of one whole suit. Select eight cards and press Bury.</source>
        <translation>Hasleak hondoa hartzen du (azken zortzi kartak, plus ikurraz markatuak), eta nahi dituen zortzi baztertzen ditu. Gorde triunfoak, batekoak eta puntuak, eta hustu sail oso bat. Hautatu zortzi karta eta sakatu Baztertu.</translation>
    </message>
    <message>
        <source>The talon&apos;s {buried} points count {multiplier} times, which brings you to {total}. You win the round and become the defenders, and your level is now {level}.</source>
        <translation>Hondoko {buried} puntuak {multiplier} aldiz zenbatzen dira, eta {total} puntu dituzue guztira. Erronda irabazi duzue, defendatzaile bihurtu zarete, eta {level:level} mailan zaudete orain.</translation>
    </message>
    <message>
        <source>The throw stands, and wins {points} points. Only a ruff of the same shape could have beaten it: here, a pair of trumps and a single trump.</source>
        <translation>Jaurtiketak aurrera egin du, eta {points} puntu irabazi ditu. Forma bereko mozketa batek bakarrik gaindi zezakeen: hemen, triunfo-parea eta beste triunfo bat beharko lirateke.</translation>
    </message>
    <message>
        <source>The trick is yours, with its {points} points. Only three ranks score: a five is worth 5, a ten 10 and a king 10. The two decks hold {total} points in all.</source>
        <translation>Eskualdia zurea da, {points} punturekin. Hiru karta motak bakarrik ematen dituzte puntuak: bostekoak 5, hamarrekoak 10 eta erregeak 10. Bi karta-sortetan {total} puntu daude guztira.</translation>
    </message>
    <message>
        <source>There is a trump among those. Even a low one can win a trick.</source>
        <translation>Triunfo bat dago horien artean. Baxu batek ere irabaz dezake eskualdi bat.</translation>
    </message>
    <message>
        <source>These rules add no penalty.</source>
        <translation>Arau hauetan ez dago zigorrik.</translation>
    </message>
    <message>
        <source>This is the move that the lesson asks for.</source>
        <translation>Hau da ikasgaiak eskatzen duen jokaldia.</translation>
    </message>
    <message>
        <source>This round is at level 7, so the sevens have left their suits to be trumps. That makes new neighbours. Can you find the tractor?</source>
        <translation>Erronda hau 7ko mailan jokatzen da; beraz, zazpikoek beren sailak utzi dituzte, triunfo izateko. Horrela, beste balio batzuk ondoz ondoko bihurtzen dira. Aurkituko duzu traktorea?</translation>
    </message>
    <message>
        <source>This time West has declared diamonds and buried. But under your rules a pair can still overcall, and it takes the buried cards too. Press the lit button.</source>
        <translation>Oraingoan, Mendebaldeak diamanteak deklaratu ditu, eta kartak baztertu. Baina zure arauekin, pareak deklarazioa gaindi dezake oraindik, eta baztertutako kartak ere hartzen ditu. Sakatu botoi piztua.</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>Jaurtiketak</translation>
    </message>
    <message>
        <source>Tractor is played by two teams, with two decks. North, across the table, is your partner. Everyone plays a card in turn, and the highest card of the suit led wins that trick. Aces are high.</source>
        <translation>Traktorean bi taldek jokatzen dute, bi karta-sortarekin. Iparraldea, aurrez aurre duzuna, zure bikotekidea da. Bakoitzak karta bat jokatzen du txandaka, eta irteerako saileko kartarik altuenak irabazten du eskualdia. Batekoa da altuena.</translation>
    </message>
    <message>
        <source>Tractors</source>
        <translation>Traktoreak</translation>
    </message>
    <message>
        <source>Trumps and levels</source>
        <translation>Triunfoak eta mailak</translation>
    </message>
    <message>
        <source>Trumps are one suit. From the top: red joker, black joker, seven of hearts, the other sevens, then hearts from the ace down. Trumps were led: beat West&apos;s ace as cheaply as you can.</source>
        <translation>Triunfoek sail bakarra osatzen dute. Goitik behera: komodin gorria, komodin beltza, zazpiko bihotza, beste zazpikoak, eta bihotzak batekotik behera. Triunfoa atera dute: gainditu Mendebaldearen batekoa, ahalik eta karta baxuenarekin.</translation>
    </message>
    <message>
        <source>Trumps are one suit. From the top: the jokers, the sevens, the twos, then hearts from the ace down. Trumps were led: beat West&apos;s ace as cheaply as you can.</source>
        <translation>Triunfoek sail bakarra osatzen dute. Goitik behera: komodinak, zazpikoak, bikoak, eta bihotzak batekotik behera. Triunfoa atera dute: gainditu Mendebaldearen batekoa, ahalik eta karta baxuenarekin.</translation>
    </message>
    <message>
        <source>Trumps beat every other suit. They are the jokers, one suit (here hearts), and every card of the defenders&apos; level (here all the sevens). In your hand they stand apart and carry a star.</source>
        <translation>Triunfoek beste sail guztiak gainditzen dituzte. Triunfoak dira komodinak, sail bat (hemen, bihotzak) eta defendatzaileen mailako karta guztiak (hemen, zazpikoak). Zure eskuan aparte daude, eta izar bat dute.</translation>
    </message>
    <message>
        <source>Two or more pairs that are neighbours in one suit make a tractor, the play that gives the game its name. Find yours and lead it: a right-click selects all of it.</source>
        <translation>Sail bereko ondoz ondoko bi parek edo gehiagok traktore bat osatzen dute; jokaldi horrek ematen dio izena jokoari. Bilatu zurea eta atera: eskuineko klikak osorik hautatzen du.</translation>
    </message>
    <message>
        <source>Unless somebody takes over the talon, the starter now leads.</source>
        <translation>Inork hondoa kentzen ez badio, orain haslea ateratzen da.</translation>
    </message>
    <message>
        <source>Well done.</source>
        <translation>Oso ondo.</translation>
    </message>
    <message>
        <source>West has led a spade, and you must follow suit if you can. Win the trick: click your highest spade, then press the Play button or drag the card to the middle.</source>
        <translation>Mendebaldeak pika bat atera du, eta sailari jarraitu behar diozu, ahal baduzu. Irabazi eskualdia: egin klik zure pikarik altuenean, eta sakatu Jokatu botoia edo arrastatu karta erdira.</translation>
    </message>
    <message>
        <source>West leads the ace of spades. Your seven is a trump, not a spade, so you have no spades and may play anything. Winning with a trump is called a ruff: ruff with your lowest.</source>
        <translation>Mendebaldeak bateko pika atera du. Zure zazpikoa triunfoa da, ez pika; beraz, ez duzu pikarik, eta edozer joka dezakezu. Triunfo batekin irabazteari moztea esaten zaio: moztu baxuenarekin.</translation>
    </message>
    <message>
        <source>West would win your ten. Keep it for a trick that your team wins.</source>
        <translation>Mendebaldeak hartuko luke zure hamarrekoa. Gorde zure taldeak irabaziko duen eskualdi baterako.</translation>
    </message>
    <message>
        <source>When a pair is led and you hold a pair in that suit, you must play one. That is why your ace is dimmed. Beat East&apos;s jacks.</source>
        <translation>Parea ateratzen badute eta sail horretako parerik baduzu, parea jokatu behar duzu. Horregatik dago ilunduta zure batekoa. Gainditu Ekialdearen txankak.</translation>
    </message>
    <message>
        <source>Whoever can beat that lead must do so.</source>
        <translation>Irteera hori gaindi dezakeenak gainditu egin behar du.</translation>
    </message>
    <message>
        <source>Whoever wins a trick leads to the next, with any card. Try diamonds, but do not risk your king: both aces are still out.</source>
        <translation>Eskualdia irabazten duena ateratzen da hurrengoan, edozein kartarekin. Saiatu diamanteekin, baina ez arriskatu erregea: bi batekoak jokatu gabe daude oraindik.</translation>
    </message>
    <message>
        <source>With a suit gone you can ruff it from the very first trick, and the talon holds no points for the attackers to capture.</source>
        <translation>Sail bat hustuta, lehen eskualditik motz dezakezu, eta hondoan ez dago erasotzaileek har dezaketen punturik.</translation>
    </message>
    <message>
        <source>With the sevens gone, which rank comes just below the eight?</source>
        <translation>Zazpikorik gabe, zein balio dago zortzikoaren azpian?</translation>
    </message>
    <message>
        <source>With two decks, every card has a twin. Two identical cards are a pair, and you may lead them together. Find your pair and lead it: a double-click selects both cards.</source>
        <translation>Bi karta-sortarekin, karta bakoitzak bere bikia du. Bi karta berdin-berdinek parea osatzen dute, eta batera atera ditzakezu. Bilatu zure parea eta atera: klik bikoitzak bi kartak hautatzen ditu.</translation>
    </message>
    <message>
        <source>You are ready to play</source>
        <translation>Jokatzeko prest zaude</translation>
    </message>
    <message>
        <source>You are the attackers again, with only {points} points. But if the attackers win the last trick, they capture the points buried in the talon, multiplied.</source>
        <translation>Erasotzaileak zarete berriro, eta {points} puntu baino ez dituzue. Baina erasotzaileek azken eskualdia irabazten badute, hondoan baztertutako puntuak hartzen dituzte, biderkatuta.</translation>
    </message>
    <message>
        <source>You have few clubs. Hearts would give you many more trumps.</source>
        <translation>Hirusta gutxi dituzu. Bihotzekin askoz triunfo gehiago izango zenituzke.</translation>
    </message>
    <message>
        <source>You have few diamonds. Show your pair to make hearts trumps.</source>
        <translation>Diamante gutxi dituzu. Erakutsi zure parea, bihotzak triunfo izan daitezen.</translation>
    </message>
    <message>
        <source>You hold one ace, so no pair of spades can beat your kings.</source>
        <translation>Bateko bat duzu; beraz, ez dago zure erregeak gaindi ditzakeen pika-parerik.</translation>
    </message>
    <message>
        <source>You hold one ace, so nobody has a pair of aces: your ace and your kings are safe.</source>
        <translation>Bateko bat duzu; beraz, inork ez du bateko-parerik: zure batekoa eta erregeak seguru daude.</translation>
    </message>
    <message>
        <source>You may even overcall yourself.</source>
        <translation>Zeure deklarazioa ere gaindi dezakezu.</translation>
    </message>
    <message>
        <source>You may lead that, but this time try your club.</source>
        <translation>Hori ere atera dezakezu, baina oraingoan saiatu hirustarekin.</translation>
    </message>
    <message>
        <source>You may lead that, but this time try your low diamond.</source>
        <translation>Hori atera dezakezu, baina oraingoan probatu diamante baxua.</translation>
    </message>
    <message>
        <source>You still have the lead. Now cash your other winner.</source>
        <translation>Zu ateratzen zara berriro. Jokatu orain beste karta irabazlea.</translation>
    </message>
    <message>
        <source>You won that trick, so you lead. Play your club, and keep your trumps.</source>
        <translation>Eskualdi hori irabazi duzunez, zu aterako zara. Jokatu hirusta, eta gorde triunfoak.</translation>
    </message>
    <message>
        <source>Your four jokers are the highest tractor there is. Lead so that you keep all of them for the last trick.</source>
        <translation>Zure lau komodinak dira dagoen traktorerik altuena. Atera karta egokia, laurak azken eskualdirako gordetzeko.</translation>
    </message>
    <message>
        <source>Your pair would have stood even if another pair had come first.</source>
        <translation>Zure parea geratuko zen indarrean, lehenago beste pareren bat erakutsi izan balute ere.</translation>
    </message>
    <message>
        <source>Your partner won that trick, and is winning this one with the ace of clubs. You score as a team, so give it some points.</source>
        <translation>Zure bikotekideak irabazi du aurreko eskualdia, eta hau ere irabazten ari da bateko hirustarekin. Puntuak taldearenak dira; beraz, eman iezazkiozu batzuk.</translation>
    </message>
    <message>
        <source>Your tens would give East 20 more points.</source>
        <translation>Zure hamarrekoek 20 puntu gehiago emango lizkiokete Ekialdeari.</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>{number}. {title}  ✓ done</source>
        <translation>{number}. {title}  ✓ eginda</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;About Tractor</source>
        <translation>&amp;Traktoreari buruz</translation>
    </message>
    <message>
        <source>&amp;Daily set</source>
        <translation>E&amp;guneko banaketak</translation>
    </message>
    <message>
        <source>&amp;Declare</source>
        <translation>De&amp;klaratu</translation>
    </message>
    <message>
        <source>&amp;Export this match…</source>
        <translation>&amp;Esportatu partida hau…</translation>
    </message>
    <message>
        <source>&amp;Finish the round</source>
        <translation>A&amp;maitu erronda</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantaila osoa</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jokoa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Laguntza</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Iradokizuna</translation>
    </message>
    <message>
        <source>&amp;Home page</source>
        <translation>Hasierako &amp;orria</translation>
    </message>
    <message>
        <source>&amp;Import matches…</source>
        <translation>&amp;Inportatu partidak…</translation>
    </message>
    <message>
        <source>&amp;Last trick</source>
        <translation>&amp;Aurreko eskualdia</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>&amp;Ikasgaiak…</translation>
    </message>
    <message>
        <source>&amp;Mouse and keyboard</source>
        <translation>&amp;Sagua eta teklatua</translation>
    </message>
    <message>
        <source>&amp;New match…</source>
        <translation>Partida &amp;berria…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausarazi</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>J&amp;okaldia</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>I&amp;rten</translation>
    </message>
    <message>
        <source>&amp;Review the last round</source>
        <translation>A&amp;ztertu azken erronda</translation>
    </message>
    <message>
        <source>&amp;Rule book</source>
        <translation>&amp;Arau-liburua</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>E&amp;zarpenak…</translation>
    </message>
    <message>
        <source>&amp;Statistics and history</source>
        <translation>&amp;Estatistikak eta historia</translation>
    </message>
    <message>
        <source>&amp;Talon</source>
        <translation>&amp;Hondoa</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desegin</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ikusi</translation>
    </message>
    <message>
        <source>Card &amp;table</source>
        <translation>Karta-&amp;mahaia</translation>
    </message>
    <message>
        <source>Dr&amp;ills</source>
        <translation>A&amp;riketak</translation>
    </message>
    <message>
        <source>Export &amp;all matches…</source>
        <translation>Esportatu partida &amp;guztiak…</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Hizkuntza</translation>
    </message>
    <message>
        <source>Play for &amp;me</source>
        <translation>Jokatu &amp;nire ordez</translation>
    </message>
    <message>
        <source>T&amp;ricks of this round</source>
        <translation>Erronda honetako &amp;eskualdiak</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>A jack won the last trick, so the defenders fall to level {level}.</source>
        <translation>Txanka batek irabazi du azken eskualdia; defendatzaileak {level:level} mailara jaitsi dira.</translation>
    </message>
    <message>
        <source>All have passed, so the play begins.</source>
        <translation>Denek egin dute paso; jokoa hasiko da.</translation>
    </message>
    <message>
        <source>Higher trumps beat the earlier ruff.</source>
        <translation>Triunfo altuagoek aurreko mozketa gainditzen dute.</translation>
    </message>
    <message numerus="yes">
        <source>It costs the other team %n point(s).</source>
        <translation>
            <numerusform>Haien zigorra: puntu bat.</numerusform>
            <numerusform>Haien zigorra: %n puntu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs your team %n point(s).</source>
        <translation>
            <numerusform>Zuen zigorra: puntu bat.</numerusform>
            <numerusform>Zuen zigorra: %n puntu.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the highest play of the suit led.</source>
        <translation>Irteerako saileko altuena da.</translation>
    </message>
    <message>
        <source>Match won!</source>
        <translation>Partida irabazita!</translation>
    </message>
    <message>
        <source>Nobody declared, so no suit is trumps.</source>
        <translation>Inork ez du deklaratu; ez dago triunfo-sailik.</translation>
    </message>
    <message>
        <source>Nobody declared, so the cards are dealt again.</source>
        <translation>Inork ez du deklaratu; kartak berriro banatuko dira.</translation>
    </message>
    <message>
        <source>Nobody declared, so the talon is turned up to make trumps.</source>
        <translation>Inork ez du deklaratu; hondoa irauliko da triunfoa erabakitzeko.</translation>
    </message>
    <message>
        <source>Nobody matched the lead&apos;s suit and shape.</source>
        <translation>Inork ez du irteeraren sail eta forma bera jokatu.</translation>
    </message>
    <message>
        <source>Of two equal plays, the first wins.</source>
        <translation>Bi jokaldi berdinen artean, lehenak irabazten du.</translation>
    </message>
    <message>
        <source>Only trumps of the same shape beat a throw.</source>
        <translation>Forma bereko triunfoek bakarrik gainditzen dute jaurtiketa.</translation>
    </message>
    <message>
        <source>Overcall!</source>
        <translation>Gaindituta!</translation>
    </message>
    <message>
        <source>Round won!</source>
        <translation>Erronda irabazita!</translation>
    </message>
    <message>
        <source>Ruff!</source>
        <translation>Moztuta!</translation>
    </message>
    <message>
        <source>The attackers capture the talon: {buried} × {multiplier} = {points}.</source>
        <translation>Erasotzaileek hondoa hartu dute: {buried} × {multiplier} = {points}.</translation>
    </message>
    <message>
        <source>The defenders won the last trick, so the talon is safe.</source>
        <translation>Defendatzaileek irabazi dute azken eskualdia; beraz, hondoa salbu dago.</translation>
    </message>
    <message numerus="yes">
        <source>The throw can be beaten: %n card(s) go back to the hand.</source>
        <translation>
            <numerusform>Jaurtiketak huts egin du: karta bat eskura.</numerusform>
            <numerusform>Jaurtiketak huts egin du: %n karta eskura.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no points in the talon.</source>
        <translation>Hondoan ez dago punturik.</translation>
    </message>
    <message>
        <source>Tractor!</source>
        <translation>Traktorea!</translation>
    </message>
    <message>
        <source>Trump: {trump}. You take the buried cards.</source>
        <translation>Triunfoa: {trump}. Zuk hartu dituzu baztertutako kartak.</translation>
    </message>
    <message>
        <source>Trump: {trump}. You take the talon.</source>
        <translation>Triunfoa: {trump}. Zuk hartu duzu hondoa.</translation>
    </message>
    <message>
        <source>Trump: {trump}. {name} takes the buried cards.</source>
        <translation>Triunfoa: {trump}. {name:erg} hartu ditu baztertutako kartak.</translation>
    </message>
    <message>
        <source>Trump: {trump}. {name} takes the talon.</source>
        <translation>Triunfoa: {trump}. {name:erg} hartu du hondoa.</translation>
    </message>
    <message>
        <source>Trumps beat the suit led.</source>
        <translation>Triunfoek irteerako saila gainditzen dute.</translation>
    </message>
    <message>
        <source>Up to level {level}!</source>
        <translation>Gora, {level:level} mailara!</translation>
    </message>
    <message>
        <source>You cannot overcall, so you pass.</source>
        <translation>Ezin duzu gainditu; paso egin duzu.</translation>
    </message>
    <message>
        <source>You declare: {suit}.</source>
        <translation>Zuk deklaratu duzu: {suit:lower}.</translation>
    </message>
    <message>
        <source>You have buried eight cards.</source>
        <translation>Zortzi karta baztertu dituzu.</translation>
    </message>
    <message>
        <source>You overcall: {suit}.</source>
        <translation>Deklarazioa gainditu duzu: orain, {suit:lower}.</translation>
    </message>
    <message>
        <source>You pass.</source>
        <translation>Paso egin duzu.</translation>
    </message>
    <message>
        <source>You play: {cards}.</source>
        <translation>Hau jokatu duzu: {cards}.</translation>
    </message>
    <message>
        <source>You try a throw.</source>
        <translation>Jaurtiketa bat egiten saiatu zara.</translation>
    </message>
    <message numerus="yes">
        <source>You win the trick, with %n point(s).</source>
        <translation>
            <numerusform>Eskualdia irabazi duzu, puntu batekin.</numerusform>
            <numerusform>Eskualdia irabazi duzu, %n punturekin.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win the trick.</source>
        <translation>Eskualdia irabazi duzu.</translation>
    </message>
    <message>
        <source>{name} declares: {suit}.</source>
        <translation>{name:erg} deklaratu du: {suit:lower}.</translation>
    </message>
    <message>
        <source>{name} has buried eight cards.</source>
        <translation>{name:erg} zortzi karta baztertu ditu.</translation>
    </message>
    <message>
        <source>{name} overcalls: {suit}.</source>
        <translation>{name:erg} deklarazioa gainditu du: orain, {suit:lower}.</translation>
    </message>
    <message>
        <source>{name} passes.</source>
        <translation>{name:erg} paso egin du.</translation>
    </message>
    <message>
        <source>{name} plays: {cards}.</source>
        <translation>{name:erg} hau jokatu du: {cards}.</translation>
    </message>
    <message>
        <source>{name} tries a throw.</source>
        <translation>{name} jaurtiketa bat egiten saiatu da.</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins the trick, with %n point(s).</source>
        <translation>
            <numerusform>{name:erg} irabazi du eskualdia, puntu batekin.</numerusform>
            <numerusform>{name:erg} irabazi du eskualdia, %n punturekin.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the trick.</source>
        <translation>{name:erg} irabazi du eskualdia.</translation>
    </message>
</context>
<context>
    <name>NewMatch</name>
    <message>
        <source>&amp;House rules…</source>
        <translation>&amp;Etxeko arauak…</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>I&amp;raupena</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Arauak</translation>
    </message>
    <message>
        <source>Both teams start at level {level}. The first past Ace wins.</source>
        <translation>Hasierako maila: {level}. A maila lehenik gainditzen duenak irabazten du.</translation>
    </message>
    <message numerus="yes">
        <source>Full: about %n minute(s)</source>
        <translation>
            <numerusform>Osoa: minutu bat inguru</numerusform>
            <numerusform>Osoa: %n minutu inguru</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Medium: about %n minute(s)</source>
        <translation>
            <numerusform>Ertaina: minutu bat inguru</numerusform>
            <numerusform>Ertaina: %n minutu inguru</numerusform>
        </translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Partida berria</translation>
    </message>
    <message numerus="yes">
        <source>Short: about %n minute(s)</source>
        <translation>
            <numerusform>Laburra: minutu bat inguru</numerusform>
            <numerusform>Laburra: %n minutu inguru</numerusform>
        </translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Hasi partida</translation>
    </message>
    <message>
        <source>The &amp;other team</source>
        <translation>Beste &amp;taldea</translation>
    </message>
    <message>
        <source>The strongest: they learned by playing themselves.</source>
        <translation>Indartsuenak: beren buruaren aurka jokatuz ikasi dute.</translation>
    </message>
    <message>
        <source>The unfinished match stays in your history, ready to resume.</source>
        <translation>Amaitu gabeko partida historian geratuko da, nahi duzunean berrekiteko.</translation>
    </message>
    <message>
        <source>They count cards, and notice who is out of a suit.</source>
        <translation>Kartak zenbatzen dituzte, eta ohartzen dira nori agortu zaion sail bat.</translation>
    </message>
    <message>
        <source>They have sound habits, but do not remember the cards.</source>
        <translation>Ohitura onak dituzte, baina ez dituzte kartak gogoratzen.</translation>
    </message>
    <message>
        <source>They try each play against many guesses at the hidden cards.</source>
        <translation>Jokaldi bakoitza probatzen dute, ezkutuko kartak modu askotan irudikatuta.</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Zure &amp;izena</translation>
    </message>
    <message>
        <source>Your &amp;partner</source>
        <translation>Zure &amp;bikotekidea</translation>
    </message>
    <message>
        <source>Your own choice of options, fixed for the whole match.</source>
        <translation>Zuk aukeratutako arauak, partida osorako finkatuak.</translation>
    </message>
    <message numerus="yes">
        <source>Your own: about %n minute(s)</source>
        <translation>
            <numerusform>Zurea: minutu bat inguru</numerusform>
            <numerusform>Zurea: %n minutu inguru</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>MMM yyyy</source>
        <comment>A Qt date format</comment>
        <translation>yyyy/MM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>A Qt date format</comment>
        <translation>yyyy/MM/dd</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <comment>A Qt date format</comment>
        <translation>yyyy/MM/dd HH:mm</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>%&#xa0;{number}</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>10 points for each card taken back.</source>
        <translation>10 puntu, eskura itzulitako karta bakoitzeko.</translation>
    </message>
    <message>
        <source>10 points, however many cards go back.</source>
        <translation>10 puntu, zenbat karta itzultzen diren kontuan hartu gabe.</translation>
    </message>
    <message>
        <source>A jack in the last trick does nothing special.</source>
        <translation>Azken eskualdiko txankak ez du ezer berezirik egiten.</translation>
    </message>
    <message>
        <source>A pair of jokers can call for a round with no trump suit.</source>
        <translation>Komodin-parea erakutsita, erronda triunfo-sailik gabe jokatzea eska daiteke.</translation>
    </message>
    <message>
        <source>A pair of jokers overcalls any suit.</source>
        <translation>Komodin-pareak edozein sail gainditzen du.</translation>
    </message>
    <message>
        <source>A team cannot jump over such a level, and leaves it only by winning there as defenders.</source>
        <translation>Halako maila bat ezin da saltatu, eta bertan defendatzaile gisa irabazita baino ez da gainditzen.</translation>
    </message>
    <message>
        <source>A throw cashes several unbeatable cards of a suit in one trick.</source>
        <translation>Jaurtiketarekin, sail bateko hainbat karta gaindiezin eskualdi bakarrean jokatzen dira.</translation>
    </message>
    <message>
        <source>A throw fails if another hand can beat a part of it.</source>
        <translation>Jaurtiketak huts egiten du beste esku batek haren zati bat gaindi badezake.</translation>
    </message>
    <message>
        <source>A two is the lowest card of its suit.</source>
        <translation>Bikoa bere saileko karta baxuena da.</translation>
    </message>
    <message>
        <source>After a failed throw</source>
        <translation>Jaurtiketa batek huts egin ondoren</translation>
    </message>
    <message>
        <source>All pairs of the trump rank are equal.</source>
        <translation>Triunfo-mailako pare guztiak berdinak dira.</translation>
    </message>
    <message>
        <source>Any level can be jumped over.</source>
        <translation>Edozein maila salta daiteke.</translation>
    </message>
    <message>
        <source>Any pairs of the suit will do.</source>
        <translation>Sail horretako nahi dituzun pareak joka ditzakezu.</translation>
    </message>
    <message>
        <source>At level J, an attacker wins the last trick with a jack.</source>
        <translation>J mailan, erasotzaile batek txanka batekin irabazten du azken eskualdia.</translation>
    </message>
    <message>
        <source>Attackers who win the last trick score the buried points this many times.</source>
        <translation>Erasotzaileek azken eskualdia irabazten badute, baztertutako puntuak zenbaki honekin biderkatzen dira.</translation>
    </message>
    <message>
        <source>Both teams start at level {rank}.</source>
        <translation>Bi taldeak {rank:level} mailan hasten dira.</translation>
    </message>
    <message>
        <source>Declaring with jokers</source>
        <translation>Komodinekin deklaratzea</translation>
    </message>
    <message>
        <source>Either pair of jokers is final.</source>
        <translation>Edozein komodin-pare behin betikoa da.</translation>
    </message>
    <message>
        <source>Every two is a trump, just below the trump rank.</source>
        <translation>Biko guztiak triunfoak dira, triunfo-mailaren azpi-azpian.</translation>
    </message>
    <message>
        <source>Following a tractor</source>
        <translation>Traktore bati jarraitzea</translation>
    </message>
    <message>
        <source>If nobody declares</source>
        <translation>Inork deklaratzen ez badu</translation>
    </message>
    <message>
        <source>It costs no points.</source>
        <translation>Ez du puntu-zigorrik.</translation>
    </message>
    <message>
        <source>It decides how many trumps a round without a trump suit has.</source>
        <translation>Triunfo-sailik gabeko errondak zenbat triunfo dituen erabakitzen du.</translation>
    </message>
    <message>
        <source>It decides whether one pair can overcall another.</source>
        <translation>Parea beste pare batekin gaindi daitekeen erabakitzen du.</translation>
    </message>
    <message>
        <source>It decides whether you may change your mind about the trump suit.</source>
        <translation>Triunfo-sailari buruz iritziz alda zaitezkeen erabakitzen du.</translation>
    </message>
    <message>
        <source>It decides which pairs you must give up when a tractor is led.</source>
        <translation>Traktorea ateratzen dutenean zein pare jokatu behar dituzun erabakitzen du.</translation>
    </message>
    <message>
        <source>It doubles with each card in the last lead&apos;s longest component.</source>
        <translation>Bikoiztu egiten da azken irteerako osagai luzeenaren karta bakoitzeko.</translation>
    </message>
    <message>
        <source>It matters when both pairs of jokers want to declare.</source>
        <translation>Bi komodin-pareekin deklaratu nahi denean du garrantzia.</translation>
    </message>
    <message>
        <source>Its cards are equal trumps, just below the black joker.</source>
        <translation>Maila horretako kartak triunfo berdinak dira, komodin beltzaren azpi-azpian.</translation>
    </message>
    <message>
        <source>Its cards are ordinary ones, and only the jokers are trumps.</source>
        <translation>Maila horretako kartak arruntak dira, eta komodinak baino ez dira triunfo.</translation>
    </message>
    <message>
        <source>Jokers cannot be declared.</source>
        <translation>Ezin da komodinekin deklaratu.</translation>
    </message>
    <message>
        <source>Levels that must be defended</source>
        <translation>Defendatu beharreko mailak</translation>
    </message>
    <message>
        <source>Many tables make every two a trump, at any level.</source>
        <translation>Mahai askotan biko guztiak triunfoak dira, edozein mailatan.</translation>
    </message>
    <message>
        <source>Nobody has to beat the forced lead.</source>
        <translation>Inork ez du irteera behartua gainditu beharrik.</translation>
    </message>
    <message>
        <source>Once a pair has overcalled your card, it is too late.</source>
        <translation>Zure karta parearekin gainditu badute, beranduegi da.</translation>
    </message>
    <message>
        <source>One level for every 20 points.</source>
        <translation>Maila bat 20 puntu bakoitzeko.</translation>
    </message>
    <message>
        <source>One level for every 40 points.</source>
        <translation>Maila bat 40 puntu bakoitzeko.</translation>
    </message>
    <message>
        <source>Overcalling yourself</source>
        <translation>Norberaren deklarazioa gainditzea</translation>
    </message>
    <message>
        <source>Pairs of different suits</source>
        <translation>Sail desberdinetako pareak</translation>
    </message>
    <message>
        <source>Permanent twos</source>
        <translation>Bikoak beti triunfo</translation>
    </message>
    <message>
        <source>Points for each level</source>
        <translation>Maila bakoitzeko puntuak</translation>
    </message>
    <message>
        <source>Red jokers against black</source>
        <translation>Komodin gorriak beltzen aurka</translation>
    </message>
    <message>
        <source>Reinforcing late</source>
        <translation>Berandu indartzea</translation>
    </message>
    <message>
        <source>Showing your card&apos;s pair wins the declaration back from another pair.</source>
        <translation>Zure kartaren bikia erakutsita, deklarazioa berreskuratzen duzu beste pare baten aurka.</translation>
    </message>
    <message>
        <source>Smaller steps make every point count, and the match shorter.</source>
        <translation>Tarte txikiagoekin, puntu bakoitzak garrantzi handiagoa du, eta partida laburragoa da.</translation>
    </message>
    <message>
        <source>Start higher for a shorter match.</source>
        <translation>Hasi gorago, partida laburragoa izateko.</translation>
    </message>
    <message>
        <source>Starting level</source>
        <translation>Hasierako maila</translation>
    </message>
    <message>
        <source>Taking over the talon</source>
        <translation>Hondoa eskuratzea</translation>
    </message>
    <message>
        <source>The cards are dealt again, with the same starter.</source>
        <translation>Kartak berriro banatzen dira, hasle berarekin.</translation>
    </message>
    <message>
        <source>The cost of a failed throw</source>
        <translation>Huts egindako jaurtiketaren zigorra</translation>
    </message>
    <message>
        <source>The defenders fall back to the starting level.</source>
        <translation>Defendatzaileak hasierako mailara jaisten dira.</translation>
    </message>
    <message>
        <source>The first player who can beat the forced lead in its suit must do so.</source>
        <translation>Irteera behartua sail berean gaindi dezakeen lehen jokalariak gainditu egin behar du.</translation>
    </message>
    <message>
        <source>The first round is always dealt again; this is for the later ones.</source>
        <translation>Lehen erronda beti banatzen da berriro; hau ondorengoetarako da.</translation>
    </message>
    <message>
        <source>The jack drop</source>
        <translation>Txankarekin jaistea</translation>
    </message>
    <message>
        <source>The jack drop needs a round at level J. Under Levels, start the match at J or lower.</source>
        <translation>Txankarekin jaisteko, J maila behar da. Mailak atalean, hasi partida J mailan edo beherago.</translation>
    </message>
    <message>
        <source>The red jokers overcall the black ones.</source>
        <translation>Komodin gorriek beltzak gainditzen dituzte.</translation>
    </message>
    <message>
        <source>The round is played with no trump suit.</source>
        <translation>Erronda triunfo-sailik gabe jokatzen da.</translation>
    </message>
    <message>
        <source>The ruff whose longest component is higher wins.</source>
        <translation>Osagai luzeena altuagoa duen mozketak irabazten du.</translation>
    </message>
    <message>
        <source>The ruff with the highest pair wins.</source>
        <translation>Parerik altuena duen mozketak irabazten du.</translation>
    </message>
    <message>
        <source>The starter&apos;s burial is final.</source>
        <translation>Hasleak baztertutakoa behin betikoa da.</translation>
    </message>
    <message>
        <source>The talon is turned up until a card of the trump rank names the suit.</source>
        <translation>Hondoa iraultzen da, triunfo-mailako karta batek saila erabaki arte.</translation>
    </message>
    <message>
        <source>The talon&apos;s first card names the suit; a joker means no trump suit.</source>
        <translation>Hondoko lehen kartak erabakitzen du saila; komodina bada, ez dago triunfo-sailik.</translation>
    </message>
    <message>
        <source>The talon&apos;s multiplier</source>
        <translation>Hondoaren biderkatzailea</translation>
    </message>
    <message>
        <source>The thrower must then lead the part that can be beaten.</source>
        <translation>Jaurti duenak gaindi daitekeen zatia atera behar du orduan.</translation>
    </message>
    <message>
        <source>The trump rank when there is no trump suit</source>
        <translation>Triunfo-maila, triunfo-sailik ez dagoenean</translation>
    </message>
    <message>
        <source>The trump suit and the talon can still change hands after a burial. Most tables that allow it also rank pairs by suit: see Declaring.</source>
        <translation>Triunfo-saila eta hondoa eskuz alda daitezke baztertu ondoren ere. Hori onartzen denean, pareak sailaren arabera ordenatu ohi dira: ikusi Deklaratzea.</translation>
    </message>
    <message>
        <source>The trump suit&apos;s jack sends the defenders back to the starting level, and any other jack to level 6.</source>
        <translation>Defendatzaileak hasierako mailara jaisten dira triunfo-saileko txanka bada; bestela, 6ko mailara.</translation>
    </message>
    <message>
        <source>These must be won as defenders: {ranks}.</source>
        <translation>Maila hauek defendatzaile gisa irabazi behar dira: {ranks}.</translation>
    </message>
    <message>
        <source>They gain one more level, so 80 points already earn one.</source>
        <translation>Maila bat gehiago igotzen dira; beraz, 80 punturekin ere bat igotzen dira.</translation>
    </message>
    <message>
        <source>They rank by suit, from the weakest: diamonds, clubs, hearts, spades.</source>
        <translation>Sailaren arabera ordenatzen dira, ahulenetik: diamanteak, hirustak, bihotzak, pikak.</translation>
    </message>
    <message>
        <source>They take over at 80 points, but need more to go up a level.</source>
        <translation>80 punturekin defendatzaile bihurtzen dira, baina gehiago behar dute mailaz igotzeko.</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>Jaurtiketak</translation>
    </message>
    <message>
        <source>Twice the number of cards in the last lead&apos;s longest component.</source>
        <translation>Azken irteerako osagai luzeenaren karta kopurua bider bi.</translation>
    </message>
    <message>
        <source>Twice the number of cards in the last lead.</source>
        <translation>Azken irteerako karta kopurua bider bi.</translation>
    </message>
    <message>
        <source>Two players trump the same throw, and only one can win.</source>
        <translation>Bi jokalarik jaurtiketa bera mozten dute, eta batek bakarrik irabaz dezake.</translation>
    </message>
    <message>
        <source>Two ruffs of one throw</source>
        <translation>Jaurtiketa beraren bi mozketa</translation>
    </message>
    <message>
        <source>When the attackers win</source>
        <translation>Erasotzaileek irabazten dutenean</translation>
    </message>
    <message>
        <source>Whoever shows a stronger pair takes the buried cards and buries again.</source>
        <translation>Pare indartsuagoa erakusten duenak baztertutako kartak hartu eta berriro baztertzen du.</translation>
    </message>
    <message>
        <source>Winning attackers always become the next defenders.</source>
        <translation>Irabazten duten erasotzaileak beti dira hurrengo defendatzaileak.</translation>
    </message>
    <message>
        <source>Without house rules: {rule}</source>
        <translation>Etxeko araurik gabe: {rule}</translation>
    </message>
    <message>
        <source>You may lead only a single, a pair or a tractor.</source>
        <translation>Karta bakarra, parea edo traktorea baino ezin duzu atera.</translation>
    </message>
    <message>
        <source>You may lead several components of one suit together.</source>
        <translation>Sail bereko hainbat osagai batera atera ditzakezu.</translation>
    </message>
    <message>
        <source>You may only turn your single card into its pair.</source>
        <translation>Zure karta bakarra pare bihurtu baino ezin duzu egin.</translation>
    </message>
    <message>
        <source>You may overcall yourself with anything stronger.</source>
        <translation>Zure deklarazioa gaindi dezakezu, indartsuagoa den edozeinekin.</translation>
    </message>
    <message>
        <source>You must play the longest tractors you can, inside a throw too.</source>
        <translation>Ahal dituzun traktorerik luzeenak jokatu behar dituzu, baita jaurtiketa batean ere.</translation>
    </message>
    <message>
        <source>You owe a tractor only to a lone tractor, and only if yours is as long.</source>
        <translation>Irteera traktore hutsa bada bakarrik jokatu behar duzu zurea, hura bezain luzea bada.</translation>
    </message>
    <message>
        <source>You showed one card, were overcalled, and now hold its twin.</source>
        <translation>Karta bat erakutsi duzu, gainditu zaituzte, eta orain haren bikia duzu.</translation>
    </message>
    <message>
        <source>{preset} differs: {rule}</source>
        <translation>«{preset}» arau-multzoan: {rule}</translation>
    </message>
</context>
<context>
    <name>Overcall</name>
    <message>
        <source>Pass</source>
        <comment>Leave the buried cards alone</comment>
        <translation>Paso</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>Paused</source>
        <translation>Pausarazita</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Berrekin</translation>
    </message>
</context>
<context>
    <name>Peek</name>
    <message>
        <source>These cards were turned up.</source>
        <translation>Karta hauek irauli ziren.</translation>
    </message>
    <message>
        <source>You buried these cards, but the talon has changed hands since.</source>
        <translation>Karta hauek baztertu zenituen, baina gero hondoa eskuz aldatu da.</translation>
    </message>
    <message>
        <source>You buried these cards.</source>
        <translation>Karta hauek baztertu zenituen.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Back to the review</source>
        <translation>Itzuli analisira</translation>
    </message>
    <message>
        <source>Better than in the match</source>
        <translation>Partidan baino hobeto</translation>
    </message>
    <message>
        <source>In the match</source>
        <translation>Partidan</translation>
    </message>
    <message>
        <source>Nobody declared, so this deal is not played</source>
        <translation>Inork ez du deklaratu; banaketa hau ez da jokatuko</translation>
    </message>
    <message>
        <source>Nothing here counts, and your match waits as you left it.</source>
        <translation>Hau ez da kontuan hartzen, eta partida utzi bezala dago.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entrenamendua</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Hasi berriro</translation>
    </message>
    <message>
        <source>The other team takes over as the defenders.</source>
        <translation>Beste taldea defendatzaile bihurtu da.</translation>
    </message>
    <message numerus="yes">
        <source>The other team wins by %n level(s).</source>
        <translation>
            <numerusform>Beste taldea maila bat igo da.</numerusform>
            <numerusform>Beste taldea %n maila igo da.</numerusform>
        </translation>
    </message>
    <message>
        <source>The practice is over</source>
        <translation>Entrenamendua amaitu da</translation>
    </message>
    <message>
        <source>The same result as in the match</source>
        <translation>Partidako emaitza bera</translation>
    </message>
    <message>
        <source>This time</source>
        <translation>Oraingoan</translation>
    </message>
    <message>
        <source>Worse than in the match</source>
        <translation>Partidan baino okerrago</translation>
    </message>
    <message>
        <source>Your team takes over as the defenders.</source>
        <translation>Zure taldea defendatzaile bihurtu da.</translation>
    </message>
    <message numerus="yes">
        <source>Your team wins by %n level(s).</source>
        <translation>
            <numerusform>Zure taldea maila bat igo da.</numerusform>
            <numerusform>Zure taldea %n maila igo da.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Cost each time that it arises</source>
        <translation>Galera, egoera hori sortzen den bakoitzean</translation>
    </message>
    <message>
        <source>Decisions made with a hint, or with the tutor on, do not count.</source>
        <translation>Iradokizunekin edo tutorearekin hartutako erabakiak ez dira kontuan hartzen.</translation>
    </message>
    <message>
        <source>Each bar is what the theme costs you, on average, when it comes up.</source>
        <translation>Barra: batez besteko galera, gaia agertzean.</translation>
    </message>
    <message>
        <source>Finish a round, and it starts here.</source>
        <translation>Amaitu erronda bat, eta hemen agertuko dira.</translation>
    </message>
    <message numerus="yes">
        <source>From %n round(s)</source>
        <translation>
            <numerusform>Erronda batean oinarrituta</numerusform>
            <numerusform>%n errondatan oinarrituta</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentler opponents would suit you for now.</source>
        <translation>Oraingoz, aurkari errazagoak komeni zaizkizu.</translation>
    </message>
    <message>
        <source>It appears once one of your rounds has been analysed.</source>
        <translation>Zure errondetako bat aztertu ondoren agertuko dira.</translation>
    </message>
    <message>
        <source>It follows your decisions, not your cards</source>
        <translation>Zure erabakien araberakoak dira, ez karten araberakoak</translation>
    </message>
    <message>
        <source>It is too early to be sure.</source>
        <translation>Goiz da ziur esateko.</translation>
    </message>
    <message>
        <source>It is too early to see a trend.</source>
        <translation>Goiz da joera ikusteko.</translation>
    </message>
    <message>
        <source>Keep playing, and your trend will show here.</source>
        <translation>Jarraitu jokatzen, eta zure joera hemen agertuko da.</translation>
    </message>
    <message>
        <source>Learning the game</source>
        <translation>Jokoa ikasten</translation>
    </message>
    <message>
        <source>Likely between {low} and {high}</source>
        <translation>Seguruenik, {low} eta {high} artean</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>Tarte probablea</translation>
    </message>
    <message>
        <source>New match: {opponents}</source>
        <translation>Partida berria: {opponents}</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Landu</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Aurrerapena</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>Behin-behinekoa</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Sailkapen-puntuak</translation>
    </message>
    <message>
        <source>See an example</source>
        <translation>Ikusi adibidea</translation>
    </message>
    <message>
        <source>The coach sorts your errors by theme. The three that cost you most will appear here, with drills to mend them.</source>
        <translation>Entrenatzaileak gaika sailkatzen ditu zure akatsak. Galerarik handiena eragiten dizuten hirurak hemen agertuko dira, zuzentzeko ariketekin.</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Zer landu</translation>
    </message>
    <message numerus="yes">
        <source>Wrong in {errors} of %n decision(s), costing {levels} levels</source>
        <translation>
            <numerusform>Erabaki okerrak: {errors}/%n. Galera: {levels} maila</numerusform>
            <numerusform>Erabaki okerrak: {errors}/%n. Galera: {levels} maila</numerusform>
        </translation>
    </message>
    <message>
        <source>You are getting better.</source>
        <translation>Hobetzen ari zara.</translation>
    </message>
    <message>
        <source>You are holding steady.</source>
        <translation>Berdintsu jarraitzen duzu.</translation>
    </message>
    <message>
        <source>You are ready for stronger opponents.</source>
        <translation>Prest zaude aurkari indartsuagoetarako.</translation>
    </message>
    <message>
        <source>You have no rating yet.</source>
        <translation>Oraindik ez duzu sailkapen-punturik.</translation>
    </message>
    <message>
        <source>Your play has gained about {points} points since {date}.</source>
        <translation>{points} sailkapen-puntu inguru irabazi dituzu (abiapuntua: {date}).</translation>
    </message>
    <message>
        <source>Your play has lost about {points} points since {date}.</source>
        <translation>{points} sailkapen-puntu inguru galdu dituzu (abiapuntua: {date}).</translation>
    </message>
    <message>
        <source>Your play has slipped.</source>
        <translation>Zure jokoak behera egin du.</translation>
    </message>
    <message>
        <source>Your play is down about {points} points since {date}, but that could be chance.</source>
        <translation>{points} sailkapen-puntu inguru galdu dituzu (abiapuntua: {date}), baina kasualitatea izan daiteke.</translation>
    </message>
    <message>
        <source>Your play is up about {points} points since {date}, but that could be chance.</source>
        <translation>{points} sailkapen-puntu inguru irabazi dituzu (abiapuntua: {date}), baina kasualitatea izan daiteke.</translation>
    </message>
    <message>
        <source>Your play shows no clear change since {date}.</source>
        <translation>Zure jokoak ez du aldaketa argirik izan (abiapuntua: {date}).</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Zure sailkapen-puntuak</translation>
    </message>
    <message numerus="yes">
        <source>Your rating settles after %n more round(s).</source>
        <translation>
            <numerusform>Zure sailkapen-puntuak finkatzeko, jokatu beste erronda bat.</numerusform>
            <numerusform>Zure sailkapen-puntuak finkatzeko, jokatu beste %n erronda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rating will climb through these bands as you improve.</source>
        <translation>Hobetu ahala, zure sailkapen-puntuek gora egingo dute, tartez tarte.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Back to the game</source>
        <translation>Itzuli jokora</translation>
    </message>
    <message>
        <source>Bury ({chosen} of {needed})</source>
        <translation>Baztertu ({chosen}/{needed})</translation>
    </message>
    <message>
        <source>Choose eight cards to bury. The talon&apos;s are marked with a plus.</source>
        <translation>Aukeratu baztertzeko zortzi karta. Hondokoek plus ikurra dute.</translation>
    </message>
    <message>
        <source>Deal on</source>
        <translation>Jarraitu banatzen</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>Deklaratu</translation>
    </message>
    <message numerus="yes">
        <source>Follow suit with %n card(s), including a tractor.</source>
        <translation>
            <numerusform>Jarraitu sailari karta batekin, traktore bat barne.</numerusform>
            <numerusform>Jarraitu sailari %n kartarekin, traktore bat barne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow suit with {size} cards, including %n pair(s).</source>
        <translation>
            <numerusform>Jarraitu sailari {size} kartarekin, parea barne.</numerusform>
            <numerusform>Jarraitu sailari {size} kartarekin, %n pare barne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n club(s).</source>
        <translation>
            <numerusform>Jokatu hirusta bat.</numerusform>
            <numerusform>Jokatu %n hirusta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n diamond(s).</source>
        <translation>
            <numerusform>Jokatu diamante bat.</numerusform>
            <numerusform>Jokatu %n diamante.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n heart(s).</source>
        <translation>
            <numerusform>Jokatu bihotz bat.</numerusform>
            <numerusform>Jokatu %n bihotz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n spade(s).</source>
        <translation>
            <numerusform>Jokatu pika bat.</numerusform>
            <numerusform>Jokatu %n pika.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Follow with %n trump(s).</source>
        <translation>
            <numerusform>Jokatu triunfo bat.</numerusform>
            <numerusform>Jokatu %n triunfo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow with a pair of clubs.</source>
        <translation>Jokatu hirusta-parea.</translation>
    </message>
    <message>
        <source>Follow with a pair of diamonds.</source>
        <translation>Jokatu diamante-parea.</translation>
    </message>
    <message>
        <source>Follow with a pair of hearts.</source>
        <translation>Jokatu bihotz-parea.</translation>
    </message>
    <message>
        <source>Follow with a pair of spades.</source>
        <translation>Jokatu pika-parea.</translation>
    </message>
    <message>
        <source>Follow with a pair of trumps.</source>
        <translation>Jokatu triunfo-parea.</translation>
    </message>
    <message numerus="yes">
        <source>If this throw can be beaten, it costs up to %n point(s).</source>
        <translation>
            <numerusform>Huts eginez gero, puntu bateko zigorra.</numerusform>
            <numerusform>Huts eginez gero, gehienez %n puntuko zigorra.</numerusform>
        </translation>
    </message>
    <message>
        <source>If this throw can be beaten, you must lead a beatable part.</source>
        <translation>Jaurtiketa gaindi badaiteke, zati gaindigarri bat atera beharko duzu.</translation>
    </message>
    <message>
        <source>Last call: declare with a lit button, or pass.</source>
        <translation>Azken aukera: deklaratu edo egin paso.</translation>
    </message>
    <message>
        <source>Not a pair: only identical cards make one.</source>
        <translation>Ez da parea: bi kartek berdin-berdinak izan behar dute.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jokatu</translation>
    </message>
    <message numerus="yes">
        <source>Play %n card(s)</source>
        <translation>
            <numerusform>Jokatu karta bat</numerusform>
            <numerusform>Jokatu %n karta</numerusform>
        </translation>
    </message>
    <message>
        <source>Play ({chosen} of {needed})</source>
        <translation>Jokatu ({chosen}/{needed})</translation>
    </message>
    <message numerus="yes">
        <source>Play all you have of the suit led, and fill up to %n card(s).</source>
        <translation>
            <numerusform>Jokatu irteerako sailetik duzun guztia, karta bat osatu arte.</numerusform>
            <numerusform>Jokatu irteerako sailetik duzun guztia, eta osatu %n karta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play pair</source>
        <translation>Jokatu parea</translation>
    </message>
    <message>
        <source>Play single</source>
        <translation>Jokatu karta</translation>
    </message>
    <message>
        <source>Play tractor</source>
        <translation>Jokatu traktorea</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Neuk jokatuko dut</translation>
    </message>
    <message>
        <source>Take over the talon with a lit button, or pass.</source>
        <translation>Eskuratu hondoa, edo egin paso.</translation>
    </message>
    <message>
        <source>Take the talon</source>
        <translation>Eskuratu hondoa</translation>
    </message>
    <message>
        <source>The computer is playing for you.</source>
        <translation>Ordenagailua zure ordez ari da jokatzen.</translation>
    </message>
    <message>
        <source>The deal waits. Declare, or press Esc to go on.</source>
        <translation>Banaketa zain dago. Deklaratu, edo sakatu Esc jarraitzeko.</translation>
    </message>
    <message>
        <source>The throw failed, and you must beat its lead.</source>
        <translation>Jaurtiketak huts egin du, eta irteera gainditu behar duzu.</translation>
    </message>
    <message>
        <source>This throw is safe: nobody has higher cards of its suit.</source>
        <translation>Jaurtiketa hau segurua da: inork ez du sail horretako karta altuagorik.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Jaurti</translation>
    </message>
    <message>
        <source>Throw (risks {points})</source>
        <translation>Jaurti (arriskua: {points})</translation>
    </message>
    <message>
        <source>To declare you need a card of rank {rank}.</source>
        <translation>Deklaratzeko, {rank:level} mailako karta bat behar duzu.</translation>
    </message>
    <message numerus="yes">
        <source>You cannot follow suit: play any %n card(s).</source>
        <translation>
            <numerusform>Ezin diozu sailari jarraitu: jokatu edozein karta.</numerusform>
            <numerusform>Ezin diozu sailari jarraitu: jokatu nahi dituzun %n karta.</numerusform>
        </translation>
    </message>
    <message>
        <source>You may declare with a lit button.</source>
        <translation>Botoi piztu batekin deklara dezakezu.</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>Zuri dagokizu ateratzea.</translation>
    </message>
    <message numerus="yes">
        <source>{chosen} of {needed} chosen, holding %n point(s).</source>
        <translation>
            <numerusform>{chosen}/{needed} aukeratuta; puntu bat guztira.</numerusform>
            <numerusform>{chosen}/{needed} aukeratuta; %n puntu guztira.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is burying eight cards.</source>
        <translation>{name} zortzi karta baztertzen ari da.</translation>
    </message>
    <message>
        <source>{name} is to play.</source>
        <translation>{name:gen} txanda da.</translation>
    </message>
    <message>
        <source>{name} may take over the talon.</source>
        <translation>{name:erg} hondoa eskura dezake.</translation>
    </message>
</context>
<context>
    <name>Quitting</name>
    <message>
        <source>An import or export is still running.</source>
        <translation>Inportazio edo esportazio bat martxan dago oraindik.</translation>
    </message>
    <message>
        <source>Export the match…</source>
        <translation>Esportatu partida…</translation>
    </message>
    <message>
        <source>If you quit now, the play that could not be saved is lost.</source>
        <translation>Orain irteten bazara, gorde ezin izan diren jokaldiak galdu egingo dira.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Irten hala ere</translation>
    </message>
    <message>
        <source>Quit when it is done</source>
        <translation>Irten amaitzen denean</translation>
    </message>
    <message>
        <source>Stop it and quit</source>
        <translation>Gelditu eta irten</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Another choice would do about as well.</source>
        <translation>Beste aukera batek ere antzeko emaitza emango luke.</translation>
    </message>
    <message>
        <source>Burying {cards} breaks up your pair, {kept}.</source>
        <translation>{cards:capital} baztertuz gero, zure parea hautsiko duzu ({kept}).</translation>
    </message>
    <message>
        <source>Burying {cards} instead lets you keep {kept}.</source>
        <translation>Horren ordez {cards} baztertuz gero, {kept} gordetzeko aukera izango duzu.</translation>
    </message>
    <message>
        <source>Burying {cards} instead of {other} leaves you with no {suit}.</source>
        <translation>{other:capital} baztertu beharrean {cards} baztertuz gero, {suit:part} gabe geratuko zara.</translation>
    </message>
    <message>
        <source>Burying {cards} rather than {other} leaves you with fewer {suit}: {amount} instead of {count}.</source>
        <translation>{other:capital} baztertu beharrean {cards} baztertuz gero, {suit:stem} gutxiago izango dituzu: {count} izan beharrean, {amount}.</translation>
    </message>
    <message numerus="yes">
        <source>By winning the last trick the Attackers score the talon: %n point(s) on average after {cards}, and {count} after {other}.</source>
        <translation>
            <numerusform>Azken eskualdia irabaziz gero, erasotzaileek hondoko puntuak biltzen dituzte: {cards} jokatuta, puntu bat batez beste; {other} jokatuta, {count}.</numerusform>
            <numerusform>Azken eskualdia irabaziz gero, erasotzaileek hondoko puntuak biltzen dituzte: {cards} jokatuta, %n puntu batez beste; {other} jokatuta, {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Either way, the round is as good as lost.</source>
        <translation>Bata zein bestea jokatu, erronda galdutzat eman daiteke.</translation>
    </message>
    <message>
        <source>Either way, the round is as good as won.</source>
        <translation>Bata zein bestea jokatu, erronda irabazitzat eman daiteke.</translation>
    </message>
    <message>
        <source>If nobody declares, the talon decides the trump suit for you.</source>
        <translation>Inork deklaratzen ez badu, hondoak erabakiko du triunfo-saila zure ordez.</translation>
    </message>
    <message>
        <source>If the Attackers win it, they score any buried points, at least twice over.</source>
        <translation>Erasotzaileek azken eskualdia irabazten badute, baztertutako puntuak bilduko dituzte, gutxienez bikoiztuta.</translation>
    </message>
    <message numerus="yes">
        <source>If the Attackers win it, they score the %n point(s) that you buried, at least twice over.</source>
        <translation>
            <numerusform>Erasotzaileek azken eskualdia irabazten badute, baztertu duzun puntua bilduko dute, gutxienez bikoiztuta.</numerusform>
            <numerusform>Erasotzaileek azken eskualdia irabazten badute, baztertu dituzun %n puntuak bilduko dituzte, gutxienez bikoiztuta.</numerusform>
        </translation>
    </message>
    <message>
        <source>If you bury {cards}, the Attackers win the last trick, and with it the talon&apos;s points, {often}.</source>
        <translation>{cards:capital} baztertuz gero, erasotzaileek {often} irabazten dute azken eskualdia, eta harekin hondoko puntuak.</translation>
    </message>
    <message>
        <source>If you keep {kept} back, the pair may take over the talon after the burial.</source>
        <translation>{kept:capital} gordez gero, agian hondoa eskuratu ahal izango duzu pare horrekin, kartak baztertu ondoren.</translation>
    </message>
    <message>
        <source>If you keep {kept}, it wins you a later trick {often}.</source>
        <translation>{kept:capital} gordez gero, {often} irabazten duzu harekin geroko eskualdi bat.</translation>
    </message>
    <message>
        <source>If you keep {kept}, the other team captures it later {often}.</source>
        <translation>{kept:capital} gordez gero, beste taldeak {often} eramaten du karta hori geroago.</translation>
    </message>
    <message>
        <source>If you keep {kept}, they win a later trick together {often}.</source>
        <translation>{kept:capital} gordez gero, {often} irabazten duzu geroko eskualdi bat, karta horiek batera jokatuta.</translation>
    </message>
    <message>
        <source>If you keep {kept}, your team collects it in a later trick {often}.</source>
        <translation>{kept:capital} gordez gero, zure taldeak {often} biltzen du karta hori geroko eskualdi batean.</translation>
    </message>
    <message>
        <source>If you play {cards}, your partner takes the trick by a ruff {often}.</source>
        <translation>{cards:capital} jokatuz gero, zure bikotekideak {often} irabazten du eskualdia, moztuta.</translation>
    </message>
    <message>
        <source>In the first round, the team whose declaration stands gets the talon and the first lead.</source>
        <translation>Lehen errondan, azken deklarazioa egiten duen taldeak hartzen du hondoa, eta bera ateratzen da lehenik.</translation>
    </message>
    <message>
        <source>It also changes the trumps that the other team buried for.</source>
        <translation>Gainera, beste taldeak oraingo triunfoaren arabera baztertu ditu kartak, eta triunfo hori aldatuko diozu.</translation>
    </message>
    <message numerus="yes">
        <source>Its penalty costs your team %n point(s) on average.</source>
        <translation>
            <numerusform>Zigorraren ondorioz, zure taldeak puntu bat galtzen du batez beste.</numerusform>
            <numerusform>Zigorraren ondorioz, zure taldeak %n puntu galtzen ditu batez beste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept for later and played whole, {kept} would win you a trick {often}, but {spent} would do so {otherwise}.</source>
        <translation>{kept:capital} gerorako gordez gero, {often} irabaziko zenuke eskualdi bat, jokaldi bakarrean; {spent} gordez gero, berriz, {otherwise}.</translation>
    </message>
    <message>
        <source>Kept for later, {kept} would win you a trick {often}, but {spent} would do so {otherwise}.</source>
        <translation>{kept:capital} gerorako gordez gero, {often} irabaziko zenuke eskualdi bat horri esker; {spent} gordez gero, berriz, {otherwise}.</translation>
    </message>
    <message>
        <source>Leading {cards} makes everyone who has trumps spend some.</source>
        <translation>{cards:capital} ateraz gero, triunfoak dituzten guztiek triunfoak jokatu beharko dituzte.</translation>
    </message>
    <message>
        <source>Nobody can beat {cards} in its own suit.</source>
        <translation>{cards:capital} jokatuz gero, inork ezingo zaitu gainditu sail bereko kartekin.</translation>
    </message>
    <message numerus="yes">
        <source>On average the other team&apos;s later ruffs take %n point(s) after {cards}, and {count} after {other}.</source>
        <translation>
            <numerusform>{cards:capital} jokatuz gero, beste taldeak puntu bat biltzen du geroko mozketekin, batez beste; {other} jokatuz gero, {count}.</numerusform>
            <numerusform>{cards:capital} jokatuz gero, beste taldeak %n puntu biltzen ditu geroko mozketekin, batez beste; {other} jokatuz gero, {count}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average this trick gives the other team %n point(s) with {cards}, and {count} with {other}.</source>
        <translation>
            <numerusform>{cards:capital} jokatuz gero, beste taldeak puntu bat biltzen du eskualdi honetan, batez beste; {other} jokatuz gero, {count}.</numerusform>
            <numerusform>{cards:capital} jokatuz gero, beste taldeak %n puntu biltzen ditu eskualdi honetan, batez beste; {other} jokatuz gero, {count}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average you win %n point(s) in later tricks if you play {cards} now, and {count} if you play {other}.</source>
        <translation>
            <numerusform>Orain {cards} jokatuz gero, zuk zeuk puntu bat biltzen duzu geroko eskualdietan, batez beste; {other} jokatuz gero, {count}.</numerusform>
            <numerusform>Orain {cards} jokatuz gero, zuk zeuk %n puntu biltzen dituzu geroko eskualdietan, batez beste; {other} jokatuz gero, {count}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average you win %n point(s) in tricks if you bury {cards}, and {count} if you bury {other}.</source>
        <translation>
            <numerusform>{cards:capital} baztertuz gero, zuk zeuk puntu bat biltzen duzu eskualdietan, batez beste; {other} baztertuz gero, {count}.</numerusform>
            <numerusform>{cards:capital} baztertuz gero, zuk zeuk %n puntu biltzen dituzu eskualdietan, batez beste; {other} baztertuz gero, {count}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average your team collects %n point(s) from this trick with {cards}, and {count} with {other}.</source>
        <translation>
            <numerusform>{cards:capital} jokatuz gero, zure taldeak puntu bat biltzen du eskualdi honetan, batez beste; {other} jokatuz gero, {count}.</numerusform>
            <numerusform>{cards:capital} jokatuz gero, zure taldeak %n puntu biltzen ditu eskualdi honetan, batez beste; {other} jokatuz gero, {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a play of the same shape can beat {cards}.</source>
        <translation>{cards:capital} gainditzeko, forma bereko jokaldia behar da.</translation>
    </message>
    <message>
        <source>Over the rest of the round {cards} does better than {other}, but for no one simple reason.</source>
        <translation>Errondaren gainerakoari begira, hobe da {cards} jokatzea {other} jokatzea baino, baina ez arrazoi bakar batengatik.</translation>
    </message>
    <message>
        <source>Overcalling gives you the buried cards, and lets you bury your weakest.</source>
        <translation>Deklarazioa gaindituz gero, baztertutako kartak hartuko dituzu, eta zure kartarik ahulenak baztertu ahal izango dituzu.</translation>
    </message>
    <message>
        <source>Overcalling takes away the trumps that the other team chose for itself.</source>
        <translation>Deklarazioa gaindituz gero, beste taldeak beretzat aukeratu dituen triunfoak aldatuko dituzu.</translation>
    </message>
    <message>
        <source>Overcalling would take away the trumps that your partner chose.</source>
        <translation>Deklarazioa gaindituz gero, zure bikotekideak aukeratu dituen triunfoak aldatuko zenituzke.</translation>
    </message>
    <message>
        <source>Played now, {cards} would win you a trick {often}; kept for later, {otherwise}.</source>
        <translation>{cards:capital} orain jokatuz gero, {often} irabaziko zenuke eskualdia; gerorako gordez gero, berriz, {otherwise}.</translation>
    </message>
    <message>
        <source>Played now, {cards} would win you a trick {often}; later, they would win one together {otherwise}.</source>
        <translation>{cards:capital} orain jokatuz gero, {often} irabaziko zenuke eskualdia; geroago batera jokatuta, berriz, {otherwise}.</translation>
    </message>
    <message>
        <source>Playing {cards} breaks up your pair, {kept}; {other} leaves it whole.</source>
        <translation>{cards:capital} jokatuz gero, zure parea hautsiko duzu ({kept}); {other} jokatuz gero, osorik geratuko da.</translation>
    </message>
    <message>
        <source>Playing {cards} does about as well as playing {other}.</source>
        <translation>Ia berdin da {cards} ala {other} jokatu.</translation>
    </message>
    <message>
        <source>Playing {cards} leaves you with fewer {suit}: {amount} instead of {count}.</source>
        <translation>{cards:capital} jokatuz gero, {suit:stem} gutxiago izango dituzu: {count} izan beharrean, {amount}.</translation>
    </message>
    <message>
        <source>Playing {cards} leaves you with no {suit}.</source>
        <translation>{cards:capital} jokatuz gero, {suit:part} gabe geratuko zara.</translation>
    </message>
    <message numerus="yes">
        <source>Playing {cards} puts %n point(s) into the trick, and {other} only {count}.</source>
        <translation>
            <numerusform>{cards:capital} jokatuz gero, puntu bat jarriko duzu eskualdian; {other} jokatuz gero, {count} bakarrik.</numerusform>
            <numerusform>{cards:capital} jokatuz gero, %n puntu jarriko dituzu eskualdian; {other} jokatuz gero, {count} bakarrik.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing {cards} puts %n point(s) into the trick, while {other} puts in none.</source>
        <translation>
            <numerusform>{cards:capital} jokatuz gero, puntu bat jarriko duzu eskualdian; {other} jokatuz gero, bat ere ez.</numerusform>
            <numerusform>{cards:capital} jokatuz gero, %n puntu jarriko dituzu eskualdian; {other} jokatuz gero, bat ere ez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing {cards} saves {kept} for later.</source>
        <translation>{cards:capital} jokatuz gero, {kept} gerorako gordetzeko aukera izango duzu.</translation>
    </message>
    <message>
        <source>Showing the pair makes your choice much harder to overcall.</source>
        <translation>Parea erakutsiz gero, askoz zailagoa da zure deklarazioa gainditzea.</translation>
    </message>
    <message>
        <source>Showing the pair shuts out the pairs of the weaker suits.</source>
        <translation>Parea erakutsiz gero, sail ahulagoetako pareek ezin dute zure deklarazioa gainditu.</translation>
    </message>
    <message numerus="yes">
        <source>The Attackers have %n point(s).</source>
        <translation>
            <numerusform>Erasotzaileek puntu bat dute.</numerusform>
            <numerusform>Erasotzaileek %n puntu dituzte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Attackers win the last trick with a jack, which sends the Defenders down, {often} after {cards} but {otherwise} after {other}.</source>
        <translation>{cards:capital} jokatuz gero, erasotzaileek {often} irabazten dute azken eskualdia txanka batekin, eta defendatzaileak mailaz jaisten dira; {other} jokatuz gero, berriz, {otherwise}.</translation>
    </message>
    <message>
        <source>The Attackers&apos; score stands at {amount}.</source>
        <translation>Erasotzaileen puntuazioa {amount} da orain.</translation>
    </message>
    <message>
        <source>The better choice gains over the whole round, but for no one simple reason.</source>
        <translation>Aukera hobeak abantaila ematen du erronda osoari begira, baina ez arrazoi bakar batengatik.</translation>
    </message>
    <message>
        <source>The coach sees no other choice that is worth weighing.</source>
        <translation>Entrenatzaileak ez du ikusten aztertzea merezi duen beste aukerarik.</translation>
    </message>
    <message numerus="yes">
        <source>The gain outweighs the %n extra point(s) that {cards} puts into this trick.</source>
        <translation>
            <numerusform>{cards:capital} jokatuz gero, puntu bat gehiago jarriko duzu eskualdi honetan, baina merezi du.</numerusform>
            <numerusform>{cards:capital} jokatuz gero, %n puntu gehiago jarriko dituzu eskualdi honetan, baina merezi du.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other cards are the same in both plays.</source>
        <translation>Gainerako kartak berdinak dira bi jokaldietan.</translation>
    </message>
    <message>
        <source>The rules leave you no other choice.</source>
        <translation>Arauek ez dizute beste aukerarik uzten.</translation>
    </message>
    <message>
        <source>The throw of {cards} fails {often}, because someone can beat a part of it.</source>
        <translation>{cards:capital} jaurtiz gero, jaurtiketak {often} egiten du huts, norbaitek osagairen bat gaindi dezakeelako.</translation>
    </message>
    <message>
        <source>They reach {amount}, which changes the result, {often} after {cards} but {otherwise} after {other}.</source>
        <comment>They are the Attackers</comment>
        <translation>Erasotzaileak {amount} puntura iristen badira, emaitza aldatzen da: {cards} jokatuz gero, {often} iristen dira; {other} jokatuz gero, berriz, {otherwise}.</translation>
    </message>
    <message>
        <source>This supposes that nobody takes over the talon.</source>
        <translation>Hori guztia, inork hondoa kentzen ez badizu.</translation>
    </message>
    <message numerus="yes">
        <source>This trick already holds %n point(s).</source>
        <translation>
            <numerusform>Eskualdi honetan puntu bat dago jada.</numerusform>
            <numerusform>Eskualdi honetan %n puntu daude jada.</numerusform>
        </translation>
    </message>
    <message>
        <source>This trick goes to the other team {often} with either play.</source>
        <translation>Bata zein bestea jokatu, beste taldeak {often} irabazten du eskualdi hau.</translation>
    </message>
    <message>
        <source>This trick holds no points so far.</source>
        <translation>Eskualdi honetan ez dago punturik oraingoz.</translation>
    </message>
    <message>
        <source>This trick is sure to go to the other team with either play.</source>
        <translation>Bata zein bestea jokatu, beste taldeak irabaziko du eskualdi hau, ziur.</translation>
    </message>
    <message>
        <source>Why is this better than {cards}?</source>
        <translation>Zergatik da hau {cards} baino hobea?</translation>
    </message>
    <message>
        <source>Winning lets you lead {kept}, which nobody can beat in its own suit.</source>
        <translation>Irabaziz gero, {kept} ateratzeko aukera izango duzu, eta inork ezingo zaitu gainditu sail bereko kartekin.</translation>
    </message>
    <message>
        <source>With no trump suit, you hold {amount} of the {count} trumps.</source>
        <translation>Triunfo-sailik gabe, {count} triunfo daude guztira, eta zure eskuan, {amount}.</translation>
    </message>
    <message numerus="yes">
        <source>With {cards} the talon holds %n point(s), and with {other} none.</source>
        <translation>
            <numerusform>{cards:capital} baztertuz gero, puntu bat geratuko da hondoan; {other} baztertuz gero, bat ere ez.</numerusform>
            <numerusform>{cards:capital} baztertuz gero, %n puntu geratuko dira hondoan; {other} baztertuz gero, bat ere ez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {cards} the talon holds %n point(s), and with {other} only {count}.</source>
        <translation>
            <numerusform>{cards:capital} baztertuz gero, puntu bat geratuko da hondoan; {other} baztertuz gero, {count} bakarrik.</numerusform>
            <numerusform>{cards:capital} baztertuz gero, %n puntu geratuko dira hondoan; {other} baztertuz gero, {count} bakarrik.</numerusform>
        </translation>
    </message>
    <message>
        <source>With {cards}, the other team takes this trick by a ruff {often}.</source>
        <translation>{cards:capital} jokatuz gero, beste taldeak {often} irabazten du eskualdi hau, moztuta.</translation>
    </message>
    <message>
        <source>With {cards}, this trick goes to the other team {often}.</source>
        <translation>{cards:capital} jokatuz gero, beste taldeak {often} irabazten du eskualdi hau.</translation>
    </message>
    <message>
        <source>With {cards}, this trick is sure to go to the other team.</source>
        <translation>{cards:capital} jokatuz gero, beste taldeak irabaziko du eskualdi hau, ziur.</translation>
    </message>
    <message>
        <source>With {cards}, your team is sure to win this trick.</source>
        <translation>{cards:capital} jokatuz gero, zure taldeak irabaziko du eskualdi hau, ziur.</translation>
    </message>
    <message>
        <source>With {cards}, your team wins this trick {often}.</source>
        <translation>{cards:capital} jokatuz gero, zure taldeak {often} irabazten du eskualdi hau.</translation>
    </message>
    <message>
        <source>With {suit} as trumps, you hold {amount} of the {count} trumps.</source>
        <translation>{suit} triunfo izanda, {count} triunfo daude guztira, eta zure eskuan, {amount}.</translation>
    </message>
    <message>
        <source>You can lead {cards} all at once: this throw cannot fail.</source>
        <translation>{cards:capital} batera atera ditzakezu: jaurtiketa horrek ezin du huts egin.</translation>
    </message>
    <message>
        <source>You can try {cards} all at once: this throw stands {often}.</source>
        <translation>{cards:capital} batera ateratzen saia zaitezke: jaurtiketa horrek {often} egiten du aurrera.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n card(s) still to draw, so you can wait and see which suit grows long.</source>
        <translation>
            <numerusform>Karta bat duzu oraindik hartzeko; beraz, zain egon zaitezke, zein sail luzatzen den ikusteko.</numerusform>
            <numerusform>%n karta dituzu oraindik hartzeko; beraz, zain egon zaitezke, zein sail luzatzen den ikusteko.</numerusform>
        </translation>
    </message>
    <message>
        <source>You then get to ruff a trick of {suit} and win it {often}, instead of {otherwise}.</source>
        <translation>Horrela, {often} lortzen duzu {suit:ine} moztea eta eskualdia irabaztea; bestela, {otherwise}.</translation>
    </message>
    <message>
        <source>You win this trick yourself, and so lead the next, {often} with {cards} but {otherwise} with {other}.</source>
        <translation>{cards:capital} jokatuz gero, zuk zeuk {often} irabazten duzu eskualdi hau, eta zu ateratzen zara hurrengoan; {other} jokatuz gero, berriz, {otherwise}.</translation>
    </message>
    <message>
        <source>Your partner has buried to suit the trumps as they stand.</source>
        <translation>Zure bikotekideak oraingo triunfoaren arabera baztertu ditu kartak.</translation>
    </message>
    <message>
        <source>Your partner has no {suit}, and takes the trick by a ruff {often} if you play {cards}.</source>
        <translation>Zure bikotekideak ez du {suit:part}, eta zuk {cards} jokatuz gero, {often} irabazten du eskualdia, moztuta.</translation>
    </message>
    <message>
        <source>Your partner wins this trick, and so leads the next, {often} with {cards} but {otherwise} with {other}.</source>
        <translation>{cards:capital} jokatuz gero, zure bikotekideak {often} irabazten du eskualdi hau, eta bera ateratzen da hurrengoan; {other} jokatuz gero, berriz, {otherwise}.</translation>
    </message>
    <message>
        <source>Your team is sure to win this trick with either play.</source>
        <translation>Bata zein bestea jokatu, zure taldeak irabaziko du eskualdi hau, ziur.</translation>
    </message>
    <message>
        <source>Your team wins the last trick {often} after {cards}, but {otherwise} after {other}.</source>
        <translation>{cards:capital} jokatuz gero, zure taldeak {often} irabazten du azken eskualdia; {other} jokatuz gero, berriz, {otherwise}.</translation>
    </message>
    <message>
        <source>Your team wins this trick {often} with either play.</source>
        <translation>Bata zein bestea jokatu, zure taldeak {often} irabazten du eskualdi hau.</translation>
    </message>
    <message>
        <source>Your team wins this trick {often} with {cards}, but {otherwise} with {other}.</source>
        <translation>{cards:capital} jokatuz gero, zure taldeak {often} irabazten du eskualdi hau; {other} jokatuz gero, berriz, {otherwise}.</translation>
    </message>
    <message numerus="yes">
        <source>Your team&apos;s later ruffs then take %n point(s) on average, instead of {count}.</source>
        <translation>
            <numerusform>Horrela, zure taldeak puntu bat biltzen du geroko mozketekin, batez beste; bestela, {count}.</numerusform>
            <numerusform>Horrela, zure taldeak %n puntu biltzen ditu geroko mozketekin, batez beste; bestela, {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>almost every time</source>
        <comment>How often something happens</comment>
        <translation>ia beti</translation>
    </message>
    <message>
        <source>clubs</source>
        <comment>Within a sentence</comment>
        <translation>Hirustak</translation>
    </message>
    <message>
        <source>diamonds</source>
        <comment>Within a sentence</comment>
        <translation>Diamanteak</translation>
    </message>
    <message>
        <source>hardly ever</source>
        <comment>How often something happens</comment>
        <translation>oso gutxitan</translation>
    </message>
    <message>
        <source>hearts</source>
        <comment>Within a sentence</comment>
        <translation>Bihotzak</translation>
    </message>
    <message>
        <source>once in 10</source>
        <comment>How often something happens</comment>
        <translation>hamarretik behin</translation>
    </message>
    <message>
        <source>spades</source>
        <comment>Within a sentence</comment>
        <translation>Pikak</translation>
    </message>
    <message>
        <source>trumps</source>
        <comment>Within a sentence</comment>
        <translation>Triunfoak</translation>
    </message>
    <message>
        <source>{count} times in 10</source>
        <comment>How often something happens: 2 to 9</comment>
        <translation>hamarretik {count} aldiz</translation>
    </message>
    <message>
        <source>{name} has no {suit}, and takes the trick by a ruff {often} if you play {cards}.</source>
        <translation>{name:erg} ez du {suit:part}, eta zuk {cards} jokatuz gero, {often} irabazten du eskualdia, moztuta.</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message numerus="yes">
        <source>%n damaged match(es) left out.</source>
        <translation>
            <numerusform>Hondatutako partida bat kanpoan utzi da.</numerusform>
            <numerusform>Hondatutako %n partida kanpoan utzi dira.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) already in your history.</source>
        <translation>
            <numerusform>Partida bat zure historian zegoen jada.</numerusform>
            <numerusform>%n partida zure historian zeuden jada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) brought up to date.</source>
        <translation>
            <numerusform>Partida bat eguneratu da.</numerusform>
            <numerusform>%n partida eguneratu dira.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) exported.</source>
        <translation>
            <numerusform>Partida bat esportatu da.</numerusform>
            <numerusform>%n partida esportatu dira.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) imported.</source>
        <translation>
            <numerusform>Partida bat inportatu da.</numerusform>
            <numerusform>%n partida inportatu dira.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) kept beside a copy that went differently.</source>
        <translation>
            <numerusform>Partida bat gorde da, beste bide bat hartu zuen kopia baten ondoan.</numerusform>
            <numerusform>%n partida gorde dira, beste bide bat hartu zuten kopien ondoan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) could not be imported.</source>
        <translation>
            <numerusform>Ezin izan da beste fitxategi bat inportatu.</numerusform>
            <numerusform>Ezin izan dira beste %n fitxategi inportatu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) had to end before a round that is lost.</source>
        <translation>
            <numerusform>Erregistro bat lehenago amaitu behar izan da, erronda bat galdu delako.</numerusform>
            <numerusform>%n erregistro lehenago amaitu behar izan dira, erronda bat galdu delako.</numerusform>
        </translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Fitxategi guztiak</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Utzi</translation>
    </message>
    <message>
        <source>Checking the records…</source>
        <translation>Erregistroak egiaztatzen…</translation>
    </message>
    <message>
        <source>Comma-separated text</source>
        <translation>Komaz bereizitako testua</translation>
    </message>
    <message>
        <source>Did you play these matches yourself? Only your own count in your statistics.</source>
        <translation>Zuk zeuk jokatu dituzu partida hauek? Zureak baino ez dira sartzen zure estatistiketan.</translation>
    </message>
    <message>
        <source>Export all matches</source>
        <translation>Esportatu partida guztiak</translation>
    </message>
    <message>
        <source>Export the match</source>
        <translation>Esportatu partida</translation>
    </message>
    <message>
        <source>Import matches</source>
        <translation>Inportatu partidak</translation>
    </message>
    <message>
        <source>Match records</source>
        <translation>Partiden erregistroak</translation>
    </message>
    <message>
        <source>Match records and history files</source>
        <translation>Partida-erregistroak eta historia-fitxategiak</translation>
    </message>
    <message numerus="yes">
        <source>Matches not exported: %n</source>
        <translation>
            <numerusform>Esportatu gabeko partidak: %n</numerusform>
            <numerusform>Esportatu gabeko partidak: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Matches not imported: %n</source>
        <translation>
            <numerusform>Inportatu gabeko partidak: %n</numerusform>
            <numerusform>Inportatu gabeko partidak: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Not imported: {file}
{reason}</source>
        <translation>Ez da inportatu: {file}
{reason}</translation>
    </message>
    <message>
        <source>Round {round}, action {action}: {reason}</source>
        <translation>{round}. erronda, {action}. ekintza: {reason}</translation>
    </message>
    <message>
        <source>Round {round}: {reason}</source>
        <translation>{round}. erronda: {reason}</translation>
    </message>
    <message>
        <source>Save rounds</source>
        <translation>Gorde errondak</translation>
    </message>
    <message>
        <source>Someone else&apos;s</source>
        <translation>Besterenak</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Kalkulu-orriak</translation>
    </message>
    <message>
        <source>Storing the matches…</source>
        <translation>Partidak gordetzen…</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Ezin da fitxategia ireki.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Fitxategia ez da existitzen.</translation>
    </message>
    <message>
        <source>The file holds no match that can be read.</source>
        <translation>Fitxategiak ez du irakur daitekeen partidarik.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends in the middle of the record.</source>
        <translation>Fitxategia moztuta dago: erregistroaren erdian amaitzen da.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Fitxategia hutsik dago.</translation>
    </message>
    <message>
        <source>The file is nested too deeply to be a record.</source>
        <translation>Fitxategiak habiaratze-maila gehiegi ditu erregistro bat izateko.</translation>
    </message>
    <message>
        <source>The file is not a Tractor match record.</source>
        <translation>Fitxategia ez da Traktorea jokoaren partida-erregistro bat.</translation>
    </message>
    <message>
        <source>The file is not valid JSON (line {line}).</source>
        <translation>Fitxategia ez da baliozko JSON bat ({line}. lerroa).</translation>
    </message>
    <message>
        <source>The file is too large. The limit is {limit} MB.</source>
        <translation>Fitxategia handiegia da. Muga {limit} MB da.</translation>
    </message>
    <message>
        <source>The history file is too large. The limit is {limit} MB.</source>
        <translation>Historia-fitxategia handiegia da. Muga {limit} MB da.</translation>
    </message>
    <message>
        <source>The history file was saved by a newer version of the game.</source>
        <translation>Historia-fitxategia jokoaren bertsio berriago batek gorde du.</translation>
    </message>
    <message>
        <source>The jack drop cannot be played from a starting level above J: {text}</source>
        <translation>Txankarekin jaistea ezin da jokatu J mailatik gora hasita: {text}</translation>
    </message>
    <message>
        <source>The match was exported to:
{file}</source>
        <translation>Partida hona esportatu da:
{file}</translation>
    </message>
    <message>
        <source>The record needs a newer version of the game (record version {version}).</source>
        <translation>Erregistroak jokoaren bertsio berriago bat behar du (erregistroaren bertsioa: {version}).</translation>
    </message>
    <message>
        <source>The result does not match the play.
In the file: {recorded}
Played: {actual}</source>
        <translation>Emaitza ez dator bat jokaldiekin.
Fitxategian: {recorded}
Jokatuta: {actual}</translation>
    </message>
    <message>
        <source>The rules do not allow this. {rule}</source>
        <translation>Arauek ez dute hori onartzen. {rule}</translation>
    </message>
    <message>
        <source>The text cannot be read (line {line}). Save the file as UTF-8.</source>
        <translation>Ezin da testua irakurri ({line}. lerroa). Gorde fitxategia UTF-8 kodeketarekin.</translation>
    </message>
    <message>
        <source>There is a result, but the play is unfinished.</source>
        <translation>Emaitza badago, baina erronda amaitu gabe dago.</translation>
    </message>
    <message>
        <source>They are mine</source>
        <translation>Nireak dira</translation>
    </message>
    <message>
        <source>This entry is missing or wrong: {key}</source>
        <translation>Sarrera hau falta da edo okerra da: {key}</translation>
    </message>
    <message>
        <source>This file is damaged, so only its sound part was read: {file}</source>
        <translation>Fitxategi hau hondatuta dago; beraz, ondo dagoen zatia soilik irakurri da: {file}</translation>
    </message>
    <message>
        <source>This is not a card: {text}</source>
        <translation>Hau ez da karta bat: {text}</translation>
    </message>
    <message>
        <source>This is not a level: {text}</source>
        <translation>Hau ez da maila bat: {text}</translation>
    </message>
    <message>
        <source>This is not a trump: {text}</source>
        <translation>Hau ez da triunfo bat: {text}</translation>
    </message>
    <message>
        <source>This is the history that the game is using.</source>
        <translation>Jokoa historia hori bera ari da erabiltzen.</translation>
    </message>
    <message>
        <source>Unknown rule option: {text}</source>
        <translation>Arau-aukera ezezaguna: {text}</translation>
    </message>
    <message>
        <source>Unknown rule set: {text}</source>
        <translation>Arau-multzo ezezaguna: {text}</translation>
    </message>
    <message>
        <source>Unknown value of a rule: {option} = {text}</source>
        <translation>Arau baten balio ezezaguna: {option} = {text}</translation>
    </message>
    <message>
        <source>Writing the records…</source>
        <translation>Erregistroak idazten…</translation>
    </message>
    <message>
        <source>Writing the spreadsheet…</source>
        <translation>Kalkulu-orria idazten…</translation>
    </message>
    <message>
        <source>beyond A</source>
        <translation>A mailatik gora</translation>
    </message>
    <message>
        <source>trump {trump}, starter {seat}, points {points}, levels {levels}</source>
        <translation>triunfoa: {trump}, haslea: {seat}, puntuak: {points}, mailak: {levels}</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>A declaration is one card of the trump rank, a pair of them or a pair of jokers.</source>
        <translation>Deklaratzeko, triunfo-mailako karta bat, halako bi karta berdin edo komodin-parea behar da.</translation>
    </message>
    <message>
        <source>A lead must be all of one suit, or all trumps.</source>
        <translation>Irteerako kartek sail berekoak izan behar dute, edo denak triunfoak.</translation>
    </message>
    <message numerus="yes">
        <source>Bury exactly %n card(s).</source>
        <translation>
            <numerusform>Baztertu karta bat, zehazki.</numerusform>
            <numerusform>Baztertu %n karta, zehazki.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the cards to lead first.</source>
        <translation>Aukeratu lehenik zer karta aterako dituzun.</translation>
    </message>
    <message numerus="yes">
        <source>Clubs were led: play %n club(s).</source>
        <translation>
            <numerusform>Hirustak atera dira: jokatu hirusta bat.</numerusform>
            <numerusform>Hirustak atera dira: jokatu %n hirusta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Diamonds were led: play %n diamond(s).</source>
        <translation>
            <numerusform>Diamanteak atera dira: jokatu diamante bat.</numerusform>
            <numerusform>Diamanteak atera dira: jokatu %n diamante.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card of rank {rank} is a trump.</source>
        <translation>{rank:level} mailako karta guztiak triunfoak dira.</translation>
    </message>
    <message numerus="yes">
        <source>Hearts were led: play %n heart(s).</source>
        <translation>
            <numerusform>Bihotzak atera dira: jokatu bihotz bat.</numerusform>
            <numerusform>Bihotzak atera dira: jokatu %n bihotz.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is another player&apos;s turn.</source>
        <translation>Beste jokalari baten txanda da.</translation>
    </message>
    <message>
        <source>Only a stronger declaration overcalls the standing one.</source>
        <translation>Deklarazio indartsuago batek baino ez du gainditzen indarrean dagoena.</translation>
    </message>
    <message numerus="yes">
        <source>Play %n card(s), as many as were led.</source>
        <translation>
            <numerusform>Jokatu karta bat, irteeran bezala.</numerusform>
            <numerusform>Jokatu %n karta, irteeran adina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Select %n card(s) first.</source>
        <translation>
            <numerusform>Hautatu karta bat lehenik.</numerusform>
            <numerusform>Hautatu %n karta lehenik.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spades were led: play %n spade(s).</source>
        <translation>
            <numerusform>Pikak atera dira: jokatu pika bat.</numerusform>
            <numerusform>Pikak atera dira: jokatu %n pika.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be done at this point of the round.</source>
        <translation>Hori ezin da egin errondaren une honetan.</translation>
    </message>
    <message>
        <source>That pair has already been declared in this round.</source>
        <translation>Pare hori deklaratu da lehendik erronda honetan.</translation>
    </message>
    <message>
        <source>The deck must have two of each of the 54 cards.</source>
        <translation>Karta-sortak 54 kartetako bakoitzetik bi izan behar ditu.</translation>
    </message>
    <message>
        <source>The starter must draw first.</source>
        <translation>Hasleak hartu behar du lehen karta.</translation>
    </message>
    <message>
        <source>The throw failed and you can beat its lead, so you must.</source>
        <translation>Jaurtiketak huts egin du eta irteera gaindi dezakezu; beraz, gainditu egin behar duzu.</translation>
    </message>
    <message>
        <source>These rules allow no throws: lead a single, a pair or a tractor.</source>
        <translation>Arau hauekin ez dago jaurtiketarik: atera karta bakarra, parea edo traktorea.</translation>
    </message>
    <message>
        <source>Those cards are not in the hand.</source>
        <translation>Karta horiek ez daude eskuan.</translation>
    </message>
    <message numerus="yes">
        <source>Trumps were led: play %n trump(s).</source>
        <translation>
            <numerusform>Triunfoak atera dira: jokatu triunfo bat.</numerusform>
            <numerusform>Triunfoak atera dira: jokatu %n triunfo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under these rules jokers cannot be declared.</source>
        <translation>Arau hauekin ezin da komodinekin deklaratu.</translation>
    </message>
    <message>
        <source>You hold a pair of clubs and must play it.</source>
        <translation>Hirusta-parea duzu, eta jokatu egin behar duzu.</translation>
    </message>
    <message>
        <source>You hold a pair of diamonds and must play it.</source>
        <translation>Diamante-parea duzu, eta jokatu egin behar duzu.</translation>
    </message>
    <message>
        <source>You hold a pair of hearts and must play it.</source>
        <translation>Bihotz-parea duzu, eta jokatu egin behar duzu.</translation>
    </message>
    <message>
        <source>You hold a pair of spades and must play it.</source>
        <translation>Pika-parea duzu, eta jokatu egin behar duzu.</translation>
    </message>
    <message>
        <source>You hold a pair of trumps and must play it.</source>
        <translation>Triunfo-parea duzu, eta jokatu egin behar duzu.</translation>
    </message>
    <message numerus="yes">
        <source>You hold a tractor of %n pair(s) in the suit led and must play it.</source>
        <translation>
            <numerusform>Pare bakarreko traktorea duzu irteerako sailean, eta jokatu egin behar duzu.</numerusform>
            <numerusform>%n pareko traktorea duzu irteerako sailean, eta jokatu egin behar duzu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold pairs in the suit led and must play %n of them.</source>
        <translation>
            <numerusform>Irteerako saileko pareak dituzu, eta bat jokatu behar duzu.</numerusform>
            <numerusform>Irteerako saileko pareak dituzu, eta %n jokatu behar dituzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>You may not overcall your own declaration.</source>
        <translation>Ezin duzu zeure deklarazioa gainditu.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>&amp;All hands</source>
        <translation>&amp;Esku guztiak</translation>
    </message>
    <message>
        <source>All hands are drawn.</source>
        <translation>Karta guztiak banatu dira.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Itxi</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Hurrengoa</translation>
    </message>
    <message>
        <source>Position in the round</source>
        <translation>Errondako unea</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Aurrekoa</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Erronda</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Erreproduzitu</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Gelditu</translation>
    </message>
    <message>
        <source>The record has no round to replay.</source>
        <translation>Erregistroak ez du errondarik berriro ikusteko.</translation>
    </message>
    <message>
        <source>Whose play to review</source>
        <translation>Noren jokoa aztertu</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>akats larri bat</numerusform>
            <numerusform>%n akats larri</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(ies)</source>
        <translation>
            <numerusform>akats txiki bat</numerusform>
            <numerusform>%n akats txiki</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>akats bat</numerusform>
            <numerusform>%n akats</numerusform>
        </translation>
    </message>
    <message>
        <source>A likely continuation</source>
        <translation>Jarraipen probable bat</translation>
    </message>
    <message>
        <source>A very hard deal: with all hands known, the cards gave you only a {chance} chance.</source>
        <translation>Oso banaketa zaila: esku guztiak ikusita, irabazteko probabilitatea {chance} baino ez zen.</translation>
    </message>
    <message>
        <source>All &amp;decisions</source>
        <translation>Erabaki &amp;guztiak</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>Beste aukerak</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Aztertu</translation>
    </message>
    <message>
        <source>Analyse again with today&apos;s coach</source>
        <translation>Aztertu berriro oraingo entrenatzailearekin</translation>
    </message>
    <message>
        <source>Analysing your decisions…</source>
        <translation>Zure erabakiak aztertzen…</translation>
    </message>
    <message>
        <source>Attackers&apos;
points</source>
        <comment>A narrow column&apos;s heading, on two lines</comment>
        <translation>Erasotzaileen
puntuak</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Itzuli</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Onena</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Hobea</translation>
    </message>
    <message>
        <source>Better choice</source>
        <translation>Aukera hobea</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Akats larria</translation>
    </message>
    <message>
        <source>Burying</source>
        <translation>Baztertzea</translation>
    </message>
    <message>
        <source>Can you find better? Select cards in your hand.</source>
        <translation>Zerbait hobea aurkituko duzu? Hautatu kartak zure eskuan.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Utzi</translation>
    </message>
    <message>
        <source>Careless</source>
        <translation>Arretarik gabe</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Irabazteko probabilitatea</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Egiaztatu</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Aukera</translation>
    </message>
    <message>
        <source>Choose a decision from the list.</source>
        <translation>Aukeratu erabaki bat zerrendan.</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Declaring</source>
        <translation>Deklaratzea</translation>
    </message>
    <message>
        <source>Equal</source>
        <comment>Too close to the best to call an error</comment>
        <translation>Parekoa</translation>
    </message>
    <message>
        <source>Every decision was fine.</source>
        <translation>Erabaki guztiak egokiak izan dira.</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Ondo</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Sailari jarraitzea</translation>
    </message>
    <message>
        <source>In all, the decisions cost {levels} levels.</source>
        <translation>Guztira, erabakiek {levels} mailako galera eragin dute.</translation>
    </message>
    <message>
        <source>In levels, the decisions cost nothing.</source>
        <translation>Mailatan, erabakiek ez dute galerarik eragin.</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Akats txikia</translation>
    </message>
    <message>
        <source>It was easy to go wrong here.</source>
        <translation>Hemen erraza zen huts egitea.</translation>
    </message>
    <message>
        <source>Judged by: {version}</source>
        <translation>Entrenatzailearen bertsioa: {version}</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>Ateratzea</translation>
    </message>
    <message>
        <source>Levels
lost</source>
        <comment>A narrow column&apos;s heading, on two lines</comment>
        <translation>Galera
mailatan</translation>
    </message>
    <message>
        <source>Levels lost on average, against the best choice</source>
        <translation>Batez besteko galera mailatan, aukera onenaren aldean</translation>
    </message>
    <message>
        <source>Levels not gained because a level must be defended still count half.</source>
        <translation>Maila bat defendatu beharragatik igo ezin diren mailek erdia balio dute.</translation>
    </message>
    <message>
        <source>Margin</source>
        <comment>An error that left the chance of winning as it was</comment>
        <translation>Puntu-aldea</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Akatsa</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Hurrengoa</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>Aukerarik ez</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>Akatsik ez</translation>
    </message>
    <message>
        <source>Not declaring</source>
        <translation>Ez deklaratzea</translation>
    </message>
    <message>
        <source>Only a finished round can be analysed.</source>
        <translation>Amaitutako errondak bakarrik azter daitezke.</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jokatu hemendik</translation>
    </message>
    <message>
        <source>Play on from this decision. It does not count in your match.</source>
        <translation>Jokatu erabaki honetatik aurrera. Ez du zure partidan eraginik.</translation>
    </message>
    <message>
        <source>Play the same cards from the start. It does not count in your match.</source>
        <translation>Jokatu karta berak hasieratik. Ez du zure partidan eraginik.</translation>
    </message>
    <message>
        <source>Progress of the analysis</source>
        <translation>Analisiaren aurrerapena</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Berriro ikusi</translation>
    </message>
    <message>
        <source>Replay the deal</source>
        <translation>Jokatu banaketa berriro</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisia</translation>
    </message>
    <message>
        <source>Review is off, because the stronger computer players are missing.</source>
        <translation>Analisia ez dago erabilgarri, ordenagailuaren jokalari indartsuenak falta direlako.</translation>
    </message>
    <message>
        <source>Select any other cards to ask the coach about them.</source>
        <translation>Hautatu beste karta batzuk entrenatzaileari haiei buruz galdetzeko.</translation>
    </message>
    <message>
        <source>Select the cards that you would choose now.</source>
        <translation>Hautatu orain aukeratuko zenituzkeen kartak.</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>Erantzuna</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Erakutsi</translation>
    </message>
    <message>
        <source>Step on with the Right arrow key, and compare the two choices.</source>
        <translation>Egin aurrera eskuineko gezi-teklarekin, eta alderatu bi aukerak.</translation>
    </message>
    <message>
        <source>Step through a likely continuation of each choice.</source>
        <translation>Ikusi urratsez urrats nola jarrai lezakeen errondak aukera bakoitzarekin.</translation>
    </message>
    <message>
        <source>That is an improvement, but there is better still. Try again.</source>
        <translation>Hori hobea da, baina are hobea ere badago. Saiatu berriro.</translation>
    </message>
    <message>
        <source>That is no real improvement. Try again.</source>
        <translation>Horrek ez du ezer hobetzen. Saiatu berriro.</translation>
    </message>
    <message>
        <source>That is what you chose at the table. Try something else.</source>
        <translation>Hori bera aukeratu zenuen mahaian. Probatu beste zerbait.</translation>
    </message>
    <message>
        <source>That is worse than your first choice. Try again.</source>
        <translation>Hori zure lehen aukera baino okerragoa da. Saiatu berriro.</translation>
    </message>
    <message>
        <source>That lowers your team&apos;s chance of winning the round from {before} to {after}.</source>
        <translation>Aukera horrekin, zure taldeak erronda irabazteko probabilitate txikiagoa du: {after}, eta ez {before}.</translation>
    </message>
    <message>
        <source>That risks the size of the result, not who wins the round.</source>
        <translation>Horrek ez du aldatzen nork irabaziko duen erronda, zenbateko aldearekin baizik.</translation>
    </message>
    <message>
        <source>The Attackers can expect {after} points instead of {before}.</source>
        <translation>Horrela, erasotzaileek {after} puntu espero ditzakete, eta ez {before}.</translation>
    </message>
    <message>
        <source>The best choice need not win most often: how many levels are won or lost counts too.</source>
        <translation>Aukera onena ez da beti maizen irabazten duena: zenbat maila irabazten edo galtzen diren ere kontuan hartzen da.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Entrenatzailea pentsatzen ari da…</translation>
    </message>
    <message>
        <source>The coach prefers {cards}.</source>
        <translation>Entrenatzailearen ustez, hobe da {cards} aukeratzea.</translation>
    </message>
    <message>
        <source>The computer made this choice for you.</source>
        <translation>Ordenagailuak aukeratu du hau zure ordez.</translation>
    </message>
    <message>
        <source>The moments that mattered</source>
        <translation>Une erabakigarriak</translation>
    </message>
    <message>
        <source>The round was all but lost. Only the margin was still at stake.</source>
        <translation>Erronda ia galduta zegoen. Puntu-aldea baino ez zegoen jokoan.</translation>
    </message>
    <message>
        <source>The round was all but won. Only the margin was still at stake.</source>
        <translation>Erronda ia irabazita zegoen. Puntu-aldea baino ez zegoen jokoan.</translation>
    </message>
    <message>
        <source>The row in bold: {label}.</source>
        <translation>Letra lodiko errenkada: {label}.</translation>
    </message>
    <message>
        <source>These are the real hands.</source>
        <translation>Hauek benetako eskuak dira.</translation>
    </message>
    <message>
        <source>These hands are imagined: they fit all that you knew. When the coach plays out the real ones, the better choice happens to gain nothing.</source>
        <translation>Esku hauek irudizkoak dira, eta zenekien guztiarekin bat datoz. Entrenatzaileak benetakoak jokatzen dituenean, kasualitatez, aukera hobeak ez du abantailarik ematen.</translation>
    </message>
    <message>
        <source>This round has not been analysed.</source>
        <translation>Erronda hau ez da aztertu.</translation>
    </message>
    <message>
        <source>Try not declaring</source>
        <translation>Ez deklaratu</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Ondo jokatuta</translation>
    </message>
    <message>
        <source>What the cards gave is worked out from all four real hands. Every other figure uses only what you could know.</source>
        <translation>Kartek ematen zuten probabilitatea lau benetako eskuekin kalkulatzen da. Gainerako zifrak zuk jakin zenezakeenean bakarrik oinarritzen dira.</translation>
    </message>
    <message>
        <source>Wins
round</source>
        <comment>A narrow column&apos;s heading, on two lines</comment>
        <translation>Erronda
irabaztea</translation>
    </message>
    <message>
        <source>With all hands known, the cards gave you a {chance} chance, and you gave none of it away.</source>
        <translation>Esku guztiak ikusita, irabazteko probabilitatea {chance} zen, eta ez duzu batere galdu.</translation>
    </message>
    <message>
        <source>With all hands known, the cards gave you a {chance} chance, and your errors hardly changed it.</source>
        <translation>Esku guztiak ikusita, irabazteko probabilitatea {chance} zen, eta zure akatsek ia ez dute aldatu.</translation>
    </message>
    <message>
        <source>With all hands known, the cards gave you a {chance} chance.</source>
        <translation>Esku guztiak ikusita, irabazteko probabilitatea {chance} zen.</translation>
    </message>
    <message>
        <source>With all hands known, the cards gave you a {chance} chance; from what you could see, it was as high as {peak}.</source>
        <translation>Esku guztiak ikusita, irabazteko probabilitatea {chance} zen; zuk zenekienaren arabera, {peak} izatera iritsi zen.</translation>
    </message>
    <message>
        <source>With all hands known, the cards gave you a {chance} chance; from what you could see, your errors gave away {lost}.</source>
        <translation>Esku guztiak ikusita, irabazteko probabilitatea {chance} zen; zuk zenekienaren arabera, akatsek {lost} kendu dizute.</translation>
    </message>
    <message>
        <source>With {cards}</source>
        <translation>{cards:capital} aukeratuta</translation>
    </message>
    <message>
        <source>Worse choice</source>
        <translation>Okerragoa</translation>
    </message>
    <message>
        <source>You are in {name}&apos;s seat, and know only what it knew.</source>
        <translation>{name:gen} lekuan zaude, eta hark zekiena bakarrik dakizu.</translation>
    </message>
    <message>
        <source>You buried {cards}.</source>
        <translation>Hauek baztertu dituzu: {cards}.</translation>
    </message>
    <message>
        <source>You declared with {cards}.</source>
        <translation>{cards:capital} erakutsita deklaratu duzu.</translation>
    </message>
    <message>
        <source>You did not declare.</source>
        <translation>Ez duzu deklaratu.</translation>
    </message>
    <message>
        <source>You found it</source>
        <translation>Asmatu duzu</translation>
    </message>
    <message>
        <source>You left the talon alone.</source>
        <translation>Ez duzu hondoa eskuratu.</translation>
    </message>
    <message>
        <source>You made no choice in this round</source>
        <translation>Ez duzu erabakirik hartu erronda honetan</translation>
    </message>
    <message>
        <source>You played {cards}.</source>
        <translation>Zure jokaldia: {cards}.</translation>
    </message>
    <message>
        <source>You took over the talon with {cards}.</source>
        <translation>{cards:capital} erakutsita eskuratu duzu hondoa.</translation>
    </message>
    <message>
        <source>Your chance of winning the round, trick by trick</source>
        <translation>Erronda irabazteko probabilitatea, eskualdiz eskualdi</translation>
    </message>
    <message>
        <source>Your decisions</source>
        <translation>Zure erabakiak</translation>
    </message>
    <message>
        <source>Your team lost the round</source>
        <translation>Zure taldeak erronda galdu du</translation>
    </message>
    <message>
        <source>Your team won the round</source>
        <translation>Zure taldeak erronda irabazi du</translation>
    </message>
    <message>
        <source>Your team&apos;s expected result in levels, trick by trick</source>
        <translation>Zure taldeak espero zezakeen emaitza, mailatan, eskualdiz eskualdi</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>The choice that you made</comment>
        <translation>Zurea</translation>
    </message>
    <message>
        <source>{name} buried {cards}.</source>
        <translation>{name:erg} hauek baztertu ditu: {cards}.</translation>
    </message>
    <message>
        <source>{name} declared with {cards}.</source>
        <translation>{name:erg} {cards} erakutsita deklaratu du.</translation>
    </message>
    <message>
        <source>{name} did not declare.</source>
        <translation>{name:erg} ez du deklaratu.</translation>
    </message>
    <message>
        <source>{name} left the talon alone.</source>
        <translation>{name:erg} ez du hondoa eskuratu.</translation>
    </message>
    <message>
        <source>{name} played {cards}.</source>
        <translation>{name:gen} jokaldia: {cards}.</translation>
    </message>
    <message>
        <source>{name} took over the talon with {cards}.</source>
        <translation>{name:erg} {cards} erakutsita eskuratu du hondoa.</translation>
    </message>
    <message>
        <source>{verdict} · Theme: {theme}</source>
        <translation>{verdict} · Gaia: {theme}</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>1. Everyone draws 25 cards, and may declare a trump suit on the way.</source>
        <translation>1. Bakoitzak 25 karta hartzen ditu, eta bitartean triunfo-saila deklara dezake.</translation>
    </message>
    <message>
        <source>2. The starter, one of the defenders, takes the 8 cards left over and buries 8.</source>
        <translation>2. Hasleak, defendatzaileetako batek, geratu diren 8 kartak hartu eta 8 baztertzen ditu.</translation>
    </message>
    <message>
        <source>3. Tricks are played until the hands are empty.</source>
        <translation>3. Eskualdiak jokatzen dira, eskuak hustu arte.</translation>
    </message>
    <message>
        <source>4. The attackers&apos; points decide who goes up, and who starts next.</source>
        <translation>4. Erasotzaileen puntuek erabakitzen dute nor igoko den eta nor izango den hurrengo haslea.</translation>
    </message>
    <message>
        <source>A buried talon, and what it gives the attackers after different last leads.</source>
        <translation>Baztertutako hondo bat, eta erasotzaileei ematen diena azken irteeraren arabera.</translation>
    </message>
    <message>
        <source>A defender&apos;s penalty is added to the attackers&apos; points, and an attacker&apos;s is taken from them, even below zero. It is never multiplied.</source>
        <translation>Defendatzaile baten zigorra erasotzaileen puntuei gehitzen zaie, eta erasotzaile batena, kendu, baita zerotik behera ere. Zigorra ez da inoiz biderkatzen.</translation>
    </message>
    <message>
        <source>A pair draws out a pair, even a valuable one.</source>
        <translation>Pareak parea eskatzen du, baita baliotsua bada ere.</translation>
    </message>
    <message>
        <source>A paragraph marked like this one settles a point that the original rules leave open.</source>
        <translation>Honela markatutako paragrafoek jatorrizko arauek zehaztu gabe utzitako zerbait ebazten dute.</translation>
    </message>
    <message>
        <source>A play can win only if it has the shape of the lead and is all in the suit led, or all trumps. The highest such play takes the trick and its points. Of equal plays, the earlier wins.</source>
        <translation>Irabazteko, jokaldiak irteeraren forma izan behar du, eta karta guztiek irteerako sailekoak edo triunfoak izan behar dute. Halako jokaldirik altuenak eramaten ditu eskualdia eta haren puntuak. Berdinketan, lehenak irabazten du.</translation>
    </message>
    <message>
        <source>A round, step by step</source>
        <translation>Erronda bat, urratsez urrats</translation>
    </message>
    <message>
        <source>A side suit, from highest to lowest.</source>
        <translation>Sail arrunt bat, altuenetik baxuenera.</translation>
    </message>
    <message>
        <source>A stronger declaration overcalls the standing one; an equal one does not. In the first round, the player whose declaration stands becomes the starter. After that, declaring never changes the starter.</source>
        <translation>Deklarazio indartsuago batek indarrean dagoena gainditzen du; indar berekoak, ez. Lehen errondan, indarrean geratzen den deklarazioaren egilea da haslea. Hortik aurrera, deklaratzeak ez du haslea aldatzen.</translation>
    </message>
    <message>
        <source>A suit closes up over the missing trump rank, so here the eight and the six are neighbours.</source>
        <translation>Triunfo-mailak utzitako hutsunea itxi egiten da; beraz, hemen zortzikoa eta seikoa ondoz ondokoak dira.</translation>
    </message>
    <message>
        <source>A throw leads several components of one suit at once: singles, pairs or tractors. It is read as its longest tractors first, then pairs, then singles.</source>
        <translation>Jaurtiketa sail bereko hainbat osagai batera ateratzea da: karta bakarrak, pareak edo traktoreak. Lehenik traktorerik luzeenak bereizten dira; gero, pareak; eta azkenik, karta bakarrak.</translation>
    </message>
    <message>
        <source>A total below zero counts as zero. The table goes on, with one more level for every further {step} points.</source>
        <translation>Zerotik beherako emaitza zerotzat hartzen da. Taulak aurrera jarraitzen du: maila bat gehiago {step} puntu bakoitzeko.</translation>
    </message>
    <message>
        <source>A tractor is led, and you hold three pairs.</source>
        <translation>Traktore bat atera da, eta hiru pare dituzu.</translation>
    </message>
    <message>
        <source>A two declares only at level 2, where this rule changes nothing. With no trump suit, the twos are trumps only if the trump rank is.</source>
        <translation>Bikoarekin 2ko mailan bakarrik deklara daiteke, eta maila horretan arau honek ez du ezer aldatzen. Triunfo-sailik ez dagoenean, bikoak triunfoak dira triunfo-mailako kartak ere hala badira, eta bestela ez.</translation>
    </message>
    <message>
        <source>All the trumps at level 7 with no trump suit.</source>
        <translation>Triunfo guztiak 7ko mailan, triunfo-sailik gabe.</translation>
    </message>
    <message>
        <source>An equal ace and a lone king beat nothing here.</source>
        <translation>Bateko berdinak eta errege bakarrak ez dute ezer gainditzen hemen.</translation>
    </message>
    <message>
        <source>At any moment until the starter takes the talon, you may declare by showing one card of the trump rank or an identical pair of them, which makes their suit trumps. An identical pair of jokers declares that there is no trump suit. The cards stay in your hand.</source>
        <translation>Hasleak hondoa hartu arte, edozein unetan deklara dezakezu, triunfo-mailako karta bat edo halako bi karta berdin erakutsiz; haien saila triunfo bihurtzen da. Bi komodin berdinek triunfo-sailik ez dagoela deklaratzen dute. Kartak zure eskuan geratzen dira.</translation>
    </message>
    <message>
        <source>Buried points are safe only if the defenders win the last trick. If the attackers win it, those points are multiplied and added to their total.</source>
        <translation>Baztertutako puntuak salbu egoteko, defendatzaileek irabazi behar dute azken eskualdia. Erasotzaileek irabazten badute, puntu horiek biderkatu eta haien puntuei gehitzen zaizkie.</translation>
    </message>
    <message>
        <source>Classic is this game&apos;s default. Any rule set can be the starting point for house rules, which are chosen with a new match and last until its end.</source>
        <translation>Klasikoa da joko honen arau-multzo lehenetsia. Edozein arau-multzo izan daiteke etxeko arauen abiapuntua; partida berria hastean aukeratzen dira, eta amaierara arte irauten dute.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Aurkibidea</translation>
    </message>
    <message>
        <source>Dealing and declaring</source>
        <translation>Banatzea eta deklaratzea</translation>
    </message>
    <message>
        <source>Declarations at level 7, from weakest to strongest.</source>
        <translation>Deklarazioak 7ko mailan, ahulenetik indartsuenera.</translation>
    </message>
    <message>
        <source>Each team has a level, which climbs from 2 to A as it wins rounds. The first team to go beyond A wins the match.</source>
        <translation>Talde bakoitzak bere maila du, eta errondak irabazi ahala igotzen da, 2ko mailatik A mailara. A maila gainditzen duen lehen taldeak irabazten du partida.</translation>
    </message>
    <message>
        <source>Equal pairs are not neighbours, and the ace does not join the lowest card. Any other lead in one suit is a throw, which has its own section.</source>
        <translation>Balio bereko pareak ez dira ondoz ondokoak, eta batekoa ez da karta baxuenarekin lotzen. Sail bereko beste edozein irteera jaurtiketa da, eta bere atala du.</translation>
    </message>
    <message>
        <source>Every component must be unbeatable in its suit. The throw fails if another hand holds a higher single, a higher pair, or a higher tractor at least as long. Equal cards, buried cards and possible ruffs do not count.</source>
        <translation>Osagai bakoitzak gaindiezina izan behar du bere sailean. Jaurtiketak huts egiten du beste esku batean karta altuago bat, pare altuago bat edo gutxienez luzera bereko traktore altuago bat badago. Ez dira kontuan hartzen karta berdinak, baztertutakoak, ez eta mozteko aukera ere.</translation>
    </message>
    <message>
        <source>Everyone sees the attempt. You must lead one component that can be beaten, and take the rest back. It is the one with the fewest cards, then the lowest, then the first in the order spades, hearts, diamonds, clubs.</source>
        <translation>Denek ikusten dute saiakera. Gaindi daitekeen osagai bat atera behar duzu, eta gainerakoa eskura itzuli. Karta gutxien dituena ateratzen da; berdinketan, baxuena; eta, hala ere berdin badaude, ordena honetako lehena: pikak, bihotzak, diamanteak, hirustak.</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Sailari jarraitzea</translation>
    </message>
    <message>
        <source>From 80 to {most} points the teams change roles and nobody goes up.</source>
        <translation>80 eta {most} puntu artean, taldeek rolak trukatzen dituzte, eta inor ez da igotzen.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Etxeko arauak</translation>
    </message>
    <message>
        <source>House rules in force</source>
        <translation>Indarrean dauden etxeko arauak</translation>
    </message>
    <message>
        <source>How to read this book</source>
        <translation>Nola irakurri liburu hau</translation>
    </message>
    <message>
        <source>If nobody declares</source>
        <translation>Inork deklaratzen ez badu</translation>
    </message>
    <message>
        <source>If pairs were led, you must play as many pairs of that suit, as far as you hold them.</source>
        <translation>Pareak atera badira, sail horretako beste hainbeste pare jokatu behar dituzu, dituzun neurrian.</translation>
    </message>
    <message>
        <source>If the cards can be read in several equally long ways, the components of every reading are considered.</source>
        <translation>Kartak luzera bereko hainbat modutan bana badaitezke, modu guztietako osagaiak hartzen dira kontuan.</translation>
    </message>
    <message>
        <source>In each round one team, the attackers, tries to capture 80 of the 200 points in the cards. The other team, the defenders, tries to stop them. Whoever succeeds wins the round.</source>
        <translation>Erronda bakoitzean, erasotzaileak kartetako 200 puntuetatik 80 biltzen saiatzen dira, eta defendatzaileak, hori eragozten. Helburua betetzen duen taldeak irabazten du erronda.</translation>
    </message>
    <message>
        <source>It describes the rules in force, and in every example sevens and clubs are trumps unless it says otherwise. A shaded box holds a rule that can be changed for a new match.</source>
        <translation>Indarrean dauden arauak azaltzen ditu. Adibide guztietan zazpikoak eta hirustak dira triunfo, besterik esan ezean. Koadro koloreztatuetan, partida berri baterako alda daitezkeen arauak daude.</translation>
    </message>
    <message>
        <source>It takes a pair of trumps to ruff a pair.</source>
        <translation>Parea mozteko, triunfo-parea behar da.</translation>
    </message>
    <message>
        <source>Jacks and clubs are trumps, and an attacker wins the last trick with these.</source>
        <translation>Txankak eta hirustak dira triunfoak, eta erasotzaile batek hauekin irabazten du azken eskualdia.</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>Irteera</translation>
    </message>
    <message>
        <source>Many tables add some of these rules. Each box says what holds in your game, and the example under it shows the house rule at work.</source>
        <translation>Mahai askok arau hauetako batzuk gehitzen dituzte. Koadro bakoitzak zure partidan zer dagoen indarrean adierazten du, eta azpiko adibideak etxeko araua erakusten du.</translation>
    </message>
    <message>
        <source>One ruff has the higher pair, the other the higher tractor.</source>
        <translation>Mozketa batek parerik altuena du; besteak, traktorerik altuena.</translation>
    </message>
    <message>
        <source>One talon, turned up as far as a seven, or only by its first card.</source>
        <translation>Hondo bera, zazpiko bateraino iraulita, edo lehen karta bakarrik iraulita.</translation>
    </message>
    <message>
        <source>Only a ruff beats a throw that stands, and it must match every component. Ruffs are compared by their pairs, or by their highest card if no pair was led.</source>
        <translation>Aurrera egin duen jaurtiketa mozketa batek baino ezin du gainditu, eta osagai berak izan behar ditu. Mozketak pareen arabera alderatzen dira, edo kartarik altuenaren arabera, parerik atera ez bada.</translation>
    </message>
    <message>
        <source>Only kings, tens and fives carry points.</source>
        <translation>Erregeek, hamarrekoek eta bostekoek baino ez dute punturik.</translation>
    </message>
    <message>
        <source>Only the attackers collect points: those in the tricks they win, the multiplied talon if they win the last trick, and any penalties for failed throws. The winners of the round are the next defenders.</source>
        <translation>Erasotzaileek baino ez dituzte puntuak biltzen: irabazten dituzten eskualdietakoak, hondo biderkatua (azken eskualdia irabazten badute) eta huts egindako jaurtiketen zigorrak. Errondaren irabazleak dira hurrengo defendatzaileak.</translation>
    </message>
    <message>
        <source>Other accounts of the game, and its match records, call the defenders the declarers, and the attackers the opponents.</source>
        <translation>Jokoaren beste azalpen batzuetan, defendatzaileei «deklaratzaileak» esaten zaie, eta erasotzaileei, «aurkariak». Partiden erregistroek ere izen horiek darabiltzate, ingelesez.</translation>
    </message>
    <message>
        <source>Play as many cards as were led, and as many of them as you can in the suit led. If that suit runs out, make up the number with any cards. You are never obliged to ruff.</source>
        <translation>Jokatu irteeran adina karta, eta horietatik ahalik eta gehien irteerako sailekoak. Sail hori agortzen bazaizu, osatu kopurua edozein kartarekin. Inoiz ez zaude moztera behartuta.</translation>
    </message>
    <message>
        <source>Reinforced late, your diamonds stand again.</source>
        <translation>Berandu indartuta, zure diamanteak daude indarrean berriro.</translation>
    </message>
    <message>
        <source>Ruffing a throw</source>
        <translation>Jaurtiketa bat moztea</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Arau-liburua</translation>
    </message>
    <message>
        <source>Rules in force: {rules}</source>
        <translation>Indarreko arauak: {rules}</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>Ebazpena</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuazioa</translation>
    </message>
    <message>
        <source>That duty falls on the first player in turn who can meet it.</source>
        <translation>Betebehar hori txandaren ordenan bete dezakeen lehen jokalariarena da.</translation>
    </message>
    <message>
        <source>That is no use against jokers, or once the talon has been taken. No pair may be declared twice in a round.</source>
        <translation>Horrek ez du balio komodinen aurka, ezta hondoa hartu ondoren ere. Pare bera ezin da birritan deklaratu erronda batean.</translation>
    </message>
    <message>
        <source>The 8 cards that nobody draws are the talon. The starter takes them, then buries any 8 cards face down. Burying a whole suit lets you ruff it from the first trick.</source>
        <translation>Inork hartzen ez dituen 8 kartak dira hondoa. Hasleak hartu egiten ditu, eta gero nahi dituen 8 karta baztertzen ditu, ahuspez. Sail oso bat baztertuz gero, lehen eskualditik moztu ahal izango duzu.</translation>
    </message>
    <message>
        <source>The defenders&apos; level is the trump rank of the round. The players draw one card at a time, the starter first, until each holds 25.</source>
        <translation>Defendatzaileen maila da errondako triunfo-maila. Jokalariek banan-banan hartzen dituzte kartak, haslea lehenengo dela, bakoitzak 25 izan arte.</translation>
    </message>
    <message>
        <source>The first of two equal trumps wins.</source>
        <translation>Bi triunfo berdinetatik, lehenak irabazten du.</translation>
    </message>
    <message>
        <source>The first round has no starter yet, so a random player draws first.</source>
        <translation>Lehen errondan ez dago haslerik oraindik; beraz, ausaz aukeratutako jokalari batek hartzen du lehen karta.</translation>
    </message>
    <message>
        <source>The first round is dealt again. In later rounds the talon is turned up, card by card, for all to see, and the first card of the trump rank names the suit. If there is none, the highest card other than a joker does; of equal cards, the first.</source>
        <translation>Lehen errondan, kartak berriro banatzen dira. Hurrengoetan, hondoko kartak banan-banan iraultzen dira, denen bistan, eta triunfo-mailako lehen kartak erabakitzen du saila. Halakorik ez badago, komodina ez den kartarik altuenak; berdinketan, lehenak.</translation>
    </message>
    <message>
        <source>The first team to go beyond A wins. Reaching A is not enough.</source>
        <translation>A maila gainditzen duen lehen taldeak irabazten du. Ez da nahikoa A mailara iristea.</translation>
    </message>
    <message>
        <source>The game in brief</source>
        <translation>Jokoa, labur</translation>
    </message>
    <message>
        <source>The jokers, every card of the trump rank and the whole trump suit are trumps. They form one suit for every purpose: when sevens are trumps, the seven of hearts is not a heart.</source>
        <translation>Triunfoak dira komodinak, triunfo-mailako karta guztiak eta triunfo-sail osoa. Sail bakarra osatzen dute ondorio guztietarako: zazpikoak triunfo direnean, zazpiko bihotza ez da bihotzen sailekoa.</translation>
    </message>
    <message>
        <source>The kings beat the jacks.</source>
        <translation>Erregeek txankak gainditzen dituzte.</translation>
    </message>
    <message>
        <source>The order of the cards</source>
        <translation>Karten ordena</translation>
    </message>
    <message>
        <source>The other suits are side suits, and run from the ace down to the three.</source>
        <translation>Gainerakoak sail arruntak dira, eta batekotik hirukora doaz, goitik behera.</translation>
    </message>
    <message>
        <source>The other suits are side suits, and run from the ace down to the two.</source>
        <translation>Gainerakoak sail arruntak dira, eta batekotik bikora doaz, goitik behera.</translation>
    </message>
    <message>
        <source>The owner of the standing declaration must pass. If nobody declared during the draw, nobody is asked.</source>
        <translation>Indarrean dagoen deklarazioaren jabeak paso egin behar du. Banaketan inork deklaratu ez badu, ez zaio inori galdetzen.</translation>
    </message>
    <message>
        <source>The pairs inside a throw must be matched in the same way.</source>
        <translation>Jaurtiketa bateko pareei ere berdin erantzun behar zaie.</translation>
    </message>
    <message>
        <source>The round&apos;s result then counts from the new level, whoever won. Nobody falls below the starting level, and levels that must be defended must be passed again.</source>
        <translation>Errondaren emaitza maila berritik zenbatzen da, irabazlea edozein dela ere. Inor ez da hasierako mailatik behera jaisten, eta defendatu beharreko mailak berriro gainditu behar dira.</translation>
    </message>
    <message>
        <source>The rule sets</source>
        <translation>Arau-multzoak</translation>
    </message>
    <message>
        <source>The starter leads to the first trick, and the winner of each trick leads to the next. A lead is all of one suit, or all trumps.</source>
        <translation>Haslea ateratzen da lehen eskualdian, eta eskualdi bakoitzaren irabazlea, hurrengoan. Irteerako kartak sail berekoak dira, edo denak triunfoak.</translation>
    </message>
    <message>
        <source>The starter stays the starter, and leads. The talon scores as usual, whoever buried it, so an attacker may bury points to win them with the last trick. You see only the cards that you take and leave.</source>
        <translation>Haslea ez da aldatzen, eta bera ateratzen da. Hondoa ohi bezala zenbatzen da, edonork baztertu duela ere; beraz, erasotzaile batek puntuak bazter ditzake, azken eskualdiarekin irabazteko. Hartzen eta uzten dituzun kartak bakarrik ikusten dituzu.</translation>
    </message>
    <message>
        <source>The talon</source>
        <translation>Hondoa</translation>
    </message>
    <message>
        <source>The three plain leads, and a mixture of suits.</source>
        <translation>Oinarrizko hiru irteerak, eta sailen nahasketa bat.</translation>
    </message>
    <message>
        <source>The top trumps when twos are permanent.</source>
        <translation>Triunfo altuenak, bikoak beti triunfo direnean.</translation>
    </message>
    <message>
        <source>The trumps, from highest to lowest.</source>
        <translation>Triunfoak, altuenetik baxuenera.</translation>
    </message>
    <message>
        <source>These are neither tractors nor pairs.</source>
        <translation>Hauek ez dira ez traktoreak, ez pareak.</translation>
    </message>
    <message>
        <source>These pairs are neighbours.</source>
        <translation>Pare hauek ondoz ondokoak dira.</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>Jaurtiketak</translation>
    </message>
    <message>
        <source>To match the lead, a tractor may be cut into shorter tractors, pairs or singles, and a pair into singles. A play counts in its best cutting.</source>
        <translation>Irteeraren forma hartzeko, traktore bat traktore laburragotan, paretan edo karta bakarretan zati daiteke, eta parea, karta bakarretan. Jokaldiaren zatiketarik onena hartzen da kontuan.</translation>
    </message>
    <message>
        <source>Tractor is a trick-taking game for two teams of two, played with two decks and their four jokers. Your partner sits opposite you, and the turn passes to the right.</source>
        <translation>Traktorea eskualdika jokatzen den karta-joko bat da, bi bikoterentzat, bi karta-sortarekin eta haien lau komodinekin. Bikotekidea aurrez aurre duzu, eta txanda eskuinerantz doa.</translation>
    </message>
    <message>
        <source>Tractors climb through the twos.</source>
        <translation>Traktoreak bikoetatik igarotzen dira.</translation>
    </message>
    <message>
        <source>Tractors follow the order of the round. They step over the trump rank in a side suit, and climb through it to the jokers in trumps.</source>
        <translation>Traktoreek errondako ordenari jarraitzen diote. Sail arruntetan triunfo-mailaren gainetik igarotzen dira; triunfoetan, berriz, maila horretatik komodinetaraino igotzen dira.</translation>
    </message>
    <message>
        <source>Trumps beat any side suit. Playing them when you have none of the suit led is called ruffing.</source>
        <translation>Triunfoek edozein sail arrunt gainditzen dute. Irteerako saileko kartarik ez duzunean triunfoak jokatzeari moztea esaten zaio.</translation>
    </message>
    <message>
        <source>Two high cards do not beat a pair.</source>
        <translation>Bi karta altuk ez dute parea gainditzen.</translation>
    </message>
    <message>
        <source>When a throw fails</source>
        <translation>Jaurtiketak huts egiten duenean</translation>
    </message>
    <message>
        <source>Where Classic and Modern differ</source>
        <translation>Zertan bereizten diren Klasikoa eta Modernoa</translation>
    </message>
    <message>
        <source>Winning a trick</source>
        <translation>Eskualdia irabaztea</translation>
    </message>
    <message>
        <source>Winning the match</source>
        <translation>Partida irabaztea</translation>
    </message>
    <message>
        <source>With jokers barred, the pair stands.</source>
        <translation>Komodinak debekatuta daudenez, parea indarrean geratzen da.</translation>
    </message>
    <message>
        <source>With no trump suit</source>
        <translation>Triunfo-sailik gabe</translation>
    </message>
    <message>
        <source>With pairs ranked by suit, hearts overcall clubs and diamonds do not.</source>
        <translation>Pareak sailaren arabera ordenatuta, bihotzek hirustak gainditzen dituzte, eta diamanteek ez.</translation>
    </message>
    <message>
        <source>With this rule, the other three players are asked in turn after every burial. Each may pass, or overcall with a pair: that sets the trumps, and its owner takes the 8 buried cards and buries any 8. Three passes in a row begin the play.</source>
        <translation>Arau honekin, norbaitek baztertzen duen bakoitzean, beste hiru jokalariei galdetzen zaie txandaka. Bakoitzak paso egin dezake, edo parearekin gainditu: horrek triunfoa erabakitzen du, eta parearen jabeak baztertutako 8 kartak hartu eta nahi dituen 8 baztertzen ditu. Hiruk jarraian paso egitean hasten da jokoa.</translation>
    </message>
    <message>
        <source>You bury, East takes over the talon, and you take it back.</source>
        <translation>Zuk baztertzen duzu, Ekialdeak hondoa kentzen dizu, eta zuk berreskuratzen duzu.</translation>
    </message>
    <message>
        <source>You may always turn your standing single card into its pair. Once overcalled, you may come back with anything stronger.</source>
        <translation>Indarrean duzun karta bakarra pare bihur dezakezu beti. Zure deklarazioa gainditu badute, indartsuagoa den edozeinekin erantzun dezakezu.</translation>
    </message>
    <message>
        <source>You may lead a single card, a pair of identical cards, or a tractor: two or more pairs that are neighbours in their suit&apos;s order.</source>
        <translation>Karta bakarra, bi karta berdineko parea edo traktorea atera ditzakezu. Sailaren ordenan ondoz ondokoak diren bi parek edo gehiagok osatzen dute traktorea.</translation>
    </message>
    <message>
        <source>Your last spade must go.</source>
        <translation>Azken pika jokatu behar duzu.</translation>
    </message>
    <message>
        <source>Your partner&apos;s hand counts too. A tractor inside a throw is one component.</source>
        <translation>Bikotekidearen eskua ere kontuan hartzen da. Jaurtiketa bateko traktorea osagai bakarra da.</translation>
    </message>
</context>
<context>
    <name>Score</name>
    <message>
        <source>Attackers&apos; points</source>
        <translation>Erasoko puntuak</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Etxeko arauak</translation>
    </message>
    <message>
        <source>Jokers only</source>
        <comment>Nothing else is a trump</comment>
        <translation>Komodinak</translation>
    </message>
    <message>
        <source>No suit yet</source>
        <translation>Sailik ez</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Erabaki gabe</translation>
    </message>
    <message>
        <source>Our level</source>
        <translation>Gure maila</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>{number}. erronda</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Arauak</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuazioa</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Haslea</translation>
    </message>
    <message>
        <source>Starter: {name}</source>
        <translation>Haslea: {name}</translation>
    </message>
    <message>
        <source>Their level</source>
        <translation>Haien maila</translation>
    </message>
    <message>
        <source>They have enough</source>
        <translation>Nahikoa dute</translation>
    </message>
    <message>
        <source>They need {more} more</source>
        <translation>{more} falta zaizkie</translation>
    </message>
    <message>
        <source>Trump</source>
        <translation>Triunfoa</translation>
    </message>
    <message>
        <source>We attack</source>
        <translation>Erasoan gaude</translation>
    </message>
    <message>
        <source>We defend</source>
        <translation>Defentsan gaude</translation>
    </message>
    <message>
        <source>We have enough</source>
        <translation>Nahikoa dugu</translation>
    </message>
    <message>
        <source>We need {more} more</source>
        <translation>{more} falta zaizkigu</translation>
    </message>
    <message>
        <source>next level in {more}</source>
        <translation>hurrengo mailarako, {more}</translation>
    </message>
    <message>
        <source>rank {rank}</source>
        <comment>Read out after the trump suit</comment>
        <translation>{rank:level} maila</translation>
    </message>
    <message>
        <source>{left} still in play</source>
        <translation>{left} jokoan</translation>
    </message>
</context>
<context>
    <name>Sets</name>
    <message numerus="yes">
        <source>%n deal(s) won</source>
        <translation>
            <numerusform>Bat irabazita</numerusform>
            <numerusform>%n irabazita</numerusform>
        </translation>
    </message>
    <message>
        <source>A code has {count} letters and digits.</source>
        <translation>Kodeak {count} karaktere ditu: letrak eta zifrak.</translation>
    </message>
    <message>
        <source>Buried: {cards}</source>
        <translation>Baztertuta: {cards}</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kodea</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Alderatu</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Norekin</translation>
    </message>
    <message>
        <source>Conceded: {points}</source>
        <translation>Emanda: {points}</translation>
    </message>
    <message>
        <source>Continue deal {number}</source>
        <translation>Jarraitu {number}. banaketarekin</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiatu</translation>
    </message>
    <message>
        <source>Daily set</source>
        <translation>Eguneko banaketak</translation>
    </message>
    <message>
        <source>Daily set: deal {number} of {count}</source>
        <translation>Eguneko banaketak: {number}/{count}</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Eguna</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>{number}. banaketa</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>Triunfoa</translation>
    </message>
    <message>
        <source>Declared: {cards}</source>
        <translation>Deklaratuta: {cards}</translation>
    </message>
    <message>
        <source>Each figure is the points that your team won or lost in the trick. Click a play to see it. Up and Down switch between the two rounds.</source>
        <translation>Zenbakia: zure taldeak eskualdian irabazi edo galdutako puntuak. Egin klik jokaldi batean, hura ikusteko. Errondaz aldatzeko, sakatu Gora edo Behera.</translation>
    </message>
    <message>
        <source>Everyone gets these four deals, with an Expert in each other seat. After each deal, see what the computer players made of your cards.</source>
        <translation>Denek lau banaketa hauek jokatzen dituzte, beste eserleku bakoitzean Aditu bat dutela. Banaketa bakoitzaren ondoren, ikusi zer lortu duten ordenagailuaren jokalariek zure kartekin.</translation>
    </message>
    <message>
        <source>Finished. There is a new one tomorrow.</source>
        <translation>Amaituta. Bihar beste batzuk izango dituzu.</translation>
    </message>
    <message>
        <source>Four deals leave room for luck, so the reviews tell you more.</source>
        <translation>Lau banaketatan zorteak pisu handia du; analisiek gehiago esango dizute.</translation>
    </message>
    <message>
        <source>Four deals, the same for everyone today.</source>
        <translation>Lau banaketa, gaur denentzat berdinak.</translation>
    </message>
    <message>
        <source>Levels: {levels}</source>
        <translation>Mailak: {levels}</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Galduta</translation>
    </message>
    <message numerus="yes">
        <source>Lost by %n level(s)</source>
        <translation>
            <numerusform>Galduta (−%n)</numerusform>
            <numerusform>Galduta (−%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>No computer player did better than you.</source>
        <translation>Ordenagailuaren jokalari batek ere ez du zuk baino hobeto egin.</translation>
    </message>
    <message>
        <source>No declaration</source>
        <translation>Deklaraziorik ez</translation>
    </message>
    <message>
        <source>Play deal {number}</source>
        <translation>Jokatu {number}. banaketa</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Arauak</translation>
    </message>
    <message>
        <source>See how the computer players did</source>
        <translation>Ikusi zer egin duen ordenagailuak</translation>
    </message>
    <message>
        <source>Taken: {points}</source>
        <translation>Lortuta: {points}</translation>
    </message>
    <message>
        <source>Talon</source>
        <translation>Hondoa</translation>
    </message>
    <message>
        <source>The cards played from your seat</source>
        <translation>Zure eserlekutik jokatutako kartak</translation>
    </message>
    <message>
        <source>The code is copied. A friend who types it here gets the same deals.</source>
        <translation>Kodea kopiatu da. Hemen idazten duen lagunak banaketa berak izango ditu.</translation>
    </message>
    <message>
        <source>The computer players are playing your cards…</source>
        <translation>Ordenagailuaren jokalariak zure kartekin jokatzen ari dira…</translation>
    </message>
    <message>
        <source>This code has a typing mistake in it.</source>
        <translation>Kode hau gaizki idatzita dago.</translation>
    </message>
    <message>
        <source>This code is for a day that has not come yet.</source>
        <translation>Kode hau oraindik iritsi ez den egun batekoa da.</translation>
    </message>
    <message>
        <source>This code is for rules that only a newer version of the game has.</source>
        <translation>Kode honen arauak jokoaren bertsio berriago batek baino ez ditu.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Guztira</translation>
    </message>
    <message>
        <source>Type a friend&apos;s code here to play the same set.</source>
        <translation>Idatzi hemen lagun baten kodea, banaketa berak jokatzeko.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Irabazita</translation>
    </message>
    <message numerus="yes">
        <source>Won by %n level(s)</source>
        <translation>
            <numerusform>Irabazita (+%n)</numerusform>
            <numerusform>Irabazita (+%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>You attack</source>
        <translation>Erasoan</translation>
    </message>
    <message>
        <source>You bury and defend</source>
        <translation>Defentsan, hasle</translation>
    </message>
    <message>
        <source>You can leave at any time, and go on later.</source>
        <translation>Edonoiz irten zaitezke, eta gero jarraitu.</translation>
    </message>
    <message>
        <source>You defend</source>
        <translation>Defentsan</translation>
    </message>
    <message numerus="yes">
        <source>You did better than %n of the computer players.</source>
        <translation>
            <numerusform>Ordenagailuaren jokalari batek baino hobeto egin duzu.</numerusform>
            <numerusform>Ordenagailuaren %n jokalarik baino hobeto egin duzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>You did better than every computer player!</source>
        <translation>Ordenagailuaren jokalari guztiek baino hobeto egin duzu!</translation>
    </message>
    <message>
        <source>You did not beat the computer players this time.</source>
        <translation>Oraingoan ez diezu irabazi ordenagailuaren jokalariei.</translation>
    </message>
    <message>
        <source>You had help</source>
        <translation>Laguntzarekin</translation>
    </message>
    <message>
        <source>{cards} · loses {points}</source>
        <translation>{cards:capital} · −{points}</translation>
    </message>
    <message>
        <source>{cards} · wins {points}</source>
        <translation>{cards:capital} · +{points}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>&amp;Deal speed</source>
        <translation>&amp;Banatzeko abiadura</translation>
    </message>
    <message>
        <source>&amp;Large cards</source>
        <translation>Karta &amp;handiak</translation>
    </message>
    <message>
        <source>&amp;Order in each suit</source>
        <translation>&amp;Ordena sail bakoitzean</translation>
    </message>
    <message>
        <source>&amp;Play speed</source>
        <translation>&amp;Jokatzeko abiadura</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Gaia</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>Bol&amp;umena</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Iluna</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Arina</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Arinena</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Sistemarena</translation>
    </message>
    <message>
        <source>Four-&amp;colour deck</source>
        <translation>&amp;Lau koloreko karta-sorta</translation>
    </message>
    <message>
        <source>High to low</source>
        <translation>Altuenetik baxuenera</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Argia</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>Itxura eta soinua</translation>
    </message>
    <message>
        <source>Low to high</source>
        <translation>Baxuenetik altuenera</translation>
    </message>
    <message>
        <source>Make &amp;forced plays for me</source>
        <translation>&amp;Egin nire ordez jokaldi behartuak</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normala</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>Ezkerrean</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>Eskuinean</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jokoa</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Murriztu mugimendua</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Gorde</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ezarpenak</translation>
    </message>
    <message>
        <source>Show the card trac&amp;ker</source>
        <translation>Erakutsi &amp;karta-kontagailua</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Geldoa</translation>
    </message>
    <message>
        <source>The rules are chosen when you set up a new match.</source>
        <translation>Arauak partida berria prestatzean aukeratzen dira.</translation>
    </message>
    <message>
        <source>Trumps in &amp;your hand</source>
        <translation>&amp;Triunfoak zure eskuan</translation>
    </message>
    <message>
        <source>Tutor: let the coach &amp;warn me of mistakes (unrated)</source>
        <translation>Tutorea: ja&amp;so akatsen abisuak (sailkapen-punturik gabe)</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n loss(es)</source>
        <translation>
            <numerusform>Porrot bat</numerusform>
            <numerusform>%n porrot</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>Erronda bat</numerusform>
            <numerusform>%n erronda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) analysed by another version of the coach.</source>
        <translation>
            <numerusform>Erronda bat entrenatzailearen beste bertsio batek aztertu zuen.</numerusform>
            <numerusform>%n erronda entrenatzailearen beste bertsio batek aztertu zituen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) not analysed yet.</source>
        <translation>
            <numerusform>Erronda bat aztertu gabe dago.</numerusform>
            <numerusform>%n erronda aztertu gabe daude.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>Garaipen bat</numerusform>
            <numerusform>%n garaipen</numerusform>
        </translation>
    </message>
    <message>
        <source>A match appears here once a team has gone beyond Ace.</source>
        <translation>Partida bat hemen agertzen da talde batek A maila gainditzen duenean.</translation>
    </message>
    <message>
        <source>All</source>
        <comment>All difficulties together</comment>
        <translation>Guztiak</translation>
    </message>
    <message>
        <source>All matches</source>
        <translation>Partida guztiak</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Erronda guztiak</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Hasieratik</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>Edozein zailtasun</translation>
    </message>
    <message>
        <source>Any rules</source>
        <translation>Edozein arau</translation>
    </message>
    <message>
        <source>As Attackers</source>
        <translation>Erasotzaile gisa</translation>
    </message>
    <message>
        <source>As Defenders</source>
        <translation>Defendatzaile gisa</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Laguntzarekin</translation>
    </message>
    <message>
        <source>Attackers&apos; points: they win from 80</source>
        <translation>Erasotzaileen puntuak; helburua: 80</translation>
    </message>
    <message>
        <source>Attackers&apos; points: {points}</source>
        <translation>Erasotzaileen puntuak: {points}</translation>
    </message>
    <message>
        <source>Autoplayed</source>
        <translation>Automatikoak</translation>
    </message>
    <message>
        <source>Autoplayed</source>
        <comment>Said of one match</comment>
        <translation>Automatikoa</translation>
    </message>
    <message numerus="yes">
        <source>Average of the last %n match(es)</source>
        <translation>
            <numerusform>Azken partida</numerusform>
            <numerusform>Batez bestekoa (azken %n)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Average of the last %n round(s)</source>
        <translation>
            <numerusform>Azken erronda</numerusform>
            <numerusform>Batez bestekoa (azken %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atzera</translation>
    </message>
    <message>
        <source>Best: {streak}</source>
        <translation>Onena: {streak}</translation>
    </message>
    <message>
        <source>Click or press Enter to review the round</source>
        <translation>Errondaren analisia ikusteko, egin klik edo sakatu Sartu tekla</translation>
    </message>
    <message>
        <source>Defenders of the round</source>
        <translation>Errondako defendatzaileak</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ezabatu</translation>
    </message>
    <message>
        <source>Delete the match</source>
        <translation>Ezabatu partida</translation>
    </message>
    <message>
        <source>Delete this match? Its rounds leave your statistics, and this cannot be undone.

Last played: {date}</source>
        <translation>Partida hau ezabatu nahi duzu? Haren errondak zure estatistiketatik kenduko dira, eta ezin da desegin.

Azken aldiz jokatua: {date}</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Ezabatu…</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Zailtasuna</translation>
    </message>
    <message>
        <source>Each round&apos;s points appear here, against the 80 that decide it.</source>
        <translation>Erronda bakoitzeko puntuak hemen agertzen dira, 80 puntuko muga erabakigarriaren ondoan.</translation>
    </message>
    <message>
        <source>Earlier match</source>
        <translation>Aurreko partida</translation>
    </message>
    <message>
        <source>Every match that you play is saved and charted here.</source>
        <translation>Jokatzen dituzun partida guztiak gorde eta grafikoetan erakusten dira hemen.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esportatu…</translation>
    </message>
    <message>
        <source>Finish a round and your results start here: how often you win, in which role, and whether you are getting better.</source>
        <translation>Amaitu erronda bat, eta hemen izango dituzu zure emaitzak: zenbatetan irabazten duzun, zer roletan, eta hobera egiten ari zaren ala ez.</translation>
    </message>
    <message>
        <source>Finish a round to see both teams climb from 2 to A.</source>
        <translation>Amaitu erronda bat, bi taldeak 2ko mailatik A mailara nola igotzen diren ikusteko.</translation>
    </message>
    <message>
        <source>I played this match</source>
        <translation>Nik jokatu nuen partida hau</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Inportatua</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Inportatu…</translation>
    </message>
    <message>
        <source>Include imported rounds that you did not play</source>
        <translation>Hartu kontuan zuk jokatu ez dituzun erronda inportatuak</translation>
    </message>
    <message>
        <source>Include rounds in which the computer took every seat</source>
        <translation>Hartu kontuan ordenagailuak eserleku guztietan jokatutako errondak</translation>
    </message>
    <message>
        <source>Include rounds played with an undo or a hint</source>
        <translation>Hartu kontuan desegitea edo iradokizuna erabiliz jokatutako errondak</translation>
    </message>
    <message>
        <source>Include:</source>
        <translation>Kontuan hartu:</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>Azken 12 hilabeteak</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>Azken 24 orduak</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Azken 30 egunak</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Azken 7 egunak</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Azken aldia</translation>
    </message>
    <message>
        <source>Later match</source>
        <translation>Hurrengo partida</translation>
    </message>
    <message>
        <source>Left and Right choose the column to sort by; Space reverses it.</source>
        <translation>Ezkerreko eta eskuineko geziek ordenatzeko zutabea aukeratzen dute; zuriuneak ordena alderantzikatzen du.</translation>
    </message>
    <message>
        <source>Level progress</source>
        <translation>Mailen bilakaera</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Mailak</translation>
    </message>
    <message>
        <source>Levels a round</source>
        <translation>Mailak erronda bakoitzeko</translation>
    </message>
    <message>
        <source>Levels lost in 100 decisions of each kind</source>
        <translation>Galdutako mailak, mota bakoitzeko 100 erabakitan</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Galduta</translation>
    </message>
    <message>
        <source>Luck and skill, in levels</source>
        <translation>Zortea eta trebetasuna, mailatan</translation>
    </message>
    <message>
        <source>Luck: what the cards were worth</source>
        <translation>Zortea: kartek zuten balioa</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partida</translation>
    </message>
    <message numerus="yes">
        <source>Match lost in %n round(s)</source>
        <translation>
            <numerusform>Partida galduta, erronda batean</numerusform>
            <numerusform>Partida galduta, %n errondatan</numerusform>
        </translation>
    </message>
    <message>
        <source>Match win rate</source>
        <translation>Irabazitako partiden ehunekoa</translation>
    </message>
    <message numerus="yes">
        <source>Match won in %n round(s)</source>
        <translation>
            <numerusform>Partida irabazita, erronda batean</numerusform>
            <numerusform>Partida irabazita, %n errondatan</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidak</translation>
    </message>
    <message>
        <source>Matches played</source>
        <translation>Jokatutako partidak</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Irabazitako partidak</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>Ez dago partidarik oraindik</translation>
    </message>
    <message>
        <source>No matches yet. Play one, or import the records from another computer.</source>
        <translation>Ez dago partidarik oraindik. Jokatu bat, edo inportatu beste ordenagailu bateko erregistroak.</translation>
    </message>
    <message>
        <source>No rounds to show yet.</source>
        <translation>Oraindik ez dago erakusteko errondarik.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Oharrak</translation>
    </message>
    <message>
        <source>Our level: {level}</source>
        <translation>Gure maila: {level}</translation>
    </message>
    <message>
        <source>Ours, as Attackers</source>
        <translation>Gureak, erasotzaile gisa</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Denboran zehar</translation>
    </message>
    <message>
        <source>Overall: {rate}</source>
        <translation>Oro har: {rate}</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Zigorrak</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pertsonak</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Denbora-tartea</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Irudiak</translation>
    </message>
    <message>
        <source>Played with an undo or a hint</source>
        <translation>Desegitea edo iradokizuna erabiliz jokatua</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jokalaria</translation>
    </message>
    <message>
        <source>Points a round</source>
        <translation>Puntuak erronda bakoitzeko</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Emaitza</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Berrekin</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Erronda</translation>
    </message>
    <message>
        <source>Round win rate</source>
        <translation>Irabazitako erronden ehunekoa</translation>
    </message>
    <message>
        <source>Round {number}: lost as Attackers</source>
        <translation>{number}. erronda: galduta, erasotzaile gisa</translation>
    </message>
    <message>
        <source>Round {number}: lost as Defenders</source>
        <translation>{number}. erronda: galduta, defendatzaile gisa</translation>
    </message>
    <message>
        <source>Round {number}: won as Attackers</source>
        <translation>{number}. erronda: irabazita, erasotzaile gisa</translation>
    </message>
    <message>
        <source>Round {number}: won as Defenders</source>
        <translation>{number}. erronda: irabazita, defendatzaile gisa</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Errondak</translation>
    </message>
    <message>
        <source>Rounds analysed</source>
        <translation>Aztertutako errondak</translation>
    </message>
    <message>
        <source>Rounds analysed: {done} of {total}. You can play on.</source>
        <translation>Aztertutako errondak: {done}/{total}. Jokatzen jarrai dezakezu.</translation>
    </message>
    <message>
        <source>Rounds in a row</source>
        <translation>Errondak jarraian</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>Jokatutako errondak</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Irabazitako errondak</translation>
    </message>
    <message>
        <source>Rounds won: {tally}</source>
        <translation>Irabazitako errondak: {tally}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Arauak</translation>
    </message>
    <message>
        <source>Save as a spreadsheet…</source>
        <translation>Gorde kalkulu-orri gisa…</translation>
    </message>
    <message>
        <source>Save this chart as a picture</source>
        <translation>Gorde grafiko hau irudi gisa</translation>
    </message>
    <message>
        <source>Score history</source>
        <translation>Puntuen historia</translation>
    </message>
    <message>
        <source>Show all rounds</source>
        <translation>Erakutsi erronda guztiak</translation>
    </message>
    <message>
        <source>Show charts</source>
        <translation>Erakutsi grafikoak</translation>
    </message>
    <message>
        <source>Skill: what your errors cost</source>
        <translation>Trebetasuna: akatsek eragindako galera</translation>
    </message>
    <message>
        <source>Someone else&apos;s</source>
        <comment>Said of one match</comment>
        <translation>Besterena</translation>
    </message>
    <message>
        <source>Someone else&apos;s</source>
        <translation>Besterenak</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatistikak</translation>
    </message>
    <message>
        <source>Talon</source>
        <translation>Hondoa</translation>
    </message>
    <message>
        <source>The cards: {levels} levels</source>
        <translation>Kartak: {levels} maila</translation>
    </message>
    <message>
        <source>The history was not changed</source>
        <translation>Historia ez da aldatu</translation>
    </message>
    <message>
        <source>Their level: {level}</source>
        <translation>Haien maila: {level}</translation>
    </message>
    <message>
        <source>Theirs, when we defended</source>
        <translation>Haienak, erasotzaile gisa</translation>
    </message>
    <message>
        <source>These filters leave out all of your stored rounds.</source>
        <translation>Iragazki hauek kanpoan uzten dituzte gordetako erronda guztiak.</translation>
    </message>
    <message>
        <source>They won</source>
        <translation>Haiek irabazi zuten</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Guztira</translation>
    </message>
    <message>
        <source>Tricks {tricks}, talon {talon}, penalties {penalties}</source>
        <translation>Eskualdietako puntuak: {tricks}; hondoa: {talon}; zigorrak: {penalties}</translation>
    </message>
    <message>
        <source>Trump: {trump}</source>
        <translation>Triunfoa: {trump}</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Amaitu gabe</translation>
    </message>
    <message>
        <source>Us {gained}, them {conceded}</source>
        <translation>Gu {gained}, haiek {conceded}</translation>
    </message>
    <message>
        <source>Us {ours}, them {theirs}</source>
        <comment>The two teams&apos; levels</comment>
        <translation>Gu {ours}, haiek {theirs}</translation>
    </message>
    <message>
        <source>We won</source>
        <translation>Guk irabazi genuen</translation>
    </message>
    <message>
        <source>What your decisions cost appears here once a round is analysed.</source>
        <translation>Zure erabakiek eragindako galera hemen agertuko da erronda bat aztertu ondoren.</translation>
    </message>
    <message>
        <source>Win rate: {rate}</source>
        <translation>Garaipenak: {rate}</translation>
    </message>
    <message>
        <source>Wins by difficulty and role</source>
        <translation>Garaipenak, zailtasunaren eta rolaren arabera</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Irabazita</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>The level beyond Ace</comment>
        <translation>Garaipena</translation>
    </message>
    <message>
        <source>Your errors: {levels} levels</source>
        <translation>Zure akatsak: {levels} maila</translation>
    </message>
    <message>
        <source>beyond A</source>
        <comment>In place of a team&apos;s level</comment>
        <translation>A gaindituta</translation>
    </message>
    <message>
        <source>{group}: {rate} ({tally})</source>
        <translation>{group}: {rate} ({tally})</translation>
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
        <translation>Bateko batek edo triunfo altu batek eskualdi bakarra irabaz dezake. Eskualdi hau galduta badago, edo zure bikotekidearena bada, jokatu karta baxu bat eta gorde altua gerorako.</translation>
    </message>
    <message>
        <source>Before you throw, think which cards of that suit are still out. If none can beat any part of the throw, it is safe. If one can, you may have to lead just that weak part.</source>
        <translation>Jaurti aurretik, pentsatu sail horretako zein karta dauden oraindik agertu gabe. Batek ere ezin badu jaurtiketaren osagairik gainditu, segurua da. Baten batek gaindi badezake, osagai ahul hori bakarrik atera beharko duzu agian.</translation>
    </message>
    <message>
        <source>Lead a pair whole, and not one card at a time. Any higher card beats a single, but few hands hold a higher pair in the same suit.</source>
        <translation>Atera parea osorik, ez kartak banan-banan. Karta bakarra edozein karta altuagok gainditzen du, baina esku gutxik dute sail bereko pare altuagorik.</translation>
    </message>
    <message>
        <source>Only a pair can beat a pair, so even a low one may win a trick. When you are not trying to win and a single card will do, leave your pairs whole.</source>
        <translation>Parea gainditzeko parea behar da; beraz, pare baxuak ere irabaz dezake eskualdia. Irabazten saiatzen ari ez bazara eta karta bakarra nahikoa bada, utzi pareak osorik.</translation>
    </message>
    <message>
        <source>Points count for whichever team wins the trick. When your partner is sure to win it, add a five, a ten or a king: kept in your hand, it may fall to the other team later.</source>
        <translation>Puntuak eskualdia irabazten duen taldearentzat dira. Zure bikotekideak ziur irabaziko badu, gehitu bosteko bat, hamarreko bat edo errege bat: eskuan gordez gero, beste taldeak eraman dezake geroago.</translation>
    </message>
    <message>
        <source>When the other team is about to take points, win the trick if you can, with a higher card or with a trump. You gain those points, and you choose the next lead.</source>
        <translation>Beste taldea puntuak eramatear dagoenean, irabazi eskualdia ahal baduzu, karta altuago batekin edo triunfo batekin. Puntu horiek zuretzat izango dira, eta zuk aukeratuko duzu hurrengo irteera.</translation>
    </message>
    <message>
        <source>When the other team is winning and you cannot beat it, play cards that are worth nothing. Your points can wait for a trick that your team wins.</source>
        <translation>Beste taldea irabazten ari bada eta ezin baduzu gainditu, jokatu punturik gabeko kartak. Gorde puntuak zure taldeak irabazten duen eskualdi baterako.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Continue</source>
        <translation>Jarraitu</translation>
    </message>
    <message>
        <source>Level {level} must be defended before going higher.</source>
        <translation>{level:level} maila defendatu egin behar da gorago igo aurretik.</translation>
    </message>
    <message>
        <source>New match…</source>
        <translation>Partida berria…</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Hurrengo erronda</translation>
    </message>
    <message>
        <source>Our level: {us}. Their level: {them}.</source>
        <translation>Gure maila: {us}. Haien maila: {them}.</translation>
    </message>
    <message>
        <source>Our points, as the attackers</source>
        <translation>Gure puntuak, erasotzaile gisa</translation>
    </message>
    <message>
        <source>Penalty points</source>
        <translation>Zigor-puntuak</translation>
    </message>
    <message>
        <source>Points in the talon (not captured)</source>
        <translation>Hondoko puntuak (hartu gabe)</translation>
    </message>
    <message>
        <source>Points in the talon ({buried} × {multiplier})</source>
        <translation>Hondoko puntuak ({buried} × {multiplier})</translation>
    </message>
    <message>
        <source>Points in tricks</source>
        <translation>Eskualdietako puntuak</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatistikak</translation>
    </message>
    <message numerus="yes">
        <source>The attackers become the defenders, and go up %n level(s).</source>
        <translation>
            <numerusform>Erasotzaileak defendatzaile bihurtu dira, eta maila bat igo dira.</numerusform>
            <numerusform>Erasotzaileak defendatzaile bihurtu dira, eta %n maila igo dira.</numerusform>
        </translation>
    </message>
    <message>
        <source>The attackers become the defenders. Nobody goes up.</source>
        <translation>Erasotzaileak defendatzaile bihurtu dira. Inor ez da igo.</translation>
    </message>
    <message numerus="yes">
        <source>The defenders hold, and go up %n level(s).</source>
        <translation>
            <numerusform>Defendatzaileek eutsi egin diote, eta maila bat igo dira.</numerusform>
            <numerusform>Defendatzaileek eutsi egin diote, eta %n maila igo dira.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other team wins the match</source>
        <translation>Beste taldeak irabazi du partida</translation>
    </message>
    <message>
        <source>The other team wins the round</source>
        <translation>Beste taldeak irabazi du erronda</translation>
    </message>
    <message>
        <source>The talon as buried</source>
        <translation>Hondoa, baztertu ondoren</translation>
    </message>
    <message>
        <source>The talon as dealt</source>
        <translation>Hondoa, banatu zenean</translation>
    </message>
    <message>
        <source>Their points, as the attackers</source>
        <translation>Haien puntuak, erasotzaile gisa</translation>
    </message>
    <message>
        <source>They have gone beyond Ace.</source>
        <translation>Haiek A maila gainditu dute.</translation>
    </message>
    <message>
        <source>Total points</source>
        <translation>Puntuak guztira</translation>
    </message>
    <message>
        <source>You and your partner have gone beyond Ace.</source>
        <translation>Zuk eta zure bikotekideak A maila gainditu duzue.</translation>
    </message>
    <message>
        <source>You start the next round, at level {level}.</source>
        <translation>Zu izango zara hurrengo haslea, {level:level} mailan.</translation>
    </message>
    <message>
        <source>Your team wins the match!</source>
        <translation>Zure taldeak irabazi du partida!</translation>
    </message>
    <message>
        <source>Your team wins the round</source>
        <translation>Zure taldeak irabazi du erronda</translation>
    </message>
    <message>
        <source>{name} starts the next round, at level {level}.</source>
        <translation>{name} izango da hurrengo haslea, {level:level} mailan.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>Puntu bat</numerusform>
            <numerusform>%n puntu</numerusform>
        </translation>
    </message>
    <message>
        <source>Captured: {points}</source>
        <translation>Hartuta: {points}</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Karta-mahaia</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Botatakoa</translation>
    </message>
    <message>
        <source>Drop cards on the talon</source>
        <translation>Arrastatu kartak hondora</translation>
    </message>
    <message>
        <source>Failed throw</source>
        <translation>Huts egindako jaurtiketa</translation>
    </message>
    <message>
        <source>Finish the round</source>
        <translation>Amaitu erronda</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Altuena</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Iradokizuna</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>Aurreko eskualdia</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Irteera</translation>
    </message>
    <message>
        <source>Lead · {kind}</source>
        <translation>Irteera · {kind}</translation>
    </message>
    <message>
        <source>Open this rule in the rule book</source>
        <translation>Ireki arau hau arau-liburuan</translation>
    </message>
    <message>
        <source>Overruff</source>
        <translation>Gain-mozketa</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Kidea</translation>
    </message>
    <message>
        <source>Partner · Starter</source>
        <translation>Kidea · Haslea</translation>
    </message>
    <message>
        <source>Play for me</source>
        <translation>Nire ordez</translation>
    </message>
    <message>
        <source>Ruff</source>
        <translation>Mozketa</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Haslea</translation>
    </message>
    <message>
        <source>Talon</source>
        <translation>Hondoa</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desegin</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Zergatik?</translation>
    </message>
    <message>
        <source>no</source>
        <comment>Followed by the emblems of suits that a seat lacks</comment>
        <translation>ez du</translation>
    </message>
    <message>
        <source>{play} · Highest</source>
        <translation>{play} · Altuena</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>Are your points safer in the talon or in hand?</source>
        <translation>Zure puntuak non daude seguruago, hondoan ala eskuan?</translation>
    </message>
    <message>
        <source>Burying a short suit</source>
        <translation>Sail labur bat baztertzea</translation>
    </message>
    <message>
        <source>Choosing trumps</source>
        <translation>Triunfoa aukeratzea</translation>
    </message>
    <message>
        <source>Drawing trumps</source>
        <translation>Besteei triunfoak kentzea</translation>
    </message>
    <message>
        <source>Emptying a suit</source>
        <translation>Sail bat agortzea</translation>
    </message>
    <message>
        <source>How can you help your partner win this trick?</source>
        <translation>Nola lagun diezaiokezu bikotekideari eskualdi hau irabazten?</translation>
    </message>
    <message>
        <source>How can you leave the other team fewer ruffs?</source>
        <translation>Nola lor dezakezu beste taldeak gutxiagotan moztea?</translation>
    </message>
    <message>
        <source>How cheaply could the next player take this trick?</source>
        <translation>Zein karta baxurekin irabaz lezake eskualdi hau hurrengo jokalariak?</translation>
    </message>
    <message>
        <source>How many points do the Attackers need to change the result?</source>
        <translation>Zenbat puntu behar dituzte erasotzaileek emaitza aldatzeko?</translation>
    </message>
    <message>
        <source>Keeping pairs whole</source>
        <translation>Pareak osorik gordetzea</translation>
    </message>
    <message>
        <source>Keeping points safe</source>
        <translation>Puntuak babestea</translation>
    </message>
    <message>
        <source>Keeping strong cards</source>
        <translation>Karta indartsuak gordetzea</translation>
    </message>
    <message>
        <source>Leading pairs and tractors</source>
        <translation>Pareak eta traktoreak ateratzea</translation>
    </message>
    <message>
        <source>Letting your partner win</source>
        <translation>Bikotekideari irabazten uztea</translation>
    </message>
    <message>
        <source>Playing high enough</source>
        <translation>Behar bezain altu jokatzea</translation>
    </message>
    <message>
        <source>Points for your partner</source>
        <translation>Puntuak bikotekidearentzat</translation>
    </message>
    <message>
        <source>Points in the talon</source>
        <translation>Puntuak hondoan</translation>
    </message>
    <message>
        <source>Saving high cards</source>
        <translation>Karta altuak gordetzea</translation>
    </message>
    <message>
        <source>Taking the trick</source>
        <translation>Eskualdia irabaztea</translation>
    </message>
    <message>
        <source>The last trick</source>
        <translation>Azken eskualdia</translation>
    </message>
    <message>
        <source>The score that matters</source>
        <translation>Puntuazio erabakigarria</translation>
    </message>
    <message>
        <source>What can win now, but perhaps not later?</source>
        <translation>Zerk irabaz dezake orain, baina agian ez geroago?</translation>
    </message>
    <message>
        <source>What could your team gain from this trick?</source>
        <translation>Zer lor lezake zure taldeak eskualdi honetan?</translation>
    </message>
    <message>
        <source>What does this play do to your pairs?</source>
        <translation>Zer gertatzen zaie zure pareei jokaldi honekin?</translation>
    </message>
    <message>
        <source>What will your team need to win the last trick?</source>
        <translation>Zer beharko du zure taldeak azken eskualdia irabazteko?</translation>
    </message>
    <message>
        <source>When to overcall</source>
        <translation>Noiz gainditu deklarazioa</translation>
    </message>
    <message>
        <source>When to throw</source>
        <translation>Noiz jaurti</translation>
    </message>
    <message>
        <source>Which cards would you rather have for the rest of the round?</source>
        <translation>Zein karta nahiago dituzu hurrengo eskualdietarako?</translation>
    </message>
    <message>
        <source>Which lead would be the hardest to match?</source>
        <translation>Zein irteerari erantzutea izango litzateke zailena?</translation>
    </message>
    <message>
        <source>Which of the buried cards could have won a trick?</source>
        <translation>Baztertutako karten artean, zeinek irabaz zezakeen eskualdi bat?</translation>
    </message>
    <message>
        <source>Which of your cards can still be beaten in their suit, and which cannot?</source>
        <translation>Zure karten artean, zein gaindi daitezke oraindik beren sailean, eta zein ez?</translation>
    </message>
    <message>
        <source>Which of your cards could be worth more later?</source>
        <translation>Zure karten artean, zeinek balio lezake gehiago geroago?</translation>
    </message>
    <message>
        <source>Which suit could you run out of, to ruff it soon?</source>
        <translation>Zein sail agor zenezake, laster mozteko?</translation>
    </message>
    <message>
        <source>Which trumps suit your hand best?</source>
        <translation>Zein triunfo datorkio ondoen zure eskuari?</translation>
    </message>
    <message>
        <source>Who can ruff</source>
        <translation>Nork motz dezakeen</translation>
    </message>
    <message>
        <source>Who is likely to get the points that you play?</source>
        <translation>Nork bilduko ditu, seguruenik, jokatzen dituzun puntuak?</translation>
    </message>
    <message>
        <source>Who may have run out of which suit?</source>
        <translation>Nori agortu ote zaio sailen bat, eta zein?</translation>
    </message>
    <message>
        <source>Will your point cards find a better trick than this one?</source>
        <translation>Izango al dute zure puntudun kartek hau baino eskualdi hoberik?</translation>
    </message>
    <message>
        <source>Winning while you can</source>
        <translation>Ahal den bitartean irabaztea</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>A discard is not all of the suit led, and cannot win.</source>
        <translation>Botatako kartak ez dira guztiak irteerako sailekoak, eta ezin dute irabazi.</translation>
    </message>
    <message>
        <source>A pair is two identical cards.</source>
        <translation>Bi karta berdinek parea osatzen dute.</translation>
    </message>
    <message>
        <source>A ruff wins with trumps when you are out of the suit led.</source>
        <translation>Irteerako saileko kartarik ez duzunean triunfoekin irabaztea da moztea.</translation>
    </message>
    <message>
        <source>A throw is several winners of one suit, led together.</source>
        <translation>Sail bereko hainbat karta irabazle batera ateratzea da jaurtiketa.</translation>
    </message>
    <message>
        <source>A tractor is a run of neighbouring pairs in one suit.</source>
        <translation>Sail bereko ondoz ondoko pareek traktorea osatzen dute.</translation>
    </message>
    <message>
        <source>An overruff beats a ruff with higher trumps.</source>
        <translation>Gain-mozketak triunfo altuagoekin gainditzen du mozketa bat.</translation>
    </message>
    <message>
        <source>Cards of rank {rank} outside the trump suit are equal.</source>
        <translation>Triunfo-sailetik kanpoko {rank:level} mailako kartak berdinak dira.</translation>
    </message>
    <message>
        <source>Every two is a trump as well.</source>
        <translation>Biko guztiak ere triunfoak dira.</translation>
    </message>
    <message>
        <source>If an attacker wins the last trick with a jack, the defenders fall back.</source>
        <translation>Erasotzaile batek azken eskualdia txanka batekin irabazten badu, defendatzaileak mailaz jaisten dira.</translation>
    </message>
    <message>
        <source>Levels that must be won as the defenders: {levels}.</source>
        <translation>Defendatzaile gisa irabazi beharreko mailak: {levels}.</translation>
    </message>
    <message>
        <source>Look at the cards of the talon that you know ({key}).</source>
        <translation>Ikusi ezagutzen dituzun hondoko kartak ({key}).</translation>
    </message>
    <message>
        <source>No suit is trumps yet. Show a card of rank {rank} to make its suit trumps.</source>
        <translation>Oraindik ez dago triunfo-sailik. Erakutsi {rank:level} mailako karta bat, haren saila triunfo izan dadin.</translation>
    </message>
    <message>
        <source>Nothing can change the result, so play the rest at once ({key}).</source>
        <translation>Ezerk ezin du emaitza aldatu; jokatu gainerakoa berehala ({key}).</translation>
    </message>
    <message>
        <source>Only the attackers&apos; points are counted: 5 for a five, and 10 for a ten or a king. With 80 they win the round, and each mark on the bar is worth a level.</source>
        <translation>Erasotzaileen puntuak bakarrik zenbatzen dira: bostekoak 5, eta hamarrekoak edo erregeak 10. 80 punturekin erronda irabazten dute, eta barrako marka bakoitzak maila bat balio du.</translation>
    </message>
    <message>
        <source>Penalties for failed throws are included: {points}.</source>
        <translation>Huts egindako jaurtiketen zigorrak barne daude: {points}.</translation>
    </message>
    <message>
        <source>Raise the cards that the coach would choose, and say why ({key}).</source>
        <translation>Ikusi entrenatzaileak zein karta aukeratuko lituzkeen, eta zergatik ({key}).</translation>
    </message>
    <message>
        <source>Read the rule</source>
        <translation>Irakurri araua</translation>
    </message>
    <message>
        <source>See the previous trick again, and why it was won ({key}).</source>
        <translation>Ikusi berriro aurreko eskualdia, eta zergatik irabazi zen ({key}).</translation>
    </message>
    <message>
        <source>Take back your last decision ({key}).</source>
        <translation>Desegin zure azken erabakia ({key}).</translation>
    </message>
    <message>
        <source>The cards that you have not seen, with a dot for each copy. Two dots may be a pair. Some may lie in the talon, unless you buried it.</source>
        <translation>Ikusi ez dituzun kartak, ale bakoitzeko biribil batekin. Bi biribil badaude, baliteke norbaitek parea izatea. Karta batzuk hondoan egon daitezke, zuk baztertu ez baduzu.</translation>
    </message>
    <message>
        <source>The computer takes your seat until you take over. Its plays do not count as yours ({key}).</source>
        <translation>Ordenagailuak zure ordez jokatzen du, zuk gelditu arte. Haren jokaldiak ez dira zure jokalditzat hartzen ({key}).</translation>
    </message>
    <message>
        <source>The eight buried cards. If the attackers win the last trick, they get the points among them at least twice over.</source>
        <translation>Baztertutako zortzi kartak. Erasotzaileek azken eskualdia irabazten badute, karta horietako puntuak biltzen dituzte, gutxienez bikoiztuta.</translation>
    </message>
    <message>
        <source>The eight buried cards. Whoever overcalls with a pair sets the trumps, takes these cards and buries any eight.</source>
        <translation>Baztertutako zortzi kartak. Deklarazioa parearekin gainditzen duenak triunfoa erabakitzen du, karta hauek hartzen ditu eta nahi dituen zortzi baztertzen ditu.</translation>
    </message>
    <message>
        <source>The fives, tens and kings that the attackers have won in tricks.</source>
        <translation>Erasotzaileek eskualdietan irabazi dituzten bostekoak, hamarrekoak eta erregeak.</translation>
    </message>
    <message>
        <source>The highest play of the lead&apos;s suit and shape wins, unless it is ruffed.</source>
        <translation>Irteeraren sail eta forma bereko jokaldirik altuenak irabazten du, inork mozten ez badu.</translation>
    </message>
    <message>
        <source>The points in this trick. They count only if the attackers win the trick.</source>
        <translation>Eskualdi honetako puntuak. Erasotzaileek eskualdia irabazten badute bakarrik zenbatzen dira.</translation>
    </message>
    <message>
        <source>The rules of this match: {rules}.</source>
        <translation>Partida honetako arauak: {rules}.</translation>
    </message>
    <message>
        <source>The starter takes the talon, buries and leads first.</source>
        <translation>Hasleak hondoa hartzen du, kartak baztertzen ditu eta lehena ateratzen da.</translation>
    </message>
    <message>
        <source>The starter&apos;s team defends. The other team attacks: it wins the round with 80 points.</source>
        <translation>Haslearen taldeak defendatzen du. Beste taldeak eraso egiten du: 80 punturekin irabazten du erronda.</translation>
    </message>
    <message>
        <source>The throw could be beaten, so only this part of it is led.</source>
        <translation>Jaurtiketa gaindi zitekeen; beraz, zati hau bakarrik ateratzen da.</translation>
    </message>
    <message>
        <source>This player was the last to take over the talon.</source>
        <translation>Jokalari hau izan da hondoa eskuratzen azkena.</translation>
    </message>
    <message>
        <source>Trumps beat every other suit. Here they are, from the highest down.</source>
        <translation>Triunfoek beste sail guztiak gainditzen dituzte. Hona hemen, altuenetik baxuenera.</translation>
    </message>
    <message>
        <source>Winning rounds takes a team up the levels. The first to go beyond Ace wins.</source>
        <translation>Errondak irabazita, taldea mailaz igotzen da. A maila lehenik gainditzen duenak irabazten du.</translation>
    </message>
    <message>
        <source>You declared by showing {cards}.</source>
        <translation>{cards:capital} erakutsita deklaratu duzu.</translation>
    </message>
    <message>
        <source>{name} declared by showing {cards}.</source>
        <translation>{name:erg} {cards} erakutsita deklaratu du.</translation>
    </message>
    <message>
        <source>{name} did not follow suit, and so has run out of: {suits}.</source>
        <translation>{name:erg} ez dio sailari jarraitu; beraz, hauek agortu zaizkio: {suits}.</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>karta bat</numerusform>
            <numerusform>%n karta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>pare bakarra</numerusform>
            <numerusform>%n pare</numerusform>
        </translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>Karta-kontagailua</translation>
    </message>
    <message>
        <source>While a round is played, the unseen cards show here.</source>
        <translation>Erronda jokatu bitartean, ikusi gabeko kartak hemen agertzen dira.</translation>
    </message>
</context>
<context>
    <name>Tricks</name>
    <message>
        <source>Taken back from a failed throw:</source>
        <translation>Jaurtiketatik itzulita:</translation>
    </message>
    <message>
        <source>The latest trick is at the top, and each starts with its lead.</source>
        <translation>Eskualdi berriena goian dago, eta bakoitza bere irteerarekin hasten da.</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>{number}. eskualdia</translation>
    </message>
    <message>
        <source>Tricks of this round</source>
        <translation>Erronda honetako eskualdiak</translation>
    </message>
    <message>
        <source>Winner: {name}</source>
        <translation>{name:erg} irabazi du</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Give me a clue</source>
        <translation>Eman pista bat</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Jarraitu</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Desegin</translation>
    </message>
    <message>
        <source>That looks like a big mistake.</source>
        <translation>Badirudi akats larria dela.</translation>
    </message>
    <message>
        <source>That looks like a mistake.</source>
        <translation>Badirudi akatsa dela.</translation>
    </message>
    <message>
        <source>Your cards are back. Choose again.</source>
        <translation>Kartak eskuan dituzu berriro. Aukeratu berriz.</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>Enter: {last}. Escape: {first}.</source>
        <translation>Sartu: {last}. Esc: {first}.</translation>
    </message>
    <message>
        <source>Press {key} to declare: {suit}.</source>
        <translation>Sakatu {key} deklaratzeko: {suit}.</translation>
    </message>
    <message>
        <source>Press {key} to take over the talon: {suit}.</source>
        <translation>Sakatu {key} hondoa eskuratzeko: {suit}.</translation>
    </message>
    <message>
        <source>Selected: {cards}.</source>
        <translation>Hautatuta: {cards}.</translation>
    </message>
    <message>
        <source>You hold: {cards}.</source>
        <translation>Zure kartak: {cards}.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>New to Tractor? Learn it in ten minutes</source>
        <translation>Hasiberria zara? Ikasi hamar minutuan</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Jokatu orain</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Irakurri arauak</translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation>Traktorea</translation>
    </message>
</context>
</TS>
