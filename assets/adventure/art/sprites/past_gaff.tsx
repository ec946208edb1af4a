<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="past_gaff" tilewidth="32" tileheight="40" tilecount="1" columns="1">
 <properties>
  <property name="foot_x" type="int" value="16" />
  <property name="foot_y" type="int" value="38" />
  <property name="height" type="int" value="38" />
  <property name="shadow" type="int" value="7" />
 </properties>
 <image source="past_gaff.png" width="32" height="40" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
</tileset>
