<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_boiler" tilewidth="96" tileheight="112" tilecount="8" columns="8">
 <properties>
  <property name="foot_x" type="int" value="48" />
  <property name="foot_y" type="int" value="108" />
  <property name="height" type="int" value="108" />
  <property name="shadow" type="int" value="34" />
 </properties>
 <image source="ash_boiler.png" width="768" height="112" />
 <tile id="0" type="empty">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
 <tile id="1" type="full">
  <animation>
   <frame tileid="1" duration="1000" />
  </animation>
 </tile>
 <tile id="2" type="lit">
  <animation>
   <frame tileid="2" duration="100" />
   <frame tileid="3" duration="100" />
   <frame tileid="4" duration="100" />
   <frame tileid="5" duration="100" />
   <frame tileid="6" duration="100" />
   <frame tileid="7" duration="100" />
  </animation>
 </tile>
</tileset>
