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
        <translation>Jokatu Traktorea (Sheng Ji) ordenagailuaren aurka.</translation>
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
        <translation>Triunforik gabe</translation>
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
        <source>{suit}, level {rank}</source>
        <translation>{suit}, {rank} maila</translation>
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
        <source>Drag to the middle</source>
        <translation>Arrastatu erdira</translation>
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
        <translation>Jokatu, baztertu, paso egin edo ez itxaron</translation>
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
        <translation>Ez itxaron</translation>
    </message>
</context>
<context>
    <name>Declare</name>
    <message>
        <source>Declare by showing: {cards}</source>
        <translation>Deklaratu hau erakutsiz: {cards}</translation>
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
        <source>Not allowed</source>
        <translation>Ez da zilegi</translation>
    </message>
    <message>
        <source>Opponents&apos; points</source>
        <translation>Aurkarien puntuak</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Balio du</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Eskura itzulita</translation>
    </message>
    <message numerus="yes">
        <source>Taken back, for %n point(s)</source>
        <translation>
            <numerusform>Eskura itzulita, puntu baten truke</numerusform>
            <numerusform>Eskura itzulita, %n punturen truke</numerusform>
        </translation>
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
    <message>
        <source>Not saving yet: another program is using the history. Play can go on.</source>
        <translation>Oraindik ez da gorde: beste programa bat historia erabiltzen ari da. Jokatzen jarrai dezakezu.</translation>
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
        <source>That match is no longer in the history.</source>
        <translation>Partida hori jada ez dago historian.</translation>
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
        <source>The file with your history was damaged. It has been set aside here: {path}</source>
        <translation>Zure historiaren fitxategia hondatuta zegoen. Hemen utzi da: {path}</translation>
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
        <source>The history belongs to a newer version of the game.</source>
        <translation>Historia jokoaren bertsio berriago batena da.</translation>
    </message>
    <message>
        <source>The history is damaged. Restart the game to restore a backup.</source>
        <translation>Historia hondatuta dago. Berrabiarazi jokoa babeskopia bat leheneratzeko.</translation>
    </message>
    <message>
        <source>The latest backup has been restored. Date of the backup: {date}</source>
        <translation>Azken babeskopia leheneratu da. Babeskopiaren data: {date}</translation>
    </message>
    <message>
        <source>There was no backup, so a new history has been started.</source>
        <translation>Ez zegoen babeskopiarik; beraz, historia berri bat hasi da.</translation>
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
        <source>Beginner</source>
        <translation>Hasiberria</translation>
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
        <source>Declarers</source>
        <translation>Deklaratzaileak</translation>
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
        <source>Modern</source>
        <translation>Modernoa</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Iparraldea</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Aurkariak</translation>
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
        <source>The stronger players are missing, because the game was installed without a C compiler. Club players take their seats.</source>
        <translation>Jokalari indartsuenak falta dira, jokoa C konpiladorerik gabe instalatu delako. Klubeko jokalariak eseriko dira haien lekuan.</translation>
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
        <source>{preset} (house rules)</source>
        <translation>{preset} (etxekoa)</translation>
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
        <source>trump</source>
        <comment>Read out after a card&apos;s name</comment>
        <translation>triunfoa</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Hint: pass.</source>
        <translation>Iradokizuna: egin paso.</translation>
    </message>
    <message numerus="yes">
        <source>Hint: the %n raised card(s).</source>
        <translation>
            <numerusform>Iradokizuna: altxatutako karta.</numerusform>
            <numerusform>Iradokizuna: altxatutako %n kartak.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {cards}.</source>
        <translation>Iradokizuna: {cards}.</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>House rules</source>
        <translation>Etxeko arauak</translation>
    </message>
    <message>
        <source>Level {rank}</source>
        <translation>{rank} maila</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Mailak</translation>
    </message>
    <message>
        <source>Start again from:</source>
        <translation>Hasi berriro hemendik:</translation>
    </message>
    <message>
        <source>Start higher for a shorter match.</source>
        <translation>Hasi gorago, partida laburragoa izan dadin.</translation>
    </message>
    <message>
        <source>The rules stay fixed for a whole match.</source>
        <translation>Arauak ez dira aldatzen partida osoan.</translation>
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
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;About Tractor</source>
        <translation>&amp;Traktoreari buruz</translation>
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
        <source>&amp;Import matches…</source>
        <translation>&amp;Inportatu partidak…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Hizkuntza</translation>
    </message>
    <message>
        <source>&amp;Last trick</source>
        <translation>&amp;Aurreko eskualdia</translation>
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
        <source>&amp;Replay the last round</source>
        <translation>&amp;Ikusi azken erronda berriro</translation>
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
        <source>Export &amp;all matches…</source>
        <translation>Esportatu partida &amp;guztiak…</translation>
    </message>
    <message>
        <source>T&amp;ricks of this round</source>
        <translation>Erronda honetako &amp;eskualdiak</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message numerus="yes">
        <source>It costs the other team %n point(s).</source>
        <translation>
            <numerusform>Puntu bat kostatu zaio beste taldeari.</numerusform>
            <numerusform>%n puntu kostatu zaizkio beste taldeari.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs your team %n point(s).</source>
        <translation>
            <numerusform>Puntu bat kostatu zaio zure taldeari.</numerusform>
            <numerusform>%n puntu kostatu zaizkio zure taldeari.</numerusform>
        </translation>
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
        <source>Ruff!</source>
        <translation>Moztuta!</translation>
    </message>
    <message>
        <source>The declarers won the last trick, so the talon is safe.</source>
        <translation>Deklaratzaileek irabazi dute azken eskualdia: hondoa salbu dago.</translation>
    </message>
    <message>
        <source>The opponents capture the talon: {buried} × {multiplier} = {points}.</source>
        <translation>Aurkariek hartu dute hondoa: {buried} × {multiplier} = {points}.</translation>
    </message>
    <message numerus="yes">
        <source>The throw can be beaten: %n card(s) go back to the hand.</source>
        <translation>
            <numerusform>Jaurtiketa gaindi daiteke: karta bat eskura itzuli da.</numerusform>
            <numerusform>Jaurtiketa gaindi daiteke: %n karta eskura itzuli dira.</numerusform>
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
        <source>Trump: {trump}. You take the talon.</source>
        <translation>Triunfoa: {trump}. Zuk hartu duzu hondoa.</translation>
    </message>
    <message>
        <source>Trump: {trump}. {name} takes the talon.</source>
        <translation>Triunfoa: {trump}. {name} jokalariak hartu du hondoa.</translation>
    </message>
    <message>
        <source>You declare: {suit}.</source>
        <translation>Zuk deklaratu duzu: {suit}.</translation>
    </message>
    <message>
        <source>You have buried eight cards.</source>
        <translation>Zortzi karta baztertu dituzu.</translation>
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
        <translation>{name} jokalariak deklaratu du: {suit}.</translation>
    </message>
    <message>
        <source>{name} has buried eight cards.</source>
        <translation>{name} jokalariak zortzi karta baztertu ditu.</translation>
    </message>
    <message>
        <source>{name} plays: {cards}.</source>
        <translation>{name} jokalariak hau jokatu du: {cards}.</translation>
    </message>
    <message>
        <source>{name} tries a throw.</source>
        <translation>{name} jaurtiketa bat egiten saiatu da.</translation>
    </message>
    <message numerus="yes">
        <source>{name} wins the trick, with %n point(s).</source>
        <translation>
            <numerusform>Eskualdiaren irabazlea: {name}, puntu batekin.</numerusform>
            <numerusform>Eskualdiaren irabazlea: {name}, %n punturekin.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the trick.</source>
        <translation>Eskualdiaren irabazlea: {name}.</translation>
    </message>
