<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="crank" tilewidth="18" tileheight="16" tilecount="1" columns="1">
 <properties>
  <property name="foot_x" type="int" value="9" />
  <property name="foot_y" type="int" value="15" />
  <property name="height" type="int" value="15" />
  <property name="shadow" type="int" value="7" />
 </properties>
 <image source="crank.png" width="18" height="16" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
</tileset>
