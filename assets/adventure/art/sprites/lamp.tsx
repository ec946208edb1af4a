<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="lamp" tilewidth="14" tileheight="20" tilecount="9" columns="9">
 <properties>
  <property name="foot_x" type="int" value="7" />
  <property name="foot_y" type="int" value="19" />
  <property name="height" type="int" value="19" />
  <property name="shadow" type="int" value="6" />
 </properties>
 <image source="lamp.png" width="126" height="20" />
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
   <frame tileid="5" duration="100" />
   <frame tileid="6" duration="100" />
   <frame tileid="7" duration="100" />
   <frame tileid="8" duration="100" />
  </animation>
 </tile>
</tileset>
