<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="vesper" tilewidth="154" tileheight="139" tilecount="168" columns="12">
 <properties>
  <property name="foot_x" type="int" value="77" />
  <property name="foot_y" type="int" value="127" />
  <property name="height" type="int" value="110" />
  <property name="shadow" type="int" value="24" />
 </properties>
 <image source="vesper.png" width="1848" height="1946" />
 <tile id="0" type="stand_left">
  <animation>
   <frame tileid="0" duration="140" />
   <frame tileid="1" duration="140" />
   <frame tileid="2" duration="140" />
   <frame tileid="3" duration="140" />
   <frame tileid="4" duration="140" />
   <frame tileid="5" duration="140" />
   <frame tileid="6" duration="140" />
   <frame tileid="7" duration="140" />
   <frame tileid="8" duration="140" />
   <frame tileid="9" duration="140" />
   <frame tileid="10" duration="140" />
   <frame tileid="11" duration="140" />
   <frame tileid="12" duration="140" />
   <frame tileid="13" duration="140" />
   <frame tileid="14" duration="140" />
   <frame tileid="15" duration="140" />
  </animation>
 </tile>
 <tile id="16" type="walk_left">
  <animation>
   <frame tileid="16" duration="100" />
   <frame tileid="17" duration="100" />
   <frame tileid="18" duration="100" />
   <frame tileid="19" duration="100" />
   <frame tileid="20" duration="100" />
   <frame tileid="21" duration="100" />
   <frame tileid="22" duration="100" />
   <frame tileid="23" duration="100" />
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
 <tile id="49" type="cast_left">
  <animation>
   <frame tileid="49" duration="70" />
   <frame tileid="50" duration="70" />
   <frame tileid="51" duration="70" />
   <frame tileid="52" duration="70" />
   <frame tileid="53" duration="70" />
   <frame tileid="54" duration="70" />
   <frame tileid="55" duration="70" />
   <frame tileid="56" duration="70" />
  </animation>
 </tile>
 <tile id="57" type="stand_down">
  <animation>
   <frame tileid="57" duration="140" />
   <frame tileid="58" duration="140" />
   <frame tileid="59" duration="140" />
   <frame tileid="60" duration="140" />
   <frame tileid="61" duration="140" />
   <frame tileid="62" duration="140" />
   <frame tileid="63" duration="140" />
   <frame tileid="64" duration="140" />
  </animation>
 </tile>
 <tile id="65" type="walk_down">
  <animation>
   <frame tileid="65" duration="100" />
   <frame tileid="66" duration="100" />
   <frame tileid="67" duration="100" />
   <frame tileid="68" duration="100" />
   <frame tileid="69" duration="100" />
   <frame tileid="70" duration="100" />
   <frame tileid="71" duration="100" />
   <frame tileid="72" duration="100" />
  </animation>
 </tile>
 <tile id="73" type="cast_down">
  <animation>
   <frame tileid="73" duration="70" />
   <frame tileid="74" duration="70" />
   <frame tileid="75" duration="70" />
   <frame tileid="76" duration="70" />
   <frame tileid="77" duration="70" />
   <frame tileid="78" duration="70" />
   <frame tileid="79" duration="70" />
   <frame tileid="80" duration="70" />
  </animation>
 </tile>
 <tile id="81" type="stand_up">
  <animation>
   <frame tileid="81" duration="140" />
   <frame tileid="82" duration="140" />
   <frame tileid="83" duration="140" />
   <frame tileid="84" duration="140" />
   <frame tileid="85" duration="140" />
   <frame tileid="86" duration="140" />
   <frame tileid="87" duration="140" />
   <frame tileid="88" duration="140" />
  </animation>
 </tile>
 <tile id="89" type="walk_up">
  <animation>
   <frame tileid="89" duration="100" />
   <frame tileid="90" duration="100" />
   <frame tileid="91" duration="100" />
   <frame tileid="92" duration="100" />
   <frame tileid="93" duration="100" />
   <frame tileid="94" duration="100" />
   <frame tileid="95" duration="100" />
   <frame tileid="96" duration="100" />
  </animation>
 </tile>
 <tile id="97" type="cast_up">
  <animation>
   <frame tileid="97" duration="70" />
   <frame tileid="98" duration="70" />
   <frame tileid="99" duration="70" />
   <frame tileid="100" duration="70" />
   <frame tileid="101" duration="70" />
   <frame tileid="102" duration="70" />
   <frame tileid="103" duration="70" />
   <frame tileid="104" duration="70" />
  </animation>
 </tile>
 <tile id="105" type="stand_right">
  <animation>
   <frame tileid="105" duration="140" />
   <frame tileid="106" duration="140" />
   <frame tileid="107" duration="140" />
   <frame tileid="108" duration="140" />
   <frame tileid="109" duration="140" />
   <frame tileid="110" duration="140" />
   <frame tileid="111" duration="140" />
   <frame tileid="112" duration="140" />
   <frame tileid="113" duration="140" />
   <frame tileid="114" duration="140" />
   <frame tileid="115" duration="140" />
   <frame tileid="116" duration="140" />
   <frame tileid="117" duration="140" />
   <frame tileid="118" duration="140" />
   <frame tileid="119" duration="140" />
   <frame tileid="120" duration="140" />
  </animation>
 </tile>
 <tile id="121" type="walk_right">
  <animation>
   <frame tileid="121" duration="100" />
   <frame tileid="122" duration="100" />
   <frame tileid="123" duration="100" />
   <frame tileid="124" duration="100" />
   <frame tileid="125" duration="100" />
   <frame tileid="126" duration="100" />
   <frame tileid="127" duration="100" />
   <frame tileid="128" duration="100" />
  </animation>
 </tile>
 <tile id="129" type="attack_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="129" duration="60" />
   <frame tileid="130" duration="100" />
   <frame tileid="131" duration="40" />
   <frame tileid="132" duration="70" />
   <frame tileid="133" duration="60" />
   <frame tileid="134" duration="70" />
  </animation>
 </tile>
 <tile id="135" type="hurt_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="135" duration="50" />
   <frame tileid="136" duration="90" />
   <frame tileid="137" duration="90" />
   <frame tileid="138" duration="80" />
  </animation>
 </tile>
 <tile id="139" type="fallen_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="139" duration="60" />
   <frame tileid="140" duration="60" />
   <frame tileid="141" duration="60" />
   <frame tileid="142" duration="100" />
   <frame tileid="143" duration="45" />
   <frame tileid="144" duration="45" />
   <frame tileid="145" duration="45" />
   <frame tileid="146" duration="45" />
   <frame tileid="147" duration="45" />
   <frame tileid="148" duration="45" />
   <frame tileid="149" duration="45" />
   <frame tileid="150" duration="45" />
   <frame tileid="151" duration="45" />
   <frame tileid="152" duration="45" />
   <frame tileid="153" duration="10" />
  </animation>
 </tile>
 <tile id="154" type="cast_right">
  <animation>
   <frame tileid="154" duration="70" />
   <frame tileid="155" duration="70" />
   <frame tileid="156" duration="70" />
   <frame tileid="157" duration="70" />
   <frame tileid="158" duration="70" />
   <frame tileid="159" duration="70" />
   <frame tileid="160" duration="70" />
   <frame tileid="161" duration="70" />
  </animation>
 </tile>
</tileset>
