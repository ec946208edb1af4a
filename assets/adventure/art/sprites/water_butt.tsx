<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="water_butt" tilewidth="28" tileheight="32" tilecount="8" columns="8">
 <properties>
  <property name="foot_x" type="int" value="14" />
  <property name="foot_y" type="int" value="29" />
  <property name="height" type="int" value="29" />
  <property name="shadow" type="int" value="13" />
 </properties>
 <image source="water_butt.png" width="224" height="32" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="200" />
   <frame tileid="1" duration="200" />
   <frame tileid="2" duration="200" />
   <frame tileid="3" duration="200" />
   <frame tileid="4" duration="200" />
   <frame tileid="5" duration="200" />
   <frame tileid="6" duration="200" />
   <frame tileid="7" duration="200" />
  </animation>
 </tile>
</tileset>
