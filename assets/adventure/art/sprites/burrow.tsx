<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="burrow" tilewidth="40" tileheight="28" tilecount="24" columns="12">
 <properties>
  <property name="foot_x" type="int" value="20" />
  <property name="foot_y" type="int" value="25" />
  <property name="height" type="int" value="25" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="burrow.png" width="480" height="56" />
 <tile id="0" type="closed">
  <animation>
   <frame tileid="0" duration="180" />
   <frame tileid="1" duration="180" />
   <frame tileid="2" duration="180" />
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
   <frame tileid="7" duration="180" />
   <frame tileid="8" duration="180" />
   <frame tileid="9" duration="180" />
   <frame tileid="10" duration="180" />
   <frame tileid="11" duration="180" />
  </animation>
 </tile>
 <tile id="12" type="open">
  <animation>
   <frame tileid="12" duration="1000" />
  </animation>
 </tile>
</tileset>
