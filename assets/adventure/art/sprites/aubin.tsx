<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="aubin" tilewidth="84" tileheight="67" tilecount="204" columns="12">
 <properties>
  <property name="foot_x" type="int" value="42" />
  <property name="foot_y" type="int" value="57" />
  <property name="height" type="int" value="46" />
  <property name="shadow" type="int" value="11" />
 </properties>
 <image source="aubin.png" width="1008" height="1139" />
 <tile id="0" type="stand_down">
  <animation>
   <frame tileid="0" duration="1100" />
   <frame tileid="1" duration="1100" />
   <frame tileid="2" duration="800" />
   <frame tileid="3" duration="120" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="1100" />
  </animation>
 </tile>
 <tile id="6" type="stand_left">
  <animation>
   <frame tileid="6" duration="1100" />
   <frame tileid="7" duration="1100" />
   <frame tileid="8" duration="800" />
   <frame tileid="9" duration="120" />
   <frame tileid="10" duration="180" />
   <frame tileid="11" duration="1100" />
  </animation>
 </tile>
 <tile id="12" type="stand_right">
  <animation>
   <frame tileid="12" duration="1100" />
   <frame tileid="13" duration="1100" />
   <frame tileid="14" duration="800" />
   <frame tileid="15" duration="120" />
   <frame tileid="16" duration="180" />
   <frame tileid="17" duration="1100" />
  </animation>
 </tile>
 <tile id="18" type="stand_up">
  <animation>
   <frame tileid="18" duration="1100" />
   <frame tileid="19" duration="1100" />
   <frame tileid="20" duration="800" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="180" />
   <frame tileid="23" duration="1100" />
  </animation>
 </tile>
 <tile id="24" type="walk_down">
  <animation>
   <frame tileid="24" duration="59" />
   <frame tileid="25" duration="59" />
   <frame tileid="26" duration="59" />
   <frame tileid="27" duration="59" />
   <frame tileid="28" duration="59" />
   <frame tileid="29" duration="59" />
   <frame tileid="30" duration="59" />
   <frame tileid="31" duration="59" />
  </animation>
 </tile>
 <tile id="32" type="walk_left">
  <animation>
   <frame tileid="32" duration="59" />
   <frame tileid="33" duration="59" />
   <frame tileid="34" duration="59" />
   <frame tileid="35" duration="59" />
   <frame tileid="36" duration="59" />
   <frame tileid="37" duration="59" />
   <frame tileid="38" duration="59" />
   <frame tileid="39" duration="59" />
  </animation>
 </tile>
 <tile id="40" type="walk_right">
  <animation>
   <frame tileid="40" duration="59" />
   <frame tileid="41" duration="59" />
   <frame tileid="42" duration="59" />
   <frame tileid="43" duration="59" />
   <frame tileid="44" duration="59" />
   <frame tileid="45" duration="59" />
   <frame tileid="46" duration="59" />
   <frame tileid="47" duration="59" />
  </animation>
 </tile>
 <tile id="48" type="walk_up">
  <animation>
   <frame tileid="48" duration="59" />
   <frame tileid="49" duration="59" />
   <frame tileid="50" duration="59" />
   <frame tileid="51" duration="59" />
   <frame tileid="52" duration="59" />
   <frame tileid="53" duration="59" />
   <frame tileid="54" duration="59" />
   <frame tileid="55" duration="59" />
  </animation>
 </tile>
 <tile id="56" type="run_down">
  <animation>
   <frame tileid="56" duration="60" />
   <frame tileid="57" duration="60" />
   <frame tileid="58" duration="60" />
   <frame tileid="59" duration="60" />
   <frame tileid="60" duration="60" />
   <frame tileid="61" duration="60" />
  </animation>
 </tile>
 <tile id="62" type="run_left">
  <animation>
   <frame tileid="62" duration="60" />
   <frame tileid="63" duration="60" />
   <frame tileid="64" duration="60" />
   <frame tileid="65" duration="60" />
   <frame tileid="66" duration="60" />
   <frame tileid="67" duration="60" />
  </animation>
 </tile>
 <tile id="68" type="run_right">
  <animation>
   <frame tileid="68" duration="60" />
   <frame tileid="69" duration="60" />
   <frame tileid="70" duration="60" />
   <frame tileid="71" duration="60" />
   <frame tileid="72" duration="60" />
   <frame tileid="73" duration="60" />
  </animation>
 </tile>
 <tile id="74" type="run_up">
  <animation>
   <frame tileid="74" duration="60" />
   <frame tileid="75" duration="60" />
   <frame tileid="76" duration="60" />
   <frame tileid="77" duration="60" />
   <frame tileid="78" duration="60" />
   <frame tileid="79" duration="60" />
  </animation>
 </tile>
 <tile id="80" type="ready_left">
  <animation>
   <frame tileid="80" duration="100" />
   <frame tileid="81" duration="100" />
   <frame tileid="82" duration="100" />
   <frame tileid="83" duration="100" />
   <frame tileid="84" duration="100" />
   <frame tileid="85" duration="100" />
   <frame tileid="86" duration="100" />
   <frame tileid="87" duration="100" />
   <frame tileid="88" duration="100" />
   <frame tileid="89" duration="100" />
   <frame tileid="90" duration="100" />
   <frame tileid="91" duration="100" />
   <frame tileid="92" duration="100" />
   <frame tileid="93" duration="100" />
   <frame tileid="94" duration="100" />
   <frame tileid="95" duration="100" />
   <frame tileid="96" duration="100" />
   <frame tileid="97" duration="100" />
   <frame tileid="98" duration="100" />
   <frame tileid="99" duration="100" />
   <frame tileid="100" duration="100" />
   <frame tileid="101" duration="100" />
   <frame tileid="102" duration="100" />
   <frame tileid="103" duration="100" />
  </animation>
 </tile>
 <tile id="104" type="ready_right">
  <animation>
   <frame tileid="104" duration="100" />
   <frame tileid="105" duration="100" />
   <frame tileid="106" duration="100" />
   <frame tileid="107" duration="100" />
   <frame tileid="108" duration="100" />
   <frame tileid="109" duration="100" />
   <frame tileid="110" duration="100" />
   <frame tileid="111" duration="100" />
   <frame tileid="112" duration="100" />
   <frame tileid="113" duration="100" />
   <frame tileid="114" duration="100" />
   <frame tileid="115" duration="100" />
   <frame tileid="116" duration="100" />
   <frame tileid="117" duration="100" />
   <frame tileid="118" duration="100" />
   <frame tileid="119" duration="100" />
   <frame tileid="120" duration="100" />
   <frame tileid="121" duration="100" />
   <frame tileid="122" duration="100" />
   <frame tileid="123" duration="100" />
   <frame tileid="124" duration="100" />
   <frame tileid="125" duration="100" />
   <frame tileid="126" duration="100" />
   <frame tileid="127" duration="100" />
  </animation>
 </tile>
 <tile id="128" type="attack_left">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="128" duration="70" />
   <frame tileid="129" duration="90" />
   <frame tileid="130" duration="40" />
   <frame tileid="131" duration="80" />
   <frame tileid="132" duration="60" />
   <frame tileid="133" duration="60" />
  </animation>
 </tile>
 <tile id="134" type="attack_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="134" duration="70" />
   <frame tileid="135" duration="90" />
   <frame tileid="136" duration="40" />
   <frame tileid="137" duration="80" />
   <frame tileid="138" duration="60" />
   <frame tileid="139" duration="60" />
  </animation>
 </tile>
 <tile id="140" type="cast_left">
  <animation>
   <frame tileid="140" duration="90" />
   <frame tileid="141" duration="90" />
   <frame tileid="142" duration="90" />
   <frame tileid="143" duration="90" />
   <frame tileid="144" duration="90" />
   <frame tileid="145" duration="90" />
  </animation>
 </tile>
 <tile id="146" type="cast_right">
  <animation>
   <frame tileid="146" duration="90" />
   <frame tileid="147" duration="90" />
   <frame tileid="148" duration="90" />
   <frame tileid="149" duration="90" />
   <frame tileid="150" duration="90" />
   <frame tileid="151" duration="90" />
  </animation>
 </tile>
 <tile id="152" type="guard_left">
  <animation>
   <frame tileid="152" duration="180" />
   <frame tileid="153" duration="180" />
   <frame tileid="154" duration="180" />
   <frame tileid="155" duration="180" />
  </animation>
 </tile>
 <tile id="156" type="guard_right">
  <animation>
   <frame tileid="156" duration="180" />
   <frame tileid="157" duration="180" />
   <frame tileid="158" duration="180" />
   <frame tileid="159" duration="180" />
  </animation>
 </tile>
 <tile id="160" type="hurt_left">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="160" duration="50" />
   <frame tileid="161" duration="100" />
   <frame tileid="162" duration="80" />
   <frame tileid="163" duration="70" />
  </animation>
 </tile>
 <tile id="164" type="hurt_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="164" duration="50" />
   <frame tileid="165" duration="100" />
   <frame tileid="166" duration="80" />
   <frame tileid="167" duration="70" />
  </animation>
 </tile>
 <tile id="168" type="fallen_left">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="168" duration="100" />
   <frame tileid="169" duration="260" />
   <frame tileid="170" duration="80" />
   <frame tileid="171" duration="80" />
   <frame tileid="172" duration="80" />
  </animation>
 </tile>
 <tile id="173" type="fallen_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="173" duration="100" />
   <frame tileid="174" duration="260" />
   <frame tileid="175" duration="80" />
   <frame tileid="176" duration="80" />
   <frame tileid="177" duration="80" />
  </animation>
 </tile>
 <tile id="178" type="victory">
  <animation>
   <frame tileid="178" duration="50" />
   <frame tileid="179" duration="50" />
   <frame tileid="180" duration="50" />
   <frame tileid="181" duration="50" />
   <frame tileid="182" duration="50" />
   <frame tileid="183" duration="50" />
   <frame tileid="184" duration="50" />
   <frame tileid="185" duration="140" />
   <frame tileid="186" duration="60" />
   <frame tileid="187" duration="150" />
   <frame tileid="188" duration="60" />
   <frame tileid="189" duration="90" />
   <frame tileid="190" duration="110" />
   <frame tileid="191" duration="110" />
   <frame tileid="192" duration="110" />
   <frame tileid="193" duration="190" />
   <frame tileid="194" duration="190" />
   <frame tileid="195" duration="190" />
   <frame tileid="196" duration="190" />
   <frame tileid="197" duration="190" />
  </animation>
 </tile>
 <tile id="198" type="face">
  <animation>
   <frame tileid="198" duration="1000" />
  </animation>
 </tile>
</tileset>
