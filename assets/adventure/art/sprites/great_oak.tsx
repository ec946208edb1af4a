<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="great_oak" tilewidth="238" tileheight="234" tilecount="1" columns="1">
 <properties>
  <property name="foot_x" type="int" value="119" />
  <property name="foot_y" type="int" value="236" />
  <property name="height" type="int" value="236" />
  <property name="shadow" type="int" value="70" />
 </properties>
 <image source="great_oak.png" width="238" height="234" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
</tileset>
