<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="spikes" tilewidth="32" tileheight="30" tilecount="2" columns="2">
 <properties>
  <property name="foot_x" type="int" value="16" />
  <property name="foot_y" type="int" value="19" />
  <property name="ground" type="bool" value="true" />
  <property name="height" type="int" value="19" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="spikes.png" width="64" height="30" />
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
