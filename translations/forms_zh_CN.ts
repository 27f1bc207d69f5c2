<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="zh_CN">
<context>
    <name>Form word</name>
    <message><source>2</source><translation>两</translation></message>
    <message><source>3</source><translation>三</translation></message>
    <message><source>4</source><translation>四</translation></message>
    <message><source>5</source><translation>五</translation></message>
    <message><source>6</source><translation>六</translation></message>
    <message><source>7</source><translation>七</translation></message>
    <message><source>8</source><translation>八</translation></message>
    <message><source>9</source><translation>九</translation></message>
</context>
<context>
    <name>Form only</name>
    <message><source>几乎不会</source><translation>几乎没有可能</translation></message>
    <message><source>有一成可能</source><translation>只有一成</translation></message>
    <message><source>有两成可能</source><translation>只有两成</translation></message>
    <message><source>有三成可能</source><translation>只有三成</translation></message>
    <message><source>有四成可能</source><translation>只有四成</translation></message>
    <message><source>有五成可能</source><translation>只有五成</translation></message>
    <message><source>有六成可能</source><translation>只有六成</translation></message>
    <message><source>有七成可能</source><translation>只有七成</translation></message>
    <message><source>有八成可能</source><translation>只有八成</translation></message>
    <message><source>有九成可能</source><translation>只有九成</translation></message>
</context>
</TS>
