<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="past_low_chime" tilewidth="16" tileheight="36" tilecount="12" columns="12">
 <properties>
  <property name="foot_x" type="int" value="8" />
  <property name="foot_y" type="int" value="35" />
  <property name="height" type="int" value="35" />
  <property name="shadow" type="int" value="6" />
 </properties>
 <image source="past_low_chime.png" width="192" height="36" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="120" />
   <frame tileid="1" duration="120" />
   <frame tileid="2" duration="120" />
   <frame tileid="3" duration="120" />
   <frame tileid="4" duration="120" />
   <frame tileid="5" duration="120" />
   <frame tileid="6" duration="120" />
   <frame tileid="7" duration="120" />
   <frame tileid="8" duration="120" />
   <frame tileid="9" duration="120" />
   <frame tileid="10" duration="120" />
   <frame tileid="11" duration="120" />
  </animation>
 </tile>
</tileset>
