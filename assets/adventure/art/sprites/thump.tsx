<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="thump" tilewidth="68" tileheight="68" tilecount="12" columns="12">
 <properties>
  <property name="foot_x" type="int" value="34" />
  <property name="foot_y" type="int" value="55" />
 </properties>
 <image source="thump.png" width="816" height="68" />
 <tile id="0" type="play">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="0" duration="40" />
   <frame tileid="1" duration="40" />
   <frame tileid="2" duration="40" />
   <frame tileid="3" duration="40" />
   <frame tileid="4" duration="40" />
   <frame tileid="5" duration="40" />
   <frame tileid="6" duration="40" />
   <frame tileid="7" duration="40" />
   <frame tileid="8" duration="40" />
   <frame tileid="9" duration="40" />
   <frame tileid="10" duration="40" />
   <frame tileid="11" duration="40" />
  </animation>
 </tile>
</tileset>
