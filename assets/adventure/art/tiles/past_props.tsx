<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="past_props" tilewidth="232" tileheight="176" tilecount="204" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="119" />
   <property name="shadow_x" type="int" value="18" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="past_props/fir_0.png" width="78" height="124" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="104" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="120" />
   <property name="shadow_x" type="int" value="16" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="past_props/fir_1.png" width="78" height="124" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="104" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="121" />
   <property name="shadow_x" type="int" value="18" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="past_props/fir_shaded_0.png" width="78" height="124" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="104" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="122" />
   <property name="shadow_x" type="int" value="16" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="past_props/fir_shaded_1.png" width="78" height="124" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="104" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="123" />
   <property name="shadow_x" type="int" value="18" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="past_props/fir_dark_0.png" width="78" height="124" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="104" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="124" />
   <property name="shadow_x" type="int" value="16" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="past_props/fir_dark_1.png" width="78" height="124" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="104" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="125" />
   <property name="shadow_x" type="int" value="25" />
   <property name="shadow_y" type="int" value="12" />
  </properties>
  <image source="past_props/fir_young.png" width="78" height="90" />
  <objectgroup draworder="index">
   <object id="1" x="32" y="70" width="14" height="18" />
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="126" />
   <property name="shadow_x" type="int" value="18" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="past_props/fir_bare.png" width="78" height="124" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="104" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="127" />
   <property name="shadow_x" type="int" value="16" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="past_props/fir_bare_dark.png" width="78" height="124" />
  <objectgroup draworder="index">
   <object id="1" x="30" y="104" width="18" height="18" />
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="128" />
   <property name="shadow_x" type="int" value="21" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="past_props/birch_0.png" width="96" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="40" y="108" width="16" height="18" />
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="129" />
   <property name="shadow_x" type="int" value="24" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="past_props/birch_1.png" width="96" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="40" y="108" width="16" height="18" />
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="130" />
   <property name="shadow_x" type="int" value="26" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="past_props/birch_2.png" width="96" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="40" y="108" width="16" height="18" />
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="131" />
   <property name="shadow_x" type="int" value="19" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="past_props/birch_green_0.png" width="96" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="40" y="108" width="16" height="18" />
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="132" />
   <property name="shadow_x" type="int" value="14" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="past_props/birch_green_1.png" width="96" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="40" y="108" width="16" height="18" />
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="depth" type="int" value="-6" />
   <property name="shadow" type="int" value="133" />
   <property name="shadow_x" type="int" value="17" />
   <property name="shadow_y" type="int" value="18" />
  </properties>
  <image source="past_props/old_oak.png" width="122" height="126" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="106" width="34" height="18" />
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="shadow" type="int" value="134" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="past_props/juniper_0.png" width="48" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="20" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="shadow" type="int" value="134" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="past_props/juniper_1.png" width="48" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="20" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="shadow" type="int" value="134" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="past_props/holly.png" width="48" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="20" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="18">
  <image source="past_props/dogwood.png" width="48" height="38" />
 </tile>
 <tile id="19">
  <image source="past_props/reeds_0.png" width="30" height="34" />
 </tile>
 <tile id="20">
  <image source="past_props/straw_0.png" width="30" height="16" />
 </tile>
 <tile id="21">
  <image source="past_props/floe_0.png" width="16" height="13" />
  <animation>
   <frame tileid="21" duration="700" />
   <frame tileid="135" duration="700" />
  </animation>
 </tile>
 <tile id="22">
  <image source="past_props/reeds_1.png" width="30" height="39" />
 </tile>
 <tile id="23">
  <image source="past_props/straw_1.png" width="30" height="18" />
 </tile>
 <tile id="24">
  <image source="past_props/floe_1.png" width="23" height="15" />
  <animation>
   <frame tileid="24" duration="870" />
   <frame tileid="136" duration="870" />
  </animation>
 </tile>
 <tile id="25">
  <image source="past_props/reeds_2.png" width="30" height="44" />
 </tile>
 <tile id="26">
  <image source="past_props/straw_2.png" width="30" height="20" />
 </tile>
 <tile id="27">
  <image source="past_props/floe_2.png" width="30" height="17" />
  <animation>
   <frame tileid="27" duration="1040" />
   <frame tileid="137" duration="1040" />
  </animation>
 </tile>
 <tile id="28">
  <image source="past_props/shoots_0.png" width="30" height="17" />
 </tile>
 <tile id="29">
  <image source="past_props/shoots_1.png" width="30" height="29" />
 </tile>
 <tile id="30">
  <image source="past_props/crocus_0.png" width="26" height="17" />
 </tile>
 <tile id="31">
  <image source="past_props/crocus_1.png" width="26" height="17" />
 </tile>
 <tile id="32">
  <image source="past_props/crocus_2.png" width="26" height="17" />
 </tile>
 <tile id="33">
  <properties>
   <property name="shadow" type="int" value="138" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/rock_0.png" width="38" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="14" width="32" height="18" />
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="shadow" type="int" value="139" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/rock_1.png" width="28" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="11" width="22" height="13" />
  </objectgroup>
 </tile>
 <tile id="35">
  <properties>
   <property name="shadow" type="int" value="140" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="past_props/rock_2.png" width="17" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="11" height="8" />
  </objectgroup>
 </tile>
 <tile id="36">
  <image source="past_props/mound_0.png" width="30" height="10" />
 </tile>
 <tile id="37">
  <image source="past_props/mound_1.png" width="30" height="10" />
 </tile>
 <tile id="38">
  <image source="past_props/tracks_0.png" width="18" height="4" />
 </tile>
 <tile id="39">
  <image source="past_props/tracks_1.png" width="12" height="7" />
 </tile>
 <tile id="40">
  <image source="past_props/twig.png" width="10" height="5" />
 </tile>
 <tile id="41">
  <image source="past_props/pebbles.png" width="10" height="10" />
 </tile>
 <tile id="42">
  <properties>
   <property name="shadow" type="int" value="141" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="8" />
  </properties>
  <image source="past_props/crag.png" width="112" height="78" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="38" width="106" height="40" />
  </objectgroup>
 </tile>
 <tile id="43">
  <properties>
   <property name="shadow" type="int" value="142" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="past_props/log.png" width="78" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="72" height="16" />
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="shadow" type="int" value="143" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/stump.png" width="34" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="14" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="45">
  <properties>
   <property name="shadow" type="int" value="151" />
   <property name="shadow_x" type="int" value="10" />
   <property name="shadow_y" type="int" value="7" />
  </properties>
  <image source="past_props/dial.png" width="124" height="104" />
  <objectgroup draworder="index">
   <object id="1" x="10" y="40" width="104" height="64" />
  </objectgroup>
  <animation>
   <frame tileid="45" duration="120" />
   <frame tileid="144" duration="120" />
   <frame tileid="145" duration="120" />
   <frame tileid="146" duration="120" />
   <frame tileid="147" duration="120" />
   <frame tileid="148" duration="120" />
   <frame tileid="149" duration="120" />
   <frame tileid="150" duration="120" />
  </animation>
 </tile>
 <tile id="46">
  <properties>
   <property name="depth" type="int" value="-36" />
   <property name="shadow" type="int" value="152" />
   <property name="shadow_x" type="int" value="13" />
   <property name="shadow_y" type="int" value="0" />
  </properties>
  <image source="past_props/longhouse.png" width="232" height="176" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="228" height="88" />
   <object id="2" x="2" y="144" width="98" height="26" />
   <object id="3" x="132" y="144" width="98" height="26" />
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="depth" type="int" value="-36" />
   <property name="shadow" type="int" value="153" />
   <property name="shadow_x" type="int" value="13" />
   <property name="shadow_y" type="int" value="0" />
  </properties>
  <image source="past_props/store.png" width="132" height="150" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="128" height="62" />
   <object id="2" x="2" y="118" width="48" height="26" />
   <object id="3" x="82" y="118" width="48" height="26" />
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="depth" type="int" value="-36" />
   <property name="shadow" type="int" value="154" />
   <property name="shadow_x" type="int" value="13" />
   <property name="shadow_y" type="int" value="0" />
  </properties>
  <image source="past_props/hut_0.png" width="132" height="150" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="128" height="62" />
   <object id="2" x="2" y="118" width="48" height="26" />
   <object id="3" x="82" y="118" width="48" height="26" />
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="depth" type="int" value="-36" />
   <property name="shadow" type="int" value="155" />
   <property name="shadow_x" type="int" value="13" />
   <property name="shadow_y" type="int" value="0" />
  </properties>
  <image source="past_props/hut_1.png" width="132" height="150" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="128" height="62" />
   <object id="2" x="2" y="118" width="48" height="26" />
   <object id="3" x="82" y="118" width="48" height="26" />
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="depth" type="int" value="-36" />
   <property name="shadow" type="int" value="156" />
   <property name="shadow_x" type="int" value="13" />
   <property name="shadow_y" type="int" value="0" />
  </properties>
  <image source="past_props/longhouse_thawed.png" width="232" height="176" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="228" height="88" />
   <object id="2" x="2" y="144" width="98" height="26" />
   <object id="3" x="132" y="144" width="98" height="26" />
  </objectgroup>
 </tile>
 <tile id="51">
  <properties>
   <property name="depth" type="int" value="-36" />
   <property name="shadow" type="int" value="157" />
   <property name="shadow_x" type="int" value="13" />
   <property name="shadow_y" type="int" value="0" />
  </properties>
  <image source="past_props/store_thawed.png" width="132" height="150" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="128" height="62" />
   <object id="2" x="2" y="118" width="48" height="26" />
   <object id="3" x="82" y="118" width="48" height="26" />
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="depth" type="int" value="-36" />
   <property name="shadow" type="int" value="157" />
   <property name="shadow_x" type="int" value="13" />
   <property name="shadow_y" type="int" value="0" />
  </properties>
  <image source="past_props/hut_0_thawed.png" width="132" height="150" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="128" height="62" />
   <object id="2" x="2" y="118" width="48" height="26" />
   <object id="3" x="82" y="118" width="48" height="26" />
  </objectgroup>
 </tile>
 <tile id="53">
  <properties>
   <property name="depth" type="int" value="-36" />
   <property name="shadow" type="int" value="157" />
   <property name="shadow_x" type="int" value="13" />
   <property name="shadow_y" type="int" value="0" />
  </properties>
  <image source="past_props/hut_1_thawed.png" width="132" height="150" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="128" height="62" />
   <object id="2" x="2" y="118" width="48" height="26" />
   <object id="3" x="82" y="118" width="48" height="26" />
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="shadow" type="int" value="158" />
   <property name="shadow_x" type="int" value="4" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="past_props/boardwalk.png" width="148" height="59" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="144" height="40" type="bridge" />
  </objectgroup>
 </tile>
 <tile id="55">
  <properties>
   <property name="shadow" type="int" value="164" />
   <property name="shadow_x" type="int" value="7" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="past_props/lamp.png" width="22" height="56" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="48" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="55" duration="110" />
   <frame tileid="159" duration="110" />
   <frame tileid="160" duration="110" />
   <frame tileid="161" duration="110" />
   <frame tileid="162" duration="110" />
   <frame tileid="163" duration="110" />
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="depth" type="int" value="170" />
  </properties>
  <image source="past_props/smoke.png" width="44" height="44" />
  <animation>
   <frame tileid="56" duration="170" />
   <frame tileid="165" duration="170" />
   <frame tileid="166" duration="170" />
   <frame tileid="167" duration="170" />
   <frame tileid="168" duration="170" />
   <frame tileid="169" duration="170" />
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="shadow" type="int" value="170" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/rack.png" width="70" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="42" width="68" height="8" />
  </objectgroup>
 </tile>
 <tile id="58">
  <properties>
   <property name="shadow" type="int" value="171" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/hide_frame.png" width="46" height="56" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="48" width="44" height="8" />
  </objectgroup>
 </tile>
 <tile id="59">
  <properties>
   <property name="shadow" type="int" value="172" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/sledge.png" width="66" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="64" height="14" />
  </objectgroup>
 </tile>
 <tile id="60">
  <image source="past_props/canoe.png" width="84" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="8" y="10" width="68" height="16" />
  </objectgroup>
 </tile>
 <tile id="61">
  <properties>
   <property name="shadow" type="int" value="173" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="past_props/snow_elk.png" width="40" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="32" width="34" height="10" />
  </objectgroup>
 </tile>
 <tile id="62">
  <properties>
   <property name="shadow" type="int" value="174" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/woodpile.png" width="46" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="20" width="44" height="16" />
  </objectgroup>
 </tile>
 <tile id="63">
  <image source="past_props/hole.png" width="34" height="18" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="2" width="26" height="14" />
  </objectgroup>
 </tile>
 <tile id="64">
  <image source="past_props/cold_fire.png" width="44" height="48" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="32" width="36" height="14" />
  </objectgroup>
 </tile>
 <tile id="65">
  <properties>
   <property name="shadow" type="int" value="175" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/counter.png" width="112" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="110" height="16" />
  </objectgroup>
 </tile>
 <tile id="66">
  <image source="past_props/duck.png" width="32" height="16" />
  <animation>
   <frame tileid="66" duration="340" />
   <frame tileid="176" duration="340" />
   <frame tileid="177" duration="340" />
   <frame tileid="178" duration="340" />
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="shadow" type="int" value="134" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="past_props/holly_thawed.png" width="48" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="68">
  <properties>
   <property name="shadow" type="int" value="142" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="past_props/log_thawed.png" width="78" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="16" width="72" height="16" />
  </objectgroup>
 </tile>
 <tile id="69">
  <properties>
   <property name="shadow" type="int" value="179" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/paling.png" width="76" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="28" width="74" height="8" />
  </objectgroup>
 </tile>
 <tile id="70">
  <image source="past_props/mat_0.png" width="168" height="72" />
 </tile>
 <tile id="71">
  <image source="past_props/mat_1.png" width="96" height="56" />
 </tile>
 <tile id="72">
  <properties>
   <property name="shadow" type="int" value="180" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/dry_rack.png" width="70" height="48" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="40" width="68" height="8" />
  </objectgroup>
 </tile>
 <tile id="73">
  <properties>
   <property name="shadow" type="int" value="181" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/dry_frame.png" width="46" height="54" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="46" width="44" height="8" />
  </objectgroup>
 </tile>
 <tile id="74">
  <properties>
   <property name="shadow" type="int" value="182" />
   <property name="shadow_x" type="int" value="11" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="past_props/totem.png" width="46" height="78" />
  <objectgroup draworder="index">
   <object id="1" x="17" y="70" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="75">
  <properties>
   <property name="shadow" type="int" value="183" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/basket_0.png" width="24" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="14" width="18" height="10" />
  </objectgroup>
 </tile>
 <tile id="76">
  <properties>
   <property name="shadow" type="int" value="183" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/basket_1.png" width="24" height="24" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="14" width="18" height="10" />
  </objectgroup>
 </tile>
 <tile id="77">
  <properties>
   <property name="shadow" type="int" value="184" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/jar_0.png" width="22" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="78">
  <properties>
   <property name="shadow" type="int" value="184" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/jar_1.png" width="22" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="79">
  <properties>
   <property name="shadow" type="int" value="185" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/bed_0.png" width="44" height="58" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="12" width="42" height="46" />
  </objectgroup>
 </tile>
 <tile id="80">
  <properties>
   <property name="shadow" type="int" value="185" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/bed_1.png" width="44" height="58" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="12" width="42" height="46" />
  </objectgroup>
 </tile>
 <tile id="81">
  <image source="past_props/cage_floor.png" width="84" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="10" y="2" width="64" height="20" />
  </objectgroup>
 </tile>
 <tile id="82">
  <image source="past_props/rug_0.png" width="84" height="52" />
 </tile>
 <tile id="83">
  <image source="past_props/rug_1.png" width="84" height="52" />
 </tile>
 <tile id="84">
  <properties>
   <property name="shadow" type="int" value="134" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="past_props/ice_0.png" width="48" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="36" width="42" height="14" />
  </objectgroup>
 </tile>
 <tile id="85">
  <properties>
   <property name="shadow" type="int" value="186" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/ice_1.png" width="29" height="30" />
 </tile>
 <tile id="86">
  <properties>
   <property name="shadow" type="int" value="134" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="past_props/amethyst_0.png" width="48" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="36" width="42" height="14" />
  </objectgroup>
 </tile>
 <tile id="87">
  <properties>
   <property name="shadow" type="int" value="186" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/amethyst_1.png" width="29" height="30" />
 </tile>
 <tile id="88">
  <properties>
   <property name="shadow" type="int" value="134" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="past_props/beryl_0.png" width="48" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="36" width="42" height="14" />
  </objectgroup>
 </tile>
 <tile id="89">
  <properties>
   <property name="shadow" type="int" value="186" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/beryl_1.png" width="29" height="30" />
 </tile>
 <tile id="90">
  <properties>
   <property name="shadow" type="int" value="187" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="past_props/caught_swallow.png" width="44" height="54" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="36" width="38" height="18" />
  </objectgroup>
 </tile>
 <tile id="91">
  <properties>
   <property name="shadow" type="int" value="187" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="past_props/caught_crocus.png" width="44" height="54" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="36" width="38" height="18" />
  </objectgroup>
 </tile>
 <tile id="92">
  <properties>
   <property name="shadow" type="int" value="187" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="past_props/caught_leaves.png" width="44" height="54" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="36" width="38" height="18" />
  </objectgroup>
 </tile>
 <tile id="93">
  <image source="past_props/splinters_0.png" width="30" height="16" />
 </tile>
 <tile id="94">
  <image source="past_props/splinters_1.png" width="30" height="16" />
 </tile>
 <tile id="95">
  <image source="past_props/splinters_2.png" width="30" height="16" />
 </tile>
 <tile id="96">
  <properties>
   <property name="shadow" type="int" value="188" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="past_props/ribs.png" width="76" height="46" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="36" width="70" height="10" />
  </objectgroup>
 </tile>
 <tile id="97">
  <properties>
   <property name="shadow" type="int" value="189" />
   <property name="shadow_x" type="int" value="13" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/wave_0.png" width="104" height="62" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="46" width="102" height="16" />
  </objectgroup>
 </tile>
 <tile id="98">
  <properties>
   <property name="shadow" type="int" value="190" />
   <property name="shadow_x" type="int" value="10" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="past_props/wave_1.png" width="73" height="43" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="27" width="71" height="16" />
  </objectgroup>
 </tile>
 <tile id="99">
  <properties>
   <property name="shadow" type="int" value="191" />
   <property name="shadow_x" type="int" value="4" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="past_props/pillar.png" width="48" height="88" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="64" width="48" height="24" />
  </objectgroup>
 </tile>
 <tile id="100">
  <properties>
   <property name="shadow" type="int" value="192" />
   <property name="shadow_x" type="int" value="7" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/organ.png" width="148" height="104" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="80" width="146" height="24" />
  </objectgroup>
 </tile>
 <tile id="101">
  <image source="past_props/tunnel.png" width="96" height="84" />
  <objectgroup draworder="index">
   <object id="1" x="32" y="52" width="32" height="40" type="bridge" />
  </objectgroup>
 </tile>
 <tile id="102">
  <image source="past_props/frozen_fall.png" width="76" height="92" />
 </tile>
 <tile id="103">
  <image source="past_props/passage.png" width="5" height="5" />
  <objectgroup draworder="index">
   <object id="1" x="-16" y="-120" width="40" height="136" type="bridge" />
  </objectgroup>
 </tile>
 <tile id="104">
  <image source="past_props/glint.png" width="5" height="5" />
  <animation>
   <frame tileid="104" duration="120" />
   <frame tileid="193" duration="120" />
   <frame tileid="104" duration="120" />
   <frame tileid="194" duration="120" />
   <frame tileid="195" duration="1900" />
   <frame tileid="194" duration="120" />
  </animation>
 </tile>
 <tile id="105">
  <image source="past_props/peak_0.png" width="86" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="35" width="76" height="33" />
  </objectgroup>
 </tile>
 <tile id="106">
  <image source="past_props/peak_1.png" width="70" height="52" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="27" width="60" height="25" />
  </objectgroup>
 </tile>
 <tile id="107">
  <image source="past_props/peak_2.png" width="52" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="19" width="42" height="17" />
  </objectgroup>
 </tile>
 <tile id="108">
  <properties>
   <property name="shadow" type="int" value="140" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="past_props/tiny_fir_0.png" width="17" height="25" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="11" height="8" />
  </objectgroup>
 </tile>
 <tile id="109">
  <properties>
   <property name="shadow" type="int" value="140" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="past_props/tiny_fir_1.png" width="17" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="22" width="11" height="8" />
  </objectgroup>
 </tile>
 <tile id="110">
  <properties>
   <property name="shadow" type="int" value="183" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/tiny_birch.png" width="24" height="25" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="18" height="8" />
  </objectgroup>
 </tile>
 <tile id="111">
  <properties>
   <property name="shadow" type="int" value="183" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/tiny_green.png" width="24" height="25" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="18" height="8" />
  </objectgroup>
 </tile>
 <tile id="112">
  <image source="past_props/tiny_trail.png" width="12" height="8" />
 </tile>
 <tile id="113">
  <image source="past_props/tiny_mud.png" width="12" height="8" />
 </tile>
 <tile id="114">
  <properties>
   <property name="shadow" type="int" value="196" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="past_props/tiny_hut.png" width="21" height="18" />
 </tile>
 <tile id="115">
  <properties>
   <property name="shadow" type="int" value="197" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="past_props/tiny_dial.png" width="19" height="22" />
 </tile>
 <tile id="116">
  <image source="past_props/tiny_reeds.png" width="30" height="21" />
 </tile>
 <tile id="117">
  <properties>
   <property name="shadow" type="int" value="198" />
   <property name="shadow_x" type="int" value="4" />
   <property name="shadow_y" type="int" value="6" />
  </properties>
  <image source="past_props/tiny_bridge.png" width="100" height="39" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="96" height="20" type="bridge" />
  </objectgroup>
 </tile>
 <tile id="118">
  <properties>
   <property name="depth" type="int" value="20" />
  </properties>
  <image source="past_props/tiny_smoke.png" width="22" height="22" />
  <animation>
   <frame tileid="118" duration="180" />
   <frame tileid="199" duration="180" />
   <frame tileid="200" duration="180" />
   <frame tileid="201" duration="180" />
   <frame tileid="202" duration="180" />
   <frame tileid="203" duration="180" />
  </animation>
 </tile>
 <tile id="119">
  <image source="past_props/shadows/fir_0.png" width="68" height="52" />
 </tile>
 <tile id="120">
  <image source="past_props/shadows/fir_1.png" width="70" height="52" />
 </tile>
 <tile id="121">
  <image source="past_props/shadows/fir_shaded_0.png" width="68" height="52" />
 </tile>
 <tile id="122">
  <image source="past_props/shadows/fir_shaded_1.png" width="70" height="52" />
 </tile>
 <tile id="123">
  <image source="past_props/shadows/fir_dark_0.png" width="68" height="51" />
 </tile>
 <tile id="124">
  <image source="past_props/shadows/fir_dark_1.png" width="70" height="52" />
 </tile>
 <tile id="125">
  <image source="past_props/shadows/fir_young.png" width="51" height="35" />
 </tile>
 <tile id="126">
  <image source="past_props/shadows/fir_bare.png" width="67" height="51" />
 </tile>
 <tile id="127">
  <image source="past_props/shadows/fir_bare_dark.png" width="69" height="51" />
 </tile>
 <tile id="128">
  <image source="past_props/shadows/birch_0.png" width="85" height="54" />
 </tile>
 <tile id="129">
  <image source="past_props/shadows/birch_1.png" width="84" height="56" />
 </tile>
 <tile id="130">
  <image source="past_props/shadows/birch_2.png" width="80" height="50" />
 </tile>
 <tile id="131">
  <image source="past_props/shadows/birch_green_0.png" width="88" height="53" />
 </tile>
 <tile id="132">
  <image source="past_props/shadows/birch_green_1.png" width="92" height="56" />
 </tile>
 <tile id="133">
  <image source="past_props/shadows/old_oak.png" width="112" height="51" />
 </tile>
 <tile id="134">
  <image source="past_props/shadows/juniper_0.png" width="49" height="16" />
 </tile>
 <tile id="135">
  <image source="past_props/frames/floe_0_1.png" width="16" height="13" />
 </tile>
 <tile id="136">
  <image source="past_props/frames/floe_1_1.png" width="23" height="15" />
 </tile>
 <tile id="137">
  <image source="past_props/frames/floe_2_1.png" width="30" height="17" />
 </tile>
 <tile id="138">
  <image source="past_props/shadows/rock_0.png" width="39" height="13" />
 </tile>
 <tile id="139">
  <image source="past_props/shadows/rock_1.png" width="29" height="11" />
 </tile>
 <tile id="140">
  <image source="past_props/shadows/rock_2.png" width="18" height="8" />
 </tile>
 <tile id="141">
  <image source="past_props/shadows/crag.png" width="117" height="33" />
 </tile>
 <tile id="142">
  <image source="past_props/shadows/log.png" width="81" height="24" />
 </tile>
 <tile id="143">
  <image source="past_props/shadows/stump.png" width="35" height="12" />
 </tile>
 <tile id="144">
  <image source="past_props/frames/dial_1.png" width="124" height="104" />
 </tile>
 <tile id="145">
  <image source="past_props/frames/dial_2.png" width="124" height="104" />
 </tile>
 <tile id="146">
  <image source="past_props/frames/dial_3.png" width="124" height="104" />
 </tile>
 <tile id="147">
  <image source="past_props/frames/dial_4.png" width="124" height="104" />
 </tile>
 <tile id="148">
  <image source="past_props/frames/dial_5.png" width="124" height="104" />
 </tile>
 <tile id="149">
  <image source="past_props/frames/dial_6.png" width="124" height="104" />
 </tile>
 <tile id="150">
  <image source="past_props/frames/dial_7.png" width="124" height="104" />
 </tile>
 <tile id="151">
  <image source="past_props/shadows/dial.png" width="111" height="31" />
 </tile>
 <tile id="152">
  <image source="past_props/shadows/longhouse.png" width="230" height="118" />
 </tile>
 <tile id="153">
  <image source="past_props/shadows/store.png" width="130" height="92" />
 </tile>
 <tile id="154">
  <image source="past_props/shadows/hut_0.png" width="130" height="92" />
 </tile>
 <tile id="155">
  <image source="past_props/shadows/hut_1.png" width="130" height="92" />
 </tile>
 <tile id="156">
  <image source="past_props/shadows/longhouse_thawed.png" width="230" height="118" />
 </tile>
 <tile id="157">
  <image source="past_props/shadows/store_thawed.png" width="130" height="92" />
 </tile>
 <tile id="158">
  <image source="past_props/shadows/boardwalk.png" width="146" height="56" />
 </tile>
 <tile id="159">
  <image source="past_props/frames/lamp_1.png" width="22" height="56" />
 </tile>
 <tile id="160">
  <image source="past_props/frames/lamp_2.png" width="22" height="56" />
 </tile>
 <tile id="161">
  <image source="past_props/frames/lamp_3.png" width="22" height="56" />
 </tile>
 <tile id="162">
  <image source="past_props/frames/lamp_4.png" width="22" height="56" />
 </tile>
 <tile id="163">
  <image source="past_props/frames/lamp_5.png" width="22" height="56" />
 </tile>
 <tile id="164">
  <image source="past_props/shadows/lamp.png" width="12" height="7" />
 </tile>
 <tile id="165">
  <image source="past_props/frames/smoke_1.png" width="44" height="44" />
 </tile>
 <tile id="166">
  <image source="past_props/frames/smoke_2.png" width="44" height="44" />
 </tile>
 <tile id="167">
  <image source="past_props/frames/smoke_3.png" width="44" height="44" />
 </tile>
 <tile id="168">
  <image source="past_props/frames/smoke_4.png" width="44" height="44" />
 </tile>
 <tile id="169">
  <image source="past_props/frames/smoke_5.png" width="44" height="44" />
 </tile>
 <tile id="170">
  <image source="past_props/shadows/rack.png" width="70" height="24" />
 </tile>
 <tile id="171">
  <image source="past_props/shadows/hide_frame.png" width="46" height="27" />
 </tile>
 <tile id="172">
  <image source="past_props/shadows/sledge.png" width="63" height="14" />
 </tile>
 <tile id="173">
  <image source="past_props/shadows/snow_elk.png" width="41" height="14" />
 </tile>
 <tile id="174">
  <image source="past_props/shadows/woodpile.png" width="43" height="17" />
 </tile>
 <tile id="175">
  <image source="past_props/shadows/counter.png" width="110" height="16" />
 </tile>
 <tile id="176">
  <image source="past_props/frames/duck_1.png" width="32" height="16" />
 </tile>
 <tile id="177">
  <image source="past_props/frames/duck_2.png" width="32" height="16" />
 </tile>
 <tile id="178">
  <image source="past_props/frames/duck_3.png" width="32" height="16" />
 </tile>
 <tile id="179">
  <image source="past_props/shadows/paling.png" width="73" height="17" />
 </tile>
 <tile id="180">
  <image source="past_props/shadows/dry_rack.png" width="70" height="23" />
 </tile>
 <tile id="181">
  <image source="past_props/shadows/dry_frame.png" width="46" height="26" />
 </tile>
 <tile id="182">
  <image source="past_props/shadows/totem.png" width="40" height="24" />
 </tile>
 <tile id="183">
  <image source="past_props/shadows/basket_0.png" width="24" height="10" />
 </tile>
 <tile id="184">
  <image source="past_props/shadows/jar_0.png" width="23" height="10" />
 </tile>
 <tile id="185">
  <image source="past_props/shadows/bed_0.png" width="42" height="28" />
 </tile>
 <tile id="186">
  <image source="past_props/shadows/ice_1.png" width="31" height="11" />
 </tile>
 <tile id="187">
  <image source="past_props/shadows/caught_swallow.png" width="45" height="15" />
 </tile>
 <tile id="188">
  <image source="past_props/shadows/ribs.png" width="79" height="24" />
 </tile>
 <tile id="189">
  <image source="past_props/shadows/wave_0.png" width="94" height="29" />
 </tile>
 <tile id="190">
  <image source="past_props/shadows/wave_1.png" width="67" height="20" />
 </tile>
 <tile id="191">
  <image source="past_props/shadows/pillar.png" width="47" height="16" />
 </tile>
 <tile id="192">
  <image source="past_props/shadows/organ.png" width="141" height="47" />
 </tile>
 <tile id="193">
  <image source="past_props/frames/glint_1.png" width="5" height="5" />
 </tile>
 <tile id="194">
  <image source="past_props/frames/glint_3.png" width="5" height="5" />
 </tile>
 <tile id="195">
  <image source="past_props/frames/glint_4.png" width="5" height="5" />
 </tile>
 <tile id="196">
  <image source="past_props/shadows/tiny_hut.png" width="22" height="10" />
 </tile>
 <tile id="197">
  <image source="past_props/shadows/tiny_dial.png" width="19" height="8" />
 </tile>
 <tile id="198">
  <image source="past_props/shadows/tiny_bridge.png" width="98" height="36" />
 </tile>
 <tile id="199">
  <image source="past_props/frames/tiny_smoke_1.png" width="22" height="22" />
 </tile>
 <tile id="200">
  <image source="past_props/frames/tiny_smoke_2.png" width="22" height="22" />
 </tile>
 <tile id="201">
  <image source="past_props/frames/tiny_smoke_3.png" width="22" height="22" />
 </tile>
 <tile id="202">
  <image source="past_props/frames/tiny_smoke_4.png" width="22" height="22" />
 </tile>
 <tile id="203">
  <image source="past_props/frames/tiny_smoke_5.png" width="22" height="22" />
 </tile>
</tileset>
