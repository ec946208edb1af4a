<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="morning_props" tilewidth="1280" tileheight="228" tilecount="222" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="shadow" type="int" value="82" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="5" />
  </properties>
  <image source="morning_props/well.png" width="58" height="78" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="52" width="52" height="26" />
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="shadow" type="int" value="83" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="morning_props/barrel.png" width="20" height="23" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="13" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="shadow" type="int" value="84" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="morning_props/crate.png" width="22" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="12" width="20" height="14" />
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="shadow" type="int" value="85" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="morning_props/sack.png" width="16" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="6" width="10" height="10" />
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="shadow" type="int" value="86" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="morning_props/bench.png" width="46" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="16" width="44" height="10" />
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="shadow" type="int" value="87" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="morning_props/sign.png" width="24" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="18" height="10" />
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="shadow" type="int" value="91" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="8" />
  </properties>
  <image source="morning_props/washing.png" width="98" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="42" width="98" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="6" duration="240" />
   <frame tileid="88" duration="240" />
   <frame tileid="89" duration="240" />
   <frame tileid="90" duration="240" />
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="depth" type="int" value="170" />
  </properties>
  <image source="morning_props/smoke.png" width="44" height="44" />
  <animation>
   <frame tileid="7" duration="150" />
   <frame tileid="92" duration="150" />
   <frame tileid="93" duration="150" />
   <frame tileid="94" duration="150" />
   <frame tileid="95" duration="150" />
   <frame tileid="96" duration="150" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="shadow" type="int" value="97" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="morning_props/stump.png" width="34" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="12" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="shadow" type="int" value="98" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="morning_props/boulder_0.png" width="32" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="26" height="16" />
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="shadow" type="int" value="99" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="morning_props/boulder_1.png" width="26" height="20" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="20" height="12" />
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="shadow" type="int" value="100" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="morning_props/boulder_2.png" width="22" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="shadow" type="int" value="85" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="morning_props/stone_0.png" width="16" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="5" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="shadow" type="int" value="85" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="morning_props/stone_1.png" width="16" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="5" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="shadow" type="int" value="101" />
   <property name="shadow_x" type="int" value="4" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="morning_props/jetty.png" width="64" height="43" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="60" height="24" type="bridge" />
  </objectgroup>
 </tile>
 <tile id="15">
  <image source="morning_props/rowboat.png" width="62" height="32" />
  <animation>
   <frame tileid="15" duration="900" />
   <frame tileid="102" duration="900" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="shadow" type="int" value="103" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="morning_props/woodpile.png" width="46" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="18" width="44" height="16" />
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="shadow" type="int" value="104" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="morning_props/fence_7.png" width="102" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="102" height="8" />
  </objectgroup>
 </tile>
 <tile id="18">
  <image source="morning_props/pebbles.png" width="8" height="4" />
 </tile>
 <tile id="19">
  <image source="morning_props/glint_0.png" width="5" height="5" />
  <animation>
   <frame tileid="19" duration="110" />
   <frame tileid="105" duration="110" />
   <frame tileid="19" duration="110" />
   <frame tileid="106" duration="110" />
   <frame tileid="107" duration="900" />
   <frame tileid="106" duration="110" />
  </animation>
 </tile>
 <tile id="20">
  <image source="morning_props/glint_1.png" width="5" height="5" />
  <animation>
   <frame tileid="20" duration="110" />
   <frame tileid="105" duration="110" />
   <frame tileid="20" duration="110" />
   <frame tileid="106" duration="110" />
   <frame tileid="107" duration="1500" />
   <frame tileid="106" duration="110" />
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="depth" type="int" value="-20" />
   <property name="shadow" type="int" value="108" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="morning_props/cottage.png" width="192" height="170" />
  <objectgroup draworder="index">
   <object id="1" x="10" y="40" width="102" height="124" />
   <object id="2" x="112" y="54" width="70" height="96" />
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="depth" type="int" value="-8" />
   <property name="shadow" type="int" value="109" />
   <property name="shadow_x" type="int" value="23" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="morning_props/bakery.png" width="198" height="174" />
  <objectgroup draworder="index">
   <object id="1" x="12" y="50" width="174" height="116" />
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="depth" type="int" value="-18" />
   <property name="shadow" type="int" value="110" />
   <property name="shadow_x" type="int" value="24" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="morning_props/clock_house.png" width="166" height="206" />
  <objectgroup draworder="index">
   <object id="1" x="12" y="46" width="94" height="152" />
   <object id="2" x="106" y="124" width="50" height="64" />
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="depth" type="int" value="-3" />
   <property name="shadow" type="int" value="111" />
   <property name="shadow_x" type="int" value="19" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="morning_props/barn.png" width="134" height="158" />
  <objectgroup draworder="index">
   <object id="1" x="14" y="46" width="106" height="109" />
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="depth" type="int" value="-8" />
   <property name="shadow" type="int" value="112" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="morning_props/thatched_house.png" width="170" height="142" />
  <objectgroup draworder="index">
   <object id="1" x="14" y="40" width="142" height="94" />
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="shadow" type="int" value="113" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="morning_props/tent_0.png" width="78" height="64" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="36" width="72" height="28" />
  </objectgroup>
 </tile>
 <tile id="27">
  <properties>
   <property name="shadow" type="int" value="113" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="morning_props/tent_1.png" width="78" height="64" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="36" width="72" height="28" />
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="shadow" type="int" value="114" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="5" />
  </properties>
  <image source="morning_props/scrap_0.png" width="60" height="44" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="26" width="54" height="18" />
  </objectgroup>
 </tile>
 <tile id="29">
  <properties>
   <property name="shadow" type="int" value="114" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="5" />
  </properties>
  <image source="morning_props/scrap_1.png" width="60" height="44" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="26" width="54" height="18" />
  </objectgroup>
 </tile>
 <tile id="30">
  <properties>
   <property name="depth" type="int" value="-4" />
   <property name="shadow" type="int" value="115" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="8" />
  </properties>
  <image source="morning_props/wall_0.png" width="66" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="22" width="60" height="12" />
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="depth" type="int" value="-4" />
   <property name="shadow" type="int" value="116" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="8" />
  </properties>
  <image source="morning_props/wall_1.png" width="66" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="22" width="60" height="12" />
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="shadow" type="int" value="117" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="morning_props/planter_0.png" width="44" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="16" width="38" height="14" />
  </objectgroup>
 </tile>
 <tile id="33">
  <properties>
   <property name="shadow" type="int" value="117" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="morning_props/planter_1.png" width="44" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="16" width="38" height="14" />
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="shadow" type="int" value="99" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="morning_props/drum.png" width="26" height="33" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="23" width="20" height="10" />
  </objectgroup>
 </tile>
 <tile id="35">
  <properties>
   <property name="shadow" type="int" value="123" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="morning_props/fire_drum.png" width="26" height="48" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="38" width="18" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="35" duration="110" />
   <frame tileid="118" duration="110" />
   <frame tileid="119" duration="110" />
   <frame tileid="120" duration="110" />
   <frame tileid="121" duration="110" />
   <frame tileid="122" duration="110" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="shadow" type="int" value="131" />
   <property name="shadow_x" type="int" value="18" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="morning_props/windmill.png" width="62" height="114" />
  <objectgroup draworder="index">
   <object id="1" x="17" y="104" width="28" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="36" duration="120" />
   <frame tileid="124" duration="120" />
   <frame tileid="125" duration="120" />
   <frame tileid="126" duration="120" />
   <frame tileid="127" duration="120" />
   <frame tileid="128" duration="120" />
   <frame tileid="129" duration="120" />
   <frame tileid="130" duration="120" />
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="shadow" type="int" value="132" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="8" />
  </properties>
  <image source="morning_props/wreck.png" width="110" height="64" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="36" width="104" height="28" />
  </objectgroup>
 </tile>
 <tile id="38">
  <properties>
   <property name="shadow" type="int" value="133" />
   <property name="shadow_x" type="int" value="14" />
   <property name="shadow_y" type="int" value="24" />
  </properties>
  <image source="morning_props/street_lamp_0.png" width="54" height="80" />
  <objectgroup draworder="index">
   <object id="1" x="10" y="70" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="39">
  <properties>
   <property name="shadow" type="int" value="134" />
   <property name="shadow_x" type="int" value="14" />
   <property name="shadow_y" type="int" value="24" />
  </properties>
  <image source="morning_props/street_lamp_1.png" width="54" height="80" />
  <objectgroup draworder="index">
   <object id="1" x="10" y="70" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="40">
  <properties>
   <property name="shadow" type="int" value="138" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="morning_props/lights.png" width="126" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="60" width="8" height="8" />
   <object id="2" x="116" y="60" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="40" duration="380" />
   <frame tileid="135" duration="380" />
   <frame tileid="136" duration="380" />
   <frame tileid="137" duration="380" />
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="139" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="morning_props/oak_0.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="42">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="140" />
   <property name="shadow_x" type="int" value="19" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="morning_props/oak_1.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="43">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="141" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="morning_props/oak_shaded_0.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="142" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="morning_props/oak_shaded_1.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="45">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="143" />
   <property name="shadow_x" type="int" value="14" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="morning_props/oak_shaded_2.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="46">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="144" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="morning_props/oak_dark_0.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="145" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="morning_props/fir_0.png" width="78" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="106" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="146" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="morning_props/fir_1.png" width="78" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="106" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="shadow" type="int" value="147" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="morning_props/bush_0.png" width="48" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="shadow" type="int" value="147" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="morning_props/bush_rose.png" width="48" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="51">
  <properties>
   <property name="shadow" type="int" value="147" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="morning_props/bush_white.png" width="48" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="52">
  <image source="morning_props/flowers_white_0.png" width="26" height="18" />
 </tile>
 <tile id="53">
  <image source="morning_props/flowers_white_1.png" width="26" height="18" />
 </tile>
 <tile id="54">
  <image source="morning_props/flowers_rose_0.png" width="26" height="18" />
 </tile>
 <tile id="55">
  <image source="morning_props/flowers_rose_1.png" width="26" height="18" />
 </tile>
 <tile id="56">
  <image source="morning_props/flowers_blue_0.png" width="26" height="18" />
 </tile>
 <tile id="57">
  <image source="morning_props/flowers_blue_1.png" width="26" height="18" />
 </tile>
 <tile id="58">
  <image source="morning_props/flowers_amber_0.png" width="26" height="18" />
 </tile>
 <tile id="59">
  <image source="morning_props/flowers_amber_1.png" width="26" height="18" />
 </tile>
 <tile id="60">
  <image source="morning_props/tuft_3_0.png" width="24" height="13" />
 </tile>
 <tile id="61">
  <image source="morning_props/tuft_3_1.png" width="24" height="15" />
 </tile>
 <tile id="62">
  <image source="morning_props/tuft_3_2.png" width="24" height="17" />
 </tile>
 <tile id="63">
  <image source="morning_props/tuft_4_0.png" width="24" height="13" />
 </tile>
 <tile id="64">
  <image source="morning_props/tuft_4_1.png" width="24" height="15" />
 </tile>
 <tile id="65">
  <image source="morning_props/tuft_4_2.png" width="24" height="17" />
 </tile>
 <tile id="66">
  <image source="morning_props/tuft_5_0.png" width="24" height="13" />
 </tile>
 <tile id="67">
  <image source="morning_props/tuft_5_1.png" width="24" height="15" />
 </tile>
 <tile id="68">
  <image source="morning_props/tuft_5_2.png" width="24" height="17" />
 </tile>
 <tile id="69">
  <properties>
   <property name="shadow" type="int" value="148" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="morning_props/fern_0.png" width="42" height="28" />
 </tile>
 <tile id="70">
  <properties>
   <property name="shadow" type="int" value="148" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="morning_props/fern_1.png" width="42" height="28" />
 </tile>
 <tile id="71">
  <image source="morning_props/lily.png" width="15" height="8" />
 </tile>
 <tile id="72">
  <image source="morning_props/lotus.png" width="15" height="9" />
 </tile>
 <tile id="73">
  <image source="morning_props/pebble.png" width="5" height="3" />
 </tile>
 <tile id="74">
  <properties>
   <property name="shadow" type="int" value="149" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="morning_props/toadstools.png" width="15" height="10" />
 </tile>
 <tile id="75">
  <image source="morning_props/waterfall.png" width="58" height="74" />
  <animation>
   <frame tileid="75" duration="70" />
   <frame tileid="150" duration="70" />
   <frame tileid="151" duration="70" />
   <frame tileid="152" duration="70" />
   <frame tileid="153" duration="70" />
   <frame tileid="154" duration="70" />
   <frame tileid="155" duration="70" />
   <frame tileid="156" duration="70" />
   <frame tileid="157" duration="70" />
   <frame tileid="158" duration="70" />
   <frame tileid="159" duration="70" />
   <frame tileid="160" duration="70" />
  </animation>
 </tile>
 <tile id="76">
  <image source="morning_props/glint_2.png" width="5" height="5" />
  <animation>
   <frame tileid="76" duration="110" />
   <frame tileid="105" duration="110" />
   <frame tileid="76" duration="110" />
   <frame tileid="106" duration="110" />
   <frame tileid="107" duration="2300" />
   <frame tileid="106" duration="110" />
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="depth" type="int" value="24" />
  </properties>
  <image source="morning_props/butterfly_white.png" width="56" height="32" />
  <animation>
   <frame tileid="77" duration="110" />
   <frame tileid="161" duration="110" />
   <frame tileid="162" duration="110" />
   <frame tileid="163" duration="110" />
   <frame tileid="164" duration="110" />
   <frame tileid="165" duration="110" />
   <frame tileid="166" duration="110" />
   <frame tileid="167" duration="110" />
   <frame tileid="168" duration="110" />
   <frame tileid="169" duration="110" />
   <frame tileid="170" duration="110" />
   <frame tileid="171" duration="110" />
   <frame tileid="172" duration="110" />
   <frame tileid="173" duration="110" />
   <frame tileid="174" duration="110" />
   <frame tileid="175" duration="110" />
   <frame tileid="77" duration="110" />
   <frame tileid="176" duration="110" />
   <frame tileid="177" duration="110" />
   <frame tileid="178" duration="110" />
   <frame tileid="179" duration="110" />
   <frame tileid="180" duration="110" />
   <frame tileid="181" duration="110" />
   <frame tileid="182" duration="110" />
   <frame tileid="183" duration="110" />
   <frame tileid="184" duration="110" />
   <frame tileid="185" duration="110" />
   <frame tileid="186" duration="110" />
   <frame tileid="187" duration="110" />
   <frame tileid="188" duration="110" />
   <frame tileid="189" duration="110" />
   <frame tileid="190" duration="110" />
  </animation>
 </tile>
 <tile id="78">
  <properties>
   <property name="depth" type="int" value="24" />
  </properties>
  <image source="morning_props/butterfly_amber.png" width="56" height="32" />
  <animation>
   <frame tileid="78" duration="130" />
   <frame tileid="191" duration="130" />
   <frame tileid="192" duration="130" />
   <frame tileid="193" duration="130" />
   <frame tileid="194" duration="130" />
   <frame tileid="195" duration="130" />
   <frame tileid="196" duration="130" />
   <frame tileid="197" duration="130" />
   <frame tileid="198" duration="130" />
   <frame tileid="199" duration="130" />
   <frame tileid="200" duration="130" />
   <frame tileid="201" duration="130" />
   <frame tileid="202" duration="130" />
   <frame tileid="203" duration="130" />
   <frame tileid="204" duration="130" />
   <frame tileid="205" duration="130" />
   <frame tileid="78" duration="130" />
   <frame tileid="206" duration="130" />
   <frame tileid="207" duration="130" />
   <frame tileid="208" duration="130" />
   <frame tileid="209" duration="130" />
   <frame tileid="210" duration="130" />
   <frame tileid="211" duration="130" />
   <frame tileid="212" duration="130" />
   <frame tileid="213" duration="130" />
   <frame tileid="214" duration="130" />
   <frame tileid="215" duration="130" />
   <frame tileid="216" duration="130" />
   <frame tileid="217" duration="130" />
   <frame tileid="218" duration="130" />
   <frame tileid="219" duration="130" />
   <frame tileid="220" duration="130" />
  </animation>
 </tile>
 <tile id="79">
  <properties>
   <property name="shadow" type="int" value="221" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="morning_props/sunflower_0.png" width="17" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="28" width="11" height="8" />
  </objectgroup>
 </tile>
 <tile id="80">
  <properties>
   <property name="shadow" type="int" value="221" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="morning_props/sunflower_1.png" width="17" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="22" width="11" height="8" />
  </objectgroup>
 </tile>
 <tile id="81">
  <image source="morning_props/town_sky.png" width="1280" height="228" />
 </tile>
 <tile id="82">
  <image source="morning_props/shadows/well.png" width="61" height="19" />
 </tile>
 <tile id="83">
  <image source="morning_props/shadows/barrel.png" width="21" height="8" />
 </tile>
 <tile id="84">
  <image source="morning_props/shadows/crate.png" width="22" height="13" />
 </tile>
 <tile id="85">
  <image source="morning_props/shadows/sack.png" width="16" height="8" />
 </tile>
 <tile id="86">
  <image source="morning_props/shadows/bench.png" width="46" height="13" />
 </tile>
 <tile id="87">
  <image source="morning_props/shadows/sign.png" width="24" height="10" />
 </tile>
 <tile id="88">
  <image source="morning_props/frames/washing_1.png" width="98" height="50" />
 </tile>
 <tile id="89">
  <image source="morning_props/frames/washing_2.png" width="98" height="50" />
 </tile>
 <tile id="90">
  <image source="morning_props/frames/washing_3.png" width="98" height="50" />
 </tile>
 <tile id="91">
  <image source="morning_props/shadows/washing.png" width="96" height="13" />
 </tile>
 <tile id="92">
  <image source="morning_props/frames/smoke_1.png" width="44" height="44" />
 </tile>
 <tile id="93">
  <image source="morning_props/frames/smoke_2.png" width="44" height="44" />
 </tile>
 <tile id="94">
  <image source="morning_props/frames/smoke_3.png" width="44" height="44" />
 </tile>
 <tile id="95">
  <image source="morning_props/frames/smoke_4.png" width="44" height="44" />
 </tile>
 <tile id="96">
  <image source="morning_props/frames/smoke_5.png" width="44" height="44" />
 </tile>
 <tile id="97">
  <image source="morning_props/shadows/stump.png" width="35" height="12" />
 </tile>
 <tile id="98">
  <image source="morning_props/shadows/boulder_0.png" width="33" height="12" />
 </tile>
 <tile id="99">
  <image source="morning_props/shadows/boulder_1.png" width="27" height="11" />
 </tile>
 <tile id="100">
  <image source="morning_props/shadows/boulder_2.png" width="23" height="10" />
 </tile>
 <tile id="101">
  <image source="morning_props/shadows/jetty.png" width="62" height="40" />
 </tile>
 <tile id="102">
  <image source="morning_props/frames/rowboat_1.png" width="62" height="32" />
 </tile>
 <tile id="103">
  <image source="morning_props/shadows/woodpile.png" width="43" height="16" />
 </tile>
 <tile id="104">
  <image source="morning_props/shadows/fence_7.png" width="102" height="9" />
 </tile>
 <tile id="105">
  <image source="morning_props/frames/glint_0_1.png" width="5" height="5" />
 </tile>
 <tile id="106">
  <image source="morning_props/frames/glint_0_3.png" width="5" height="5" />
 </tile>
 <tile id="107">
  <image source="morning_props/frames/glint_0_4.png" width="5" height="5" />
 </tile>
 <tile id="108">
  <image source="morning_props/shadows/cottage.png" width="188" height="66" />
 </tile>
 <tile id="109">
  <image source="morning_props/shadows/bakery.png" width="180" height="66" />
 </tile>
 <tile id="110">
  <image source="morning_props/shadows/clock_house.png" width="154" height="66" />
 </tile>
 <tile id="111">
  <image source="morning_props/shadows/barn.png" width="125" height="69" />
 </tile>
 <tile id="112">
  <image source="morning_props/shadows/thatched_house.png" width="164" height="66" />
 </tile>
 <tile id="113">
  <image source="morning_props/shadows/tent_0.png" width="81" height="24" />
 </tile>
 <tile id="114">
  <image source="morning_props/shadows/scrap_0.png" width="63" height="19" />
 </tile>
 <tile id="115">
  <image source="morning_props/shadows/wall_0.png" width="60" height="12" />
 </tile>
 <tile id="116">
  <image source="morning_props/shadows/wall_1.png" width="79" height="12" />
 </tile>
 <tile id="117">
  <image source="morning_props/shadows/planter_0.png" width="45" height="15" />
 </tile>
 <tile id="118">
  <image source="morning_props/frames/fire_drum_1.png" width="26" height="48" />
 </tile>
 <tile id="119">
  <image source="morning_props/frames/fire_drum_2.png" width="26" height="48" />
 </tile>
 <tile id="120">
  <image source="morning_props/frames/fire_drum_3.png" width="26" height="48" />
 </tile>
 <tile id="121">
  <image source="morning_props/frames/fire_drum_4.png" width="26" height="48" />
 </tile>
 <tile id="122">
  <image source="morning_props/frames/fire_drum_5.png" width="26" height="48" />
 </tile>
 <tile id="123">
  <image source="morning_props/shadows/fire_drum.png" width="21" height="9" />
 </tile>
 <tile id="124">
  <image source="morning_props/frames/windmill_1.png" width="62" height="114" />
 </tile>
 <tile id="125">
  <image source="morning_props/frames/windmill_2.png" width="62" height="114" />
 </tile>
 <tile id="126">
  <image source="morning_props/frames/windmill_3.png" width="62" height="114" />
 </tile>
 <tile id="127">
  <image source="morning_props/frames/windmill_4.png" width="62" height="114" />
 </tile>
 <tile id="128">
  <image source="morning_props/frames/windmill_5.png" width="62" height="114" />
 </tile>
 <tile id="129">
  <image source="morning_props/frames/windmill_6.png" width="62" height="114" />
 </tile>
 <tile id="130">
  <image source="morning_props/frames/windmill_7.png" width="62" height="114" />
 </tile>
 <tile id="131">
  <image source="morning_props/shadows/windmill.png" width="33" height="12" />
 </tile>
 <tile id="132">
  <image source="morning_props/shadows/wreck.png" width="115" height="33" />
 </tile>
 <tile id="133">
  <image source="morning_props/shadows/street_lamp_0.png" width="79" height="28" />
 </tile>
 <tile id="134">
  <image source="morning_props/shadows/street_lamp_1.png" width="93" height="28" />
 </tile>
 <tile id="135">
  <image source="morning_props/frames/lights_1.png" width="126" height="68" />
 </tile>
 <tile id="136">
  <image source="morning_props/frames/lights_2.png" width="126" height="68" />
 </tile>
 <tile id="137">
  <image source="morning_props/frames/lights_3.png" width="126" height="68" />
 </tile>
 <tile id="138">
  <image source="morning_props/shadows/lights.png" width="169" height="23" />
 </tile>
 <tile id="139">
  <image source="morning_props/shadows/oak_0.png" width="110" height="55" />
 </tile>
 <tile id="140">
  <image source="morning_props/shadows/oak_1.png" width="105" height="55" />
 </tile>
 <tile id="141">
  <image source="morning_props/shadows/oak_shaded_0.png" width="109" height="54" />
 </tile>
 <tile id="142">
  <image source="morning_props/shadows/oak_shaded_1.png" width="109" height="53" />
 </tile>
 <tile id="143">
  <image source="morning_props/shadows/oak_shaded_2.png" width="110" height="55" />
 </tile>
 <tile id="144">
  <image source="morning_props/shadows/oak_dark_0.png" width="110" height="55" />
 </tile>
 <tile id="145">
  <image source="morning_props/shadows/fir_0.png" width="69" height="55" />
 </tile>
 <tile id="146">
  <image source="morning_props/shadows/fir_1.png" width="72" height="55" />
 </tile>
 <tile id="147">
  <image source="morning_props/shadows/bush_0.png" width="49" height="16" />
 </tile>
 <tile id="148">
  <image source="morning_props/shadows/fern_0.png" width="43" height="15" />
 </tile>
 <tile id="149">
  <image source="morning_props/shadows/toadstools.png" width="16" height="7" />
 </tile>
 <tile id="150">
  <image source="morning_props/frames/waterfall_1.png" width="58" height="74" />
 </tile>
 <tile id="151">
  <image source="morning_props/frames/waterfall_2.png" width="58" height="74" />
 </tile>
 <tile id="152">
  <image source="morning_props/frames/waterfall_3.png" width="58" height="74" />
 </tile>
 <tile id="153">
  <image source="morning_props/frames/waterfall_4.png" width="58" height="74" />
 </tile>
 <tile id="154">
  <image source="morning_props/frames/waterfall_5.png" width="58" height="74" />
 </tile>
 <tile id="155">
  <image source="morning_props/frames/waterfall_6.png" width="58" height="74" />
 </tile>
 <tile id="156">
  <image source="morning_props/frames/waterfall_7.png" width="58" height="74" />
 </tile>
 <tile id="157">
  <image source="morning_props/frames/waterfall_8.png" width="58" height="74" />
 </tile>
 <tile id="158">
  <image source="morning_props/frames/waterfall_9.png" width="58" height="74" />
 </tile>
 <tile id="159">
  <image source="morning_props/frames/waterfall_10.png" width="58" height="74" />
 </tile>
 <tile id="160">
  <image source="morning_props/frames/waterfall_11.png" width="58" height="74" />
 </tile>
 <tile id="161">
  <image source="morning_props/frames/butterfly_white_1.png" width="56" height="32" />
 </tile>
 <tile id="162">
  <image source="morning_props/frames/butterfly_white_2.png" width="56" height="32" />
 </tile>
 <tile id="163">
  <image source="morning_props/frames/butterfly_white_3.png" width="56" height="32" />
 </tile>
 <tile id="164">
  <image source="morning_props/frames/butterfly_white_4.png" width="56" height="32" />
 </tile>
 <tile id="165">
  <image source="morning_props/frames/butterfly_white_5.png" width="56" height="32" />
 </tile>
 <tile id="166">
  <image source="morning_props/frames/butterfly_white_6.png" width="56" height="32" />
 </tile>
 <tile id="167">
  <image source="morning_props/frames/butterfly_white_7.png" width="56" height="32" />
 </tile>
 <tile id="168">
  <image source="morning_props/frames/butterfly_white_8.png" width="56" height="32" />
 </tile>
 <tile id="169">
  <image source="morning_props/frames/butterfly_white_9.png" width="56" height="32" />
 </tile>
 <tile id="170">
  <image source="morning_props/frames/butterfly_white_10.png" width="56" height="32" />
 </tile>
 <tile id="171">
  <image source="morning_props/frames/butterfly_white_11.png" width="56" height="32" />
 </tile>
 <tile id="172">
  <image source="morning_props/frames/butterfly_white_12.png" width="56" height="32" />
 </tile>
 <tile id="173">
  <image source="morning_props/frames/butterfly_white_13.png" width="56" height="32" />
 </tile>
 <tile id="174">
  <image source="morning_props/frames/butterfly_white_14.png" width="56" height="32" />
 </tile>
 <tile id="175">
  <image source="morning_props/frames/butterfly_white_15.png" width="56" height="32" />
 </tile>
 <tile id="176">
  <image source="morning_props/frames/butterfly_white_17.png" width="56" height="32" />
 </tile>
 <tile id="177">
  <image source="morning_props/frames/butterfly_white_18.png" width="56" height="32" />
 </tile>
 <tile id="178">
  <image source="morning_props/frames/butterfly_white_19.png" width="56" height="32" />
 </tile>
 <tile id="179">
  <image source="morning_props/frames/butterfly_white_20.png" width="56" height="32" />
 </tile>
 <tile id="180">
  <image source="morning_props/frames/butterfly_white_21.png" width="56" height="32" />
 </tile>
 <tile id="181">
  <image source="morning_props/frames/butterfly_white_22.png" width="56" height="32" />
 </tile>
 <tile id="182">
  <image source="morning_props/frames/butterfly_white_23.png" width="56" height="32" />
 </tile>
 <tile id="183">
  <image source="morning_props/frames/butterfly_white_24.png" width="56" height="32" />
 </tile>
 <tile id="184">
  <image source="morning_props/frames/butterfly_white_25.png" width="56" height="32" />
 </tile>
 <tile id="185">
  <image source="morning_props/frames/butterfly_white_26.png" width="56" height="32" />
 </tile>
 <tile id="186">
  <image source="morning_props/frames/butterfly_white_27.png" width="56" height="32" />
 </tile>
 <tile id="187">
  <image source="morning_props/frames/butterfly_white_28.png" width="56" height="32" />
 </tile>
 <tile id="188">
  <image source="morning_props/frames/butterfly_white_29.png" width="56" height="32" />
 </tile>
 <tile id="189">
  <image source="morning_props/frames/butterfly_white_30.png" width="56" height="32" />
 </tile>
 <tile id="190">
  <image source="morning_props/frames/butterfly_white_31.png" width="56" height="32" />
 </tile>
 <tile id="191">
  <image source="morning_props/frames/butterfly_amber_1.png" width="56" height="32" />
 </tile>
 <tile id="192">
  <image source="morning_props/frames/butterfly_amber_2.png" width="56" height="32" />
 </tile>
 <tile id="193">
  <image source="morning_props/frames/butterfly_amber_3.png" width="56" height="32" />
 </tile>
 <tile id="194">
  <image source="morning_props/frames/butterfly_amber_4.png" width="56" height="32" />
 </tile>
 <tile id="195">
  <image source="morning_props/frames/butterfly_amber_5.png" width="56" height="32" />
 </tile>
 <tile id="196">
  <image source="morning_props/frames/butterfly_amber_6.png" width="56" height="32" />
 </tile>
 <tile id="197">
  <image source="morning_props/frames/butterfly_amber_7.png" width="56" height="32" />
 </tile>
 <tile id="198">
  <image source="morning_props/frames/butterfly_amber_8.png" width="56" height="32" />
 </tile>
 <tile id="199">
  <image source="morning_props/frames/butterfly_amber_9.png" width="56" height="32" />
 </tile>
 <tile id="200">
  <image source="morning_props/frames/butterfly_amber_10.png" width="56" height="32" />
 </tile>
 <tile id="201">
  <image source="morning_props/frames/butterfly_amber_11.png" width="56" height="32" />
 </tile>
 <tile id="202">
  <image source="morning_props/frames/butterfly_amber_12.png" width="56" height="32" />
 </tile>
 <tile id="203">
  <image source="morning_props/frames/butterfly_amber_13.png" width="56" height="32" />
 </tile>
 <tile id="204">
  <image source="morning_props/frames/butterfly_amber_14.png" width="56" height="32" />
 </tile>
 <tile id="205">
  <image source="morning_props/frames/butterfly_amber_15.png" width="56" height="32" />
 </tile>
 <tile id="206">
  <image source="morning_props/frames/butterfly_amber_17.png" width="56" height="32" />
 </tile>
 <tile id="207">
  <image source="morning_props/frames/butterfly_amber_18.png" width="56" height="32" />
 </tile>
 <tile id="208">
  <image source="morning_props/frames/butterfly_amber_19.png" width="56" height="32" />
 </tile>
 <tile id="209">
  <image source="morning_props/frames/butterfly_amber_20.png" width="56" height="32" />
 </tile>
 <tile id="210">
  <image source="morning_props/frames/butterfly_amber_21.png" width="56" height="32" />
 </tile>
 <tile id="211">
  <image source="morning_props/frames/butterfly_amber_22.png" width="56" height="32" />
 </tile>
 <tile id="212">
  <image source="morning_props/frames/butterfly_amber_23.png" width="56" height="32" />
 </tile>
 <tile id="213">
  <image source="morning_props/frames/butterfly_amber_24.png" width="56" height="32" />
 </tile>
 <tile id="214">
  <image source="morning_props/frames/butterfly_amber_25.png" width="56" height="32" />
 </tile>
 <tile id="215">
  <image source="morning_props/frames/butterfly_amber_26.png" width="56" height="32" />
 </tile>
 <tile id="216">
  <image source="morning_props/frames/butterfly_amber_27.png" width="56" height="32" />
 </tile>
 <tile id="217">
  <image source="morning_props/frames/butterfly_amber_28.png" width="56" height="32" />
 </tile>
 <tile id="218">
  <image source="morning_props/frames/butterfly_amber_29.png" width="56" height="32" />
 </tile>
 <tile id="219">
  <image source="morning_props/frames/butterfly_amber_30.png" width="56" height="32" />
 </tile>
 <tile id="220">
  <image source="morning_props/frames/butterfly_amber_31.png" width="56" height="32" />
 </tile>
 <tile id="221">
  <image source="morning_props/shadows/sunflower_0.png" width="18" height="8" />
 </tile>
</tileset>