</context>
<context>
    <name>NewMatch</name>
    <message>
        <source>&amp;House rules…</source>
        <translation>&amp;Etxeko arauak…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Arauak</translation>
    </message>
    <message>
        <source>Any pairs may follow a tractor, and a failed throw costs points.</source>
        <translation>Traktore bati edozein parerekin jarrai dakioke, eta huts egindako jaurtiketak puntu-zigorra du.</translation>
    </message>
    <message>
        <source>As most people play online: a tractor calls for a tractor, and Ace must be defended.</source>
        <translation>Sarean gehien jokatzen den bezala: traktoreak traktorea eskatzen du, eta A maila defendatu egin behar da.</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Partida berria</translation>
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
</context>
<context>
    <name>Numbers</name>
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
        <source>A team cannot jump over such a level, and leaves it only by winning there as declarers.</source>
        <translation>Halako maila bat ezin da saltatu, eta bertan deklaratzaile gisa irabazita baino ez da gainditzen.</translation>
    </message>
    <message>
        <source>After a failed throw</source>
        <translation>Jaurtiketa batek huts egin ondoren</translation>
    </message>
    <message>
        <source>Any level can be jumped over.</source>
        <translation>Edozein maila salta daiteke.</translation>
    </message>
    <message>
        <source>Any pairs of the suit will do.</source>
        <translation>Sail horretako edozein parek balio du.</translation>
    </message>
    <message>
        <source>Both teams start at level {rank}.</source>
        <translation>Bi taldeak {rank} mailan hasten dira.</translation>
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
        <source>Following a tractor</source>
        <translation>Traktore bati jarraitzea</translation>
    </message>
    <message>
        <source>It costs no points.</source>
        <translation>Ez du puntu-zigorrik.</translation>
    </message>
    <message>
        <source>It doubles with each card in the last lead&apos;s longest component.</source>
        <translation>Bikoiztu egiten da azken irteerako osagai luzeenaren karta bakoitzeko.</translation>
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
        <source>Levels that must be defended</source>
        <translation>Defendatu beharreko mailak</translation>
    </message>
    <message>
        <source>Nobody has to beat the forced lead.</source>
        <translation>Inork ez du irteera behartua gainditu beharrik.</translation>
    </message>
    <message>
        <source>Overcalling yourself</source>
        <translation>Norberaren deklarazioa gainditzea</translation>
    </message>
    <message>
        <source>Starting level</source>
        <translation>Hasierako maila</translation>
    </message>
    <message>
        <source>The cost of a failed throw</source>
        <translation>Huts egindako jaurtiketaren zigorra</translation>
    </message>
    <message>
        <source>The first player who can beat the forced lead in its suit must do so.</source>
        <translation>Irteera behartua sail berean gaindi dezakeen lehen jokalariak gainditu egin behar du.</translation>
    </message>
    <message>
        <source>The red jokers overcall the black ones.</source>
        <translation>Komodin gorriek beltzak gainditzen dituzte.</translation>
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
        <source>The talon&apos;s multiplier</source>
        <translation>Hondoaren biderkatzailea</translation>
    </message>
    <message>
        <source>The trump rank when there is no trump suit</source>
        <translation>Triunfo-maila, triunfo-sailik ez dagoenean</translation>
    </message>
    <message>
        <source>These must be won as declarers: {ranks}.</source>
        <translation>Hauek deklaratzaile gisa irabazi behar dira: {ranks}.</translation>
    </message>
    <message>
        <source>They gain one more level, so 80 points already earn one.</source>
        <translation>Maila bat gehiago igotzen dira; beraz, 80 punturekin ere bat igotzen dira.</translation>
    </message>
    <message>
        <source>They take over at 80 points, and go up a level at 120.</source>
        <translation>80 punturekin deklaratzaile bihurtzen dira, eta 120rekin maila bat igotzen dira.</translation>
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
        <source>Two ruffs of one throw</source>
        <translation>Jaurtiketa beraren bi mozketa</translation>
    </message>
    <message>
        <source>When the opponents win</source>
        <translation>Aurkariek irabazten dutenean</translation>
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
        <translation>Traktorea zor duzu soilik irteera osoa traktore bat bada eta zurea hura bezain luzea bada.</translation>
    </message>
    <message>
        <source>{preset} differs: {rule}</source>
        <translation>{preset} bestelakoa da: {rule}</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>Paused</source>
        <translation>Pausatuta</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Berrekin</translation>
    </message>
