<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_props" tilewidth="2304" tileheight="300" tilecount="176" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="shadow" type="int" value="82" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="5" />
  </properties>
  <image source="ash_props/well.png" width="58" height="78" />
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
  <image source="ash_props/barrel.png" width="20" height="23" />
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
  <image source="ash_props/crate.png" width="22" height="26" />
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
  <image source="ash_props/sack.png" width="16" height="16" />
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
  <image source="ash_props/bench.png" width="46" height="26" />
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
  <image source="ash_props/sign.png" width="24" height="17" />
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
  <image source="ash_props/washing.png" width="98" height="50" />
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
  <image source="ash_props/smoke.png" width="44" height="44" />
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
  <image source="ash_props/stump.png" width="34" height="26" />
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
  <image source="ash_props/boulder_0.png" width="32" height="24" />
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
  <image source="ash_props/boulder_1.png" width="26" height="20" />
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
  <image source="ash_props/boulder_2.png" width="22" height="17" />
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
  <image source="ash_props/stone_0.png" width="16" height="13" />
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
  <image source="ash_props/stone_1.png" width="16" height="13" />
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
  <image source="ash_props/jetty.png" width="64" height="43" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="60" height="24" type="bridge" />
  </objectgroup>
 </tile>
 <tile id="15">
  <image source="ash_props/rowboat.png" width="62" height="32" />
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
  <image source="ash_props/woodpile.png" width="46" height="34" />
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
  <image source="ash_props/fence_7.png" width="102" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="102" height="8" />
  </objectgroup>
 </tile>
 <tile id="18">
  <image source="ash_props/pebbles.png" width="8" height="4" />
 </tile>
 <tile id="19">
  <image source="ash_props/glint_0.png" width="5" height="5" />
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
  <image source="ash_props/glint_1.png" width="5" height="5" />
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
  <image source="ash_props/cottage.png" width="192" height="170" />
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
  <image source="ash_props/bakery.png" width="198" height="174" />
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
  <image source="ash_props/clock_house.png" width="166" height="206" />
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
  <image source="ash_props/barn.png" width="134" height="158" />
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
  <image source="ash_props/thatched_house.png" width="170" height="142" />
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
  <image source="ash_props/tent_0.png" width="78" height="64" />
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
  <image source="ash_props/tent_1.png" width="78" height="64" />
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
  <image source="ash_props/scrap_0.png" width="60" height="44" />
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
  <image source="ash_props/scrap_1.png" width="60" height="44" />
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
  <image source="ash_props/wall_0.png" width="66" height="36" />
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
  <image source="ash_props/wall_1.png" width="66" height="36" />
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
  <image source="ash_props/planter_0.png" width="44" height="30" />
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
  <image source="ash_props/planter_1.png" width="44" height="30" />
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
  <image source="ash_props/drum.png" width="26" height="33" />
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
  <image source="ash_props/fire_drum.png" width="26" height="48" />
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
  <image source="ash_props/windmill.png" width="62" height="114" />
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
  <image source="ash_props/wreck.png" width="110" height="64" />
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
  <image source="ash_props/street_lamp_0.png" width="54" height="80" />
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
  <image source="ash_props/street_lamp_1.png" width="54" height="80" />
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
  <image source="ash_props/lights.png" width="126" height="68" />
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
   <property name="shadow_x" type="int" value="8" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="ash_props/archway.png" width="118" height="102" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="88" width="28" height="14" />
   <object id="2" x="86" y="88" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="42">
  <properties>
   <property name="depth" type="int" value="-4" />
   <property name="shadow" type="int" value="140" />
   <property name="shadow_x" type="int" value="4" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="ash_props/column_0.png" width="34" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="54" width="24" height="12" />
  </objectgroup>
 </tile>
 <tile id="43">
  <properties>
   <property name="depth" type="int" value="-4" />
   <property name="shadow" type="int" value="141" />
   <property name="shadow_x" type="int" value="4" />
   <property name="shadow_y" type="int" value="13" />
  </properties>
  <image source="ash_props/column_1.png" width="34" height="48" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="34" width="24" height="12" />
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="depth" type="int" value="-4" />
   <property name="shadow" type="int" value="142" />
   <property name="shadow_x" type="int" value="4" />
   <property name="shadow_y" type="int" value="8" />
  </properties>
  <image source="ash_props/column_2.png" width="34" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="20" width="24" height="12" />
  </objectgroup>
 </tile>
 <tile id="45">
  <properties>
   <property name="shadow" type="int" value="150" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="7" />
  </properties>
  <image source="ash_props/dial.png" width="102" height="98" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="34" width="96" height="64" />
  </objectgroup>
  <animation>
   <frame tileid="45" duration="170" />
   <frame tileid="143" duration="170" />
   <frame tileid="144" duration="170" />
   <frame tileid="145" duration="170" />
   <frame tileid="146" duration="170" />
   <frame tileid="147" duration="170" />
   <frame tileid="148" duration="170" />
   <frame tileid="149" duration="170" />
  </animation>
 </tile>
 <tile id="46">
  <properties>
   <property name="depth" type="int" value="-4" />
   <property name="shadow" type="int" value="151" />
   <property name="shadow_x" type="int" value="49" />
   <property name="shadow_y" type="int" value="37" />
  </properties>
  <image source="ash_props/snag_0.png" width="126" height="124" />
  <objectgroup draworder="index">
   <object id="1" x="54" y="110" width="18" height="12" />
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="depth" type="int" value="-4" />
   <property name="shadow" type="int" value="152" />
   <property name="shadow_x" type="int" value="45" />
   <property name="shadow_y" type="int" value="34" />
  </properties>
  <image source="ash_props/snag_1.png" width="114" height="112" />
  <objectgroup draworder="index">
   <object id="1" x="48" y="98" width="18" height="12" />
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="depth" type="int" value="-4" />
   <property name="shadow" type="int" value="153" />
   <property name="shadow_x" type="int" value="51" />
   <property name="shadow_y" type="int" value="41" />
  </properties>
  <image source="ash_props/snag_2.png" width="130" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="56" y="114" width="18" height="12" />
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="depth" type="int" value="-4" />
   <property name="shadow" type="int" value="154" />
   <property name="shadow_x" type="int" value="35" />
   <property name="shadow_y" type="int" value="24" />
  </properties>
  <image source="ash_props/snag_3.png" width="86" height="84" />
  <objectgroup draworder="index">
   <object id="1" x="34" y="70" width="18" height="12" />
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="depth" type="int" value="-4" />
   <property name="shadow" type="int" value="155" />
   <property name="shadow_x" type="int" value="33" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="ash_props/snag_4.png" width="78" height="76" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="62" width="18" height="12" />
  </objectgroup>
 </tile>
 <tile id="51">
  <image source="ash_props/snag_dark_0.png" width="122" height="120" />
 </tile>
 <tile id="52">
  <image source="ash_props/snag_dark_1.png" width="122" height="120" />
 </tile>
 <tile id="53">
  <image source="ash_props/snag_dark_2.png" width="122" height="120" />
 </tile>
 <tile id="54">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="156" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="ash_props/red_oak_0.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="55">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="156" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="ash_props/red_oak_1.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="56">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="156" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="ash_props/red_oak_2.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="57">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="156" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="ash_props/red_oak_3.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="58">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="157" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="ash_props/burnt_fir_0.png" width="78" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="106" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="59">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="158" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="ash_props/burnt_fir_1.png" width="78" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="106" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="60">
  <properties>
   <property name="shadow" type="int" value="159" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="ash_props/heath_0.png" width="48" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="61">
  <properties>
   <property name="shadow" type="int" value="159" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="ash_props/heath_1.png" width="48" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="62">
  <properties>
   <property name="shadow" type="int" value="160" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="ash_props/briar_0.png" width="46" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="20" width="40" height="10" />
  </objectgroup>
 </tile>
 <tile id="63">
  <properties>
   <property name="shadow" type="int" value="160" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="ash_props/briar_1.png" width="46" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="20" width="40" height="10" />
  </objectgroup>
 </tile>
 <tile id="64">
  <image source="ash_props/straws_0.png" width="22" height="14" />
 </tile>
 <tile id="65">
  <image source="ash_props/straws_1.png" width="22" height="14" />
 </tile>
 <tile id="66">
  <image source="ash_props/straws_2.png" width="22" height="14" />
 </tile>
 <tile id="67">
  <image source="ash_props/dune_0.png" width="44" height="15" />
 </tile>
 <tile id="68">
  <image source="ash_props/dune_1.png" width="64" height="20" />
 </tile>
 <tile id="69">
  <image source="ash_props/dune_2.png" width="92" height="27" />
 </tile>
 <tile id="70">
  <image source="ash_props/primroses_0.png" width="26" height="18" />
 </tile>
 <tile id="71">
  <image source="ash_props/glimmer_0.png" width="26" height="20" />
  <animation>
   <frame tileid="71" duration="900" />
   <frame tileid="161" duration="900" />
  </animation>
 </tile>
 <tile id="72">
  <image source="ash_props/ember_0.png" width="18" height="36" />
  <animation>
   <frame tileid="72" duration="150" />
   <frame tileid="162" duration="150" />
   <frame tileid="163" duration="150" />
   <frame tileid="164" duration="150" />
   <frame tileid="165" duration="150" />
   <frame tileid="166" duration="150" />
   <frame tileid="167" duration="150" />
   <frame tileid="168" duration="150" />
  </animation>
 </tile>
 <tile id="73">
  <image source="ash_props/primroses_1.png" width="26" height="18" />
 </tile>
 <tile id="74">
  <image source="ash_props/glimmer_1.png" width="26" height="20" />
  <animation>
   <frame tileid="74" duration="1200" />
   <frame tileid="169" duration="1200" />
  </animation>
 </tile>
 <tile id="75">
  <image source="ash_props/ember_1.png" width="18" height="36" />
  <animation>
   <frame tileid="75" duration="190" />
   <frame tileid="165" duration="190" />
   <frame tileid="166" duration="190" />
   <frame tileid="167" duration="190" />
   <frame tileid="168" duration="190" />
   <frame tileid="170" duration="190" />
   <frame tileid="162" duration="190" />
   <frame tileid="163" duration="190" />
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="shadow" type="int" value="113" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="ash_props/log.png" width="78" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="16" width="72" height="16" />
  </objectgroup>
 </tile>
 <tile id="77">
  <properties>
   <property name="depth" type="int" value="-4" />
   <property name="shadow" type="int" value="171" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="11" />
  </properties>
  <image source="ash_props/wheel_0.png" width="57" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="28" width="44" height="12" />
  </objectgroup>
 </tile>
 <tile id="78">
  <properties>
   <property name="depth" type="int" value="-4" />
   <property name="shadow" type="int" value="172" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="22" />
  </properties>
  <image source="ash_props/wheel_1.png" width="101" height="73" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="59" width="88" height="12" />
  </objectgroup>
 </tile>
 <tile id="79">
  <image source="ash_props/slag_creek.png" width="150" height="300" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="0" width="62" height="122" />
   <object id="2" x="30" y="170" width="92" height="130" />
  </objectgroup>
  <animation>
   <frame tileid="79" duration="300" />
   <frame tileid="173" duration="300" />
   <frame tileid="174" duration="300" />
   <frame tileid="175" duration="300" />
  </animation>
 </tile>
 <tile id="80">
  <image source="ash_props/town_sky.png" width="1280" height="228" />
 </tile>
 <tile id="81">
  <image source="ash_props/road_sky.png" width="2304" height="176" />
 </tile>
 <tile id="82">
  <image source="ash_props/shadows/well.png" width="61" height="19" />
 </tile>
 <tile id="83">
  <image source="ash_props/shadows/barrel.png" width="21" height="8" />
 </tile>
 <tile id="84">
  <image source="ash_props/shadows/crate.png" width="22" height="13" />
 </tile>
 <tile id="85">
  <image source="ash_props/shadows/sack.png" width="16" height="8" />
 </tile>
 <tile id="86">
  <image source="ash_props/shadows/bench.png" width="46" height="13" />
 </tile>
 <tile id="87">
  <image source="ash_props/shadows/sign.png" width="24" height="10" />
 </tile>
 <tile id="88">
  <image source="ash_props/frames/washing_1.png" width="98" height="50" />
 </tile>
 <tile id="89">
  <image source="ash_props/frames/washing_2.png" width="98" height="50" />
 </tile>
 <tile id="90">
  <image source="ash_props/frames/washing_3.png" width="98" height="50" />
 </tile>
 <tile id="91">
  <image source="ash_props/shadows/washing.png" width="96" height="13" />
 </tile>
 <tile id="92">
  <image source="ash_props/frames/smoke_1.png" width="44" height="44" />
 </tile>
 <tile id="93">
  <image source="ash_props/frames/smoke_2.png" width="44" height="44" />
 </tile>
 <tile id="94">
  <image source="ash_props/frames/smoke_3.png" width="44" height="44" />
 </tile>
 <tile id="95">
  <image source="ash_props/frames/smoke_4.png" width="44" height="44" />
 </tile>
 <tile id="96">
  <image source="ash_props/frames/smoke_5.png" width="44" height="44" />
 </tile>
 <tile id="97">
  <image source="ash_props/shadows/stump.png" width="35" height="12" />
 </tile>
 <tile id="98">
  <image source="ash_props/shadows/boulder_0.png" width="33" height="12" />
 </tile>
 <tile id="99">
  <image source="ash_props/shadows/boulder_1.png" width="27" height="11" />
 </tile>
 <tile id="100">
  <image source="ash_props/shadows/boulder_2.png" width="23" height="10" />
 </tile>
 <tile id="101">
  <image source="ash_props/shadows/jetty.png" width="62" height="40" />
 </tile>
 <tile id="102">
  <image source="ash_props/frames/rowboat_1.png" width="62" height="32" />
 </tile>
 <tile id="103">
  <image source="ash_props/shadows/woodpile.png" width="43" height="16" />
 </tile>
 <tile id="104">
  <image source="ash_props/shadows/fence_7.png" width="102" height="9" />
 </tile>
 <tile id="105">
  <image source="ash_props/frames/glint_0_1.png" width="5" height="5" />
 </tile>
 <tile id="106">
  <image source="ash_props/frames/glint_0_3.png" width="5" height="5" />
 </tile>
 <tile id="107">
  <image source="ash_props/frames/glint_0_4.png" width="5" height="5" />
 </tile>
 <tile id="108">
  <image source="ash_props/shadows/cottage.png" width="188" height="66" />
 </tile>
 <tile id="109">
  <image source="ash_props/shadows/bakery.png" width="180" height="66" />
 </tile>
 <tile id="110">
  <image source="ash_props/shadows/clock_house.png" width="154" height="66" />
 </tile>
 <tile id="111">
  <image source="ash_props/shadows/barn.png" width="125" height="69" />
 </tile>
 <tile id="112">
  <image source="ash_props/shadows/thatched_house.png" width="164" height="66" />
 </tile>
 <tile id="113">
  <image source="ash_props/shadows/tent_0.png" width="81" height="24" />
 </tile>
 <tile id="114">
  <image source="ash_props/shadows/scrap_0.png" width="63" height="19" />
 </tile>
 <tile id="115">
  <image source="ash_props/shadows/wall_0.png" width="60" height="12" />
 </tile>
 <tile id="116">
  <image source="ash_props/shadows/wall_1.png" width="79" height="12" />
 </tile>
 <tile id="117">
  <image source="ash_props/shadows/planter_0.png" width="45" height="15" />
 </tile>
 <tile id="118">
  <image source="ash_props/frames/fire_drum_1.png" width="26" height="48" />
 </tile>
 <tile id="119">
  <image source="ash_props/frames/fire_drum_2.png" width="26" height="48" />
 </tile>
 <tile id="120">
  <image source="ash_props/frames/fire_drum_3.png" width="26" height="48" />
 </tile>
 <tile id="121">
  <image source="ash_props/frames/fire_drum_4.png" width="26" height="48" />
 </tile>
 <tile id="122">
  <image source="ash_props/frames/fire_drum_5.png" width="26" height="48" />
 </tile>
 <tile id="123">
  <image source="ash_props/shadows/fire_drum.png" width="21" height="9" />
 </tile>
 <tile id="124">
  <image source="ash_props/frames/windmill_1.png" width="62" height="114" />
 </tile>
 <tile id="125">
  <image source="ash_props/frames/windmill_2.png" width="62" height="114" />
 </tile>
 <tile id="126">
  <image source="ash_props/frames/windmill_3.png" width="62" height="114" />
 </tile>
 <tile id="127">
  <image source="ash_props/frames/windmill_4.png" width="62" height="114" />
 </tile>
 <tile id="128">
  <image source="ash_props/frames/windmill_5.png" width="62" height="114" />
 </tile>
 <tile id="129">
  <image source="ash_props/frames/windmill_6.png" width="62" height="114" />
 </tile>
 <tile id="130">
  <image source="ash_props/frames/windmill_7.png" width="62" height="114" />
 </tile>
 <tile id="131">
  <image source="ash_props/shadows/windmill.png" width="33" height="12" />
 </tile>
 <tile id="132">
  <image source="ash_props/shadows/wreck.png" width="115" height="33" />
 </tile>
 <tile id="133">
  <image source="ash_props/shadows/street_lamp_0.png" width="79" height="28" />
 </tile>
 <tile id="134">
  <image source="ash_props/shadows/street_lamp_1.png" width="93" height="28" />
 </tile>
 <tile id="135">
  <image source="ash_props/frames/lights_1.png" width="126" height="68" />
 </tile>
 <tile id="136">
  <image source="ash_props/frames/lights_2.png" width="126" height="68" />
 </tile>
 <tile id="137">
  <image source="ash_props/frames/lights_3.png" width="126" height="68" />
 </tile>
 <tile id="138">
  <image source="ash_props/shadows/lights.png" width="169" height="23" />
 </tile>
 <tile id="139">
  <image source="ash_props/shadows/archway.png" width="114" height="26" />
 </tile>
 <tile id="140">
  <image source="ash_props/shadows/column_0.png" width="74" height="24" />
 </tile>
 <tile id="141">
  <image source="ash_props/shadows/column_1.png" width="58" height="17" />
 </tile>
 <tile id="142">
  <image source="ash_props/shadows/column_2.png" width="43" height="12" />
 </tile>
 <tile id="143">
  <image source="ash_props/frames/dial_1.png" width="102" height="98" />
 </tile>
 <tile id="144">
  <image source="ash_props/frames/dial_2.png" width="102" height="98" />
 </tile>
 <tile id="145">
  <image source="ash_props/frames/dial_3.png" width="102" height="98" />
 </tile>
 <tile id="146">
  <image source="ash_props/frames/dial_4.png" width="102" height="98" />
 </tile>
 <tile id="147">
  <image source="ash_props/frames/dial_5.png" width="102" height="98" />
 </tile>
 <tile id="148">
  <image source="ash_props/frames/dial_6.png" width="102" height="98" />
 </tile>
 <tile id="149">
  <image source="ash_props/frames/dial_7.png" width="102" height="98" />
 </tile>
 <tile id="150">
  <image source="ash_props/shadows/dial.png" width="105" height="30" />
 </tile>
 <tile id="151">
  <image source="ash_props/shadows/snag_0.png" width="137" height="40" />
 </tile>
 <tile id="152">
  <image source="ash_props/shadows/snag_1.png" width="117" height="37" />
 </tile>
 <tile id="153">
  <image source="ash_props/shadows/snag_2.png" width="152" height="44" />
 </tile>
 <tile id="154">
  <image source="ash_props/shadows/snag_3.png" width="78" height="27" />
 </tile>
 <tile id="155">
  <image source="ash_props/shadows/snag_4.png" width="70" height="23" />
 </tile>
 <tile id="156">
  <image source="ash_props/shadows/red_oak_0.png" width="110" height="55" />
 </tile>
 <tile id="157">
  <image source="ash_props/shadows/burnt_fir_0.png" width="69" height="55" />
 </tile>
 <tile id="158">
  <image source="ash_props/shadows/burnt_fir_1.png" width="72" height="55" />
 </tile>
 <tile id="159">
  <image source="ash_props/shadows/heath_0.png" width="49" height="16" />
 </tile>
 <tile id="160">
  <image source="ash_props/shadows/briar_0.png" width="47" height="16" />
 </tile>
 <tile id="161">
  <image source="ash_props/frames/glimmer_0_1.png" width="26" height="20" />
 </tile>
 <tile id="162">
  <image source="ash_props/frames/ember_0_1.png" width="18" height="36" />
 </tile>
 <tile id="163">
  <image source="ash_props/frames/ember_0_2.png" width="18" height="36" />
 </tile>
 <tile id="164">
  <image source="ash_props/frames/ember_0_3.png" width="18" height="36" />
 </tile>
 <tile id="165">
  <image source="ash_props/frames/ember_0_4.png" width="18" height="36" />
 </tile>
 <tile id="166">
  <image source="ash_props/frames/ember_0_5.png" width="18" height="36" />
 </tile>
 <tile id="167">
  <image source="ash_props/frames/ember_0_6.png" width="18" height="36" />
 </tile>
 <tile id="168">
  <image source="ash_props/frames/ember_0_7.png" width="18" height="36" />
 </tile>
 <tile id="169">
  <image source="ash_props/frames/glimmer_1_1.png" width="26" height="20" />
 </tile>
 <tile id="170">
  <image source="ash_props/frames/ember_1_5.png" width="18" height="36" />
 </tile>
 <tile id="171">
  <image source="ash_props/shadows/wheel_0.png" width="73" height="15" />
 </tile>
 <tile id="172">
  <image source="ash_props/shadows/wheel_1.png" width="130" height="26" />
 </tile>
 <tile id="173">
  <image source="ash_props/frames/slag_creek_1.png" width="150" height="300" />
 </tile>
 <tile id="174">
  <image source="ash_props/frames/slag_creek_2.png" width="150" height="300" />
 </tile>
 <tile id="175">
  <image source="ash_props/frames/slag_creek_3.png" width="150" height="300" />
 </tile>
</tileset>
