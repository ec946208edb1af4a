<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="dewdrops_table" tilewidth="52" tileheight="54" tilecount="8" columns="8">
 <properties>
  <property name="foot_x" type="int" value="26" />
  <property name="foot_y" type="int" value="49" />
  <property name="height" type="int" value="49" />
  <property name="shadow" type="int" value="22" />
 </properties>
 <image source="dewdrops_table.png" width="416" height="54" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="220" />
   <frame tileid="1" duration="220" />
   <frame tileid="2" duration="220" />
   <frame tileid="3" duration="220" />
   <frame tileid="4" duration="220" />
   <frame tileid="5" duration="220" />
   <frame tileid="6" duration="220" />
   <frame tileid="7" duration="220" />
  </animation>
 </tile>
</tileset>
