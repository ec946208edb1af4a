<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="midnight_props" tilewidth="192" tileheight="262" tilecount="92" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="shadow" type="int" value="23" />
   <property name="shadow_x" type="int" value="7" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="midnight_props/cresset.png" width="28" height="64" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="56" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="110" />
   <frame tileid="18" duration="110" />
   <frame tileid="19" duration="110" />
   <frame tileid="20" duration="110" />
   <frame tileid="21" duration="110" />
   <frame tileid="22" duration="110" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="shadow" type="int" value="23" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="midnight_props/candelabrum.png" width="27" height="54" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="46" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1" duration="140" />
   <frame tileid="24" duration="140" />
   <frame tileid="25" duration="140" />
   <frame tileid="26" duration="140" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="shadow" type="int" value="27" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="5" />
  </properties>
  <image source="midnight_props/ice_0.png" width="56" height="74" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="64" width="50" height="10" />
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="shadow" type="int" value="28" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="midnight_props/ice_1.png" width="38" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="40" width="32" height="10" />
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="shadow" type="int" value="29" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="midnight_props/ice_2.png" width="24" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="22" width="18" height="10" />
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="shadow" type="int" value="30" />
   <property name="shadow_x" type="int" value="11" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="midnight_props/snag.png" width="66" height="86" />
  <objectgroup draworder="index">
   <object id="1" x="23" y="72" width="20" height="14" />
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="shadow" type="int" value="30" />
   <property name="shadow_x" type="int" value="37" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="midnight_props/oak.png" width="118" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="49" y="114" width="20" height="14" />
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="shadow" type="int" value="30" />
   <property name="shadow_x" type="int" value="19" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="midnight_props/apple_tree.png" width="82" height="90" />
  <objectgroup draworder="index">
   <object id="1" x="31" y="76" width="20" height="14" />
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="shadow" type="int" value="31" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="midnight_props/bush.png" width="48" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="20" width="42" height="14" />
  </objectgroup>
 </tile>
 <tile id="9">
  <image source="midnight_props/flowers.png" width="26" height="18" />
 </tile>
 <tile id="10">
  <properties>
   <property name="shadow" type="int" value="32" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="midnight_props/slag.png" width="18" height="15" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="shadow" type="int" value="33" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="midnight_props/pillar.png" width="32" height="94" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="78" width="26" height="16" />
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="midnight_props/torch.png" width="14" height="36" />
  <animation>
   <frame tileid="12" duration="120" />
   <frame tileid="34" duration="120" />
   <frame tileid="35" duration="120" />
   <frame tileid="36" duration="120" />
  </animation>
 </tile>
 <tile id="13">
  <image source="midnight_props/pendulum.png" width="192" height="262" />
  <animation>
   <frame tileid="13" duration="130" />
   <frame tileid="37" duration="130" />
   <frame tileid="38" duration="130" />
   <frame tileid="39" duration="130" />
   <frame tileid="40" duration="130" />
   <frame tileid="41" duration="130" />
   <frame tileid="40" duration="130" />
   <frame tileid="39" duration="130" />
   <frame tileid="38" duration="130" />
   <frame tileid="37" duration="130" />
   <frame tileid="42" duration="130" />
   <frame tileid="43" duration="130" />
   <frame tileid="44" duration="130" />
   <frame tileid="45" duration="130" />
   <frame tileid="46" duration="130" />
   <frame tileid="47" duration="130" />
   <frame tileid="46" duration="130" />
   <frame tileid="45" duration="130" />
   <frame tileid="44" duration="130" />
   <frame tileid="43" duration="130" />
  </animation>
 </tile>
 <tile id="14">
  <image source="midnight_props/sparks_0.png" width="48" height="96" />
  <animation>
   <frame tileid="14" duration="150" />
   <frame tileid="48" duration="150" />
   <frame tileid="49" duration="150" />
   <frame tileid="50" duration="150" />
   <frame tileid="51" duration="150" />
   <frame tileid="52" duration="150" />
   <frame tileid="53" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="57" duration="150" />
   <frame tileid="58" duration="150" />
  </animation>
 </tile>
 <tile id="15">
  <image source="midnight_props/sparks_1.png" width="48" height="96" />
  <animation>
   <frame tileid="15" duration="190" />
   <frame tileid="59" duration="190" />
   <frame tileid="60" duration="190" />
   <frame tileid="61" duration="190" />
   <frame tileid="62" duration="190" />
   <frame tileid="63" duration="190" />
   <frame tileid="64" duration="190" />
   <frame tileid="65" duration="190" />
   <frame tileid="66" duration="190" />
   <frame tileid="67" duration="190" />
   <frame tileid="68" duration="190" />
   <frame tileid="69" duration="190" />
  </animation>
 </tile>
 <tile id="16">
  <image source="midnight_props/gear_large.png" width="125" height="126" />
  <animation>
   <frame tileid="16" duration="200" />
   <frame tileid="70" duration="200" />
   <frame tileid="71" duration="200" />
   <frame tileid="72" duration="200" />
   <frame tileid="73" duration="200" />
   <frame tileid="74" duration="200" />
   <frame tileid="75" duration="200" />
   <frame tileid="76" duration="200" />
   <frame tileid="77" duration="200" />
   <frame tileid="78" duration="200" />
   <frame tileid="79" duration="200" />
   <frame tileid="80" duration="200" />
  </animation>
 </tile>
 <tile id="17">
  <image source="midnight_props/gear_small.png" width="69" height="70" />
  <animation>
   <frame tileid="17" duration="200" />
   <frame tileid="81" duration="200" />
   <frame tileid="82" duration="200" />
   <frame tileid="83" duration="200" />
   <frame tileid="84" duration="200" />
   <frame tileid="85" duration="200" />
   <frame tileid="86" duration="200" />
   <frame tileid="87" duration="200" />
   <frame tileid="88" duration="200" />
   <frame tileid="89" duration="200" />
   <frame tileid="90" duration="200" />
   <frame tileid="91" duration="200" />
  </animation>
 </tile>
 <tile id="18">
  <image source="midnight_props/frames/cresset_1.png" width="28" height="64" />
 </tile>
 <tile id="19">
  <image source="midnight_props/frames/cresset_2.png" width="28" height="64" />
 </tile>
 <tile id="20">
  <image source="midnight_props/frames/cresset_3.png" width="28" height="64" />
 </tile>
 <tile id="21">
  <image source="midnight_props/frames/cresset_4.png" width="28" height="64" />
 </tile>
 <tile id="22">
  <image source="midnight_props/frames/cresset_5.png" width="28" height="64" />
 </tile>
 <tile id="23">
  <image source="midnight_props/shadows/cresset.png" width="18" height="8" />
 </tile>
 <tile id="24">
  <image source="midnight_props/frames/candelabrum_1.png" width="27" height="54" />
 </tile>
 <tile id="25">
  <image source="midnight_props/frames/candelabrum_2.png" width="27" height="54" />
 </tile>
 <tile id="26">
  <image source="midnight_props/frames/candelabrum_3.png" width="27" height="54" />
 </tile>
 <tile id="27">
  <image source="midnight_props/shadows/ice_0.png" width="59" height="19" />
 </tile>
 <tile id="28">
  <image source="midnight_props/shadows/ice_1.png" width="39" height="13" />
 </tile>
 <tile id="29">
  <image source="midnight_props/shadows/ice_2.png" width="24" height="10" />
 </tile>
 <tile id="30">
  <image source="midnight_props/shadows/snag.png" width="51" height="16" />
 </tile>
 <tile id="31">
  <image source="midnight_props/shadows/bush.png" width="49" height="16" />
 </tile>
 <tile id="32">
  <image source="midnight_props/shadows/slag.png" width="19" height="8" />
 </tile>
 <tile id="33">
  <image source="midnight_props/shadows/pillar.png" width="33" height="12" />
 </tile>
 <tile id="34">
  <image source="midnight_props/frames/torch_1.png" width="14" height="36" />
 </tile>
 <tile id="35">
  <image source="midnight_props/frames/torch_2.png" width="14" height="36" />
 </tile>
 <tile id="36">
  <image source="midnight_props/frames/torch_3.png" width="14" height="36" />
 </tile>
 <tile id="37">
  <image source="midnight_props/frames/pendulum_1.png" width="192" height="262" />
 </tile>
 <tile id="38">
  <image source="midnight_props/frames/pendulum_2.png" width="192" height="262" />
 </tile>
 <tile id="39">
  <image source="midnight_props/frames/pendulum_3.png" width="192" height="262" />
 </tile>
 <tile id="40">
  <image source="midnight_props/frames/pendulum_4.png" width="192" height="262" />
 </tile>
 <tile id="41">
  <image source="midnight_props/frames/pendulum_5.png" width="192" height="262" />
 </tile>
 <tile id="42">
  <image source="midnight_props/frames/pendulum_10.png" width="192" height="262" />
 </tile>
 <tile id="43">
  <image source="midnight_props/frames/pendulum_11.png" width="192" height="262" />
 </tile>
 <tile id="44">
  <image source="midnight_props/frames/pendulum_12.png" width="192" height="262" />
 </tile>
 <tile id="45">
  <image source="midnight_props/frames/pendulum_13.png" width="192" height="262" />
 </tile>
 <tile id="46">
  <image source="midnight_props/frames/pendulum_14.png" width="192" height="262" />
 </tile>
 <tile id="47">
  <image source="midnight_props/frames/pendulum_15.png" width="192" height="262" />
 </tile>
 <tile id="48">
  <image source="midnight_props/frames/sparks_0_1.png" width="48" height="96" />
 </tile>
 <tile id="49">
  <image source="midnight_props/frames/sparks_0_2.png" width="48" height="96" />
 </tile>
 <tile id="50">
  <image source="midnight_props/frames/sparks_0_3.png" width="48" height="96" />
 </tile>
 <tile id="51">
  <image source="midnight_props/frames/sparks_0_4.png" width="48" height="96" />
 </tile>
 <tile id="52">
  <image source="midnight_props/frames/sparks_0_5.png" width="48" height="96" />
 </tile>
 <tile id="53">
  <image source="midnight_props/frames/sparks_0_6.png" width="48" height="96" />
 </tile>
 <tile id="54">
  <image source="midnight_props/frames/sparks_0_7.png" width="48" height="96" />
 </tile>
 <tile id="55">
  <image source="midnight_props/frames/sparks_0_8.png" width="48" height="96" />
 </tile>
 <tile id="56">
  <image source="midnight_props/frames/sparks_0_9.png" width="48" height="96" />
 </tile>
 <tile id="57">
  <image source="midnight_props/frames/sparks_0_10.png" width="48" height="96" />
 </tile>
 <tile id="58">
  <image source="midnight_props/frames/sparks_0_11.png" width="48" height="96" />
 </tile>
 <tile id="59">
  <image source="midnight_props/frames/sparks_1_1.png" width="48" height="96" />
 </tile>
 <tile id="60">
  <image source="midnight_props/frames/sparks_1_2.png" width="48" height="96" />
 </tile>
 <tile id="61">
  <image source="midnight_props/frames/sparks_1_3.png" width="48" height="96" />
 </tile>
 <tile id="62">
  <image source="midnight_props/frames/sparks_1_4.png" width="48" height="96" />
 </tile>
 <tile id="63">
  <image source="midnight_props/frames/sparks_1_5.png" width="48" height="96" />
 </tile>
 <tile id="64">
  <image source="midnight_props/frames/sparks_1_6.png" width="48" height="96" />
 </tile>
 <tile id="65">
  <image source="midnight_props/frames/sparks_1_7.png" width="48" height="96" />
 </tile>
 <tile id="66">
  <image source="midnight_props/frames/sparks_1_8.png" width="48" height="96" />
 </tile>
 <tile id="67">
  <image source="midnight_props/frames/sparks_1_9.png" width="48" height="96" />
 </tile>
 <tile id="68">
  <image source="midnight_props/frames/sparks_1_10.png" width="48" height="96" />
 </tile>
 <tile id="69">
  <image source="midnight_props/frames/sparks_1_11.png" width="48" height="96" />
 </tile>
 <tile id="70">
  <image source="midnight_props/frames/gear_large_1.png" width="125" height="126" />
 </tile>
 <tile id="71">
  <image source="midnight_props/frames/gear_large_2.png" width="125" height="126" />
 </tile>
 <tile id="72">
  <image source="midnight_props/frames/gear_large_3.png" width="125" height="126" />
 </tile>
 <tile id="73">
  <image source="midnight_props/frames/gear_large_4.png" width="125" height="126" />
 </tile>
 <tile id="74">
  <image source="midnight_props/frames/gear_large_5.png" width="125" height="126" />
 </tile>
 <tile id="75">
  <image source="midnight_props/frames/gear_large_6.png" width="125" height="126" />
 </tile>
 <tile id="76">
  <image source="midnight_props/frames/gear_large_7.png" width="125" height="126" />
 </tile>
 <tile id="77">
  <image source="midnight_props/frames/gear_large_8.png" width="125" height="126" />
 </tile>
 <tile id="78">
  <image source="midnight_props/frames/gear_large_9.png" width="125" height="126" />
 </tile>
 <tile id="79">
  <image source="midnight_props/frames/gear_large_10.png" width="125" height="126" />
 </tile>
 <tile id="80">
  <image source="midnight_props/frames/gear_large_11.png" width="125" height="126" />
 </tile>
 <tile id="81">
  <image source="midnight_props/frames/gear_small_1.png" width="69" height="70" />
 </tile>
 <tile id="82">
  <image source="midnight_props/frames/gear_small_2.png" width="69" height="70" />
 </tile>
 <tile id="83">
  <image source="midnight_props/frames/gear_small_3.png" width="69" height="70" />
 </tile>
 <tile id="84">
  <image source="midnight_props/frames/gear_small_4.png" width="69" height="70" />
 </tile>
 <tile id="85">
  <image source="midnight_props/frames/gear_small_5.png" width="69" height="70" />
 </tile>
 <tile id="86">
  <image source="midnight_props/frames/gear_small_6.png" width="69" height="70" />
 </tile>
 <tile id="87">
  <image source="midnight_props/frames/gear_small_7.png" width="69" height="70" />
 </tile>
 <tile id="88">
  <image source="midnight_props/frames/gear_small_8.png" width="69" height="70" />
 </tile>
 <tile id="89">
  <image source="midnight_props/frames/gear_small_9.png" width="69" height="70" />
 </tile>
 <tile id="90">
  <image source="midnight_props/frames/gear_small_10.png" width="69" height="70" />
 </tile>
 <tile id="91">
  <image source="midnight_props/frames/gear_small_11.png" width="69" height="70" />
 </tile>
</tileset>
