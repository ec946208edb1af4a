<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_valve_wheel" tilewidth="28" tileheight="28" tilecount="8" columns="8">
 <properties>
  <property name="foot_x" type="int" value="14" />
  <property name="foot_y" type="int" value="27" />
  <property name="height" type="int" value="27" />
  <property name="shadow" type="int" value="7" />
 </properties>
 <image source="ash_valve_wheel.png" width="224" height="28" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="160" />
   <frame tileid="1" duration="160" />
   <frame tileid="2" duration="160" />
   <frame tileid="3" duration="160" />
   <frame tileid="4" duration="160" />
   <frame tileid="5" duration="160" />
   <frame tileid="6" duration="160" />
   <frame tileid="7" duration="160" />
  </animation>
 </tile>
</tileset>