</context>
<context>
    <name>Peek</name>
    <message>
        <source>These cards were turned up. Click or press Esc to go on.</source>
        <translation>Iraulitako kartak. Jarraitzeko: klik edo Esc.</translation>
    </message>
    <message>
        <source>This was the previous trick. Click or press Esc to go on.</source>
        <translation>Aurreko eskualdia. Jarraitzeko: klik edo Esc.</translation>
    </message>
    <message>
        <source>You buried these cards. Click or press Esc to go on.</source>
        <translation>Baztertutako kartak. Jarraitzeko: klik edo Esc.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Bury ({chosen} of {needed})</source>
        <translation>Baztertu ({chosen}/{needed})</translation>
    </message>
    <message>
        <source>Choose eight cards to bury. The talon&apos;s are marked with a plus.</source>
        <translation>Aukeratu baztertzeko zortzi karta. Hondokoek plus ikurra dute.</translation>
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
            <numerusform>Jarraitu sailari {size} kartarekin, pare bat barne.</numerusform>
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
        <translation>Jokatu hirusta-pare bat.</translation>
    </message>
    <message>
        <source>Follow with a pair of diamonds.</source>
        <translation>Jokatu diamante-pare bat.</translation>
    </message>
    <message>
        <source>Follow with a pair of hearts.</source>
        <translation>Jokatu bihotz-pare bat.</translation>
    </message>
    <message>
        <source>Follow with a pair of spades.</source>
        <translation>Jokatu pika-pare bat.</translation>
    </message>
    <message>
        <source>Follow with a pair of trumps.</source>
        <translation>Jokatu triunfo-pare bat.</translation>
    </message>
    <message numerus="yes">
        <source>If this throw can be beaten, it costs up to %n point(s).</source>
        <translation>
            <numerusform>Huts eginez gero, puntu bateko zigorra.</numerusform>
            <numerusform>Huts eginez gero, %n puntu arteko zigorra.</numerusform>
        </translation>
    </message>
    <message>
        <source>If this throw can be beaten, you must lead a beatable part.</source>
        <translation>Jaurtiketa gaindi badaiteke, zati gaindigarri bat atera beharko duzu.</translation>
    </message>
    <message>
        <source>Last call: declare with a lit button, or pass.</source>
        <translation>Azken aukera: deklaratu botoi piztu batekin, edo egin paso.</translation>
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
        <source>The throw failed, and you must beat its lead.</source>
        <translation>Jaurtiketak huts egin du, eta irteera gainditu behar duzu.</translation>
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
        <translation>Deklaratzeko, {rank} balioko karta bat behar duzu.</translation>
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
        <source>{chosen} of {needed} chosen, with %n point(s) at risk.</source>
        <translation>
            <numerusform>{chosen}/{needed} aukeratuta; puntu bat arriskuan.</numerusform>
            <numerusform>{chosen}/{needed} aukeratuta; %n puntu arriskuan.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is burying eight cards.</source>
        <translation>{name} zortzi karta baztertzen ari da.</translation>
    </message>
    <message>
        <source>{name} is to play.</source>
        <translation>Txanda: {name}.</translation>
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
            <numerusform>Partida bat gorde da, bestela joan zen kopia baten ondoan.</numerusform>
            <numerusform>%n partida gorde dira, bestela joan ziren kopien ondoan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) could not be imported.</source>
        <translation>
            <numerusform>Ezin izan da beste fitxategi bat inportatu.</numerusform>
            <numerusform>Ezin izan dira beste %n fitxategi inportatu.</numerusform>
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
        <source>Someone else&apos;s</source>
        <translation>Besterenak</translation>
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
        <translation>Deklaratzeko, triunfo-mailako karta bat, halako pare bat edo komodin-pare bat behar da.</translation>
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
        <translation>{rank} balioko karta guztiak triunfoak dira.</translation>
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
        <source>You hold a pair of clubs and must play it.</source>
        <translation>Hirusta-pare bat duzu, eta jokatu egin behar duzu.</translation>
    </message>
    <message>
        <source>You hold a pair of diamonds and must play it.</source>
        <translation>Diamante-pare bat duzu, eta jokatu egin behar duzu.</translation>
    </message>
    <message>
        <source>You hold a pair of hearts and must play it.</source>
        <translation>Bihotz-pare bat duzu, eta jokatu egin behar duzu.</translation>
    </message>
    <message>
        <source>You hold a pair of spades and must play it.</source>
        <translation>Pika-pare bat duzu, eta jokatu egin behar duzu.</translation>
    </message>
    <message>
        <source>You hold a pair of trumps and must play it.</source>
        <translation>Triunfo-pare bat duzu, eta jokatu egin behar duzu.</translation>
    </message>
    <message numerus="yes">
        <source>You hold a tractor of %n pair(s) in the suit led and must play it.</source>
        <translation>
            <numerusform>Pare bateko traktorea duzu irteerako sailean, eta jokatu egin behar duzu.</numerusform>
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
        <translation>Abiarazi</translation>
    </message>
    <message>
        <source>Show &amp;all hands</source>
        <translation>Erakutsi esku &amp;guztiak</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Gelditu</translation>
    </message>
    <message>
        <source>The record has no round to replay.</source>
        <translation>Erregistroak ez du errondarik berriro ikusteko.</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>1. Everyone draws 25 cards, and may declare a trump suit on the way.</source>
        <translation>1. Bakoitzak 25 karta hartzen ditu, eta bitartean triunfo-saila deklara dezake.</translation>
    </message>
    <message>
        <source>2. The starter, one of the declarers, takes the 8 cards left over and buries 8.</source>
        <translation>2. Hasleak, deklaratzaileetako batek, geratu diren 8 kartak hartu eta 8 baztertzen ditu.</translation>
    </message>
    <message>
        <source>3. Tricks are played until the hands are empty.</source>
        <translation>3. Eskualdiak jokatzen dira, eskuak hustu arte.</translation>
    </message>
    <message>
        <source>4. The opponents&apos; points decide who goes up, and who starts next.</source>
        <translation>4. Aurkarien puntuek erabakitzen dute nor igoko den eta nor izango den hurrengo haslea.</translation>
    </message>
    <message>
        <source>A buried talon, and what it gives the opponents after different last leads.</source>
        <translation>Baztertutako hondo bat, eta aurkariei ematen diena azken irteeraren arabera.</translation>
    </message>
    <message>
        <source>A declarer&apos;s penalty is added to the opponents&apos; points, and an opponent&apos;s is taken from them, even below zero. It is never multiplied.</source>
        <translation>Deklaratzaile baten zigorra aurkarien puntuei gehitzen zaie, eta aurkari batena, kendu, baita zerotik behera ere. Zigorra ez da inoiz biderkatzen.</translation>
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
        <source>A total below zero counts as zero. The table goes on, with one more level for every further 40 points.</source>
        <translation>Zerotik beherako emaitza zerotzat hartzen da. Taulak aurrera jarraitzen du: maila bat gehiago 40 puntu bakoitzeko.</translation>
    </message>
    <message>
        <source>A tractor is led, and you hold three pairs.</source>
        <translation>Traktore bat atera da, eta hiru pare dituzu.</translation>
    </message>
    <message>
        <source>All the trumps at level 7 with no trump suit.</source>
        <translation>Triunfo guztiak 7 mailan, triunfo-sailik gabe.</translation>
    </message>
    <message>
        <source>An equal ace and a lone king beat nothing here.</source>
        <translation>Bateko berdinak eta errege bakartiak ez dute ezer gainditzen hemen.</translation>
    </message>
    <message>
        <source>At any moment until the starter takes the talon, you may declare by showing one card of the trump rank or an identical pair of them, which makes their suit trumps. An identical pair of jokers declares that there is no trump suit. The cards stay in your hand.</source>
        <translation>Hasleak hondoa hartu arte, edozein unetan deklara dezakezu, triunfo-mailako karta bat edo halako bi karta berdin erakutsiz; haien saila triunfo bihurtzen da. Bi komodin berdinek triunfo-sailik ez dagoela deklaratzen dute. Kartak zure eskuan geratzen dira.</translation>
    </message>
    <message>
        <source>Buried points are safe only if the declarers win the last trick. If the opponents win it, those points are multiplied and added to their total.</source>
        <translation>Baztertutako puntuak salbu egoteko, deklaratzaileek irabazi behar dute azken eskualdia. Aurkariek irabazten badute, puntu horiek biderkatu eta haien puntuei gehitzen zaizkie.</translation>
    </message>
    <message>
        <source>Classic and modern</source>
        <translation>Klasikoa eta modernoa</translation>
    </message>
    <message>
        <source>Classic is this game&apos;s default. Modern is how most people play online. Either can be the starting point for house rules, which are chosen with a new match and last until its end.</source>
        <translation>Klasikoa da joko honen arau-multzo lehenetsia. Modernoa, berriz, sarean gehien jokatzen dena. Bietako edozein izan daiteke etxeko arauen abiapuntua; partida berria hastean aukeratzen dira, eta amaierara arte irauten dute.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Aurkibidea</translation>
    </message>
    <message>
        <source>Dealing and declaring</source>
        <translation>Banatu eta deklaratu</translation>
    </message>
    <message>
        <source>Declarations at level 7, from weakest to strongest.</source>
        <translation>Deklarazioak 7 mailan, ahulenetik indartsuenera.</translation>
    </message>
    <message>
        <source>Each team has a level, which climbs from 2 to A as it wins rounds. The first team to go beyond A wins the match.</source>
        <translation>Talde bakoitzak bere maila du, eta errondak irabazi ahala igotzen da, 2 mailatik A mailara. A maila gainditzen duen lehen taldeak irabazten du partida.</translation>
    </message>
    <message>
        <source>Equal pairs are not neighbours, and the ace does not join the two. Any other lead in one suit is a throw, which has its own section.</source>
        <translation>Balio bereko pareak ez dira ondoz ondokoak, eta batekoa ez da bikoarekin lotzen. Sail bereko beste edozein irteera jaurtiketa da, eta bere atala du.</translation>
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
        <translation>Sailari jarraitu</translation>
    </message>
    <message>
        <source>From 80 to 115 points the teams change roles and nobody goes up.</source>
        <translation>80 eta 115 puntu artean, taldeek rolak trukatzen dituzte, eta inor ez da igotzen.</translation>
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
        <source>In each round one team, the declarers, defends. The other team, the opponents, tries to capture 80 of the 200 points in the cards. Whoever succeeds wins the round.</source>
        <translation>Erronda bakoitzean, talde batek defendatu egiten du: deklaratzaileak dira. Beste taldekoak, aurkariak, kartetako 200 puntuetatik 80 biltzen saiatzen dira. Helburua betetzen duenak irabazten du erronda.</translation>
    </message>
    <message>
        <source>It describes the rules in force, and in every example sevens and clubs are trumps unless it says otherwise. A shaded box holds a rule that can be changed for a new match.</source>
        <translation>Indarrean dauden arauak azaltzen ditu. Adibide guztietan zazpikoak eta hirustak dira triunfo, besterik esan ezean. Koadro ilunduetan, partida berri baterako alda daitezkeen arauak daude.</translation>
    </message>
    <message>
        <source>It takes a pair of trumps to ruff a pair.</source>
        <translation>Pare bat mozteko, triunfo-pare bat behar da.</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>Irteera</translation>
    </message>
    <message>
        <source>One ruff has the higher pair, the other the higher tractor.</source>
        <translation>Mozketa batek pare altuagoa du; besteak, traktore altuagoa.</translation>
    </message>
    <message>
        <source>Only a ruff beats a throw that stands, and it must match every component. Ruffs are compared by their pairs, or by their highest card if no pair was led.</source>
        <translation>Balio duen jaurtiketa bat mozketa batek baino ezin du gainditu, eta osagai guztiak parekatu behar ditu. Mozketak pareen arabera alderatzen dira, edo kartarik altuenaren arabera, parerik atera ez bada.</translation>
    </message>
    <message>
        <source>Only kings, tens and fives carry points.</source>
        <translation>Erregeek, hamarrekoek eta bostekoek baino ez dute punturik.</translation>
    </message>
    <message>
        <source>Only the opponents collect points: those in the tricks they win, the multiplied talon if they win the last trick, and any penalties for failed throws. The winners of the round are the next declarers.</source>
        <translation>Aurkariek baino ez dituzte puntuak biltzen: irabazten dituzten eskualdietakoak, hondo biderkatua (azken eskualdia irabazten badute) eta huts egindako jaurtiketen zigorrak. Errondaren irabazleak dira hurrengo deklaratzaileak.</translation>
    </message>
    <message>
        <source>Play as many cards as were led, and as many of them as you can in the suit led. If that suit runs out, make up the number with any cards. You are never obliged to ruff.</source>
        <translation>Jokatu irteeran adina karta, eta horietatik ahalik eta gehien irteerako sailekoak. Sail hori agortzen bazaizu, osatu kopurua edozein kartarekin. Inoiz ez zaude moztera behartuta.</translation>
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
        <source>The 8 cards that nobody draws are the talon. The starter takes them, then buries any 8 cards face down. Burying a whole suit lets you ruff it from the first trick.</source>
        <translation>Inork hartzen ez dituen 8 kartak dira hondoa. Hasleak hartu egiten ditu, eta gero nahi dituen 8 karta baztertzen ditu, ahuspez. Sail oso bat baztertuz gero, lehen eskualditik moztu ahal izango duzu.</translation>
    </message>
    <message>
        <source>The declarers&apos; level is the trump rank of the round. The players draw one card at a time, the starter first, until each holds 25.</source>
        <translation>Deklaratzaileen maila da errondako triunfo-maila. Jokalariek banan-banan hartzen dituzte kartak, haslea lehenengo dela, bakoitzak 25 izan arte.</translation>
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
        <source>The other suits are side suits, and run from the ace down to the two.</source>
        <translation>Gainerakoak sail arruntak dira, eta batekotik bikora doaz, goitik behera.</translation>
    </message>
    <message>
        <source>The pairs inside a throw must be matched in the same way.</source>
        <translation>Jaurtiketa bateko pareei ere berdin erantzun behar zaie.</translation>
    </message>
    <message>
        <source>The starter leads to the first trick, and the winner of each trick leads to the next. A lead is all of one suit, or all trumps.</source>
        <translation>Haslea ateratzen da lehen eskualdian, eta eskualdi bakoitzaren irabazlea, hurrengoan. Irteerako kartak sail berekoak dira, edo denak triunfoak.</translation>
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
        <translation>Irteera parekatzeko, traktore bat traktore laburragotan, paretan edo karta bakarretan zati daiteke, eta pare bat, karta bakarretan. Jokaldiaren zatiketarik onena hartzen da kontuan.</translation>
    </message>
    <message>
        <source>Tractor is a trick-taking game for two teams of two, played with two decks and their four jokers. Your partner sits opposite you, and the turn passes to the right.</source>
        <translation>Traktorea eskualdika jokatzen den karta-joko bat da, bi bikoterentzat, bi karta-sortarekin eta haien lau komodinekin. Bikotekidea aurrez aurre duzu, eta txanda eskuinerantz doa.</translation>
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
        <translation>Bi karta altuk ez dute pare bat gainditzen.</translation>
    </message>
    <message>
        <source>When a throw fails</source>
        <translation>Jaurtiketak huts egiten duenean</translation>
    </message>
    <message>
        <source>Where they differ</source>
        <translation>Zertan bereizten diren</translation>
    </message>
    <message>
        <source>Winning a trick</source>
        <translation>Eskualdia irabazi</translation>
    </message>
    <message>
        <source>Winning the match</source>
        <translation>Partida irabaztea</translation>
    </message>
    <message>
        <source>With no trump suit</source>
        <translation>Triunfo-sailik gabe</translation>
    </message>
    <message>
        <source>You may always turn your standing single card into its pair. Once overcalled, you may come back with anything stronger.</source>
        <translation>Indarrean duzun karta bakarra pare bihur dezakezu beti. Zure deklarazioa gainditu badute, indartsuagoa den edozeinekin erantzun dezakezu.</translation>
    </message>
    <message>
        <source>You may lead a single card, a pair of identical cards, or a tractor: two or more pairs that are neighbours in their suit&apos;s order.</source>
        <translation>Karta bakarra, bi karta berdineko parea edo traktorea atera ditzakezu. Traktorea bi pare edo gehiago dira, beren sailaren ordenan ondoz ondokoak.</translation>
    </message>
    <message>
        <source>Your last spade must go.</source>
        <translation>Azken pika eman behar duzu.</translation>
    </message>
    <message>
        <source>Your partner&apos;s hand counts too. A tractor inside a throw is one component.</source>
        <translation>Bikotekidearen eskua ere kontuan hartzen da. Jaurtiketa bateko traktorea osagai bakarra da.</translation>
    </message>
