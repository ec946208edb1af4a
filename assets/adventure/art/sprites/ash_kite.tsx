<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_kite" tilewidth="128" tileheight="150" tilecount="8" columns="8">
 <properties>
  <property name="foot_x" type="int" value="64" />
  <property name="foot_y" type="int" value="34" />
  <property name="height" type="int" value="34" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="ash_kite.png" width="1024" height="150" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="150" />
   <frame tileid="1" duration="150" />
   <frame tileid="2" duration="150" />
   <frame tileid="3" duration="150" />
   <frame tileid="4" duration="150" />
   <frame tileid="5" duration="150" />
   <frame tileid="6" duration="150" />
   <frame tileid="7" duration="150" />
  </animation>
 </tile>
</tileset>
