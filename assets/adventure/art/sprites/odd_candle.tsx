<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="odd_candle" tilewidth="26" tileheight="48" tilecount="5" columns="5">
 <properties>
  <property name="foot_x" type="int" value="13" />
  <property name="foot_y" type="int" value="46" />
  <property name="height" type="int" value="46" />
  <property name="shadow" type="int" value="8" />
 </properties>
 <image source="odd_candle.png" width="130" height="48" />
 <tile id="0" type="off">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
 <tile id="1" type="lit">
  <animation>
   <frame tileid="1" duration="100" />
   <frame tileid="2" duration="100" />
   <frame tileid="3" duration="100" />
   <frame tileid="4" duration="100" />
  </animation>
 </tile>
</tileset>
