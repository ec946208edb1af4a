<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="mote" tilewidth="16" tileheight="16" tilecount="12" columns="12">
 <properties>
  <property name="foot_x" type="int" value="8" />
  <property name="foot_y" type="int" value="28" />
  <property name="height" type="int" value="28" />
  <property name="shadow" type="int" value="4" />
 </properties>
 <image source="mote.png" width="192" height="16" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="100" />
   <frame tileid="1" duration="100" />
   <frame tileid="2" duration="100" />
   <frame tileid="3" duration="100" />
   <frame tileid="4" duration="100" />
   <frame tileid="5" duration="100" />
   <frame tileid="6" duration="100" />
   <frame tileid="7" duration="100" />
   <frame tileid="8" duration="100" />
   <frame tileid="9" duration="100" />
   <frame tileid="10" duration="100" />
   <frame tileid="11" duration="100" />
  </animation>
 </tile>
</tileset>
