<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="past_sapling" tilewidth="36" tileheight="30" tilecount="6" columns="6">
 <properties>
  <property name="foot_x" type="int" value="18" />
  <property name="foot_y" type="int" value="25" />
  <property name="height" type="int" value="25" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="past_sapling.png" width="216" height="30" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="240" />
   <frame tileid="1" duration="240" />
   <frame tileid="2" duration="240" />
   <frame tileid="3" duration="240" />
   <frame tileid="4" duration="240" />
   <frame tileid="5" duration="240" />
  </animation>
 </tile>
</tileset>
