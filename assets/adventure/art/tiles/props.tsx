<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="254" tileheight="206" tilecount="306" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="135" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/oak_0.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="136" />
   <property name="shadow_x" type="int" value="19" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/oak_1.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="137" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/oak_2.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="138" />
   <property name="shadow_x" type="int" value="22" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/oak_3.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="139" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/oak_amber_0.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="140" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/oak_amber_1.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="141" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/oak_shaded_0.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="142" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/oak_shaded_1.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="143" />
   <property name="shadow_x" type="int" value="14" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/oak_shaded_2.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="144" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/oak_dark_0.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="145" />
   <property name="shadow_x" type="int" value="19" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/oak_dark_1.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="146" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/oak_dark_2.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="147" />
   <property name="shadow_x" type="int" value="22" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/oak_dark_3.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="45" y="108" width="28" height="18" />
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="148" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/fir_0.png" width="78" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="106" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="149" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/fir_1.png" width="78" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="106" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="150" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/fir_2.png" width="78" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="106" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="151" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/fir_dark_0.png" width="78" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="106" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="152" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/fir_dark_1.png" width="78" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="106" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="shadow" type="int" value="153" />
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
   <property name="shadow" type="int" value="153" />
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
   <property name="shadow" type="int" value="153" />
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
   <property name="shadow" type="int" value="153" />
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
   <property name="shadow" type="int" value="153" />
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
   <property name="shadow" type="int" value="153" />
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
   <property name="shadow" type="int" value="153" />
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
  <properties>
   <property name="shadow" type="int" value="154" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/fern_0.png" width="42" height="28" />
 </tile>
 <tile id="43">
  <properties>
   <property name="shadow" type="int" value="154" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/fern_1.png" width="42" height="28" />
 </tile>
 <tile id="44">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="155" />
   <property name="shadow_x" type="int" value="18" />
   <property name="shadow_y" type="int" value="12" />
  </properties>
  <image source="props/apple_tree_0.png" width="82" height="90" />
  <objectgroup draworder="index">
   <object id="1" x="33" y="70" width="16" height="18" />
  </objectgroup>
 </tile>
 <tile id="45">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="156" />
   <property name="shadow_x" type="int" value="16" />
   <property name="shadow_y" type="int" value="12" />
  </properties>
  <image source="props/apple_tree_1.png" width="82" height="90" />
  <objectgroup draworder="index">
   <object id="1" x="33" y="70" width="16" height="18" />
  </objectgroup>
 </tile>
 <tile id="46">
  <image source="props/reeds_0.png" width="24" height="26" />
 </tile>
 <tile id="47">
  <image source="props/reeds_1.png" width="24" height="26" />
 </tile>
 <tile id="48">
  <image source="props/reeds_2.png" width="24" height="26" />
 </tile>
 <tile id="49">
  <image source="props/lily.png" width="15" height="8" />
 </tile>
 <tile id="50">
  <image source="props/lotus.png" width="15" height="9" />
 </tile>
 <tile id="51">
  <image source="props/pebble.png" width="5" height="3" />
 </tile>
 <tile id="52">
  <image source="props/pebbles.png" width="8" height="4" />
 </tile>
 <tile id="53">
  <properties>
   <property name="shadow" type="int" value="157" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/boulder_0.png" width="32" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="26" height="16" />
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="shadow" type="int" value="158" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/boulder_1.png" width="26" height="20" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="20" height="12" />
  </objectgroup>
 </tile>
 <tile id="55">
  <properties>
   <property name="shadow" type="int" value="159" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/boulder_2.png" width="22" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="56">
  <properties>
   <property name="shadow" type="int" value="160" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/stone_0.png" width="16" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="5" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="57">
  <properties>
   <property name="shadow" type="int" value="160" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/stone_1.png" width="16" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="5" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="58">
  <properties>
   <property name="shadow" type="int" value="161" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/stump.png" width="34" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="12" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="59">
  <properties>
   <property name="shadow" type="int" value="162" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/toadstools.png" width="15" height="10" />
 </tile>
 <tile id="60">
  <properties>
   <property name="shadow" type="int" value="163" />
   <property name="shadow_x" type="int" value="4" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="props/bridge.png" width="124" height="59" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="120" height="40" type="bridge" />
  </objectgroup>
 </tile>
 <tile id="61">
  <image source="props/waterfall.png" width="58" height="74" />
  <animation>
   <frame tileid="61" duration="70" />
   <frame tileid="164" duration="70" />
   <frame tileid="165" duration="70" />
   <frame tileid="166" duration="70" />
   <frame tileid="167" duration="70" />
   <frame tileid="168" duration="70" />
   <frame tileid="169" duration="70" />
   <frame tileid="170" duration="70" />
   <frame tileid="171" duration="70" />
   <frame tileid="172" duration="70" />
   <frame tileid="173" duration="70" />
   <frame tileid="174" duration="70" />
  </animation>
 </tile>
 <tile id="62">
  <image source="props/duck.png" width="32" height="16" />
  <animation>
   <frame tileid="62" duration="340" />
   <frame tileid="175" duration="340" />
   <frame tileid="176" duration="340" />
   <frame tileid="177" duration="340" />
  </animation>
 </tile>
 <tile id="63">
  <image source="props/duckling.png" width="23" height="11" />
  <animation>
   <frame tileid="63" duration="220" />
   <frame tileid="178" duration="220" />
   <frame tileid="179" duration="220" />
   <frame tileid="180" duration="220" />
  </animation>
 </tile>
 <tile id="64">
  <image source="props/glint_0.png" width="5" height="5" />
  <animation>
   <frame tileid="64" duration="110" />
   <frame tileid="181" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="182" duration="110" />
   <frame tileid="183" duration="900" />
   <frame tileid="182" duration="110" />
  </animation>
 </tile>
 <tile id="65">
  <image source="props/glint_1.png" width="5" height="5" />
  <animation>
   <frame tileid="65" duration="110" />
   <frame tileid="181" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="182" duration="110" />
   <frame tileid="183" duration="1500" />
   <frame tileid="182" duration="110" />
  </animation>
 </tile>
 <tile id="66">
  <image source="props/glint_2.png" width="5" height="5" />
  <animation>
   <frame tileid="66" duration="110" />
   <frame tileid="181" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="182" duration="110" />
   <frame tileid="183" duration="2300" />
   <frame tileid="182" duration="110" />
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="shadow" type="int" value="191" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="7" />
  </properties>
  <image source="props/dial.png" width="102" height="98" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="34" width="96" height="64" />
  </objectgroup>
  <animation>
   <frame tileid="67" duration="120" />
   <frame tileid="184" duration="120" />
   <frame tileid="185" duration="120" />
   <frame tileid="186" duration="120" />
   <frame tileid="187" duration="120" />
   <frame tileid="188" duration="120" />
   <frame tileid="189" duration="120" />
   <frame tileid="190" duration="120" />
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="shadow" type="int" value="161" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/column_0.png" width="34" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="54" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="69">
  <properties>
   <property name="shadow" type="int" value="161" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/column_1.png" width="34" height="48" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="34" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="70">
  <properties>
   <property name="shadow" type="int" value="161" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/column_2.png" width="34" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="20" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="71">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="192" />
   <property name="shadow_x" type="int" value="8" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="props/archway.png" width="118" height="102" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="88" width="28" height="14" />
   <object id="2" x="86" y="88" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="72">
  <properties>
   <property name="shadow" type="int" value="193" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="props/log.png" width="78" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="16" width="72" height="16" />
  </objectgroup>
 </tile>
 <tile id="73">
  <properties>
   <property name="shadow" type="int" value="194" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/mushrooms_violet.png" width="50" height="52" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="42" width="44" height="10" />
  </objectgroup>
 </tile>
 <tile id="74">
  <properties>
   <property name="shadow" type="int" value="194" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/mushrooms_teal.png" width="50" height="52" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="42" width="44" height="10" />
  </objectgroup>
 </tile>
 <tile id="75">
  <properties>
   <property name="depth" type="int" value="24" />
  </properties>
  <image source="props/butterfly_white.png" width="56" height="32" />
  <animation>
   <frame tileid="75" duration="110" />
   <frame tileid="195" duration="110" />
   <frame tileid="196" duration="110" />
   <frame tileid="197" duration="110" />
   <frame tileid="198" duration="110" />
   <frame tileid="199" duration="110" />
   <frame tileid="200" duration="110" />
   <frame tileid="201" duration="110" />
   <frame tileid="202" duration="110" />
   <frame tileid="203" duration="110" />
   <frame tileid="204" duration="110" />
   <frame tileid="205" duration="110" />
   <frame tileid="206" duration="110" />
   <frame tileid="207" duration="110" />
   <frame tileid="208" duration="110" />
   <frame tileid="209" duration="110" />
   <frame tileid="75" duration="110" />
   <frame tileid="210" duration="110" />
   <frame tileid="211" duration="110" />
   <frame tileid="212" duration="110" />
   <frame tileid="213" duration="110" />
   <frame tileid="214" duration="110" />
   <frame tileid="215" duration="110" />
   <frame tileid="216" duration="110" />
   <frame tileid="217" duration="110" />
   <frame tileid="218" duration="110" />
   <frame tileid="219" duration="110" />
   <frame tileid="220" duration="110" />
   <frame tileid="221" duration="110" />
   <frame tileid="222" duration="110" />
   <frame tileid="223" duration="110" />
   <frame tileid="224" duration="110" />
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="depth" type="int" value="24" />
  </properties>
  <image source="props/butterfly_amber.png" width="56" height="32" />
  <animation>
   <frame tileid="76" duration="130" />
   <frame tileid="225" duration="130" />
   <frame tileid="226" duration="130" />
   <frame tileid="227" duration="130" />
   <frame tileid="228" duration="130" />
   <frame tileid="229" duration="130" />
   <frame tileid="230" duration="130" />
   <frame tileid="231" duration="130" />
   <frame tileid="232" duration="130" />
   <frame tileid="233" duration="130" />
   <frame tileid="234" duration="130" />
   <frame tileid="235" duration="130" />
   <frame tileid="236" duration="130" />
   <frame tileid="237" duration="130" />
   <frame tileid="238" duration="130" />
   <frame tileid="239" duration="130" />
   <frame tileid="76" duration="130" />
   <frame tileid="240" duration="130" />
   <frame tileid="241" duration="130" />
   <frame tileid="242" duration="130" />
   <frame tileid="243" duration="130" />
   <frame tileid="244" duration="130" />
   <frame tileid="245" duration="130" />
   <frame tileid="246" duration="130" />
   <frame tileid="247" duration="130" />
   <frame tileid="248" duration="130" />
   <frame tileid="249" duration="130" />
   <frame tileid="250" duration="130" />
   <frame tileid="251" duration="130" />
   <frame tileid="252" duration="130" />
   <frame tileid="253" duration="130" />
   <frame tileid="254" duration="130" />
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="depth" type="int" value="-20" />
   <property name="shadow" type="int" value="255" />
   <property name="shadow_x" type="int" value="15" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/cottage.png" width="192" height="170" />
  <objectgroup draworder="index">
   <object id="1" x="10" y="40" width="102" height="124" />
   <object id="2" x="112" y="54" width="70" height="96" />
  </objectgroup>
 </tile>
 <tile id="78">
  <properties>
   <property name="depth" type="int" value="-8" />
   <property name="shadow" type="int" value="256" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/bakery.png" width="198" height="174" />
  <objectgroup draworder="index">
   <object id="1" x="12" y="50" width="174" height="116" />
  </objectgroup>
 </tile>
 <tile id="79">
  <properties>
   <property name="depth" type="int" value="-18" />
   <property name="shadow" type="int" value="257" />
   <property name="shadow_x" type="int" value="18" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/clock_house.png" width="166" height="206" />
  <objectgroup draworder="index">
   <object id="1" x="12" y="46" width="94" height="152" />
   <object id="2" x="106" y="124" width="50" height="64" />
  </objectgroup>
 </tile>
 <tile id="80">
  <properties>
   <property name="depth" type="int" value="-8" />
   <property name="shadow" type="int" value="258" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/thatched_house.png" width="170" height="142" />
  <objectgroup draworder="index">
   <object id="1" x="14" y="40" width="142" height="94" />
  </objectgroup>
 </tile>
 <tile id="81">
  <properties>
   <property name="depth" type="int" value="-3" />
   <property name="shadow" type="int" value="259" />
   <property name="shadow_x" type="int" value="19" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="props/barn.png" width="134" height="158" />
  <objectgroup draworder="index">
   <object id="1" x="14" y="46" width="106" height="109" />
  </objectgroup>
 </tile>
 <tile id="82">
  <properties>
   <property name="depth" type="int" value="170" />
  </properties>
  <image source="props/smoke.png" width="44" height="44" />
  <animation>
   <frame tileid="82" duration="150" />
   <frame tileid="260" duration="150" />
   <frame tileid="261" duration="150" />
   <frame tileid="262" duration="150" />
   <frame tileid="263" duration="150" />
   <frame tileid="264" duration="150" />
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="shadow" type="int" value="265" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/barrel.png" width="20" height="23" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="13" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="84">
  <properties>
   <property name="shadow" type="int" value="266" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/sign.png" width="24" height="17" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="18" height="10" />
  </objectgroup>
 </tile>
 <tile id="85">
  <properties>
   <property name="shadow" type="int" value="267" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/cabbage.png" width="13" height="9" />
 </tile>
 <tile id="86">
  <properties>
   <property name="shadow" type="int" value="160" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/pumpkin.png" width="16" height="11" />
 </tile>
 <tile id="87">
  <properties>
   <property name="shadow" type="int" value="268" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/lamp.png" width="26" height="60" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="52" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="88">
  <properties>
   <property name="shadow" type="int" value="269" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/fence_side.png" width="6" height="82" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="10" width="4" height="72" />
  </objectgroup>
 </tile>
 <tile id="89">
  <properties>
   <property name="shadow" type="int" value="270" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/fence_7.png" width="102" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="102" height="8" />
  </objectgroup>
 </tile>
 <tile id="90">
  <properties>
   <property name="shadow" type="int" value="271" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/fence_11.png" width="166" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="166" height="8" />
  </objectgroup>
 </tile>
 <tile id="91">
  <properties>
   <property name="shadow" type="int" value="272" />
   <property name="shadow_x" type="int" value="4" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="props/jetty.png" width="64" height="43" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="60" height="24" type="bridge" />
  </objectgroup>
 </tile>
 <tile id="92">
  <image source="props/flagstone.png" width="14" height="6" />
 </tile>
 <tile id="93">
  <image source="props/furrows.png" width="108" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="108" height="30" />
  </objectgroup>
 </tile>
 <tile id="94">
  <properties>
   <property name="shadow" type="int" value="273" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="5" />
  </properties>
  <image source="props/well.png" width="58" height="78" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="52" width="52" height="26" />
  </objectgroup>
 </tile>
 <tile id="95">
  <properties>
   <property name="shadow" type="int" value="194" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/haystack.png" width="50" height="52" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="30" width="44" height="22" />
  </objectgroup>
 </tile>
 <tile id="96">
  <properties>
   <property name="shadow" type="int" value="274" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/woodpile.png" width="46" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="18" width="44" height="16" />
  </objectgroup>
 </tile>
 <tile id="97">
  <properties>
   <property name="shadow" type="int" value="275" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/stall_teal.png" width="76" height="72" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="36" width="74" height="36" />
  </objectgroup>
 </tile>
 <tile id="98">
  <properties>
   <property name="shadow" type="int" value="275" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/stall_amber.png" width="76" height="72" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="36" width="74" height="36" />
  </objectgroup>
 </tile>
 <tile id="99">
  <properties>
   <property name="shadow" type="int" value="276" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/crate.png" width="22" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="12" width="20" height="14" />
  </objectgroup>
 </tile>
 <tile id="100">
  <properties>
   <property name="shadow" type="int" value="277" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/bench.png" width="46" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="16" width="44" height="10" />
  </objectgroup>
 </tile>
 <tile id="101">
  <properties>
   <property name="shadow" type="int" value="278" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/scarecrow.png" width="40" height="54" />
 </tile>
 <tile id="102">
  <properties>
   <property name="shadow" type="int" value="265" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/tub_rose.png" width="20" height="22" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="12" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="103">
  <properties>
   <property name="shadow" type="int" value="265" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/tub_blue.png" width="20" height="22" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="12" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="104">
  <properties>
   <property name="shadow" type="int" value="160" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/sack.png" width="16" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="6" width="10" height="10" />
  </objectgroup>
 </tile>
 <tile id="105">
  <properties>
   <property name="shadow" type="int" value="279" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/hive.png" width="18" height="19" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="9" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="106">
  <image source="props/rowboat.png" width="62" height="32" />
  <animation>
   <frame tileid="106" duration="900" />
   <frame tileid="280" duration="900" />
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="shadow" type="int" value="281" />
   <property name="shadow_x" type="int" value="7" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/wheat_0.png" width="40" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="10" width="38" height="16" />
  </objectgroup>
 </tile>
 <tile id="108">
  <properties>
   <property name="shadow" type="int" value="282" />
   <property name="shadow_x" type="int" value="7" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/wheat_1.png" width="40" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="10" width="38" height="16" />
  </objectgroup>
 </tile>
 <tile id="109">
  <properties>
   <property name="shadow" type="int" value="283" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/wheat_2.png" width="40" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="10" width="38" height="16" />
  </objectgroup>
 </tile>
 <tile id="110">
  <properties>
   <property name="shadow" type="int" value="284" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/sunflower_0.png" width="17" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="28" width="11" height="8" />
  </objectgroup>
 </tile>
 <tile id="111">
  <properties>
   <property name="shadow" type="int" value="284" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/sunflower_1.png" width="17" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="22" width="11" height="8" />
  </objectgroup>
 </tile>
 <tile id="112">
  <properties>
   <property name="shadow" type="int" value="288" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="8" />
  </properties>
  <image source="props/washing.png" width="98" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="42" width="98" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="112" duration="240" />
   <frame tileid="285" duration="240" />
   <frame tileid="286" duration="240" />
   <frame tileid="287" duration="240" />
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="shadow" type="int" value="268" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/hen_0.png" width="20" height="18" />
  <animation>
   <frame tileid="113" duration="1300" />
   <frame tileid="289" duration="140" />
   <frame tileid="113" duration="160" />
   <frame tileid="289" duration="140" />
   <frame tileid="113" duration="500" />
   <frame tileid="289" duration="420" />
  </animation>
 </tile>
 <tile id="114">
  <properties>
   <property name="shadow" type="int" value="268" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/hen_1.png" width="20" height="18" />
  <animation>
   <frame tileid="114" duration="2100" />
   <frame tileid="290" duration="140" />
   <frame tileid="114" duration="160" />
   <frame tileid="290" duration="140" />
   <frame tileid="114" duration="500" />
   <frame tileid="290" duration="420" />
  </animation>
 </tile>
 <tile id="115">
  <properties>
   <property name="depth" type="int" value="-20" />
   <property name="shadow" type="int" value="291" />
   <property name="shadow_x" type="int" value="16" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/inn.png" width="254" height="206" />
  <objectgroup draworder="index">
   <object id="1" x="12" y="48" width="82" height="148" />
   <object id="2" x="94" y="56" width="66" height="130" />
   <object id="3" x="160" y="48" width="82" height="148" />
  </objectgroup>
 </tile>
 <tile id="116">
  <properties>
   <property name="depth" type="int" value="-11" />
   <property name="shadow" type="int" value="295" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/smithy.png" width="186" height="160" />
  <objectgroup draworder="index">
   <object id="1" x="14" y="54" width="158" height="95" />
  </objectgroup>
  <animation>
   <frame tileid="116" duration="140" />
   <frame tileid="292" duration="140" />
   <frame tileid="293" duration="140" />
   <frame tileid="294" duration="140" />
  </animation>
 </tile>
 <tile id="117">
  <image source="props/stone_ring.png" width="84" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="10" y="12" width="64" height="26" />
  </objectgroup>
 </tile>
 <tile id="118">
  <properties>
   <property name="shadow" type="int" value="296" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="props/basin.png" width="84" height="66" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="26" width="78" height="40" />
  </objectgroup>
 </tile>
 <tile id="119">
  <properties>
   <property name="shadow" type="int" value="157" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/sign_inn.png" width="32" height="56" />
 </tile>
 <tile id="120">
  <properties>
   <property name="shadow" type="int" value="157" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/sign_shop.png" width="32" height="56" />
 </tile>
 <tile id="121">
  <properties>
   <property name="shadow" type="int" value="157" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/sign_smithy.png" width="32" height="56" />
 </tile>
 <tile id="122">
  <properties>
   <property name="shadow" type="int" value="298" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="5" />
  </properties>
  <image source="props/beacon.png" width="70" height="178" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="148" width="60" height="30" />
  </objectgroup>
  <animation>
   <frame tileid="122" duration="700" />
   <frame tileid="297" duration="700" />
  </animation>
 </tile>
 <tile id="123">
  <image source="props/wreck.png" width="214" height="142" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="108" width="172" height="28" />
  </objectgroup>
 </tile>
 <tile id="124">
  <properties>
   <property name="shadow" type="int" value="299" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="5" />
  </properties>
  <image source="props/driftwood.png" width="60" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="54" height="8" />
  </objectgroup>
 </tile>
 <tile id="125">
  <properties>
   <property name="shadow" type="int" value="300" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/nets.png" width="76" height="46" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="38" width="74" height="8" />
  </objectgroup>
 </tile>
 <tile id="126">
  <properties>
   <property name="shadow" type="int" value="301" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="5" />
  </properties>
  <image source="props/skerry_0.png" width="66" height="52" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="27" width="60" height="25" />
  </objectgroup>
 </tile>
 <tile id="127">
  <properties>
   <property name="shadow" type="int" value="302" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="props/skerry_1.png" width="46" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="19" width="40" height="17" />
  </objectgroup>
 </tile>
 <tile id="128">
  <properties>
   <property name="shadow" type="int" value="303" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="props/skerry_2.png" width="30" height="22" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="12" width="24" height="10" />
  </objectgroup>
 </tile>
 <tile id="129">
  <image source="props/marram_0.png" width="24" height="21" />
 </tile>
 <tile id="130">
  <image source="props/marram_1.png" width="24" height="21" />
 </tile>
 <tile id="131">
  <image source="props/starfish.png" width="11" height="9" />
 </tile>
 <tile id="132">
  <image source="props/scallop.png" width="9" height="8" />
 </tile>
 <tile id="133">
  <image source="props/wrack.png" width="18" height="7" />
 </tile>
 <tile id="134">
  <properties>
   <property name="shadow" type="int" value="305" />
   <property name="shadow_x" type="int" value="4" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="props/gull.png" width="16" height="11" />
  <animation>
   <frame tileid="134" duration="1900" />
   <frame tileid="304" duration="300" />
   <frame tileid="134" duration="400" />
   <frame tileid="304" duration="200" />
  </animation>
 </tile>
 <tile id="135">
  <image source="props/shadows/oak_0.png" width="110" height="55" />
 </tile>
 <tile id="136">
  <image source="props/shadows/oak_1.png" width="105" height="55" />
 </tile>
 <tile id="137">
  <image source="props/shadows/oak_2.png" width="110" height="56" />
 </tile>
 <tile id="138">
  <image source="props/shadows/oak_3.png" width="103" height="54" />
 </tile>
 <tile id="139">
  <image source="props/shadows/oak_amber_0.png" width="110" height="56" />
 </tile>
 <tile id="140">
  <image source="props/shadows/oak_amber_1.png" width="109" height="55" />
 </tile>
 <tile id="141">
  <image source="props/shadows/oak_shaded_0.png" width="109" height="54" />
 </tile>
 <tile id="142">
  <image source="props/shadows/oak_shaded_1.png" width="109" height="53" />
 </tile>
 <tile id="143">
  <image source="props/shadows/oak_shaded_2.png" width="110" height="55" />
 </tile>
 <tile id="144">
  <image source="props/shadows/oak_dark_0.png" width="110" height="55" />
 </tile>
 <tile id="145">
  <image source="props/shadows/oak_dark_1.png" width="105" height="55" />
 </tile>
 <tile id="146">
  <image source="props/shadows/oak_dark_2.png" width="110" height="56" />
 </tile>
 <tile id="147">
  <image source="props/shadows/oak_dark_3.png" width="103" height="54" />
 </tile>
 <tile id="148">
  <image source="props/shadows/fir_0.png" width="69" height="55" />
 </tile>
 <tile id="149">
  <image source="props/shadows/fir_1.png" width="72" height="55" />
 </tile>
 <tile id="150">
  <image source="props/shadows/fir_2.png" width="69" height="55" />
 </tile>
 <tile id="151">
  <image source="props/shadows/fir_dark_0.png" width="69" height="55" />
 </tile>
 <tile id="152">
  <image source="props/shadows/fir_dark_1.png" width="72" height="55" />
 </tile>
 <tile id="153">
  <image source="props/shadows/bush_0.png" width="49" height="16" />
 </tile>
 <tile id="154">
  <image source="props/shadows/fern_0.png" width="43" height="15" />
 </tile>
 <tile id="155">
  <image source="props/shadows/apple_tree_0.png" width="72" height="35" />
 </tile>
 <tile id="156">
  <image source="props/shadows/apple_tree_1.png" width="74" height="34" />
 </tile>
 <tile id="157">
  <image source="props/shadows/boulder_0.png" width="33" height="12" />
 </tile>
 <tile id="158">
  <image source="props/shadows/boulder_1.png" width="27" height="11" />
 </tile>
 <tile id="159">
  <image source="props/shadows/boulder_2.png" width="23" height="10" />
 </tile>
 <tile id="160">
  <image source="props/shadows/stone_0.png" width="16" height="8" />
 </tile>
 <tile id="161">
  <image source="props/shadows/stump.png" width="35" height="12" />
 </tile>
 <tile id="162">
  <image source="props/shadows/toadstools.png" width="16" height="7" />
 </tile>
 <tile id="163">
  <image source="props/shadows/bridge.png" width="122" height="56" />
 </tile>
 <tile id="164">
  <image source="props/frames/waterfall_1.png" width="58" height="74" />
 </tile>
 <tile id="165">
  <image source="props/frames/waterfall_2.png" width="58" height="74" />
 </tile>
 <tile id="166">
  <image source="props/frames/waterfall_3.png" width="58" height="74" />
 </tile>
 <tile id="167">
  <image source="props/frames/waterfall_4.png" width="58" height="74" />
 </tile>
 <tile id="168">
  <image source="props/frames/waterfall_5.png" width="58" height="74" />
 </tile>
 <tile id="169">
  <image source="props/frames/waterfall_6.png" width="58" height="74" />
 </tile>
 <tile id="170">
  <image source="props/frames/waterfall_7.png" width="58" height="74" />
 </tile>
 <tile id="171">
  <image source="props/frames/waterfall_8.png" width="58" height="74" />
 </tile>
 <tile id="172">
  <image source="props/frames/waterfall_9.png" width="58" height="74" />
 </tile>
 <tile id="173">
  <image source="props/frames/waterfall_10.png" width="58" height="74" />
 </tile>
 <tile id="174">
  <image source="props/frames/waterfall_11.png" width="58" height="74" />
 </tile>
 <tile id="175">
  <image source="props/frames/duck_1.png" width="32" height="16" />
 </tile>
 <tile id="176">
  <image source="props/frames/duck_2.png" width="32" height="16" />
 </tile>
 <tile id="177">
  <image source="props/frames/duck_3.png" width="32" height="16" />
 </tile>
 <tile id="178">
  <image source="props/frames/duckling_1.png" width="23" height="11" />
 </tile>
 <tile id="179">
  <image source="props/frames/duckling_2.png" width="23" height="11" />
 </tile>
 <tile id="180">
  <image source="props/frames/duckling_3.png" width="23" height="11" />
 </tile>
 <tile id="181">
  <image source="props/frames/glint_0_1.png" width="5" height="5" />
 </tile>
 <tile id="182">
  <image source="props/frames/glint_0_3.png" width="5" height="5" />
 </tile>
 <tile id="183">
  <image source="props/frames/glint_0_4.png" width="5" height="5" />
 </tile>
 <tile id="184">
  <image source="props/frames/dial_1.png" width="102" height="98" />
 </tile>
 <tile id="185">
  <image source="props/frames/dial_2.png" width="102" height="98" />
 </tile>
 <tile id="186">
  <image source="props/frames/dial_3.png" width="102" height="98" />
 </tile>
 <tile id="187">
  <image source="props/frames/dial_4.png" width="102" height="98" />
 </tile>
 <tile id="188">
  <image source="props/frames/dial_5.png" width="102" height="98" />
 </tile>
 <tile id="189">
  <image source="props/frames/dial_6.png" width="102" height="98" />
 </tile>
 <tile id="190">
  <image source="props/frames/dial_7.png" width="102" height="98" />
 </tile>
 <tile id="191">
  <image source="props/shadows/dial.png" width="105" height="30" />
 </tile>
 <tile id="192">
  <image source="props/shadows/archway.png" width="114" height="26" />
 </tile>
 <tile id="193">
  <image source="props/shadows/log.png" width="81" height="24" />
 </tile>
 <tile id="194">
  <image source="props/shadows/mushrooms_violet.png" width="51" height="16" />
 </tile>
 <tile id="195">
  <image source="props/frames/butterfly_white_1.png" width="56" height="32" />
 </tile>
 <tile id="196">
  <image source="props/frames/butterfly_white_2.png" width="56" height="32" />
 </tile>
 <tile id="197">
  <image source="props/frames/butterfly_white_3.png" width="56" height="32" />
 </tile>
 <tile id="198">
  <image source="props/frames/butterfly_white_4.png" width="56" height="32" />
 </tile>
 <tile id="199">
  <image source="props/frames/butterfly_white_5.png" width="56" height="32" />
 </tile>
 <tile id="200">
  <image source="props/frames/butterfly_white_6.png" width="56" height="32" />
 </tile>
 <tile id="201">
  <image source="props/frames/butterfly_white_7.png" width="56" height="32" />
 </tile>
 <tile id="202">
  <image source="props/frames/butterfly_white_8.png" width="56" height="32" />
 </tile>
 <tile id="203">
  <image source="props/frames/butterfly_white_9.png" width="56" height="32" />
 </tile>
 <tile id="204">
  <image source="props/frames/butterfly_white_10.png" width="56" height="32" />
 </tile>
 <tile id="205">
  <image source="props/frames/butterfly_white_11.png" width="56" height="32" />
 </tile>
 <tile id="206">
  <image source="props/frames/butterfly_white_12.png" width="56" height="32" />
 </tile>
 <tile id="207">
  <image source="props/frames/butterfly_white_13.png" width="56" height="32" />
 </tile>
 <tile id="208">
  <image source="props/frames/butterfly_white_14.png" width="56" height="32" />
 </tile>
 <tile id="209">
  <image source="props/frames/butterfly_white_15.png" width="56" height="32" />
 </tile>
 <tile id="210">
  <image source="props/frames/butterfly_white_17.png" width="56" height="32" />
 </tile>
 <tile id="211">
  <image source="props/frames/butterfly_white_18.png" width="56" height="32" />
 </tile>
 <tile id="212">
  <image source="props/frames/butterfly_white_19.png" width="56" height="32" />
 </tile>
 <tile id="213">
  <image source="props/frames/butterfly_white_20.png" width="56" height="32" />
 </tile>
 <tile id="214">
  <image source="props/frames/butterfly_white_21.png" width="56" height="32" />
 </tile>
 <tile id="215">
  <image source="props/frames/butterfly_white_22.png" width="56" height="32" />
 </tile>
 <tile id="216">
  <image source="props/frames/butterfly_white_23.png" width="56" height="32" />
 </tile>
 <tile id="217">
  <image source="props/frames/butterfly_white_24.png" width="56" height="32" />
 </tile>
 <tile id="218">
  <image source="props/frames/butterfly_white_25.png" width="56" height="32" />
 </tile>
 <tile id="219">
  <image source="props/frames/butterfly_white_26.png" width="56" height="32" />
 </tile>
 <tile id="220">
  <image source="props/frames/butterfly_white_27.png" width="56" height="32" />
 </tile>
 <tile id="221">
  <image source="props/frames/butterfly_white_28.png" width="56" height="32" />
 </tile>
 <tile id="222">
  <image source="props/frames/butterfly_white_29.png" width="56" height="32" />
 </tile>
 <tile id="223">
  <image source="props/frames/butterfly_white_30.png" width="56" height="32" />
 </tile>
 <tile id="224">
  <image source="props/frames/butterfly_white_31.png" width="56" height="32" />
 </tile>
 <tile id="225">
  <image source="props/frames/butterfly_amber_1.png" width="56" height="32" />
 </tile>
 <tile id="226">
  <image source="props/frames/butterfly_amber_2.png" width="56" height="32" />
 </tile>
 <tile id="227">
  <image source="props/frames/butterfly_amber_3.png" width="56" height="32" />
 </tile>
 <tile id="228">
  <image source="props/frames/butterfly_amber_4.png" width="56" height="32" />
 </tile>
 <tile id="229">
  <image source="props/frames/butterfly_amber_5.png" width="56" height="32" />
 </tile>
 <tile id="230">
  <image source="props/frames/butterfly_amber_6.png" width="56" height="32" />
 </tile>
 <tile id="231">
  <image source="props/frames/butterfly_amber_7.png" width="56" height="32" />
 </tile>
 <tile id="232">
  <image source="props/frames/butterfly_amber_8.png" width="56" height="32" />
 </tile>
 <tile id="233">
  <image source="props/frames/butterfly_amber_9.png" width="56" height="32" />
 </tile>
 <tile id="234">
  <image source="props/frames/butterfly_amber_10.png" width="56" height="32" />
 </tile>
 <tile id="235">
  <image source="props/frames/butterfly_amber_11.png" width="56" height="32" />
 </tile>
 <tile id="236">
  <image source="props/frames/butterfly_amber_12.png" width="56" height="32" />
 </tile>
 <tile id="237">
  <image source="props/frames/butterfly_amber_13.png" width="56" height="32" />
 </tile>
 <tile id="238">
  <image source="props/frames/butterfly_amber_14.png" width="56" height="32" />
 </tile>
 <tile id="239">
  <image source="props/frames/butterfly_amber_15.png" width="56" height="32" />
 </tile>
 <tile id="240">
  <image source="props/frames/butterfly_amber_17.png" width="56" height="32" />
 </tile>
 <tile id="241">
  <image source="props/frames/butterfly_amber_18.png" width="56" height="32" />
 </tile>
 <tile id="242">
  <image source="props/frames/butterfly_amber_19.png" width="56" height="32" />
 </tile>
 <tile id="243">
  <image source="props/frames/butterfly_amber_20.png" width="56" height="32" />
 </tile>
 <tile id="244">
  <image source="props/frames/butterfly_amber_21.png" width="56" height="32" />
 </tile>
 <tile id="245">
  <image source="props/frames/butterfly_amber_22.png" width="56" height="32" />
 </tile>
 <tile id="246">
  <image source="props/frames/butterfly_amber_23.png" width="56" height="32" />
 </tile>
 <tile id="247">
  <image source="props/frames/butterfly_amber_24.png" width="56" height="32" />
 </tile>
 <tile id="248">
  <image source="props/frames/butterfly_amber_25.png" width="56" height="32" />
 </tile>
 <tile id="249">
  <image source="props/frames/butterfly_amber_26.png" width="56" height="32" />
 </tile>
 <tile id="250">
  <image source="props/frames/butterfly_amber_27.png" width="56" height="32" />
 </tile>
 <tile id="251">
  <image source="props/frames/butterfly_amber_28.png" width="56" height="32" />
 </tile>
 <tile id="252">
  <image source="props/frames/butterfly_amber_29.png" width="56" height="32" />
 </tile>
 <tile id="253">
  <image source="props/frames/butterfly_amber_30.png" width="56" height="32" />
 </tile>
 <tile id="254">
  <image source="props/frames/butterfly_amber_31.png" width="56" height="32" />
 </tile>
 <tile id="255">
  <image source="props/shadows/cottage.png" width="190" height="117" />
 </tile>
 <tile id="256">
  <image source="props/shadows/bakery.png" width="193" height="121" />
 </tile>
 <tile id="257">
  <image source="props/shadows/clock_house.png" width="160" height="153" />
 </tile>
 <tile id="258">
  <image source="props/shadows/thatched_house.png" width="164" height="89" />
 </tile>
 <tile id="259">
  <image source="props/shadows/barn.png" width="125" height="108" />
 </tile>
 <tile id="260">
  <image source="props/frames/smoke_1.png" width="44" height="44" />
 </tile>
 <tile id="261">
  <image source="props/frames/smoke_2.png" width="44" height="44" />
 </tile>
 <tile id="262">
  <image source="props/frames/smoke_3.png" width="44" height="44" />
 </tile>
 <tile id="263">
  <image source="props/frames/smoke_4.png" width="44" height="44" />
 </tile>
 <tile id="264">
  <image source="props/frames/smoke_5.png" width="44" height="44" />
 </tile>
 <tile id="265">
  <image source="props/shadows/barrel.png" width="21" height="8" />
 </tile>
 <tile id="266">
  <image source="props/shadows/sign.png" width="24" height="10" />
 </tile>
 <tile id="267">
  <image source="props/shadows/cabbage.png" width="14" height="7" />
 </tile>
 <tile id="268">
  <image source="props/shadows/lamp.png" width="14" height="7" />
 </tile>
 <tile id="269">
  <image source="props/shadows/fence_side.png" width="6" height="41" />
 </tile>
 <tile id="270">
  <image source="props/shadows/fence_7.png" width="102" height="9" />
 </tile>
 <tile id="271">
  <image source="props/shadows/fence_11.png" width="166" height="9" />
 </tile>
 <tile id="272">
  <image source="props/shadows/jetty.png" width="62" height="40" />
 </tile>
 <tile id="273">
  <image source="props/shadows/well.png" width="61" height="19" />
 </tile>
 <tile id="274">
  <image source="props/shadows/woodpile.png" width="43" height="16" />
 </tile>
 <tile id="275">
  <image source="props/shadows/stall_teal.png" width="74" height="36" />
 </tile>
 <tile id="276">
  <image source="props/shadows/crate.png" width="22" height="13" />
 </tile>
 <tile id="277">
  <image source="props/shadows/bench.png" width="46" height="13" />
 </tile>
 <tile id="278">
  <image source="props/shadows/scarecrow.png" width="41" height="14" />
 </tile>
 <tile id="279">
  <image source="props/shadows/hive.png" width="19" height="8" />
 </tile>
 <tile id="280">
  <image source="props/frames/rowboat_1.png" width="62" height="32" />
 </tile>
 <tile id="281">
  <image source="props/shadows/wheat_0.png" width="36" height="13" />
 </tile>
 <tile id="282">
  <image source="props/shadows/wheat_1.png" width="38" height="13" />
 </tile>
 <tile id="283">
  <image source="props/shadows/wheat_2.png" width="39" height="13" />
 </tile>
 <tile id="284">
  <image source="props/shadows/sunflower_0.png" width="18" height="8" />
 </tile>
 <tile id="285">
  <image source="props/frames/washing_1.png" width="98" height="50" />
 </tile>
 <tile id="286">
  <image source="props/frames/washing_2.png" width="98" height="50" />
 </tile>
 <tile id="287">
  <image source="props/frames/washing_3.png" width="98" height="50" />
 </tile>
 <tile id="288">
  <image source="props/shadows/washing.png" width="96" height="13" />
 </tile>
 <tile id="289">
  <image source="props/frames/hen_0_1.png" width="20" height="18" />
 </tile>
 <tile id="290">
  <image source="props/frames/hen_1_1.png" width="20" height="18" />
 </tile>
 <tile id="291">
  <image source="props/shadows/inn.png" width="250" height="152" />
 </tile>
 <tile id="292">
  <image source="props/frames/smithy_1.png" width="186" height="160" />
 </tile>
 <tile id="293">
  <image source="props/frames/smithy_2.png" width="186" height="160" />
 </tile>
 <tile id="294">
  <image source="props/frames/smithy_3.png" width="186" height="160" />
 </tile>
 <tile id="295">
  <image source="props/shadows/smithy.png" width="181" height="108" />
 </tile>
 <tile id="296">
  <image source="props/shadows/basin.png" width="87" height="25" />
 </tile>
 <tile id="297">
  <image source="props/frames/beacon_1.png" width="70" height="178" />
 </tile>
 <tile id="298">
  <image source="props/shadows/beacon.png" width="75" height="22" />
 </tile>
 <tile id="299">
  <image source="props/shadows/driftwood.png" width="63" height="19" />
 </tile>
 <tile id="300">
  <image source="props/shadows/nets.png" width="76" height="22" />
 </tile>
 <tile id="301">
  <image source="props/shadows/skerry_0.png" width="69" height="21" />
 </tile>
 <tile id="302">
  <image source="props/shadows/skerry_1.png" width="47" height="16" />
 </tile>
 <tile id="303">
  <image source="props/shadows/skerry_2.png" width="31" height="11" />
 </tile>
 <tile id="304">
  <image source="props/frames/gull_1.png" width="16" height="11" />
 </tile>
 <tile id="305">
  <image source="props/shadows/gull.png" width="12" height="7" />
 </tile>
</tileset>
