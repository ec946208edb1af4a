<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_living_tree" tilewidth="118" tileheight="136" tilecount="1" columns="1">
 <properties>
  <property name="foot_x" type="int" value="59" />
  <property name="foot_y" type="int" value="122" />
  <property name="height" type="int" value="122" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="ash_living_tree.png" width="118" height="136" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
</tileset>
