<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="sun_stair" tilewidth="129" tileheight="81" tilecount="4" columns="4">
 <properties>
  <property name="foot_x" type="int" value="64" />
  <property name="foot_y" type="int" value="31" />
  <property name="ground" type="bool" value="true" />
  <property name="height" type="int" value="31" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="sun_stair.png" width="516" height="81" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="1" duration="260" />
   <frame tileid="2" duration="260" />
   <frame tileid="3" duration="260" />
  </animation>
 </tile>
</tileset>
