<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="firmin" tilewidth="44" tileheight="44" tilecount="48" columns="12">
 <properties>
  <property name="foot_x" type="int" value="22" />
  <property name="foot_y" type="int" value="43" />
  <property name="height" type="int" value="43" />
  <property name="shadow" type="int" value="14" />
 </properties>
 <image source="firmin.png" width="528" height="176" />
 <tile id="0" type="stand_down">
  <animation>
   <frame tileid="0" duration="1400" />
   <frame tileid="1" duration="1400" />
   <frame tileid="2" duration="1100" />
   <frame tileid="3" duration="120" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="1400" />
  </animation>
 </tile>
 <tile id="6" type="stand_left">
  <animation>
   <frame tileid="6" duration="1400" />
   <frame tileid="7" duration="1400" />
   <frame tileid="8" duration="1100" />
   <frame tileid="9" duration="120" />
   <frame tileid="10" duration="180" />
   <frame tileid="11" duration="1400" />
  </animation>
 </tile>
 <tile id="12" type="stand_right">
  <animation>
   <frame tileid="12" duration="1400" />
   <frame tileid="13" duration="1400" />
   <frame tileid="14" duration="1100" />
   <frame tileid="15" duration="120" />
   <frame tileid="16" duration="180" />
   <frame tileid="17" duration="1400" />
  </animation>
 </tile>
 <tile id="18" type="stand_up">
  <animation>
   <frame tileid="18" duration="1400" />
   <frame tileid="19" duration="1400" />
   <frame tileid="20" duration="1100" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="180" />
   <frame tileid="23" duration="1400" />
  </animation>
 </tile>
 <tile id="24" type="walk_down">
  <animation>
   <frame tileid="24" duration="115" />
   <frame tileid="25" duration="115" />
   <frame tileid="26" duration="115" />
   <frame tileid="27" duration="115" />
   <frame tileid="28" duration="115" />
   <frame tileid="29" duration="115" />
  </animation>
 </tile>
 <tile id="30" type="walk_left">
  <animation>
   <frame tileid="30" duration="115" />
   <frame tileid="31" duration="115" />
   <frame tileid="32" duration="115" />
   <frame tileid="33" duration="115" />
   <frame tileid="34" duration="115" />
   <frame tileid="35" duration="115" />
  </animation>
 </tile>
 <tile id="36" type="walk_right">
  <animation>
   <frame tileid="36" duration="115" />
   <frame tileid="37" duration="115" />
   <frame tileid="38" duration="115" />
   <frame tileid="39" duration="115" />
   <frame tileid="40" duration="115" />
   <frame tileid="41" duration="115" />
  </animation>
 </tile>
 <tile id="42" type="walk_up">
  <animation>
   <frame tileid="42" duration="115" />
   <frame tileid="43" duration="115" />
   <frame tileid="44" duration="115" />
   <frame tileid="45" duration="115" />
   <frame tileid="46" duration="115" />
   <frame tileid="47" duration="115" />
  </animation>
 </tile>
</tileset>
