<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="picture_keep" tilewidth="240" tileheight="135" tilecount="1" columns="1">
 <properties>
  <property name="foot_x" type="int" value="120" />
  <property name="foot_y" type="int" value="135" />
  <property name="height" type="int" value="135" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="picture_keep.png" width="240" height="135" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
</tileset>
