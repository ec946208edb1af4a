<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="world_props" tilewidth="86" tileheight="102" tilecount="55" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="world_props/peak_0.png" width="86" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="35" width="72" height="33" />
  </objectgroup>
 </tile>
 <tile id="1">
  <image source="world_props/ash_peak_0.png" width="86" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="35" width="72" height="33" />
  </objectgroup>
 </tile>
 <tile id="2">
  <image source="world_props/peak_1.png" width="74" height="56" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="29" width="60" height="27" />
  </objectgroup>
 </tile>
 <tile id="3">
  <image source="world_props/ash_peak_1.png" width="74" height="56" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="29" width="60" height="27" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="world_props/peak_2.png" width="62" height="46" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="24" width="48" height="22" />
  </objectgroup>
 </tile>
 <tile id="5">
  <image source="world_props/ash_peak_2.png" width="62" height="46" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="24" width="48" height="22" />
  </objectgroup>
 </tile>
 <tile id="6">
  <image source="world_props/peak_3.png" width="50" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="18" width="36" height="16" />
  </objectgroup>
 </tile>
 <tile id="7">
  <image source="world_props/ash_peak_3.png" width="50" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="18" width="36" height="16" />
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="shadow" type="int" value="36" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="world_props/tree_0.png" width="24" height="25" />
 </tile>
 <tile id="9">
  <properties>
   <property name="shadow" type="int" value="36" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="world_props/tree_1.png" width="24" height="25" />
 </tile>
 <tile id="10">
  <properties>
   <property name="shadow" type="int" value="36" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="world_props/tree_2.png" width="24" height="25" />
 </tile>
 <tile id="11">
  <properties>
   <property name="shadow" type="int" value="36" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="world_props/tree_3.png" width="24" height="25" />
 </tile>
 <tile id="12">
  <properties>
   <property name="shadow" type="int" value="37" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="world_props/conifer_0.png" width="17" height="23" />
 </tile>
 <tile id="13">
  <properties>
   <property name="shadow" type="int" value="37" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="world_props/conifer_1.png" width="17" height="28" />
 </tile>
 <tile id="14">
  <properties>
   <property name="shadow" type="int" value="38" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="world_props/snag.png" width="13" height="14" />
 </tile>
 <tile id="15">
  <properties>
   <property name="shadow" type="int" value="38" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="world_props/rock.png" width="13" height="10" />
 </tile>
 <tile id="16">
  <properties>
   <property name="shadow" type="int" value="38" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="world_props/snag_left.png" width="13" height="12" />
 </tile>
 <tile id="17">
  <properties>
   <property name="shadow" type="int" value="39" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="world_props/wheel_0.png" width="31" height="19" />
 </tile>
 <tile id="18">
  <properties>
   <property name="shadow" type="int" value="40" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="world_props/wheel_1.png" width="43" height="28" />
 </tile>
 <tile id="19">
  <properties>
   <property name="shadow" type="int" value="41" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="world_props/house_0.png" width="20" height="16" />
 </tile>
 <tile id="20">
  <properties>
   <property name="shadow" type="int" value="41" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="world_props/house_1.png" width="20" height="16" />
 </tile>
 <tile id="21">
  <properties>
   <property name="shadow" type="int" value="41" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="world_props/house_2.png" width="20" height="16" />
 </tile>
 <tile id="22">
  <properties>
   <property name="shadow" type="int" value="42" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="world_props/belfry.png" width="19" height="38" />
 </tile>
 <tile id="23">
  <image source="world_props/hill_0.png" width="40" height="16" />
 </tile>
 <tile id="24">
  <image source="world_props/hill_1.png" width="40" height="16" />
 </tile>
 <tile id="25">
  <image source="world_props/crater_0.png" width="25" height="17" />
 </tile>
 <tile id="26">
  <image source="world_props/crater_1.png" width="37" height="23" />
 </tile>
 <tile id="27">
  <image source="world_props/wheat.png" width="38" height="25" />
 </tile>
 <tile id="28">
  <image source="world_props/greens.png" width="38" height="25" />
 </tile>
 <tile id="29">
  <image source="world_props/fallow.png" width="38" height="25" />
 </tile>
 <tile id="30">
  <image source="world_props/bridge.png" width="46" height="35" />
 </tile>
 <tile id="31">
  <image source="world_props/sailboat.png" width="26" height="22" />
  <animation>
   <frame tileid="31" duration="800" />
   <frame tileid="43" duration="800" />
  </animation>
 </tile>
 <tile id="32">
  <image source="world_props/glint.png" width="5" height="5" />
  <animation>
   <frame tileid="32" duration="120" />
   <frame tileid="44" duration="120" />
   <frame tileid="32" duration="120" />
   <frame tileid="45" duration="120" />
   <frame tileid="46" duration="1700" />
   <frame tileid="45" duration="120" />
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="depth" type="int" value="20" />
  </properties>
  <image source="world_props/smoke.png" width="22" height="22" />
  <animation>
   <frame tileid="33" duration="180" />
   <frame tileid="47" duration="180" />
   <frame tileid="48" duration="180" />
   <frame tileid="49" duration="180" />
   <frame tileid="50" duration="180" />
   <frame tileid="51" duration="180" />
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="shadow" type="int" value="53" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="5" />
  </properties>
  <image source="world_props/tower.png" width="59" height="102" />
  <animation>
   <frame tileid="34" duration="900" />
   <frame tileid="52" duration="900" />
  </animation>
 </tile>
 <tile id="35">
  <properties>
   <property name="shadow" type="int" value="54" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="world_props/beacon.png" width="11" height="25" />
 </tile>
 <tile id="36">
  <image source="world_props/shadows/tree_0.png" width="24" height="10" />
 </tile>
 <tile id="37">
  <image source="world_props/shadows/conifer_0.png" width="18" height="8" />
 </tile>
 <tile id="38">
  <image source="world_props/shadows/snag.png" width="14" height="7" />
 </tile>
 <tile id="39">
  <image source="world_props/shadows/wheel_0.png" width="33" height="12" />
 </tile>
 <tile id="40">
  <image source="world_props/shadows/wheel_1.png" width="45" height="15" />
 </tile>
 <tile id="41">
  <image source="world_props/shadows/house_0.png" width="21" height="8" />
 </tile>
 <tile id="42">
  <image source="world_props/shadows/belfry.png" width="19" height="8" />
 </tile>
 <tile id="43">
  <image source="world_props/frames/sailboat_1.png" width="26" height="22" />
 </tile>
 <tile id="44">
  <image source="world_props/frames/glint_1.png" width="5" height="5" />
 </tile>
 <tile id="45">
  <image source="world_props/frames/glint_3.png" width="5" height="5" />
 </tile>
 <tile id="46">
  <image source="world_props/frames/glint_4.png" width="5" height="5" />
 </tile>
 <tile id="47">
  <image source="world_props/frames/smoke_1.png" width="22" height="22" />
 </tile>
 <tile id="48">
  <image source="world_props/frames/smoke_2.png" width="22" height="22" />
 </tile>
 <tile id="49">
  <image source="world_props/frames/smoke_3.png" width="22" height="22" />
 </tile>
 <tile id="50">
  <image source="world_props/frames/smoke_4.png" width="22" height="22" />
 </tile>
 <tile id="51">
  <image source="world_props/frames/smoke_5.png" width="22" height="22" />
 </tile>
 <tile id="52">
  <image source="world_props/frames/tower_1.png" width="59" height="102" />
 </tile>
 <tile id="53">
  <image source="world_props/shadows/tower.png" width="63" height="20" />
 </tile>
 <tile id="54">
  <image source="world_props/shadows/beacon.png" width="11" height="7" />
 </tile>
</tileset>
