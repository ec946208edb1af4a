<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="past_green" tilewidth="72" tileheight="36" tilecount="1" columns="1">
 <properties>
  <property name="foot_x" type="int" value="36" />
  <property name="foot_y" type="int" value="2" />
  <property name="ground" type="bool" value="true" />
  <property name="height" type="int" value="2" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="past_green.png" width="72" height="36" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
</tileset>
