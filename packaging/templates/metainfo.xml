<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Tractor</name>
  <name xml:lang="eu">Traktorea</name>
  <name xml:lang="zh_CN">拖拉机</name>
  <summary>Play Sheng Ji against the computer</summary>
  <summary xml:lang="eu">Jokatu Sheng Ji jokoan ordenagailuaren aurka</summary>
  <summary xml:lang="zh_CN">和电脑一起打升级</summary>
  <description>
    <p>
      Tractor is a Chinese trick-taking card game for two teams of two, played with two decks.
      Here the computer plays your partner and both opponents. The game keeps your matches, charts
      your results and never uses the network.
    </p>
    <p xml:lang="eu">
      Traktorea Txinako karta-jokoa da: bi bikotek jokatzen dute, bi karta-sortarekin, eskualdiak
      irabazteko. Hemen ordenagailua da zure bikotekidea, baita bi aurkariak ere. Jokoak zure
      partidak gordetzen ditu, emaitzak grafikoetan erakusten ditu eta ez du inoiz sarea erabiltzen.
    </p>
    <p xml:lang="zh_CN">拖拉机又叫升级、双升、八十分，四人分两队，用两副牌。在这里，你的对家和两位对手都由电脑担任。游戏会保存每场比赛，用图表展示你的战绩，全程无需联网。</p>
  </description>
  <developer_name>The Tractor Desktop authors</developer_name>
  <developer_name xml:lang="eu">Tractor Desktop proiektuaren egileak</developer_name>
  <developer_name xml:lang="zh_CN">Tractor Desktop的作者们</developer_name>
  <launchable type="desktop-id">tractor-desktop.desktop</launchable>
  <provides>
    <binary>tractor-desktop</binary>
    <mediatype>$type</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">640</display_length>
  </requires>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
  $url
</component>
