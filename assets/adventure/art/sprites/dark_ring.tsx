<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="dark_ring" tilewidth="81" tileheight="47" tilecount="1" columns="1">
 <properties>
  <property name="foot_x" type="int" value="40" />
  <property name="foot_y" type="int" value="25" />
  <property name="ground" type="bool" value="true" />
  <property name="height" type="int" value="25" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="dark_ring.png" width="81" height="47" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
</tileset>