</context>
<context>
    <name>Score</name>
    <message>
        <source>Opponents&apos; points</source>
        <translation>Aurkarien puntuak</translation>
    </message>
    <message>
        <source>Our level</source>
        <translation>Gure maila</translation>
    </message>
    <message>
        <source>Our points</source>
        <translation>Gure puntuak</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>{number}. erronda</translation>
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
        <source>Their level</source>
        <translation>Haien maila</translation>
    </message>
    <message>
        <source>Their points</source>
        <translation>Haien puntuak</translation>
    </message>
    <message>
        <source>Trump</source>
        <translation>Triunfoa</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Zure taldea</translation>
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
        <source>All time</source>
        <translation>Hasieratik</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>Zailtasun oro</translation>
    </message>
    <message>
        <source>Any rules</source>
        <translation>Arau guztiak</translation>
    </message>
    <message>
        <source>As declarers</source>
        <translation>Deklaratzaile gisa</translation>
    </message>
    <message>
        <source>As opponents</source>
        <translation>Aurkari gisa</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Laguntzarekin</translation>
    </message>
    <message>
        <source>Autoplayed</source>
        <translation>Automatikoak</translation>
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
        <source>Back to the table</source>
        <translation>Itzuli mahaira</translation>
    </message>
    <message>
        <source>Best: {streak}</source>
        <translation>Onena: {streak}</translation>
    </message>
    <message>
        <source>Click or press Enter to replay the round</source>
        <translation>Egin klik edo sakatu Sartu erronda berriro ikusteko</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Uneko bolada</translation>
    </message>
    <message>
        <source>Declarers of the round</source>
        <translation>Errondako deklaratzaileak</translation>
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
        <translation>Jokatzen duzun partida oro gorde eta grafikoetan erakusten da hemen.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esportatu…</translation>
    </message>
    <message>
        <source>Finish a round and your results start here: how often you win, in which role, and whether you are getting better.</source>
        <translation>Amaitu erronda bat, eta hemen izango dituzu zure emaitzak: zenbatetan irabazten duzun, zer roletan, eta hobera egiten ari zaren.</translation>
    </message>
    <message>
        <source>Finish a round to see both teams climb from 2 to A.</source>
        <translation>Amaitu erronda bat, bi taldeak 2 mailatik A mailara nola igotzen diren ikusteko.</translation>
    </message>
    <message>
        <source>I played this match</source>
        <translation>Nik jokatu nuen partida hau</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Inportatuak</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Inportatu…</translation>
    </message>
    <message>
        <source>Include imported rounds that you did not play</source>
        <translation>Sartu zuk jokatu ez dituzun erronda inportatuak</translation>
    </message>
    <message>
        <source>Include rounds in which the computer took every seat</source>
        <translation>Sartu ordenagailuak eserleku guztietan jokatutako errondak</translation>
    </message>
    <message>
        <source>Include rounds played with an undo or a hint</source>
        <translation>Sartu desegitea edo iradokizuna erabiliz jokatutako errondak</translation>
    </message>
    <message>
        <source>Include:</source>
        <translation>Gehitu:</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>Azken urtea</translation>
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
        <source>Latest streaks</source>
        <translation>Azken boladak</translation>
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
        <translation>Mailak errondako</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Galduta</translation>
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
        <source>Opponents win from 80</source>
        <translation>Aurkarien muga: 80</translation>
    </message>
    <message>
        <source>Opponents&apos; points: {points}</source>
        <translation>Aurkarien puntuak: {points}</translation>
    </message>
    <message>
        <source>Our level: {level}</source>
        <translation>Gure maila: {level}</translation>
    </message>
    <message>
        <source>Our tricks, as opponents</source>
        <translation>Gure eskualdiak, aurkari gisa</translation>
    </message>
    <message>
        <source>Ours, as opponents</source>
        <translation>Gureak, aurkari gisa</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Bilakaera</translation>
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
        <translation>Epea</translation>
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
        <translation>Puntuak errondako</translation>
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
        <source>Round {number}: lost as declarers</source>
        <translation>{number}. erronda: galduta, deklaratzaile gisa</translation>
    </message>
    <message>
        <source>Round {number}: lost as opponents</source>
        <translation>{number}. erronda: galduta, aurkari gisa</translation>
    </message>
    <message>
        <source>Round {number}: won as declarers</source>
        <translation>{number}. erronda: irabazita, deklaratzaile gisa</translation>
    </message>
    <message>
        <source>Round {number}: won as opponents</source>
        <translation>{number}. erronda: irabazita, aurkari gisa</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Errondak</translation>
    </message>
    <message>
        <source>Rounds lost in a row</source>
        <translation>Jarraian galdutako errondak</translation>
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
        <source>Rounds won in a row</source>
        <translation>Jarraian irabazitako errondak</translation>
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
        <source>Save rounds as CSV</source>
        <translation>Gorde errondak CSV gisa</translation>
    </message>
    <message>
        <source>Save rounds as CSV…</source>
        <translation>Gorde errondak CSV gisa…</translation>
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
        <source>Someone else&apos;s</source>
        <translation>Besterenak</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Kalkulu-orriak</translation>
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
        <source>The history was not changed</source>
        <translation>Historia ez da aldatu</translation>
    </message>
    <message>
        <source>Their level: {level}</source>
        <translation>Haien maila: {level}</translation>
    </message>
    <message>
        <source>Their tricks, when we declared</source>
        <translation>Haien eskualdiak, gu deklaratzaile</translation>
    </message>
    <message>
        <source>Theirs, when we declared</source>
        <translation>Haienak, gu deklaratzaile</translation>
    </message>
    <message>
        <source>These filters leave out all of your stored rounds.</source>
        <translation>Iragazki hauek kanpoan uzten dituzte gordetako erronda guztiak.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Guztira</translation>
    </message>
    <message>
        <source>Tricks {tricks}, talon {talon}, penalties {penalties}</source>
        <translation>Eskualdiak: {tricks}; hondoa: {talon}; zigorrak: {penalties}</translation>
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
        <translation>Irabazi</translation>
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
    <name>Summary</name>
    <message>
        <source>Continue</source>
        <translation>Jarraitu</translation>
    </message>
    <message>
        <source>Level {level} must be defended before going higher.</source>
        <translation>{level} maila defendatu egin behar da gorago igo aurretik.</translation>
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
        <source>Our points, as the opponents</source>
        <translation>Gure puntuak, aurkari gisa</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Zigorrak</translation>
    </message>
    <message>
        <source>Replay the round</source>
        <translation>Ikusi erronda berriro</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatistikak</translation>
    </message>
    <message>
        <source>Talon (not captured)</source>
        <translation>Hondoa (hartu gabe)</translation>
    </message>
    <message>
        <source>Talon ({buried} × {multiplier})</source>
        <translation>Hondoa ({buried} × {multiplier})</translation>
    </message>
    <message numerus="yes">
        <source>The declarers hold, and go up %n level(s).</source>
        <translation>
            <numerusform>Deklaratzaileek eutsi diote, eta maila bat igo dira.</numerusform>
            <numerusform>Deklaratzaileek eutsi diote, eta %n maila igo dira.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The opponents become the declarers, and go up %n level(s).</source>
        <translation>
            <numerusform>Aurkariak deklaratzaile bihurtu dira, eta maila bat igo dira.</numerusform>
            <numerusform>Aurkariak deklaratzaile bihurtu dira, eta %n maila igo dira.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opponents become the declarers. Nobody goes up.</source>
        <translation>Aurkariak deklaratzaile bihurtu dira. Inor ez da igo.</translation>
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
        <source>Their points, as the opponents</source>
        <translation>Haien puntuak, aurkari gisa</translation>
    </message>
    <message>
        <source>They have gone beyond Ace.</source>
        <translation>Haiek A maila gainditu dute.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Guztira</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Eskualdiak</translation>
    </message>
    <message>
        <source>You and your partner have gone beyond Ace.</source>
        <translation>Zuk eta zure bikotekideak A maila gainditu duzue.</translation>
    </message>
    <message>
        <source>You start the next round, at level {level}.</source>
        <translation>Zu izango zara hurrengo haslea, {level} mailan.</translation>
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
        <translation>{name} izango da hurrengo haslea, {level} mailan.</translation>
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
        <source>Card table</source>
        <translation>Karta-mahaia</translation>
    </message>
    <message>
        <source>Declared:</source>
        <comment>Followed by the emblems of the cards shown</comment>
        <translation>Deklaratua:</translation>
    </message>
    <message>
        <source>Drop cards on the talon</source>
        <translation>Jaregin kartak hondoan</translation>
    </message>
    <message>
        <source>Failed throw</source>
        <translation>Huts egindako jaurtiketa</translation>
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
        <source>Open this rule in the rule book</source>
        <translation>Ireki arau hau arau-liburuan</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Kidea</translation>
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
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Out of:</source>
        <comment>Followed by the emblems of suits</comment>
        <translation>Agortuta:</translation>
    </message>
    <message>
        <source>Points still out: {points}</source>
        <translation>Puntuak kanpoan: {points}</translation>
    </message>
    <message>
        <source>Trumps still out: {trumps}</source>
        <translation>Triunfoak kanpoan: {trumps}</translation>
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
        <translation>Irabazlea: {name}</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Play now</source>
        <translation>Jokatu orain</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Irakurri arauak</translation>
    </message>
    <message>
        <source>Set up a match…</source>
        <translation>Prestatu partida…</translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation>Traktorea</translation>
    </message>
    <message>
        <source>You and your partner climb from level 2 to beyond Ace, against two computer players.</source>
        <translation>Zuk eta zure bikotekideak 2 mailatik abiatu eta A maila gainditu behar duzue, ordenagailuko bi jokalariren aurka.</translation>
    </message>
</context>
</TS>
