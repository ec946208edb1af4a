<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="mainspring" tilewidth="208" tileheight="151" tilecount="108" columns="12">
 <properties>
  <property name="foot_x" type="int" value="104" />
  <property name="foot_y" type="int" value="139" />
  <property name="height" type="int" value="130" />
  <property name="shadow" type="int" value="52" />
 </properties>
 <image source="mainspring.png" width="2496" height="1359" />
 <tile id="0" type="stand_left">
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
   <frame tileid="12" duration="120" />
   <frame tileid="13" duration="120" />
   <frame tileid="14" duration="120" />
   <frame tileid="15" duration="120" />
  </animation>
 </tile>
 <tile id="16" type="walk_left">
  <animation>
   <frame tileid="16" duration="80" />
   <frame tileid="17" duration="80" />
   <frame tileid="18" duration="80" />
   <frame tileid="19" duration="80" />
   <frame tileid="20" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="22" duration="80" />
   <frame tileid="23" duration="80" />
  </animation>
 </tile>
 <tile id="24" type="attack_left">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="24" duration="60" />
   <frame tileid="25" duration="100" />
   <frame tileid="26" duration="40" />
   <frame tileid="27" duration="70" />
   <frame tileid="28" duration="60" />
   <frame tileid="29" duration="70" />
  </animation>
 </tile>
 <tile id="30" type="hurt_left">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="30" duration="50" />
   <frame tileid="31" duration="90" />
   <frame tileid="32" duration="90" />
   <frame tileid="33" duration="80" />
  </animation>
 </tile>
 <tile id="34" type="fallen_left">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="34" duration="60" />
   <frame tileid="35" duration="60" />
   <frame tileid="36" duration="60" />
   <frame tileid="37" duration="100" />
   <frame tileid="38" duration="45" />
   <frame tileid="39" duration="45" />
   <frame tileid="40" duration="45" />
   <frame tileid="41" duration="45" />
   <frame tileid="42" duration="45" />
   <frame tileid="43" duration="45" />
   <frame tileid="44" duration="45" />
   <frame tileid="45" duration="45" />
   <frame tileid="46" duration="45" />
   <frame tileid="47" duration="45" />
   <frame tileid="48" duration="10" />
  </animation>
 </tile>
 <tile id="49" type="stand_right">
  <animation>
   <frame tileid="49" duration="120" />
   <frame tileid="50" duration="120" />
   <frame tileid="51" duration="120" />
   <frame tileid="52" duration="120" />
   <frame tileid="53" duration="120" />
   <frame tileid="54" duration="120" />
   <frame tileid="55" duration="120" />
   <frame tileid="56" duration="120" />
   <frame tileid="57" duration="120" />
   <frame tileid="58" duration="120" />
   <frame tileid="59" duration="120" />
   <frame tileid="60" duration="120" />
   <frame tileid="61" duration="120" />
   <frame tileid="62" duration="120" />
   <frame tileid="63" duration="120" />
   <frame tileid="64" duration="120" />
  </animation>
 </tile>
 <tile id="65" type="walk_right">
  <animation>
   <frame tileid="65" duration="80" />
   <frame tileid="66" duration="80" />
   <frame tileid="67" duration="80" />
   <frame tileid="68" duration="80" />
   <frame tileid="69" duration="80" />
   <frame tileid="70" duration="80" />
   <frame tileid="71" duration="80" />
   <frame tileid="72" duration="80" />
  </animation>
 </tile>
 <tile id="73" type="attack_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="73" duration="60" />
   <frame tileid="74" duration="100" />
   <frame tileid="75" duration="40" />
   <frame tileid="76" duration="70" />
   <frame tileid="77" duration="60" />
   <frame tileid="78" duration="70" />
  </animation>
 </tile>
 <tile id="79" type="hurt_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="79" duration="50" />
   <frame tileid="80" duration="90" />
   <frame tileid="81" duration="90" />
   <frame tileid="82" duration="80" />
  </animation>
 </tile>
 <tile id="83" type="fallen_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="83" duration="60" />
   <frame tileid="84" duration="60" />
   <frame tileid="85" duration="60" />
   <frame tileid="86" duration="100" />
   <frame tileid="87" duration="45" />
   <frame tileid="88" duration="45" />
   <frame tileid="89" duration="45" />
   <frame tileid="90" duration="45" />
   <frame tileid="91" duration="45" />
   <frame tileid="92" duration="45" />
   <frame tileid="93" duration="45" />
   <frame tileid="94" duration="45" />
   <frame tileid="95" duration="45" />
   <frame tileid="96" duration="45" />
   <frame tileid="97" duration="10" />
  </animation>
 </tile>
</tileset>
