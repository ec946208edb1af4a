<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_open_cist" tilewidth="52" tileheight="40" tilecount="1" columns="1">
 <properties>
  <property name="foot_x" type="int" value="26" />
  <property name="foot_y" type="int" value="32" />
  <property name="height" type="int" value="32" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="ash_open_cist.png" width="52" height="40" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
</tileset>
