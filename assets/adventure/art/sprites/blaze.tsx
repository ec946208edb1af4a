<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="blaze" tilewidth="48" tileheight="48" tilecount="24" columns="12">
 <properties>
  <property name="foot_x" type="int" value="24" />
  <property name="foot_y" type="int" value="48" />
  <property name="height" type="int" value="48" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="blaze.png" width="576" height="96" />
 <tile id="0" type="off">
  <animation>
   <frame tileid="0" duration="180" />
   <frame tileid="1" duration="180" />
   <frame tileid="2" duration="180" />
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
   <frame tileid="7" duration="180" />
  </animation>
 </tile>
 <tile id="8" type="lit">
  <animation>
   <frame tileid="8" duration="85" />
   <frame tileid="9" duration="85" />
   <frame tileid="10" duration="85" />
   <frame tileid="11" duration="85" />
   <frame tileid="12" duration="85" />
   <frame tileid="13" duration="85" />
   <frame tileid="14" duration="85" />
   <frame tileid="15" duration="85" />
  </animation>
 </tile>
</tileset>
