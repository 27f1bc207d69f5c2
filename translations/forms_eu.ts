<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="eu" sourcelanguage="eu">
<context>
    <name>Form erg</name>
    <message><source>Hegoaldea</source><translation>Hegoaldeak</translation></message>
    <message><source>Ekialdea</source><translation>Ekialdeak</translation></message>
    <message><source>Iparraldea</source><translation>Iparraldeak</translation></message>
    <message><source>Mendebaldea</source><translation>Mendebaldeak</translation></message>
    <message><source>Zu</source><translation>Zuk</translation></message>
    <message><source>Ausazkoa</source><translation>Ausazkoak</translation></message>
    <message><source>Hasiberria</source><translation>Hasiberriak</translation></message>
    <message><source>Klubekoa</source><translation>Klubekoak</translation></message>
    <message><source>Aditua</source><translation>Adituak</translation></message>
    <message><source>Maisua</source><translation>Maisuak</translation></message>
    <message><source>{}</source><translation>{} jokalariak</translation></message>
</context>
<context>
    <name>Form gen</name>
    <message><source>Hegoaldea</source><translation>Hegoaldearen</translation></message>
    <message><source>Ekialdea</source><translation>Ekialdearen</translation></message>
    <message><source>Iparraldea</source><translation>Iparraldearen</translation></message>
    <message><source>Mendebaldea</source><translation>Mendebaldearen</translation></message>
    <message><source>Zu</source><translation>Zure</translation></message>
    <message><source>Ausazkoa</source><translation>Ausazkoaren</translation></message>
    <message><source>Hasiberria</source><translation>Hasiberriaren</translation></message>
    <message><source>Klubekoa</source><translation>Klubekoaren</translation></message>
    <message><source>Aditua</source><translation>Adituaren</translation></message>
    <message><source>Maisua</source><translation>Maisuaren</translation></message>
    <message><source>{}</source><translation>{} jokalariaren</translation></message>
</context>
<context>
    <name>Form dat</name>
    <message><source>Hegoaldea</source><translation>Hegoaldeari</translation></message>
    <message><source>Ekialdea</source><translation>Ekialdeari</translation></message>
    <message><source>Iparraldea</source><translation>Iparraldeari</translation></message>
    <message><source>Mendebaldea</source><translation>Mendebaldeari</translation></message>
    <message><source>Zu</source><translation>Zuri</translation></message>
    <message><source>Ausazkoa</source><translation>Ausazkoari</translation></message>
    <message><source>Hasiberria</source><translation>Hasiberriari</translation></message>
    <message><source>Klubekoa</source><translation>Klubekoari</translation></message>
    <message><source>Aditua</source><translation>Adituari</translation></message>
    <message><source>Maisua</source><translation>Maisuari</translation></message>
    <message><source>{}</source><translation>{} jokalariari</translation></message>
</context>
<context>
    <name>Form com</name>
    <message><source>Hegoaldea</source><translation>Hegoaldearekin</translation></message>
    <message><source>Ekialdea</source><translation>Ekialdearekin</translation></message>
    <message><source>Iparraldea</source><translation>Iparraldearekin</translation></message>
    <message><source>Mendebaldea</source><translation>Mendebaldearekin</translation></message>
    <message><source>Zu</source><translation>Zurekin</translation></message>
    <message><source>Ausazkoa</source><translation>Ausazkoarekin</translation></message>
    <message><source>Hasiberria</source><translation>Hasiberriarekin</translation></message>
    <message><source>Klubekoa</source><translation>Klubekoarekin</translation></message>
    <message><source>Aditua</source><translation>Adituarekin</translation></message>
    <message><source>Maisua</source><translation>Maisuarekin</translation></message>
    <message><source>{}</source><translation>{} jokalariarekin</translation></message>
</context>
<context>
    <name>Form level</name>
    <message><source>2</source><translation>2ko</translation></message>
    <message><source>3</source><translation>3ko</translation></message>
    <message><source>4</source><translation>4ko</translation></message>
    <message><source>5</source><translation>5eko</translation></message>
    <message><source>6</source><translation>6ko</translation></message>
    <message><source>7</source><translation>7ko</translation></message>
    <message><source>8</source><translation>8ko</translation></message>
    <message><source>9</source><translation>9ko</translation></message>
    <message><source>10</source><translation>10eko</translation></message>
</context>
<context>
    <name>Form lower</name>
    <message><source>Pikak</source><translation>pikak</translation></message>
    <message><source>Bihotzak</source><translation>bihotzak</translation></message>
    <message><source>Diamanteak</source><translation>diamanteak</translation></message>
    <message><source>Hirustak</source><translation>hirustak</translation></message>
    <message><source>Triunfoak</source><translation>triunfoak</translation></message>
    <message><source>Triunforik ez</source><translation>triunforik ez</translation></message>
</context>
<context>
    <name>Form stem</name>
    <message><source>Pikak</source><translation>pika</translation></message>
    <message><source>Bihotzak</source><translation>bihotz</translation></message>
    <message><source>Diamanteak</source><translation>diamante</translation></message>
    <message><source>Hirustak</source><translation>hirusta</translation></message>
    <message><source>Triunfoak</source><translation>triunfo</translation></message>
</context>
<context>
    <name>Form part</name>
    <message><source>Pikak</source><translation>pikarik</translation></message>
    <message><source>Bihotzak</source><translation>bihotzik</translation></message>
    <message><source>Diamanteak</source><translation>diamanterik</translation></message>
    <message><source>Hirustak</source><translation>hirustarik</translation></message>
    <message><source>Triunfoak</source><translation>triunforik</translation></message>
</context>
<context>
    <name>Form ine</name>
    <message><source>Pikak</source><translation>piketan</translation></message>
    <message><source>Bihotzak</source><translation>bihotzetan</translation></message>
    <message><source>Diamanteak</source><translation>diamanteetan</translation></message>
    <message><source>Hirustak</source><translation>hirustetan</translation></message>
    <message><source>Triunfoak</source><translation>triunfoetan</translation></message>
</context>
<context>
    <name>Form card-erg</name>
    <message><source>komodin gorria</source><translation>komodin gorriak</translation></message>
    <message><source>komodin beltza</source><translation>komodin beltzak</translation></message>
    <message><source>{}</source><translation>{} kartak</translation></message>
</context>
<context>
    <name>Form card-gen</name>
    <message><source>komodin gorria</source><translation>komodin gorriaren</translation></message>
    <message><source>komodin beltza</source><translation>komodin beltzaren</translation></message>
    <message><source>{}</source><translation>{} kartaren</translation></message>
</context>
<context>
    <name>Form card-com</name>
    <message><source>komodin gorria</source><translation>komodin gorriarekin</translation></message>
    <message><source>komodin beltza</source><translation>komodin beltzarekin</translation></message>
    <message><source>{}</source><translation>{} kartarekin</translation></message>
</context>
</TS>
