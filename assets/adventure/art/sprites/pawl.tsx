<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="pawl" tilewidth="52" tileheight="54" tilecount="2" columns="2">
 <properties>
  <property name="foot_x" type="int" value="26" />
  <property name="foot_y" type="int" value="50" />
  <property name="height" type="int" value="50" />
  <property name="shadow" type="int" value="20" />
 </properties>
 <image source="pawl.png" width="104" height="54" />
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
