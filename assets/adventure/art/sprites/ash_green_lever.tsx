<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_green_lever" tilewidth="30" tileheight="36" tilecount="2" columns="2">
 <properties>
  <property name="foot_x" type="int" value="15" />
  <property name="foot_y" type="int" value="33" />
  <property name="height" type="int" value="33" />
  <property name="shadow" type="int" value="12" />
 </properties>
 <image source="ash_green_lever.png" width="60" height="36" />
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
