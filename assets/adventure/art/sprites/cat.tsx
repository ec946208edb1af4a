<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cat" tilewidth="28" tileheight="24" tilecount="60" columns="12">
 <properties>
  <property name="foot_x" type="int" value="14" />
  <property name="foot_y" type="int" value="22" />
  <property name="height" type="int" value="17" />
  <property name="shadow" type="int" value="7" />
 </properties>
 <image source="cat.png" width="336" height="120" />
 <tile id="0" type="stand_down">
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="1" duration="260" />
   <frame tileid="2" duration="260" />
   <frame tileid="3" duration="260" />
   <frame tileid="4" duration="260" />
   <frame tileid="5" duration="260" />
   <frame tileid="6" duration="260" />
   <frame tileid="7" duration="260" />
  </animation>
 </tile>
 <tile id="8" type="stand_left">
  <animation>
   <frame tileid="8" duration="260" />
   <frame tileid="9" duration="260" />
   <frame tileid="10" duration="260" />
   <frame tileid="11" duration="260" />
   <frame tileid="12" duration="260" />
   <frame tileid="13" duration="260" />
   <frame tileid="14" duration="260" />
   <frame tileid="15" duration="260" />
  </animation>
 </tile>
 <tile id="16" type="stand_right">
  <animation>
   <frame tileid="16" duration="260" />
   <frame tileid="17" duration="260" />
   <frame tileid="18" duration="260" />
   <frame tileid="19" duration="260" />
   <frame tileid="20" duration="260" />
   <frame tileid="21" duration="260" />
   <frame tileid="22" duration="260" />
   <frame tileid="23" duration="260" />
  </animation>
 </tile>
 <tile id="24" type="stand_up">
  <animation>
   <frame tileid="24" duration="260" />
   <frame tileid="25" duration="260" />
   <frame tileid="26" duration="260" />
   <frame tileid="27" duration="260" />
   <frame tileid="28" duration="260" />
   <frame tileid="29" duration="260" />
   <frame tileid="30" duration="260" />
   <frame tileid="31" duration="260" />
  </animation>
 </tile>
 <tile id="32" type="walk_down">
  <animation>
   <frame tileid="32" duration="100" />
   <frame tileid="33" duration="100" />
   <frame tileid="34" duration="100" />
   <frame tileid="35" duration="100" />
   <frame tileid="36" duration="100" />
   <frame tileid="37" duration="100" />
  </animation>
 </tile>
 <tile id="38" type="walk_left">
  <animation>
   <frame tileid="38" duration="100" />
   <frame tileid="39" duration="100" />
   <frame tileid="40" duration="100" />
   <frame tileid="41" duration="100" />
   <frame tileid="42" duration="100" />
   <frame tileid="43" duration="100" />
  </animation>
 </tile>
 <tile id="44" type="walk_right">
  <animation>
   <frame tileid="44" duration="100" />
   <frame tileid="45" duration="100" />
   <frame tileid="46" duration="100" />
   <frame tileid="47" duration="100" />
   <frame tileid="48" duration="100" />
   <frame tileid="49" duration="100" />
  </animation>
 </tile>
 <tile id="50" type="walk_up">
  <animation>
   <frame tileid="50" duration="100" />
   <frame tileid="51" duration="100" />
   <frame tileid="52" duration="100" />
   <frame tileid="53" duration="100" />
   <frame tileid="54" duration="100" />
   <frame tileid="55" duration="100" />
  </animation>
 </tile>
</tileset>
