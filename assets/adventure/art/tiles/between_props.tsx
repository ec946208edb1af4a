<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="between_props" tilewidth="109" tileheight="138" tilecount="87" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="shadow" type="int" value="20" />
   <property name="shadow_x" type="int" value="4" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="between_props/lamp.png" width="23" height="74" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="66" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="220" />
   <frame tileid="17" duration="220" />
   <frame tileid="18" duration="220" />
   <frame tileid="19" duration="220" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="shadow" type="int" value="21" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="between_props/bench.png" width="46" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="16" width="44" height="10" />
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="shadow" type="int" value="22" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="between_props/urn.png" width="22" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="shadow" type="int" value="23" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="between_props/column.png" width="34" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="54" width="28" height="14" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="between_props/islet_lamp.png" width="52" height="138" />
  <animation>
   <frame tileid="4" duration="420" />
   <frame tileid="24" duration="420" />
   <frame tileid="25" duration="420" />
   <frame tileid="25" duration="420" />
   <frame tileid="24" duration="420" />
   <frame tileid="4" duration="420" />
  </animation>
 </tile>
 <tile id="5">
  <image source="between_props/islet_column.png" width="64" height="124" />
  <animation>
   <frame tileid="5" duration="520" />
   <frame tileid="26" duration="520" />
   <frame tileid="27" duration="520" />
   <frame tileid="27" duration="520" />
   <frame tileid="26" duration="520" />
   <frame tileid="5" duration="520" />
  </animation>
 </tile>
 <tile id="6">
  <image source="between_props/islet_rail.png" width="68" height="106" />
  <animation>
   <frame tileid="6" duration="470" />
   <frame tileid="28" duration="470" />
   <frame tileid="29" duration="470" />
   <frame tileid="29" duration="470" />
   <frame tileid="28" duration="470" />
   <frame tileid="6" duration="470" />
  </animation>
 </tile>
 <tile id="7">
  <image source="between_props/islet_urn.png" width="38" height="78" />
  <animation>
   <frame tileid="7" duration="360" />
   <frame tileid="30" duration="360" />
   <frame tileid="31" duration="360" />
   <frame tileid="31" duration="360" />
   <frame tileid="30" duration="360" />
   <frame tileid="7" duration="360" />
  </animation>
 </tile>
 <tile id="8">
  <image source="between_props/ring.png" width="81" height="47" />
  <animation>
   <frame tileid="8" duration="120" />
   <frame tileid="32" duration="120" />
   <frame tileid="33" duration="120" />
   <frame tileid="34" duration="120" />
   <frame tileid="35" duration="120" />
   <frame tileid="36" duration="120" />
   <frame tileid="37" duration="120" />
   <frame tileid="38" duration="120" />
  </animation>
 </tile>
 <tile id="9">
  <image source="between_props/ring_past.png" width="81" height="47" />
  <animation>
   <frame tileid="9" duration="120" />
   <frame tileid="39" duration="120" />
   <frame tileid="40" duration="120" />
   <frame tileid="41" duration="120" />
   <frame tileid="42" duration="120" />
   <frame tileid="43" duration="120" />
   <frame tileid="44" duration="120" />
   <frame tileid="45" duration="120" />
  </animation>
 </tile>
 <tile id="10">
  <image source="between_props/ring_ash.png" width="81" height="47" />
  <animation>
   <frame tileid="10" duration="120" />
   <frame tileid="46" duration="120" />
   <frame tileid="47" duration="120" />
   <frame tileid="48" duration="120" />
   <frame tileid="49" duration="120" />
   <frame tileid="50" duration="120" />
   <frame tileid="51" duration="120" />
   <frame tileid="52" duration="120" />
  </animation>
 </tile>
 <tile id="11">
  <image source="between_props/gear_large.png" width="109" height="110" />
  <animation>
   <frame tileid="11" duration="260" />
   <frame tileid="53" duration="260" />
   <frame tileid="54" duration="260" />
   <frame tileid="55" duration="260" />
   <frame tileid="56" duration="260" />
   <frame tileid="57" duration="260" />
   <frame tileid="58" duration="260" />
   <frame tileid="59" duration="260" />
   <frame tileid="60" duration="260" />
   <frame tileid="61" duration="260" />
   <frame tileid="62" duration="260" />
   <frame tileid="63" duration="260" />
  </animation>
 </tile>
 <tile id="12">
  <image source="between_props/gear_small.png" width="61" height="62" />
  <animation>
   <frame tileid="12" duration="260" />
   <frame tileid="64" duration="260" />
   <frame tileid="65" duration="260" />
   <frame tileid="66" duration="260" />
   <frame tileid="67" duration="260" />
   <frame tileid="68" duration="260" />
   <frame tileid="69" duration="260" />
   <frame tileid="70" duration="260" />
   <frame tileid="71" duration="260" />
   <frame tileid="72" duration="260" />
   <frame tileid="73" duration="260" />
   <frame tileid="74" duration="260" />
  </animation>
 </tile>
 <tile id="13">
  <image source="between_props/star_0.png" width="7" height="7" />
  <animation>
   <frame tileid="13" duration="150" />
   <frame tileid="75" duration="150" />
   <frame tileid="13" duration="150" />
   <frame tileid="76" duration="150" />
   <frame tileid="77" duration="700" />
   <frame tileid="76" duration="150" />
  </animation>
 </tile>
 <tile id="14">
  <image source="between_props/star_1.png" width="7" height="7" />
  <animation>
   <frame tileid="14" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="14" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="80" duration="1130" />
   <frame tileid="79" duration="150" />
  </animation>
 </tile>
 <tile id="15">
  <image source="between_props/star_2.png" width="7" height="7" />
  <animation>
   <frame tileid="15" duration="150" />
   <frame tileid="81" duration="150" />
   <frame tileid="15" duration="150" />
   <frame tileid="82" duration="150" />
   <frame tileid="83" duration="1560" />
   <frame tileid="82" duration="150" />
  </animation>
 </tile>
 <tile id="16">
  <image source="between_props/star_3.png" width="7" height="7" />
  <animation>
   <frame tileid="16" duration="150" />
   <frame tileid="84" duration="150" />
   <frame tileid="16" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="86" duration="1990" />
   <frame tileid="85" duration="150" />
  </animation>
 </tile>
 <tile id="17">
  <image source="between_props/frames/lamp_1.png" width="23" height="74" />
 </tile>
 <tile id="18">
  <image source="between_props/frames/lamp_2.png" width="23" height="74" />
 </tile>
 <tile id="19">
  <image source="between_props/frames/lamp_3.png" width="23" height="74" />
 </tile>
 <tile id="20">
  <image source="between_props/shadows/lamp.png" width="18" height="8" />
 </tile>
 <tile id="21">
  <image source="between_props/shadows/bench.png" width="46" height="13" />
 </tile>
 <tile id="22">
  <image source="between_props/shadows/urn.png" width="23" height="10" />
 </tile>
 <tile id="23">
  <image source="between_props/shadows/column.png" width="35" height="12" />
 </tile>
 <tile id="24">
  <image source="between_props/frames/islet_lamp_1.png" width="52" height="138" />
 </tile>
 <tile id="25">
  <image source="between_props/frames/islet_lamp_2.png" width="52" height="138" />
 </tile>
 <tile id="26">
  <image source="between_props/frames/islet_column_1.png" width="64" height="124" />
 </tile>
 <tile id="27">
  <image source="between_props/frames/islet_column_2.png" width="64" height="124" />
 </tile>
 <tile id="28">
  <image source="between_props/frames/islet_rail_1.png" width="68" height="106" />
 </tile>
 <tile id="29">
  <image source="between_props/frames/islet_rail_2.png" width="68" height="106" />
 </tile>
 <tile id="30">
  <image source="between_props/frames/islet_urn_1.png" width="38" height="78" />
 </tile>
 <tile id="31">
  <image source="between_props/frames/islet_urn_2.png" width="38" height="78" />
 </tile>
 <tile id="32">
  <image source="between_props/frames/ring_1.png" width="81" height="47" />
 </tile>
 <tile id="33">
  <image source="between_props/frames/ring_2.png" width="81" height="47" />
 </tile>
 <tile id="34">
  <image source="between_props/frames/ring_3.png" width="81" height="47" />
 </tile>
 <tile id="35">
  <image source="between_props/frames/ring_4.png" width="81" height="47" />
 </tile>
 <tile id="36">
  <image source="between_props/frames/ring_5.png" width="81" height="47" />
 </tile>
 <tile id="37">
  <image source="between_props/frames/ring_6.png" width="81" height="47" />
 </tile>
 <tile id="38">
  <image source="between_props/frames/ring_7.png" width="81" height="47" />
 </tile>
 <tile id="39">
  <image source="between_props/frames/ring_past_1.png" width="81" height="47" />
 </tile>
 <tile id="40">
  <image source="between_props/frames/ring_past_2.png" width="81" height="47" />
 </tile>
 <tile id="41">
  <image source="between_props/frames/ring_past_3.png" width="81" height="47" />
 </tile>
 <tile id="42">
  <image source="between_props/frames/ring_past_4.png" width="81" height="47" />
 </tile>
 <tile id="43">
  <image source="between_props/frames/ring_past_5.png" width="81" height="47" />
 </tile>
 <tile id="44">
  <image source="between_props/frames/ring_past_6.png" width="81" height="47" />
 </tile>
 <tile id="45">
  <image source="between_props/frames/ring_past_7.png" width="81" height="47" />
 </tile>
 <tile id="46">
  <image source="between_props/frames/ring_ash_1.png" width="81" height="47" />
 </tile>
 <tile id="47">
  <image source="between_props/frames/ring_ash_2.png" width="81" height="47" />
 </tile>
 <tile id="48">
  <image source="between_props/frames/ring_ash_3.png" width="81" height="47" />
 </tile>
 <tile id="49">
  <image source="between_props/frames/ring_ash_4.png" width="81" height="47" />
 </tile>
 <tile id="50">
  <image source="between_props/frames/ring_ash_5.png" width="81" height="47" />
 </tile>
 <tile id="51">
  <image source="between_props/frames/ring_ash_6.png" width="81" height="47" />
 </tile>
 <tile id="52">
  <image source="between_props/frames/ring_ash_7.png" width="81" height="47" />
 </tile>
 <tile id="53">
  <image source="between_props/frames/gear_large_1.png" width="109" height="110" />
 </tile>
 <tile id="54">
  <image source="between_props/frames/gear_large_2.png" width="109" height="110" />
 </tile>
 <tile id="55">
  <image source="between_props/frames/gear_large_3.png" width="109" height="110" />
 </tile>
 <tile id="56">
  <image source="between_props/frames/gear_large_4.png" width="109" height="110" />
 </tile>
 <tile id="57">
  <image source="between_props/frames/gear_large_5.png" width="109" height="110" />
 </tile>
 <tile id="58">
  <image source="between_props/frames/gear_large_6.png" width="109" height="110" />
 </tile>
 <tile id="59">
  <image source="between_props/frames/gear_large_7.png" width="109" height="110" />
 </tile>
 <tile id="60">
  <image source="between_props/frames/gear_large_8.png" width="109" height="110" />
 </tile>
 <tile id="61">
  <image source="between_props/frames/gear_large_9.png" width="109" height="110" />
 </tile>
 <tile id="62">
  <image source="between_props/frames/gear_large_10.png" width="109" height="110" />
 </tile>
 <tile id="63">
  <image source="between_props/frames/gear_large_11.png" width="109" height="110" />
 </tile>
 <tile id="64">
  <image source="between_props/frames/gear_small_1.png" width="61" height="62" />
 </tile>
 <tile id="65">
  <image source="between_props/frames/gear_small_2.png" width="61" height="62" />
 </tile>
 <tile id="66">
  <image source="between_props/frames/gear_small_3.png" width="61" height="62" />
 </tile>
 <tile id="67">
  <image source="between_props/frames/gear_small_4.png" width="61" height="62" />
 </tile>
 <tile id="68">
  <image source="between_props/frames/gear_small_5.png" width="61" height="62" />
 </tile>
 <tile id="69">
  <image source="between_props/frames/gear_small_6.png" width="61" height="62" />
 </tile>
 <tile id="70">
  <image source="between_props/frames/gear_small_7.png" width="61" height="62" />
 </tile>
 <tile id="71">
  <image source="between_props/frames/gear_small_8.png" width="61" height="62" />
 </tile>
 <tile id="72">
  <image source="between_props/frames/gear_small_9.png" width="61" height="62" />
 </tile>
 <tile id="73">
  <image source="between_props/frames/gear_small_10.png" width="61" height="62" />
 </tile>
 <tile id="74">
  <image source="between_props/frames/gear_small_11.png" width="61" height="62" />
 </tile>
 <tile id="75">
  <image source="between_props/frames/star_0_1.png" width="7" height="7" />
 </tile>
 <tile id="76">
  <image source="between_props/frames/star_0_3.png" width="7" height="7" />
 </tile>
 <tile id="77">
  <image source="between_props/frames/star_0_4.png" width="7" height="7" />
 </tile>
 <tile id="78">
  <image source="between_props/frames/star_1_1.png" width="7" height="7" />
 </tile>
 <tile id="79">
  <image source="between_props/frames/star_1_3.png" width="7" height="7" />
 </tile>
 <tile id="80">
  <image source="between_props/frames/star_1_4.png" width="7" height="7" />
 </tile>
 <tile id="81">
  <image source="between_props/frames/star_2_1.png" width="7" height="7" />
 </tile>
 <tile id="82">
  <image source="between_props/frames/star_2_3.png" width="7" height="7" />
 </tile>
 <tile id="83">
  <image source="between_props/frames/star_2_4.png" width="7" height="7" />
 </tile>
 <tile id="84">
  <image source="between_props/frames/star_3_1.png" width="7" height="7" />
 </tile>
 <tile id="85">
  <image source="between_props/frames/star_3_3.png" width="7" height="7" />
 </tile>
 <tile id="86">
  <image source="between_props/frames/star_3_4.png" width="7" height="7" />
 </tile>
</tileset>
