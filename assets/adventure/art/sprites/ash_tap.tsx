<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_tap" tilewidth="56" tileheight="76" tilecount="12" columns="12">
 <properties>
  <property name="foot_x" type="int" value="28" />
  <property name="foot_y" type="int" value="73" />
  <property name="height" type="int" value="73" />
  <property name="shadow" type="int" value="14" />
 </properties>
 <image source="ash_tap.png" width="672" height="76" />
 <tile id="0" type="closed">
  <animation>
   <frame tileid="0" duration="110" />
   <frame tileid="1" duration="110" />
   <frame tileid="2" duration="110" />
   <frame tileid="3" duration="110" />
   <frame tileid="4" duration="110" />
   <frame tileid="5" duration="110" />
  </animation>
 </tile>
 <tile id="6" type="open">
  <animation>
   <frame tileid="6" duration="110" />
   <frame tileid="7" duration="110" />
   <frame tileid="8" duration="110" />
   <frame tileid="9" duration="110" />
   <frame tileid="10" duration="110" />
   <frame tileid="11" duration="110" />
  </animation>
 </tile>
</tileset>
