<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_tea_urn" tilewidth="34" tileheight="50" tilecount="1" columns="1">
 <properties>
  <property name="foot_x" type="int" value="17" />
  <property name="foot_y" type="int" value="47" />
  <property name="height" type="int" value="47" />
  <property name="shadow" type="int" value="14" />
 </properties>
 <image source="ash_tea_urn.png" width="34" height="50" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
</tileset>
