<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="past_seedbed" tilewidth="36" tileheight="30" tilecount="1" columns="1">
 <properties>
  <property name="foot_x" type="int" value="18" />
  <property name="foot_y" type="int" value="25" />
  <property name="height" type="int" value="25" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="past_seedbed.png" width="36" height="30" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
</tileset>
