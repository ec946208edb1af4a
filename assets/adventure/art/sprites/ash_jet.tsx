<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_jet" tilewidth="32" tileheight="64" tilecount="5" columns="5">
 <properties>
  <property name="foot_x" type="int" value="16" />
  <property name="foot_y" type="int" value="57" />
  <property name="height" type="int" value="57" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="ash_jet.png" width="160" height="64" />
 <tile id="0" type="off">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
 <tile id="1" type="lit">
  <animation>
   <frame tileid="1" duration="70" />
   <frame tileid="2" duration="70" />
   <frame tileid="3" duration="70" />
   <frame tileid="4" duration="70" />
  </animation>
 </tile>
</tileset>
