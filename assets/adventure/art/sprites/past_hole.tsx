<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="past_hole" tilewidth="34" tileheight="18" tilecount="12" columns="12">
 <properties>
  <property name="foot_x" type="int" value="17" />
  <property name="foot_y" type="int" value="10" />
  <property name="ground" type="bool" value="true" />
  <property name="height" type="int" value="10" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="past_hole.png" width="408" height="18" />
 <tile id="0" type="full">
  <animation>
   <frame tileid="0" duration="180" />
   <frame tileid="1" duration="180" />
   <frame tileid="2" duration="180" />
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
  </animation>
 </tile>
 <tile id="6" type="empty">
  <animation>
   <frame tileid="6" duration="180" />
   <frame tileid="7" duration="180" />
   <frame tileid="8" duration="180" />
   <frame tileid="9" duration="180" />
   <frame tileid="10" duration="180" />
   <frame tileid="11" duration="180" />
  </animation>
 </tile>
</tileset>
