<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_roots" tilewidth="34" tileheight="30" tilecount="12" columns="12">
 <properties>
  <property name="foot_x" type="int" value="17" />
  <property name="foot_y" type="int" value="27" />
  <property name="height" type="int" value="27" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="ash_roots.png" width="408" height="30" />
 <tile id="0" type="closed">
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="1" duration="260" />
   <frame tileid="2" duration="260" />
   <frame tileid="3" duration="260" />
   <frame tileid="4" duration="260" />
   <frame tileid="5" duration="260" />
  </animation>
 </tile>
 <tile id="6" type="open">
  <animation>
   <frame tileid="6" duration="260" />
   <frame tileid="7" duration="260" />
   <frame tileid="8" duration="260" />
   <frame tileid="9" duration="260" />
   <frame tileid="10" duration="260" />
   <frame tileid="11" duration="260" />
  </animation>
 </tile>
</tileset>
