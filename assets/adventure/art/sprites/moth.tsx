<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="moth" tilewidth="94" tileheight="98" tilecount="84" columns="12">
 <properties>
  <property name="foot_x" type="int" value="47" />
  <property name="foot_y" type="int" value="92" />
  <property name="height" type="int" value="70" />
  <property name="shadow" type="int" value="16" />
 </properties>
 <image source="moth.png" width="1128" height="686" />
 <tile id="0" type="stand_left">
  <animation>
   <frame tileid="0" duration="85" />
   <frame tileid="1" duration="85" />
   <frame tileid="2" duration="85" />
   <frame tileid="3" duration="85" />
   <frame tileid="4" duration="85" />
   <frame tileid="5" duration="85" />
   <frame tileid="6" duration="85" />
   <frame tileid="7" duration="85" />
  </animation>
 </tile>
 <tile id="8" type="walk_left">
  <animation>
   <frame tileid="8" duration="55" />
   <frame tileid="9" duration="55" />
   <frame tileid="10" duration="55" />
   <frame tileid="11" duration="55" />
   <frame tileid="12" duration="55" />
   <frame tileid="13" duration="55" />
   <frame tileid="14" duration="55" />
   <frame tileid="15" duration="55" />
  </animation>
 </tile>
 <tile id="16" type="attack_left">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="16" duration="60" />
   <frame tileid="17" duration="100" />
   <frame tileid="18" duration="40" />
   <frame tileid="19" duration="70" />
   <frame tileid="20" duration="60" />
   <frame tileid="21" duration="70" />
  </animation>
 </tile>
 <tile id="22" type="hurt_left">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="22" duration="50" />
   <frame tileid="23" duration="90" />
   <frame tileid="24" duration="90" />
   <frame tileid="25" duration="80" />
  </animation>
 </tile>
 <tile id="26" type="fallen_left">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="26" duration="60" />
   <frame tileid="27" duration="60" />
   <frame tileid="28" duration="60" />
   <frame tileid="29" duration="100" />
   <frame tileid="30" duration="45" />
   <frame tileid="31" duration="45" />
   <frame tileid="32" duration="45" />
   <frame tileid="33" duration="45" />
   <frame tileid="34" duration="45" />
   <frame tileid="35" duration="45" />
   <frame tileid="36" duration="45" />
   <frame tileid="37" duration="45" />
   <frame tileid="38" duration="45" />
   <frame tileid="39" duration="45" />
   <frame tileid="40" duration="10" />
  </animation>
 </tile>
 <tile id="41" type="stand_right">
  <animation>
   <frame tileid="41" duration="85" />
   <frame tileid="42" duration="85" />
   <frame tileid="43" duration="85" />
   <frame tileid="44" duration="85" />
   <frame tileid="45" duration="85" />
   <frame tileid="46" duration="85" />
   <frame tileid="47" duration="85" />
   <frame tileid="48" duration="85" />
  </animation>
 </tile>
 <tile id="49" type="walk_right">
  <animation>
   <frame tileid="49" duration="55" />
   <frame tileid="50" duration="55" />
   <frame tileid="51" duration="55" />
   <frame tileid="52" duration="55" />
   <frame tileid="53" duration="55" />
   <frame tileid="54" duration="55" />
   <frame tileid="55" duration="55" />
   <frame tileid="56" duration="55" />
  </animation>
 </tile>
 <tile id="57" type="attack_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="57" duration="60" />
   <frame tileid="58" duration="100" />
   <frame tileid="59" duration="40" />
   <frame tileid="60" duration="70" />
   <frame tileid="61" duration="60" />
   <frame tileid="62" duration="70" />
  </animation>
 </tile>
 <tile id="63" type="hurt_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="63" duration="50" />
   <frame tileid="64" duration="90" />
   <frame tileid="65" duration="90" />
   <frame tileid="66" duration="80" />
  </animation>
 </tile>
 <tile id="67" type="fallen_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="67" duration="60" />
   <frame tileid="68" duration="60" />
   <frame tileid="69" duration="60" />
   <frame tileid="70" duration="100" />
   <frame tileid="71" duration="45" />
   <frame tileid="72" duration="45" />
   <frame tileid="73" duration="45" />
   <frame tileid="74" duration="45" />
   <frame tileid="75" duration="45" />
   <frame tileid="76" duration="45" />
   <frame tileid="77" duration="45" />
   <frame tileid="78" duration="45" />
   <frame tileid="79" duration="45" />
   <frame tileid="80" duration="45" />
   <frame tileid="81" duration="10" />
  </animation>
 </tile>
</tileset>
