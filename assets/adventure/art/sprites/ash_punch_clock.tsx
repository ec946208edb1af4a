<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_punch_clock" tilewidth="28" tileheight="56" tilecount="1" columns="1">
 <properties>
  <property name="foot_x" type="int" value="14" />
  <property name="foot_y" type="int" value="54" />
  <property name="height" type="int" value="54" />
  <property name="shadow" type="int" value="9" />
 </properties>
 <image source="ash_punch_clock.png" width="28" height="56" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
</tileset>
