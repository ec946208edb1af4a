<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_world_props" tilewidth="99" tileheight="106" tilecount="55" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="ash_world_props/peak_0.png" width="86" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="35" width="72" height="33" />
  </objectgroup>
 </tile>
 <tile id="1">
  <image source="ash_world_props/ash_peak_0.png" width="86" height="68" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="35" width="72" height="33" />
  </objectgroup>
 </tile>
 <tile id="2">
  <image source="ash_world_props/peak_1.png" width="74" height="56" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="29" width="60" height="27" />
  </objectgroup>
 </tile>
 <tile id="3">
  <image source="ash_world_props/ash_peak_1.png" width="74" height="56" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="29" width="60" height="27" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="ash_world_props/peak_2.png" width="62" height="46" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="24" width="48" height="22" />
  </objectgroup>
 </tile>
 <tile id="5">
  <image source="ash_world_props/ash_peak_2.png" width="62" height="46" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="24" width="48" height="22" />
  </objectgroup>
 </tile>
 <tile id="6">
  <image source="ash_world_props/peak_3.png" width="50" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="18" width="36" height="16" />
  </objectgroup>
 </tile>
 <tile id="7">
  <image source="ash_world_props/ash_peak_3.png" width="50" height="34" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="18" width="36" height="16" />
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="shadow" type="int" value="35" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_world_props/tree_0.png" width="24" height="25" />
 </tile>
 <tile id="9">
  <properties>
   <property name="shadow" type="int" value="36" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_world_props/tree_1.png" width="13" height="14" />
 </tile>
 <tile id="10">
  <properties>
   <property name="shadow" type="int" value="35" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_world_props/tree_2.png" width="24" height="25" />
 </tile>
 <tile id="11">
  <properties>
   <property name="shadow" type="int" value="36" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_world_props/tree_3.png" width="13" height="12" />
 </tile>
 <tile id="12">
  <properties>
   <property name="shadow" type="int" value="37" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_world_props/conifer_0.png" width="17" height="23" />
 </tile>
 <tile id="13">
  <properties>
   <property name="shadow" type="int" value="37" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_world_props/conifer_1.png" width="17" height="28" />
 </tile>
 <tile id="14">
  <properties>
   <property name="shadow" type="int" value="36" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_world_props/snag.png" width="13" height="14" />
 </tile>
 <tile id="15">
  <properties>
   <property name="shadow" type="int" value="36" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_world_props/rock.png" width="13" height="10" />
 </tile>
 <tile id="16">
  <properties>
   <property name="shadow" type="int" value="36" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_world_props/snag_left.png" width="13" height="12" />
 </tile>
 <tile id="17">
  <properties>
   <property name="shadow" type="int" value="38" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_world_props/wheel_0.png" width="31" height="19" />
 </tile>
 <tile id="18">
  <properties>
   <property name="shadow" type="int" value="39" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="4" />
  </properties>
  <image source="ash_world_props/wheel_1.png" width="43" height="28" />
 </tile>
 <tile id="19">
  <properties>
   <property name="shadow" type="int" value="40" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_world_props/house_0.png" width="20" height="16" />
 </tile>
 <tile id="20">
  <properties>
   <property name="shadow" type="int" value="40" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_world_props/house_1.png" width="20" height="16" />
 </tile>
 <tile id="21">
  <properties>
   <property name="shadow" type="int" value="40" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_world_props/house_2.png" width="20" height="16" />
 </tile>
 <tile id="22">
  <properties>
   <property name="shadow" type="int" value="41" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_world_props/belfry.png" width="19" height="38" />
 </tile>
 <tile id="23">
  <image source="ash_world_props/hill_0.png" width="40" height="16" />
 </tile>
 <tile id="24">
  <image source="ash_world_props/hill_1.png" width="40" height="16" />
 </tile>
 <tile id="25">
  <image source="ash_world_props/crater_0.png" width="25" height="17" />
 </tile>
 <tile id="26">
  <image source="ash_world_props/crater_1.png" width="37" height="23" />
 </tile>
 <tile id="27">
  <image source="ash_world_props/bridge.png" width="46" height="35" />
 </tile>
 <tile id="28">
  <image source="ash_world_props/glint.png" width="5" height="5" />
  <animation>
   <frame tileid="28" duration="120" />
   <frame tileid="42" duration="120" />
   <frame tileid="28" duration="120" />
   <frame tileid="43" duration="120" />
   <frame tileid="44" duration="1700" />
   <frame tileid="43" duration="120" />
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="depth" type="int" value="20" />
  </properties>
  <image source="ash_world_props/smoke.png" width="22" height="22" />
  <animation>
   <frame tileid="29" duration="180" />
   <frame tileid="45" duration="180" />
   <frame tileid="46" duration="180" />
   <frame tileid="47" duration="180" />
   <frame tileid="48" duration="180" />
   <frame tileid="49" duration="180" />
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="shadow" type="int" value="50" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_world_props/tent_0.png" width="15" height="11" />
 </tile>
 <tile id="31">
  <properties>
   <property name="shadow" type="int" value="50" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_world_props/tent_1.png" width="15" height="11" />
 </tile>
 <tile id="32">
  <properties>
   <property name="shadow" type="int" value="51" />
   <property name="shadow_x" type="int" value="2" />
   <property name="shadow_y" type="int" value="3" />
  </properties>
  <image source="ash_world_props/dial.png" width="21" height="22" />
 </tile>
 <tile id="33">
  <properties>
   <property name="shadow" type="int" value="52" />
   <property name="shadow_x" type="int" value="1" />
   <property name="shadow_y" type="int" value="2" />
  </properties>
  <image source="ash_world_props/post.png" width="7" height="12" />
 </tile>
 <tile id="34">
  <properties>
   <property name="shadow" type="int" value="54" />
   <property name="shadow_x" type="int" value="3" />
   <property name="shadow_y" type="int" value="7" />
  </properties>
  <image source="ash_world_props/works.png" width="98" height="106" />
  <animation>
   <frame tileid="34" duration="900" />
   <frame tileid="53" duration="900" />
  </animation>
 </tile>
 <tile id="35">
  <image source="ash_world_props/shadows/tree_0.png" width="24" height="10" />
 </tile>
 <tile id="36">
  <image source="ash_world_props/shadows/tree_1.png" width="14" height="7" />
 </tile>
 <tile id="37">
  <image source="ash_world_props/shadows/conifer_0.png" width="18" height="8" />
 </tile>
 <tile id="38">
  <image source="ash_world_props/shadows/wheel_0.png" width="33" height="12" />
 </tile>
 <tile id="39">
  <image source="ash_world_props/shadows/wheel_1.png" width="45" height="15" />
 </tile>
 <tile id="40">
  <image source="ash_world_props/shadows/house_0.png" width="21" height="8" />
 </tile>
 <tile id="41">
  <image source="ash_world_props/shadows/belfry.png" width="19" height="8" />
 </tile>
 <tile id="42">
  <image source="ash_world_props/frames/glint_1.png" width="5" height="5" />
 </tile>
 <tile id="43">
  <image source="ash_world_props/frames/glint_3.png" width="5" height="5" />
 </tile>
 <tile id="44">
  <image source="ash_world_props/frames/glint_4.png" width="5" height="5" />
 </tile>
 <tile id="45">
  <image source="ash_world_props/frames/smoke_1.png" width="22" height="22" />
 </tile>
 <tile id="46">
  <image source="ash_world_props/frames/smoke_2.png" width="22" height="22" />
 </tile>
 <tile id="47">
  <image source="ash_world_props/frames/smoke_3.png" width="22" height="22" />
 </tile>
 <tile id="48">
  <image source="ash_world_props/frames/smoke_4.png" width="22" height="22" />
 </tile>
 <tile id="49">
  <image source="ash_world_props/frames/smoke_5.png" width="22" height="22" />
 </tile>
 <tile id="50">
  <image source="ash_world_props/shadows/tent_0.png" width="16" height="7" />
 </tile>
 <tile id="51">
  <image source="ash_world_props/shadows/dial.png" width="22" height="10" />
 </tile>
 <tile id="52">
  <image source="ash_world_props/shadows/post.png" width="7" height="6" />
 </tile>
 <tile id="53">
  <image source="ash_world_props/frames/works_1.png" width="98" height="106" />
 </tile>
 <tile id="54">
  <image source="ash_world_props/shadows/works.png" width="99" height="29" />
 </tile>
</tileset>
