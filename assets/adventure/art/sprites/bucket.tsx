<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="bucket" tilewidth="18" tileheight="18" tilecount="7" columns="7">
 <properties>
  <property name="foot_x" type="int" value="9" />
  <property name="foot_y" type="int" value="17" />
  <property name="height" type="int" value="17" />
  <property name="shadow" type="int" value="7" />
 </properties>
 <image source="bucket.png" width="126" height="18" />
 <tile id="0" type="empty">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
 <tile id="1" type="full">
  <animation>
   <frame tileid="1" duration="180" />
   <frame tileid="2" duration="180" />
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
  </animation>
 </tile>
</tileset>
