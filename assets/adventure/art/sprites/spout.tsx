<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="spout" tilewidth="40" tileheight="48" tilecount="8" columns="8">
 <properties>
  <property name="foot_x" type="int" value="20" />
  <property name="foot_y" type="int" value="48" />
  <property name="height" type="int" value="48" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="spout.png" width="320" height="48" />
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
  </animation>
 </tile>
</tileset>
