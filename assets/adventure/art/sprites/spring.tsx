<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="spring" tilewidth="84" tileheight="66" tilecount="8" columns="8">
 <properties>
  <property name="foot_x" type="int" value="42" />
  <property name="foot_y" type="int" value="66" />
  <property name="height" type="int" value="66" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="spring.png" width="672" height="66" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="100" />
   <frame tileid="1" duration="100" />
   <frame tileid="2" duration="100" />
   <frame tileid="3" duration="100" />
   <frame tileid="4" duration="100" />
   <frame tileid="5" duration="100" />
   <frame tileid="6" duration="100" />
   <frame tileid="7" duration="100" />
  </animation>
 </tile>
</tileset>
