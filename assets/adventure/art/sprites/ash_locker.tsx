<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_locker" tilewidth="34" tileheight="34" tilecount="2" columns="2">
 <properties>
  <property name="foot_x" type="int" value="17" />
  <property name="foot_y" type="int" value="31" />
  <property name="height" type="int" value="31" />
  <property name="shadow" type="int" value="15" />
 </properties>
 <image source="ash_locker.png" width="68" height="34" />
 <tile id="0" type="closed">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
 <tile id="1" type="open">
  <animation>
   <frame tileid="1" duration="1000" />
  </animation>
 </tile>
</tileset>
