<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="odd_shelf" tilewidth="146" tileheight="62" tilecount="2" columns="2">
 <properties>
  <property name="foot_x" type="int" value="73" />
  <property name="foot_y" type="int" value="62" />
  <property name="height" type="int" value="62" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="odd_shelf.png" width="292" height="62" />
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
