<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="indoor_props" tilewidth="152" tileheight="120" tilecount="151" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="shadow" type="int" value="55" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/pillar.png" width="32" height="94" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="78" width="26" height="16" />
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="shadow" type="int" value="55" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/pillar_wet.png" width="32" height="86" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="70" width="26" height="16" />
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="shadow" type="int" value="56" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/bed.png" width="46" height="76" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="20" width="44" height="56" />
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="shadow" type="int" value="57" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/workbench.png" width="78" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="76" height="26" />
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="shadow" type="int" value="58" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/desk.png" width="58" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="56" height="26" />
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="shadow" type="int" value="59" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/table.png" width="62" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="60" height="26" />
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="shadow" type="int" value="60" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="indoor_props/stool.png" width="20" height="20" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="10" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="shadow" type="int" value="61" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/woodpile.png" width="46" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="18" width="44" height="16" />
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="shadow" type="int" value="62" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/bench.png" width="46" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="16" width="44" height="10" />
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="shadow" type="int" value="60" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="indoor_props/tub.png" width="20" height="22" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="12" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="shadow" type="int" value="63" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/urn_teal.png" width="22" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="shadow" type="int" value="64" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/balustrade.png" width="50" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="16" width="48" height="10" />
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="shadow" type="int" value="65" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="indoor_props/spare_gear.png" width="41" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="32" width="35" height="10" />
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="shadow" type="int" value="66" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="indoor_props/glowcaps.png" width="50" height="52" />
 </tile>
 <tile id="14">
  <image source="indoor_props/lily.png" width="15" height="8" />
 </tile>
 <tile id="15">
  <image source="indoor_props/sunken_column.png" width="35" height="34" />
 </tile>
 <tile id="16">
  <image source="indoor_props/apples.png" width="24" height="14" />
 </tile>
 <tile id="17">
  <properties>
   <property name="shadow" type="int" value="67" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/books_0.png" width="50" height="62" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="46" width="48" height="16" />
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="shadow" type="int" value="67" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/books_1.png" width="50" height="62" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="46" width="48" height="16" />
  </objectgroup>
 </tile>
 <tile id="19">
  <image source="indoor_props/torch.png" width="14" height="36" />
  <animation>
   <frame tileid="19" duration="120" />
   <frame tileid="68" duration="120" />
   <frame tileid="69" duration="120" />
   <frame tileid="70" duration="120" />
  </animation>
 </tile>
 <tile id="20">
  <image source="indoor_props/gear_great.png" width="93" height="94" />
  <animation>
   <frame tileid="20" duration="160" />
   <frame tileid="71" duration="160" />
   <frame tileid="72" duration="160" />
   <frame tileid="73" duration="160" />
   <frame tileid="74" duration="160" />
   <frame tileid="75" duration="160" />
   <frame tileid="76" duration="160" />
   <frame tileid="77" duration="160" />
   <frame tileid="78" duration="160" />
   <frame tileid="79" duration="160" />
   <frame tileid="80" duration="160" />
   <frame tileid="81" duration="160" />
  </animation>
 </tile>
 <tile id="21">
  <image source="indoor_props/gear_iron.png" width="65" height="66" />
  <animation>
   <frame tileid="21" duration="160" />
   <frame tileid="82" duration="160" />
   <frame tileid="83" duration="160" />
   <frame tileid="84" duration="160" />
   <frame tileid="85" duration="160" />
   <frame tileid="86" duration="160" />
   <frame tileid="87" duration="160" />
   <frame tileid="88" duration="160" />
   <frame tileid="89" duration="160" />
   <frame tileid="90" duration="160" />
   <frame tileid="91" duration="160" />
   <frame tileid="92" duration="160" />
  </animation>
 </tile>
 <tile id="22">
  <image source="indoor_props/gear_pinion.png" width="35" height="36" />
  <animation>
   <frame tileid="22" duration="160" />
   <frame tileid="93" duration="160" />
   <frame tileid="94" duration="160" />
   <frame tileid="95" duration="160" />
   <frame tileid="96" duration="160" />
   <frame tileid="97" duration="160" />
   <frame tileid="98" duration="160" />
   <frame tileid="99" duration="160" />
   <frame tileid="100" duration="160" />
   <frame tileid="101" duration="160" />
   <frame tileid="102" duration="160" />
   <frame tileid="103" duration="160" />
  </animation>
 </tile>
 <tile id="23">
  <image source="indoor_props/gear_hub.png" width="33" height="34" />
  <animation>
   <frame tileid="23" duration="160" />
   <frame tileid="104" duration="160" />
   <frame tileid="105" duration="160" />
   <frame tileid="106" duration="160" />
   <frame tileid="107" duration="160" />
   <frame tileid="108" duration="160" />
   <frame tileid="109" duration="160" />
   <frame tileid="110" duration="160" />
   <frame tileid="111" duration="160" />
   <frame tileid="112" duration="160" />
   <frame tileid="113" duration="160" />
   <frame tileid="114" duration="160" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="shadow" type="int" value="117" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/longcase_0.png" width="25" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="54" width="23" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="24" duration="200" />
   <frame tileid="115" duration="200" />
   <frame tileid="115" duration="200" />
   <frame tileid="24" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="116" duration="200" />
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="shadow" type="int" value="117" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/longcase_1.png" width="25" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="54" width="23" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="25" duration="230" />
   <frame tileid="118" duration="230" />
   <frame tileid="118" duration="230" />
   <frame tileid="25" duration="230" />
   <frame tileid="119" duration="230" />
   <frame tileid="119" duration="230" />
  </animation>
 </tile>
 <tile id="26">
  <properties>
   <property name="shadow" type="int" value="117" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/longcase_2.png" width="25" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="54" width="23" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="26" duration="260" />
   <frame tileid="120" duration="260" />
   <frame tileid="120" duration="260" />
   <frame tileid="26" duration="260" />
   <frame tileid="121" duration="260" />
   <frame tileid="121" duration="260" />
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="shadow" type="int" value="125" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="indoor_props/candelabrum.png" width="27" height="54" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="46" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="27" duration="140" />
   <frame tileid="122" duration="140" />
   <frame tileid="123" duration="140" />
   <frame tileid="124" duration="140" />
  </animation>
 </tile>
 <tile id="28">
  <image source="indoor_props/drip_0.png" width="31" height="15" />
  <animation>
   <frame tileid="126" duration="160" />
   <frame tileid="127" duration="160" />
   <frame tileid="28" duration="160" />
   <frame tileid="128" duration="160" />
   <frame tileid="129" duration="160" />
   <frame tileid="130" duration="700" />
  </animation>
 </tile>
 <tile id="29">
  <image source="indoor_props/drip_1.png" width="31" height="15" />
  <animation>
   <frame tileid="126" duration="160" />
   <frame tileid="127" duration="160" />
   <frame tileid="29" duration="160" />
   <frame tileid="128" duration="160" />
   <frame tileid="129" duration="160" />
   <frame tileid="130" duration="1300" />
  </animation>
 </tile>
 <tile id="30">
  <image source="indoor_props/drip_2.png" width="31" height="15" />
  <animation>
   <frame tileid="126" duration="160" />
   <frame tileid="127" duration="160" />
   <frame tileid="30" duration="160" />
   <frame tileid="128" duration="160" />
   <frame tileid="129" duration="160" />
   <frame tileid="130" duration="2100" />
  </animation>
 </tile>
 <tile id="31">
  <properties>
   <property name="shadow" type="int" value="60" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="indoor_props/barrel.png" width="20" height="23" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="13" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="shadow" type="int" value="131" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="indoor_props/sack.png" width="16" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="6" width="10" height="10" />
  </objectgroup>
 </tile>
 <tile id="33">
  <properties>
   <property name="shadow" type="int" value="132" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/crate.png" width="22" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="12" width="20" height="14" />
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="shadow" type="int" value="133" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/cask.png" width="46" height="56" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="32" width="44" height="24" />
  </objectgroup>
 </tile>
 <tile id="35">
  <properties>
   <property name="shadow" type="int" value="67" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/bottles.png" width="50" height="62" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="46" width="48" height="16" />
  </objectgroup>
 </tile>
 <tile id="36">
  <properties>
   <property name="shadow" type="int" value="63" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/urn.png" width="22" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="37">
  <properties>
   <property name="shadow" type="int" value="131" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="indoor_props/stone.png" width="16" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="5" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="38">
  <properties>
   <property name="shadow" type="int" value="60" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="indoor_props/barrel_dim.png" width="20" height="23" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="13" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="39">
  <properties>
   <property name="shadow" type="int" value="131" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="indoor_props/sack_dim.png" width="16" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="6" width="10" height="10" />
  </objectgroup>
 </tile>
 <tile id="40">
  <properties>
   <property name="shadow" type="int" value="132" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/crate_dim.png" width="22" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="12" width="20" height="14" />
  </objectgroup>
 </tile>
 <tile id="41">
  <properties>
   <property name="shadow" type="int" value="133" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/cask_dim.png" width="46" height="56" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="32" width="44" height="24" />
  </objectgroup>
 </tile>
 <tile id="42">
  <properties>
   <property name="shadow" type="int" value="67" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/bottles_dim.png" width="50" height="62" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="46" width="48" height="16" />
  </objectgroup>
 </tile>
 <tile id="43">
  <properties>
   <property name="shadow" type="int" value="63" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/urn_dim.png" width="22" height="28" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="shadow" type="int" value="131" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="indoor_props/stone_dim.png" width="16" height="13" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="5" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="45">
  <image source="indoor_props/forge.png" width="134" height="120" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="100" width="134" height="20" />
  </objectgroup>
  <animation>
   <frame tileid="45" duration="110" />
   <frame tileid="134" duration="110" />
   <frame tileid="135" duration="110" />
   <frame tileid="136" duration="110" />
   <frame tileid="137" duration="110" />
   <frame tileid="138" duration="110" />
  </animation>
 </tile>
 <tile id="46">
  <image source="indoor_props/fireside.png" width="48" height="48" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="28" width="48" height="20" />
  </objectgroup>
  <animation>
   <frame tileid="46" duration="110" />
   <frame tileid="139" duration="110" />
   <frame tileid="140" duration="110" />
   <frame tileid="141" duration="110" />
   <frame tileid="142" duration="110" />
   <frame tileid="143" duration="110" />
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="shadow" type="int" value="144" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/bar.png" width="152" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="150" height="14" />
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="shadow" type="int" value="145" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/counter.png" width="152" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="150" height="14" />
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="shadow" type="int" value="146" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="indoor_props/inn_table.png" width="54" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="20" width="48" height="22" />
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="shadow" type="int" value="147" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="indoor_props/anvil.png" width="46" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="26" width="40" height="14" />
  </objectgroup>
 </tile>
 <tile id="51">
  <properties>
   <property name="shadow" type="int" value="148" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="indoor_props/dummy.png" width="40" height="56" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="48" width="34" height="8" />
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="shadow" type="int" value="149" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/mail.png" width="36" height="54" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="44" width="30" height="10" />
  </objectgroup>
 </tile>
 <tile id="53">
  <properties>
   <property name="shadow" type="int" value="150" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/quench.png" width="28" height="32" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="22" height="14" />
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="shadow" type="int" value="67" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="indoor_props/jars.png" width="50" height="62" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="46" width="48" height="16" />
  </objectgroup>
 </tile>
 <tile id="55">
  <image source="indoor_props/shadows/pillar.png" width="33" height="12" />
 </tile>
 <tile id="56">
  <image source="indoor_props/shadows/bed.png" width="46" height="37" />
 </tile>
 <tile id="57">
  <image source="indoor_props/shadows/workbench.png" width="78" height="22" />
 </tile>
 <tile id="58">
  <image source="indoor_props/shadows/desk.png" width="58" height="19" />
 </tile>
 <tile id="59">
  <image source="indoor_props/shadows/table.png" width="62" height="19" />
 </tile>
 <tile id="60">
  <image source="indoor_props/shadows/stool.png" width="21" height="8" />
 </tile>
 <tile id="61">
  <image source="indoor_props/shadows/woodpile.png" width="43" height="16" />
 </tile>
 <tile id="62">
  <image source="indoor_props/shadows/bench.png" width="46" height="13" />
 </tile>
 <tile id="63">
  <image source="indoor_props/shadows/urn_teal.png" width="23" height="10" />
 </tile>
 <tile id="64">
  <image source="indoor_props/shadows/balustrade.png" width="50" height="13" />
 </tile>
 <tile id="65">
  <image source="indoor_props/shadows/spare_gear.png" width="43" height="15" />
 </tile>
 <tile id="66">
  <image source="indoor_props/shadows/glowcaps.png" width="51" height="16" />
 </tile>
 <tile id="67">
  <image source="indoor_props/shadows/books_0.png" width="50" height="31" />
 </tile>
 <tile id="68">
  <image source="indoor_props/frames/torch_1.png" width="14" height="36" />
 </tile>
 <tile id="69">
  <image source="indoor_props/frames/torch_2.png" width="14" height="36" />
 </tile>
 <tile id="70">
  <image source="indoor_props/frames/torch_3.png" width="14" height="36" />
 </tile>
 <tile id="71">
  <image source="indoor_props/frames/gear_great_1.png" width="93" height="94" />
 </tile>
 <tile id="72">
  <image source="indoor_props/frames/gear_great_2.png" width="93" height="94" />
 </tile>
 <tile id="73">
  <image source="indoor_props/frames/gear_great_3.png" width="93" height="94" />
 </tile>
 <tile id="74">
  <image source="indoor_props/frames/gear_great_4.png" width="93" height="94" />
 </tile>
 <tile id="75">
  <image source="indoor_props/frames/gear_great_5.png" width="93" height="94" />
 </tile>
 <tile id="76">
  <image source="indoor_props/frames/gear_great_6.png" width="93" height="94" />
 </tile>
 <tile id="77">
  <image source="indoor_props/frames/gear_great_7.png" width="93" height="94" />
 </tile>
 <tile id="78">
  <image source="indoor_props/frames/gear_great_8.png" width="93" height="94" />
 </tile>
 <tile id="79">
  <image source="indoor_props/frames/gear_great_9.png" width="93" height="94" />
 </tile>
 <tile id="80">
  <image source="indoor_props/frames/gear_great_10.png" width="93" height="94" />
 </tile>
 <tile id="81">
  <image source="indoor_props/frames/gear_great_11.png" width="93" height="94" />
 </tile>
 <tile id="82">
  <image source="indoor_props/frames/gear_iron_1.png" width="65" height="66" />
 </tile>
 <tile id="83">
  <image source="indoor_props/frames/gear_iron_2.png" width="65" height="66" />
 </tile>
 <tile id="84">
  <image source="indoor_props/frames/gear_iron_3.png" width="65" height="66" />
 </tile>
 <tile id="85">
  <image source="indoor_props/frames/gear_iron_4.png" width="65" height="66" />
 </tile>
 <tile id="86">
  <image source="indoor_props/frames/gear_iron_5.png" width="65" height="66" />
 </tile>
 <tile id="87">
  <image source="indoor_props/frames/gear_iron_6.png" width="65" height="66" />
 </tile>
 <tile id="88">
  <image source="indoor_props/frames/gear_iron_7.png" width="65" height="66" />
 </tile>
 <tile id="89">
  <image source="indoor_props/frames/gear_iron_8.png" width="65" height="66" />
 </tile>
 <tile id="90">
  <image source="indoor_props/frames/gear_iron_9.png" width="65" height="66" />
 </tile>
 <tile id="91">
  <image source="indoor_props/frames/gear_iron_10.png" width="65" height="66" />
 </tile>
 <tile id="92">
  <image source="indoor_props/frames/gear_iron_11.png" width="65" height="66" />
 </tile>
 <tile id="93">
  <image source="indoor_props/frames/gear_pinion_1.png" width="35" height="36" />
 </tile>
 <tile id="94">
  <image source="indoor_props/frames/gear_pinion_2.png" width="35" height="36" />
 </tile>
 <tile id="95">
  <image source="indoor_props/frames/gear_pinion_3.png" width="35" height="36" />
 </tile>
 <tile id="96">
  <image source="indoor_props/frames/gear_pinion_4.png" width="35" height="36" />
 </tile>
 <tile id="97">
  <image source="indoor_props/frames/gear_pinion_5.png" width="35" height="36" />
 </tile>
 <tile id="98">
  <image source="indoor_props/frames/gear_pinion_6.png" width="35" height="36" />
 </tile>
 <tile id="99">
  <image source="indoor_props/frames/gear_pinion_7.png" width="35" height="36" />
 </tile>
 <tile id="100">
  <image source="indoor_props/frames/gear_pinion_8.png" width="35" height="36" />
 </tile>
 <tile id="101">
  <image source="indoor_props/frames/gear_pinion_9.png" width="35" height="36" />
 </tile>
 <tile id="102">
  <image source="indoor_props/frames/gear_pinion_10.png" width="35" height="36" />
 </tile>
 <tile id="103">
  <image source="indoor_props/frames/gear_pinion_11.png" width="35" height="36" />
 </tile>
 <tile id="104">
  <image source="indoor_props/frames/gear_hub_1.png" width="33" height="34" />
 </tile>
 <tile id="105">
  <image source="indoor_props/frames/gear_hub_2.png" width="33" height="34" />
 </tile>
 <tile id="106">
  <image source="indoor_props/frames/gear_hub_3.png" width="33" height="34" />
 </tile>
 <tile id="107">
  <image source="indoor_props/frames/gear_hub_4.png" width="33" height="34" />
 </tile>
 <tile id="108">
  <image source="indoor_props/frames/gear_hub_5.png" width="33" height="34" />
 </tile>
 <tile id="109">
  <image source="indoor_props/frames/gear_hub_6.png" width="33" height="34" />
 </tile>
 <tile id="110">
  <image source="indoor_props/frames/gear_hub_7.png" width="33" height="34" />
 </tile>
 <tile id="111">
  <image source="indoor_props/frames/gear_hub_8.png" width="33" height="34" />
 </tile>
 <tile id="112">
  <image source="indoor_props/frames/gear_hub_9.png" width="33" height="34" />
 </tile>
 <tile id="113">
  <image source="indoor_props/frames/gear_hub_10.png" width="33" height="34" />
 </tile>
 <tile id="114">
  <image source="indoor_props/frames/gear_hub_11.png" width="33" height="34" />
 </tile>
 <tile id="115">
  <image source="indoor_props/frames/longcase_0_1.png" width="25" height="68" />
 </tile>
 <tile id="116">
  <image source="indoor_props/frames/longcase_0_4.png" width="25" height="68" />
 </tile>
 <tile id="117">
  <image source="indoor_props/shadows/longcase_0.png" width="23" height="34" />
 </tile>
 <tile id="118">
  <image source="indoor_props/frames/longcase_1_1.png" width="25" height="68" />
 </tile>
 <tile id="119">
  <image source="indoor_props/frames/longcase_1_4.png" width="25" height="68" />
 </tile>
 <tile id="120">
  <image source="indoor_props/frames/longcase_2_1.png" width="25" height="68" />
 </tile>
 <tile id="121">
  <image source="indoor_props/frames/longcase_2_4.png" width="25" height="68" />
 </tile>
 <tile id="122">
  <image source="indoor_props/frames/candelabrum_1.png" width="27" height="54" />
 </tile>
 <tile id="123">
  <image source="indoor_props/frames/candelabrum_2.png" width="27" height="54" />
 </tile>
 <tile id="124">
  <image source="indoor_props/frames/candelabrum_3.png" width="27" height="54" />
 </tile>
 <tile id="125">
  <image source="indoor_props/shadows/candelabrum.png" width="18" height="8" />
 </tile>
 <tile id="126">
  <image source="indoor_props/frames/drip_0_0.png" width="31" height="15" />
 </tile>
 <tile id="127">
  <image source="indoor_props/frames/drip_0_1.png" width="31" height="15" />
 </tile>
 <tile id="128">
  <image source="indoor_props/frames/drip_0_3.png" width="31" height="15" />
 </tile>
 <tile id="129">
  <image source="indoor_props/frames/drip_0_4.png" width="31" height="15" />
 </tile>
 <tile id="130">
  <image source="indoor_props/frames/drip_0_5.png" width="31" height="15" />
 </tile>
 <tile id="131">
  <image source="indoor_props/shadows/sack.png" width="16" height="8" />
 </tile>
 <tile id="132">
  <image source="indoor_props/shadows/crate.png" width="22" height="13" />
 </tile>
 <tile id="133">
  <image source="indoor_props/shadows/cask.png" width="44" height="27" />
 </tile>
 <tile id="134">
  <image source="indoor_props/frames/forge_1.png" width="134" height="120" />
 </tile>
 <tile id="135">
  <image source="indoor_props/frames/forge_2.png" width="134" height="120" />
 </tile>
 <tile id="136">
  <image source="indoor_props/frames/forge_3.png" width="134" height="120" />
 </tile>
 <tile id="137">
  <image source="indoor_props/frames/forge_4.png" width="134" height="120" />
 </tile>
 <tile id="138">
  <image source="indoor_props/frames/forge_5.png" width="134" height="120" />
 </tile>
 <tile id="139">
  <image source="indoor_props/frames/fireside_1.png" width="48" height="48" />
 </tile>
 <tile id="140">
  <image source="indoor_props/frames/fireside_2.png" width="48" height="48" />
 </tile>
 <tile id="141">
  <image source="indoor_props/frames/fireside_3.png" width="48" height="48" />
 </tile>
 <tile id="142">
  <image source="indoor_props/frames/fireside_4.png" width="48" height="48" />
 </tile>
 <tile id="143">
  <image source="indoor_props/frames/fireside_5.png" width="48" height="48" />
 </tile>
 <tile id="144">
  <image source="indoor_props/shadows/bar.png" width="152" height="14" />
 </tile>
 <tile id="145">
  <image source="indoor_props/shadows/counter.png" width="152" height="18" />
 </tile>
 <tile id="146">
  <image source="indoor_props/shadows/inn_table.png" width="57" height="17" />
 </tile>
 <tile id="147">
  <image source="indoor_props/shadows/anvil.png" width="47" height="16" />
 </tile>
 <tile id="148">
  <image source="indoor_props/shadows/dummy.png" width="41" height="14" />
 </tile>
 <tile id="149">
  <image source="indoor_props/shadows/mail.png" width="37" height="13" />
 </tile>
 <tile id="150">
  <image source="indoor_props/shadows/quench.png" width="29" height="11" />
 </tile>
</tileset>
