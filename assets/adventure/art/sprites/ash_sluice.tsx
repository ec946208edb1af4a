<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_sluice" tilewidth="40" tileheight="72" tilecount="12" columns="12">
 <properties>
  <property name="foot_x" type="int" value="20" />
  <property name="foot_y" type="int" value="69" />
  <property name="height" type="int" value="69" />
  <property name="shadow" type="int" value="10" />
 </properties>
 <image source="ash_sluice.png" width="480" height="72" />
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
   <frame tileid="6" duration="260" />
   <frame tileid="7" duration="260" />
   <frame tileid="8" duration="260" />
   <frame tileid="9" duration="260" />
   <frame tileid="10" duration="260" />
   <frame tileid="11" duration="260" />
  </animation>
 </tile>
</tileset>
