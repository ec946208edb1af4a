<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cendre" tilewidth="114" tileheight="71" tilecount="144" columns="12">
 <properties>
  <property name="foot_x" type="int" value="57" />
  <property name="foot_y" type="int" value="65" />
  <property name="height" type="int" value="45" />
  <property name="shadow" type="int" value="9" />
 </properties>
 <image source="cendre.png" width="1368" height="852" />
 <tile id="0" type="stand_down">
  <animation>
   <frame tileid="0" duration="1000" />
   <frame tileid="1" duration="1000" />
   <frame tileid="2" duration="700" />
   <frame tileid="3" duration="120" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="1000" />
  </animation>
 </tile>
 <tile id="6" type="stand_left">
  <animation>
   <frame tileid="6" duration="1000" />
   <frame tileid="7" duration="1000" />
   <frame tileid="8" duration="700" />
   <frame tileid="9" duration="120" />
   <frame tileid="10" duration="180" />
   <frame tileid="11" duration="1000" />
  </animation>
 </tile>
 <tile id="12" type="stand_right">
  <animation>
   <frame tileid="12" duration="1000" />
   <frame tileid="13" duration="1000" />
   <frame tileid="14" duration="700" />
   <frame tileid="15" duration="120" />
   <frame tileid="16" duration="180" />
   <frame tileid="17" duration="1000" />
  </animation>
 </tile>
 <tile id="18" type="stand_up">
  <animation>
   <frame tileid="18" duration="1000" />
   <frame tileid="19" duration="1000" />
   <frame tileid="20" duration="700" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="180" />
   <frame tileid="23" duration="1000" />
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
 <tile id="48" type="run_down">
  <animation>
   <frame tileid="48" duration="65" />
   <frame tileid="49" duration="65" />
   <frame tileid="50" duration="65" />
   <frame tileid="51" duration="65" />
   <frame tileid="52" duration="65" />
   <frame tileid="53" duration="65" />
  </animation>
 </tile>
 <tile id="54" type="run_left">
  <animation>
   <frame tileid="54" duration="65" />
   <frame tileid="55" duration="65" />
   <frame tileid="56" duration="65" />
   <frame tileid="57" duration="65" />
   <frame tileid="58" duration="65" />
   <frame tileid="59" duration="65" />
  </animation>
 </tile>
 <tile id="60" type="run_right">
  <animation>
   <frame tileid="60" duration="65" />
   <frame tileid="61" duration="65" />
   <frame tileid="62" duration="65" />
   <frame tileid="63" duration="65" />
   <frame tileid="64" duration="65" />
   <frame tileid="65" duration="65" />
  </animation>
 </tile>
 <tile id="66" type="run_up">
  <animation>
   <frame tileid="66" duration="65" />
   <frame tileid="67" duration="65" />
   <frame tileid="68" duration="65" />
   <frame tileid="69" duration="65" />
   <frame tileid="70" duration="65" />
   <frame tileid="71" duration="65" />
  </animation>
 </tile>
 <tile id="72" type="ready_left">
  <animation>
   <frame tileid="72" duration="140" />
   <frame tileid="73" duration="140" />
   <frame tileid="74" duration="140" />
   <frame tileid="75" duration="140" />
   <frame tileid="76" duration="140" />
   <frame tileid="77" duration="140" />
  </animation>
 </tile>
 <tile id="78" type="ready_right">
  <animation>
   <frame tileid="78" duration="140" />
   <frame tileid="79" duration="140" />
   <frame tileid="80" duration="140" />
   <frame tileid="81" duration="140" />
   <frame tileid="82" duration="140" />
   <frame tileid="83" duration="140" />
  </animation>
 </tile>
 <tile id="84" type="attack_left">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="84" duration="70" />
   <frame tileid="85" duration="90" />
   <frame tileid="86" duration="40" />
   <frame tileid="87" duration="80" />
   <frame tileid="88" duration="60" />
   <frame tileid="89" duration="60" />
  </animation>
 </tile>
 <tile id="90" type="attack_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="90" duration="70" />
   <frame tileid="91" duration="90" />
   <frame tileid="92" duration="40" />
   <frame tileid="93" duration="80" />
   <frame tileid="94" duration="60" />
   <frame tileid="95" duration="60" />
  </animation>
 </tile>
 <tile id="96" type="cast_left">
  <animation>
   <frame tileid="96" duration="90" />
   <frame tileid="97" duration="90" />
   <frame tileid="98" duration="90" />
   <frame tileid="99" duration="90" />
   <frame tileid="100" duration="90" />
   <frame tileid="101" duration="90" />
  </animation>
 </tile>
 <tile id="102" type="cast_right">
  <animation>
   <frame tileid="102" duration="90" />
   <frame tileid="103" duration="90" />
   <frame tileid="104" duration="90" />
   <frame tileid="105" duration="90" />
   <frame tileid="106" duration="90" />
   <frame tileid="107" duration="90" />
  </animation>
 </tile>
 <tile id="108" type="guard_left">
  <animation>
   <frame tileid="108" duration="180" />
   <frame tileid="109" duration="180" />
   <frame tileid="110" duration="180" />
   <frame tileid="111" duration="180" />
  </animation>
 </tile>
 <tile id="112" type="guard_right">
  <animation>
   <frame tileid="112" duration="180" />
   <frame tileid="113" duration="180" />
   <frame tileid="114" duration="180" />
   <frame tileid="115" duration="180" />
  </animation>
 </tile>
 <tile id="116" type="hurt_left">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="116" duration="120" />
   <frame tileid="117" duration="180" />
  </animation>
 </tile>
 <tile id="118" type="hurt_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="118" duration="120" />
   <frame tileid="119" duration="180" />
  </animation>
 </tile>
 <tile id="120" type="fallen_left">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="120" duration="120" />
   <frame tileid="121" duration="260" />
   <frame tileid="122" duration="80" />
   <frame tileid="123" duration="80" />
   <frame tileid="124" duration="80" />
  </animation>
 </tile>
 <tile id="125" type="fallen_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="125" duration="120" />
   <frame tileid="126" duration="260" />
   <frame tileid="127" duration="80" />
   <frame tileid="128" duration="80" />
   <frame tileid="129" duration="80" />
  </animation>
 </tile>
 <tile id="130" type="victory">
  <animation>
   <frame tileid="130" duration="140" />
   <frame tileid="131" duration="70" />
   <frame tileid="132" duration="150" />
   <frame tileid="133" duration="70" />
   <frame tileid="134" duration="90" />
   <frame tileid="135" duration="160" />
   <frame tileid="136" duration="160" />
   <frame tileid="137" duration="160" />
   <frame tileid="138" duration="160" />
  </animation>
 </tile>
 <tile id="139" type="face">
  <animation>
   <frame tileid="139" duration="1000" />
  </animation>
 </tile>
</tileset>
