<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_indoor_props" tilewidth="109" tileheight="110" tilecount="100" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="ash_indoor_props/torch.png" width="14" height="36" />
  <animation>
   <frame tileid="0" duration="120" />
   <frame tileid="36" duration="120" />
   <frame tileid="37" duration="120" />
   <frame tileid="38" duration="120" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="shadow" type="int" value="39" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_indoor_props/barrel.png" width="20" height="23" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="13" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="shadow" type="int" value="40" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_indoor_props/sack.png" width="16" height="16" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="6" width="10" height="10" />
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="shadow" type="int" value="41" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/crate.png" width="22" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="12" width="20" height="14" />
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="shadow" type="int" value="42" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/bed.png" width="46" height="76" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="20" width="44" height="56" />
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="shadow" type="int" value="43" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/workbench.png" width="78" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="76" height="26" />
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="shadow" type="int" value="44" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/desk.png" width="58" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="56" height="26" />
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="shadow" type="int" value="39" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_indoor_props/stool.png" width="20" height="20" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="10" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="shadow" type="int" value="45" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/bench.png" width="46" height="26" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="16" width="44" height="10" />
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="shadow" type="int" value="46" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/bottles.png" width="50" height="62" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="46" width="48" height="16" />
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="shadow" type="int" value="46" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/books_0.png" width="50" height="62" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="46" width="48" height="16" />
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="shadow" type="int" value="47" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/woodpile.png" width="46" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="18" width="44" height="16" />
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="shadow" type="int" value="48" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/table.png" width="66" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="64" height="26" />
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="shadow" type="int" value="49" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/lectern.png" width="66" height="50" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="64" height="26" />
  </objectgroup>
 </tile>
 <tile id="14">
  <image source="ash_indoor_props/sand_bed.png" width="66" height="38" />
 </tile>
 <tile id="15">
  <image source="ash_indoor_props/gear_great.png" width="109" height="110" />
  <animation>
   <frame tileid="15" duration="190" />
   <frame tileid="50" duration="190" />
   <frame tileid="51" duration="190" />
   <frame tileid="52" duration="190" />
   <frame tileid="53" duration="190" />
   <frame tileid="54" duration="190" />
   <frame tileid="55" duration="190" />
   <frame tileid="56" duration="190" />
  </animation>
 </tile>
 <tile id="16">
  <image source="ash_indoor_props/gear_brass.png" width="69" height="70" />
  <animation>
   <frame tileid="16" duration="190" />
   <frame tileid="57" duration="190" />
   <frame tileid="58" duration="190" />
   <frame tileid="59" duration="190" />
   <frame tileid="60" duration="190" />
   <frame tileid="61" duration="190" />
   <frame tileid="62" duration="190" />
   <frame tileid="63" duration="190" />
  </animation>
 </tile>
 <tile id="17">
  <image source="ash_indoor_props/gear_iron.png" width="49" height="50" />
  <animation>
   <frame tileid="17" duration="190" />
   <frame tileid="64" duration="190" />
   <frame tileid="65" duration="190" />
   <frame tileid="66" duration="190" />
   <frame tileid="67" duration="190" />
   <frame tileid="68" duration="190" />
   <frame tileid="69" duration="190" />
   <frame tileid="70" duration="190" />
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="shadow" type="int" value="76" />
   <property name="shadow_x" type="int" value="9" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/ladle.png" width="46" height="46" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="30" width="36" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="18" duration="150" />
   <frame tileid="71" duration="150" />
   <frame tileid="72" duration="150" />
   <frame tileid="73" duration="150" />
   <frame tileid="74" duration="150" />
   <frame tileid="75" duration="150" />
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="shadow" type="int" value="82" />
   <property name="shadow_x" type="int" value="11" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="ash_indoor_props/soup.png" width="58" height="74" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="58" width="44" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="19" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="80" duration="150" />
   <frame tileid="81" duration="150" />
  </animation>
 </tile>
 <tile id="20">
  <image source="ash_indoor_props/slag_fall.png" width="46" height="66" />
  <animation>
   <frame tileid="20" duration="150" />
   <frame tileid="83" duration="150" />
   <frame tileid="84" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="87" duration="150" />
  </animation>
 </tile>
 <tile id="21">
  <image source="ash_indoor_props/lamp.png" width="13" height="20" />
  <animation>
   <frame tileid="21" duration="1700" />
   <frame tileid="88" duration="120" />
  </animation>
 </tile>
 <tile id="22">
  <image source="ash_indoor_props/glimmer.png" width="26" height="20" />
  <animation>
   <frame tileid="22" duration="1100" />
   <frame tileid="89" duration="1100" />
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="shadow" type="int" value="90" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/girder.png" width="22" height="102" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="90" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="24">
  <image source="ash_indoor_props/railing.png" width="48" height="22" />
 </tile>
 <tile id="25">
  <properties>
   <property name="shadow" type="int" value="91" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/anvil.png" width="36" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="20" width="30" height="10" />
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="shadow" type="int" value="92" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/iron.png" width="42" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="40" height="16" />
  </objectgroup>
 </tile>
 <tile id="27">
  <properties>
   <property name="shadow" type="int" value="92" />
   <property name="shadow_x" type="int" value="6" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/brass.png" width="42" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="40" height="16" />
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="shadow" type="int" value="93" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="ash_indoor_props/coal.png" width="52" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="14" width="46" height="16" />
  </objectgroup>
 </tile>
 <tile id="29">
  <properties>
   <property name="shadow" type="int" value="94" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/drum.png" width="26" height="33" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="23" width="20" height="10" />
  </objectgroup>
 </tile>
 <tile id="30">
  <properties>
   <property name="shadow" type="int" value="95" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="ash_indoor_props/planter.png" width="44" height="30" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="16" width="38" height="14" />
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="shadow" type="int" value="96" />
   <property name="shadow_x" type="int" value="5" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_indoor_props/counter.png" width="106" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="104" height="18" />
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="shadow" type="int" value="97" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="ash_indoor_props/wooden_gear.png" width="45" height="46" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="36" width="39" height="10" />
  </objectgroup>
 </tile>
 <tile id="33">
  <properties>
   <property name="shadow" type="int" value="98" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="5" />
  </properties>
  <image source="ash_indoor_props/wall.png" width="58" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="24" width="52" height="12" />
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="shadow" type="int" value="99" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="5" />
  </properties>
  <image source="ash_indoor_props/scrap_0.png" width="60" height="44" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="26" width="54" height="18" />
  </objectgroup>
 </tile>
 <tile id="35">
  <properties>
   <property name="shadow" type="int" value="99" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="5" />
  </properties>
  <image source="ash_indoor_props/scrap_1.png" width="60" height="44" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="26" width="54" height="18" />
  </objectgroup>
 </tile>
 <tile id="36">
  <image source="ash_indoor_props/frames/torch_1.png" width="14" height="36" />
 </tile>
 <tile id="37">
  <image source="ash_indoor_props/frames/torch_2.png" width="14" height="36" />
 </tile>
 <tile id="38">
  <image source="ash_indoor_props/frames/torch_3.png" width="14" height="36" />
 </tile>
 <tile id="39">
  <image source="ash_indoor_props/shadows/barrel.png" width="21" height="8" />
 </tile>
 <tile id="40">
  <image source="ash_indoor_props/shadows/sack.png" width="16" height="8" />
 </tile>
 <tile id="41">
  <image source="ash_indoor_props/shadows/crate.png" width="22" height="13" />
 </tile>
 <tile id="42">
  <image source="ash_indoor_props/shadows/bed.png" width="46" height="37" />
 </tile>
 <tile id="43">
  <image source="ash_indoor_props/shadows/workbench.png" width="78" height="22" />
 </tile>
 <tile id="44">
  <image source="ash_indoor_props/shadows/desk.png" width="58" height="19" />
 </tile>
 <tile id="45">
  <image source="ash_indoor_props/shadows/bench.png" width="46" height="13" />
 </tile>
 <tile id="46">
  <image source="ash_indoor_props/shadows/bottles.png" width="50" height="31" />
 </tile>
 <tile id="47">
  <image source="ash_indoor_props/shadows/woodpile.png" width="43" height="16" />
 </tile>
 <tile id="48">
  <image source="ash_indoor_props/shadows/table.png" width="66" height="21" />
 </tile>
 <tile id="49">
  <image source="ash_indoor_props/shadows/lectern.png" width="66" height="21" />
 </tile>
 <tile id="50">
  <image source="ash_indoor_props/frames/gear_great_1.png" width="109" height="110" />
 </tile>
 <tile id="51">
  <image source="ash_indoor_props/frames/gear_great_2.png" width="109" height="110" />
 </tile>
 <tile id="52">
  <image source="ash_indoor_props/frames/gear_great_3.png" width="109" height="110" />
 </tile>
 <tile id="53">
  <image source="ash_indoor_props/frames/gear_great_4.png" width="109" height="110" />
 </tile>
 <tile id="54">
  <image source="ash_indoor_props/frames/gear_great_5.png" width="109" height="110" />
 </tile>
 <tile id="55">
  <image source="ash_indoor_props/frames/gear_great_6.png" width="109" height="110" />
 </tile>
 <tile id="56">
  <image source="ash_indoor_props/frames/gear_great_7.png" width="109" height="110" />
 </tile>
 <tile id="57">
  <image source="ash_indoor_props/frames/gear_brass_1.png" width="69" height="70" />
 </tile>
 <tile id="58">
  <image source="ash_indoor_props/frames/gear_brass_2.png" width="69" height="70" />
 </tile>
 <tile id="59">
  <image source="ash_indoor_props/frames/gear_brass_3.png" width="69" height="70" />
 </tile>
 <tile id="60">
  <image source="ash_indoor_props/frames/gear_brass_4.png" width="69" height="70" />
 </tile>
 <tile id="61">
  <image source="ash_indoor_props/frames/gear_brass_5.png" width="69" height="70" />
 </tile>
 <tile id="62">
  <image source="ash_indoor_props/frames/gear_brass_6.png" width="69" height="70" />
 </tile>
 <tile id="63">
  <image source="ash_indoor_props/frames/gear_brass_7.png" width="69" height="70" />
 </tile>
 <tile id="64">
  <image source="ash_indoor_props/frames/gear_iron_1.png" width="49" height="50" />
 </tile>
 <tile id="65">
  <image source="ash_indoor_props/frames/gear_iron_2.png" width="49" height="50" />
 </tile>
 <tile id="66">
  <image source="ash_indoor_props/frames/gear_iron_3.png" width="49" height="50" />
 </tile>
 <tile id="67">
  <image source="ash_indoor_props/frames/gear_iron_4.png" width="49" height="50" />
 </tile>
 <tile id="68">
  <image source="ash_indoor_props/frames/gear_iron_5.png" width="49" height="50" />
 </tile>
 <tile id="69">
  <image source="ash_indoor_props/frames/gear_iron_6.png" width="49" height="50" />
 </tile>
 <tile id="70">
  <image source="ash_indoor_props/frames/gear_iron_7.png" width="49" height="50" />
 </tile>
 <tile id="71">
  <image source="ash_indoor_props/frames/ladle_1.png" width="46" height="46" />
 </tile>
 <tile id="72">
  <image source="ash_indoor_props/frames/ladle_2.png" width="46" height="46" />
 </tile>
 <tile id="73">
  <image source="ash_indoor_props/frames/ladle_3.png" width="46" height="46" />
 </tile>
 <tile id="74">
  <image source="ash_indoor_props/frames/ladle_4.png" width="46" height="46" />
 </tile>
 <tile id="75">
  <image source="ash_indoor_props/frames/ladle_5.png" width="46" height="46" />
 </tile>
 <tile id="76">
  <image source="ash_indoor_props/shadows/ladle.png" width="35" height="12" />
 </tile>
 <tile id="77">
  <image source="ash_indoor_props/frames/soup_1.png" width="58" height="74" />
 </tile>
 <tile id="78">
  <image source="ash_indoor_props/frames/soup_2.png" width="58" height="74" />
 </tile>
 <tile id="79">
  <image source="ash_indoor_props/frames/soup_3.png" width="58" height="74" />
 </tile>
 <tile id="80">
  <image source="ash_indoor_props/frames/soup_4.png" width="58" height="74" />
 </tile>
 <tile id="81">
  <image source="ash_indoor_props/frames/soup_5.png" width="58" height="74" />
 </tile>
 <tile id="82">
  <image source="ash_indoor_props/shadows/soup.png" width="43" height="15" />
 </tile>
 <tile id="83">
  <image source="ash_indoor_props/frames/slag_fall_1.png" width="46" height="66" />
 </tile>
 <tile id="84">
  <image source="ash_indoor_props/frames/slag_fall_2.png" width="46" height="66" />
 </tile>
 <tile id="85">
  <image source="ash_indoor_props/frames/slag_fall_3.png" width="46" height="66" />
 </tile>
 <tile id="86">
  <image source="ash_indoor_props/frames/slag_fall_4.png" width="46" height="66" />
 </tile>
 <tile id="87">
  <image source="ash_indoor_props/frames/slag_fall_5.png" width="46" height="66" />
 </tile>
 <tile id="88">
  <image source="ash_indoor_props/frames/lamp_1.png" width="13" height="20" />
 </tile>
 <tile id="89">
  <image source="ash_indoor_props/frames/glimmer_1.png" width="26" height="20" />
 </tile>
 <tile id="90">
  <image source="ash_indoor_props/shadows/girder.png" width="23" height="10" />
 </tile>
 <tile id="91">
  <image source="ash_indoor_props/shadows/anvil.png" width="37" height="13" />
 </tile>
 <tile id="92">
  <image source="ash_indoor_props/shadows/iron.png" width="38" height="14" />
 </tile>
 <tile id="93">
  <image source="ash_indoor_props/shadows/coal.png" width="55" height="17" />
 </tile>
 <tile id="94">
  <image source="ash_indoor_props/shadows/drum.png" width="27" height="11" />
 </tile>
 <tile id="95">
  <image source="ash_indoor_props/shadows/planter.png" width="45" height="15" />
 </tile>
 <tile id="96">
  <image source="ash_indoor_props/shadows/counter.png" width="106" height="19" />
 </tile>
 <tile id="97">
  <image source="ash_indoor_props/shadows/wooden_gear.png" width="47" height="15" />
 </tile>
 <tile id="98">
  <image source="ash_indoor_props/shadows/wall.png" width="61" height="19" />
 </tile>
 <tile id="99">
  <image source="ash_indoor_props/shadows/scrap_0.png" width="63" height="19" />
 </tile>
</tileset>
