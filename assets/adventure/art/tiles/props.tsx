<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="198" tileheight="206" tilecount="147" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="80" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="props/oak_0.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="81" />
   <property name="shadow_x" type="int" value="19" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="props/oak_1.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="82" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="props/oak_2.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="83" />
   <property name="shadow_x" type="int" value="22" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="props/oak_3.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="84" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="props/oak_amber_0.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="85" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="props/oak_amber_1.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="86" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="props/oak_shaded_0.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="87" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="props/oak_shaded_1.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="88" />
   <property name="shadow_x" type="int" value="14" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="props/oak_shaded_2.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="89" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="props/oak_dark_0.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="90" />
   <property name="shadow_x" type="int" value="19" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="props/oak_dark_1.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="91" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="props/oak_dark_2.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="92" />
   <property name="shadow_x" type="int" value="22" />
   <property name="shadow_y" type="int" value="20" />
  </properties>
  <image source="props/oak_dark_3.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="93" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="19" />
  </properties>
  <image source="props/fir_0.png" width="78" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="106" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="94" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="19" />
  </properties>
  <image source="props/fir_1.png" width="78" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="106" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="95" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="19" />
  </properties>
  <image source="props/fir_2.png" width="78" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="106" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="96" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="19" />
  </properties>
  <image source="props/fir_dark_0.png" width="78" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="106" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="97" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="19" />
  </properties>
  <image source="props/fir_dark_1.png" width="78" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="106" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="shadow" type="int" value="98" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/bush_0.png" width="48" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="19">
  <properties>
   <property name="shadow" type="int" value="98" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/bush_1.png" width="48" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="shadow" type="int" value="98" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/bush_dark_0.png" width="48" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="21">
  <properties>
   <property name="shadow" type="int" value="98" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/bush_dark_1.png" width="48" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="shadow" type="int" value="98" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/bush_rose.png" width="48" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="shadow" type="int" value="98" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/bush_white.png" width="48" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="shadow" type="int" value="98" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/bush_amber.png" width="48" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="25">
  <image source="props/flowers_white_0.png" width="26" height="18" />
 </tile>
 <tile id="26">
  <image source="props/flowers_white_1.png" width="26" height="18" />
 </tile>
 <tile id="27">
  <image source="props/flowers_rose_0.png" width="26" height="18" />
 </tile>
 <tile id="28">
  <image source="props/flowers_rose_1.png" width="26" height="18" />
 </tile>
 <tile id="29">
  <image source="props/flowers_blue_0.png" width="26" height="18" />
 </tile>
 <tile id="30">
  <image source="props/flowers_blue_1.png" width="26" height="18" />
 </tile>
 <tile id="31">
  <image source="props/flowers_amber_0.png" width="26" height="18" />
 </tile>
 <tile id="32">
  <image source="props/flowers_amber_1.png" width="26" height="18" />
 </tile>
 <tile id="33">
  <image source="props/tuft_3_0.png" width="24" height="13" />
 </tile>
 <tile id="34">
  <image source="props/tuft_3_1.png" width="24" height="15" />
 </tile>
 <tile id="35">
  <image source="props/tuft_3_2.png" width="24" height="17" />
 </tile>
 <tile id="36">
  <image source="props/tuft_4_0.png" width="24" height="13" />
 </tile>
 <tile id="37">
  <image source="props/tuft_4_1.png" width="24" height="15" />
 </tile>
 <tile id="38">
  <image source="props/tuft_4_2.png" width="24" height="17" />
 </tile>
 <tile id="39">
  <image source="props/tuft_5_0.png" width="24" height="13" />
 </tile>
 <tile id="40">
  <image source="props/tuft_5_1.png" width="24" height="15" />
 </tile>
 <tile id="41">
  <image source="props/tuft_5_2.png" width="24" height="17" />
 </tile>
 <tile id="42">
  <image source="props/reeds_0.png" width="24" height="26" />
 </tile>
 <tile id="43">
  <image source="props/reeds_1.png" width="24" height="26" />
 </tile>
 <tile id="44">
  <image source="props/reeds_2.png" width="24" height="26" />
 </tile>
 <tile id="45">
  <image source="props/lily.png" width="15" height="8" />
 </tile>
 <tile id="46">
  <image source="props/lotus.png" width="15" height="9" />
 </tile>
 <tile id="47">
  <image source="props/pebble.png" width="5" height="3" />
 </tile>
 <tile id="48">
  <image source="props/pebbles.png" width="8" height="4" />
 </tile>
 <tile id="49">
  <properties>
   <property name="shadow" type="int" value="99" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/boulder_0.png" width="32" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="26" height="16" />
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="shadow" type="int" value="100" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/boulder_1.png" width="26" height="20" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="20" height="12" />
  </objectgroup>
 </tile>
 <tile id="51">
  <properties>
   <property name="shadow" type="int" value="101" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/boulder_2.png" width="22" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="shadow" type="int" value="102" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/stone_0.png" width="16" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="5" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="53">
  <properties>
   <property name="shadow" type="int" value="102" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/stone_1.png" width="16" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="5" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="shadow" type="int" value="103" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/stump.png" width="34" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="12" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="55">
  <properties>
   <property name="shadow" type="int" value="104" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/toadstools.png" width="15" height="10" />
 </tile>
 <tile id="56">
  <properties>
   <property name="shadow" type="int" value="105" />
   <property name="shadow_x" type="int" value="4" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="props/bridge.png" width="124" height="59" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="120" height="40" type="bridge" />
  </objectgroup>
 </tile>
 <tile id="57">
  <image source="props/waterfall.png" width="58" height="74" />
  <animation>
   <frame tileid="57" duration="90" />
   <frame tileid="106" duration="90" />
   <frame tileid="107" duration="90" />
   <frame tileid="108" duration="90" />
   <frame tileid="109" duration="90" />
   <frame tileid="110" duration="90" />
   <frame tileid="111" duration="90" />
   <frame tileid="112" duration="90" />
  </animation>
 </tile>
 <tile id="58">
  <image source="props/duck.png" width="32" height="16" />
  <animation>
   <frame tileid="58" duration="340" />
   <frame tileid="113" duration="340" />
   <frame tileid="114" duration="340" />
   <frame tileid="115" duration="340" />
  </animation>
 </tile>
 <tile id="59">
  <image source="props/duckling.png" width="23" height="11" />
  <animation>
   <frame tileid="59" duration="220" />
   <frame tileid="116" duration="220" />
   <frame tileid="117" duration="220" />
   <frame tileid="118" duration="220" />
  </animation>
 </tile>
 <tile id="60">
  <image source="props/glint_0.png" width="5" height="5" />
  <animation>
   <frame tileid="60" duration="110" />
   <frame tileid="119" duration="110" />
   <frame tileid="60" duration="110" />
   <frame tileid="120" duration="110" />
   <frame tileid="121" duration="900" />
   <frame tileid="120" duration="110" />
  </animation>
 </tile>
 <tile id="61">
  <image source="props/glint_1.png" width="5" height="5" />
  <animation>
   <frame tileid="61" duration="110" />
   <frame tileid="119" duration="110" />
   <frame tileid="61" duration="110" />
   <frame tileid="120" duration="110" />
   <frame tileid="121" duration="1500" />
   <frame tileid="120" duration="110" />
  </animation>
 </tile>
 <tile id="62">
  <image source="props/glint_2.png" width="5" height="5" />
  <animation>
   <frame tileid="62" duration="110" />
   <frame tileid="119" duration="110" />
   <frame tileid="62" duration="110" />
   <frame tileid="120" duration="110" />
   <frame tileid="121" duration="2300" />
   <frame tileid="120" duration="110" />
  </animation>
 </tile>
 <tile id="63">
  <properties>
   <property name="shadow" type="int" value="129" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="7" />
  </properties>
  <image source="props/dial.png" width="102" height="98" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="34" width="96" height="64" />
  </objectgroup>
  <animation>
   <frame tileid="63" duration="120" />
   <frame tileid="122" duration="120" />
   <frame tileid="123" duration="120" />
   <frame tileid="124" duration="120" />
   <frame tileid="125" duration="120" />
   <frame tileid="126" duration="120" />
   <frame tileid="127" duration="120" />
   <frame tileid="128" duration="120" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="depth" type="int" value="-20" />
   <property name="shadow" type="int" value="130" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/cottage.png" width="192" height="170" />
  <objectgroup draworder="index">
   <object id="1" x="10" y="40" width="102" height="124" />
   <object id="2" x="112" y="54" width="70" height="96" />
  </objectgroup>
 </tile>
 <tile id="65">
  <properties>
   <property name="depth" type="int" value="-8" />
   <property name="shadow" type="int" value="131" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/bakery.png" width="198" height="174" />
  <objectgroup draworder="index">
   <object id="1" x="12" y="50" width="174" height="116" />
  </objectgroup>
 </tile>
 <tile id="66">
  <properties>
   <property name="depth" type="int" value="-18" />
   <property name="shadow" type="int" value="132" />
   <property name="shadow_x" type="int" value="18" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/clock_house.png" width="166" height="206" />
  <objectgroup draworder="index">
   <object id="1" x="12" y="46" width="94" height="152" />
   <object id="2" x="106" y="124" width="50" height="64" />
  </objectgroup>
 </tile>
 <tile id="67">
  <properties>
   <property name="depth" type="int" value="-8" />
   <property name="shadow" type="int" value="133" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/thatched_house.png" width="170" height="142" />
  <objectgroup draworder="index">
   <object id="1" x="14" y="40" width="142" height="94" />
  </objectgroup>
 </tile>
 <tile id="68">
  <properties>
   <property name="depth" type="int" value="-3" />
   <property name="shadow" type="int" value="134" />
   <property name="shadow_x" type="int" value="19" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="props/barn.png" width="134" height="158" />
  <objectgroup draworder="index">
   <object id="1" x="14" y="46" width="106" height="109" />
  </objectgroup>
 </tile>
 <tile id="69">
  <properties>
   <property name="depth" type="int" value="170" />
  </properties>
  <image source="props/smoke.png" width="44" height="44" />
  <animation>
   <frame tileid="69" duration="150" />
   <frame tileid="135" duration="150" />
   <frame tileid="136" duration="150" />
   <frame tileid="137" duration="150" />
   <frame tileid="138" duration="150" />
   <frame tileid="139" duration="150" />
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="shadow" type="int" value="140" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/barrel.png" width="20" height="23" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="13" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="71">
  <properties>
   <property name="shadow" type="int" value="141" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/sign.png" width="24" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="18" height="10" />
  </objectgroup>
 </tile>
 <tile id="72">
  <properties>
   <property name="shadow" type="int" value="142" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/cabbage.png" width="13" height="9" />
 </tile>
 <tile id="73">
  <properties>
   <property name="shadow" type="int" value="102" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/pumpkin.png" width="16" height="11" />
 </tile>
 <tile id="74">
  <properties>
   <property name="shadow" type="int" value="143" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/lamp.png" width="26" height="60" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="52" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="75">
  <properties>
   <property name="shadow" type="int" value="144" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/fence_7.png" width="102" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="102" height="8" />
  </objectgroup>
 </tile>
 <tile id="76">
  <properties>
   <property name="shadow" type="int" value="145" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/fence_4.png" width="54" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="54" height="8" />
  </objectgroup>
 </tile>
 <tile id="77">
  <properties>
   <property name="shadow" type="int" value="146" />
   <property name="shadow_x" type="int" value="4" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="props/jetty.png" width="64" height="43" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="60" height="24" type="bridge" />
  </objectgroup>
 </tile>
 <tile id="78">
  <image source="props/flagstone.png" width="14" height="6" />
 </tile>
 <tile id="79">
  <image source="props/furrows.png" width="108" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="108" height="30" />
  </objectgroup>
 </tile>
 <tile id="80">
  <image source="props/shadows/oak_0.png" width="110" height="55" />
 </tile>
 <tile id="81">
  <image source="props/shadows/oak_1.png" width="105" height="55" />
 </tile>
 <tile id="82">
  <image source="props/shadows/oak_2.png" width="110" height="56" />
 </tile>
 <tile id="83">
  <image source="props/shadows/oak_3.png" width="103" height="54" />
 </tile>
 <tile id="84">
  <image source="props/shadows/oak_amber_0.png" width="110" height="56" />
 </tile>
 <tile id="85">
  <image source="props/shadows/oak_amber_1.png" width="109" height="55" />
 </tile>
 <tile id="86">
  <image source="props/shadows/oak_shaded_0.png" width="109" height="54" />
 </tile>
 <tile id="87">
  <image source="props/shadows/oak_shaded_1.png" width="109" height="53" />
 </tile>
 <tile id="88">
  <image source="props/shadows/oak_shaded_2.png" width="110" height="55" />
 </tile>
 <tile id="89">
  <image source="props/shadows/oak_dark_0.png" width="110" height="55" />
 </tile>
 <tile id="90">
  <image source="props/shadows/oak_dark_1.png" width="105" height="55" />
 </tile>
 <tile id="91">
  <image source="props/shadows/oak_dark_2.png" width="110" height="56" />
 </tile>
 <tile id="92">
  <image source="props/shadows/oak_dark_3.png" width="103" height="54" />
 </tile>
 <tile id="93">
  <image source="props/shadows/fir_0.png" width="69" height="55" />
 </tile>
 <tile id="94">
  <image source="props/shadows/fir_1.png" width="72" height="55" />
 </tile>
 <tile id="95">
  <image source="props/shadows/fir_2.png" width="69" height="55" />
 </tile>
 <tile id="96">
  <image source="props/shadows/fir_dark_0.png" width="69" height="55" />
 </tile>
 <tile id="97">
  <image source="props/shadows/fir_dark_1.png" width="72" height="55" />
 </tile>
 <tile id="98">
  <image source="props/shadows/bush_0.png" width="49" height="16" />
 </tile>
 <tile id="99">
  <image source="props/shadows/boulder_0.png" width="33" height="12" />
 </tile>
 <tile id="100">
  <image source="props/shadows/boulder_1.png" width="27" height="11" />
 </tile>
 <tile id="101">
  <image source="props/shadows/boulder_2.png" width="23" height="10" />
 </tile>
 <tile id="102">
  <image source="props/shadows/stone_0.png" width="16" height="8" />
 </tile>
 <tile id="103">
  <image source="props/shadows/stump.png" width="35" height="12" />
 </tile>
 <tile id="104">
  <image source="props/shadows/toadstools.png" width="16" height="7" />
 </tile>
 <tile id="105">
  <image source="props/shadows/bridge.png" width="122" height="56" />
 </tile>
 <tile id="106">
  <image source="props/frames/waterfall_1.png" width="58" height="74" />
 </tile>
 <tile id="107">
  <image source="props/frames/waterfall_2.png" width="58" height="74" />
 </tile>
 <tile id="108">
  <image source="props/frames/waterfall_3.png" width="58" height="74" />
 </tile>
 <tile id="109">
  <image source="props/frames/waterfall_4.png" width="58" height="74" />
 </tile>
 <tile id="110">
  <image source="props/frames/waterfall_5.png" width="58" height="74" />
 </tile>
 <tile id="111">
  <image source="props/frames/waterfall_6.png" width="58" height="74" />
 </tile>
 <tile id="112">
  <image source="props/frames/waterfall_7.png" width="58" height="74" />
 </tile>
 <tile id="113">
  <image source="props/frames/duck_1.png" width="32" height="16" />
 </tile>
 <tile id="114">
  <image source="props/frames/duck_2.png" width="32" height="16" />
 </tile>
 <tile id="115">
  <image source="props/frames/duck_3.png" width="32" height="16" />
 </tile>
 <tile id="116">
  <image source="props/frames/duckling_1.png" width="23" height="11" />
 </tile>
 <tile id="117">
  <image source="props/frames/duckling_2.png" width="23" height="11" />
 </tile>
 <tile id="118">
  <image source="props/frames/duckling_3.png" width="23" height="11" />
 </tile>
 <tile id="119">
  <image source="props/frames/glint_0_1.png" width="5" height="5" />
 </tile>
 <tile id="120">
  <image source="props/frames/glint_0_3.png" width="5" height="5" />
 </tile>
 <tile id="121">
  <image source="props/frames/glint_0_4.png" width="5" height="5" />
 </tile>
 <tile id="122">
  <image source="props/frames/dial_1.png" width="102" height="98" />
 </tile>
 <tile id="123">
  <image source="props/frames/dial_2.png" width="102" height="98" />
 </tile>
 <tile id="124">
  <image source="props/frames/dial_3.png" width="102" height="98" />
 </tile>
 <tile id="125">
  <image source="props/frames/dial_4.png" width="102" height="98" />
 </tile>
 <tile id="126">
  <image source="props/frames/dial_5.png" width="102" height="98" />
 </tile>
 <tile id="127">
  <image source="props/frames/dial_6.png" width="102" height="98" />
 </tile>
 <tile id="128">
  <image source="props/frames/dial_7.png" width="102" height="98" />
 </tile>
 <tile id="129">
  <image source="props/shadows/dial.png" width="105" height="30" />
 </tile>
 <tile id="130">
  <image source="props/shadows/cottage.png" width="190" height="117" />
 </tile>
 <tile id="131">
  <image source="props/shadows/bakery.png" width="193" height="121" />
 </tile>
 <tile id="132">
  <image source="props/shadows/clock_house.png" width="160" height="153" />
 </tile>
 <tile id="133">
  <image source="props/shadows/thatched_house.png" width="164" height="89" />
 </tile>
 <tile id="134">
  <image source="props/shadows/barn.png" width="125" height="108" />
 </tile>
 <tile id="135">
  <image source="props/frames/smoke_1.png" width="44" height="44" />
 </tile>
 <tile id="136">
  <image source="props/frames/smoke_2.png" width="44" height="44" />
 </tile>
 <tile id="137">
  <image source="props/frames/smoke_3.png" width="44" height="44" />
 </tile>
 <tile id="138">
  <image source="props/frames/smoke_4.png" width="44" height="44" />
 </tile>
 <tile id="139">
  <image source="props/frames/smoke_5.png" width="44" height="44" />
 </tile>
 <tile id="140">
  <image source="props/shadows/barrel.png" width="21" height="8" />
 </tile>
 <tile id="141">
  <image source="props/shadows/sign.png" width="24" height="10" />
 </tile>
 <tile id="142">
  <image source="props/shadows/cabbage.png" width="14" height="7" />
 </tile>
 <tile id="143">
  <image source="props/shadows/lamp.png" width="14" height="7" />
 </tile>
 <tile id="144">
  <image source="props/shadows/fence_7.png" width="102" height="9" />
 </tile>
 <tile id="145">
  <image source="props/shadows/fence_4.png" width="54" height="9" />
 </tile>
 <tile id="146">
  <image source="props/shadows/jetty.png" width="62" height="40" />
 </tile>
</tileset>
