<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="past_cist_sealed" tilewidth="54" tileheight="40" tilecount="1" columns="1">
 <properties>
  <property name="foot_x" type="int" value="27" />
  <property name="foot_y" type="int" value="34" />
  <property name="height" type="int" value="34" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="past_cist_sealed.png" width="54" height="40" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
</tileset>
