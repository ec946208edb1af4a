<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="fulbert" tilewidth="24" tileheight="43" tilecount="48" columns="12">
 <properties>
  <property name="foot_x" type="int" value="12" />
  <property name="foot_y" type="int" value="42" />
  <property name="height" type="int" value="42" />
  <property name="shadow" type="int" value="12" />
 </properties>
 <image source="fulbert.png" width="288" height="172" />
 <tile id="0" type="stand_down">
  <animation>
   <frame tileid="0" duration="1050" />
   <frame tileid="1" duration="1050" />
   <frame tileid="2" duration="750" />
   <frame tileid="3" duration="120" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="1050" />
  </animation>
 </tile>
 <tile id="6" type="stand_left">
  <animation>
   <frame tileid="6" duration="1050" />
   <frame tileid="7" duration="1050" />
   <frame tileid="8" duration="750" />
   <frame tileid="9" duration="120" />
   <frame tileid="10" duration="180" />
   <frame tileid="11" duration="1050" />
  </animation>
 </tile>
 <tile id="12" type="stand_right">
  <animation>
   <frame tileid="12" duration="1050" />
   <frame tileid="13" duration="1050" />
   <frame tileid="14" duration="750" />
   <frame tileid="15" duration="120" />
   <frame tileid="16" duration="180" />
   <frame tileid="17" duration="1050" />
  </animation>
 </tile>
 <tile id="18" type="stand_up">
  <animation>
   <frame tileid="18" duration="1050" />
   <frame tileid="19" duration="1050" />
   <frame tileid="20" duration="750" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="180" />
   <frame tileid="23" duration="1050" />
  </animation>
 </tile>
 <tile id="24" type="walk_down">
  <animation>
   <frame tileid="24" duration="80" />
   <frame tileid="25" duration="80" />
   <frame tileid="26" duration="80" />
   <frame tileid="27" duration="80" />
   <frame tileid="28" duration="80" />
   <frame tileid="29" duration="80" />
  </animation>
 </tile>
 <tile id="30" type="walk_left">
  <animation>
   <frame tileid="30" duration="80" />
   <frame tileid="31" duration="80" />
   <frame tileid="32" duration="80" />
   <frame tileid="33" duration="80" />
   <frame tileid="34" duration="80" />
   <frame tileid="35" duration="80" />
  </animation>
 </tile>
 <tile id="36" type="walk_right">
  <animation>
   <frame tileid="36" duration="80" />
   <frame tileid="37" duration="80" />
   <frame tileid="38" duration="80" />
   <frame tileid="39" duration="80" />
   <frame tileid="40" duration="80" />
   <frame tileid="41" duration="80" />
  </animation>
 </tile>
 <tile id="42" type="walk_up">
  <animation>
   <frame tileid="42" duration="80" />
   <frame tileid="43" duration="80" />
   <frame tileid="44" duration="80" />
   <frame tileid="45" duration="80" />
   <frame tileid="46" duration="80" />
   <frame tileid="47" duration="80" />
  </animation>
 </tile>
</tileset>
