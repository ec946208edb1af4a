<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="past_burrow" tilewidth="40" tileheight="28" tilecount="7" columns="7">
 <properties>
  <property name="foot_x" type="int" value="20" />
  <property name="foot_y" type="int" value="24" />
  <property name="height" type="int" value="24" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="past_burrow.png" width="280" height="28" />
 <tile id="0" type="closed">
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="1" duration="260" />
   <frame tileid="2" duration="260" />
   <frame tileid="3" duration="260" />
   <frame tileid="4" duration="260" />
   <frame tileid="5" duration="260" />
  </animation>
 </tile>
 <tile id="6" type="open">
  <animation>
   <frame tileid="6" duration="1000" />
  </animation>
 </tile>
</tileset>
