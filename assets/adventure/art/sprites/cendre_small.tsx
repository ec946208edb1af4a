<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cendre_small" tilewidth="22" tileheight="20" tilecount="24" columns="12">
 <properties>
  <property name="foot_x" type="int" value="11" />
  <property name="foot_y" type="int" value="18" />
  <property name="height" type="int" value="18" />
  <property name="shadow" type="int" value="5" />
 </properties>
 <image source="cendre_small.png" width="264" height="40" />
 <tile id="0" type="stand_down">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
 <tile id="1" type="stand_left">
  <animation>
   <frame tileid="1" duration="1000" />
  </animation>
 </tile>
 <tile id="2" type="stand_right">
  <animation>
   <frame tileid="2" duration="1000" />
  </animation>
 </tile>
 <tile id="3" type="stand_up">
  <animation>
   <frame tileid="3" duration="1000" />
  </animation>
 </tile>
 <tile id="4" type="walk_down">
  <animation>
   <frame tileid="4" duration="130" />
   <frame tileid="5" duration="130" />
   <frame tileid="6" duration="130" />
   <frame tileid="7" duration="130" />
  </animation>
 </tile>
 <tile id="8" type="walk_left">
  <animation>
   <frame tileid="8" duration="130" />
   <frame tileid="9" duration="130" />
   <frame tileid="10" duration="130" />
   <frame tileid="11" duration="130" />
  </animation>
 </tile>
 <tile id="12" type="walk_right">
  <animation>
   <frame tileid="12" duration="130" />
   <frame tileid="13" duration="130" />
   <frame tileid="14" duration="130" />
   <frame tileid="15" duration="130" />
  </animation>
 </tile>
 <tile id="16" type="walk_up">
  <animation>
   <frame tileid="16" duration="130" />
   <frame tileid="17" duration="130" />
   <frame tileid="18" duration="130" />
   <frame tileid="19" duration="130" />
  </animation>
 </tile>
</tileset>
