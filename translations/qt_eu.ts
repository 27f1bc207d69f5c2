<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="eu" sourcelanguage="en">
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <translation>Honi buruz: %1</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Ezkutatu %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>Ezkutatu besteak</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <translation>Ezarpenak…</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation>Itxi %1</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Zerbitzuak</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Erakutsi guztiak</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Alias</source>
        <translation>Ezizena</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Unitatea</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fitxategia</translation>
    </message>
    <message>
        <source>File Folder</source>
        <translation>Fitxategi-karpeta</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Karpeta</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Lasterbidea</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Ezezaguna</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>&amp;Hautatu dena</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>&amp;Igo</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>&amp;Jaitsi</translation>
    </message>
</context>
<context>
    <name>QAccessibleActionInterface</name>
    <message>
        <source>Decrease</source>
        <translation>Txikitu</translation>
    </message>
    <message>
        <source>Decrease the value</source>
        <translation>Balioa txikitzen du</translation>
    </message>
    <message>
        <source>Increase</source>
        <translation>Handitu</translation>
    </message>
    <message>
        <source>Increase the value</source>
        <translation>Balioa handitzen du</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Sakatu</translation>
    </message>
    <message>
        <source>Set Focus</source>
        <translation>Jarri fokua</translation>
    </message>
    <message>
        <source>Sets the focus</source>
        <translation>Fokua jartzen du</translation>
    </message>
    <message>
        <source>Show Menu</source>
        <translation>Erakutsi menua</translation>
    </message>
    <message>
        <source>Shows the menu</source>
        <translation>Menua erakusten du</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>Txandakatu</translation>
    </message>
    <message>
        <source>Toggles the state</source>
        <translation>Egoera txandakatzen du</translation>
    </message>
    <message>
        <source>Triggers the action</source>
        <translation>Ekintza abiarazten du</translation>
    </message>
</context>
<context>
    <name>QCocoaTheme</name>
    <message>
        <source>Don't Save</source>
        <translation>Ez gorde</translation>
    </message>
</context>
<context>
    <name>QComboBox</name>
    <message>
        <source>Open the combo box selection popup</source>
        <translation>Ireki aukeren zerrenda</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>What's This?</source>
        <translation>Zer da hau?</translation>
    </message>
</context>
<context>
    <name>QDialogButtonBox</name>
    <message>
        <source>OK</source>
        <translation>Ados</translation>
    </message>
</context>
<context>
    <name>QDockWidget</name>
    <message>
        <source>Close</source>
        <translation>Itxi</translation>
    </message>
    <message>
        <source>Closes the dock widget</source>
        <translation>Panela ixten du</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Askatu</translation>
    </message>
    <message>
        <source>Undocks and re-attaches the dock widget</source>
        <translation>Panela askatzen eta berriro lotzen du</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Ez da karpeta aurkitu.
Egiaztatu karpetaren izena zuzena dela.</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Ez da fitxategia aurkitu.
Egiaztatu fitxategiaren izena zuzena dela.</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 badago lehendik.
Ordeztu nahi duzu?</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Aukeratu</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Ezabatu</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Bilatu hemen:</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>&amp;Karpeta berria</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ireki</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Aldatu izena</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Gorde</translation>
    </message>
    <message>
        <source>'%1' is write protected.
Do you want to delete it anyway?</source>
        <translation>«%1» idazketaren aurka babestuta dago.
Hala ere ezabatu nahi duzu?</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Fitxategi guztiak (*)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Fitxategi guztiak (*)</translation>
    </message>
    <message>
        <source>Are you sure you want to delete '%1'?</source>
        <translation>Ziur zaude «%1» ezabatu nahi duzula?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atzera</translation>
    </message>
    <message>
        <source>Change to detail view mode</source>
        <translation>Aldatu ikuspegi xehera</translation>
    </message>
    <message>
        <source>Change to list view mode</source>
        <translation>Aldatu zerrenda-ikuspegira</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>Ezin izan da karpeta ezabatu.</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Sortu karpeta berria</translation>
    </message>
    <message>
        <source>Create a New Folder</source>
        <translation>Sortu karpeta berri bat</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ezabatu</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Ikuspegi xehea</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>Karpetak</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Karpeta:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Fitxategiaren izena:</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fitxategiak</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Fitxategi &amp;mota:</translation>
    </message>
    <message>
        <source>Find Directory</source>
        <translation>Bilatu karpeta</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Aurrera</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Joan atzera</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>Joan aurrera</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>Joan goiko karpetara</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Zerrenda-ikuspegia</translation>
    </message>
    <message>
        <source>List of places and bookmarks</source>
        <translation>Lekuen eta laster-marken zerrenda</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Karpeta berria</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ireki</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Goiko karpeta</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Azken lekuak</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kendu</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Gorde honela</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>Erakutsi: </translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Erakutsi e&amp;zkutuko fitxategiak</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Alboko barra</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Ordenagailua</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Aldatze-data</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Mota</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>Nire ordenagailua</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Izena</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaina</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Mota</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Utzi</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Itxi</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;Ados</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Gorde</translation>
    </message>
    <message>
        <source>Close without Saving</source>
        <translation>Itxi gorde gabe</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiatu</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Itsatsi</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Berregin</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desegin</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ebaki</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ezabatu</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Hautatu dena</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>Hide Details...</source>
        <translation>Ezkutatu xehetasunak…</translation>
    </message>
    <message>
        <source>Show Details...</source>
        <translation>Erakutsi xehetasunak…</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Ez</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Bai</translation>
    </message>
    <message>
        <source>Abort</source>
        <translation>Utzi bertan behera</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplikatu</translation>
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
        <source>Discard</source>
        <translation>Baztertu</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Laguntza</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ez ikusi egin</translation>
    </message>
    <message>
        <source>N&amp;o to All</source>
        <translation>E&amp;z guztiari</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Ados</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ireki</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Berrezarri</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Berrezarri lehenetsiak</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Saiatu berriro</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Gorde</translation>
    </message>
    <message>
        <source>Save All</source>
        <translation>Gorde dena</translation>
    </message>
    <message>
        <source>Yes to &amp;All</source>
        <translation>B&amp;ai guztiari</translation>
    </message>
</context>
<context>
    <name>QProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Utzi</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Bottom</source>
        <translation>Beheko ertza</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Ezkerreko ertza</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Orri bat behera</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Orri bat ezkerrera</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Orri bat eskuinera</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Orri bat gora</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Eskuineko ertza</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Korritu behera</translation>
    </message>
    <message>
        <source>Scroll here</source>
        <translation>Korritu hona</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Korritu ezkerrera</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Korritu eskuinera</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Korritu gora</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Goiko ertza</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Backspace</source>
        <translation>Atzera-tekla</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Ezabatu</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Behera</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Amaiera</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Sartu</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hasiera</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Ezkerra</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>Orri behera</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>Orri gora</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Sartu</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Eskuina</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Maius</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Zuriunea</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Gora</translation>
    </message>
</context>
<context>
    <name>QTabBar</name>
    <message>
        <source>Scroll Left</source>
        <translation>Korritu ezkerrera</translation>
    </message>
    <message>
        <source>Scroll Right</source>
        <translation>Korritu eskuinera</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiatu</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Itsatsi</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Berregin</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desegin</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ebaki</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ezabatu</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Hautatu dena</translation>
    </message>
    <message>
        <source>Copy &amp;Link Location</source>
        <translation>Kopiatu estekaren &amp;helbidea</translation>
    </message>
</context>
</TS>
